"""Which pupil is on which device, and at which table. A room outlasts its games, so that pupils join once."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct, convert, field

from drawgames.lesson.lesson import Lesson
from drawgames.lesson.table import Table
from drawgames.record import classes
from drawgames.record.home import HomeError
from drawgames.rules import commands as c
from drawgames.rules.permissions import who_goes_on
from drawgames.rules.state import Game
from drawgames.rules.terms import DeviceId, Mode, PupilId, Refused

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # With no vowels, a code spells no word.
CODE_LENGTH = 5
MOST_SHARERS = 8
TABLE_SIZE = 4


def new_token() -> str:
    return secrets.token_urlsafe(18)


def lacks_players(game: Game) -> bool:
    """Whether a table has nobody on a second device to guess."""
    devices = {game.devices.get(pupil) for side in game.sides_present for pupil in game.present(side)}
    return len(game.sides_present) < 2 or len(devices - {None}) < 2


class Device(Struct):
    # Random, because a resumed game must not mistake a new device for one of last week's.
    id: DeviceId = field(default_factory=lambda: 1 + secrets.randbelow(2**31))
    token: str = field(default_factory=new_token)
    pupils: list[PupilId] = []
    borrowers: list[PupilId] = []  # Those of `pupils` who were given a neighbour's device for one game.


class Layout(Struct):
    """The lobby's last choices, so that nobody has to change places for the next game."""

    at_tables: bool = False
    size: int = TABLE_SIZE
    mode: Mode = Mode.EVERYONE
    joined_only: bool = False
    by_hand: dict[PupilId, int] = {}


class Seating(Struct):
    """What is stored of a room, so that devices find their seats again after a restart."""

    class_id: int
    listed: bool  # Whether pupils tap their names, rather than type them.
    code: str = field(default_factory=lambda: "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))
    key: str = field(default_factory=lambda: secrets.token_urlsafe(9))  # What the QR code carries.
    remote: str = field(default_factory=new_token)
    port: int | None = None
    locked: bool = False
    scores_hidden: bool = False
    devices: dict[DeviceId, Device] = {}
    games: dict[PupilId, int] = {}
    removed: set[PupilId] = set()
    admitted: list[PupilId] = []  # Added by the teacher, where there is no list to show them.
    layout: Layout = field(default_factory=Layout)


class Room:
    def __init__(self, lesson: Lesson, seating: Seating) -> None:
        self.lesson = lesson
        self.seating = seating
        self.online: set[DeviceId] = set()
        self.on_change: list[Callable[[], None]] = []
        self.names = lesson.record.names()
        self._unseen = set(seating.devices)  # Not back since a restart, so their names can be taken.
        self._newly_listed: set[PupilId] = set()
        self._untold: dict[DeviceId, c.Command] = {}  # Comings and goings that a full disk kept from their table.

    @classmethod
    def reopen(cls, lesson: Lesson) -> "Room":
        """The room of the lesson's resumed games, with every device offline until it comes back."""
        stored, class_id = lesson.record.recall("room"), lesson.tables[0].class_id
        seating = convert(stored, Seating, str_keys=True) if stored else None
        deleted, tables = classes.deleted(lesson.record), lesson.tables
        if not seating or seating.class_id != class_id:
            seating = Seating(class_id, listed=True, port=seating.port if seating else None)
            for pupil, own in (seat for table in tables for seat in table.game.devices.items()):
                if pupil not in deleted and not any(pupil in d.pupils for d in seating.devices.values()):
                    seating.devices.setdefault(own, Device(own)).pupils.append(pupil)
        room = cls(lesson, seating)
        if not {table.id for table in tables} & set(seating.games.values()):
            room.end_loans()
            seating.games = {}
            for table in sorted(tables, key=lambda t: not t.game.end):  # A finished game never hears who left it.
                for pupil in (pupil for side in table.game.sides for pupil in side if pupil not in deleted):
                    if pupil not in table.game.absent or pupil not in seating.games:
                        seating.games[pupil] = table.id
        room._seat_again()
        return room

    def take_list(self, listed: bool) -> None:
        """The teacher has been back to set-up, where the class list may have changed."""
        self.seating.listed, self.names = listed, self.lesson.record.names()
        self.changed()

    def roster(self) -> list[PupilId]:
        listed = classes.listed(self.lesson.record, self.seating.class_id) if self.seating.listed else []
        listed = listed or [*self.seating.admitted, *sorted(self.seating.removed)]
        joined = [pupil for device in self.seating.devices.values() for pupil in device.pupils]
        return list(dict.fromkeys([*listed, *joined, *(self.seating.games if self.lesson.tables else ())]))

    def taken(self) -> set[PupilId]:
        devices = (device for device in self.seating.devices.values() if device.id not in self._unseen)
        return self.seating.removed | {p for device in devices for p in device.pupils if p not in device.borrowers}

    def device_of(self, pupil: PupilId) -> Device | None:
        return next((device for device in self.seating.devices.values() if pupil in device.pupils), None)

    def table_of(self, pupil: PupilId) -> Table | None:
        game = self.seating.games.get(pupil)
        return next((table for table in self.lesson.tables if table.id == game), None)

    def join(self, pupils: Sequence[PupilId] = (), typed: Sequence[str] = ()) -> Device:
        if self.seating.locked:
            raise Refused("The room is locked. Ask your teacher to unlock it.")
        if not 1 <= len(pupils if self.seating.listed else typed) <= MOST_SHARERS:
            how = "Tap" if self.seating.listed else "Type"
            raise Refused(f"{how} your name first. Up to {MOST_SHARERS} can share a device.")
        if not self.seating.listed:
            pupils = self._enrol(typed)
        elif not set(pupils) <= set(self.roster()):
            raise Refused("That name is not on the class list. Tap your own name.")
        for pupil in self.taken().intersection(pupils):
            raise Refused(f"{self.names[pupil]} is taken. Choose another name, or ask your teacher to free the seat.")
        device = Device(pupils=list(dict.fromkeys(pupils)))
        for pupil in device.pupils:
            self._unseat(pupil)
        self.seating.devices[device.id] = device
        self.online.add(device.id)
        try:
            self._sit_together(device)
            self._lend()
            self.changed()
        except HomeError:
            # The device gets no token, so its names must stay free for another try.
            for pupil in list(device.pupils):
                self._unseat(pupil)
            raise
        return device

    def returned(self, device: Device) -> None:
        self.online.add(device.id)
        self._unseen.discard(device.id)
        self._tell_table(device, c.Return(device.id))

    def dropped(self, device: Device) -> None:
        self.online.discard(device.id)
        self._tell_table(device, c.Drop(device.id))

    def seat_tables(self) -> None:
        """Tell the games that have just started who is on which device."""
        self.seating.games = {p: table.id for table in self.lesson.tables for side in table.game.sides for p in side}
        for pupil in self.seating.games:
            self._sit(pupil, self.table_of(pupil))
        self.changed()

    def end_loans(self) -> None:
        for device in list(self.seating.devices.values()):
            for pupil in list(device.borrowers):
                self._unseat(pupil)

    def admit(self, name: str) -> PupilId:
        """The teacher adds a latecomer, or lets a removed pupil back in."""
        (pupil,) = self._enrol([name])
        self.bring_back(pupil)
        return pupil

    def bring_back(self, pupil: PupilId) -> None:
        self.seating.removed.discard(pupil)
        if not self.seating.listed:
            self._enrol([self.names[pupil]])
            self.seating.admitted.append(pupil)
        self._sit(pupil, self.table_of(pupil) or self._smallest_table())
        self.changed()

    def rename(self, pupil: PupilId, name: str) -> None:
        classes.rename(self.lesson.record, pupil, name)
        self.names = self.lesson.record.names()
        self.changed()

    def move(self, pupil: PupilId, table: Table) -> None:
        """Pupils who own a device together move together. Its borrowers find another."""
        old, device = self.table_of(pupil), self.device_of(pupil)
        if table.game.end:
            raise Refused("That table has finished its game. Choose another.")
        if old is table:
            return
        owns = device is not None and pupil not in device.borrowers
        moving = [p for p in device.pupils if p not in device.borrowers] if device and owns else [pupil]
        for borrower in list(device.borrowers) if device and owns else [pupil]:
            self._unseat(borrower)
        for mover in moving:
            self._sit(mover, table)
        self._lend()
        self.changed()

    def free_seat(self, pupil: PupilId) -> None:
        """The name can be tapped again on any device. Until then the pupil plays without one."""
        self._unseat(pupil)
        table = self.table_of(pupil)
        if not table and pupil not in self.seating.admitted:
            self._unlist(pupil)
        elif table and pupil not in table.game.absent:
            self._sit(pupil, table)
        self._lend()
        self.changed()

    def remove(self, pupil: PupilId) -> None:
        self._unseat(pupil)
        self._unlist(pupil)
        self.seating.removed.add(pupil)
        self._stand_up(pupil)
        self._lend()
        self.changed()

    def tick(self) -> None:
        """A table goes on by itself if its next drawer does not."""
        for device, command in list(self._untold.items()):
            if device in self.seating.devices:
                self._tell_table(self.seating.devices[device], command)
        for table in self.lesson.tables:
            game, turn = table.game, table.game.current_turn
            if not game.settings.at_tables or game.end or game.paused or (turn and not turn.ending):
                continue
            if game.time_limit is not None and table.now >= game.time_limit and lacks_players(game):
                table.obey(c.EndGame())  # It cannot finish its round, and the gallery waits for every table.
                continue
            idle = table.now - (turn.ending.at if turn and turn.ending else 0)
            if idle >= game.settings.reveal_seconds and not lacks_players(game) and who_goes_on(game):
                with suppress(Refused):  # The table waits, as it would for a pupil who pressed the button.
                    table.obey(c.Next(game.current))

    def changed(self) -> None:
        self.lesson.record.remember("room", self.seating)
        self._tell()

    def _tell_table(self, device: Device, command: c.Command) -> None:
        self._untold[device.id] = command
        if table := self.table_of(device.pupils[0]):
            table.obey(command)
        del self._untold[device.id]
        self._tell()

    def _tell(self) -> None:
        for tell in self.on_change:
            tell()

    def _enrol(self, names: Sequence[str]) -> list[PupilId]:
        record, class_id = self.lesson.record, self.seating.class_id
        names = [classes.tidy_name(name) for name in names]
        if len(classes.listed(record, class_id)) + len(names) > classes.MOST_PUPILS:
            raise Refused(f"The class is full: it holds {classes.MOST_PUPILS} pupils.")
        pupils = classes.enrol(record, class_id, names, respell=False)
        self._newly_listed |= set(pupils) - set(classes.listed(record, class_id))
        for pupil in pupils:
            classes.add_to_list(record, class_id, pupil)
        self.names = record.names()
        return pupils

    def _unlist(self, pupil: PupilId) -> None:
        """A name that was typed by mistake, or for a joke, must not stay on the class list."""
        record, class_id = self.lesson.record, self.seating.class_id
        if not self.seating.listed and pupil in self._newly_listed:
            classes.set_list(record, class_id, [p for p in classes.listed(record, class_id) if p != pupil])

    def _seat_again(self) -> None:
        """Since the games were put away, pupils may have joined, changed device or been removed."""
        for pupil in self.seating.removed:
            self._stand_up(pupil)
        for device in list(self.seating.devices.values()):
            self._sit_together(device)
        for pupil in list(self.seating.games):
            table = self.table_of(pupil)
            if table and pupil not in table.game.absent:
                self._sit(pupil, table)
        for table in self.lesson.tables:
            table.obey(c.Pause())  # A change of seats can end a turn, and the pause with it.

    def _sit_together(self, device: Device) -> None:
        tables = [table for table in map(self.table_of, device.pupils) if table]
        table = tables[0] if tables else self._smallest_table()
        for pupil in device.pupils:
            self._sit(pupil, table)

    def _stand_up(self, pupil: PupilId) -> None:
        if table := self.table_of(pupil):
            table.obey(c.Leave(pupil))
            table.obey(c.TakeDevice(pupil, None))

    def _lend(self) -> None:
        """Finds another device for everyone at a table whose lender has gone, or who has had none."""
        seated = {pupil for device in self.seating.devices.values() for pupil in device.pupils}
        for pupil in [pupil for pupil in self.seating.games if pupil not in seated]:
            table = self.table_of(pupil)
            if table and table.game.settings.at_tables and pupil not in table.game.absent | self.seating.removed:
                self._sit(pupil, table)

    def _smallest_table(self) -> Table | None:
        playing = [table for table in self.lesson.tables if not table.game.end]
        return min(playing, key=lambda t: sum(map(len, t.game.sides)) - len(t.game.absent), default=None)

    def _sit(self, pupil: PupilId, table: Table | None) -> None:
        if not table:
            return
        if self.table_of(pupil) is not table:
            self._stand_up(pupil)
        self.seating.games[pupil] = table.id
        if table.game.settings.at_tables:
            self.seating.layout.by_hand[pupil] = table.number - 1
        device = self.device_of(pupil) or self._borrow(pupil, table)
        table.obey(c.TakeDevice(pupil, device.id if device else None))
        table.obey(c.Arrive(pupil))
        if device and device.id not in self.online:
            self.dropped(device)

    def _borrow(self, pupil: PupilId, table: Table) -> Device | None:
        """A table has no shared screen, so a pupil without a device shares a neighbour's."""
        if not table.game.settings.at_tables:
            return None
        near = [d for d in self.seating.devices.values() if self.seating.games.get(d.pupils[0]) == table.id]
        device = min(near, key=lambda d: (d.id not in self.online, len(d.pupils)), default=None)
        if device:
            device.pupils.append(pupil)
            device.borrowers.append(pupil)
        return device

    def _unseat(self, pupil: PupilId) -> None:
        if device := self.device_of(pupil):
            device.pupils.remove(pupil)
            if pupil in device.borrowers:
                device.borrowers.remove(pupil)
            if device.pupils == device.borrowers:  # A loan ends when the last owner goes.
                del self.seating.devices[device.id]
                self.online.discard(device.id)
