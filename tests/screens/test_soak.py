"""Six lessons in one kernel, with real widgets, the real thread and real sockets. Nothing may pile up."""

import gc
import sqlite3
import sys
import threading
import time
from collections import Counter

import psutil
from ipywidgets.widgets.widget import _instances as widget_registry

from tests import pages
from tests.classroom import Teacher

NAMES = "Ana Ben Cy Dee Eve Flo"
A_LESSONS_OWN = {"RunningGame", "Race", "Hands", "Room", "Connection", "_Socket", "_Http", "IOStream"}
A_LESSONS_OWN |= {"Review", "Analysis", "Record"}
SPARE_BLOCKS = 2000  # For bounded caches that are still filling.


def teach(teacher, class_name):
    teacher.set_up(names=NAMES, Class=class_name).press("Pupils' devices")
    phones = [teacher.phone(name) for name in NAMES.split()]
    teacher.press("Play at tables").fill("Table size", "3 to a table").press("Start")
    for drawer in [phone for phone in phones if "Roll the die" in phone.buttons()]:
        word = drawer.press("Roll the die", "Start drawing").scribble().secret
        for guesser in [phone for phone in phones if "Guess" in phone.buttons()]:
            guesser.guess(word)
    phones[0].switch_off()
    phones[0].switch_on()
    assert "got it in" in teacher.press("End the game", "See the gallery").text
    for phone in phones:
        phone.switch_off()
    teacher.press("Home")

    teacher.set_up("What's Missing?", names=None).press("Start")
    teacher.go_on().press("Start drawing").scribble().press("End the game").go_home()

    threads = set(threading.enumerate())
    assert "Choose a drawing to replay" in teacher.press("Results", "Drawings").text
    teacher.press("Home")
    while any("results" in thread.name for thread in set(threading.enumerate()) - threads):
        time.sleep(0.01)
    teacher.now += 3600
    teacher.messages.clear()


def alive():
    pages._parsed.cache_clear()  # The test's own parsed pages would be counted as the lesson's.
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


def test_six_lessons_leave_no_more_behind_than_two(teacher):
    left, blocks = [], []
    for number in range(6):
        teach(teacher, f"Class {number}")
        left.append(alive())
        blocks.append(sys.getallocatedblocks())

    assert gc.get_freeze_count() == 0
    assert len(teacher.stage.app.lesson.record.games()) == 6 * 3
    assert [later - left[1] for later in left[2:]] == [Counter()] * 4
    assert blocks[5] - blocks[2] < SPARE_BLOCKS


def test_a_closed_stage_leaves_no_widget_or_thread(tmp_path):
    before = set(widget_registry), set(threading.enumerate())
    Teacher(tmp_path).close()

    assert set(widget_registry) <= before[0]
    assert set(threading.enumerate()) <= before[1]
