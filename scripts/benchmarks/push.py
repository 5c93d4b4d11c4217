"""One push while 40 tests are broken in three jobs of 150 pull requests."""

import json
import resource
import urllib.request
from datetime import datetime, timezone
from pathlib import Path

from harness import ROOT, Row, StandIn, new_user, run, standin

JOBS = ("Linux-CPU / Build and test", "Coverage test", "Linux-XPU / Test")
LOG = "".join(["Test project /build\n",
               *(f"{n + 1}/40 Test #{n + 1}: test_kernel{n}_op ....***Failed    2.40 sec\n" for n in range(40)),
               "\n0% tests passed, 40 tests failed out of 40\n"])


def push(github: StandIn, number: int) -> None:
    """A new commit, on which the same tests fail."""
    now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    checks = [{"name": job, "workflow": job, "conclusion": "FAILURE", "log": LOG} for job in JOBS]
    body = json.dumps({"commits": [{"at": now, "checks": checks}]}).encode()
    request = urllib.request.Request(f"{github.url}/_control/pulls/{number}", body, method="PATCH")
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()


def cpu_seconds(command: list[str | Path], user: dict[str, str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command, user)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(build: Path) -> list[Row]:
    prdesk = build / "prdesk"
    with standin("--world", str(ROOT / "tests/benchmarks/push/world.mjs")) as github, new_user(github) as user:
        first = cpu_seconds([prdesk, "sync"], user)
        push(github, 1)
        pushed = cpu_seconds([prdesk, "sync"], user)
        rows = json.loads(run([prdesk, "list", "--json"], user).output)
        assert [row["turn"]["reason"] for row in rows] == ["ci-unrelated"] * 150
        push(github, 3)
        wait = int(run([build / "bench_push"], user).output)
    return [
        ("One push, with 40 tests broken in three jobs of 150 pull requests",
         f"{pushed:.1f} s of CPU ({first:.1f} s to collect them all)", "under 3 s"),
        ("Longest wait to store a comment meanwhile", f"{wait} ms", "under 200 ms"),
    ]
