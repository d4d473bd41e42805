from contextlib import closing

import pytest

from drawgames.lesson.lesson import Lesson
from drawgames.record.home import HomeError
from drawgames.record.store import Record
from drawgames.rules import commands as c
from drawgames.rules.terms import Refused
from tests.lesson.bench import drawing, lesson_in


def test_a_running_lesson_locks_its_home_against_another_but_not_against_readers(tmp_path):
    with lesson_in(tmp_path) as lesson:
        game = drawing(lesson).id
        with pytest.raises(HomeError, match="Another drawgames is already using"):
            Lesson(lesson.home)
        with closing(Record(lesson.home)) as reader:
            assert len(reader.games()) == 1

    with lesson_in(tmp_path) as later:
        assert [row.id for (row,) in later.unfinished()] == [game]
        later.resume(game)[0].obey(c.EndGame())
        assert later.unfinished() == []


def test_a_class_that_has_not_played_for_45_minutes_is_in_a_new_lesson(tmp_path):
    with lesson_in(tmp_path) as lesson:
        for minutes in (0, 44, 46):
            lesson.clock.now += minutes * 60
            drawing(lesson)

        assert [row.lesson_id for row in lesson.record.games()] == [1, 1, 2]


def test_a_latecomer_is_admitted_once(tmp_path):
    with lesson_in(tmp_path) as lesson:
        table = drawing(lesson)
        lesson.admit(table, " Cai ")
        with pytest.raises(Refused, match="add an initial"):
            lesson.admit(table, "Cai")

        assert [lesson.record.names()[pupil] for (pupil,) in table.game.sides] == ["Ana", "Ben", "Cai"]
