import threading
from contextlib import closing

import pytest

from drawgames.engine.values import Refused
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.room import Room
from drawgames.record.home import Home, HomeError
from drawgames.record.store import Record
from tests.play import RecordedPlay, ana_draws, c


def test_a_running_lesson_locks_its_home_against_another_but_not_against_readers(tmp_path):
    with RecordedPlay(tmp_path) as school:
        game = ana_draws(school).id
        with pytest.raises(HomeError, match="Another drawgames is already using"):
            Lesson(school.home)
        with closing(Record(school.home)) as reader:
            assert len(reader.games()) == 1

    with RecordedPlay(tmp_path) as later:
        assert [row.id for (row,) in later.lesson.unfinished()] == [game]
        later.lesson.resume(game)[0].obey(c.EndGame())
        assert later.lesson.unfinished() == []


def test_a_class_that_has_not_played_for_45_minutes_is_in_a_new_lesson(tmp_path):
    with RecordedPlay(tmp_path) as school:
        for minutes in (0, 44, 46):
            school.now += minutes * 60
            ana_draws(school)

        assert [row.lesson_id for row in school.record.games()] == [1, 1, 2]


def test_a_latecomer_is_admitted_once(tmp_path):
    with RecordedPlay(tmp_path) as school:
        table = ana_draws(school)
        Room.without_devices(school.lesson, table.class_id).admit(" Cai ")
        with pytest.raises(Refused, match="add an initial"):
            Room.without_devices(school.lesson, table.class_id).admit("Cai")

        assert [school.record.names()[pupil] for (pupil,) in table.game.sides] == ["Ana", "Ben", "Cai"]


def test_a_new_lesson_waits_for_one_that_is_just_ending(tmp_path):
    dying = Lesson(Home(tmp_path))
    threading.Timer(0.1, dying.close).start()

    with closing(Lesson(dying.home, patience=10)) as lesson:
        assert lesson.unfinished() == []


def test_every_table_comes_back_next_week_as_it_was(tmp_path):
    with RecordedPlay(tmp_path) as school:
        start = ana_draws(school).game.start
        school.now += 60
        tables = school.lesson.lay_out(1, start, start)
        for table in tables:
            table.obey(c.Next(0))
            table.obey(c.StartDrawing(1))
        school.wait(7)
        tables[0].obey(c.SayGuess(1, 2))

    with RecordedPlay(tmp_path) as later:
        later.now += 7 * 86400
        back = later.lesson.resume(later.lesson.unfinished()[0][0].id)
        later.wait(3)

        assert [(table.game, table.now) for table in back] == [(table.game, 7) for table in tables]
        assert all(table.game.paused for table in back)
