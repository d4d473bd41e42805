"""Six lessons in one kernel, with real widgets, the real thread and real sockets. Nothing may pile up."""

import gc
import json
import sqlite3
import sys
import threading
import time
from collections import Counter
from html import unescape
from random import Random
from re import findall

import psutil
import pytest
from ipywidgets.widgets.widget import _instances as widget_registry

from drawgames.lesson.lesson import Lesson
from drawgames.record.home import Home
from drawgames.widgets.stage import Stage
from tests.devices.school import WORDS, School

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo"]
A_LESSONS_OWN = {"Table", "Game", "Room", "Visitor", "_Socket", "_Http", "IOStream", "Review", "Study", "Record"}
SPARE_BLOCKS = 2000  # For bounded caches that are still filling.


class Classroom(School):
    """A school whose teacher has the real stage, and presses what it offers."""

    def __init__(self, folder):
        self.now, self.awake, self.trouble = 1_800_000_000.0, [], []
        self.lesson = Lesson(Home(folder), lambda: self.now, Random(1))
        self.stage = Stage(self.lesson)
        self.thread, self.hub = self.stage.thread, self.stage.desk.hub
        self.thread.on_trouble.append(self.trouble.append)

    @property
    def room(self):
        return self.hub.room

    @property
    def port(self):
        return self.room.seating.port

    def id_of(self, name):
        return next(pupil for pupil in self.call(self.room.roster) if self.room.names[pupil] == name)

    def until(self, find):
        for _ in range(3000):
            if found := find():
                return found
            self.settle()
            time.sleep(0.01)
        raise AssertionError(f"Still waiting. The teacher was told: {self.trouble}")

    def shows(self, text):
        self.until(lambda: text in self.stage.desk.panel.html)

    def press(self, name, **fields):
        def offered():
            actions = map(json.loads, map(unescape, findall(r'data-do="([^"]*)"', self.stage.desk.panel.html)))
            return next((action for action in actions if name in action.values()), None)

        action = self.until(offered) | {"tab": "a", "id": str(self.now)} | fields
        self.call(lambda: self.stage.act(action))
        self.settle()


def teach(school, class_name):
    form = {"class_name": class_name, "names": "\n".join(NAMES), "words": "\n".join(WORDS), "language": "en"}
    school.press("draw_out")
    school.press("devices", **form)
    phones = [school.join(name) for name in NAMES]
    school.press("start", at_tables="true", size="3", mode="everyone", joined_only="false")
    for _ in range(2):
        for drawer in [phone for phone in phones if phone.offers("Next")]:
            table = school.room.table_of(drawer.pupil)
            drawer.press("Next")
            drawer.press("StartDrawing")
            drawer.draw(table.game.current, [(step / 500, 0.5, step) for step in range(500)])
            for guesser in [phone for phone in phones if phone.offers("TypeGuess")]:
                guesser.guess(table.game.current_turn.deal.entry.word)
    phones[0].drop()
    phones[0].connect()
    school.press("EndGame")
    school.press("gallery")
    school.shows("got it in")
    for phone in phones:
        phone.drop()
    assert "The gallery" in school.call(school.stage.screen.html)
    school.press("home")

    school.press("whats_missing")
    school.press("start", **form)
    school.press("Next")
    school.press("start_drawing")
    line = {"type": "stroke", "id": "s", "tool": "pen", "colour": "#000000", "width": 0.01, "points": [[0.1, 0.1, 0]]}
    school.call(lambda: school.stage.act({"do": "ink", "tab": "a", "turn": 1, "mark": line}))
    school.press("FinishDrawing")
    school.press("SayGuess")
    school.press("end")
    school.press("home")

    threads = set(threading.enumerate())
    school.press("results")
    school.press("drawings")
    school.shows("Choose a drawing to replay")
    school.press("home")
    school.until(lambda: not any("results" in thread.name for thread in set(threading.enumerate()) - threads))
    school.now += 3600


def alive():
    gc.unfreeze()  # The hub hides old objects from the collector during a game.
    gc.collect()
    objects, process = gc.get_objects(), psutil.Process()
    counts = {
        "widgets": len(widget_registry),
        "threads": threading.active_count(),
        "sockets": len(process.net_connections()),
        "files": len(process.open_files()),
        "databases": sum(type(one) is sqlite3.Connection for one in objects),
    }
    return Counter(counts) + Counter(name for one in objects if (name := type(one).__name__) in A_LESSONS_OWN)


@pytest.fixture
def school(tmp_path):
    school = Classroom(tmp_path)
    yield school
    school.stage.close()


def test_six_lessons_leave_no_more_behind_than_two(school):
    left, blocks = [], []
    for number in range(6):
        teach(school, f"Class {number}")
        left.append(alive())
        blocks.append(sys.getallocatedblocks())

    assert school.trouble == []
    assert len(school.call(school.lesson.record.games)) == 6 * 3
    assert [later - left[1] for later in left[2:]] == [Counter()] * 4
    assert blocks[5] - blocks[2] < SPARE_BLOCKS


def test_a_closed_stage_leaves_no_widget_or_thread(tmp_path):
    before = set(widget_registry), set(threading.enumerate())
    Classroom(tmp_path).stage.close()

    assert set(widget_registry) <= before[0]
    assert set(threading.enumerate()) <= before[1]
