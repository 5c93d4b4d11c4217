"""What the benchmarks share: the stand-in, a user's empty folders, and timing of whole processes."""

import json
import os
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
REPO = "PaddlePaddle/Paddle"

# Work, what was measured, and the target.
Row = tuple[str, str, str]


@dataclass
class Run:
    seconds: float
    peak_mb: float
    output: str


@dataclass
class StandIn:
    url: str

    def control(self, method: str, path: str) -> Any:
        request = urllib.request.Request(f"{self.url}/_control/{path}", method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    def take_points(self) -> int:
        """The GraphQL points spent since the last call."""
        points: int = self.control("GET", "stats")["points"]
        self.control("DELETE", "stats")
        return points


@contextmanager
def standin(*options: str) -> Iterator[StandIn]:
    command = ["node", "--max-old-space-size=8192", str(ROOT / "tests/github-standin/server.mjs"), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield StandIn(server.stdout.readline().strip())
        finally:
            server.terminate()


@contextmanager
def x_server() -> Iterator[dict[str, str]]:
    """What to add to an environment, so that its windows open on a display of their own."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1440x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield {"DISPLAY": ":" + server.stdout.readline().strip(), "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


@contextmanager
def new_user(server: StandIn | None = None) -> Iterator[dict[str, str]]:
    """The environment of a user with empty folders. Without a server, nothing listens where GitHub should be."""
    with tempfile.TemporaryDirectory(prefix="prdesk-bench-") as home:
        folders = {f"XDG_{kind}_HOME": f"{home}/{kind.lower()}" for kind in ("CACHE", "CONFIG", "DATA")}
        yield os.environ | folders | {
            "GITHUB_API_URL": server.url if server else "http://127.0.0.1:0",
            "GH_TOKEN": "test-token",
            "GH_REPO": REPO,
            "GH_CONFIG_DIR": f"{home}/gh",
            "QT_QPA_PLATFORM": "offscreen",
            "XDG_RUNTIME_DIR": home,
        }


def run(command: Sequence[str | Path], environment: dict[str, str] | None = None) -> Run:
    """Runs a command to its end, which must be a success."""
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, env=environment, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, output.read().decode())


def median_seconds(command: Sequence[str | Path], environment: dict[str, str] | None = None, runs: int = 5) -> float:
    """After one run that is not counted."""
    run(command, environment)
    return statistics.median(run(command, environment).seconds for _ in range(runs))
