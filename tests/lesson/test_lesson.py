import threading
from contextlib import closing

import pytest

from drawgames.engine.values import Refused
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.room import Room
from drawgames.record.home import Home, HomeError
from drawgames.record.store import Record
from tests.commands import c
from tests.lesson.bench import drawing, lesson_in, wait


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
        Room.without_devices(lesson, table.class_id).admit(" Cai ")
        with pytest.raises(Refused, match="add an initial"):
            Room.without_devices(lesson, table.class_id).admit("Cai")

        assert [lesson.record.names()[pupil] for (pupil,) in table.game.sides] == ["Ana", "Ben", "Cai"]


def test_a_new_lesson_waits_for_one_that_is_just_ending(tmp_path):
    dying = Lesson(Home(tmp_path))
    threading.Timer(0.1, dying.close).start()

    with closing(Lesson(dying.home, patience=10)) as lesson:
        assert lesson.unfinished() == []


def test_every_table_comes_back_next_week_as_it_was(tmp_path):
    with lesson_in(tmp_path) as lesson:
        start = drawing(lesson).game.start
        lesson.clock.now += 60
        tables = lesson.lay_out(1, start, start)
        for table in tables:
            table.obey(c.Next(0))
            table.obey(c.StartDrawing(1))
        wait(lesson, 7)
        tables[0].obey(c.SayGuess(1, 2))

    with lesson_in(tmp_path) as later:
        later.clock.now += 7 * 86400
        back = later.resume(later.unfinished()[0][0].id)
        wait(later, 3)

        assert [(table.game, table.now) for table in back] == [(table.game, 7) for table in tables]
        assert all(table.game.paused for table in back)
