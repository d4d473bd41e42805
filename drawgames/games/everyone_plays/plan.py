"""Fits Everyone Plays to the class and the minutes."""

from dataclasses import replace
from math import ceil
from typing import ClassVar

from drawgames.engine.plan import TIMER_USED, WORD_SHEET, Number, Plan, Tick
from drawgames.games.everyone_plays import on_boards, on_devices
from drawgames.games.everyone_plays.dealing import words_a_round
from drawgames.games.everyone_plays.events import EveryoneSettings, Way

# Estimates, not measurements.
CHANGEOVER_SECONDS, PEEK_SECONDS = 10, 15


class EveryonePlan(Plan[EveryoneSettings]):
    settings = EveryoneSettings
    numbers: ClassVar = {
        "draw_seconds": Number("On devices: seconds to draw", 5, 600),
        "answer_seconds": Number("Seconds to guess", 3, 300),
        "letter_seconds": Number("Seconds after the help", 3, 300),
        "board_seconds": Number("On whiteboards: seconds to draw", 5, 600),
    }
    length = "words"
    ways: ClassVar = {
        Way.DRAW: "Devices: draw the word",
        Way.AROUND: "Devices: draw around its card",
        Way.WRITE: "Whiteboards: one draws, all write",
        Way.HEAR: "Whiteboards: hear it, draw it",
    }
    device_ways = (Way.DRAW, Way.AROUND)
    choices: ClassVar = {
        "by_itself": Tick("Run by itself", ways=device_ways),
        "private_screen": Tick("The screen is private: mark who missed", ways=(Way.WRITE, Way.HEAR)),
        "word_sheet": replace(WORD_SHEET, ways=(Way.WRITE,)),
    }

    def round_seconds(self, settings: EveryoneSettings, sides: int, at_once: bool) -> float:
        """On whiteboards, a round is one word."""
        if settings.way not in self.device_ways:
            writing = PEEK_SECONDS + on_boards.WRITE_SECONDS if settings.way == Way.WRITE else 0
            return settings.board_seconds + writing + on_boards.BOARDS_UP_SECONDS + CHANGEOVER_SECONDS
        word = (settings.answer_seconds + settings.letter_seconds) * TIMER_USED + on_devices.REVEAL_SECONDS + 3
        return settings.draw_seconds + CHANGEOVER_SECONDS + words_a_round(sides, settings.words or sides) * word

    def rounds(self, settings: EveryoneSettings) -> int:
        return settings.rounds

    def words_played(self, settings: EveryoneSettings, sides: int) -> int:
        return settings.words

    def fit(self, settings: EveryoneSettings, sides: int, words: int, at_once: bool) -> EveryoneSettings:
        settings = replace(settings, words=words)
        a_round = words_a_round(sides, words) if settings.way in self.device_ways else 1
        rounds = ceil(words / a_round)
        if settings.minutes:
            rounds = max(1, min(rounds, round(settings.minutes * 60 / self.round_seconds(settings, sides, at_once))))
        return replace(settings, rounds=rounds, words=min(words, rounds * a_round))
