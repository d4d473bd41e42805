"""What the screens of a lobby or a running game share."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Any

from drawgames.games import REVIEW_GAME
from drawgames.lesson.memory import DRAWN_LAST, DUE
from drawgames.lesson.powers import Powers
from drawgames.lesson.room import Room
from drawgames.lesson.scenes import RoomControls
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import handles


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
        return super().render(
            template, joining=self._joining(), locale=self.room.locale, review_game=REVIEW_GAME, **values
        )

    @handles
    def play_again(self) -> None:
        self.app.starter.play_again(self.room)

    @handles
    def go_on_to_review(self, due: bool = False) -> None:
        self.app.starter.go_on_to_review(self.room, DUE if due else DRAWN_LAST)

    def carry_on(self) -> str:
        """A game that has no shared screen ends, and one that has takes its place."""
        if not any(table.game.needs_devices for table in self.app.lesson.tables):
            return super().carry_on()
        if not self.app.lesson.waits_for_devices:
            return ""
        self.app.starter.carry_on_without_devices(self.room)
        return "The game on devices has ended, and its results are kept. This one needs no devices."

    @handles
    def pair(self, pin: str = "") -> str:
        assert self.app.server.connections
        self.app.server.connections.pair(pin)
        return "Paired. That phone is now your remote."

    @handles
    def find_addresses(self, first: str = "") -> None:
        """Looks again, since the computer may have changed network."""
        self.app.server.find_addresses(first)

    def _joining(self) -> Joining | None:
        server, seating = self.app.server, self.room.seating
        if not server.connections:
            return None
        link = f"{server.addresses[0]}?code={seating.key}" if server.addresses else None
        controls = RoomControls.of(self.room)
        return Joining(
            server.addresses,
            link,
            link and _qr_code(link),
            seating.code,
            seating.port,
            bool(server.connections.remotes),
            controls,
        )


@lru_cache(maxsize=1)
def _qr_code(address: str) -> str:
    import segno

    return segno.make(address, error="m", micro=False).svg_data_uri(light="#fff", omitsize=True)
