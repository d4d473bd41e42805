"""Where pupils join, and the teacher makes the tables."""

from dataclasses import dataclass
from typing import Any

from drawgames.engine.rules import Rules
from drawgames.engine.values import Mode, PupilId, Refused
from drawgames.lesson.proposal import Proposal
from drawgames.lesson.seating import Group, TableLayout
from drawgames.lesson.starting import Lobby
from drawgames.screens.room import RoomScreen
from drawgames.screens.screen import App
from drawgames.ui.actions import handles
from drawgames.words.deck import DeckError


@dataclass(frozen=True)
class LobbyTile:
    """The pupils on one device, or one without."""

    pupil: PupilId
    names: str
    joined: bool
    online: bool
    lender: str  # The neighbour whose device it is.


@dataclass(frozen=True)
class LobbyModel:
    rules: Rules[Any]
    needs_devices: bool
    layout: TableLayout
    tables: list[list[LobbyTile]]
    not_joined: list[LobbyTile]  # They are away until they do.
    away: dict[PupilId, str]
    pupils: int
    joined: int
    picked: LobbyTile | None
    longest: Proposal | None
    problem: str


class LobbyScreen(RoomScreen):
    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app, lobby.room)
        self.lobby, self.rules, self.layout = lobby, lobby.set_up.rules, lobby.layout
        self.picked: PupilId | None = None

    def html(self) -> str:
        room, groups, longest, problem = self.room, self.lobby.groups(), None, ""
        try:
            longest = max(self.lobby.proposals(), key=lambda p: p.minutes)
        except (Refused, DeckError) as error:
            problem = str(error)
        devices = {pupil: device.id for device in room.seating.devices.values() for pupil in device.pupils}
        seating = room.seating

        def place(group: Group) -> LobbyTile:
            names, lender = " + ".join(map(room.names.__getitem__, group)), seating.lenders.get(group[0])
            online = devices.get(group[0]) in room.online
            return LobbyTile(group[0], names, group[0] in devices, online, room.names[lender] if lender else "")

        tables = [list(map(place, table)) for table in groups]
        gone = seating.removed.union(devices, self.lobby.away)
        waiting = [place((pupil,)) for pupil in room.roster() if pupil not in gone] if self.lobby.needs_devices else []
        model = LobbyModel(
            rules=self.rules,
            needs_devices=self.lobby.needs_devices,
            layout=self.layout,
            tables=tables,
            not_joined=waiting,
            away={pupil: room.names[pupil] for pupil in sorted(self.lobby.away) if pupil not in devices},
            pupils=sum(len(group) for table in groups for group in table),
            joined=len(devices),
            picked=next((one for table in (*tables, waiting) for one in table if one.pupil == self.picked), None),
            longest=longest,
            problem=problem,
        )
        return self.render("lobby.html", lobby=model)

    @handles
    def arrange(self, size: int = 4, mode: Mode = Mode.EVERYONE, joined_only: bool = False) -> None:
        layout = self.layout
        if size != layout.size:
            layout.size, layout.by_hand = max(size, 2), {}
        layout.mode, layout.joined_only = mode, joined_only

    @handles
    def use_tables(self, on: bool) -> None:
        if on != self.layout.at_tables and self.rules.plan.has_tables:
            self.layout.at_tables, self.layout.by_hand = on, {}

    @handles
    def shuffle(self) -> None:
        self.layout.seed, self.layout.by_hand = self.app.lesson.chance.random(), {}

    @handles
    def pick(self, pupil: PupilId) -> None:
        """A pupil who has not joined, and then one who has, share the second one's device."""
        seating, first = self.room.seating, self.picked
        self.picked = None if first == pupil else pupil
        if first and self.lobby.needs_devices and not seating.device_of(first) and seating.device_of(pupil):
            self.picked = None
            self.room.seat_with(first, pupil)

    @handles
    def move_picked(self, table: int) -> None:
        if self.picked:
            self.layout.move(self.lobby.groups(), self.picked, table)
        self.picked = None

    @handles
    def toggle_away(self, pupil: PupilId) -> None:
        self.lobby.away ^= {pupil}
        self.picked = None

    @handles
    def leave_lobby(self, close_room: bool = False) -> None:
        if close_room:
            self.app.server.close()
        self.app.starter.show(self.lobby.set_up)

    @handles
    def start_in_room(self) -> None:
        self.app.starter.start_from_lobby(self.lobby)
