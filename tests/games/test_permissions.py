import pytest

from drawgames.engine.values import Placement
from drawgames.words.judge import Verdict
from tests.play import allowed, c, draw_out, whats_missing


def room(play=draw_out, **options):
    return play("Ana", "Ben", "Cai", devices="Ana Ben Cai", **options)


def who_may(game, command):
    return [name for name, pupil in game.ids.items() if allowed(game.state, pupil, command)]


@pytest.mark.parametrize(
    "command",
    [c.StartDrawing(1), c.FinishDrawing(1), c.PlaceCard(1, Placement()), c.SeeMeaning(1), c.Swap(1), c.GiveHint(1)],
    ids=repr,
)
def test_only_the_drawer_works_their_own_turn(command):
    assert who_may(room(), command) == who_may(room(whats_missing), command) == ["Ana"]


def test_a_pupil_guesses_only_in_private_and_for_those_at_the_same_device():
    game = draw_out("Ana", "Ben", "Cai", "Dev", devices="Ana Ben+Cai Dev").draw()

    assert who_may(game, c.TypeGuess(1, game.id("Ben"), "hat", private=True)) == ["Ben", "Cai"]
    assert who_may(game, c.TypeGuess(1, game.id("Ben"), "hat")) == []


def test_the_drawer_may_decline_the_hint_but_not_give_up_before_the_bell():
    game = room().draw()
    assert who_may(game, c.NobodyGotIt(1)) == []
    game.wait(60)

    assert who_may(game, c.NobodyGotIt(1)) == ["Ana"]


@pytest.mark.parametrize(("at_tables", "judges"), [(False, []), (True, ["Ana"])])
def test_only_at_tables_does_the_drawer_tap_in_a_spoken_right_answer(at_tables, judges):
    assert who_may(room(at_tables=at_tables).draw(), c.SayGuess(1, 2)) == judges


def test_the_artist_answers_no_or_close_and_can_raise_only_a_no():
    game = room(whats_missing).draw()
    game.types("Ben", "a hat")
    game.types("Ben", game.word[:-1])

    assert who_may(game, c.SayGuess(1, None, Verdict.CLOSE)) == ["Ana"]
    assert who_may(game, c.Overrule(1, 0, Verdict.CLOSE)) == ["Ana"]
    assert who_may(game, c.Overrule(1, 0, Verdict.YES)) == who_may(game, c.Overrule(1, 1, Verdict.NO)) == []


@pytest.mark.parametrize("play", [draw_out, whats_missing])
def test_the_pupil_who_is_next_goes_on_once_the_turn_is_over(play):
    game = room(play).draw()
    assert who_may(game, c.Next(1)) == []
    game.says("Cai")

    assert who_may(game, c.Next(1)) == ["Ben"]


def test_no_device_acts_during_a_pause_after_leaving_or_on_a_turn_that_does_not_exist():
    game = room().draw()
    assert who_may(game, c.StartDrawing(0)) == who_may(game, c.StartDrawing(2)) == []
    game.leaves("Cai")
    assert who_may(game, c.TypeGuess(1, game.id("Cai"), "hat", private=True)) == []
    game.do(c.Pause())

    assert who_may(game, c.TypeGuess(1, game.id("Ben"), "hat", private=True)) == []
