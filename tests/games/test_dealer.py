from random import Random

import pytest
from msgspec import structs

from drawgames.engine.new_game import Past
from drawgames.engine.values import Outcome, Refused
from drawgames.engine.view import word_sheet
from drawgames.words.deck import Deck, Entry
from tests.play import c, draw_out, made_up, new_game, settings_of, whats_missing

both_games = pytest.mark.parametrize("play", [draw_out, whats_missing])


def words(game):
    return [turn.deal.entry.word for turn in game.state.turns]


@both_games
def test_a_short_list_repeats_only_once_it_is_used_up(play):
    game = play("Ana", "Ben", words=8)
    game.nobody_guesses(turns=8)

    assert len(set(words(game)[:8])) == 8
    assert game.word in words(game)[:8]


def test_a_used_up_colour_borrows_a_fresh_word_of_another_before_any_word_repeats():
    game = draw_out("Ana", "Ben", words=[Entry("cup", category="objects"), *made_up(3, ["nature"])])
    game.nobody_guesses()

    assert game.view().score.colours[game.square("Ben") - 1] == "red"
    assert (game.category, game.view().turn.colour) == ("nature", "blue")


@both_games
@pytest.mark.parametrize("seed", range(5))
def test_missed_words_come_back_first_with_another_drawer(play, seed):
    game = play("Ana", "Ben", "Cai", words=6, seed=seed)
    for guesser in ("Ben", "Cai", "Ana", "Ben"):
        game.guessed_by(guesser)
    missed = game.word
    game.nobody_guesses()
    game.guessed_by("Ana")

    assert (game.word, game.drawer) == (missed, "Ana")


def test_a_word_that_the_teacher_skipped_does_not_come_back_before_a_missed_one():
    game = draw_out("Ana", "Ben", words=made_up(4, [""]))
    game.press(c.Skip)
    game.next()
    missed = game.word
    game.nobody_guesses()
    game.guessed_by("Ana")
    game.guessed_by("Ben")

    assert game.word == missed


@both_games
def test_a_word_never_comes_twice_in_a_round(play):
    game = play("Ana", "Ben", "Cai", words=3)
    game.nobody_guesses(turns=11)

    assert [len(set(words(game)[first : first + 3])) for first in (0, 3, 6, 9)] == [3] * 4


@pytest.mark.parametrize("command", [c.Skip, c.Swap])
def test_a_word_cannot_be_changed_when_the_round_has_none_to_spare(command):
    with pytest.raises(Refused, match="no spare word"):
        draw_out("Ana", "Ben", "Cai", words=3).press(command)


@both_games
def test_a_latecomer_waits_for_the_next_round_if_this_one_has_used_every_word(play):
    game = play("Ana", "Ben", words=3)
    game.press(c.Swap)
    game.arrives("Cai")
    game.nobody_guesses(turns=2)

    assert (game.drawer, game.state.round) == ("Ana", 2)


def test_a_word_goes_to_a_pupil_who_has_not_drawn_it_in_an_earlier_game():
    game = whats_missing("Ana", "Ben", words=3, dealt=False)
    game.begin(structs.replace(game.state.start, drawn_before={0: (1,), 2: (1,)}), game.chance)
    game.next()

    assert game.turn.deal.word == 1


@pytest.mark.parametrize(("count", "message"), [(0, "no words"), (1, "only 1 word"), (3, "fewer teams")])
def test_a_list_that_is_too_short_is_refused(count, message):
    with pytest.raises(Refused, match=message):
        draw_out(*"ABCD", words=count)


@both_games
def test_with_a_word_sheet_the_screen_shows_only_a_number(play):
    game = play("Ana", "Ben", word_sheet=True)

    assert dict(word_sheet(game.state))[game.view().turn.number].word == game.word
    assert not game.shows(game.word)


def test_the_sheets_numbers_are_shuffled_and_never_reused():
    game = draw_out("Ana", "Ben", words=4, word_sheet=True)
    game.nobody_guesses(turns=29)
    numbers = [turn.deal.number for turn in game.state.turns]

    assert len(set(numbers)) == 30
    assert numbers != sorted(numbers)
    assert len({entry.word for number, entry in word_sheet(game.state) if number % 4 == 1}) > 1


def test_a_sheet_has_120_numbers_and_then_falls_back_to_a_peek():
    game = draw_out("Ana", "Ben", words=125, word_sheet=True)
    game.nobody_guesses(turns=119)
    assert (len(word_sheet(game.state)), bool(game.view().turn.number)) == (120, True)
    game.nobody_guesses()

    assert (game.view().turn.number, game.view("Ana").turn.entry.word) == (None, game.word)


@both_games
def test_a_drawer_can_swap_the_word_once_a_turn_and_it_is_recorded(play):
    game = play("Ana", "Ben")
    unknown, colour = game.word, game.turn.deal.colour
    game.press(c.Swap)

    assert (game.drawer, game.turn.deal.colour, game.view().turn.swapped.word) == ("Ana", colour, unknown)
    assert game.state.turn(1).outcome is Outcome.SWAPPED
    assert game.word != unknown
    assert game.press(c.Swap).events == []
    game.nobody_guesses(turns=2)
    assert game.view().turn.may_swap


def test_a_word_cannot_be_swapped_once_it_is_being_drawn():
    assert draw_out("Ana", "Ben").draw().press(c.Swap).events == []


def test_a_drawer_can_see_the_meaning_and_it_is_recorded():
    game = draw_out("Ana", "Ben")
    game.press(c.SeeMeaning)

    assert game.turn.meaning_seen
    assert [game.shows(game.turn.deal.entry.meaning, to) for to in ("Ana", "Ben", None)] == [True, False, False]


def test_of_those_who_have_drawn_equally_often_chance_says_who_is_first():
    def first(seed):
        deck, past = Deck("test", "en", made_up(9)), Past(drawn={1: 1})
        return new_game(settings_of("draw_out"), [[1], [2], [3], [4]], deck, Random(seed), past).sides[0]

    assert set(map(first, range(30))) == {(2,), (3,), (4,)}
