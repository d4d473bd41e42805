"""The plain signs, in one turn, that a word was not known. A foul, a skip or a turn cut short shows none."""

from enum import StrEnum

from drawgames.engine.state import Turn
from drawgames.engine.values import Outcome
from drawgames.translation import translatable

SLOW_SHARE = 2 / 3
"""A word that took more than this share of the timer was slow."""


class Sign(StrEnum):
    UNGUESSED = translatable("Nobody guessed it")
    SWAPPED = translatable("The drawer swapped it")
    HINTED = translatable("It took the hint")
    MEANING = translatable("The drawer needed its meaning")
    SLOW = translatable("It was slow to come")


def signs(turn: Turn) -> list[Sign]:
    """The plainest first."""
    first = turn.first_to_get
    found = {
        Sign.UNGUESSED: turn.outcome is Outcome.MISSED and not first and turn.was_played,
        Sign.SWAPPED: turn.outcome is Outcome.SWAPPED,
        Sign.HINTED: first and first.hinted,
        Sign.MEANING: turn.meaning_seen and (turn.was_played or turn.outcome is Outcome.SWAPPED),
        Sign.SLOW: first and not first.hinted and first.seconds > turn.time_limit * SLOW_SHARE,
    }
    return [sign for sign, shown in found.items() if shown]
