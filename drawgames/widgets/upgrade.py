"""The screen that shows while an older record is brought up to date."""

from collections.abc import Callable
from threading import Thread

from ipywidgets import Box

from drawgames.record.database import open_to_write
from drawgames.record.home import Home
from drawgames.ui.rendering import render
from drawgames.widgets.panel import Panel

UNSEEN_SECONDS = 0.5  # A small record is done by then, and needs no screen.


class Upgrade:
    def __init__(self, home: Home, patience: float, then: Callable[[Exception | None], Box]) -> None:
        self._panel = Panel(lambda _: None)
        self._widget = Box([Box([self._panel]).add_class("dg-frame")]).add_class("dg").add_class("dg-stage")
        self._next: Box | None = None
        self._thread = Thread(target=self._work, args=(home, patience, then), name="drawgames-upgrade", daemon=True)
        self._show(0)

    def shown(self) -> Box:
        if not self._thread.ident:
            self._thread.start()
        self._thread.join(UNSEEN_SECONDS)
        return self._next or self._widget

    def _work(self, home: Home, patience: float, then: Callable[[Exception | None], Box]) -> None:
        failure = None
        try:
            lock = home.lock(patience)
            try:
                open_to_write(home, self._show).close()
            finally:
                lock.release()
        except Exception as error:
            failure = error
        self._next = then(failure)
        self._widget.children = self._next.children
        self._next.observe(lambda change: setattr(self._widget, "children", change.new), "children")

    def _show(self, share: float) -> None:
        working = "Updating your games for this version", int(100 * share)
        self._panel.html = render("working.html", working=working, alone=True)
