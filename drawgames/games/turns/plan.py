"""Fits a game of turns to the class and the minutes."""

from dataclasses import replace
from typing import Any

from drawgames.engine.plan import Plan, S
from drawgames.engine.values import Refused

CHANGEOVER_SECONDS = 25  # An estimate, and no measurement, of the time between two drawings.


class TurnPlan(Plan[S]):
    has_tables = True
    fewest_shown = 24
    most_sides: int | None = None

    def length_that_fits(self, settings: S, rounds: int) -> int:
        raise NotImplementedError

    def fewest_words(self, sides: int) -> int:
        """A round needs a different word for every side."""
        return sides

    def fit(self, settings: S, sides: int, words: int, at_once: bool) -> S:
        if self.most_sides and sides > self.most_sides:
            raise Refused(f"This game has places for {self.most_sides} artists. Play in teams.")
        rounds = self._rounds_that_fit(settings, sides, words, at_once)
        length: dict[str, Any] = {self.length: self.length_that_fits(settings, rounds)}
        return replace(settings, **length)

    def singles_fit(self, settings: S, players: int, words: int) -> bool:
        """Whether single players would get two rounds."""
        return players < 4 or self._rounds_that_fit(settings, players, words, at_once=False) >= 2

    def _rounds_that_fit(self, settings: S, sides: int, words: int, at_once: bool) -> int:
        by_time = settings.minutes * 60 / self.round_seconds(settings, sides, at_once) if settings.minutes else words
        return max(1, min(words // sides, int(by_time)))
