"""Fits a game to the class, the minutes and the number of words."""

from collections.abc import Sequence
from math import ceil
from random import Random

from drawgames.rules.seating import ARTISTS_A_BOX
from drawgames.rules.terms import Kind, PupilId, Settings

MOST_SINGLE_PLAYERS = 8
SQUARES = (6, 30)
FULL_ROUNDS = 7
# Estimates, not measurements: the share of a timer that a turn uses, and the time between two drawings.
TIMER_USED = 0.75
CHANGEOVER_SECONDS = 25
# Squares a side gains in a round when about three words in four are guessed. Teams get no extra squares.
PACE_SINGLE = 4.0
PACE_TEAM = 2.6


def round_seconds(settings: Settings, sides: int, at_once: bool = False) -> float:
    if settings.kind is Kind.DRAW_OUT:
        return sides * (settings.draw_seconds * TIMER_USED + CHANGEOVER_SECONDS)
    drawing = settings.at_once_seconds if at_once else sides * settings.in_turn_seconds
    return (drawing + sides * settings.guess_seconds / 2) * TIMER_USED + sides * CHANGEOVER_SECONDS


def rounds_that_fit(settings: Settings, sides: int, words: int, at_once: bool = False) -> int:
    by_words = words // sides
    if settings.minutes is None:
        return max(1, by_words)
    return max(1, min(by_words, int(settings.minutes * 60 / round_seconds(settings, sides, at_once))))


def propose_teams(settings: Settings, pupils: int, words: int, on_devices: bool = False) -> int:
    """How many teams to play in, or 0 for single players."""
    draw_out = settings.kind is Kind.DRAW_OUT
    if on_devices and not draw_out:
        return 0 if pupils <= min(2 * ARTISTS_A_BOX, words) else max(2, min(ARTISTS_A_BOX, words))
    crowd = pupils > (MOST_SINGLE_PLAYERS if draw_out else ARTISTS_A_BOX)
    if not crowd and (pupils < 4 or rounds_that_fit(settings, pupils, words) >= 2):
        return 0
    return 4 if crowd and not draw_out and words >= 4 else 2


def propose_squares(settings: Settings, sides: int, words: int) -> int:
    squares = round(rounds_that_fit(settings, sides, words) * _pace(settings))
    return min(max(squares, SQUARES[0]), SQUARES[1])


def propose_rounds(settings: Settings, sides: int, words: int, at_once: bool = False) -> int:
    return min(rounds_that_fit(settings, sides, words, at_once), FULL_ROUNDS)


def expected_rounds(settings: Settings) -> int:
    return ceil(settings.squares / _pace(settings)) if settings.kind is Kind.DRAW_OUT else settings.rounds


def split(pupils: Sequence[PupilId], teams: int, chance: Random | None = None) -> list[list[PupilId]]:
    """Teams whose sizes differ by one at most: in list order, or shuffled. With no teams, a side each."""
    if not teams:
        return [[pupil] for pupil in pupils]
    order = chance.sample(pupils, len(pupils)) if chance else list(pupils)
    cuts = [ceil(team * len(order) / teams) for team in range(teams + 1)]
    return [order[cuts[team] : cuts[team + 1]] for team in range(teams)]


def _pace(settings: Settings) -> float:
    return PACE_TEAM if settings.teams else PACE_SINGLE
