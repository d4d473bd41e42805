"""What a notebook shows of one lesson: one screen at a time, paused while nobody can see it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import HTML, Box

from drawgames.devices import network
from drawgames.devices.room_server import UNATTENDED_SECONDS, RoomServer
from drawgames.engine.commands import Pause, Resume
from drawgames.jupyter.canvas import Picture
from drawgames.jupyter.panel import Panel
from drawgames.jupyter.request import Request
from drawgames.lesson import handover
from drawgames.lesson.jobs import Jobs
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.starting import Starter
from drawgames.lesson.thread import LessonThread
from drawgames.record import time_zone
from drawgames.record.scope import is_simulated
from drawgames.screens import screen_for
from drawgames.screens.home import HomeScreen
from drawgames.screens.room import RoomScreen
from drawgames.screens.screen import App, Screen, Uploads
from drawgames.ui.actions import Ink, Upload
from drawgames.ui.rendering import render

SILENT_SECONDS = 15
"""While a clock runs, a page that is in view says so every 5 s. One whose browser has crashed cannot say goodbye."""
ROOM_CLOSED = (
    f"The room was closed after {UNATTENDED_SECONDS // 60} minutes without this page. "
    "An unfinished game can be resumed, and pupils then join again."
)


class Stage:
    def __init__(self, lesson: Lesson, widget: Box, on_handover: Callable[[], None] = lambda: None) -> None:
        self.thread, self.widget, self._on_handover = LessonThread(lesson), widget, on_handover
        self._visibility = Visibility(lesson)
        self._request: Request | None = None
        self._cells_tables: list[RunningGame] = []
        self._handed_over = False
        panel = self.panel = Panel(
            lambda fields: self.thread.submit(partial(self.act, fields)),
            lambda *report: self.thread.submit(partial(self._report, *report)),
        )
        panel.hear_during_cells()
        picture = self._picture = Picture(lambda: self.thread.submit(lambda: self.screen.repaint()))
        server, jobs = RoomServer(self.thread), Jobs(self.thread)
        starter = Starter(lesson, server, jobs, lambda part: self.show(screen_for(self.app, part)))
        self.app: App = App(lesson, self.thread, panel, picture, server, jobs, self.show, starter)
        self._frame = Box([panel, picture.widget]).add_class("dg-frame")
        self._banner = HTML(render("simulated_banner.html")).add_class("dg-demo-strip")
        self._mark_simulated()
        self.screen: Screen = HomeScreen(self.app)
        self._uploads = Uploads()
        self._working = self.app.jobs.shown
        self._render()
        self.thread.on_trouble.append(panel.tell)
        lesson.on_news.append(lambda news: panel.tell(news, lasting=True))
        self.thread.on_tick.append(self._tick)

    def start(self, handed: handover.Reply | None = None) -> None:
        self.thread.submit(partial(self._take_over, handed) if handed else self.app.jobs.tidy_up)

    def open(self, request: Request) -> str:
        """A cell that is run again leaves its game as it is. Returns a remark for the cell's output."""
        if self.app.lesson.lent:
            self.thread.in_background(bool, lambda _: self.open(request))
        elif request != self._request or isinstance(self.screen, HomeScreen):
            if any(table.game.begun and not table.game.end for table in self.app.lesson.tables):
                return "This game is still running. For another, end it or go home, and run the cell again."
            if self.app.lesson.tables is self._cells_tables:
                self.app.lesson.take_back()
            self._request = None
            request.open(self.app)
            self._request, self._cells_tables = request, self.app.lesson.tables
            self._render()
        return ""

    def show(self, screen: Screen | None) -> None:
        self.screen.leave()
        self.screen.visits += 1
        self.screen = screen or HomeScreen(self.app)
        self.screen.enter()
        self.screen.outdate()
        self._mark_simulated()  # A restore can change it.

    def act(self, fields: dict[str, Any]) -> None:
        if self.app.lesson.lent or self._handed_over:
            return
        self.app.server.teacher_is_here()
        if fields["do"] == "hello":
            self._greet(fields.get("origin", ""), fields.get("zone", ""))
            return
        if ("file" in fields and not self._uploads.completes(fields)) or not (action := self.screen.read(fields)):
            return
        try:
            if isinstance(action, Upload):
                self.panel.tell("")
            if notice := self.screen.handle(action):
                self.panel.tell(notice)
        finally:
            if not isinstance(action, Ink):
                self._render()

    def close(self) -> None:
        self.thread.submit(self.app.server.suspend)
        self.thread.stop()
        self._picture.close()
        self._banner.style.close()
        for widget in (self.panel, self._banner, self._frame):
            widget.layout.close()
            widget.close()

    def _greet(self, origin: str, zone: str) -> None:
        if origin != self.app.server.origin:
            self.app.server.origin = origin
            self.app.server.find_addresses()
        if zone and network.on_hub():  # A laptop's own zone is right, also after a journey.
            time_zone.keep(self.app.lesson.home, zone)
        self.screen.outdate()
        self.screen.repaint()

    def _report(self, tab: str, seen: bool, launched: bool) -> None:
        self.app.server.teacher_is_here()
        self._visibility.report(tab, seen, launched)

    def _close_unattended_room(self) -> None:
        if not (self.app.server.room and self.app.server.overdue):
            return
        self.app.server.close()
        if self.app.lesson.tables or isinstance(self.screen, RoomScreen):
            self.show(None)
        self.screen.outdate()
        self.panel.tell(ROOM_CLOSED, lasting=True)

    def _answer(self, asked: handover.Ask) -> None:
        lesson = self.app.lesson
        game = next((table.id for table in lesson.tables if not table.game.end), None)
        if not asked.insist and (busy := self._busy(game)):
            handover.answer(lesson.home, handover.Reply(asked.id, busy))
            return
        self.screen.keep()
        has_room = self.app.server.room is not None
        handover.answer(lesson.home, handover.Reply(asked.id, "", game, has_room, self.app.drafts))
        self._handed_over = True
        self.screen.leave()
        lesson.put_away()
        self._on_handover()

    def _busy(self, game: int | None) -> str:
        if game:
            row = self.app.lesson.record.game(game)
            return f"{row.class_name} is playing {row.rules.title} there. It would come here paused, with nothing lost."
        if (room := self.app.server.room) and room.online:
            return "Pupils' devices are connected there. They would keep their seats."
        return self.screen.unsaved()

    def _take_over(self, handed: handover.Reply) -> None:
        self.app.starter.drafts = handed.drafts
        if handed.game:
            self.app.starter.resume(handed.game)
        elif handed.has_room and (seating := Room.last_seating(self.app.lesson)):
            self.app.server.open(Room(self.app.lesson, seating))

    def _mark_simulated(self) -> None:
        self.widget.children = (self._banner, self._frame) if is_simulated(self.app.lesson.record) else (self._frame,)

    def _tick(self) -> None:
        if self._handed_over:
            return
        if not self.app.lesson.lent:
            self._close_unattended_room()
            self.panel.room_open = self.app.server.room is not None
            self.screen.tick()
            self._visibility.tick(clock_runs=bool(self.app.lesson.tables) and self.panel.timer.get("left", 0) > 0)
            if asked := handover.take_ask(self.app.lesson.home):
                self._answer(asked)
                return
        if self.screen.stale or self._working != self.app.jobs.shown:
            self._render()

    def _render(self) -> None:
        self.screen.stale, self._working, alone = False, self.app.jobs.shown, self.app.lesson.lent
        progress = render("working.html", working=self._working, alone=alone) if self._working else ""
        self.panel.html = ("" if alone else self.screen.html()) + progress


class Visibility:
    """Pauses a game that nobody can see."""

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
