"""At a table, the artist can tap a name for 2 s after the bell."""

import pytest

from drawgames.engine.values import Outcome


def to_the_bell(school, kind):
    """Ana's turn has just run out."""
    ana, *others = phones = [school.join(name) for name in ("Ana", "Ben", "Cy")]
    school.start(kind, at_tables=True)
    ana.press("Next")
    if kind == "draw_out":
        ana.press("StartDrawing")
        ana.draw(1)
        school.wait(61)
        ana.press("GiveHint")
    else:
        for phone in phones:
            phone.press("lay_card")
            phone.press("FinishDrawing")
    school.wait(ana.timer["left"] - 1)
    while not school.game.turn(1).ending:
        school.settle()
    school.settle()
    return ana, others


@pytest.mark.parametrize("kind", ["draw_out", "whats_missing"])
def test_a_name_tapped_just_after_the_bell_wins_and_no_phone_had_the_word(school, kind):
    ana, others = to_the_bell(school, kind)
    school.wait(1)
    assert all("Time is up!" in phone.text and not phone.has_heard(school.word) for phone in others)
    assert not any(phone.offers("Next") or phone.offers("SayGuess") for phone in others)

    ana.press("SayGuess")
    assert school.turn.outcome is Outcome.GUESSED and ana.notices == []
    assert all(school.word in phone.text and "Ben got it first" in phone.text for phone in others)


@pytest.mark.parametrize("paused", [False, True])
def test_once_the_word_is_shown_a_tap_is_refused(school, paused):
    ana, others = to_the_bell(school, "draw_out")
    tap = ana.offers("SayGuess")
    if paused:
        school.order("rule", type="Pause")
    school.wait(2.1)
    if paused:
        school.order("rule", type="Resume")
    assert all(school.word in phone.text for phone in others) and not ana.offers("SayGuess")

    ana.do(**tap, id="late")
    assert school.turn.outcome is Outcome.MISSED and "not counted" in ana.notices[-1]


def test_a_guesser_cannot_tap_their_own_name(school):
    ana, (ben, _) = to_the_bell(school, "draw_out")
    ben.do(**ana.offers("SayGuess"), id="mine")

    assert school.turn.outcome is Outcome.MISSED
