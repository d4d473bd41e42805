"""The goal on the projector in Everyone Plays."""

import re

from tests.screens.test_everyone_plays import FOUR, asked, draw, open_room, play_word


def percent(teacher):
    return int(re.search(r"(\d+)% of the way to our goal", teacher.shown)[1])


def test_right_answers_bring_the_class_nearer_and_no_word_shows(teacher):
    phones = open_room(teacher)
    assert percent(teacher) == 0
    drawers = draw(teacher, phones)
    play_word(teacher, drawers)
    points, goal = map(int, re.search(r"Class: (\d+) of (\d+)", teacher.shown).groups())
    asked(teacher.press("Next"), drawers)
    assert percent(teacher) == 100 * points // goal > 0
    assert not any(word in teacher.html for word in FOUR)
    assert "our goal" not in teacher.press("Hide the scores").shown
