"""The widget that a notebook shows: one screen at a time, for one lesson."""

from ipywidgets import HTML, Box

from drawgames.devices.hub import Hub
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.thread import LessonThread
from drawgames.look.html import render
from drawgames.record.scope import is_simulated
from drawgames.widgets.canvas import Picture
from drawgames.widgets.home import HomeScreen
from drawgames.widgets.panel import Action, Panel
from drawgames.widgets.screen import Desk, Screen
from drawgames.widgets.uploads import Uploads


class Stage:
    def __init__(self, lesson: Lesson) -> None:
        self.thread = LessonThread(lesson)
        panel = Panel(lambda action: self.thread.submit(lambda: self.act(action)))
        picture = Picture(lambda: self.thread.submit(lambda: self.screen.repaint()))
        self.desk = Desk(lesson, lesson.bookcase, panel, picture, Hub(self.thread), self.show, self.thread.submit)
        self._frame = Box([panel, picture.widget]).add_class("dg-frame")
        self._banner = HTML(render("simulated_banner.html")).add_class("dg-demo-strip")
        self.widget = Box().add_class("dg").add_class("dg-stage")
        self._mark_simulated()
        self.screen: Screen = HomeScreen(self.desk)
        self._uploads = Uploads()
        self._refresh()
        self.thread.on_trouble.append(panel.tell)
        lesson.on_news.append(lambda news: panel.tell(news, lasting=True))
        self.thread.on_tick.append(lambda: self.screen.tick())

    def start(self) -> None:
        self.thread.submit(self.desk.lesson.keep_safe)

    def show(self, screen: Screen | None) -> None:
        self.screen.leave()
        self.screen = screen or HomeScreen(self.desk)
        self.screen.enter()
        self._refresh()
        self._mark_simulated()  # A restore can change it.

    def act(self, action: Action) -> None:
        if action["do"] == "hello":
            self.screen.repaint()
            return
        if "file" in action and not self._uploads.completes(action):
            return
        # An action from a screen that has since been left finds no method, and changes nothing.
        if handle := getattr(self.screen, f"on_{action['do']}", None):
            try:
                handle(action)
                if "file" in action:
                    self.desk.panel.reply(action, "opened")
            finally:
                if action["do"] != "ink":
                    self._refresh()

    def close(self) -> None:
        self.thread.submit(self.desk.hub.close)
        self.thread.stop()
        self.desk.picture.close()
        self._banner.style.close()
        for widget in (self.desk.panel, self._banner, self._frame, self.widget):
            widget.layout.close()
            widget.close()

    def _mark_simulated(self) -> None:
        self.widget.children = (self._banner, self._frame) if is_simulated(self.desk.lesson.record) else (self._frame,)

    def _refresh(self) -> None:
        self.desk.panel.html = self.screen.html()
