"""The class that is playing: who joins, arrives and leaves. A room outlasts its games, so that pupils join once."""

from collections.abc import Callable, Sequence, Set
from itertools import chain

from msgspec import convert

from drawgames.engine import commands as c
from drawgames.engine.values import DeviceId, PupilId, Refused
from drawgames.lesson import seating as seats
from drawgames.lesson.lesson import GamePlan, Lesson
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.seating import Device, Group, Seating
from drawgames.record import classes
from drawgames.record.home import HomeError
from drawgames.translation import translatable
from drawgames.words.names import MOST_PUPILS, name_key

MOST_SHARERS = 8


class Room:
    """A class while it plays, with its `Seating`. A game on one screen has a room too, with no devices in it."""

    def __init__(self, lesson: Lesson, seating: Seating) -> None:
        self.lesson = lesson
        self.seating = seating
        self.online: set[DeviceId] = set()
        self.on_change: list[Callable[[], None]] = []
        self.names = lesson.record.names()
        self.locale = classes.locale(lesson.record, seating.class_id)
        self._unseen = set(seating.devices)  # Not back since a restart, so their names can be taken.
        self._new: set[PupilId] = set()  # Typed names that were new to the record, and have been in no game.
        self._behind = False  # A full disk has kept some news from the games.

    @classmethod
    def without_devices(cls, lesson: Lesson, class_id: int) -> "Room":
        return cls(lesson, Seating(class_id, listed=bool(classes.listed(lesson.record, class_id))))

    @staticmethod
    def last_seating(lesson: Lesson) -> Seating | None:
        stored = lesson.record.recall("room")
        return convert(stored, Seating, str_keys=True) if stored else None

    @classmethod
    def reopen(cls, lesson: Lesson) -> "Room":
        """The room of the lesson's resumed games, with every device offline until it comes back."""
        seating, class_id = cls.last_seating(lesson), lesson.tables[0].class_id
        if not seating or seating.class_id != class_id:
            seating = Seating(class_id, listed=True, port=seating.port if seating else None)
            for pupil, table in seats.places(lesson.tables).items():
                if own := table.game.devices.get(pupil):
                    seating.devices.setdefault(own, Device(own)).pupils.append(pupil)
            for pupil in classes.deleted(lesson.record):
                seating.unseat(pupil)
        room = cls(lesson, seating)
        room.changed()
        for table in lesson.tables:
            table.obey(c.Pause())  # A change of seats can end a turn, and the pause with it.
        return room

    @property
    def has_devices(self) -> bool:
        return self.seating.port is not None

    def take_list(self, listed: bool) -> None:
        """The teacher has been back to set-up, where the class list may have changed."""
        self.seating.listed, self.names = listed, self.lesson.record.names()
        self.locale = classes.locale(self.lesson.record, self.seating.class_id)
        if listed:
            self.seating.typed -= set(classes.listed(self.lesson.record, self.seating.class_id))
        self.changed()

    def roster(self) -> list[PupilId]:
        """Everyone who is playing, or could."""
        record, seating = self.lesson.record, self.seating
        listed = classes.listed(record, seating.class_id) if seating.listed else []
        joined = [pupil for device in seating.devices.values() for pupil in device.pupils]
        gone = classes.deleted(record) | seating.typed
        playing = [p for p, at in seats.places(self.lesson.tables).items() if p not in gone or p not in at.game.absent]
        return list(dict.fromkeys([*(listed or seating.admitted), *sorted(seating.removed), *joined, *playing]))

    def groups(self, away: Set[PupilId], needs_devices: bool = False) -> list[list[Group]]:
        """Who would play at each table, if a game started now."""
        layout, roster, devices = self.seating.layout, self.roster(), self.seating.devices.values()
        joined = [tuple(device.owners) for device in devices]
        borrowers = {device.owners[0]: [(pupil,) for pupil in device.borrowers] for device in devices}
        if layout.at_tables:
            return [[one for own in table for one in (own, *borrowers[own[0]])] for table in layout.tables(joined)]
        seated = [*joined, *chain(*borrowers.values())]
        out = self.seating.removed.union(away, *seated)
        others = [] if layout.joined_only or needs_devices else [(pupil,) for pupil in roster if pupil not in out]
        return [sorted([*seated, *others], key=lambda group: roster.index(group[0]))]

    def start(self, plan: GamePlan) -> None:
        try:
            # All or nothing, so that a crash cannot leave games whose pupils have no seats.
            with self.lesson.record.writing():
                self.lesson.start(plan)
                self.changed()
        except BaseException:
            self.lesson.tables = []
            raise

    def taken(self) -> set[PupilId]:
        devices = (device for device in self.seating.devices.values() if device.id not in self._unseen)
        return self.seating.removed | {pupil for device in devices for pupil in device.owners}

    def table_of(self, pupil: PupilId) -> RunningGame | None:
        return seats.places([table for table in self.lesson.tables if pupil in table.game.pupils]).get(pupil)

    def is_playing(self, pupil: PupilId) -> bool:
        table = self.table_of(pupil)
        return table is not None and pupil not in table.game.absent

    def join(self, pupils: Sequence[PupilId] = (), typed: Sequence[str] = ()) -> Device:
        if self.seating.locked:
            raise Refused(translatable("The room is locked. Ask your teacher to unlock it."))
        if not 1 <= len(pupils if self.seating.listed else typed) <= MOST_SHARERS:
            tap = translatable("Tap your name first. Up to %(most)d can share a device.")
            write = translatable("Type your name first. Up to %(most)d can share a device.")
            raise Refused(tap if self.seating.listed else write, most=MOST_SHARERS)
        if not self.seating.listed:
            pupils = self._known(typed)
        elif not set(pupils) <= set(self.roster()):
            raise Refused(translatable("That name is not on the class list. Tap your own name."))
        for pupil in self.taken().intersection(pupils):
            taken = translatable("%(name)s is taken. Choose another name, or ask your teacher to free the seat.")
            raise Refused(taken, name=self.seating.hidden.get(pupil, self.names[pupil]))
        if not self.seating.listed:
            on_list = classes.listed(self.lesson.record, self.seating.class_id)
            known, pupils = pupils, self._enrol(typed)
            self._new |= set(pupils).difference(known)
            self.seating.typed |= set(pupils).difference(on_list)
        device = Device(pupils=list(dict.fromkeys(pupils)))
        for pupil in device.pupils:
            self.seating.unseat(pupil)
        self.seating.devices[device.id] = device
        self.online.add(device.id)
        try:
            self.changed()
        except HomeError:
            del self.seating.devices[device.id]  # It gets no token, so its names must stay free for another try.
            raise
        return device

    def returned(self, device: Device) -> None:
        self.online.add(device.id)
        self._unseen.discard(device.id)
        self._reconcile()

    def dropped(self, device: Device) -> None:
        self.online.discard(device.id)
        self._reconcile()

    def admit(self, name: str) -> PupilId:
        """The teacher adds a latecomer, or lets someone back in."""
        for pupil in filter(self.is_playing, self._known([name])):
            raise Refused(f"{self.names[pupil]} is already playing. For another {self.names[pupil]}, add an initial.")
        (pupil,) = [pupil for pupil in self._known([name]) if pupil in self.seating.hidden] or self._enrol([name])
        self.bring_back(pupil)
        self.seating.typed.discard(pupil)
        return pupil

    def bring_back(self, pupil: PupilId) -> None:
        if pupil in self.seating.hidden:
            self._call(pupil, self.seating.hidden[pupil])
        if not self.seating.listed or pupil in self.seating.typed:
            self._enrol([self.names[pupil]])
            self.seating.admitted.append(pupil)
        self.seating.removed.discard(pupil)
        table = self.table_of(pupil) or seats.smallest(self.lesson.tables)
        if table and (self.seating.device_of(pupil) or not table.game.needs_devices):
            table.obey(c.Arrive(pupil))
        self.changed()

    def seat_with(self, pupil: PupilId, neighbour: PupilId) -> None:
        """On the neighbour's device, until the pupil joins on one of their own."""
        device, own = self.seating.device_of(neighbour), self.seating.device_of(pupil)
        if not device or pupil == neighbour:
            raise Refused("Choose a neighbour who has joined on a device.")
        if own and pupil in own.owners and own.id in self.online:
            raise Refused(f"{self.names[pupil]} is on a device. Press Free the seat first.")
        if own is not device:
            self.seating.unseat(pupil)
            device.pupils.append(pupil)
            device.borrowers.append(pupil)
        self.changed()

    def mark_away(self, pupil: PupilId) -> None:
        """The pupil keeps their device, to come back to."""
        if table := self.table_of(pupil):
            table.obey(c.Leave(pupil))
        self.changed()

    def rename(self, pupil: PupilId, name: str) -> None:
        self._call(pupil, name)
        self.seating.typed.discard(pupil)
        self.changed()

    def move(self, pupil: PupilId, table: RunningGame) -> None:
        """Pupils who share a device move together."""
        at, device = seats.places(self.lesson.tables), self.seating.device_of(pupil)
        if table.game.end:
            raise Refused("That table has finished its game. Choose another.")
        if not device:
            raise Refused(f"{self.names[pupil]} has no device. Seat them with a neighbour at that table.")
        if at.get(pupil) is not table:
            seats.sit_down(device, table, at)
            self.changed()

    def free_seat(self, pupil: PupilId) -> None:
        """The name can be taken again on any device. Until then the pupil plays without one, if the game allows it."""
        self.seating.unseat(pupil)
        if pupil in self.seating.typed:
            # A name that was typed by mistake, or for a joke, must not stay in the game or on the class list.
            record, class_id = self.lesson.record, self.seating.class_id
            classes.set_list(record, class_id, [p for p in classes.listed(record, class_id) if p != pupil])
            self.seating.admitted = [p for p in self.seating.admitted if p != pupil]
            seats.stand_up(pupil, self.table_of(pupil))
            if pupil in self._new - self.seating.removed:
                classes.forget(record, pupil)
                self.seating.typed.discard(pupil)
                self.seating.layout.by_hand.pop(pupil, None)
        self.changed()

    def remove(self, pupil: PupilId) -> None:
        if pupil in self.seating.typed and pupil not in self.seating.hidden:
            # It was probably not fit for the screen, so it goes from past turns and from Results too.
            name = self.names[pupil]
            self._call(pupil, f"Removed pupil {pupil}")
            self.seating.hidden[pupil] = name
        self.seating.removed.add(pupil)
        self.free_seat(pupil)

    def go_on_without_devices(self) -> None:
        """Frees the seats of the devices that are offline. They can join again."""
        for table in self.lesson.tables:
            table.obey(c.GoOnWithoutDevices())
        self.seating.devices = {own: device for own, device in self.seating.devices.items() if own in self.online}
        self.changed()

    def tick(self) -> None:
        if self._behind:
            self.changed()

    def changed(self) -> None:
        self.online.intersection_update(self.seating.devices)
        try:
            self._reconcile()
        finally:
            if self.has_devices:
                self.lesson.record.remember("room", self.seating)

    def _reconcile(self) -> None:
        self._behind = True
        seats.reconcile(self.seating, self.lesson.tables, self.online)
        self._behind = False
        if self._new:
            self._new.difference_update(*(table.game.pupils for table in self.lesson.tables))
        for tell in self.on_change:
            tell()

    def _call(self, pupil: PupilId, name: str) -> None:
        classes.rename(self.lesson.record, pupil, name)
        self.names = self.lesson.record.names()
        self.seating.hidden.pop(pupil, None)

    def _known(self, names: Sequence[str]) -> list[PupilId]:
        record, class_id = self.lesson.record, self.seating.class_id
        hidden = {name_key(name): pupil for pupil, name in self.seating.hidden.items()}
        found = (hidden.get(name_key(n)) or classes.find(record, class_id, n) for n in map(classes.tidy_name, names))
        return [pupil for pupil in found if pupil]

    def _enrol(self, names: Sequence[str]) -> list[PupilId]:
        record, class_id = self.lesson.record, self.seating.class_id
        if len(classes.listed(record, class_id)) + len(names) > MOST_PUPILS:
            raise Refused(translatable("The class is full: it holds %(most)d pupils."), most=MOST_PUPILS)
        with record.writing():
            pupils = classes.enrol(record, class_id, [classes.tidy_name(name) for name in names], respell=False)
            # One latecomer among Player 1 to Player 4 does not make a class list.
            for pupil in pupils if self.seating.listed or self.has_devices else ():
                classes.add_to_list(record, class_id, pupil)
        self.names = record.names()
        return pupils
