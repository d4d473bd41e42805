"""The projector while the whole class plays one game, whichever it is."""

from collections.abc import Sequence
from math import ceil

from drawgames.analysis.summary import Summary, summarise
from drawgames.engine import commands as c
from drawgames.engine.events import Arrived, Event
from drawgames.engine.ink import InkChange, Stroke
from drawgames.engine.result import wall
from drawgames.engine.state import Turn
from drawgames.engine.values import PROJECTOR, TEACHER, Phase, TurnId
from drawgames.engine.view import word_sheet
from drawgames.lesson.powers import whereabouts
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.scenes import scene_of, template_values
from drawgames.screens.room import RoomScreen
from drawgames.screens.screen import App
from drawgames.ui.actions import Action, Ink, Obey, Rule, handles
from drawgames.ui.rendering import template_of

LOOK_AWAY_SECONDS = 2
WALL_POINTS = 900
DIALOG_WAITS_SECONDS = 1
PEN_RESTS_SECONDS = 0.3


class Peek(Action, frozen=True):
    turn: TurnId
    meaning: bool = False


class ShowCard(Action, frozen=True):
    turn: TurnId


class PrintSheet(Action, frozen=True):
    pass


class ProjectorScreen(RoomScreen):
    def __init__(self, app: App, room: Room, table: RunningGame) -> None:
        super().__init__(app, room)
        self.table = table
        self._view = table.view(PROJECTOR)
        self._peeked: TurnId = 0
        self._at_finale = False  # The teacher has gone on from the last word,
        self._summary: Summary | None = None  # and from the finale to the words.
        self._peek_ends: float | None = None  # While the game is paused for a peek.
        self._wiped = False  # Many wipes are answered with one repaint.
        self._inked_at = 0.0
        self._dialog_due: float | None = None  # While the Teacher dialog is out of date.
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

    def html(self) -> str:
        room, game, self._dialog_due = self.room, self.table.game, None
        scene = scene_of(room, self.table, PROJECTOR, peeked=self._peeked == game.current)
        if self._summary:
            return self.render("game_words.html", summary=self._summary, **template_values(scene))
        finale = self._at_finale or scene.view.over
        best = [(turn, self.table.sketch(turn.id, WALL_POINTS)) for turn in wall(game)] if finale else None
        return self.render(template_of(game.rules, "projector.html"), wall=best, **template_values(scene))

    def changed(self, events: Sequence[Event]) -> None:
        game, concerned = self.table.game, self.table.concerned(events)
        if concerned is not None and PROJECTOR not in concerned:
            if TEACHER in concerned and self._dialog_due is None:
                self._dialog_due = self.app.lesson.clock() + DIALOG_WAITS_SECONDS
            return
        self.outdate()
        for event in events:
            if isinstance(event, Arrived) and game.settings.teams and event.pupil in self.room.taken():
                self.app.panel.tell(whereabouts(self.room, event.pupil))
        self._view = view = self.table.view(PROJECTOR)
        if not game.end:
            self._at_finale, self._summary = False, None
        if not game.paused:
            self._peek_ends = None
        if (view.page, view.pen_works) != self._page:
            self._page = view.page, view.pen_works
            self.repaint()

    def tick(self) -> None:
        if self._peek_ends is not None and self.app.lesson.clock() >= self._peek_ends:
            self._peek_ends = None
            self.table.obey(c.Resume())
        if self._dialog_due and not 0 <= self.app.lesson.clock() - self._inked_at < PEN_RESTS_SECONDS:
            self.outdate()
        if self._wiped and self.app.picture.rested:
            self.repaint()
        super().tick()

    def timer(self) -> dict[str, float]:
        since, deadline = self._view.clock or (-1, 0)
        left = max(0, ceil(deadline - self.table.now - 1e-6))
        return super().timer() | {"left": left, "total": round(deadline - since, 1)}

    def repaint(self) -> None:
        self._wiped = False
        self.app.picture.redraw(self.table.picture(self._page[0]) if self._page and self._page[0] else [])

    @handles
    def obey(self, action: Obey) -> str:
        """The shared screen reports a moved card with the same action as a phone."""
        return self.rule(Rule(action.command, self.table.id, id=action.id))

    @handles
    def rule(self, action: Rule) -> str:
        notice = super().rule(action)
        if isinstance(action.command, c.StartDrawing) and self._view.settings.private_screen:
            self.show_card(ShowCard(action.command.turn, tab=action.tab))
        return notice

    @handles
    def peek(self, action: Peek) -> None:
        if not (turn := self._drawers_turn(action.turn)):
            return
        if action.meaning:
            self.table.obey(c.SeeMeaning(turn.id))
        self._peeked, seconds = turn.id, self._view.settings.peek_seconds
        if self._view.clock and (not self.table.game.paused or self._peek_ends):
            self.table.obey(c.Pause())
            self._peek_ends = self.app.lesson.clock() + seconds + LOOK_AWAY_SECONDS
        warned = turn.phase is Phase.READY and turn.deal.number is None  # The screen tells the class to look away.
        self.app.panel.reply(
            action,
            "secret",
            slot="peek",
            html=self._secret(turn, "meaning" if action.meaning else "word"),
            seconds=seconds,
            warning=None if warned else self._secret(turn, "warning"),
            warning_seconds=LOOK_AWAY_SECONDS,
        )

    @handles
    def show_card(self, action: ShowCard) -> None:
        turn = self._drawers_turn(action.turn)
        if turn and (turn.phase is Phase.READY or self._view.settings.private_screen):
            self._peeked = turn.id
            self.app.panel.reply(action, "secret", slot="card", html=self._secret(turn, "card"))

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
    def see_results(self, words: bool = False) -> None:
        """The finale, or the words, which are one press on from it."""
        if self.table.game.end:
            self._at_finale = True
            self._summary = summarise(self.app.lesson.record, [self.table.id], self.room.names) if words else None

    def _drawers_turn(self, turn_id: TurnId) -> Turn | None:
        game = self.table.game
        turn = None if game.needs_devices else game.current_turn
        return turn if turn and turn.id == turn_id and not turn.ending else None

    def _secret(self, turn: Turn, part: str) -> str:
        game = self.table.game
        values = {"rules": game.rules, "language": game.start.language, "beginners": game.settings.beginners}
        return self.render("secret.html", part=part, entry=turn.deal.entry, **values)

    def _inked(self, turn: TurnId, change: InkChange, _: str | None) -> None:
        self._inked_at = self.app.lesson.clock()
        if self._dialog_due and self._inked_at >= self._dialog_due:
            # Straight after one piece of ink has gone out, the thread is free until the pen sends the next.
            self._dialog_due = None
            self.outdate()
            self.app.thread.submit(self.app.thread.tick)
        if not self._page or self._page[0] != turn:
            return
        if isinstance(change, Stroke) and not self._wiped:
            self.app.picture.add(change)
        else:
            self._wiped = True
