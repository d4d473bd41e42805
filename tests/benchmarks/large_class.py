"""The CPU time of Results for one class of 40 pupils and one of 400, beside an older checkout's.

python -m tests.benchmarks.large_class [CHECKOUT]
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

LESSONS, RUNS = 2, 3


def build(folder, pupils):
    from drawgames.demo import term
    from drawgames.record.home import Home

    names = " ".join(f"Pupil{number}" for number in range(int(pupils)))
    # At tables of four, so that every pupil draws.
    with patch.multiple(term, NAMES=names, TIMETABLE=[replace(term.AT_TABLES, minutes=10)], LESSON_WORDS=20):
        term.play_term(Home(Path(folder)), LESSONS, pupils=int(pupils))


def measure(folder):
    """The least of a few runs, so that imports, templates and the upgrade are not counted."""
    import drawgames
    from drawgames.record.database import open_to_write
    from drawgames.record.home import Home

    def least(job):
        seconds = []
        for _ in range(RUNS):
            began = time.process_time()
            job()
            seconds.append(time.process_time() - began)
        return min(seconds)

    open_to_write(Home(Path(folder))).close()
    attempts = drawgames.attempts(folder)
    model, page = least(lambda: drawgames.word_difficulty(attempts)), least(lambda: drawgames.review(folder))
    counts = ", ".join(f"{attempts[column].nunique()} {column}s" for column in ("drawer", "word"))
    print(f"Results {page:.2f} s, the model alone {model:.2f} s ({counts})")


def run(checkout, *arguments):
    """With one thread for numpy, whose idle threads would count as CPU time."""
    variables = os.environ | {"PYTHONPATH": str(checkout), "OPENBLAS_NUM_THREADS": "1"}
    subprocess.run([sys.executable, __file__, *map(str, arguments)], env=variables, check=True)


def main(*older):
    checkouts = [*older, Path(__file__).parents[2]]
    for pupils in (40, 400):
        with tempfile.TemporaryDirectory() as folder:
            run(checkouts[0], "build", folder, pupils)
            for checkout in checkouts:
                print(f"{pupils} pupils, {checkout}: ", end="", flush=True)
                run(checkout, "measure", folder)


if __name__ == "__main__":
    if len(sys.argv) > 2:
        {"build": build, "measure": measure}[sys.argv[1]](*sys.argv[2:])
    else:
        main(*sys.argv[1:])
