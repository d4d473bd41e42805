"""SIGKILL at seeded random moments of lessons with 35 simulated pupils. Stops at the first lost or doubled guess.

python -m tests.benchmarks.crash
"""

import argparse
import os
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from drawgames.devices.network import HOST_VARIABLE
from tests.lesson.crashes import crash

KILLS_A_LESSON = 20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ[HOST_VARIABLE] = "127.0.0.1"
    tally, began = Counter(), time.perf_counter()
    for lesson, done in enumerate(range(0, options.kills, KILLS_A_LESSON)):
        with TemporaryDirectory() as home:
            kills = min(KILLS_A_LESSON, options.kills - done)
            tally += crash(Path(home), kills, options.seed + lesson, at_tables=lesson % 2 == 1)
        print(", ".join(f"{count} {what}" for what, count in tally.items()), flush=True)
    print(f"None lost or doubled, and the record always opened. {time.perf_counter() - began:.0f} s")


if __name__ == "__main__":
    main()
