"""What the screens of a lobby or a running game share."""

from functools import lru_cache
from math import ceil
from typing import Any

from drawgames.devices import network
from drawgames.lesson.orders import carry_out
from drawgames.widgets.panel import Action
from drawgames.widgets.screen import Desk, Screen


class RoomScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        assert desk.room
        self.room = desk.room
        self.stale = False

    def enter(self) -> None:
        self.room.on_change.append(self.outdate)

    def leave(self) -> None:
        self.room.on_change.remove(self.outdate)

    def outdate(self, *_: object) -> None:
        """A class can change many things in a moment, so the screen catches up on the next tick."""
        self.stale = True

    def tick(self) -> None:
        self.desk.panel.sand = self.sand()
        if self.stale:
            self.stale = False
            self.desk.panel.html = self.html()

    def sand(self) -> dict[str, float]:
        left = [seconds for table in self.desk.lesson.tables if (seconds := table.seconds_to_end) is not None]
        return {"ends": ceil(max(left))} if left else {}

    def render(self, template: str, **values: Any) -> str:
        hub, room = self.desk.hub, self.room
        qr_code = _qr_code(f"{hub.addresses[0]}?code={room.seating.key}") if hub.room and hub.addresses else None
        return super().render(template, room=room, hub=hub, qr_code=qr_code, **values)

    def on_order(self, action: Action) -> None:
        if outcome := carry_out(self.room, action):
            self.desk.panel.tell(outcome)

    def on_pair(self, action: Action) -> None:
        self.desk.hub.pair(action["pin"])
        self.desk.panel.tell("Paired. That phone is now your remote.")

    def on_find_addresses(self, action: Action) -> None:
        """Looks again, since the computer may have changed network. The address asked for comes first."""
        if self.room.seating.port:
            found = network.addresses(self.room.seating.port)
            self.desk.hub.addresses = sorted(found, key=lambda address: address != action.get("address"))


@lru_cache(maxsize=1)
def _qr_code(address: str) -> str:
    import segno

    return segno.make(address, error="m", micro=False).svg_data_uri(light="#fff", omitsize=True)
