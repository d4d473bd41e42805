"""The widget that a notebook shows: one screen at a time, for one lesson."""

from typing import Any

from ipywidgets import HTML, Box

from drawgames.devices.hub import Hub
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.thread import LessonThread
from drawgames.record.scope import is_simulated
from drawgames.rules.rulebook import Rulebook
from drawgames.ui.actions import Ink
from drawgames.ui.rendering import render
from drawgames.widgets.canvas import Picture
from drawgames.widgets.home import HomeScreen
from drawgames.widgets.panel import Panel, Upload
from drawgames.widgets.screen import App, Screen
from drawgames.widgets.set_up import SetUpScreen, Start
from drawgames.widgets.upkeep import Upkeep
from drawgames.widgets.uploads import Uploads


class Stage:
    def __init__(self, lesson: Lesson) -> None:
        self.thread = LessonThread(lesson)
        panel = Panel(lambda fields: self.thread.submit(lambda: self.act(fields)))
        picture = Picture(lambda: self.thread.submit(lambda: self.screen.repaint()))
        self.app = App(
            lesson, self.thread, panel, picture, Hub(self.thread), Upkeep(self.thread), self.show, self._play_again
        )
        self._frame = Box([panel, picture.widget]).add_class("dg-frame")
        self._banner = HTML(render("simulated_banner.html")).add_class("dg-demo-strip")
        self.widget = Box().add_class("dg").add_class("dg-stage")
        self._mark_simulated()
        self.screen: Screen = HomeScreen(self.app)
        self._uploads = Uploads()
        self._working = self.app.upkeep.shown
        self._render()
        self.thread.on_trouble.append(panel.tell)
        lesson.on_news.append(lambda news: panel.tell(news, lasting=True))
        self.thread.on_tick.append(self._tick)

    def start(self) -> None:
        self.thread.submit(self.app.upkeep.tidy_up)

    def show(self, screen: Screen | None) -> None:
        self.screen.leave()
        self.screen.visits += 1
        self.screen = screen or HomeScreen(self.app)
        self.screen.enter()
        self.screen.outdate()
        self._mark_simulated()  # A restore can change it.

    def act(self, fields: dict[str, Any]) -> None:
        if self.app.lesson.lent:
            return
        if fields["do"] == "hello":
            self.screen.repaint()
            return
        if ("file" in fields and not self._uploads.completes(fields)) or not (action := self.screen.read(fields)):
            return
        try:
            if (notice := self.screen.handle(action)) or isinstance(action, Upload):
                self.app.panel.tell(notice or "")
        finally:
            if not isinstance(action, Ink):
                self._render()

    def close(self) -> None:
        self.thread.submit(self.app.hub.close)
        self.thread.stop()
        self.app.picture.close()
        self._banner.style.close()
        for widget in (self.app.panel, self._banner, self._frame, self.widget):
            widget.layout.close()
            widget.close()

    def _play_again(self, rules: Rulebook) -> None:
        self.show(None)
        self.show(set_up := SetUpScreen(self.app, rules))
        set_up.start(Start())

    def _mark_simulated(self) -> None:
        self.widget.children = (self._banner, self._frame) if is_simulated(self.app.lesson.record) else (self._frame,)

    def _tick(self) -> None:
        if not self.app.lesson.lent:
            self.screen.tick()
        if self.screen.stale or self._working != self.app.upkeep.shown:
            self._render()

    def _render(self) -> None:
        self.screen.stale, self._working, alone = False, self.app.upkeep.shown, self.app.lesson.lent
        progress = render("working.html", working=self._working, alone=alone) if self._working else ""
        self.app.panel.html = ("" if alone else self.screen.html()) + progress
