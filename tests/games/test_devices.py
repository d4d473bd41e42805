import pytest

from drawgames.engine.values import Means, Mode, Outcome, Phase, Refused
from drawgames.words.judge import Verdict
from tests.play import c, draw_out, whats_missing

both_games = pytest.mark.parametrize("play", [draw_out, whats_missing])


def everyone(play=draw_out, sides=("Ana", "Ben", "Cai", "Dev"), devices="Ana Ben Cai Dev"):
    return play(*sides, devices=devices, mode=Mode.EVERYONE).draw()


def gains(game, *names):
    return [name for name in names if game.view().sides[game.side(name)].points]


@both_games
def test_when_everyone_answers_the_word_stays_secret_and_the_others_go_on_until_all_have_it(play):
    game = everyone(play)
    game.types("Cai", game.word)
    game.types("Ben", game.word)
    assert not (game.turn.ending or game.shows(game.word) or game.shows(game.word, to="Dev"))
    assert game.view().turn.got_it == (game.id("Cai"), game.id("Ben"))
    game.types("Dev", game.word)

    assert (game.turn.outcome, game.turn.deal.mode) == (Outcome.GUESSED, Mode.EVERYONE)


@both_games
def test_when_everyone_answers_the_first_right_guess_scores_once_the_turn_ends(play):
    game = everyone(play)
    game.types("Cai", game.word)
    game.types("Ben", game.word)
    assert gains(game, "Ben", "Cai", "Dev") == []
    game.wait(60)

    assert gains(game, "Ben", "Cai", "Dev") == ["Cai"]


def test_a_pupil_who_has_the_word_guesses_no_more():
    game = everyone()
    game.types("Ben", game.word)

    assert (game.types("Ben", game.word).events, game.view("Ben").turn.may_guess) == ([], ())


def test_the_hint_comes_only_if_nobody_has_it():
    guessed, unguessed = everyone(), everyone()
    guessed.types("Ben", guessed.word)
    for game in (guessed, unguessed):
        game.wait(70)

    assert (guessed.turn.hint, guessed.square("Ben")) == (None, 2)
    assert unguessed.turn.hint


def test_a_guess_that_is_accepted_after_the_bell_leaves_no_need_for_the_hint():
    game = everyone()
    game.types("Ben", "a hat")
    game.wait(60)
    game.press(c.Overrule, 0, Verdict.YES)
    game.wait(10)

    assert (game.turn.hint, game.square("Ben")) == (None, 2)


def test_the_rulebooks_way_is_a_setting():
    game = draw_out("Ana", "Ben", "Cai", devices="Ana Ben Cai", mode=Mode.FIRST).draw()
    game.types("Ben", game.word)

    assert (game.square("Ben"), game.turn.deal.mode) == (2, Mode.FIRST)


@both_games
def test_teams_that_are_not_guessing_still_answer_for_the_record(play):
    game = everyone(play, ("Ana Ben", "Cai Dev"))
    game.types("Ben", game.word)
    game.press(c.NobodyGotIt)

    assert (game.turn.guesses[0].right, game.turn.outcome) == (True, Outcome.MISSED)


def test_rejecting_the_first_right_guess_passes_the_score_to_the_second():
    game = everyone()
    for name in ("Ben", "Cai", "Dev"):
        game.types(name, game.word)
    game.press(c.Overrule, 0, Verdict.NO)

    assert gains(game, "Ben", "Cai", "Dev") == ["Cai"]


def test_private_guessing_does_not_reopen_when_the_only_right_guess_is_rejected():
    game = everyone()
    game.types("Ben", game.word)
    game.wait(60)
    game.press(c.Overrule, 0, Verdict.NO)

    assert (game.turn.outcome, game.square("Ben")) == (Outcome.MISSED, 0)


def test_undo_keeps_the_answers_that_were_typed_in_private():
    game = everyone()
    game.types("Ben", game.word)
    game.says("Cai")
    game.press(c.Undo)

    assert (game.turn.outcome, game.view().turn.got_it) == (None, (game.id("Ben"),))


def test_the_turn_does_not_wait_for_a_device_that_is_long_gone():
    game = everyone()
    game.drops("Dev")
    game.types("Ben", game.word)
    game.types("Cai", game.word)
    game.wait(19)
    assert not game.turn.ending
    game.wait(1)

    assert game.turn.outcome is Outcome.GUESSED


def test_in_a_mixed_room_a_spoken_right_answer_gives_the_word_away_and_ends_the_turn():
    game = everyone(devices="Ana Ben Cai")
    game.types("Ben", game.word)
    game.says("Dev")

    assert (game.turn.outcome, gains(game, "Ben", "Cai", "Dev")) == (Outcome.GUESSED, ["Ben"])


def test_a_turn_stores_by_what_means_each_could_guess():
    game = everyone(sides="ABCDE", devices="B C+D")
    means = [Means.OWN_DEVICE, Means.SHARED_DEVICE, Means.SHARED_DEVICE, Means.ALOUD]
    assert [seat.means for seat in game.turn.seats] == means
    game.press(c.NobodyGotIt)
    game.do(c.TakeDevice(game.id("E"), 9))

    assert [seat.means for seat in game.turn.seats] == means


def test_a_shared_device_is_one_guesser():
    game = everyone(devices="Ben+Cai Dev")
    game.types("Ben", game.word)
    assert game.types("Cai", game.word).events == []
    game.types("Dev", game.word)

    assert game.turn.outcome is Outcome.GUESSED


def test_whoever_shares_the_drawers_device_sees_the_word_and_does_not_guess():
    game = everyone(devices="Ana+Ben Cai")

    assert (game.guessers, game.shows(game.word, to="Ben")) == (["Cai", "Dev"], True)


@pytest.mark.parametrize(("mover", "to"), [("Ben", "Ana"), ("Ana", "Ben")])
def test_a_guesser_who_comes_to_share_the_drawers_device_guesses_no_more(mover, to):
    game = everyone()
    game.do(c.TakeDevice(game.id(mover), game.state.devices[game.id(to)]))

    assert game.guessers == ["Cai", "Dev"]
    assert game.types("Ben", game.word).events == game.says("Ben").events == []


def test_someone_who_saw_the_drawers_device_cannot_guess_on_one_of_their_own():
    game = everyone(devices="Ana+Ben Cai")
    game.do(c.TakeDevice(game.id("Ben"), 99))

    assert (game.guessers, game.types("Ben", game.word).events) == (["Cai", "Dev"], [])


def test_no_word_is_dealt_when_every_guesser_would_see_it():
    with pytest.raises(Refused, match="shares the drawer's device"):
        draw_out("Ana", "Ben", devices="Ana+Ben")


def test_a_guess_from_a_device_that_was_taken_away_is_not_made_public():
    game = everyone()
    game.do(c.TakeDevice(game.id("Ben"), None))

    assert game.press(c.TypeGuess, game.id("Ben"), game.word[:-1], True).events == []


def test_a_drawer_on_a_device_cannot_stall_the_game():
    game = draw_out("Ana", "Ben", devices="Ana Ben")
    for seconds, phase in ((20, Phase.LIVE), (60, Phase.HINT_OFFER), (10, Phase.GUESSING)):
        game.wait(seconds)
        assert game.turn.phase is phase
    game.wait(20)

    assert game.turn.outcome is Outcome.MISSED


def test_a_drawer_on_a_device_needs_no_number_from_the_word_sheet():
    assert draw_out("Ana", "Ben", devices="Ana", word_sheet=True).view().turn.number is None


def test_artists_with_devices_draw_at_once_and_the_others_then_take_the_shared_screen():
    game = whats_missing("Ana", "Ben", "Cai", devices="Ben Cai")
    assert game.artists == ["Ben", "Cai"]
    game.nobody_guesses(turns=2)

    assert (game.artists, game.turn.deal.device, game.state.round) == (["Ana"], None, 1)


def test_artists_who_share_a_device_take_it_in_turn():
    game = whats_missing("Ana", "Ben", "Cai", devices="Ana+Ben Cai")
    assert game.artists == ["Ana", "Cai"]
    game.nobody_guesses(turns=2)

    assert (game.artists, game.state.round) == (["Ben"], 1)
