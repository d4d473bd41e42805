"""Joins the open pages to the room and its tables. Everything here runs on the lesson's thread."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial

from drawgames.analysis.pupil import lesson_results_html
from drawgames.devices import limits, network
from drawgames.devices.door import CodeQueue, Door, same
from drawgames.devices.pupil import PupilPage
from drawgames.devices.relay import Relay
from drawgames.devices.remote import RemotePage
from drawgames.devices.server import Server, Wire
from drawgames.devices.visitor import Visitor
from drawgames.lesson.pacing import keep_going
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Device, new_token
from drawgames.lesson.table import LONGEST_GAP, Table
from drawgames.lesson.thread import LessonThread
from drawgames.record.store import Record
from drawgames.rules import events as e
from drawgames.rules.terms import DeviceId, PupilId, Refused

Results = dict[DeviceId, dict[PupilId, str]]


class Hub:
    def __init__(self, thread: LessonThread) -> None:
        self.thread = thread
        self.lesson = thread.lesson
        self.room: Room | None = None
        self.codes = CodeQueue()
        self.relay = Relay()
        self.results: Results = {}
        self.addresses: list[str] = []  # The one that the class is shown comes first.
        self._server: Server | None = None
        self._last_port: int | None = None  # Where the pages that are still open will look for the next room.
        self._visitors: set[Visitor] = set()
        self._seated: dict[DeviceId, list[Visitor]] = defaultdict(list)
        self._remotes: set[Visitor] = set()
        self._stale: dict[Visitor, None] = {}  # In the order they will be shown again.
        self._tables: list[Table] = []
        self._room_changed = False
        self._finished: list[Table] = []  # Those whose pupils are waiting for their results.
        self._last_tick = self.lesson.clock()
        thread.on_tick.append(self.tick)

    @property
    def has_remote(self) -> bool:
        return bool(self._remotes)

    def open(self, room: Room) -> None:
        self.close()
        self._server = Server(self.answer, room.seating.port or self._last_port)
        room.seating.port = self._last_port = self._server.port
        self.room, self.addresses = room, network.addresses(self._server.port)
        room.on_change.append(self._on_room)
        room.changed()

    def close(self) -> None:
        self.room = None
        for visitor in list(self._visitors):
            visitor.send("closed")
        if self._server:
            self._server.stop()
            self._server = None
        for visitor in list(self._visitors):
            self._hang_up(visitor)
        self.results.clear()
        self._tables, self._finished = [], []

    def answer(self, wire: Wire) -> "Call":
        visitor = Visitor(wire, self.lesson.clock)
        if len(self._visitors) >= limits.CONNECTIONS:
            # Making room, rather than refusing, means that idle connections cannot keep the class out.
            oldest = min(self._visitors, key=lambda other: (not isinstance(other.page, Door), other.since))
            oldest.tell("Too many pages are open. Trying again…")
            self._hang_up(oldest)
        if self.room:
            visitor.page = Door(self, visitor)
            self._visitors.add(visitor)
        else:
            wire.hang_up()
        return Call(self, visitor)

    def seat(self, visitor: Visitor, device: Device) -> None:
        assert self.room
        self._release(visitor)
        visitor.page = PupilPage(self, self.room, visitor, device)
        tabs = self._seated[device.id]
        tabs.append(visitor)
        for old in tabs[: -limits.TABS_A_DEVICE]:
            old.send("replaced")
            self._hang_up(old)
        visitor.send("seat", token=device.token)
        self.room.returned(device)

    def pair(self, pin: str) -> None:
        """The number is shown on the phone and typed on the computer, so seeing the projector is no help."""
        assert self.room
        pin = "".join(pin.split())
        asking = [v for v in self._visitors if isinstance(v.page, Door) and v.page.pin and same(pin, v.page.pin)]
        if len(asking) != 1:
            raise Refused('No phone shows that number. On your phone, press "I am the teacher", and type its number.')
        for old in list(self._remotes):
            self._back_to_door(old)
        self.room.seating.remote = new_token()
        self.room.changed()
        self.make_remote(asking[0])

    def make_remote(self, visitor: Visitor) -> None:
        assert self.room
        self._release(visitor)
        visitor.page = RemotePage(self.room, visitor)
        self._remotes.add(visitor)
        visitor.send("seat", token=self.room.seating.remote)
        self.refresh([visitor])

    def refresh(self, visitors: Iterable[Visitor]) -> None:
        idle = not self._stale
        self._stale.update(dict.fromkeys(visitors))
        if idle and self._stale:
            self.thread.submit(self._refresh_one)

    def hear(self, visitor: Visitor, text: str | bytes) -> None:
        if visitor in self._visitors and visitor.handle(text):
            self.refresh([visitor])

    def tick(self) -> None:
        now = self.lesson.clock()
        slept, self._last_tick = now - self._last_tick > LONGEST_GAP, now
        if not self.room:
            return
        self._follow_tables()
        self.room.tick()
        for table in self._tables:
            keep_going(table)
        self._start_on_results()
        self.codes.tick(now)
        for visitor in [v for v in self._visitors if now - v.last_heard > limits.SILENT_SECONDS]:
            if slept:
                visitor.last_heard = now
            else:
                self._hang_up(visitor)
        if self._room_changed:
            self._room_changed = False
            self.refresh(self._visitors)

    def _refresh_one(self) -> None:
        """One page at a time, so that ink is relayed in between."""
        if not self._stale:
            return
        visitor = next(iter(self._stale))
        del self._stale[visitor]
        if self._stale:
            self.thread.submit(self._refresh_one)
        self._follow_tables()
        self.relay.remove(visitor)
        try:
            visitor.refresh()
        finally:
            self.relay.add(visitor)

    def _follow_tables(self) -> None:
        if self._tables is self.lesson.tables:
            return
        self._tables = self.lesson.tables
        if self._tables:
            self.results.clear()
            _spare_the_collector()
        for table in self._tables:
            table.on_change.append(partial(self._on_events, table))
            table.on_ink.append(partial(self.relay.on_ink, table))
        self._room_changed = True

    def _on_room(self) -> None:
        assert self.room
        self._follow_tables()
        self._room_changed = True
        for device in [device for device in self._seated if device not in self.room.seating.devices]:
            for visitor in list(self._seated[device]):
                visitor.tell("This seat is free again. Tap your name, or ask your teacher.")
                self._back_to_door(visitor)

    def _on_events(self, table: Table, events: Sequence[e.Event]) -> None:
        game = table.game
        pupils: set[PupilId | None] = set()
        for event in events:
            if e.is_private_miss(event):
                pupils |= {event.guesser, game.turn(event.turn).deal.drawer}
            elif isinstance(event, e.CardPlaced | e.InkBegan | e.MeaningSeen):
                pupils.add(game.turn(event.turn).deal.drawer)
            elif not isinstance(event, e.Dropped | e.Returned):
                pupils.update(game.devices)
        devices = {device for pupil, device in game.devices.items() if pupil in pupils}
        self.refresh([*(visitor for device in devices for visitor in self._seated.get(device, ())), *self._remotes])
        if game.end and any(isinstance(event, e.GameEnded | e.GuessOverruled) for event in events):
            self._finished.append(table)

    def _start_on_results(self) -> None:
        """Tables that end together share one reading of the lesson, or the gallery would wait behind them all."""
        assert self.room
        tables, self._finished = self._finished, []
        playing = {device for table in tables for device in table.game.devices.values()}
        owners = {p: own.id for own in self.room.seating.devices.values() if own.id in playing for p in own.owners}
        if owners:
            self.thread.aside(partial(self._work_out_results, tables[0].id, owners), self._take_results)

    def _work_out_results(self, game: int, owners: dict[PupilId, DeviceId]) -> Results:
        """By device, so that whoever takes a name afterwards, or has lent it a device, does not get its results."""
        with closing(Record(self.lesson.home)) as record:
            lesson = record.game(game).stretches[-1].lesson_id
            pages = lesson_results_html(record, self.lesson.home, lesson, list(owners))
        results: Results = defaultdict(dict)
        for pupil, html in pages.items():
            results[owners[pupil]][pupil] = html
        return results

    def _take_results(self, results: Results) -> None:
        self.results |= results
        self.refresh(visitor for device in results for visitor in self._seated.get(device, ()))

    def _back_to_door(self, visitor: Visitor) -> None:
        self._release(visitor)
        visitor.page = door = Door(self, visitor)
        door.greeted = door.inside = True
        visitor.send("seat", token="")
        self.refresh([visitor])

    def _hang_up(self, visitor: Visitor) -> None:
        self.part(visitor)
        visitor.wire.hang_up()

    def part(self, visitor: Visitor) -> None:
        self._visitors.discard(visitor)
        self._stale.pop(visitor, None)
        self._release(visitor)

    def _release(self, visitor: Visitor) -> None:
        page, visitor.page = visitor.page, None
        self.relay.remove(visitor)
        self._remotes.discard(visitor)
        if isinstance(page, Door):
            self.codes.forget(page)
        elif isinstance(page, PupilPage):
            tabs = self._seated[page.device.id]
            tabs.remove(visitor)
            if not tabs:
                del self._seated[page.device.id]
                if self.room and page.device.id in self.room.seating.devices:
                    self.room.dropped(page.device)


def _spare_the_collector() -> None:
    """A full garbage collection of a kernel stops all ink for 60 ms or more. So collect between games, and
    leave what survives out of the collections during one."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


class Call:
    """Hands a socket's messages to the hub as the lesson's jobs, so that a failure is reported like any other."""

    def __init__(self, hub: Hub, visitor: Visitor) -> None:
        self._hub, self._visitor = hub, visitor

    def heard(self, text: str | bytes) -> None:
        self._hub.thread.run(lambda: self._hub.hear(self._visitor, text))

    def closed(self) -> None:
        # Later, since a socket can close in the middle of a send.
        self._hub.thread.submit(lambda: self._hub.part(self._visitor))
