"""Plays every game through the screens, and stores the record as the dump of the newest format.

    python -m tests.record.formats.make

While a format is unreleased, play its new events here and run this again. Never remake a released format's dump.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from drawgames.record.home import Home
from drawgames.record.migrations import newest_version
from tests.classroom import WORDS, Teacher
from tests.screens import test_everyone_plays as everyone

NAMES = "Ana Ben Cy Dee"
UNITS = ["Unit 1", *list(WORDS)[:5], "Unit 2", *list(WORDS)[5:]]


def play(teacher):
    """Leaves the last two games unfinished, and two lessons saved."""
    teacher.set_up("Everyone Plays", NAMES, How_the_class_plays="Whiteboards: hear it, draw it", Class_name="7B")
    teacher.press("Start", "Start").wait(70).press("Most", "End the game", "Home")

    teacher.set_up("What's Missing?", NAMES).press("Start")
    teacher.go_on().peek("Show my card")
    teacher.press("Start drawing").scribble().press("Finished: let them guess", "Dee", "End the game").go_home()

    teacher.restart(days=7).set_up("Draw Out", NAMES).press("Start")
    word = teacher.draw()
    teacher.types("Cy", "Löffel").types("Dee", word).draw()
    teacher.go_home()
    save_lessons(teacher)

    teacher.set_up("Quick Recall", NAMES, [f"{word} = {meaning}" for word, meaning in WORDS.items()]).press("Start")
    ana, ben = teacher.phone("Ana"), teacher.phone("Ben")
    teacher.press("Start", "Start")
    ana.press("I don't know")
    for phone in (ana, ben):
        word = next(word for word, meaning in WORDS.items() if meaning in phone.text)
        phone.fill("Your answer", word).press("Check")
    teacher.press("End the game").go_home().press("Close the room")

    drawers = everyone.draw(teacher, everyone.open_room(teacher, How_the_class_plays="Devices: draw the word"))
    everyone.play_word(teacher, drawers, right=2)
    teacher.go_home()


def save_lessons(teacher):
    """One is on a unit of the teacher's own deck, and one on a built-in deck."""
    teacher.set_up("Draw Out", NAMES, UNITS, Pupils_read="German").fill("Unit 2", True).press("Check and edit")
    teacher.fill("Deck name", "Sea and land").press("Use these words", "Save for later")
    teacher.set_up("Quick Recall", NAMES, None, Pupils_read="English", Deck="German for beginners")
    teacher.press("Save for later")


def main():
    with tempfile.TemporaryDirectory() as folder:
        with closing(Teacher(Path(folder))) as teacher:
            play(teacher)
        with closing(sqlite3.connect(Home(Path(folder)).record)) as db:
            rows = list(db.iterdump())
    version = newest_version()
    heading = f"-- A record of format {version}, with made-up pupils, from make.py. Never edit it by hand."
    text = "\n".join([heading, *rows, f"PRAGMA user_version={version};", ""])
    Path(__file__).with_name(f"{version}.sql").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
