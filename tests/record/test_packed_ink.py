import sqlite3
import subprocess
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from drawgames.engine.ink import Stroke, Wipe, picture
from drawgames.jupyter import host, notebook
from drawgames.lesson import handover
from drawgames.record.database import needs_upgrade, open_to_write
from drawgames.record.home import DamagedRecord, Home
from drawgames.record.packed_ink import TimedChange, outline, pack, unpack
from drawgames.record.store import Record
from tests import real_ink
from tests.pages import words_on
from tests.record.test_migrations import stored

places = st.floats(0, 1) | st.integers(0, 10_000).map(lambda step: step / 10_000)
points = st.lists(st.tuples(places, places, st.integers(0, 10**8)), max_size=4).map(tuple)
strokes = st.builds(
    Stroke, st.sampled_from("ab"), st.just("pen"), st.just("#000000"), st.just(0.01), points, st.booleans()
)
marks = st.lists(st.tuples(st.floats(0, 9999), strokes | st.builds(Wipe, st.sampled_from(["undo", "clear", "blank"]))))


@given(marks)
def test_packing_loses_nothing(timed):
    assert unpack(pack(timed)) == timed


@given(marks)
def test_an_outline_has_the_pictures_strokes_from_end_to_end(timed):
    def ends(marks):
        return [(stroke.id, stroke.points[:1], stroke.points[-1:]) for stroke in picture(marks)]

    assert ends(outline([pack(timed)], 0.01, 5)) == ends(mark for _, mark in timed)


def test_a_finished_drawing_takes_under_six_bytes_a_point():
    assert len(pack(real_ink.drawing(Random(0), 1500))) < 6 * 1500


@pytest.fixture
def old(tmp_path):
    """The record of format 1, with 120 more drawings."""
    with closing(sqlite3.connect(Home(tmp_path).record)) as db:
        db.executescript((Path(__file__).parent / "formats/1.sql").read_text("utf-8"))
        rows = [
            (turn, msgspec.json.encode([mark]).decode())
            for turn in range(100, 220)
            for mark in real_ink.drawing(Random(turn), 9)
        ]
        db.executemany("INSERT INTO ink VALUES (NULL, 1, ?, ?)", rows)
        db.commit()
    return Home(tmp_path)


def all_ink(home):
    with closing(Record(home)) as record:
        return {drawing: record.ink(*drawing) for drawing in record.read("SELECT DISTINCT game_id, turn FROM ink")}


KILLED_HALF_WAY = """
import os, sys
from drawgames.record.database import open_to_write
from drawgames.record.home import Home
open_to_write(Home.find(sys.argv[1]), lambda share: share > 0.5 and os._exit(9))
"""


def text_ink(home):
    ink = defaultdict(list)
    with closing(sqlite3.connect(home.record)) as db:
        for game, turn, row in db.execute("SELECT game_id, turn, marks FROM ink ORDER BY id"):
            ink[game, turn] += msgspec.json.decode(row, type=list[TimedChange])
    return ink


def test_an_upgrade_that_is_killed_half_way_is_done_at_the_next_start(old):
    before, size, shares = text_ink(old), old.record.stat().st_size, []

    assert subprocess.run([sys.executable, "-c", KILLED_HALF_WAY, old.folder]).returncode == 9
    assert needs_upgrade(old) and all_ink(old) == before

    with closing(open_to_write(old, shares.append)) as db:
        assert db.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)
    assert not needs_upgrade(old) and all_ink(old) == before
    assert shares == sorted(shares) and len(set(shares)) > 100
    assert old.record.stat().st_size < size


def test_a_record_of_format_2_whose_ink_was_left_half_packed_opens_whole(tmp_path):
    home, marks = stored(tmp_path, 2), real_ink.drawing(Random(0), 50)
    with closing(sqlite3.connect(home.record)) as db, db:
        rows = [(100, msgspec.json.encode(marks[:1]).decode()), (100, pack(marks[1:])), (101, "damaged")]
        db.executemany("INSERT INTO ink VALUES (NULL, 1, ?, ?)", rows)
        db.execute("INSERT INTO preferences VALUES ('unpacked ink', 'true')")

    with closing(Record(home, create=True)) as record:
        assert record.ink(1, 100) == marks
        with pytest.raises(DamagedRecord):
            record.ink(1, 101)


def test_format_1_is_read_without_being_changed(old):
    before = old.record.read_bytes()
    with closing(Record(old)) as record:
        assert record.games()

    assert old.record.read_bytes() == before


def test_a_long_upgrade_shows_its_progress_and_then_the_home_screen(old, monkeypatch):
    monkeypatch.setattr(host, "UNSEEN_SECONDS", 0)
    monkeypatch.setattr(handover, "ANSWER_SECONDS", 0)
    lock = old.lock()
    widget = notebook.play(home=old.folder)
    assert "Updating your games" in words_on(widget.children[-1].children[0].html)

    working = notebook._hosts[old.folder].upgrading
    lock.release()
    working.join()
    assert "Resume" in widget.children[-1].children[0].html
    notebook._hosts.pop(old.folder).close()
