"""How long `prdesk results` takes on a 1 GB Actions log, beside grep, and in how much memory."""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

MEGABYTE = 1_000_000
TESTS = 2000
FAILING = frozenset(range(7, TESTS, 100))
REPEATS = 5


def build_lines(dice: random.Random) -> Iterator[str]:
    """A compile step: progress in colour, warnings with their source, and now and then a whole command."""
    for number in range(6000):
        kernel = f"paddle/phi/kernels/gpu/op{dice.randrange(900)}_grad_kernel.cu"
        yield f"[{number // 60:3}%] \x1b[32mBuilding CUDA object CMakeFiles/phi_gpu.dir/{kernel}.o\x1b[0m"
        if dice.random() < 0.3:
            yield f"/paddle/{kernel}:{dice.randrange(400)}:17: warning: comparison of integers of different signs"
            yield "   81 |   for (int i = 0; i < dims.size(); ++i) {"
            yield "      |                   ~~^~~~~~~~~~~~~"
        if dice.random() < 0.05:
            includes = " ".join(f"-I/paddle/build/third_party/install/lib{n}/include" for n in range(20))
            yield f"+ /usr/local/cuda/bin/nvcc {includes} -Werror -O3 -c {kernel}"
        if dice.random() < 0.5:
            yield f"I0714 03:21:45.{dice.randrange(10**6):06} 4242 interpreter.cc:212] New executor is running."


def ctest_lines(dice: random.Random) -> Iterator[str]:
    """One run of ctest, in which one test in a hundred fails with a traceback and a mismatch."""
    yield "Test project /paddle/build"
    for number in range(1, TESTS + 1):
        name = f"test_op{number}_op"
        ending = "***Failed " if number in FAILING else "   Passed "
        yield f"          Start {number:4}: {name}"
        yield f"{number:4}/{TESTS} Test {f'#{number}':>5}: {name + ' ':.<50}{ending} {dice.uniform(0, 90):6.2f} sec"
        if number in FAILING:
            yield "=" * 70
            yield f"FAIL: test_check_output ({name}.TestCase)"
            yield "Traceback (most recent call last):"
            for frame in range(12):
                yield f'  File "/paddle/build/test/legacy_test/op_test.py", line {frame * 97}, in check_output'
                yield "    self.check_output_with_place(place, atol)"
            yield "AssertionError: "
            yield "Not equal to tolerance rtol=1e-05, atol=1e-05"
            yield f"Operator (op{number}) Output (Out) has diff at Place(gpu:0) in dygraph checker"
            yield "Mismatched elements: 3 / 120 (2.5%)"
            yield "Max absolute difference: 0.002"
    yield f"99% tests passed, {len(FAILING)} tests failed out of {TESTS}"


def write_log(path: Path, size: int) -> None:
    """Rounds of building and testing, stamped as Actions does, until the log has the size."""
    dice = random.Random(1)
    rounds = [
        "".join(
            f"2025-07-14T03:21:45.{dice.randrange(10**7):07}Z {line}\n"
            for line in [*build_lines(dice), *ctest_lines(dice)]
        ).encode("utf-8-sig")
        for _ in range(4)
    ]
    with path.open("wb") as log:
        while log.tell() < size:
            log.write(dice.choice(rounds))


def cost(command: list[str], output: Path) -> tuple[float, int]:
    """The least CPU seconds of several runs, and their greatest resident bytes."""
    seconds, peak = float("inf"), 0
    for _ in range(REPEATS):
        # Into a file: grep stops at its first match when it writes to /dev/null.
        with output.open("wb") as out:
            process = subprocess.Popen(command, stdout=out)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        seconds = min(seconds, usage.ru_utime + usage.ru_stime)
        peak = max(peak, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
    return seconds, peak


def reading_cost(build: Path, log: Path, output: Path) -> tuple[float, int]:
    """The cost of `prdesk results`, which must have found every test and every mismatch."""
    measured = cost([str(build / "prdesk"), "results", "--json", str(log)], output)
    tests = json.loads(output.read_text(encoding="utf-8"))[0]["tests"]
    if len(tests) != TESTS or sum(test["mismatch"] is not None for test in tests) != len(FAILING):
        raise RuntimeError(f"prdesk misread {log}")
    return measured


def measure(build: Path) -> list[tuple[str, str, str]]:
    """Rows of work, measured and target."""
    with tempfile.TemporaryDirectory(prefix="prdesk-logs-") as folder:
        log, output = Path(folder, "job.log"), Path(folder, "output")
        write_log(log, 100 * MEGABYTE)
        tenth, _ = reading_cost(build, log, output)
        write_log(log, 1000 * MEGABYTE)
        whole, peak = reading_cost(build, log, output)
        grep, _ = cost(["grep", "-c", "Test *#", str(log)], output)
    return [
        ("Read a 1 GB Actions log, against grep", f"{whole / grep:.1f}× ({whole:.2f} s, grep {grep:.2f} s)", "≤ 3×"),
        ("Memory to read it", f"{peak / MEGABYTE:.0f} MB", "< 100 MB"),
        ("1 GB against 100 MB", f"{whole / tenth:.1f}×", "≤ 12×"),
    ]
