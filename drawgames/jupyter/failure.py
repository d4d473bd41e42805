"""Stands in for the games while the home folder cannot be used, and offers the next step."""

import time
from collections.abc import Callable
from typing import Any

from drawgames.jupyter.panel import Panel
from drawgames.lesson.thread import Log
from drawgames.record import automatic_backups
from drawgames.record.database import plain_errors
from drawgames.record.home import DamagedRecord, Home, HomeError
from drawgames.screens.classes import RestoreCopy, RestoreFile
from drawgames.screens.screen import LARGEST_UPLOAD, Uploads
from drawgames.ui.actions import Action, Handler, handles
from drawgames.ui.rendering import render
from drawgames.words.deck import DeckError


class Retry(Action, frozen=True):
    pass


class SetAside(Action, frozen=True):
    pass


class Elsewhere(Handler):
    """The lesson is in another window. `busy` is what moving it would interrupt."""

    def __init__(self, move: Callable[[], None], busy: str = "") -> None:
        self._move: Callable[[], None] | None = move
        self.panel = Panel(self.act)
        self.panel.html = render("elsewhere.html", actions=self.actions, busy=busy)

    def act(self, fields: dict[str, Any]) -> None:
        if action := self.read(fields):
            self.handle(action)

    @handles
    def move_here(self) -> None:
        move, self._move = self._move, None
        if move:
            move()


class StartFailure(Handler):
    """There is no lesson yet, so this runs on the kernel's own thread."""

    def __init__(self, home: Home, error: Exception, start: Callable[[], None]) -> None:
        self._home, self._start = home, start
        self._log, self._uploads = Log(home), Uploads()
        self._damaged = isinstance(error, DamagedRecord)
        self.panel = Panel(self.act)
        self.panel.html = render(
            "failure.html",
            actions=self.actions,
            message=error.cause if isinstance(error, DamagedRecord) else self._explain(error),
            repairs=self._damaged,
            copies=automatic_backups.restorable(self._home) if self._damaged else [],
            largest_upload=LARGEST_UPLOAD,
        )

    def act(self, fields: dict[str, Any]) -> None:
        try:
            if ("file" in fields and not self._uploads.completes(fields)) or not (action := self.read(fields)):
                return
            self.handle(action)
        except Exception as error:
            self.panel.tell(self._explain(error))
            return
        self._start()

    @handles
    def repair(self, action: Retry | SetAside | RestoreFile | RestoreCopy) -> None:
        if isinstance(action, Retry) or not self._damaged:
            return
        lock = self._home.lock()
        try:
            if isinstance(action, SetAside):
                with plain_errors(self._home):
                    automatic_backups.set_aside(self._home, time.time())
            else:
                action.backup(self._home).restore(self._home, time.time(), keep_files=True)
        finally:
            lock.release()
        self._damaged = False

    def _explain(self, error: Exception) -> str:
        if isinstance(error, HomeError | DeckError):
            return str(error)
        self._log.write(error)
        if isinstance(error, ImportError):
            return f"A part of drawgames could not be loaded ({error}). Install it again."
        return f"Something went wrong. Try again, or install drawgames again. The details are in {self._home.log}."
