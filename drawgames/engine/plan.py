"""What the games' plans share: how long a round takes, how many fit, and making teams."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import TypeVar

from drawgames.engine.rulebook import Plan
from drawgames.engine.values import Settings

Player = TypeVar("Player")

# Estimates, not measurements: the share of a timer that a turn uses, and the time between two drawings.
TIMER_USED = 0.75
CHANGEOVER_SECONDS = 25


def rounds_that_fit(plan: Plan, settings: Settings, sides: int, words: int, at_once: bool = False) -> int:
    by_words = words // sides
    if settings.minutes is None:
        return max(1, by_words)
    return max(1, min(by_words, int(settings.minutes * 60 / plan.round_seconds(settings, sides, at_once))))


def propose_teams(plan: Plan, settings: Settings, pupils: int, words: int, at_once: bool = False) -> int:
    """How many teams to play in, or 0 for single players."""
    return plan.teams(pupils, words, at_once, pupils < 4 or rounds_that_fit(plan, settings, pupils, words) >= 2)


def propose_length(plan: Plan, settings: Settings, sides: int, words: int, at_once: bool = False) -> int:
    return plan.length_that_fits(settings, rounds_that_fit(plan, settings, sides, words, at_once))


def split(players: Sequence[Player], teams: int, chance: Random | None = None) -> list[list[Player]]:
    """Teams whose sizes differ by one at most: in list order, or shuffled. With no teams, a side each."""
    if not teams:
        return [[player] for player in players]
    order = chance.sample(players, len(players)) if chance else list(players)
    cuts = [ceil(team * len(order) / teams) for team in range(teams + 1)]
    return [order[cuts[team] : cuts[team + 1]] for team in range(teams)]
