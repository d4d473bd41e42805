"""Passes ink on to the pages that show it."""

from drawgames.devices.server import frame
from drawgames.devices.visitor import Visitor
from drawgames.lesson.table import Table
from drawgames.rules.ink import Mark, Stroke
from drawgames.rules.terms import TurnId


class Relay:
    def __init__(self) -> None:
        self._watchers: dict[tuple[int, TurnId], set[Visitor]] = {}
        self._drawer: Visitor | None = None

    def add(self, visitor: Visitor) -> None:
        if visitor.watching:
            self._watchers.setdefault(visitor.watching, set()).add(visitor)

    def remove(self, visitor: Visitor) -> None:
        if visitor.watching and visitor.watching in self._watchers:
            self._watchers[visitor.watching].discard(visitor)
            if not self._watchers[visitor.watching]:
                del self._watchers[visitor.watching]

    def draw(self, drawer: Visitor, table: Table, turn: TurnId, mark: Mark) -> bool:
        """Ink from a device, which has its own strokes already. Returns whether the pen was working."""
        self._drawer = drawer
        try:
            return table.draw(turn, mark)
        finally:
            self._drawer = None

    def on_ink(self, table: Table, turn: TurnId, mark: Mark) -> None:
        watchers = list(self._watchers.get((table.id, turn), ()))
        if isinstance(mark, Stroke):
            framed = frame({"kind": "ink", "turn": turn, "mark": mark})
            watchers = [visitor for visitor in watchers if visitor is not self._drawer]
        else:
            framed = frame({"kind": "picture", "turn": turn, "strokes": table.picture(turn)})
        for visitor in watchers:
            visitor.wire.send(framed)
