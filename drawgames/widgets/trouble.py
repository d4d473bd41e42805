"""Stands in for the games while the home folder cannot be used, and offers the next step."""

import time
from collections.abc import Callable
from io import BytesIO

from ipywidgets import Box

from drawgames.lesson.log import Log
from drawgames.look.html import render
from drawgames.record import backups, copies
from drawgames.record.database import plain_errors
from drawgames.record.home import DamagedRecord, Home, HomeError
from drawgames.widgets.panel import Action, Panel
from drawgames.widgets.uploads import LARGEST_UPLOAD, Uploads
from drawgames.words.deck import DeckError


class Trouble:
    """There is no lesson yet, so this runs on the kernel's own thread."""

    def __init__(self, home: Home, error: Exception, start: Callable[[], Box]) -> None:
        self._home, self._start = home, start
        self._log, self._uploads = Log(home), Uploads()
        self.panel = Panel(self.act)
        self.widget = Box([Box([self.panel]).add_class("dg-frame")]).add_class("dg").add_class("dg-stage")
        self._show(error)

    def act(self, action: Action) -> None:
        try:
            if action["do"] == "hello" or ("file" in action and not self._uploads.completes(action)):
                return
            if self._damaged:
                self._repair(action)
        except Exception as error:
            self.panel.tell(self._explain(error))
            return
        try:
            self.widget.children = self._start().children
        except Exception as error:
            self._show(error)
            self.panel.tell("It still cannot start.")

    def _repair(self, action: Action) -> None:
        home = self._home
        lock = home.lock()
        try:
            if action["do"] == "restore":
                backup = backups.Backup(action["file"]["name"], BytesIO(action["bytes"]))
                backup.restore(home, time.time(), keep_files=True)
            elif action["do"] == "restore_copy":
                backups.Backup.kept_in(home, action["copy"]).restore(home, time.time(), keep_files=True)
            elif action["do"] == "set_aside":
                with plain_errors(home):
                    copies.set_aside(home, time.time())
        finally:
            lock.release()
        self._damaged = False

    def _show(self, error: Exception) -> None:
        self._damaged = isinstance(error, DamagedRecord)
        self.panel.html = render(
            "trouble.html",
            message=error.cause if isinstance(error, DamagedRecord) else self._explain(error),
            repairs=self._damaged,
            copies=copies.restorable(self._home) if self._damaged else [],
            LARGEST_UPLOAD=LARGEST_UPLOAD,
        )

    def _explain(self, error: Exception) -> str:
        if isinstance(error, HomeError | DeckError):
            return str(error)
        self._log.write(error)
        return f"Something went wrong. Try again, or install drawgames again. The details are in {self._home.log}."
