"""Five simulated classes for a year, with ink of a real size, and a tenth of that year.

python -m tests.benchmarks.year [FOLDER]   (a folder keeps the records for the next run)
"""

import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from drawgames.record.home import Home

CLASSES, LESSONS = 5, 40
now = time.perf_counter


def build(folder, lessons):
    """In format 1. Prints its number of points."""
    import msgspec

    from drawgames.demo import term
    from tests import real_ink

    typed, missing = replace(term.TYPED, minutes=18), replace(term.MISSING, rounds=3)
    timetable = (typed, replace(term.SPOKEN, minutes=15), replace(term.AT_TABLES, minutes=10), typed, missing, typed)
    for number in range(CLASSES):
        changes = {"CLASS_NAME": f"Class {number}", "TIMETABLE": timetable, "LESSON_WORDS": 20}
        with patch.multiple(term, **changes), patch.object(term, "_check_empty"):
            term.play_term(Home(folder), int(lessons), pupils=30, seed=number)
    chance, pool, points = Random(0), [], 0
    for _ in range(100):
        size, rows = chance.randint(1500, 4000), [[]]
        for at, mark in real_ink.drawing(chance, size):
            rows[-1].append((at, mark))
            if mark.done or at - rows[-1][0][0] >= 1:
                rows.append([])
        pool.append((size, [msgspec.json.encode(row).decode() for row in rows if row]))
    with closing(sqlite3.connect(Home(folder).record)) as db:
        drawings = db.execute("SELECT DISTINCT game_id, turn FROM ink").fetchall()
        db.executescript("DELETE FROM ink; DROP TABLE lesson_games; PRAGMA user_version=1")
        for game, turn in drawings:
            size, rows = chance.choice(pool)
            points += size
            db.executemany("INSERT INTO ink VALUES (NULL, ?, ?, ?)", [(game, turn, row) for row in rows])
        db.commit()
    (folder / "points").write_text(str(points))
    return f"{len(drawings):,} drawings"


def plain_read(folder):
    with closing(sqlite3.connect(Home(folder).record)) as db:
        return f"{sum(1 for table in ('events', 'ink') for _ in db.execute(f'SELECT * FROM {table}')):,} rows"


def upgrade(folder):
    from drawgames.record.database import open_to_write

    before = Home(folder).record.stat().st_size
    with closing(open_to_write(Home(folder))) as db:
        ((ink,),) = db.execute("SELECT sum(length(marks)) FROM ink")
    after, points = Home(folder).record.stat().st_size, int((folder / "points").read_text())
    return f"{before / 1e6:.0f} MB to {after / 1e6:.0f} MB, {ink / points:.1f} bytes a point"


def report(folder):
    from drawgames.cli import main

    assert main(["report", str(folder / "out.html"), "--home", str(folder)]) == 0
    (folder / "out.html").unlink()


def workbook(folder):
    from drawgames.cli import main

    assert main(["export", str(folder / "out.xlsx"), "--home", str(folder)]) == 0
    (folder / "out.xlsx").unlink()


def screens(folder):
    """Times each job, and how long the lesson's thread leaves another one waiting meanwhile."""
    from tests.classroom import Teacher

    teacher, waits, lines = Teacher(folder), [], []

    def watch():
        while True:
            done, began = Future(), now()
            teacher.stage.thread.submit(lambda done=done, began=began: done.set_result(now() - began))
            waits.append(done.result())
            time.sleep(0.02)

    def timed(label, *buttons):
        waits.clear()
        began = now()
        teacher.press(*buttons)
        lines.append(f"{label} {now() - began:.1f} s, longest wait {max(waits, default=0):.2f} s")

    threading.Thread(target=watch, daemon=True).start()
    teacher.press("Draw Out", "Class 0", "Start").draw()
    timed("Home and its backup", "Save and go home")
    teacher.press("Classes and backups").fill("Class", "Class 0").press("Ada", "Delete pupil…")
    timed("deleting a pupil", "Delete for good")
    lines.append(f"so far {peak():.0f} MB")
    teacher.press("Home")
    timed("Results for all of one class's lessons", "Results")
    teacher.close()
    return "; ".join(lines)


def peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def apart(job, *arguments):
    """A new process each, so that imports and memory are paid for as a teacher pays for them."""
    output = subprocess.check_output(
        [sys.executable, "-m", __spec__.name, job.__name__, *map(str, arguments)], text=True
    )
    print(" ", output.splitlines()[-1], flush=True)


def main(kept=None):
    with tempfile.TemporaryDirectory() as scratch:
        for lessons in (LESSONS // 10, LESSONS):
            print(f"{CLASSES} simulated classes of 30, {lessons} lessons each")
            old, folder = Path(kept or scratch, f"format 1, {lessons}"), Path(scratch, str(lessons))
            if not old.exists():
                apart(build, old, lessons)
            shutil.copytree(old, folder)
            for job in (plain_read, report, upgrade, plain_read, report, workbook, screens):
                apart(job, folder)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        main(*sys.argv[1:])
    else:
        began, found = now(), globals()[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])
        print(f"{sys.argv[1]}: {now() - began:.1f} s, {peak():.0f} MB. {found or ''}")
