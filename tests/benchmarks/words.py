"""How fast lists load and guesses are judged. Run it by hand: python tests/benchmarks/words.py"""

import csv
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from drawgames.words.deck_files import load_deck
from drawgames.words.judge import assess

RUNS = 3
# A new process each time, so that imports are paid for as a teacher pays for them.
LOAD = """
import sys, time
start = time.perf_counter()
from drawgames.words.deck_files import load_deck
assert len(load_deck(sys.argv[1]).entries) == int(sys.argv[2])
print(time.perf_counter() - start)
"""


def write_list(path: Path, size: int) -> None:
    """German compounds with articles, half of them with plurals, and English meanings. No header."""
    chance = random.Random(size)
    nouns = [entry for entry in load_deck("beginners-de").entries if entry.word.count(" ") == 1]
    rows: dict[str, str] = {}
    while len(rows) < size:
        first, middle, last = chance.sample(nouns, 3)
        article, noun = last.word.split()
        stem = first.word.split()[1] + middle.word.split()[1].lower() + noun.lower()
        rows[f"{article} {stem}{chance.choice(['', ', -en'])}"] = f"{first.meaning} {last.meaning}"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows(rows.items())


def seconds_to_load(path: Path, size: int) -> float:
    command = [sys.executable, "-c", LOAD, str(path), str(size)]
    return statistics.median(float(subprocess.check_output(command)) for _ in range(RUNS))


def judging_times() -> list[float]:
    """Right, misspelt, translated, another word and plain wrong, against a deck of 1,200."""
    names = ("beginners-de", "whats-missing-de", "whats-missing-2-de", "draw-out-en")
    deck = tuple(entry for name in names for entry in load_deck(name).entries)[:1200]
    times = []
    for entry, other in zip(deck, reversed(deck), strict=True):
        for guess in ("keine Ahnung", entry.word, entry.word[:-1] + "x", entry.meaning, other.word):
            start = time.perf_counter()
            assess(guess, entry, "de", "standard", deck)
            times.append(1000 * (time.perf_counter() - start))
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        seconds = {}
        for size in (5_000, 50_000):
            path = Path(folder) / f"{size}.csv"
            write_list(path, size)
            seconds[size] = seconds_to_load(path, size)
            print(f"{size:,} entries load in {seconds[size]:.2f} s, imports included")
    print(f"Ten times the entries take {seconds[50_000] / seconds[5_000]:.1f} times as long")
    first, *times = judging_times()
    slow = statistics.quantiles(times, n=100)[-1]
    print(f"A guess takes {statistics.median(times):.2f} ms at the median, {slow:.2f} ms at p99")
    print(f"A deck's first wrong guess takes {first:.0f} ms, since it indexes the deck")


if __name__ == "__main__":
    main()
