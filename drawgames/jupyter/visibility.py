"""Pauses a game that nobody can see."""

from drawgames.engine.commands import Pause, Resume
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.running_game import RunningGame

SILENT_SECONDS = 15
"""While a clock runs, a page that is in view says so every 5 s. One whose browser has crashed cannot say goodbye."""


class Visibility:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._tabs: dict[str, float] | None = None  # When each was last in view. None until a page has reported.
        self._paused: list[RunningGame] = []

    def report(self, tab: str, seen: bool, launched: bool) -> None:
        """The launcher's page comes back by itself after a reload, so there the game goes on by itself too."""
        self._tabs = {other: at for other, at in (self._tabs or {}).items() if other != tab}
        if not seen:
            return
        self._tabs[tab] = self._lesson.clock()
        paused, self._paused = self._paused, []
        for table in paused if launched else ():
            if table in self._lesson.tables:
                table.obey(Resume())

    def tick(self, clock_runs: bool) -> None:
        if self._tabs is None:
            return
        now = self._lesson.clock()
        self._tabs = {
            tab: at if clock_runs else now
            for tab, at in self._tabs.items()
            if not clock_runs or now - at < SILENT_SECONDS
        }
        for table in self._lesson.tables if clock_runs and not self._tabs else ():
            game = table.game
            on_devices = game.absent.union(game.devices).issuperset(game.pupils)
            if not on_devices and not game.paused and not game.end:
                table.obey(Pause())
                self._paused.append(table)
