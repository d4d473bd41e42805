"""What the screens of a lobby or a running game share."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Any

from drawgames.lesson.pacing import all_wait
from drawgames.lesson.powers import CarryOn, Powers
from drawgames.lesson.room import Room
from drawgames.lesson.room_controls import RoomControls
from drawgames.rules.commands import EndGame
from drawgames.ui.actions import Action, handles
from drawgames.widgets.screen import App, Screen


class Pair(Action, frozen=True):
    pin: str = ""


class PlayAgain(Action, frozen=True):
    pass


class FindAddresses(Action, frozen=True):
    """Looks again, since the computer may have changed network."""

    first: str = ""


@dataclass(frozen=True)
class Joining:
    """How pupils join."""

    addresses: list[str]
    link: str | None  # It lets a device in without the room code.
    qr_code: str | None
    code: str
    port: int | None
    has_remote: bool
    controls: RoomControls


class RoomScreen(Powers, Screen):
    def __init__(self, app: App, room: Room) -> None:
        super().__init__(app)
        self.room = room

    def enter(self) -> None:
        self.room.on_change.append(self.outdate)

    def leave(self) -> None:
        self.room.on_change.remove(self.outdate)

    def tick(self) -> None:
        self.app.panel.timer = self.timer()

    def timer(self) -> dict[str, float]:
        left = [seconds for table in self.app.lesson.tables if (seconds := table.seconds_to_end) is not None]
        return {"ends": ceil(max(left))} if left else {}

    def render(self, template: str, **values: Any) -> str:
        return super().render(template, joining=self._joining(), locale=self.room.locale, **values)

    @handles
    def play_again(self, _: PlayAgain) -> None:
        if (tables := self.app.lesson.tables) and all(table.game.end for table in tables):
            self.app.play_again(self.room, False)

    @handles
    def carry_on(self, action: CarryOn) -> str:
        """A game that has no shared screen ends, and one that has takes its place."""
        tables = self.app.lesson.tables
        if not any(table.game.needs_devices for table in tables):
            return super().carry_on(action)
        if not all_wait(tables):
            return ""
        for table in tables:
            table.obey(EndGame())
        self.app.play_again(self.room, True)
        return "The game on devices has ended, and its results are kept. This one needs no devices."

    @handles
    def pair(self, action: Pair) -> str:
        assert self.app.hub.connections
        self.app.hub.connections.pair(action.pin)
        return "Paired. That phone is now your remote."

    @handles
    def find_addresses(self, action: FindAddresses) -> None:
        self.app.hub.find_addresses(action.first)

    def _joining(self) -> Joining | None:
        hub, seating = self.app.hub, self.room.seating
        if not hub.connections:
            return None
        link = f"{hub.addresses[0]}?code={seating.key}" if hub.addresses else None
        controls = RoomControls.of(self.room)
        return Joining(
            hub.addresses,
            link,
            link and _qr_code(link),
            seating.code,
            seating.port,
            bool(hub.connections.remotes),
            controls,
        )


@lru_cache(maxsize=1)
def _qr_code(address: str) -> str:
    import segno

    return segno.make(address, error="m", micro=False).svg_data_uri(light="#fff", omitsize=True)
