"""The CPU time until Results is on the screen, for a class that has played the demo's timetable for a year.

python -m tests.benchmarks.results_time [FOLDER]   (a folder keeps the record for the next run)
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from drawgames.record.home import Home

LESSONS, PUPILS, WORDS, RUNS = 40, 30, 18, 3


def build(folder):
    from drawgames.demo import term

    with patch.object(term, "LESSON_WORDS", WORDS):
        term.play_term(Home(folder), LESSONS, pupils=PUPILS)


def measure(folder):
    from tests.classroom import Teacher

    teacher = Teacher(folder)
    began = time.process_time()
    teacher.press("Results")
    print(f"Results: {time.process_time() - began:.2f} s")
    teacher.close()


def main(kept=None):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(kept or scratch)
        if not Home(folder).record.exists():
            build(folder)
        # A new process pays for imports as a teacher does. Idle numpy threads would count as CPU time.
        for _ in range(RUNS):
            command = [sys.executable, "-m", __spec__.name, "measure", folder]
            subprocess.run(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}, check=True)


if __name__ == "__main__":
    if len(sys.argv) > 2:
        measure(Path(sys.argv[2]))
    else:
        main(*sys.argv[1:])
