"""Fits Everyone Plays to the class and the minutes."""

from dataclasses import replace
from math import inf
from typing import ClassVar

from drawgames.engine.plan import WORD_SHEET, Number, Plan, Tick
from drawgames.games.everyone_plays import on_boards, on_devices
from drawgames.games.everyone_plays.dealing import words_a_round
from drawgames.games.everyone_plays.events import EveryoneSettings, Way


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

    def seconds(self, settings: EveryoneSettings, sides: int, at_once: bool) -> float:
        if settings.way not in self.device_ways:
            return settings.words * on_boards.word_seconds(settings)
        drawing = settings.rounds * (settings.draw_seconds + on_devices.CHANGEOVER_SECONDS)
        needed = drawing + settings.words * on_devices.word_seconds(settings) + on_devices.LAST_MINUTE
        asked_for = 60 * (settings.minutes or 0)
        return asked_for if abs(needed - asked_for) <= on_devices.LAST_MINUTE else needed

    def words_played(self, settings: EveryoneSettings, sides: int) -> int:
        return settings.words

    def fit(self, settings: EveryoneSettings, sides: int, words: int, at_once: bool) -> EveryoneSettings:
        """By the same rule as the game follows."""
        left = 60 * (settings.minutes or inf)
        if settings.way not in self.device_ways:
            return replace(settings, words=max(1, round(min(words, left / on_boards.word_seconds(settings)))))
        a_word, a_round, rounds, played = on_devices.word_seconds(settings), words_a_round(sides, words), 0, 0
        while played < words and (fitting := on_devices.words_that_fit(settings, left, a_word) if rounds else inf):
            dealt = max(1, int(min(a_round, words - played, fitting)))
            rounds, played = rounds + 1, played + dealt
            left -= settings.draw_seconds + on_devices.CHANGEOVER_SECONDS + dealt * a_word
        return replace(settings, rounds=rounds, words=played)
