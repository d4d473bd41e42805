"""Fits Draw Out to the class and the minutes."""

from math import ceil

from drawgames.engine.plan import CHANGEOVER_SECONDS, TIMER_USED
from drawgames.engine.rulebook import Number, Plan
from drawgames.engine.values import Settings

MOST_SINGLE_PLAYERS = 8
SQUARES = Number("Squares on the board", 6, 30)


def _pace(settings: Settings) -> float:
    """Squares a side gains in a round when about three words in four are guessed. Teams get no extra squares."""
    return 2.6 if settings.teams else 4.0


def _squares(settings: Settings, rounds: int) -> int:
    return min(max(round(rounds * _pace(settings)), SQUARES.least), SQUARES.most)


def _round_seconds(settings: Settings, sides: int, at_once: bool) -> float:
    return sides * (settings.draw_seconds * TIMER_USED + CHANGEOVER_SECONDS)


def _teams(pupils: int, words: int, at_once: bool, singles_fit: bool) -> int:
    return 0 if pupils <= MOST_SINGLE_PLAYERS and singles_fit else 2


PLAN = Plan(
    numbers={
        "squares": SQUARES,
        "draw_seconds": Number("Seconds to draw", 1, 600),
        "hint_seconds": Number("Seconds after the hint", 1, 600),
    },
    length="squares",
    full_length=SQUARES.most,
    length_that_fits=_squares,
    expected_rounds=lambda settings: ceil(settings.squares / _pace(settings)),
    round_seconds=_round_seconds,
    teams=_teams,
    most_teams=8,
    decks={"draw-out": "{}: words and sayings", "beginners": "{} for beginners"},
    first_deck="draw-out-en",
)
