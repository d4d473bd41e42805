"""Opens a room to devices, and keeps their pages in step with its games. All on the lesson's thread."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from drawgames.devices import network
from drawgames.devices.connections import Connections
from drawgames.devices.server import Server
from drawgames.engine import events as e
from drawgames.games.questions import QuestionEvent
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.seating import Seating, new_code, new_token
from drawgames.lesson.thread import LessonThread
from drawgames.record.home import HomeError
from drawgames.words.deck import Entry
from drawgames.words.judge import assess

ADAPTER = "network adapter"
PUBLIC_CODE_LENGTH = 8  # A JupyterHub may be on the internet. docs/schools.md has the odds.
UNATTENDED_SECONDS = 30 * 60
"""A room closes this long after the teacher's page was last heard, also if drawgames was not running meanwhile."""
CLOSES_AT = "room closes at"
STORE_EVERY_SECONDS = 60


class RoomServer:
    def __init__(self, thread: LessonThread) -> None:
        self.thread = thread
        self.connections: Connections | None = None
        self.addresses: list[str] = []  # The one that the class is shown comes first.
        self.origin = ""  # Of the teacher's page.
        self._server: Server | None = None
        self._last_port: int | None = None  # Where the pages that are still open will look for the next room.
        self._tables: list[RunningGame] = []
        self._room_changed = False
        self._closes_at: float = thread.lesson.record.recall(CLOSES_AT) or 0
        self._stored_closes_at = self._closes_at
        thread.on_tick.append(self.tick)

    @property
    def room(self) -> Room | None:
        return self.connections.room if self.connections else None

    @property
    def overdue(self) -> bool:
        """The last room has been closed, or should be."""
        return self.thread.lesson.clock() >= self._closes_at

    def open(self, room: Room) -> None:
        self.suspend()
        connections = Connections(self.thread, room)
        self._server = Server(
            connections.accept, connections.pictures, lambda: room.locale, room.seating.port or self._last_port
        )
        room.seating.port = self._last_port = self._server.port
        if network.hub_socket() and len(room.seating.code) < PUBLIC_CODE_LENGTH:
            room.seating.code = new_code(PUBLIC_CODE_LENGTH)
        self.connections = connections
        self.find_addresses()
        room.on_change.append(partial(self._on_room, connections))
        room.changed()
        self._close_at(self.thread.lesson.clock() + UNATTENDED_SECONDS)

    def reopen(self) -> None:
        """For the lesson's resumed games. Devices keep their seats, unless the room has closed since."""
        self.suspend()
        room = Room.reopen(self.thread.lesson)
        if self.overdue:
            _change_secrets(room.seating)
        self.open(room)

    def teacher_is_here(self) -> None:
        # A laptop that wakes the next morning is too late.
        if self.room and not self.overdue:
            self._close_at(self.thread.lesson.clock() + UNATTENDED_SECONDS)

    def find_addresses(self, chosen: str = "") -> None:
        """The teacher's choice is remembered by its adapter, whose address can change from day to day."""
        record = self.thread.lesson.record
        if network.hub_socket():
            self.addresses = [network.hub_address(self.origin)]
        elif self._server:
            if adapter := network.addresses(self._server.port).get(chosen):
                record.remember(ADAPTER, adapter)
            found = network.addresses(self._server.port, record.recall(ADAPTER) or "")
            self.addresses = sorted(found, key=lambda address: address != chosen)

    def close(self) -> None:
        """For good: its link, its code and its seats will open no later room."""
        self.suspend()
        self._close_at(0)

    def suspend(self) -> None:
        """Stops serving a room that may go on, in another window or after a restart."""
        if self.connections and self._server:
            self.connections.close()
            self._server.stop()
        self.connections, self._server, self._tables = None, None, []

    def tick(self) -> None:
        if not (connections := self.connections):
            return
        self._follow_tables(connections)
        connections.room.tick()
        for table in self._tables:
            table.keep_going(connections.all_have_their_pages)
        connections.tick()
        if self._room_changed:
            self._room_changed = False
            connections.refresh_all()

    def _close_at(self, utc: float) -> None:
        lesson, self._closes_at = self.thread.lesson, utc
        if abs(utc - self._stored_closes_at) >= STORE_EVERY_SECONDS and not lesson.lent:
            self._stored_closes_at = utc
            with suppress(HomeError):  # A full disk must not keep a room open.
                lesson.record.remember(CLOSES_AT, utc)

    def _follow_tables(self, connections: Connections) -> None:
        if self._tables is self.thread.lesson.tables:
            return
        self._tables, self._room_changed = self.thread.lesson.tables, True
        if self._tables:
            connections.results.clear()
            self.thread.in_background(partial(_warm_up_judge, self._tables[0].game.start), bool)
        for table in self._tables:
            table.on_change.append(partial(_on_events, connections, table))
            table.on_ink.append(partial(connections.relay.on_ink, table))

    def _on_room(self, connections: Connections) -> None:
        if connections is self.connections:
            self._follow_tables(connections)
            self._room_changed = True
            connections.free_lost_seats()


def _change_secrets(seating: Seating) -> None:
    """Everyone joins again, so the room is unlocked too."""
    new = Seating(seating.class_id, seating.listed)
    seating.code, seating.key, seating.remote, seating.locked = new.code, new.key, new.remote, False
    for device in seating.devices.values():
        device.token = new_token()


def _warm_up_judge(start: e.GameStarted) -> None:
    """The first wrong guess loads libraries and indexes the deck, and a pupil's would hold up the ink."""
    assess("wrong", Entry("right", meaning="meaning"), start.language, deck=start.words)


def _on_events(connections: Connections, table: RunningGame, events: Sequence[e.Event]) -> None:
    """Only the pages that the events can have changed are shown again."""
    game, concerned = table.game, table.concerned(events)
    devices = {own for pupil, own in game.devices.items() if concerned is None or pupil in concerned}
    only_answers = bool(events) and all(isinstance(event, QuestionEvent) for event in events)
    connections.refresh_devices(devices, remote_can_wait=only_answers)
    if game.end and any(isinstance(event, e.GameEnded | e.GuessOverruled) for event in events):
        connections.results.finished(table)
