"""The projector and the remote say truly where a party game stands, and what to press next."""

import re
from itertools import product

import pytest
from bs4 import BeautifulSoup

from tests.pages import name_of
from tests.screens.test_who_plays import ben_leads, on_phones

TO_GUESSING = ["Take a card", "Start drawing", "Finished: let them guess"]


def red_button(page):
    (red,) = BeautifulSoup(page.html, "html.parser").select("button.dg-go[data-focus]")
    return name_of(red)


def test_a_pause_asks_who_got_it_only_after_the_artists_yes(teacher):
    teacher.set_up("What's Missing?").press("Start", *TO_GUESSING)
    assert "Yes! Who got it?" in teacher.press("Yes").shown

    teacher.press("Go on guessing", "Pause")
    assert "Paused" in teacher.shown and "Yes! Who got it?" not in teacher.shown


@pytest.mark.parametrize(
    ("game", "presses", "seconds"),
    [
        ("Draw Out", ["Roll the die"], 0),
        ("Draw Out", ["Roll the die", "Start drawing"], 0),
        ("Draw Out", ["Roll the die", "Start drawing"], 61),
        ("Draw Out", ["Roll the die", "Start drawing", "Ben"], 0),
        ("What's Missing?", TO_GUESSING[:2], 0),
        ("What's Missing?", TO_GUESSING, 0),
    ],
)
def test_the_red_button_of_a_stored_game_resumes_it_where_it_was(teacher, game, presses, seconds):
    before = teacher.set_up(game).press("Start", *presses).wait(seconds).shown
    teacher.restart().press("Resume")
    assert "Paused" in teacher.shown

    assert teacher.press(red_button(teacher)).shown == before


def test_the_red_button_resumes_on_the_remote_and_at_tables(teacher):
    on_phones(teacher, names="Ana Ben Cy Dee")
    remote = teacher.remote()
    teacher.press("Play at tables", "Start")
    for hands in (teacher, remote):
        assert "Paused" in teacher.press("Pause").wait(5).shown
        hands.press(red_button(hands))
        assert "Paused" not in teacher.wait(5).shown


def test_the_remote_shows_the_score_and_then_the_winner(teacher):
    ben_leads(teacher)
    remote = teacher.remote()
    assert re.search(r"Score .*Ana square 1 .*Ben square 2 .*Cy Start", remote.text)

    assert "Ben wins!" in remote.press("End the game").text


def minutes_to_last_round(teacher):
    return int(re.search(r"Last round in about (\d+) minute", teacher.wait(1).shown)[1])


@pytest.mark.parametrize(("game", "length"), [("What's Missing?", {"Rounds": 2}), ("Draw Out", {"Squares": 6})])
def test_a_short_game_at_tables_does_not_promise_its_last_round_in_an_hour(teacher, game, length):
    on_phones(teacher, game, Minutes_to_play=60, **length)

    assert minutes_to_last_round(teacher.press("Play at tables", "Start")) <= 5


def test_the_minutes_call_the_last_round_of_a_long_game(teacher):
    on_phones(teacher, "What's Missing?", Minutes_to_play=10, Rounds=30)

    assert 5 <= minutes_to_last_round(teacher.press("Play at tables", "Start")) <= 10


def test_the_last_of_the_rounds_is_called_the_last_round(teacher):
    on_phones(teacher, "What's Missing?", Minutes_to_play=60, Rounds=1)
    teacher.press("Play at tables", "Start").wait(30)

    assert "Last round" in teacher.shown and "in about" not in teacher.shown


def test_a_long_word_bank_shows_a_part_that_has_the_turns_word(teacher):
    words = ["".join(letters) for letters in product("bdfgklm", "aeiou", "nprstz")]
    teacher.set_up(names="Ana Ben Cy Dee Eve Fay Gus Hal Ivy Jo", words=words, Teams="No teams", Squares=30)
    teacher.fill("Keep a word bank", True).press("Start")
    for _ in range(5):
        word = teacher.draw()
        bank = BeautifulSoup(teacher.html, "html.parser").select_one("#dg-bank").get_text(" ").split()
        assert word in bank and 30 <= len(bank) <= 60
        teacher.press("Nobody got it")
