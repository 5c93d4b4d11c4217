"""Trains the suggestions on 50,000 invented pull requests."""

import json
import random
import string
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import Row, new_user, run

PULLS = 50_000
CATEGORIES = 12
TYPES = 11


def invent_rows(count: int) -> list[str]:
    """Each class has words and folders of its own, among many that all share. One label in five is wrong."""
    rng = random.Random(1)
    words = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(3, 9))) for _ in range(20_000)]

    def common_word(offset: int = 0) -> str:
        return words[(offset + int(len(words) ** rng.random())) % len(words)]

    def noisy(label: int, choices: int) -> int:
        return rng.randrange(choices) if rng.random() < 0.2 else label

    rows = []
    for number in range(count):
        category, kind = rng.randrange(CATEGORIES), rng.randrange(TYPES)
        title = [f"[{common_word(1000 * category)}]", words[kind], *(common_word() for _ in range(6))]
        folder = f"src/{words[100 + category]}/{common_word(1000 * category)}"
        row = {
            "number": number,
            "title": " ".join(title),
            "files": [f"{folder}/{common_word()}_{common_word()}.cc" for _ in range(int(30 ** rng.random()))],
            "categories": [f"category {noisy(category, CATEGORIES)}"],
            "types": [f"type {noisy(kind, TYPES)}"],
        }
        rows.append(json.dumps(row))
    return rows


def measure(build: Path) -> list[Row]:
    rows = invent_rows(PULLS + 100)
    with TemporaryDirectory() as folder, new_user() as user:
        history, newest = Path(folder, "history.jsonl"), Path(folder, "newest.jsonl")
        history.write_text("\n".join(rows[:PULLS]))
        newest.write_text("\n".join(rows[PULLS:]))
        result = run([build / "prdesk", "suggest", "--train", history, "--input", newest, "--json"], user)
    return [
        (f"Train suggestions on {PULLS:,} PRs", f"{result.seconds:.1f} s", "under 30 s"),
        ("Peak memory of that training", f"{result.peak_mb:.0f} MB", "under 500 MB"),
    ]
