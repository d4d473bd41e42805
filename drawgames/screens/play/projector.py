"""What the screens of one game for the whole class share: the page that is drawn on, the word sheet and the end."""

from collections.abc import Sequence
from math import ceil

from drawgames.analysis.summary import Summary, summarise
from drawgames.engine import commands as c
from drawgames.engine.events import Event
from drawgames.engine.ink import Mark, Stroke
from drawgames.engine.values import TurnId
from drawgames.engine.view import word_sheet
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.screens.room import RoomScreen
from drawgames.screens.screen import App
from drawgames.translation import in_locale
from drawgames.ui.actions import Action, Ink, handles
from drawgames.words.deck import Entry

LOOK_AWAY_SECONDS = 2


class Peek(Action, frozen=True):
    turn: TurnId
    meaning: bool = False


class PrintSheet(Action, frozen=True):
    pass


class SeeResults(Action, frozen=True):
    words: bool = False  # One press on from the podium.


class SharedScreen(RoomScreen):
    def __init__(self, app: App, room: Room, table: RunningGame) -> None:
        super().__init__(app, room)
        self.table = table
        self.peeked: TurnId = 0
        self.summary: Summary | None = None  # Once the teacher has gone on to the results.
        self.shows_words = False
        self._peek_ends: float | None = None  # While the game is paused for a peek.
        self._wiped = False  # Many wipes are answered with one repaint.
        self._page: tuple[TurnId, bool] | None = None  # Unlike any page, so that the last game's drawing is wiped.

    def enter(self) -> None:
        super().enter()
        self.table.on_change.append(self.changed)
        self.table.on_ink.append(self._inked)
        self.changed(())

    def leave(self) -> None:
        super().leave()
        self.table.on_change.remove(self.changed)
        self.table.on_ink.remove(self._inked)

    def changed(self, events: Sequence[Event]) -> None:
        raise NotImplementedError

    def show_page(self, turn: TurnId, pen_works: bool) -> None:
        """After a change in the game. 0 is no page."""
        if not self.table.game.end:
            self.summary, self.shows_words = None, False
        if not self.table.game.paused:
            self._peek_ends = None
        if (turn, pen_works) != self._page:
            self._page = turn, pen_works
            self.repaint()

    def tick(self) -> None:
        if self._peek_ends is not None and self.app.lesson.clock() >= self._peek_ends:
            self._peek_ends = None
            self.table.obey(c.Resume())
        if self._wiped and self.app.picture.rested:
            self.repaint()
        super().tick()

    def countdown(self, clock: tuple[float, float] | None) -> dict[str, float]:
        since, deadline = clock or (-1, 0)
        left = max(0, ceil(deadline - self.table.now - 1e-6))
        return super().timer() | {"left": left, "total": round(deadline - since, 1)}

    def repaint(self) -> None:
        self._wiped = False
        self.app.picture.redraw(self.table.picture(self._page[0]) if self._page and self._page[0] else [])

    def show_secret(self, action: Peek, entry: Entry, *, timed: bool, warned: bool) -> None:
        """`warned` says that the screen already tells the class to look away."""
        self.peeked, seconds = action.turn, self.table.game.settings.peek_seconds
        if timed and (not self.table.game.paused or self._peek_ends):
            self.table.obey(c.Pause())
            self._peek_ends = self.app.lesson.clock() + seconds + LOOK_AWAY_SECONDS
        self.app.panel.reply(
            action,
            "secret",
            slot="peek",
            html=self.secret(entry, "meaning" if action.meaning else "word"),
            seconds=seconds,
            warning=None if warned else self.secret(entry, "warning"),
            warning_seconds=LOOK_AWAY_SECONDS,
        )

    def secret(self, entry: Entry, part: str) -> str:
        game = self.table.game
        values = {"rules": game.rules, "language": game.start.language, "beginners": game.settings.beginners}
        return self.render("secret.html", part=part, entry=entry, **values)

    @handles
    def draw(self, action: Ink) -> None:
        if isinstance(action.mark, Stroke) and action.mark.done:
            self.app.panel.reply(action, "dry", stroke=action.mark.id)
        self.table.draw(action.turn, action.mark)

    @handles
    def print_sheet(self, action: PrintSheet) -> None:
        game = self.table.game
        html = self.render("word_sheet.html", sheet=word_sheet(game), rules=game.rules, language=game.start.language)
        self.app.panel.reply(action, "print", html=html)

    @handles
    def see_results(self, action: SeeResults) -> None:
        if self.table.game.end:
            self.shows_words = action.words
            with in_locale(self.room.locale):
                self.summary = self.summary or summarise(self.app.lesson.record, [self.table.id], self.room.names)

    def _inked(self, turn: TurnId, mark: Mark, _: str | None) -> None:
        if not self._page or self._page[0] != turn:
            return
        if isinstance(mark, Stroke) and not self._wiped:
            self.app.picture.add(mark)
        else:
            self._wiped = True
