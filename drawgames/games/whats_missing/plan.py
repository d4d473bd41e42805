"""Fits What's Missing? to the class and the minutes."""

import re

from drawgames.engine.plan import CHANGEOVER_SECONDS, TIMER_USED
from drawgames.engine.rulebook import Number, Plan
from drawgames.engine.values import Settings

ARTISTS_A_BOX = 6
FULL_ROUNDS = 7


def _round_seconds(settings: Settings, sides: int, at_once: bool) -> float:
    drawing = settings.at_once_seconds if at_once else sides * settings.in_turn_seconds
    return (drawing + sides * settings.guess_seconds / 2) * TIMER_USED + sides * CHANGEOVER_SECONDS


def _teams(pupils: int, words: int, at_once: bool, singles_fit: bool) -> int:
    if at_once:
        return 0 if pupils <= min(2 * ARTISTS_A_BOX, words) else max(2, min(ARTISTS_A_BOX, words))
    if pupils > ARTISTS_A_BOX:
        return 4 if words >= 4 else 2
    return 0 if singles_fit else 2


def _second_box(deck: str) -> str | None:
    """The second box of picture cards for the first, and the first for the second."""
    box = re.fullmatch(r"whats-missing-(2-)?(\w+)", deck)
    return f"whats-missing-{'' if box[1] else '2-'}{box[2]}" if box else None


PLAN = Plan(
    numbers={
        "rounds": Number("Rounds", 1, 30),
        "in_turn_seconds": Number("Seconds to draw", 1, 600),
        "guess_seconds": Number("Seconds to guess", 1, 600),
        "at_once_seconds": Number("On devices: seconds for all artists", 11, 600),
    },
    length="rounds",
    full_length=FULL_ROUNDS,
    length_that_fits=lambda settings, rounds: min(rounds, FULL_ROUNDS),
    expected_rounds=lambda settings: settings.rounds,
    round_seconds=_round_seconds,
    teams=_teams,
    most_teams=2 * ARTISTS_A_BOX,
    decks={"whats-missing": "{} picture cards", "whats-missing-2": "{} picture cards, second box"},
    first_deck="whats-missing-en",
    first_levels=(1, 2),
    second_box=_second_box,
    sides_a_box=ARTISTS_A_BOX,
)
