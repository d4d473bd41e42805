"""One open page on a device: what it may send, and what it has been shown."""

from collections.abc import Callable
from typing import Annotated, Any, Protocol

import msgspec

from drawgames.devices import limits
from drawgames.devices.server import Wire, frame
from drawgames.lesson.table import Table
from drawgames.record.home import HomeError
from drawgames.rules.ink import Mark
from drawgames.rules.terms import Refused, TurnId
from drawgames.rules.view import View

NOT_UNDERSTOOD = "That did not arrive properly. Try again, or reload the page."
TOO_FAST = "Too fast! That one was not counted. Wait a moment, then try again."
TOO_LARGE = "That was too large to send, and was not counted."


class Message(msgspec.Struct):
    """What every message may carry. A page's other fields are read by the action that wants them."""

    do: Annotated[str, msgspec.Meta(max_length=32)]
    id: Annotated[str, msgspec.Meta(max_length=64)] = ""
    game: int = 0  # Turns are numbered from 1 in every game, so a late message names its game too.
    turn: int = 0
    mark: Mark | None = None


class Shown(msgspec.Struct):
    html: str
    table: Table | None = None
    view: View | None = None


class Page(Protocol):
    def show(self) -> Shown: ...
    def act(self, message: Message, fields: dict[str, Any]) -> None: ...


_read = msgspec.json.Decoder(Message).decode
_read_fields = msgspec.json.Decoder(dict[str, Any]).decode


class Visitor:
    def __init__(self, wire: Wire, clock: Callable[[], float]) -> None:
        self.wire = wire
        self.page: Page | None = None
        self.since = self.last_heard = clock()
        self.watching: tuple[int, TurnId] | None = None  # The game and turn whose ink it gets.
        self._clock = clock
        self._messages = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
        self._commands = limits.Allowance(limits.COMMANDS_A_SECOND, limits.COMMAND_BURST)
        self._shown = Shown("")

    def send(self, kind: str, **values: object) -> None:
        self.wire.send(frame({"kind": kind, **values}))

    def tell(self, text: str) -> None:
        self.send("notice", text=text)

    def handle(self, text: str | bytes) -> bool:
        """Returns whether the page may need showing again."""
        self.last_heard = now = self._clock()
        message = Message("")
        try:
            if len(text) > limits.MESSAGE_BYTES:
                raise Refused(TOO_LARGE)
            message = _read(text)
            brief = message.do in ("ink", "ping")
            if not self._messages.spend(now) or not (brief or self._commands.spend(now)):
                raise Refused(TOO_FAST)
            if message.do == "ping":
                self.send("pong", sand=self._sand())
            elif self.page:
                self.page.act(message, {} if brief else _read_fields(text))
        except Refused as refusal:
            self.tell(str(refusal))
        except (msgspec.MsgspecError, RecursionError, UnicodeError):
            self.tell(NOT_UNDERSTOOD)
        except HomeError:
            self.tell("Your teacher's computer could not save that, so it was not counted.")
            raise
        finally:
            # Only now, when it is in the record or refused: until then the page keeps the message, to send again.
            if message.id:
                self.send("ack", id=message.id)
        return message.do not in ("ink", "ping", "")

    def refresh(self) -> None:
        if not self.page:
            return
        before, self._shown = self._shown, self.page.show()
        table, turn = self._shown.table, self._shown.view.turn if self._shown.view else None
        html = self._shown.html if self._shown.html != before.html else None
        self.send("page", html=html, game=table.id if table else 0, sand=self._sand())
        watching = (table.id, turn.id) if table and turn and turn.page_shown else None
        if watching != self.watching:
            self.watching = watching
            self.send_picture()

    def send_picture(self) -> None:
        table, turn = self._shown.table, self.watching[1] if self.watching else 0
        self.send("picture", turn=turn, strokes=table.picture(turn) if table else [])

    def _sand(self) -> dict[str, object] | None:
        table, view = self._shown.table, self._shown.view
        if not table or not view:
            return None
        sand: dict[str, object] = {} if table.seconds_to_end is None else {"ends": round(table.seconds_to_end, 1)}
        if view.turn and view.turn.deadline is not None:
            left, total = view.turn.deadline - table.now, view.turn.deadline - view.turn.since
            sand |= {"left": round(max(left, 0), 2), "total": round(total, 1), "runs": not view.paused}
        return sand or None
