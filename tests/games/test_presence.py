import pytest

from drawgames.engine.values import Outcome, Refused
from tests.play import c, draw_out, whats_missing

both_games = pytest.mark.parametrize("play", [draw_out, whats_missing])


def on_devices(play=draw_out, **options):
    return play("Ana", "Ben", "Cai", devices="Ana Ben Cai", **options)


@both_games
def test_a_pupil_can_arrive_in_the_middle_of_a_turn(play):
    game = play("Ana", "Ben").draw()
    game.wait(10)
    game.arrives("Cai")
    assert (game.guessers, game.turn.seconds_present(game.id("Cai"), 25)) == (["Ben", "Cai"], 15)
    game.nobody_guesses(turns=2)

    assert game.drawer == "Cai"


def test_a_latecomer_joins_the_smallest_team_or_that_of_the_pupil_whose_device_they_share():
    game = draw_out("Ana Ben", "Cai", devices="Ana+Eli")
    game.arrives("Eli")
    game.arrives("Dev")

    assert (game.side("Eli"), game.side("Dev")) == (0, 1)


@both_games
def test_a_pupil_can_leave_and_come_back_to_the_same_score(play):
    game = play("Ana", "Ben", "Cai")
    game.guessed_by("Cai")
    points = game.view().sides[2].points
    game.leaves("Cai")
    assert game.draw().says("Cai").events == []
    game.nobody_guesses()
    assert game.drawer == "Ana"
    game.arrives("Cai")

    assert (game.guessers, game.view().sides[2].points) == (["Ben", "Cai"], points)


@both_games
def test_an_absent_drawers_turn_is_skipped_with_no_penalty(play):
    game = play("Ana", "Ben", "Cai")
    game.guessed_by("Ben")
    before = game.view().sides
    game.press(c.StartDrawing)
    game.leaves("Ben")
    assert (game.turn.outcome, game.view().sides) == (Outcome.ABSENT, before)
    game.next()

    assert game.drawer == "Cai"


def test_a_team_mate_draws_for_one_who_is_away():
    game = draw_out("Ana Ben", "Cai Dev")
    game.leaves("Cai")
    game.nobody_guesses()

    assert game.drawer == "Dev"


def test_one_player_alone_is_told_how_to_go_on():
    game = draw_out("Ana", "Ben").draw()
    game.leaves("Ben")
    assert game.turn.outcome is Outcome.ABSENT

    with pytest.raises(Refused, match="needs two players"):
        game.next()


def test_a_drawer_who_drops_and_returns_within_the_grace_draws_on():
    game = on_devices().draw()
    for _ in range(2):
        game.drops("Ana")
        game.wait(19)
        game.returns("Ana")

    assert (game.turn.pen_works, game.seconds_left) == (True, 22)


@both_games
def test_a_drawer_who_drops_is_skipped_after_a_short_grace(play):
    game = on_devices(play)
    game.drops("Ana")
    game.wait(19)
    assert not game.page("Ana").ending
    game.wait(1)

    assert game.page("Ana").outcome is Outcome.ABSENT
    assert play is not draw_out or not game.state.held


def test_no_word_is_dealt_to_a_pupil_whose_grace_is_over_until_they_return():
    game = on_devices().draw()
    game.drops("Ben")
    game.wait(20)
    game.nobody_guesses(turns=2)
    game.returns("Ben")
    assert "Ben" in game.guessers
    game.nobody_guesses()

    assert [game.name(turn.deal.drawer) for turn in game.state.turns] == ["Ana", "Cai", "Ana", "Ben"]


def test_a_finished_page_is_still_guessed_if_its_artist_drops():
    game = on_devices(whats_missing)
    game.finishes("Ana")
    game.drops("Ana")
    game.wait(30)
    game.draw()

    assert (game.drawer, game.view().turn.takes_guesses) == ("Ana", True)


def test_if_all_guessers_drop_the_game_pauses_until_one_is_back():
    game = on_devices().draw()
    game.drops("Ben")
    game.drops("Cai")
    game.wait(500)
    assert (game.view().waiting, game.seconds_left) == (True, 60)
    game.returns("Cai")

    assert not game.view().paused


@pytest.mark.parametrize("paused", [False, True])
def test_a_game_with_no_guessers_uses_up_no_words(paused):
    game = on_devices().draw()
    game.says("Ben")
    if paused:
        game.do(c.Pause())
    game.drops("Ana")
    game.drops("Cai")

    assert game.next().events == []


def test_a_returning_device_does_not_end_the_teachers_pause():
    game = draw_out("Ana", "Ben", devices="Ana Ben").draw()
    game.drops("Ben")
    game.do(c.Pause())
    game.returns("Ben")

    assert game.view().paused


def test_a_waiting_game_goes_on_aloud_once_the_teacher_takes_the_device_away():
    game = draw_out("Ana", "Ben", devices="Ana Ben").draw()
    game.drops("Ben")
    game.do(c.TakeDevice(game.id("Ben"), None))

    assert (game.view().paused, game.view().offline) == (False, set())


def test_the_last_ruling_ends_the_game_even_if_the_devices_are_gone():
    game = whats_missing("Ana", "Ben", devices="Ana Ben", rounds=1)
    game.nobody_guesses()
    game.drops("Ana")
    game.says("Ana")

    assert game.winners == ["Ana"]


def test_a_device_that_returns_after_the_end_is_back_if_the_end_is_undone():
    game = on_devices()
    game.drops("Ben")
    game.do(c.EndGame())
    game.returns("Ben")
    game.press(c.Undo)

    assert game.view().offline == set()


def test_time_offline_is_not_counted_as_time_spent_guessing():
    game = on_devices().draw()
    game.wait(5)
    game.drops("Ben")
    game.wait(30)
    game.returns("Ben")

    assert [game.turn.seconds_present(game.id(name), 50) for name in ("Ben", "Cai")] == [20, 50]
