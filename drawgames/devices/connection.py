"""One open page on a device: what it may send, what it has been shown, and the ink that is passed on to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from drawgames.devices import limits, link
from drawgames.devices.link import Link
from drawgames.devices.server import Pictures, Socket
from drawgames.engine.ink import InkChange, Stroke
from drawgames.engine.values import Mistyped, Refused, TurnId
from drawgames.lesson.running_game import RunningGame
from drawgames.record.home import HomeError
from drawgames.translation import gettext as _
from drawgames.translation import in_locale, translatable
from drawgames.ui.actions import Handler

TOO_LARGE = translatable("That was too large to send, and was not counted.")
GARBLED = translatable("That did not arrive properly. Try again, or reload the page.")
PAGES_OWN_TEXTS = {
    "too_large": TOO_LARGE,
    "replaced": translatable("The game is open in another tab. Reload this one to play here."),
    "closed": translatable("Your teacher has closed the room."),
    "lost": translatable("Connection lost. Trying again… Your seat is safe."),
    "gone": translatable("The room cannot be reached. When your teacher has opened it, press Join."),
    "connecting": translatable("Connecting…"),
}


@dataclass(frozen=True)
class Shown:
    html: str
    table: RunningGame | None = None
    page: TurnId = 0  # Whose ink it gets.
    clock: tuple[float, float] | None = None  # Since, and until.


class Page(Handler):
    def show(self) -> Shown:
        raise NotImplementedError


_read_fields = msgspec.json.Decoder(dict[str, Any]).decode


class Connection:
    def __init__(
        self, socket: Socket, clock: Callable[[], float], locale: Callable[[], str], pictures: Pictures
    ) -> None:
        self.link = Link(socket, clock)
        self.send, self.send_ink = self.link.send, self.link.send_ink
        self.allowed = limits.Allowances()  # A seat brings its own, so that reconnecting gains nothing.
        self.put_off = False  # The page has changed while the device was behind.
        self.page: Page | None = None
        self.since = self.last_heard = clock()
        self.watching: tuple[int, TurnId] | None = None  # The game and turn whose ink it gets.
        self._clock, self._locale, self._pictures = clock, locale, pictures
        self._shown, self._page_number = Shown(""), 0
        self._texts_in = ""
        self._send_texts()

    def _send_texts(self) -> None:
        if self._texts_in != self._locale():
            self._texts_in = self._locale()
            with in_locale(self._texts_in):
                self.send("texts", texts={name: _(text) for name, text in PAGES_OWN_TEXTS.items()})

    @property
    def has_its_page(self) -> bool:
        return not self.put_off and self.link.delivered >= self._page_number

    def tell(self, notice: str | Refused, *, stays: bool = False) -> None:
        """A marked text, or a refusal, in the class's language. One that `stays` outlasts a change of screen."""
        with in_locale(self._locale()):
            self.send("notice", text=_(notice) if isinstance(notice, str) else str(notice), stays=stays)

    def hear(self, text: str | bytes) -> bool:
        """Returns whether the page may need showing again."""
        self.last_heard = now = self._clock()
        fields: dict[str, Any] = {}
        try:
            if len(text) > limits.MESSAGE_BYTES:
                raise Refused(TOO_LARGE)
            fields = _read_fields(text)
            brief = fields.get("do") in ("ink", "ping")
            if not self.allowed.messages.spend(now) or not (brief or self.allowed.commands.spend(now)):
                raise Refused(translatable("Too fast! That one was not counted. Wait a moment, then try again."))
            if fields.get("do") == "ping":
                self.send("pong", timer=self._timer(), behind=self.put_off or self.link.holds_ink)
            elif fields.get("do") == "send_picture":
                self.send_picture()
            elif self.page and (action := self.page.read(fields)) and (notice := self.page.handle(action)):
                self.tell(notice)
            return not brief
        except Refused as refusal:
            self.tell(refusal, stays=fields.get("do") == "obey" and not isinstance(refusal, Mistyped))
            return bool(fields) and fields.get("do") not in ("ink", "ping")
        except (msgspec.MsgspecError, RecursionError, UnicodeError):
            self.tell(GARBLED)
            return False
        except HomeError:
            self.tell(translatable("Your teacher's computer could not save that, so it was not counted."), stays=True)
            raise
        except Exception:
            self.tell(GARBLED, stays=True)  # It is acknowledged all the same, or it would be sent for ever.
            raise
        finally:
            # Only now, when it is in the record or refused: until then the page keeps the message, to send again.
            if isinstance(sent := fields.get("id"), str):
                self.send("ack", id=sent[:64])

    def refresh(self) -> None:
        self.put_off = self.link.behind
        if not self.page or self.put_off:
            return
        self._send_texts()
        with in_locale(self._locale()):
            before, self._shown = self._shown, self.page.show()
        table, turn = self._shown.table, self._shown.page
        html = self._pictures.take_out(self._shown.html) if self._shown.html != before.html else None
        self.send("page", html=html, game=table.id if table else 0, timer=self._timer())
        if html:
            self._page_number = self.link.sent
        watching = (table.id, turn) if table and turn else None
        if watching != self.watching:
            self.watching = watching
            self.send_picture()

    def send_picture(self) -> None:
        table, turn = self._shown.table, self.watching[1] if self.watching else 0
        self.link.send_picture(turn, list(map(link.line, table.picture(turn))) if table and turn else [])

    def _timer(self) -> dict[str, object] | None:
        table, clock = self._shown.table, self._shown.clock
        if not table:
            return None
        timer: dict[str, object] = {} if table.seconds_to_end is None else {"ends": round(table.seconds_to_end, 1)}
        if clock:
            left, total = clock[1] - table.now, clock[1] - clock[0]
            timer |= {"left": round(max(left, 0), 2), "total": round(total, 1), "runs": not table.game.paused}
        return timer or None


class Relay:
    """Passes ink on to the pages that show it."""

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

    def draw(self, drawer: Connection, table: RunningGame, turn: TurnId, ink: InkChange) -> bool:
        """Ink from a device, which has its own strokes already. Returns whether the pen was working."""
        self._drawer = drawer
        try:
            return table.draw(turn, ink)
        finally:
            self._drawer = None

    def on_ink(self, table: RunningGame, turn: TurnId, ink: InkChange, top_before: str | None) -> None:
        self.has_new_ink = True
        if watchers := self._watchers.get((table.id, turn)):
            change = link.change(ink, top_before, table.sheet(turn).last)
            for connection in list(watchers):
                if connection is not self._drawer or not isinstance(ink, Stroke):
                    connection.send_ink(change)
