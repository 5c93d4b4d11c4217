"""Suggests reviewers for one pull request among 50,000."""

from pathlib import Path

from harness import Row, run


def measure(build: Path) -> list[Row]:
    ms = float(run([build / "bench_reviewers"]).output)
    return [("Suggest reviewers, with 50,000 pull requests cached", f"{ms:.0f} ms", "under 50 ms")]
