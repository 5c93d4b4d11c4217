"""Reading a diff of 3,000 files and 200,000 lines from the cache, in the real window."""

import json
import statistics
from pathlib import Path

from harness import ROOT, Row, new_user, run, standin, x_server

SCROLLS = {"wheel": "a turn of the wheel", "beside": "the same, side by side", "drag": "a jump of the scroll bar"}


def measure(build: Path) -> list[Row]:
    world = str(ROOT / "tests/benchmarks/diff/world.mjs")
    with standin("--world", world) as github, new_user(github) as user, x_server() as display:
        run([build / "prdesk", "diff", "1"], user)
        runs = [json.loads(run([build / "bench_diff"], user | display).output) for _ in range(3)]
    last = runs[-1]
    assert last["files"] == 3000 and last["lines"] >= 200_000
    work = f"A cached diff of {last['files']:,} files and {last['lines']:,} lines"
    return [
        (f"{work}: opening", f"{statistics.median(each['open'] for each in runs):.0f} ms", "under 300 ms"),
        *((f"{work}: {name}", f"{last[kind]['median']:.0f} ms, at worst {last[kind]['worst']:.0f}", "under 16 ms")
          for kind, name in SCROLLS.items()),
        (f"{work}: memory added, at its peak", f"{max(each['addedMb'] for each in runs):.0f} MB", "under 150 MB"),
    ]
