"""Runs the named benchmarks, or all, and prints one Markdown table."""

import argparse
import importlib
import sys
from concurrent.futures import ProcessPoolExecutor

from harness import ROOT


def main() -> None:
    files = (ROOT / "scripts/benchmarks").glob("*.py")
    known = sorted(file.stem for file in files if "\ndef measure(" in file.read_text())
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"one of: {', '.join(known)}")
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"unknown benchmark: {', '.join(unknown)}")

    print("| Work | Measured | Target |\n|---|---|---|", flush=True)
    for name in names:
        # In a process of its own: a program's peak memory starts at that of whoever started it.
        with ProcessPoolExecutor(max_workers=1) as process:
            rows = process.submit(importlib.import_module(name).measure, ROOT / "build/release").result()
        for row in rows:
            print(f"| {' | '.join(row)} |")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
