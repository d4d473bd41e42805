from dataclasses import replace

import pytest

from drawgames.engine.values import Finale, Mode, Outcome, Phase
from drawgames.words.judge import Verdict, judge
from tests.play import c, draw_out, whats_missing

both_games = pytest.mark.parametrize("play", [draw_out, whats_missing])


def in_phase(phase):
    game = draw_out("Ana", "Ben", "Cai")
    if phase is not Phase.READY:
        game.draw().types("Ben", "a hat")
        game.wait(10 if phase is Phase.LIVE else 60)
    if phase is Phase.GUESSING:
        game.press(c.GiveHint)
    return game


def points(game):
    return [side.points for side in game.view().sides]


def test_the_teacher_can_pause():
    game = draw_out("Ana", "Ben").draw()
    game.do(c.Pause())
    game.wait(100)
    assert not game.view().turn.pen_works
    game.do(c.Resume())

    assert (game.seconds_left, game.view().turn.pen_works) == (60, True)


def test_a_ruling_ends_the_pause_that_was_made_for_it():
    game = draw_out("Ana", "Ben").draw()
    game.do(c.Pause())
    game.says("Ben")

    assert (game.square("Ben"), game.state.paused) == (2, False)


@pytest.mark.parametrize(("phase", "left"), [(Phase.LIVE, 65), (Phase.HINT_OFFER, 15), (Phase.GUESSING, 35)])
def test_the_teacher_can_add_time(phase, left):
    game = in_phase(phase)
    game.press(c.AddTime)

    assert (game.seconds_left, game.turn.time_limit) == (left, 60 if phase is Phase.GUESSING else 75)


@both_games
def test_the_teacher_can_skip_a_word_and_the_drawer_takes_another_at_no_cost(play):
    game = play("Ana", "Ben", rolls=[3, 5])
    word, before = game.word, points(game)
    game.draw().press(c.Skip)
    game.next()

    assert (game.drawer, game.state.round, points(game)) == ("Ana", 1, before)
    assert game.word != word


def test_the_teacher_can_blank_a_drawing_and_the_turn_goes_on():
    game = draw_out("Ana", "Ben").draw()
    game.press(c.Blank)

    assert (game.turn.blanked, game.turn.pen_works) == (True, True)


def test_the_teacher_can_end_the_game_early_and_the_leader_wins():
    game = draw_out("Ana", "Ben", rolls=[2, 5])
    game.nobody_guesses()
    game.do(c.EndGame())

    assert (game.winners, game.state.end.finale, game.turn.outcome) == (["Ben"], Finale.TEACHER, Outcome.STOPPED)
    assert game.shows(game.word)


def test_a_right_guess_that_waits_for_the_others_still_scores_when_the_game_is_ended():
    game = draw_out("Ana", "Ben", "Cai", devices="Ben Cai", mode=Mode.EVERYONE).draw()
    game.types("Ben", game.word)
    game.do(c.EndGame())

    assert (game.winners, game.turn.outcome) == (["Ben"], Outcome.GUESSED)


def test_a_foul_can_follow_a_right_guess_and_can_itself_be_undone():
    game = draw_out("Ana", "Ben").draw()
    game.says("Ben")
    game.press(c.CallFoul)
    assert (game.square("Ben"), game.turn.outcome, game.state.held.get(0)) == (0, Outcome.FOUL, "red")
    game.press(c.Undo)

    assert (game.square("Ben"), game.turn.outcome, game.state.held.get(0)) == (2, Outcome.GUESSED, None)


@pytest.mark.parametrize("phase", [Phase.READY, Phase.LIVE, Phase.HINT_OFFER, Phase.GUESSING])
@pytest.mark.parametrize("ruling", [c.Skip(1), c.CallFoul(1), c.EndGame()], ids=repr)
def test_undo_brings_back_the_turn_as_it_was_in_every_phase(phase, ruling):
    game = in_phase(phase)
    before = game.view()
    game.do(ruling)
    game.press(c.Undo)
    assert game.state.paused
    game.do(c.Resume())

    assert (game.view().turn, game.view().sides) == (replace(before.turn, was_shown=True), before.sides)
    assert game.view().end is None


@pytest.mark.parametrize("ruling", [c.Skip(1), c.CallFoul(1), c.EndGame()], ids=repr)
@pytest.mark.parametrize("finished", [[], ["Ana"], ["Ana", "Ben", "Cai"]])
def test_undo_brings_back_pages_that_were_being_drawn_waiting_or_shown(ruling, finished):
    game = whats_missing("Ana", "Ben", "Cai", devices="Ana Ben Cai")
    game.finishes(*finished)
    before = game.view().pages
    game.do(ruling)
    game.press(c.Undo)

    assert (game.view().pages, game.state.discards) == (before, ())


@both_games
def test_undo_takes_back_a_wrong_tap_and_keeps_the_time_that_was_left(play):
    game = play("Ana", "Ben", "Cai").draw()
    game.wait(10)
    left = game.seconds_left
    game.says("Ben")
    game.wait(30)
    game.press(c.Undo)
    assert (game.seconds_left, game.view().turn.guesses) == (left, ())
    game.says("Cai")

    assert (points(game)[1], game.turn.winner.guesser, game.turn.winner.seconds) == (0, game.id("Cai"), 10)


def test_undo_gives_back_the_card_that_a_missed_page_cost():
    game = whats_missing("Ana", "Ben")
    game.guessed_by("Ben")
    game.draw().wait(45)
    game.press(c.Undo)

    assert (points(game), game.turn.outcome, game.state.paused) == ([0, 1], None, True)


def test_undo_does_not_lose_the_card_of_an_artist_who_has_left_since():
    game = whats_missing(*"ABCD", devices="A B C D")
    game.do(c.Skip(1))
    game.leaves("B")
    game.press(c.Undo)

    assert (game.artists, game.state.discards) == (["A", "C", "D"], (2,))


@pytest.mark.parametrize("second_thought", [c.Undo(2), c.Overrule(2, 0, Verdict.NO)], ids=repr)
@both_games
def test_a_winning_ruling_can_be_taken_back(play, second_thought):
    game = play("Ana", "Ben", rolls=[6], **{"squares": 6} if play is draw_out else {"rounds": 1})
    game.nobody_guesses()
    before = points(game)
    game.draw().types("Ana", game.word)
    assert game.winners == ["Ana"]
    game.do(second_thought)

    assert (game.winners, points(game), game.turn.outcome) == (None, before, None)


def test_a_ruling_stands_once_the_next_word_is_dealt():
    game = draw_out("Ana", "Ben").draw()
    game.types("Ben", game.word)
    game.next()

    for late in (c.Undo(1), c.Undo(2), c.Overrule(1, 0, Verdict.NO), c.CallFoul(1)):
        assert game.do(late).events == []


@pytest.mark.parametrize("phase", [Phase.LIVE, Phase.HINT_OFFER, Phase.GUESSING])
@pytest.mark.parametrize("missed", [False, True])
def test_an_accepted_guess_scores_as_of_when_it_was_made(phase, missed):
    game = in_phase(phase)
    if missed:
        game.press(c.NobodyGotIt)
    game.press(c.Overrule, 0, Verdict.YES)

    assert (game.square("Ben"), game.turn.outcome, game.state.held.get(0)) == (2, Outcome.GUESSED, None)


def test_accepting_an_earlier_guess_moves_the_win_to_its_guesser():
    game = in_phase(Phase.LIVE)
    game.says("Cai")
    game.press(c.Overrule, 0, Verdict.YES)

    assert (game.square("Ben"), game.square("Cai")) == (2, 0)


def test_an_accepted_guess_can_become_an_answer():
    game = in_phase(Phase.LIVE)
    game.press(c.Overrule, 0, Verdict.YES)
    assert [guess.text for guess in game.view().turn.new_answers] == ["a hat"]
    game.press(c.AddAlternative, 0)

    assert judge("a hat", game.state.start.words[game.turn.deal.word].word) == "yes"
    assert game.view().turn.new_answers == ()


def test_a_tap_just_after_the_bell_counts_as_in_time():
    game = in_phase(Phase.HINT_OFFER)
    assert game.types("Cai", game.word).events == []
    game.says("Cai")

    assert game.square("Cai") == 2


@pytest.mark.parametrize(("lag", "cards"), [(0, 1), (2, 1), (3, 0)])
def test_a_tap_just_after_a_bell_that_ends_the_turn_counts_too(lag, cards):
    game = whats_missing("Ana", "Ben").draw()
    game.wait(45 + lag)
    game.says("Ben")

    assert (len(game.cards("Ben")), len(game.state.discards)) == (cards, 1 - cards)


def test_undoing_an_accept_gives_a_close_guess_its_verdict_back():
    game = in_phase(Phase.LIVE)
    game.types("Ben", game.word + "x")
    game.press(c.Overrule, 1, Verdict.YES)
    game.press(c.Undo)

    assert [guess.verdict for guess in game.turn.guesses] == [Verdict.NO, Verdict.CLOSE]
