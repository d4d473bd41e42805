"""The way in: the room code, choosing a name, and pairing the teacher's remote."""

import secrets
from collections import deque
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct, convert

from drawgames.devices import limits
from drawgames.devices.visitor import Message, Shown, Visitor
from drawgames.look.html import render
from drawgames.rules.terms import Refused

if TYPE_CHECKING:
    from drawgames.devices.hub import Hub

PIN_DIGITS = 8


class Form(Struct):
    token: str = ""
    code: Annotated[str, Meta(max_length=64)] = ""
    pupils: list[int] = []
    name: Annotated[str, Meta(max_length=500)] = ""
    sharing: bool = False


def same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


class CodeQueue:
    """Slows guessing at the room code, with no regard to IP addresses, since a school shares one.

    After too many wrong codes, every typed code waits its turn, right or wrong, so that a quick answer gives
    nothing away. Nobody is refused, and the QR code's long key and seats' tokens never wait.
    """

    def __init__(self) -> None:
        self._mistakes = limits.Allowance(limits.FREE_WRONG_CODES / 60, limits.FREE_WRONG_CODES)
        self._slow_until = 0.0
        self._waiting: deque[Door] = deque()

    def submit(self, door: "Door", now: float) -> None:
        if now >= self._slow_until:
            self._check(door, now)
        elif door not in self._waiting:
            self._waiting.append(door)

    def tick(self, now: float) -> None:
        """Called ten times a second."""
        if self._waiting:
            self._check(self._waiting.popleft(), now)

    def forget(self, door: "Door") -> None:
        if door in self._waiting:
            self._waiting.remove(door)

    def _check(self, door: "Door", now: float) -> None:
        if not door.check_code() and not self._mistakes.spend(now):
            self._slow_until = now + 60


class Door:
    def __init__(self, hub: "Hub", visitor: Visitor) -> None:
        self.hub, self.visitor = hub, visitor
        self.greeted = False
        self.inside = False
        self.sharing = False
        self.code: str | None = None  # Typed, and waiting to be checked.
        self.pin: str | None = None

    def show(self) -> Shown:
        room = self.hub.room
        assert room
        if not self.greeted:
            return Shown("")
        names = {}
        if self.inside and room.seating.listed and not room.seating.locked:
            names = {pupil: room.names[pupil] for pupil in room.roster() if pupil not in room.seating.removed}
        return Shown(render("door.html", door=self, seating=room.seating, names=names, taken=room.taken()))

    def act(self, message: Message, fields: dict[str, Any]) -> None:
        form, room = convert(fields, Form, strict=False), self.hub.room
        assert room
        match message.do:
            case "hello":
                self.greeted = True
                device = next((d for d in room.seating.devices.values() if same(form.token, d.token)), None)
                if device:
                    self.hub.seat(self.visitor, device)
                elif same(form.token, room.seating.remote):
                    self.hub.make_remote(self.visitor)
                elif form.code:
                    self._try_code(form.code)
            case "code":
                self._try_code(form.code)
            case "sharing":
                self.sharing = form.sharing
            case "join" if self.inside:
                typed = form.name.split(",") if self.sharing else [form.name]
                self.hub.seat(self.visitor, room.join(form.pupils, [name for name in typed if name.strip()]))
            case "join":
                raise Refused("Type the room code first.")
            case "teacher":
                self.pin = None if self.pin else f"{secrets.randbelow(10**PIN_DIGITS):0{PIN_DIGITS}}"

    def check_code(self) -> bool:
        assert self.hub.room
        self.inside = same("".join((self.code or "").upper().split()), self.hub.room.seating.code)
        self.code = None
        if not self.inside:
            self.visitor.tell("That is not this room's code. Look at the big screen, and type it again.")
        self.hub.refresh([self.visitor])
        return self.inside

    def _try_code(self, code: str) -> None:
        assert self.hub.room
        if same(code, self.hub.room.seating.key):
            self.inside = True
        else:
            self.code = code
            self.hub.codes.submit(self, self.hub.lesson.clock())
