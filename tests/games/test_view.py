import pytest

from drawgames.engine.values import PROJECTOR, TEACHER, Mode
from drawgames.engine.view import warm_up
from drawgames.games.turns.view import view
from drawgames.words.deck import Entry
from drawgames.words.judge import Verdict
from tests.play import c, draw_out, whats_missing

ROOM = (PROJECTOR, TEACHER, "Ana", "Ben", "Cai")


def on_devices(play):
    return play("Ana", "Ben", "Cai", devices="Ana Ben Cai", mode=Mode.EVERYONE).draw()


def who_sees(game, text):
    return [viewer for viewer in ROOM if game.shows(repr(text), to=viewer)]


def test_a_peek_shows_the_word_to_the_drawer_alone_for_three_seconds():
    game = draw_out("Ana", "Ben", "Cai")

    assert (who_sees(game, game.word), game.view().settings.peek_seconds) == ([TEACHER, "Ana"], 3)


@pytest.mark.parametrize("play", [draw_out, whats_missing])
@pytest.mark.parametrize("ending", [c.NobodyGotIt, c.Skip, c.CallFoul])
def test_the_word_is_always_shown_with_its_meaning_when_its_turn_ends(play, ending):
    game = play("Ana", "Ben", "Cai").draw()
    game.press(ending)

    assert who_sees(game, game.word) == who_sees(game, game.turn.deal.entry.meaning) == list(ROOM)


def test_the_last_word_of_the_game_is_shown_too():
    game = whats_missing("Ana", "Ben", rounds=1)
    game.nobody_guesses(turns=2)

    assert game.winners
    assert game.shows(game.word)


def test_a_guess_on_a_device_is_private():
    game = on_devices(draw_out)
    game.types("Ben", "a hat")

    assert who_sees(game, "a hat") == [TEACHER, "Ben"]


def test_a_wrong_guess_goes_to_the_artist_who_answers_it():
    game = on_devices(whats_missing)
    game.types("Ben", "a hat")

    assert who_sees(game, "a hat") == [TEACHER, "Ana", "Ben"]


def test_after_the_turn_the_teacher_can_find_a_wrong_guess_on_the_shared_screen():
    game = on_devices(draw_out)
    game.types("Ben", "a hat")
    game.press(c.NobodyGotIt)

    assert who_sees(game, "a hat") == [PROJECTOR, TEACHER, "Ben"]


@pytest.mark.parametrize("play", [draw_out, whats_missing])
def test_a_right_or_close_guess_never_shows_its_text_to_others(play):
    game = on_devices(play)
    close, right = game.word[:-1], game.word.upper()
    game.types("Ben", close)
    game.types("Ben", right)
    assert who_sees(game, close) == who_sees(game, right) == [TEACHER, "Ben"]
    game.press(c.NobodyGotIt)

    assert who_sees(game, close) == who_sees(game, right) == [TEACHER, "Ben"]


def test_a_guess_that_was_raised_to_close_stays_off_the_shared_screen():
    game = on_devices(whats_missing)
    game.types("Ben", "a hat")
    game.press(c.Overrule, 0, Verdict.CLOSE)
    game.press(c.NobodyGotIt)

    assert not game.shows("a hat")


def test_only_the_teacher_can_ask_for_a_page_that_is_being_drawn():
    game = whats_missing("Ana", "Ben", "Cai", devices="Ana Ben Cai")

    assert view(game.state, TEACHER, page=1).turn.entry == game.page("Ana").deal.entry
    assert view(game.state, PROJECTOR, page=1).turn.entry is None
    assert view(game.state, game.id("Ben"), page=1).turn.drawer == game.id("Ben")


@pytest.mark.parametrize("seed", range(3))
def test_the_word_bank_and_the_warm_up_list_every_word_in_an_order_that_says_nothing_of_the_deal(seed):
    words = [Entry("der Zug"), Entry("die Ameise"), Entry("das Haus")]
    game = draw_out("Ana", "Ben", words=words, language="de", word_bank=True, seed=seed)
    game.nobody_guesses(turns=seed)

    assert [entry.word for entry in warm_up(game.state)] == ["die Ameise", "das Haus", "der Zug"]
    assert [word.split()[-1] for word in game.view().bank] == ["Ameise", "Haus", "Zug"]


def test_there_is_no_word_bank_unless_it_is_asked_for():
    assert draw_out("Ana", "Ben", warm_up=True).view().bank == ()
