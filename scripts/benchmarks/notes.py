"""Release notes for about 5,000 pull requests: the command, and the editor."""

import json
from pathlib import Path

from harness import Row, median_seconds, new_user, run, standin

RANGE = ("v3.0.0", "v3.1.0")


def measure(build: Path) -> list[Row]:
    notes: list[str | Path] = [build / "prdesk", "notes", "--from", RANGE[0], "--to", RANGE[1]]
    # The tags hold two fifths of the merges between them.
    with standin("--generate", "15000", "--open", "10", "--budget", "1000000") as server, new_user(server) as user:
        first = run([*notes, "--json"], user)
        points = server.take_points()
        cached = median_seconds(notes, user)
        editor = json.loads(run([build / "bench_noteseditor", *RANGE], user).output)
    count = f"{len(json.loads(first.output)['entries']):,}"
    return [
        (f"Notes for {count} PRs, nothing cached", f"{first.seconds:.0f} s, {points} points", ""),
        (f"Notes for {count} cached PRs", f"{cached:.2f} s, {first.seconds / cached:.0f} times faster", "under 1 s"),
        (f"Notes editor at {count} entries: an edit", f"{editor['edit']:.0f} ms", "under 100 ms"),
        (f"Notes editor at {count} entries: a filter", f"{editor['filter']:.0f} ms", "under 100 ms"),
        (f"Notes editor at {count} entries: a scroll", f"{editor['scroll']:.0f} ms", "under 16 ms"),
    ]
