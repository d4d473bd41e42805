"""Whether one lesson of Everyone Plays tells words that are not known from words that are only hard to draw.

python -m tests.benchmarks.teach_again [CHECKOUT]   (of version 0.1, to put its method beside this one)
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import pandas as pd

from drawgames.analysis.progress import Why
from tests.benchmarks.unit import HARD_TO_DRAW, PUPILS, TEACHERS, Unit
from tests.simulated import SimulatedLessons

SEEDS = 20


def measure(seed, goes_on_after):
    chance = Random(seed)
    with tempfile.TemporaryDirectory() as folder, SimulatedLessons(folder, PUPILS, chance) as lessons:
        unit = Unit(lessons.roll, chance)
        lessons.play(unit.pupils, unit.words, goes_on_after=goes_on_after)
        return score(unit, lessons.progress())


def score(unit, progress):
    not_known = [one for one in progress.need_work if one.reason is Why.NOT_KNOWN]
    lists = (progress.to_teach, progress.need_work, not_known)
    named = {one.word[1] for one in progress.hard_to_draw}.intersection(unit.keys[:HARD_TO_DRAW])
    found = unit.score(*([one.word[1] for one in words] for words in lists))
    return found | {"hard to draw, named so": len(named) / HARD_TO_DRAW}


def measure_before(checkout, teacher):
    command = [sys.executable, Path(__file__).with_name("teach_again_before.py"), teacher, str(SEEDS)]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": checkout}))


def main(checkout=None):
    for teacher, goes_on_after in TEACHERS.items():
        runs = {"now": [measure(seed, goes_on_after) for seed in range(SEEDS)]}
        if checkout:
            runs["version 0.1"] = measure_before(checkout, teacher)
        means = pd.DataFrame({version: pd.DataFrame(rows).mean() for version, rows in runs.items()})
        print(f"\nThe teacher {teacher}\n{means.round(3).to_string()}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
