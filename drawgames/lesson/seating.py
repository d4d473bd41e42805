"""Who is on which device, and who sits at which table in the next game. `reconcile` tells the running games."""

import secrets
from collections.abc import Sequence, Set
from random import Random

from msgspec import Struct, field

from drawgames.engine import commands as c
from drawgames.engine.values import DeviceId, Mode, PupilId
from drawgames.lesson.running_game import RunningGame

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # With no vowels, a code spells no word.
CODE_LENGTH = 5
Group = tuple[PupilId, ...]
"""Pupils who stay together: those on one device, or one pupil without."""


class TableLayout(Struct):
    """How the lobby splits the class into tables. It is kept, so that nobody changes places for the next game."""

    at_tables: bool = False
    size: int = 4
    mode: Mode = Mode.EVERYONE
    joined_only: bool = False
    by_hand: dict[PupilId, int] = {}
    seed: float = 0

    def tables(self, joined: Sequence[Group]) -> list[list[Group]]:
        """At random until the teacher moves someone. From then on, only newcomers are placed."""
        count = max(1, min(int(sum(map(len, joined)) / self.size + 0.5), len(joined) // 2))
        placed = {group[0]: self.by_hand[group[0]] for group in joined if group[0] in self.by_hand}
        tables: dict[int, list[Group]] = {number: [] for number in sorted(set(placed.values())) or range(count)}
        for group in sorted(joined, key=lambda group: (group[0] not in placed, self._luck(group))):
            smallest = min(tables, key=lambda n: (len(tables[n]), sum(map(len, tables[n]))))
            tables[placed.get(group[0], smallest)].append(group)
        return [table for table in tables.values() if table]

    def move(self, tables: list[list[Group]], pupil: PupilId, table: int) -> None:
        """`table` may be one past the last, for a new table."""
        seats = ((group, number) for number, groups in enumerate(tables) for group in groups)
        self.by_hand = {group[0]: table if pupil in group else number for group, number in seats}

    def _luck(self, group: Group) -> float:
        return Random(f"{self.seed} {group[0]}").random()


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def new_token() -> str:
    return secrets.token_urlsafe(18)


class Device(Struct):
    # Random, because a resumed game must not mistake a new device for one of last week's.
    id: DeviceId = field(default_factory=lambda: 1 + secrets.randbelow(2**31))
    token: str = field(default_factory=new_token)
    pupils: list[PupilId] = []
    borrowers: list[PupilId] = []  # Those of `pupils` whom the teacher seated here. Their names stay free to tap.

    @property
    def owners(self) -> list[PupilId]:
        return [pupil for pupil in self.pupils if pupil not in self.borrowers]


class Seating(Struct):
    """Who is on which device, and the room's codes. It is stored, so that devices find their seats after a restart."""

    class_id: int
    listed: bool  # Whether pupils tap their names, rather than type them.
    code: str = field(default_factory=new_code)
    key: str = field(default_factory=lambda: secrets.token_urlsafe(9))  # What the QR code carries.
    remote: str = field(default_factory=new_token)
    port: int | None = None  # None in a room that has no devices.
    locked: bool = False
    scores_hidden: bool = False
    devices: dict[DeviceId, Device] = {}
    removed: set[PupilId] = set()
    admitted: list[PupilId] = []  # Added by the teacher, where there is no list to show them.
    typed: set[PupilId] = set()  # New names that pupils typed, which may be mistakes or jokes.
    hidden: dict[PupilId, str] = {}  # Those of them that the teacher removed, which only the room still knows.
    layout: TableLayout = field(default_factory=TableLayout)

    @property
    def lenders(self) -> dict[PupilId, PupilId]:
        """Whose device each borrower shares."""
        return {pupil: device.owners[0] for device in self.devices.values() for pupil in device.borrowers}

    def device_of(self, pupil: PupilId) -> Device | None:
        return next((device for device in self.devices.values() if pupil in device.pupils), None)

    def unseat(self, pupil: PupilId) -> None:
        if device := self.device_of(pupil):
            device.pupils.remove(pupil)
            if pupil in device.borrowers:
                device.borrowers.remove(pupil)
            if not device.owners:  # A loan ends when the last owner goes.
                del self.devices[device.id]


def places(tables: Sequence[RunningGame]) -> dict[PupilId, RunningGame]:
    """The table that each pupil plays at, or last played at."""
    seats = [(pupil, table) for table in tables for pupil in table.game.pupils]
    if len(seats) > len({pupil for pupil, _ in seats}):
        seats.sort(key=lambda seat: _claim(*seat))
    return dict(seats)


def _claim(pupil: PupilId, table: RunningGame) -> tuple[bool, ...]:
    # A finished game may never hear who has left it for another table.
    game = table.game
    return pupil not in game.absent, not game.end, all(pupil not in side for side in game.start.sides)


def smallest(tables: Sequence[RunningGame]) -> RunningGame | None:
    playing = [table for table in tables if not table.game.end]
    return min(playing, key=lambda table: len(table.game.pupils) - len(table.game.absent), default=None)


def stand_up(pupil: PupilId, table: RunningGame | None) -> None:
    if table and (pupil not in table.game.absent or pupil in table.game.devices):
        table.obey(c.Leave(pupil))
        table.obey(c.TakeDevice(pupil, None))


def sit_down(device: Device, table: RunningGame, at: dict[PupilId, RunningGame]) -> None:
    """A device's pupils play at one table. Its owners are one side, and a borrower has a score of their own."""
    first = next((pupil for pupil in device.owners if at.get(pupil) is table), device.owners[0])
    for pupil in sorted(device.pupils, key=lambda pupil: pupil != first):
        if at.get(pupil) is table and table.game.devices.get(pupil) == device.id:
            continue
        if at.get(pupil) is not table:
            stand_up(pupil, at.get(pupil))
        table.obey(c.TakeDevice(pupil, device.id))
        table.obey(c.Arrive(pupil, beside=None if pupil == first or pupil in device.borrowers else first))
        at[pupil] = table


def reconcile(seating: Seating, tables: Sequence[RunningGame], online: Set[DeviceId]) -> None:
    """Tells each game whatever it does not yet know of the room. Doing so twice changes nothing."""
    if not tables:
        return
    at = places(tables)
    for pupil in seating.removed:
        stand_up(pupil, at.get(pupil))
    for device in seating.devices.values():
        table = next((at[pupil] for pupil in device.owners if pupil in at), None) or smallest(tables)
        if table and any(table.game.devices.get(pupil) != device.id for pupil in device.pupils):
            sit_down(device, table, at)
    devices = {pupil: device.id for device in seating.devices.values() for pupil in device.pupils}
    for pupil, table in at.items():
        own = devices.get(pupil)
        if own is None and table.game.needs_devices and not table.game.end:
            stand_up(pupil, table)  # With no device there is no way to play, so they are away until they join.
        elif table.game.devices.get(pupil) != own:
            table.obey(c.TakeDevice(pupil, own))
        if own is not None and (own in online) == (pupil in table.game.offline):
            table.obey(c.Return(own) if own in online else c.Drop(own))
        if table.game.settings.at_tables and pupil not in table.game.absent:
            seating.layout.by_hand[pupil] = table.number - 1
