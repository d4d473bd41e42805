"""Where pupils join, and the teacher makes the tables."""

from collections.abc import Callable

from drawgames.lesson.arrangement import Arrangement
from drawgames.lesson.proposal import Proposal
from drawgames.lesson.wishes import Wishes
from drawgames.rules.terms import Kind, Mode, PupilId, Refused
from drawgames.widgets.panel import Action
from drawgames.widgets.room import RoomScreen
from drawgames.widgets.screen import Desk, Screen
from drawgames.words.deck import DeckError


class LobbyScreen(RoomScreen):
    def __init__(self, desk: Desk, kind: Kind, wishes: Wishes, set_up: Screen, begin: Callable[[], None]) -> None:
        super().__init__(desk)
        self.kind, self.wishes, self.set_up, self.begin = kind, wishes, set_up, begin
        self.room.seating.end_loans()
        self.room.changed()
        away = {pupil for pupil in self.room.roster() if self.room.names[pupil] in wishes.away}
        self.arrangement = Arrangement.as_before(self.room, away)
        self.picked: PupilId | None = None

    def html(self) -> str:
        plans, problem = [], None
        try:
            plans = self._propose()
        except (Refused, DeckError) as error:
            problem = str(error)
        devices = self.arrangement.room.seating.devices.values()
        return self.render(
            "lobby.html",
            kind=self.kind,
            arrangement=self.arrangement,
            tables=self.arrangement.tables(),
            joined={pupil: device.id for device in devices for pupil in device.pupils},
            picked=self.picked,
            plans=plans,
            problem=problem,
        )

    def on_arrange(self, action: Action) -> None:
        arrangement = self.arrangement
        at_tables, size = action["at_tables"] == "true", int(action["size"])
        if (at_tables, size) != (arrangement.at_tables, arrangement.size):
            arrangement.at_tables, arrangement.size, arrangement.by_hand = at_tables, size, {}
        arrangement.mode = Mode(action["mode"])
        arrangement.joined_only = action["joined_only"] == "true"

    def on_shuffle(self, _: Action) -> None:
        self.arrangement.shuffle()

    def on_pick(self, action: Action) -> None:
        self.picked = None if self.picked == action["pupil"] else action["pupil"]

    def on_move(self, action: Action) -> None:
        if self.picked:
            self.arrangement.move(self.picked, action["table"])
        self.picked = None

    def on_away(self, action: Action) -> None:
        self.arrangement.away ^= {action["pupil"]}
        self.picked = None

    def on_back(self, _: Action) -> None:
        self.arrangement.keep()
        self.desk.show(self.set_up)

    def on_close_room(self, _: Action) -> None:
        self.desk.hub.close()
        self.desk.show(self.set_up)

    def on_start(self, action: Action) -> None:
        self.on_arrange(action)
        self.arrangement.start(self.wishes, self._propose())
        self.begin()

    def _propose(self) -> list[Proposal]:
        return self.arrangement.propose(self.kind, self.wishes, self.desk.bookcase)
