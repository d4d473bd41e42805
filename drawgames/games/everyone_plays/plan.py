"""Fits Everyone Plays to the class and the minutes."""

from dataclasses import replace
from math import ceil

from drawgames.engine.plan import TIMER_USED
from drawgames.engine.rulebook import Number, Plan
from drawgames.engine.values import Job, Settings
from drawgames.games.everyone_plays import on_boards, on_devices
from drawgames.games.everyone_plays.dealing import words_a_round

WAYS: dict[str, str] = {
    Job.DRAW: "Devices: draw the word",
    Job.AROUND: "Devices: draw around its card",
    Job.WRITE: "Whiteboards: one draws, all write",
    Job.HEAR: "Whiteboards: hear it, draw it",
}
DEVICE_WAYS = (Job.DRAW, Job.AROUND)
# Estimates, not measurements.
CHANGEOVER_SECONDS, PEEK_SECONDS = 10, 15


def _round_seconds(settings: Settings, sides: int, at_once: bool = False) -> float:
    """On whiteboards, a round is one word."""
    if settings.way not in DEVICE_WAYS:
        writing = PEEK_SECONDS + on_boards.WRITE_SECONDS if settings.way == Job.WRITE else 0
        return settings.board_seconds + writing + on_boards.BOARDS_UP_SECONDS + CHANGEOVER_SECONDS
    word = (settings.answer_seconds + settings.letter_seconds) * TIMER_USED + on_devices.REVEAL_SECONDS + 3
    return settings.draw_seconds + CHANGEOVER_SECONDS + words_a_round(sides, settings.words or sides) * word


def _fit(settings: Settings, players: int, words: int) -> Settings:
    settings = replace(settings, words=words, way=settings.way if settings.way in WAYS else Job.DRAW)
    a_round = words_a_round(players, words) if settings.way in DEVICE_WAYS else 1
    rounds = ceil(words / a_round)
    if settings.minutes:
        rounds = max(1, min(rounds, round(settings.minutes * 60 / _round_seconds(settings, players))))
    return replace(settings, rounds=rounds, words=min(words, rounds * a_round))


PLAN = Plan(
    numbers={
        "draw_seconds": Number("On devices: seconds to draw", 5, 600),
        "answer_seconds": Number("Seconds to guess", 3, 300),
        "letter_seconds": Number("Seconds after the first letter", 3, 300),
        "board_seconds": Number("On whiteboards: seconds to draw", 5, 600),
    },
    length="words",
    expected_rounds=lambda settings: settings.rounds,
    round_seconds=_round_seconds,
    decks={},
    first_deck="beginners-en",
    ways=WAYS,
    device_ways=DEVICE_WAYS,
    fit=_fit,
)
