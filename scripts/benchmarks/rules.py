"""Queries and template rules on their own, and the demo's start."""

import json
from pathlib import Path

from harness import Row, median_seconds, new_user, run


def measure(build: Path) -> list[Row]:
    with new_user() as user:
        times = json.loads(run([build / "bench_rules"], user).output)
        demo = median_seconds([build / "prdesk", "list", "--demo"], user)
    return [
        *((f"Filter 50,000 rows by `{query}`", f"{ms:.1f} ms", "under 16 ms")
          for query, ms in times["queries"].items()),
        *((f"Classify and check {what}", f"{ms:.0f} ms", "") for what, ms in times["bodies"].items()),
        ("Build, sync and list the demo", f"{demo:.2f} s", "under 1 s"),
    ]
