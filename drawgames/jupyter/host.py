"""What `play` shows for a home folder: the games, or whatever stands in their way."""

import atexit
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import RLock, Thread
from typing import TYPE_CHECKING

from ipywidgets import Box
from traitlets import dlink

from drawgames.jupyter.failure import Elsewhere, StartFailure
from drawgames.jupyter.panel import Panel
from drawgames.jupyter.request import Request
from drawgames.jupyter.stage import Stage
from drawgames.lesson import handover
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.running_game import RunningGame
from drawgames.record import time_zone
from drawgames.record.database import needs_upgrade, open_to_write
from drawgames.record.home import Home, HomeError
from drawgames.record.store import GameRow
from drawgames.ui.rendering import render

if TYPE_CHECKING:
    import pandas as pd

ORPHAN_SECONDS = 2
"""A kernel whose server was killed notices within a second, and only then lets go of the home folder."""
CLOSING_SECONDS = 60
UNSEEN_SECONDS = 0.5  # The upgrade of a small record is done by then, and needs no screen.


class GameWidget(Box):  # type: ignore[misc]
    """What `play` returns. Its tables are of the last game that was played in it, until `play` is called again.

    They are empty until a game has started, and can be read while it runs.
    """

    def __init__(self, home: Home, screen: Box) -> None:
        super().__init__()
        self.add_class("dg").add_class("dg-stage")
        dlink((screen, "children"), (self, "children"))
        self._home = home
        self._tables: list[RunningGame] = []
        self._games: list[GameRow] = []

    def guesses(self) -> "pd.DataFrame":
        """This game's rows of `drawgames.guesses()`."""
        from drawgames.record import frames

        return frames.read_table(self._home, frames.guess_table, self._games)

    def attempts(self) -> "pd.DataFrame":
        """This game's rows of `drawgames.attempts()`."""
        from drawgames.record import frames

        return frames.read_table(self._home, frames.dated_attempts, self._games)

    def scores(self) -> "pd.DataFrame":
        """One row for each player or team, the leader first, with `game_id`, `player`, `points` and `won`."""
        from drawgames.record import frames

        return frames.read_scores(self._home, self._games)

    def _follow(self, lesson: Lesson) -> None:
        if lesson.tables and lesson.tables is not self._tables and not lesson.lent:
            self._tables, self._games = lesson.tables, [lesson.record.game(table.id) for table in lesson.tables]


class Host:
    def __init__(self, home: Home) -> None:
        self.home = home
        time_zone.use_kept(home)
        self.widget = Box()  # Each call's widget shows this one's children.
        self._shown: list[GameWidget] = []
        self.stage: Stage | None = None
        self.upgrading: Thread | None = None
        self._waiting: Request | None = None  # For the stage to open.
        self._changing = RLock()
        atexit.register(self._stop)

    def show(self, request: Request | None) -> GameWidget:
        """Raises `Refused` or `DeckError` if the request cannot be played."""
        self._waiting = None
        if not self.stage and not self.upgrading:
            self._open()
        if upgrading := self.upgrading:
            upgrading.join(UNSEEN_SECONDS)
        with self._changing:
            stage, self._waiting = self.stage, None if self.stage else request
        widget = GameWidget(self.home, self.widget)
        if stage and request:
            done: Future[str] = Future()
            stage.thread.submit(partial(self._try, stage, request, widget, done))
            if remark := done.result(CLOSING_SECONDS):
                print(remark)
        else:
            self._shown.append(widget)
        return widget

    def close(self) -> None:
        self._let_go()
        for widget in (self.widget, *self._shown):
            widget.layout.close()
            widget.close()

    def _try(self, stage: Stage, request: Request, widget: GameWidget, done: Future[str]) -> None:
        """On the lesson's thread, so that no tick gives a game to the wrong widget."""
        try:
            remark = stage.open(request)
            self._shown.append(widget)
            self._follow(stage.app.lesson)
            done.set_result(remark)
        except Exception as error:
            done.set_exception(error)

    def _follow(self, lesson: Lesson) -> None:
        if self._shown:
            self._shown[-1]._follow(lesson)

    def _open(self, insist: bool = False) -> None:
        try:
            answer = handover.ask(self.home, insist) if self.home.is_locked() else None
            if answer and answer.busy:
                self._stand_in(Elsewhere(partial(self._open, insist=True), answer.busy).panel)
            elif not answer and self._is_old():
                self.upgrading = Thread(target=self._upgrade, name="drawgames-upgrade", daemon=True)
                self._progress = self._stand_in(Panel())
                self._show_progress(0)
                self.upgrading.start()
            else:
                self._start(answer)
        except Exception as error:
            self._fail(error)

    def _is_old(self) -> bool:
        with suppress(HomeError):  # Opening it will say why.
            return needs_upgrade(self.home)
        return False

    def _upgrade(self) -> None:
        try:
            lock = self.home.lock(ORPHAN_SECONDS)
            try:
                open_to_write(self.home, self._show_progress).close()
            finally:
                lock.release()
            self._start(None)
        except Exception as error:
            self._fail(error)
        finally:
            self.upgrading = None

    def _show_progress(self, share: float) -> None:
        working = "Updating your games for this version", int(100 * share)
        self._progress.html = render("working.html", working=working, alone=True)

    def _start(self, answer: handover.Reply | None) -> None:
        lesson = Lesson(self.home, patience=CLOSING_SECONDS if answer else ORPHAN_SECONDS)
        try:
            handover.clear(self.home)
            stage = Stage(lesson, self.widget, on_handover=lambda: Thread(target=self._hand_over).start())
        except BaseException:
            lesson.close()
            raise
        stage.thread.on_tick.append(partial(self._follow, lesson))
        stage.start(answer)
        with self._changing:
            self.stage, request, self._waiting = stage, self._waiting, None
        if request and not (answer and answer.game):
            stage.thread.submit(partial(stage.open, request))

    def _hand_over(self) -> None:
        self._stand_in(Elsewhere(self._open).panel)
        self._let_go()

    def _let_go(self) -> None:
        stage, self.stage = self.stage, None
        if stage:
            stage.close()

    def _stop(self) -> None:
        if self.stage:
            self.stage.thread.stop()

    def _fail(self, error: Exception) -> None:
        self._stand_in(StartFailure(self.home, error, self._open).panel)

    def _stand_in(self, panel: Panel) -> Panel:
        self.widget.children = (Box([panel]).add_class("dg-frame"),)
        return panel
