"""The way in: the room code, choosing a name, and pairing the teacher's remote."""

import re
import secrets
from dataclasses import dataclass
from typing import Annotated, Protocol

from msgspec import Meta

from drawgames.devices.connection import Connection, Page, Shown
from drawgames.devices.limits import CodeQueue, same
from drawgames.devices.pages import Guesses
from drawgames.engine.commands import SayGuess, TypeGuess
from drawgames.engine.values import PupilId, Refused
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Device
from drawgames.translation import translatable
from drawgames.ui.actions import Action, Obey, handles
from drawgames.ui.rendering import render
from drawgames.words.names import LONGEST_NAME

PIN_DIGITS = 8
Code = Annotated[str, Meta(max_length=64)]


class EnterCode(Action, frozen=True):
    code: Code = ""


class Join(Action, frozen=True):
    pupils: tuple[PupilId, ...] = ()
    name: Annotated[str, Meta(max_length=500)] = ""


class Pages(Protocol):
    """Where a connection goes from here."""

    codes: CodeQueue
    guesses: Guesses

    def seat(self, connection: Connection, device: Device) -> None: ...
    def make_remote(self, connection: Connection) -> None: ...
    def refresh(self, connections: list[Connection]) -> None: ...


@dataclass(frozen=True)
class JoinModel:
    step: str  # "pin", "code", "locked", "tap" or "type".
    pin: str
    checking: bool
    sharing: bool
    names: dict[PupilId, str]
    taken: set[PupilId]
    longest: int


class JoinPage(Page):
    def __init__(self, pages: Pages, room: Room, connection: Connection, *, inside: bool = False) -> None:
        self.pages, self.room, self.connection = pages, room, connection
        self.greeted = self.inside = inside
        self.sharing = False
        self.code: str | None = None  # Typed, and waiting to be checked.
        self.pin = ""

    def show(self) -> Shown:
        if not self.greeted:
            return Shown("")
        room, seating = self.room, self.room.seating
        steps = {"pin": self.pin, "code": not self.inside, "locked": seating.locked, "tap": seating.listed}
        step = next((step for step, holds in steps.items() if holds), "type")
        names = {p: room.names[p] for p in room.roster() if p not in seating.removed} if step == "tap" else {}
        longest = LONGEST_NAME * (5 if self.sharing else 1)
        model = JoinModel(step, self.pin, bool(self.code), self.sharing, names, room.taken(), longest)
        return Shown(render("join.html", actions=self.actions, page=model))

    @handles
    def hello(self, token: str = "", code: Code = "") -> None:
        self.greeted, seating = True, self.room.seating
        if device := next((device for device in seating.devices.values() if same(token, device.token)), None):
            self.pages.seat(self.connection, device)
        elif same(token, seating.remote):
            self.pages.make_remote(self.connection)
        elif code:
            self.enter_code(EnterCode(code))

    @handles
    def enter_code(self, action: EnterCode) -> None:
        if same(action.code, self.room.seating.key):
            self.inside = True
        else:
            self.code = action.code
            self.pages.codes.submit(self.check_code, self.room.lesson.clock())

    @handles
    def share(self, value: bool = False) -> None:
        self.sharing = value

    @handles
    def join(self, action: Join) -> None:
        if not self.inside:
            raise Refused(translatable("Type the room code first."))
        typed = re.split("[,،，、]", action.name) if self.sharing else [action.name]
        self.pages.seat(self.connection, self.room.join(action.pupils, [name for name in typed if name.strip()]))

    @handles
    def ask_to_pair(self) -> None:
        self.pin = "" if self.pin else f"{secrets.randbelow(10**PIN_DIGITS):0{PIN_DIGITS}}"

    @handles
    def obey(self, action: Obey) -> None:
        """It was on its way when the seat was freed."""
        if isinstance(action.command, TypeGuess | SayGuess):
            self.pages.guesses.take(action.command, action.id)

    def check_code(self) -> bool:
        self.inside = same("".join((self.code or "").upper().split()), self.room.seating.code)
        self.code = None
        if not self.inside:
            self.connection.tell(
                translatable("That is not this room's code. Look at the big screen, and type it again.")
            )
        self.pages.refresh([self.connection])
        return self.inside
