"""Syncing and listing 1,000 open pull requests, against gh on the same slow stand-in."""

import json
import tempfile
from pathlib import Path

from harness import REPO, Row, median_seconds, new_user, run, standin

WORLD = ("--generate", "5000", "--open", "1000", "--latency-ms", "200", "--node-ms", "0.5")
GH_FIELDS = ("number,title,body,author,labels,files,reviews,comments,reviewRequests,statusCheckRollup,mergeable,"
             "updatedAt")


def measure(build: Path) -> list[Row]:
    prdesk = build / "prdesk"
    with tempfile.TemporaryDirectory() as folder, standin(*WORLD, "--socket", f"{folder}/api.sock") as github:
        Path(folder, "config.yml").write_text(f"http_unix_socket: {folder}/api.sock\n")
        with new_user(github) as user:
            gh_user = user | {"GH_CONFIG_DIR": folder, "GH_NO_UPDATE_NOTIFIER": "1"}
            gh = run(["gh", "pr", "list", "-R", REPO, "-L", "1000", "--json", GH_FIELDS], gh_user)
            github.take_points()
            first = run([prdesk, "sync", "--results", "none"], user).seconds
            first_points = github.take_points()
            again = run([prdesk, "sync", "--results", "none"], user).seconds
            again_points = github.take_points()
            listing = median_seconds([prdesk, "list", "--json"], user)
            assert len(json.loads(run([prdesk, "list", "--json"], user).output)) == len(json.loads(gh.output)) == 1000
        with new_user(github) as user:
            first_rows = json.loads(run([build / "bench_window", "sync", "--first-rows"], user).output)["firstRowsMs"]

    return [
        ("First sync of 1,000 open",
         f"{first / gh.seconds:.2f} × gh ({first:.1f} s against {gh.seconds:.1f}), {first_points} points",
         "at most 1.25 × gh, 400 points"),
        ("First rows in the window", f"{first_rows} ms", "within a second"),
        ("Refresh with nothing changed", f"{again / gh.seconds:.2f} × gh, {again_points} points",
         "at most 0.33 × gh, 30 points"),
        ("`list --json` of those 1,000", f"{gh.seconds / listing:.0f} × faster than gh ({1000 * listing:.0f} ms)",
         "at least 100 × faster"),
    ]
