"""A game that lives wholly in the tests needs nothing but its line in the table of games."""

import pytest

import drawgames
from drawgames.games import GAMES
from tests.toy_game import PassThePen


@pytest.fixture(autouse=True)
def fourth_game(monkeypatch):
    monkeypatch.setitem(GAMES, PassThePen.kind, PassThePen())


def test_it_is_played_on_the_projector_and_phones_survives_a_restart_and_is_in_results(fourth_game, teacher):
    teacher.set_up("Pass the Pen", Stars_a_word=4).press("Start")
    ana, ben, cy = phones = [teacher.phone(name) for name in ("Ana", "Ben", "Cy")]
    remote = teacher.remote()
    teacher.press("Start", "Pass the pen")
    first = ana.scribble().secret
    assert first not in teacher.html + ben.html and any(message["kind"] == "ink" for message in ben.heard)
    cy.guess("teapot"), ben.guess(first)
    assert first in teacher.shown
    teacher.press("Pass the pen")
    second = ben.scribble().secret

    teacher.restart().press("Resume")
    for phone in (*phones, remote):
        phone.switch_on()
    remote.press("Resume")
    assert ben.secret == second
    teacher.wait(31).press("Pass the pen")
    ben.guess(cy.scribble().secret)

    assert "Ben wins" in teacher.press("Pass the pen").shown and "8 stars" in teacher.shown
    assert "Ben wins" in ana.text
    assert teacher.guesses().guesser.tolist() == ["Cy", "Ben", "Ben"]
    assert teacher.attempts()[["game", "correct"]].value_counts().to_dict() == {
        ("pass_the_pen", False): 4,
        ("pass_the_pen", True): 2,
    }
    assert drawgames.drawings(teacher.folder).drawer.tolist() == ["Ana", "Ben", "Cy"]
    assert "Pass the Pen" in teacher.press("Home", "Results").text and second in teacher.text
