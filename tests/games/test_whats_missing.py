import pytest

from drawgames.engine.values import Finale, Outcome, Phase, Placement
from drawgames.words.deck import Entry
from drawgames.words.deck_files import load_deck
from drawgames.words.judge import Verdict
from tests.play import c, whats_missing

ASKEW = Placement(0.2, 0.7, 135, 0.5)


def at_once(**options):
    return whats_missing("Ana", "Ben", "Cai", devices="Ana Ben Cai", **options)


def test_rule_1_the_box_has_240_picture_cards_in_four_levels():
    cards = load_deck("whats-missing-en").entries

    assert sorted(card.level for card in cards if card.picture) == sorted([1, 2, 3, 4] * 60)


def test_rule_1_the_cards_are_shuffled_into_a_pile():
    assert len({whats_missing("Ana", "Ben", seed=seed).word for seed in range(10)}) > 4


def test_rule_2_there_are_places_for_12_artists_and_a_thirteenth_joins_one():
    game = whats_missing(*"ABCDEFGHIJK")
    game.arrives("L")
    game.arrives("M")

    assert (len(game.view().sides), game.side("L"), game.side("M")) == (12, 11, 0)


def test_rule_3_a_game_is_seven_rounds():
    game = whats_missing("Ana", "Ben")
    game.nobody_guesses(turns=13)
    assert not game.state.end
    game.nobody_guesses()

    assert (game.state.round, game.state.end.finale) == (7, Finale.ROUNDS)


def test_rule_4_each_artist_takes_a_card_in_secret():
    game = at_once()

    for artist in game.artists:
        word = game.page(artist).deal.entry.word
        assert [viewer for viewer in (None, *game.artists) if game.shows(word, to=viewer)] == [artist]


def test_rule_4_the_card_lies_wherever_and_turned_any_way_the_artist_likes():
    game = at_once()
    game.do(c.PlaceCard(game.page("Ben").id, ASKEW))

    assert (game.view("Ben").turn.placement, game.view("Ana").turn.placement) == (ASKEW, Placement())


def test_rule_5_all_draw_at_once_hidden_from_each_other():
    game = at_once()

    for artist in ("Ana", "Ben", "Cai"):
        own = game.view(artist).turn
        assert (own.drawer, own.pen_works, own.page_shown) == (game.id(artist), True, True)
    assert not game.view().turn.page_shown
    game.finishes("Ana")
    assert not game.view("Ana").turn.page_shown


def test_rule_5_when_all_but_one_have_finished_the_last_has_10_seconds():
    game = at_once()
    game.finishes("Ana")
    game.wait(30)
    game.finishes("Cai")
    game.wait(9)
    assert game.page("Ben").pen_works
    game.wait(1)

    assert not game.page("Ben").pen_works


def test_rule_5_the_last_artists_10_seconds_do_not_outlast_the_cap():
    game = at_once()
    game.wait(115)
    game.finishes("Ana", "Ben")

    assert game.page("Cai").deadline == 120


def test_rule_5_the_cards_are_taken_away_unseen():
    game = at_once().draw()

    assert not any(game.shows(page.deal.entry.word) for page in game.state.turns)
    assert game.view().turn.placement is None


def test_rule_5_copying_the_picture_is_a_foul_that_counts_as_not_guessed():
    game = whats_missing("Ana", "Ben")
    game.guessed_by("Ben")
    game.draw().press(c.CallFoul)

    assert (game.turn.outcome, game.cards("Ben")) == (Outcome.FOUL, [])


def test_rule_6_one_artist_at_a_time_shows_their_page_and_all_the_others_guess():
    game = at_once().draw()
    assert (game.drawer, game.guessers, game.view().turn.page_shown) == ("Ana", ["Ben", "Cai"], True)
    assert game.next().events == game.do(c.SayGuess(game.page("Ben").id, game.id("Cai"))).events == []
    game.guessed_by("Ben")

    assert (game.drawer, game.guessers) == ("Ben", ["Ana", "Cai"])


def test_rule_6_they_guess_as_often_as_they_like():
    game = whats_missing("Ana", "Ben").draw()
    for text in (*"abcdefghij", game.word):
        game.types("Ben", text)

    assert game.turn.winner.id == 10


def test_rule_6_nobody_guesses_while_the_page_is_being_drawn():
    game = whats_missing("Ana", "Ben")
    game.press(c.StartDrawing)

    assert game.says("Ben").events == game.types("Ben", game.word).events == []


def test_rule_7_the_first_right_guesser_wins_the_card():
    game = whats_missing("Ana", "Ben", "Cai").draw()
    game.says("Cai")
    game.says("Ben")

    assert [game.cards(name) for name in ("Ana", "Ben", "Cai")] == [[], [], [game.word]]


def test_rule_7_if_nobody_is_right_the_artist_discards_the_card_and_the_one_won_last():
    game = whats_missing("Ana", "Ben", "Cai")
    first = game.word
    game.guessed_by("Cai")
    game.guessed_by("Cai")
    game.nobody_guesses()

    assert (game.cards("Cai"), game.state.discards) == ([first], (3, 2))


def test_rule_7_an_artist_with_no_cards_discards_only_that_one():
    game = whats_missing("Ana", "Ben")
    game.nobody_guesses()

    assert (game.view().sides[0].points, game.state.discards) == (0, (1,))


def test_rule_8_each_round_starts_on_fresh_pages():
    game = at_once()
    game.do(c.PlaceCard(1, ASKEW))
    game.do(c.PenDown(1))
    game.nobody_guesses(turns=3)
    page = game.page("Ana")

    assert (page.id, page.deal.round, page.inked, page.placement) == (4, 2, False, Placement())


def test_rule_9_after_the_last_round_the_most_cards_wins():
    game = whats_missing("Ana", "Ben", "Cai", rounds=1)
    for guesser in ("Cai", "Cai", "Ana"):
        game.guessed_by(guesser)

    assert game.winners == ["Cai"]


def test_two_artists_are_enough_and_a_tie_is_a_shared_win():
    game = whats_missing("Ana", "Ben", rounds=1)
    game.guessed_by("Ben")
    game.guessed_by("Ana")

    assert game.winners == ["Ana", "Ben"]


def test_drawing_is_capped_at_120_seconds_and_guessing_at_45_a_page():
    game = at_once()
    game.wait(119)
    assert all(page.pen_works for page in game.state.turns)
    game.wait(1)
    assert (game.turn.phase, game.seconds_left) == (Phase.GUESSING, 45)
    game.wait(45)

    assert game.turn.outcome is Outcome.MISSED


def test_the_card_can_be_resized_but_stays_on_the_page():
    game = whats_missing("Ana", "Ben")
    game.press(c.PlaceCard, Placement(-3, 9, -90, 50))
    game.press(c.PlaceCard, Placement(float("nan")))

    assert game.turn.placement == Placement(0, 1, 270, 0.7)


def test_the_card_stays_put_once_the_first_stroke_is_down():
    game = at_once()
    game.press(c.PlaceCard, ASKEW)
    game.press(c.PenDown)
    game.press(c.PlaceCard, Placement())

    assert game.turn.placement == ASKEW


def test_after_scoring_the_picture_comes_back_into_its_gap_with_its_word():
    game = at_once()
    game.do(c.PlaceCard(game.page("Ana").id, ASKEW))
    game.draw()
    assert game.view("Ben").turn.placement is None
    game.says("Ben")

    for viewer in (None, "Ben", "Cai"):
        assert (game.view(viewer).turn.placement, game.view(viewer).turn.entry.word) == (ASKEW, game.word)


def test_a_word_with_no_picture_can_be_played():
    game = whats_missing("Ana", "Ben", words=[Entry(word) for word in ("hope", "luck", "time")]).draw()
    game.says("Ben")

    assert [(card.word, card.picture) for card in game.view().score.cards[1]] == [(game.word, None)]


def test_teams_are_the_artists_and_their_members_take_turns():
    game = whats_missing("Ana Ben", "Cai Dev")
    assert game.guessers == ["Cai", "Dev"]
    game.nobody_guesses(turns=3)

    assert [game.name(turn.deal.drawer) for turn in game.state.turns] == ["Ana", "Cai", "Ben", "Dev"]


def test_on_one_screen_artists_go_in_turn_45_seconds_each_and_each_page_is_guessed_at_once():
    game = whats_missing("Ana", "Ben")
    game.press(c.StartDrawing)
    assert (game.artists, game.seconds_left) == (["Ana"], 45)
    game.wait(45)

    assert (game.drawer, game.view().turn.takes_guesses) == ("Ana", True)


def test_on_one_screen_the_card_shows_as_a_blank_frame():
    game = whats_missing("Ana", "Ben")
    game.press(c.PlaceCard, ASKEW)
    game.press(c.StartDrawing)

    assert (game.view().turn.placement, game.view().turn.entry) == (ASKEW, None)


def test_a_typed_guess_gets_its_answer_from_the_judge_and_the_artist_can_raise_a_no_to_close():
    game = whats_missing("Ana", "Ben").draw()
    game.types("Ben", "hat")
    game.types("Ben", game.word[:-1])
    assert [guess.verdict for guess in game.turn.guesses] == ["no", "close"]
    game.press(c.Overrule, 0, Verdict.CLOSE)

    assert (game.turn.guesses[0].verdict, game.turn.outcome) == ("close", None)


@pytest.mark.parametrize("verdict", list(Verdict))
def test_a_spoken_guess_gets_its_answer_from_three_buttons(verdict):
    game = whats_missing("Ana", "Ben").draw()
    game.press(c.SayGuess, game.id("Ben") if verdict is Verdict.YES else None, verdict)

    assert [guess.verdict for guess in game.view().turn.guesses] == [verdict]
    assert bool(game.cards("Ben")) == (verdict is Verdict.YES)


def test_added_time_goes_to_every_artist_who_is_still_drawing():
    game = at_once()
    game.finishes("Cai")
    game.press(c.AddTime)

    assert [page.deadline for page in game.state.turns] == [135, 135, None]


def test_the_teacher_can_add_time_for_the_last_artist():
    game = at_once()
    game.finishes("Ana", "Ben")
    game.press(c.AddTime)

    assert game.seconds_left == 25


def test_a_swapped_card_keeps_the_artists_timer():
    game = at_once()
    game.wait(20)
    game.do(c.Swap(game.page("Ana").id))

    assert (game.view("Ana").turn.id, game.view("Ana").turn.deadline) == (4, 120)


@pytest.mark.parametrize("swapped", [False, True])
def test_an_artist_whose_card_was_skipped_draws_again_in_the_same_round(swapped):
    game = at_once()
    if swapped:
        game.do(c.Swap(game.page("Ana").id))
    game.do(c.Skip(game.page("Ana").id))
    game.nobody_guesses(turns=2)

    assert (game.artists, game.state.round) == (["Ana"], 1)


def test_an_artist_who_has_left_loses_no_card_for_a_page_that_is_missed():
    game = at_once()
    game.guessed_by("Ben")
    game.leaves("Ben")
    game.press(c.NobodyGotIt)

    assert (game.turn.outcome, len(game.cards("Ben"))) == (Outcome.MISSED, 1)


def test_no_extra_round_is_dealt_when_the_last_one_ends_during_a_pause():
    game = whats_missing("Ana", "Ben", "Cai", rounds=1)
    game.nobody_guesses(turns=2)
    game.do(c.Pause())
    game.leaves("Cai")
    game.next()

    assert (game.state.round, game.state.end.finale) == (1, Finale.ROUNDS)
