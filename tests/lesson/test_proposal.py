import pytest
from msgspec import structs

from drawgames.engine.values import Refused
from drawgames.games import GAMES
from drawgames.lesson import proposal
from drawgames.lesson.decks import DeckLibrary
from drawgames.lesson.form import PASTED, SetUpForm
from drawgames.record.home import Home
from drawgames.words.deck import DeckError

NAMES = ["Ana", "Ben", "Cai", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim", "Lea", "Max"]
SIX_WORDS = {"deck": PASTED, "words": "cat\ndog\nhouse\ntree\nboat\nchair"}
both_games = pytest.mark.parametrize("kind", ["draw_out", "whats_missing"])


@pytest.fixture
def propose(tmp_path):
    def propose(kind, pupils=0, **typed):
        form = structs.replace(SetUpForm.first_time(GAMES[kind]), names="\n".join(NAMES[:pupils]), **typed)
        return proposal.propose(GAMES[kind], form, DeckLibrary(Home(tmp_path)), len(form.players({})))

    return propose


@both_games
@pytest.mark.parametrize("pupils", [4, 13])
@pytest.mark.parametrize("minutes", [10, 20, 45])
def test_a_game_fits_the_lessons_minutes(propose, kind, pupils, minutes):
    assert minutes / 2 <= propose(kind, pupils, numbers={"minutes": str(minutes)}).minutes <= minutes * 1.25


def test_a_game_fits_the_number_of_words(propose):
    found = propose("whats_missing", 4, **SIX_WORDS)

    assert (found.teams, found.settings.rounds, found.too_few_cards) == (2, 3, False)


@both_games
def test_the_rulebooks_full_game_is_one_click_away(propose, kind):
    settings = propose(kind, full_game=True).settings

    assert (settings.minutes, getattr(settings, GAMES[kind].plan.length)) == (None, 30 if kind == "draw_out" else 7)


def test_rule_1_players_choose_one_level_or_several(propose):
    assert {card.level for card in propose("whats_missing", levels=[2, 4]).deck.entries} == {2, 4}


@pytest.mark.parametrize(("artists", "cards"), [(6, 240), (7, 480), (12, 480)])
def test_rule_2_one_box_serves_6_artists_and_two_boxes_serve_12(propose, artists, cards):
    assert len(propose("whats_missing", artists, teams="0", levels=[]).deck.entries) == cards


def test_set_up_knows_when_the_chosen_levels_hold_too_few_cards(propose):
    assert propose("whats_missing", levels=[1], numbers={"rounds": "16"}).too_few_cards
    assert not propose("whats_missing", levels=[1, 2], numbers={"rounds": "16"}).too_few_cards


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"deck": PASTED, "words": " \n"}, "The list is empty"),
        ({"deck": PASTED, "words": "cat\ndog"}, "only 2 words"),
        ({"pupils": 1}, "at least two players"),
        ({"pupils": 13, "teams": "0"}, "places for 12 artists"),
        ({"teams": "5"}, "cannot make 5 teams"),
        ({"teams": "1"}, "at least two teams"),
        ({"teams": "many"}, "at least two teams"),
        ({"numbers": {"minutes": "soon"}}, "whole number from 1 to 600"),
    ],
)
def test_a_game_that_cannot_be_played_gets_a_plain_message(propose, typed, message):
    with pytest.raises((Refused, DeckError), match=message):
        propose("whats_missing", **typed)
