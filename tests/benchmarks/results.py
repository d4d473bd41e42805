"""How fast a year is reported, and whether a game notices. Run it by hand: python tests/benchmarks/results.py"""

import json
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path
from random import Random

from drawgames.lesson.lesson import Lesson
from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.rules import commands as c
from drawgames.rules.terms import Settings
from drawgames.words.deck_files import load_deck
from tests.starting import new_game

RUNS = 3
YEAR_SECONDS = 365 * 86400
# A new process each time, so that imports are paid for as a teacher pays for them.
REPORT = """
import json, resource, sys, time
start = time.perf_counter()
from drawgames.cli import main
import drawgames.analysis.pages
loaded, base = time.perf_counter(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
assert main(["report", sys.argv[1] + "/report.html", "--home", sys.argv[1]]) == 0
end, peak = time.perf_counter(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
unit = 2**20 if sys.platform == "darwin" else 2**10
print(json.dumps([end - start, end - loaded, peak / unit, (peak - base) / unit, time.process_time()]))
"""


def repeated(year, folder, times):
    """The same class, with the same games again in each later year."""
    shutil.copytree(year, folder)
    with closing(sqlite3.connect(Home(folder).record)) as db, db:
        last = db.execute("SELECT max(id), max(lesson_id) FROM games").fetchone()
        for copy in range(1, times):
            values = {"games": last[0] * copy, "lessons": last[1] * copy, "shift": YEAR_SECONDS * copy}
            values |= {"game": last[0], "lesson": last[1]}
            for insert in (
                "INTO lessons SELECT id + :lessons, utc + :shift FROM lessons WHERE id <= :lesson",
                "INTO games SELECT id + :games, lesson_id + :lessons, class_id, table_number, kind, utc + :shift,"
                " clock, finished FROM games WHERE id <= :game",
                "INTO lesson_games SELECT lesson_id + :lessons, game_id + :games, first_utc + :shift,"
                " last_utc + :shift FROM lesson_games WHERE game_id <= :game",
                "INTO events SELECT NULL, game_id + :games, utc + :shift, at, command_id, body FROM events"
                " WHERE game_id <= :game ORDER BY id",
                "INTO ink SELECT NULL, game_id + :games, turn, marks FROM ink WHERE game_id <= :game ORDER BY id",
            ):
                db.execute(f"INSERT {insert}", values)
    return folder


def measure(label, folder):
    runs = [subprocess.check_output([sys.executable, "-c", REPORT, folder], text=True) for _ in range(RUNS)]
    figures = [
        statistics.median(column) for column in zip(*(json.loads(run.splitlines()[-1]) for run in runs), strict=True)
    ]
    with closing(sqlite3.connect(Home(folder).record)) as db:
        start = time.perf_counter()
        rows = db.execute("SELECT * FROM events").fetchall()
        plain = time.perf_counter() - start
    print(
        f"{label}: {len(rows):,} events, report in {figures[0]:.2f} s ({figures[1]:.2f} s after imports, "
        f"{figures[4]:.2f} s of processor), "
        f"peak {figures[2]:.0f} MB ({figures[3]:.0f} MB over imports); plain SQL read {plain:.3f} s"
    )
    return figures


def stalls(folder):
    """How long a command waits for the lesson's thread, first idle and then while Results works out the year."""
    from drawgames.widgets.results import Results
    from drawgames.widgets.stage import Stage

    assert "pandas" not in sys.modules
    lesson = Lesson(Home(folder))
    class_id = classes.find_class(lesson.record, "Simulated class")
    sides = [[pupil] for pupil in classes.listed(lesson.record, class_id)[:4]]
    (table,) = lesson.lay_out(class_id, new_game(Settings("draw_out"), sides, load_deck("draw-out-en"), Random(0)))
    stage = Stage(lesson)
    for command in (c.Next(0), c.StartDrawing(1)):
        stage.thread.submit(lambda command=command: table.obey(command))

    def waits(busy):
        found = []
        while busy(found):
            done, due = threading.Event(), time.perf_counter() + 0.02
            time.sleep(0.02)
            stage.thread.submit(lambda: table.obey(c.TypeGuess(1, sides[1][0], "no idea")))
            stage.thread.submit(done.set)
            done.wait()
            found.append((time.perf_counter() - due) * 1000)
        return f"median {statistics.median(found):.0f} ms, worst {max(found):.0f} ms of {len(found)} guesses"

    print("A guess in a running game, idle:", waits(lambda found: len(found) < 50))
    results = Results(lesson.home, stage.app.panel, lambda: None, sys.exit)
    start, opening = time.perf_counter(), results.start()
    print("While Results opens the year:", waits(lambda _: not opening.done()), end=", ")
    print(f"open in {time.perf_counter() - start:.1f} s")
    results.close()
    stage.close()


def main():
    with tempfile.TemporaryDirectory() as scratch:
        year = Path(scratch, "year")
        play = "from drawgames.demo.term import *; import sys; play_term(Home.find(sys.argv[1]), 40, pupils=30)"
        subprocess.check_call([sys.executable, "-c", play, year])
        print(f"A simulated class of 30. Medians of {RUNS} runs.")
        one, ten = measure("40 lessons", year), measure("400 lessons", repeated(year, Path(scratch, "decade"), 10))
        print(f"Ten times the record, imports left out: {ten[1] / one[1]:.1f} times the time, ", end="")
        print(f"{ten[3] / one[3]:.1f} times the memory")
        stalls(year)


if __name__ == "__main__":
    main()
