"""The window with 50,000 pull requests, and with ten times as many."""

import json
import sqlite3
import statistics
import struct
from contextlib import closing
from pathlib import Path
from typing import Any

from harness import Row, new_user, run, standin, x_server

PULLS = 50_000


def renumber(row: bytes, number: int) -> bytes:
    """A row's bytes begin with its number."""
    return struct.pack("i", number) + row[4:]


def multiply_history(environment: dict[str, str], times: int) -> None:
    """Repeats the closed pull requests under new numbers, since a sync of so many would take the stand-in an hour."""
    path = next(Path(environment["XDG_CACHE_HOME"]).rglob("cache.sqlite"))
    with closing(sqlite3.connect(path)) as cache, cache:
        cache.create_function("renumber", 2, renumber)
        for shift in range(PULLS, times * PULLS, PULLS):
            closed = f"number <= {PULLS} AND number IN (SELECT number FROM pulls WHERE open = 0)"
            new = f"number + {shift}"
            cache.execute(f"INSERT INTO bodies SELECT {new}, folded FROM bodies WHERE {closed}")
            cache.execute(f"""INSERT INTO summaries SELECT {new}, open, stamp, NULL, NULL, 0, renumber(data, {new})
                              FROM summaries WHERE {closed}""")
            cache.execute(f"""INSERT INTO pulls SELECT {new}, node_id, open, depth, updated_at, requested_at, mergeable,
                              pulse, CAST(json_set(CAST(json AS TEXT), '$.number', {new}) AS BLOB), version
                              FROM pulls WHERE {closed}""")


def spread(figures: dict[str, float]) -> str:
    return f"{figures['median']:.0f} ms (worst {figures['worst']:.0f})"


def measure(build: Path) -> list[Row]:
    world = ("--generate", str(PULLS), "--open", "1000", "--budget", "10000000")
    with standin(*world) as github, new_user(github) as user, x_server() as display:
        offline = user | {"GITHUB_API_URL": "http://127.0.0.1:0"}

        def drive(part: str, environment: dict[str, str]) -> Any:
            return json.loads(run([build / "bench_window", part], environment).output)

        def start_ratio(environment: dict[str, str]) -> str:
            # In turns, so that a slow spell of the machine weighs on both.
            commands: list[list[str | Path]] = [[build / "bench_window", "start"], [build / "bench_emptywindow"]]
            pairs = [[run(command, environment).seconds for command in commands] for _ in range(21)]
            ours, empty = (statistics.median(pair[side] for pair in pairs) for side in (0, 1))
            return f"{ours / empty:.1f} × ({1000 * ours:.0f} ms against {1000 * empty:.0f})"

        def settle() -> None:
            """Trains the suggestions, which would otherwise take a core for the first half minute."""
            run([build / "prdesk", "suggest", "--json", "#1"], offline)

        sync = drive("sync", user)
        settle()
        start = start_ratio(offline | display)
        offscreen_start = start_ratio(offline)
        usual = drive("interact", offline)
        memory = drive("refresh", user)
        multiply_history(user, 10)
        settle()
        huge_start = start_ratio(offline | display)
        huge = drive("interact", offline)

    def growth(now: float, before: float, unit: str) -> str:
        return f"{now:.0f} {unit}, {now / before:.1f} × that at 50,000"

    linear = "at most 10 ×"
    return [
        ("Start to a filled table, 50,000 cached", start, "at most 2 × an empty window"),
        ("The same with no display (offscreen)", offscreen_start, "at most 2 × an empty window"),
        ("Keystroke in the query box, painted", spread(usual["keys"]), "under 16 ms"),
        ("Sort, painted", spread(usual["sorts"]), "under 16 ms"),
        ("Change of view, painted", spread(usual["views"]), "under 16 ms"),
        ("Body search, off the GUI thread", spread(usual["bodies"]), "under 100 ms"),
        (f"Longest stall during a sync of {sync['pulls']:,}",
         f"{sync['stallMs']:.0f} ms ({sync['stallsOver50']} over 50)", "under 50 ms"),
        ("Most processor time of the GUI thread in one stall", f"{sync['workMs']:.0f} ms", ""),
        ("Memory with 50,000", f"{usual['megabytes']:.0f} MB", "under 250 MB"),
        ("Memory after 100, 500, 1,000 and 2,000 refreshes",
         ", ".join(f"{memory[count]:.0f}" for count in ("100", "500", "1000", "2000")) + " MB", "not growing"),
        ("500,000: start to a filled table", huge_start, "usable"),
        ("500,000: all history loaded", growth(huge["loadMs"], usual["loadMs"], "ms"), linear),
        ("500,000: keystroke", growth(huge["keys"]["median"], usual["keys"]["median"], "ms"), linear),
        ("500,000: sort", growth(huge["sorts"]["median"], usual["sorts"]["median"], "ms"), linear),
        ("500,000: memory", growth(huge["megabytes"], usual["megabytes"], "MB"), linear),
    ]
