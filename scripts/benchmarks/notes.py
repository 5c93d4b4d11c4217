"""Release notes for about 5,000 pull requests: the command, folding, and the editor."""

import json
import random
import tempfile
from pathlib import Path

from harness import Row, median_seconds, new_user, run, standin

RANGE = ("v3.0.0", "v3.1.0")


def fold_seconds(build: Path, places: int) -> float:
    """Folds 5,000 invented rows. The fewer places they are spread over, the more pairs there are to weigh."""
    rng = random.Random(1)
    words = [f"word{index}" for index in range(2000)]
    weights = [1 / (rank + 1) for rank in range(len(words))]
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as rows, new_user() as user:
        for number in range(1, 5001):
            row = {
                "number": number,
                "title": f"[Part{rng.randrange(20)}] Fix " + " ".join(rng.choices(words, weights, k=6)),
                "files": ["src/" + "/".join(rng.choices(words, weights, k=4)) for _ in range(rng.randrange(1, 12))],
                "categories": [f"Area {rng.randrange(places)}"],
                "types": ["Bug fixes"],
                "author": f"author-{rng.randrange(300)}",
            }
            print(json.dumps(row), file=rows, flush=True)
        return median_seconds([build / "prdesk", "notes", "--fold", "--input", rows.name, "--json"], user)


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
        ("Folding 5,000 rows of 40 categories", f"{fold_seconds(build, 40):.2f} s", "under 2 s"),
        ("Folding 5,000 rows of one category", f"{fold_seconds(build, 1):.2f} s", "under 2 s"),
        (f"Notes editor at {count} entries: an edit", f"{editor['edit']:.0f} ms", "under 100 ms"),
        (f"Notes editor at {count} entries: a filter", f"{editor['filter']:.0f} ms", "under 100 ms"),
        (f"Notes editor at {count} entries: a scroll", f"{editor['scroll']:.0f} ms", "under 16 ms"),
    ]
