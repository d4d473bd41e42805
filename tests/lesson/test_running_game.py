from contextlib import closing
from random import Random

import pytest

from drawgames.engine.ink import Stroke
from drawgames.record import classes
from drawgames.record.home import HomeError
from drawgames.record.store import Record, rebuild
from tests.games.chaos import random_start, random_steps
from tests.play import RecordedPlay, ana_draws, c

PIECE = Stroke("a", "pen", "#000000", 0.01, ((0.5, 0.5, 0),), done=False)
LAST_PIECE = Stroke("a", "pen", "#000000", 0.01, ((0.6, 0.5, 9),))


@pytest.fixture
def school(tmp_path):
    with RecordedPlay(tmp_path) as school:
        yield school


def test_an_event_is_stored_before_anyone_is_told(school):
    table, stored = ana_draws(school), []
    with closing(Record(school.home)) as reader:
        table.on_change.append(lambda _: stored.append(rebuild(reader.history(table.id))))
        table.obey(c.SayGuess(1, 2))
        table.on_change.clear()

    assert [game.points(1) for game in stored] == [2]


def test_an_event_that_cannot_be_stored_has_not_happened_and_can_be_tried_again(school):
    table = ana_draws(school)
    school.record.read("PRAGMA query_only=ON")
    with pytest.raises(HomeError, match="disk has space"):
        table.obey(c.SayGuess(1, 2), "tap")
    assert table.game.points(1) == 0
    school.record.read("PRAGMA query_only=OFF")
    table.obey(c.SayGuess(1, 2), "tap")

    assert table.game.points(1) == 2


def test_a_command_sent_twice_counts_once_even_after_a_resume(school):
    table, guess = ana_draws(school), c.TypeGuess(1, 2, "hat")
    table.obey(guess, "one")
    table.obey(guess, "one")
    (table,) = school.lesson.resume(table.id)
    table.obey(guess, "one")

    assert len(table.game.turn(1).guesses) == 1


@pytest.mark.parametrize(("gap", "paused", "now"), [(5, False, 8), (5.5, True, 3), (-100, False, 3)])
def test_a_gap_of_over_5_seconds_pauses_the_game_at_the_last_tick(school, gap, paused, now):
    table = ana_draws(school)
    school.wait(3)
    school.now += gap
    table.tick()

    assert (table.game.paused, table.now) == (paused, now)


def test_the_clock_and_an_unfinished_stroke_are_stored_each_second(school):
    table = ana_draws(school)
    table.draw(1, PIECE)
    school.wait(1)

    assert (school.record.game(table.id).clock, school.record.ink(table.id, 1)) == (1, [(0, PIECE)])


def test_ink_is_relayed_at_once_and_stored_at_pen_up(school):
    table, relayed = ana_draws(school), []
    table.on_ink.append(lambda _, mark, __: relayed.append(mark))
    table.draw(1, PIECE)
    assert (relayed, school.record.ink(table.id, 1)) == ([PIECE], [])
    table.draw(1, LAST_PIECE)

    assert school.record.ink(table.id, 1) == [(0, PIECE), (0, LAST_PIECE)]


def test_the_pen_works_only_on_its_own_page_and_until_the_bell(school):
    table = ana_draws(school)
    assert not table.draw(2, PIECE)
    school.wait(60)

    assert (table.draw(1, PIECE), table.picture(1)) == (False, [])


def test_a_resumed_game_is_paused_with_its_clock_and_its_picture(school):
    table = ana_draws(school)
    school.wait(7)
    table.draw(1, LAST_PIECE)
    (table,) = school.lesson.resume(table.id)
    school.wait(30)
    assert (table.game.paused, table.now, table.picture(1)) == (True, 7, [LAST_PIECE])
    table.obey(c.Blank(1))

    assert school.lesson.resume(table.id)[0].picture(1) == []


@pytest.mark.parametrize("seed", range(20))
def test_the_stored_events_of_a_random_game_rebuild_the_same_state(school, seed):
    chance = Random(seed)
    start, seats = random_start(chance)
    (table,) = school.lesson.lay_out(classes.find_class(school.record, "7b"), start)
    for seat in seats:
        table.obey(seat)
    list(random_steps(table.obey, school.wait, lambda: table.game, chance, 120))

    assert rebuild(school.record.history(table.id)) == table.game
    assert school.record.game(table.id).finished == bool(table.game.end)
