"""Passes ink on to the pages that show it."""

from drawgames.devices import wire
from drawgames.devices.connection import Connection
from drawgames.engine.ink import InkChange, Stroke
from drawgames.engine.values import TurnId
from drawgames.lesson.running_game import RunningGame


class Relay:
    def __init__(self) -> None:
        self._watchers: dict[tuple[int, TurnId], set[Connection]] = {}
        self._drawer: Connection | None = None
        self.has_new_ink = False  # Since the remote, which shows every page small, was last shown.

    def add(self, connection: Connection) -> None:
        if connection.watching:
            self._watchers.setdefault(connection.watching, set()).add(connection)

    def remove(self, connection: Connection) -> None:
        if connection.watching and connection.watching in self._watchers:
            self._watchers[connection.watching].discard(connection)
            if not self._watchers[connection.watching]:
                del self._watchers[connection.watching]

    def draw(self, drawer: Connection, table: RunningGame, turn: TurnId, mark: InkChange) -> bool:
        """Ink from a device, which has its own strokes already. Returns whether the pen was working."""
        self._drawer = drawer
        try:
            return table.draw(turn, mark)
        finally:
            self._drawer = None

    def on_ink(self, table: RunningGame, turn: TurnId, mark: InkChange, top_before: str | None) -> None:
        self.has_new_ink = True
        if watchers := self._watchers.get((table.id, turn)):
            change = wire.change(mark, top_before, table.sheet(turn).last)
            for connection in list(watchers):
                if connection is not self._drawer or not isinstance(mark, Stroke):
                    connection.send_ink(change)
