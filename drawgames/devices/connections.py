"""The open pages of one room: which page each shows, and showing it again."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from drawgames.devices import limits
from drawgames.devices.connection import Connection, Relay
from drawgames.devices.join_page import JoinPage
from drawgames.devices.limits import CodeQueue, same
from drawgames.devices.own_results import OwnResults
from drawgames.devices.pages import Guesses, PupilPage, RemotePage
from drawgames.devices.server import Pictures, Socket
from drawgames.engine.values import DeviceId, Refused
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import LONGEST_GAP
from drawgames.lesson.seating import Device, new_token
from drawgames.lesson.thread import LessonThread
from drawgames.translation import translatable

REMOTE_WAITS_SECONDS = 2  # For ink and answers to questions, which come many times a second.


class Connections:
    def __init__(self, thread: LessonThread, room: Room) -> None:
        self.thread, self.room = thread, room
        self.codes, self.relay, self.pictures = CodeQueue(), Relay(), Pictures()
        self.guesses = Guesses()
        self.results = OwnResults(thread, room, self.refresh_devices)
        self.remotes: set[Connection] = set()
        self._open: set[Connection] = set()
        self._seated: dict[DeviceId, list[Connection]] = defaultdict(list)
        self._allowed: dict[DeviceId, limits.Allowances] = {}
        self._stale: dict[Connection, None] = {}  # In the order they will be shown again.
        self._last_tick = self._remote_shown_at = room.lesson.clock()
        self._remote_is_behind = self._closed = False

    def accept(self, socket: Socket) -> "SocketJobs":
        connection = Connection(socket, self.room.lesson.clock, lambda: self.room.locale, self.pictures)
        if len(self._open) >= limits.CONNECTIONS:
            # Making room, rather than refusing, means that idle connections cannot keep the class out.
            oldest = min(self._open, key=lambda other: (not isinstance(other.page, JoinPage), other.since))
            oldest.tell(translatable("Too many pages are open. Trying again…"))
            self._hang_up(oldest)
        if self._closed:
            socket.hang_up()
        else:
            connection.page = JoinPage(self, self.room, connection)
            self._open.add(connection)
        return SocketJobs(self, connection)

    def close(self) -> None:
        self._closed = True
        for connection in list(self._open):
            connection.send("closed")
            self._hang_up(connection)

    def hear(self, connection: Connection, text: str | bytes) -> None:
        if connection in self._open and connection.hear(text):
            self.refresh([connection])

    def part(self, connection: Connection) -> None:
        self._open.discard(connection)
        self._stale.pop(connection, None)
        self._release(connection)

    def seat(self, connection: Connection, device: Device) -> None:
        self._release(connection)
        connection.page = PupilPage(self.room, connection, device, self.relay, self.results, self.guesses)
        connection.allowed = self._allowed.setdefault(device.id, connection.allowed)
        tabs = self._seated[device.id]
        tabs.append(connection)
        for old in tabs[: -limits.TABS_A_DEVICE]:
            old.send("replaced")
            self._hang_up(old)
        connection.send("seat", token=device.token)
        self.room.returned(device)

    def received(self, connection: Connection) -> None:
        connection.link.received()
        if connection.put_off and connection in self._open:
            self.refresh([connection])

    def free_lost_seats(self) -> None:
        self._allowed = {own: left for own, left in self._allowed.items() if own in self.room.seating.devices}
        for device in [device for device in self._seated if device not in self.room.seating.devices]:
            for connection in list(self._seated[device]):
                connection.tell(translatable("This seat is free again. Tap your name, or ask your teacher."))
                self._back_to_joining(connection)

    def pair(self, pin: str) -> None:
        """The number is shown on the phone and typed on the computer, so seeing the projector is no help."""
        pins = {one: one.page.pin for one in self._open if isinstance(one.page, JoinPage) and one.page.pin}
        asking = [one for one, own in pins.items() if same("".join(pin.split()), own)]
        if len(asking) != 1:
            raise Refused('No phone shows that number. On your phone, press "I am the teacher", and type its number.')
        for old in list(self.remotes):
            self._back_to_joining(old)
        self.room.seating.remote = new_token()
        self.room.changed()
        self.make_remote(asking[0])

    def make_remote(self, connection: Connection) -> None:
        self._release(connection)
        connection.page = RemotePage(self.room)
        self.remotes.add(connection)
        connection.send("seat", token=self.room.seating.remote)
        self.refresh([connection])

    def refresh(self, connections: Iterable[Connection]) -> None:
        idle = not self._stale
        self._stale.update(dict.fromkeys(connections))
        if idle and self._stale:
            self.thread.submit(self._refresh_one)

    def refresh_devices(self, devices: Iterable[DeviceId], remote_can_wait: bool = False) -> None:
        self.refresh(one for device in devices for one in self._seated.get(device, ()))
        if remote_can_wait:
            self._remote_is_behind = True
        else:
            self.refresh(self.remotes)

    @property
    def all_have_their_pages(self) -> bool:
        """On each device, in one tab at least."""
        return all(any(one.has_its_page and one not in self._stale for one in tabs) for tabs in self._seated.values())

    def refresh_all(self) -> None:
        self.refresh(self._open)

    def tick(self) -> None:
        now = self.room.lesson.clock()
        slept, self._last_tick = now - self._last_tick > LONGEST_GAP, now
        self.codes.tick(now)
        self.results.tick()
        behind = self._remote_is_behind or self.relay.has_new_ink
        if behind and not 0 <= now - self._remote_shown_at < REMOTE_WAITS_SECONDS:
            self._remote_is_behind, self.relay.has_new_ink, self._remote_shown_at = False, False, now
            self.refresh(self.remotes)
        for connection in self._open:
            connection.link.tick()
        for connection in [one for one in self._open if now - one.last_heard > limits.SILENT_SECONDS]:
            if slept:
                connection.last_heard = now
            else:
                self._hang_up(connection)

    def _refresh_one(self) -> None:
        """One page at a time, so that ink is relayed in between."""
        if not self._stale:
            return
        connection = next(iter(self._stale))
        del self._stale[connection]
        if self._stale:
            self.thread.submit(self._refresh_one)
        self.relay.remove(connection)
        try:
            connection.refresh()
        finally:
            self.relay.add(connection)

    def _back_to_joining(self, connection: Connection) -> None:
        self._release(connection)
        connection.page = JoinPage(self, self.room, connection, inside=True)
        connection.send("seat", token="")
        self.refresh([connection])

    def _hang_up(self, connection: Connection) -> None:
        self.part(connection)
        connection.link.socket.hang_up()

    def _release(self, connection: Connection) -> None:
        page, connection.page = connection.page, None
        self.relay.remove(connection)
        self.remotes.discard(connection)
        if isinstance(page, JoinPage):
            self.codes.forget(page.check_code)
        elif isinstance(page, PupilPage):
            tabs = self._seated[page.device.id]
            tabs.remove(connection)
            if not tabs:
                del self._seated[page.device.id]
                if not self._closed and page.device.id in self.room.seating.devices:
                    self.room.dropped(page.device)


@dataclass(frozen=True)
class SocketJobs:
    """Makes a socket's messages the lesson's jobs, so that a failure is reported like any other."""

    connections: Connections
    connection: Connection

    def heard(self, text: str | bytes) -> None:
        self.connections.thread.run(lambda: self.connections.hear(self.connection, text))

    def received(self) -> None:
        self.connections.received(self.connection)

    def closed(self) -> None:
        # Later, since a socket can close in the middle of a send.
        self.connections.thread.submit(lambda: self.connections.part(self.connection))
