from collections import Counter

import pytest

from drawgames.engine.values import Finale, Outcome, Phase
from drawgames.words.deck import Entry
from drawgames.words.judge import Verdict
from tests.play import c, draw_out, made_up

COLOURS = {
    "red": "objects",
    "green": "actions",
    "blue": "nature",
    "yellow": "people",
    "black": "technical",
    "white": "sayings",
}


def with_hint(game):
    game.draw().wait(60)
    game.press(c.GiveHint)
    return game


def dealt(word, language="en"):
    words = [Entry(word, category="objects"), *made_up(2, ["nature"])]
    return draw_out("Ana", "Ben", words=words, language=language)


def test_the_colour_decides_the_category():
    assert draw_out("Ana", "Ben").view().score.categories == COLOURS


def test_rule_1_a_card_holds_one_word_from_each_category():
    start = draw_out("Ana", "Ben", words=60).state.start

    assert len(start.cards) == 10
    for card in start.cards:
        assert {colour: start.words[word].category for colour, word in card.items()} == COLOURS


def test_rule_1_the_deck_is_shuffled():
    assert len({draw_out("Ana", "Ben", seed=seed).word for seed in range(10)}) > 4


def test_rule_1_every_piece_begins_on_start():
    assert [side.points for side in draw_out("Ana", "Ben", "Cai", dealt=False).view().sides] == [0, 0, 0]


@pytest.mark.parametrize("roll", range(1, 7))
def test_rule_2_you_roll_move_and_take_the_top_cards_word_in_the_colour_of_your_square(roll):
    game = draw_out("Ana", "Ben", rolls=[roll])
    start = game.state.start

    assert (game.view().score.roll.number, game.square("Ana")) == (roll, roll)
    assert game.word == start.words[start.cards[0][start.board[roll - 1]]].word


def test_rule_2_the_timer_starts_and_you_draw_while_all_the_others_guess():
    game = draw_out("Ana", "Ben", "Cai").draw()

    assert (game.view().turn.pen_works, game.seconds_left, game.guessers) == (True, 60, ["Ben", "Cai"])
    assert game.says("Ana").events == []


def test_rule_3_the_first_with_the_right_word_moves_2_squares():
    game = draw_out("Ana", "Ben", "Cai").draw()
    game.wait(59)
    game.types("Cai", game.word)
    game.says("Ben")

    assert [game.square(name) for name in ("Ana", "Ben", "Cai")] == [1, 0, 2]


def test_rule_4_after_the_first_letter_a_right_word_moves_1_square():
    game = with_hint(draw_out("Ana", "Ben"))
    assert game.view().turn.hint.lower() == "z"
    game.says("Ben")

    assert game.square("Ben") == 1


def test_rule_4_there_is_no_hint_before_the_timer_ends():
    assert draw_out("Ana", "Ben").draw().press(c.GiveHint).events == []


def test_rule_5_with_still_no_right_word_the_turn_is_over():
    game = with_hint(draw_out("Ana", "Ben"))
    game.wait(20)

    assert game.turn.outcome is Outcome.MISSED


def test_rule_5_a_missed_word_costs_the_drawer_the_next_roll():
    game = draw_out("Ana", "Ben", rolls=[3, 1])
    missed, word = game.category, game.word
    game.nobody_guesses(turns=2)

    assert (game.drawer, game.square("Ana"), game.category, game.view().score.roll) == ("Ana", 3, missed, None)
    assert game.word != word


def test_rule_6_a_used_card_goes_under_the_deck():
    game = draw_out("Ana", "Ben", words=24)
    game.nobody_guesses()

    assert game.state.pile == (2, 3, 0, 1)


def test_rule_6_turns_go_round_in_seating_order():
    game = draw_out("Ana", "Ben", "Cai")
    game.nobody_guesses(turns=4)

    assert [game.name(turn.deal.drawer) for turn in game.state.turns] == ["Ana", "Ben", "Cai", "Ana", "Ben"]


def test_rule_7_letters_numbers_or_talking_are_a_foul():
    game = draw_out("Ana", "Ben").draw()
    game.press(c.CallFoul)

    assert (game.turn.outcome, game.state.held.get(0)) == (Outcome.FOUL, "red")


def test_rule_8_the_guess_must_be_exactly_the_word_on_the_card():
    game = dealt("umbrella").draw()
    for text in ("parasol", "umbrela", "Umbrella"):
        game.types("Ben", text)

    assert [guess.verdict for guess in game.turn.guesses] == ["no", "close", "yes"]
    assert game.turn.winner.text == "Umbrella"


def test_rule_8_the_teacher_can_accept_or_reject_any_guess():
    game = dealt("umbrella").draw()
    game.types("Ben", "parasol")
    game.press(c.Overrule, 0, Verdict.YES)
    assert game.square("Ben") == 2

    game.press(c.Overrule, 0, Verdict.NO)
    assert (game.square("Ben"), game.turn.outcome) == (0, None)


def test_rule_9_the_first_to_reach_finish_wins():
    game = draw_out("Ana", "Ben", squares=6, rolls=[6, 1, 1])
    game.guessed_by("Ben")
    game.draw().press(c.NobodyGotIt)
    assert not game.winners
    game.next()

    assert (game.winners, game.state.end.finale) == (["Ana"], Finale.FINISH)


def test_rule_10_a_team_has_one_piece_and_its_members_take_turns_to_draw():
    game = draw_out("Ana Ben", "Cai Dev")
    game.nobody_guesses(turns=4)

    assert [game.name(turn.deal.drawer) for turn in game.state.turns] == ["Ana", "Cai", "Ben", "Dev", "Ana"]
    assert len(game.view().sides) == 2


def test_rule_11_the_opposing_team_guesses():
    game = draw_out("Ana Ben", "Cai Dev").draw()

    assert game.guessers == ["Cai", "Dev"]
    assert game.says("Ben").events == game.types("Ben", game.word).events == []


def test_rule_11_a_team_that_guesses_right_rolls_on_its_next_turn():
    game = draw_out("Ana Ben", "Cai Dev", rolls=[3, 5])
    game.guessed_by("Dev")

    assert game.square("Cai") == 5


def test_rule_11_a_team_that_does_not_stays_put_and_draws_from_the_same_category():
    game = draw_out("Ana Ben", "Cai Dev", rolls=[3, 5])
    missed = game.category
    game.nobody_guesses()

    assert (game.drawer, game.square("Cai"), game.category) == ("Cai", 0, missed)


def test_rule_12_teams_get_no_extra_squares():
    game = draw_out("Ana Ben", "Cai Dev").draw()
    game.says("Cai")

    assert (game.turn.outcome, game.square("Cai")) == (Outcome.GUESSED, 0)


@pytest.mark.parametrize("squares", [6, 17, 30])
def test_the_colours_are_spread_evenly_over_the_board(squares):
    board = draw_out("Ana", "Ben", squares=squares).view().score.colours
    counts = Counter(board).values()

    assert (len(board), len(counts)) == (squares, 6)
    assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize(
    ("categories", "names"),
    [
        (["nature", "people"], ["nature", "people"]),
        ([""], ["any word"]),
        (["nature", "food"], ["food", "nature"]),
        (list("abcdefgh"), [*"abcde", "mixed words"]),
    ],
)
def test_the_board_uses_only_the_decks_categories_and_each_colour_has_a_name(categories, names):
    seen = draw_out("Ana", "Ben", words=made_up(16, categories)).view()

    assert list(seen.score.categories.values()) == names
    assert set(seen.score.colours) == set(seen.score.categories)


def test_the_timer_runs_60_seconds_and_then_the_pen_stops():
    game = draw_out("Ana", "Ben").draw()
    game.wait(59)
    assert game.view().turn.pen_works
    game.wait(1)

    assert (game.view().turn.pen_works, game.turn.phase) == (False, Phase.HINT_OFFER)


def test_after_the_first_letter_there_are_20_seconds_more_without_the_pen():
    game = with_hint(draw_out("Ana", "Ben"))

    assert (game.seconds_left, game.view().turn.pen_works) == (20, False)


def test_the_timers_are_settings():
    game = draw_out("Ana", "Ben", draw_seconds=5, hint_seconds=3).draw()
    game.wait(5)
    game.press(c.GiveHint)

    assert game.seconds_left == 3


def test_the_drawer_may_decline_the_hint():
    game = draw_out("Ana", "Ben").draw()
    game.wait(600)
    game.press(c.NobodyGotIt)

    assert (game.turn.outcome, game.turn.hint) == (Outcome.MISSED, None)


@pytest.mark.parametrize(("word", "language", "letter"), [("der Hund", "de", "h"), ("l'école", "fr", "é")])
def test_the_hint_is_the_first_letter_of_the_word_and_not_of_its_article(word, language, letter):
    assert with_hint(dealt(word, language)).view().turn.hint.lower() == letter


def test_a_one_character_word_gets_no_hint():
    game = dealt("猫", "zh").draw()
    game.wait(60)

    assert (game.turn.outcome, game.turn.hint) == (Outcome.MISSED, None)


def test_finish_needs_no_exact_roll_and_wins_at_once():
    game = draw_out("Ana", "Ben", squares=6, rolls=[5, 1, 6])
    game.guessed_by("Ben")
    game.nobody_guesses()

    assert (game.winners, game.square("Ana"), len(game.state.turns)) == (["Ana"], 7, 2)


def test_reaching_finish_by_extra_squares_wins_at_once():
    game = draw_out("Ana", "Ben", squares=6, rolls=[6])
    game.nobody_guesses()
    game.draw().says("Ana")

    assert game.winners == ["Ana"]


def test_extra_squares_start_no_drawing():
    game = draw_out("Ana", "Ben", "Cai")
    game.guessed_by("Cai")

    assert (game.drawer, len(game.state.turns)) == ("Ben", 2)


def test_the_same_category_is_the_missed_words_even_if_the_piece_has_moved():
    game = draw_out("Ana", "Ben", rolls=[3, 1])
    missed = game.category
    game.nobody_guesses()
    game.guessed_by("Ana")

    assert (game.square("Ana"), game.category) == (5, missed)


@pytest.mark.parametrize("hinted", [False, True])
def test_a_drawer_rolls_again_once_a_drawing_of_theirs_is_guessed(hinted):
    game = draw_out("Ana", "Ben", rolls=[3, 1, 4])
    game.nobody_guesses(turns=4)
    assert game.square("Ana") == 3
    (with_hint(game) if hinted else game).guessed_by("Ben")
    game.nobody_guesses()

    assert game.square("Ana") == 7


def test_with_more_than_two_teams_the_opposing_team_is_the_next_to_play():
    game = draw_out("Ana Ben", "Cai Dev", "Eli")
    opponents = []
    for _ in range(3):
        opponents.append(game.guessers)
        game.nobody_guesses()

    assert opponents == [["Cai", "Dev"], ["Eli"], ["Ana", "Ben"]]


def test_in_team_games_the_starting_team_rolls_and_then_rule_11_alone_says_who_may():
    game = draw_out("Ana Ben", "Cai Dev", rolls=[3, 4])
    assert game.square("Ana") == 3
    game.nobody_guesses()
    game.guessed_by("Ben")

    assert game.square("Ana") == 7


@pytest.mark.parametrize(("own", "guessers"), [(True, ["Ben"]), (False, ["Cai", "Dev"])])
def test_the_own_team_may_guess_instead_and_the_record_says_which_was_played(own, guessers):
    game = draw_out("Ana Ben", "Cai Dev", own_team_guesses=own)

    assert (game.guessers, game.turn.deal.for_opponents) == (guessers, not own)


def test_an_own_team_that_misses_stays_put():
    game = draw_out("Ana Ben", "Cai Dev", own_team_guesses=True, rolls=[3, 2, 6])
    game.nobody_guesses(turns=2)

    assert (game.square("Ana"), game.square("Cai")) == (3, 2)


def test_a_drawer_with_no_team_mate_draws_for_the_opponents():
    assert draw_out("Ana", "Ben Cai", own_team_guesses=True).guessers == ["Ben", "Cai"]


def test_a_foul_holds_back_the_drawers_own_team():
    game = draw_out("Ana Ben", "Cai Dev").draw()
    game.press(c.CallFoul)

    assert game.state.held == {0: "red"}


def test_a_foul_costs_the_next_roll_even_after_a_right_guess_and_the_opposing_team_loses_nothing():
    game = draw_out("Ana Ben", "Cai Dev", rolls=[1, 2, 3, 4]).draw()
    game.press(c.CallFoul)
    game.next()
    game.guessed_by("Ana")
    assert (game.drawer, game.square("Ana"), game.square("Cai")) == ("Ben", 1, 2)

    game.guessed_by("Cai")
    game.guessed_by("Ana")
    assert (game.square("Ana"), game.square("Cai")) == (5, 5)


def test_the_die_is_not_shown_beside_a_later_turn_that_had_no_roll():
    game = draw_out("Ana", "Ben", "Cai")
    game.nobody_guesses(turns=2)
    game.leaves("Cai")
    game.next()

    assert (game.drawer, game.view().score.roll) == ("Ana", None)
