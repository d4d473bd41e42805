"""What a pupil can do with their results on their device."""

import base64
import re
import subprocess
import sys

from tests.screens.test_everyone_plays import NAMES, draw, open_room, play_word


def saved_page(phone):
    phone.press("Save my page")
    return next(message for message in phone.heard[::-1] if message["kind"] == "download")["html"]


def rows_in(page):
    return base64.b64decode(re.search('text/csv;base64,(.*?)"', page)[1]).decode("utf-8-sig").splitlines()


def test_a_pupil_practises_and_saves_only_what_was_played_on_their_device(teacher):
    drawers = draw(teacher, open_room(teacher, How_the_class_plays="Devices: draw around its card"))
    missed = play_word(teacher, drawers, right=0)
    teacher.press("End the game")
    phone = next(phone for word, phone in drawers.items() if word != missed)
    name = NAMES[list(drawers.values()).index(phone)]

    assert "Practise my words" in phone.text and f'data-word="{missed}"' in phone.html
    page = saved_page(phone)
    assert f'data-word="{missed}"' in page and f",{missed},,missed," in rows_in(page)[1]
    assert [other for other in NAMES if re.search(rf">{other}<", page)] == [name]

    teacher.press("Play again").fill("Pupil", name).press("Free the seat")
    stranger = teacher.phone(name)
    teacher.press("Start", "Start", "End the game")
    assert "Practise my words" not in stranger.text and len(rows_in(saved_page(stranger))) == 1


def test_a_lesson_does_not_load_pandas_for_these_pages():
    code = "import sys, drawgames.devices.own_results; sys.exit('pandas' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
