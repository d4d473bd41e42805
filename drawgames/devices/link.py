"""The way to one device, and ink as it travels there, which devices/static/picture.js reads.

Pages and ink wait while the device is behind, so no queue builds up on a slow link.
"""

from collections import deque
from collections.abc import Callable
from typing import Literal

import msgspec
from msgspec import Struct

from drawgames.devices.limits import Allowance
from drawgames.devices.server import Socket
from drawgames.engine.ink import InkChange, Stroke
from drawgames.ui.rendering import PAGE


class Line(Struct, array_like=True, tag="line"):
    """A stroke, or its next piece."""

    id: str
    tool: str
    colour: str
    width: float
    done: bool
    steps: list[int]  # Across and down in pixels, from the point before. The first is from the corner.


class Edit(Struct, array_like=True, tag="edit"):
    """It names a stroke, because the drawer's own page may already hold later ones."""

    how: Literal["undo", "clear", "bring back", "blank"]
    top: str | None


Change = Line | Edit


def line(stroke: Stroke) -> Line:
    steps: list[int] = []
    last = 0, 0
    for x, y, _ in stroke.points:
        pixel = round(x * PAGE[0]), round(y * PAGE[1])
        if pixel != last or not steps:
            steps += [pixel[0] - last[0], pixel[1] - last[1]]
        last = pixel
    return Line(stroke.id, stroke.tool, stroke.colour, stroke.width, stroke.done, steps)


def change(ink: InkChange, top_before: str | None, top_after: str | None) -> Change:
    if isinstance(ink, Stroke):
        return line(ink)
    if ink.how == "undo" and top_before is None:
        return Edit("bring back", top_after)
    return Edit(ink.how, top_before)


BEHIND_SECONDS = 1.0  # Without a receipt.
RECEIPT_EVERY = 0.25
INK_A_SECOND, INK_BURST = 28, 4  # Just over the pen's own pace, so that only a flood of ink is held back.
STEPS_A_MESSAGE, STEPS_A_LINE = 600, 40


class Link:
    def __init__(self, socket: Socket, clock: Callable[[], float]) -> None:
        self.socket, self._clock = socket, clock
        self._ink: deque[Change] = deque()
        self._turn = 0
        self._asked_at, self._pace = 0.0, Allowance(INK_A_SECOND, INK_BURST)
        self._waiting = False  # For a receipt.
        self.sent = self._asked = self.delivered = 0  # Counts of messages.

    @property
    def behind(self) -> bool:
        return self._waiting and self._clock() - self._asked_at > BEHIND_SECONDS

    @property
    def holds_ink(self) -> bool:
        return bool(self._ink)

    def send(self, kind: str, **values: object) -> None:
        self.socket.send(msgspec.json.encode({"kind": kind, **values}).decode())
        self.sent += kind != "pong"

    def send_picture(self, turn: int, lines: list[Line]) -> None:
        """It takes the place of any ink that is waiting."""
        self._ink.clear()
        self._turn = turn
        self.send("picture", turn=turn, lines=lines)

    def send_ink(self, change: Change) -> None:
        self._ink.append(change)
        if self._pace.spend(self._clock()):
            self._flush()

    def received(self) -> None:
        self._waiting, self.delivered = False, self._asked

    def tick(self) -> None:
        self._flush()
        if self.sent > self.delivered and not self._waiting and not 0 <= self._clock() - self._asked_at < RECEIPT_EVERY:
            self._waiting, self._asked_at, self._asked = True, self._clock(), self.sent
            self.socket.ask_for_receipt()

    def _flush(self) -> None:
        changes: list[Change] = []
        room = STEPS_A_MESSAGE
        while self._ink and room > 0 and not self.behind:
            change = self._ink.popleft()
            goes_on = bool(changes) and isinstance(changes[-1], Line) and changes[-1].id == getattr(change, "id", None)
            room -= (len(change.steps) if isinstance(change, Line) else 0) + (0 if goes_on else STEPS_A_LINE)
            changes.append(change)
        if changes:
            self.send("ink", turn=self._turn, changes=changes)
