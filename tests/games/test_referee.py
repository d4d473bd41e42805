from functools import partial

import msgspec
import pytest

from drawgames.engine.commands import AnyCommand
from drawgames.engine.values import Finale, Placement, Refused
from drawgames.games import GAMES
from drawgames.words.judge import Verdict
from tests.play import c, draw_out, whats_missing

both_games = pytest.mark.parametrize("play", [draw_out, whats_missing])
BUTTONS = [c.Next, c.StartDrawing, c.PenDown, c.FinishDrawing, c.SeeMeaning, c.Swap, c.GiveHint, c.NobodyGotIt]
BUTTONS += [c.Skip, c.CallFoul, c.Undo]


@both_games
def test_when_time_is_up_play_stops_after_equal_turns_and_the_leader_wins(play):
    game = play("Ana", "Ben", "Cai", minutes=1)
    game.wait(61)
    game.guessed_by("Ben")
    game.guessed_by("Cai")
    assert not game.winners
    game.guessed_by("Ben")

    assert (game.winners, game.state.end.finale, len(game.state.turns)) == (["Ben"], Finale.TIME, 3)


@pytest.mark.parametrize(("minutes", "turns"), [(0, 2), (5, 4), (10, 8)])
def test_end_in_some_minutes_begins_no_round_that_would_not_fit(minutes, turns):
    game = draw_out("Ana", "Ben")
    game.do(c.EndIn(minutes))
    while not game.winners:
        game.wait(70)
        game.nobody_guesses()

    assert len(game.state.turns) == turns


@pytest.mark.parametrize("minutes", [float("nan"), float("inf"), 1e308, -1])
def test_end_in_needs_a_number_of_minutes(minutes):
    with pytest.raises(Refused, match="number of minutes"):
        draw_out("Ana", "Ben").do(c.EndIn(minutes))


@both_games
@pytest.mark.parametrize("turn", [-1, 0, 1, 3])
def test_a_command_about_another_turn_changes_nothing(play, turn):
    game = play("Ana", "Ben", "Cai")
    game.nobody_guesses()
    game.draw()
    cai = game.id("Cai")
    stale = [button(turn) for button in (*BUTTONS, c.AddTime)]
    stale += [c.SayGuess(turn, cai), c.TypeGuess(turn, cai, game.word), c.PlaceCard(turn, Placement())]
    stale += [c.Overrule(turn, 0, Verdict.YES), c.AddAlternative(turn, 0)]

    assert [command for command in stale if game.do(command).events] == []


@both_games
@pytest.mark.parametrize("button", BUTTONS)
@pytest.mark.parametrize("steps", range(4))
def test_a_button_pressed_twice_counts_once(play, button, steps):
    game = play("Ana", "Ben")
    for step in (c.StartDrawing, c.FinishDrawing, c.NobodyGotIt)[:steps]:
        game.press(step)
    game.do(button(1))

    assert game.do(button(1)).events == []


def test_a_past_turns_timer_never_touches_this_one():
    game = draw_out("Ana", "Ben").draw()
    game.wait(50)
    game.guessed_by("Ben")
    game.draw().wait(30)

    assert (game.turn.pen_works, game.seconds_left) == (True, 30)


def test_a_guess_that_beats_the_tick_but_not_the_timer_is_late():
    game = draw_out("Ana", "Ben").draw()
    game.now = 60.05
    game.types("Ben", game.word)

    assert game.turn.guesses == ()


def test_nothing_is_played_after_the_end():
    game = draw_out("Ana", "Ben")
    game.do(c.EndGame())

    late = [c.Next(game.state.current), c.EndGame(), c.Pause(), c.SayGuess(game.state.current, game.id("Ben"))]
    assert [command for command in late if game.do(command).events] == []


def test_an_empty_guess_is_ignored_and_an_endless_one_is_refused():
    game = draw_out("Ana", "Ben").draw()
    assert game.types("Ben", "  ").events == []

    with pytest.raises(Refused, match="Type just the word"):
        game.types("Ben", "a" * 201)


def test_a_guess_with_half_an_emoji_can_be_stored():
    events = draw_out("Ana", "Ben").draw().types("Ben", "cat\ud83d").events

    assert b'"cat?"' in msgspec.json.encode(events)


def test_a_command_is_read_from_a_pages_fields():
    fields = {"type": "SayGuess", "turn": "2", "guesser": "5", "id": "x"}
    read = partial(msgspec.convert, type=AnyCommand, strict=False, dec_hook=GAMES["draw_out"].read_command)
    assert read(fields) == c.SayGuess(2, 5)
    with pytest.raises(msgspec.ValidationError):
        read({"type": "Win"})
