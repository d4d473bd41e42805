"""A game on the shared screen."""

from collections.abc import Sequence
from math import ceil

from msgspec import convert

from drawgames.analysis.summary import Summary, side_names, summarise
from drawgames.lesson.orders import whereabouts
from drawgames.lesson.table import Table
from drawgames.rules import commands as c
from drawgames.rules.events import Arrived, Event, is_private_miss
from drawgames.rules.ink import Mark, Stroke
from drawgames.rules.terms import Phase, TurnId
from drawgames.rules.view import PROJECTOR, TurnView
from drawgames.widgets.panel import Action
from drawgames.widgets.paper import sheet_html
from drawgames.widgets.room import RoomScreen
from drawgames.widgets.screen import Desk

LOOK_AWAY_SECONDS = 2


class PlayScreen(RoomScreen):
    def __init__(self, desk: Desk, table: Table) -> None:
        super().__init__(desk)
        self.table = table
        self.peeked: TurnId = 0
        self.asking_who: TurnId = 0
        self.summary: Summary | None = None  # Once the teacher has gone on to the results.
        self._peek_ends: float | None = None  # While the game is paused for a peek.
        self._view = table.view(PROJECTOR)
        self._painted: object = object()  # Unlike any page, so that the last game's drawing is wiped.

    def enter(self) -> None:
        super().enter()
        self.table.on_change.append(self._changed)
        self.table.on_ink.append(self._inked)
        self._changed()

    def leave(self) -> None:
        super().leave()
        self.table.on_change.remove(self._changed)
        self.table.on_ink.remove(self._inked)

    def html(self) -> str:
        self._view = view = self.table.view(PROJECTOR)
        if self.summary:
            return self.render("game_over.html", view=view, summary=self.summary, language=view.language)
        names = self.room.shown_names
        return self.render(
            "play.html",
            view=view,
            turn=view.turn,
            language=view.language,
            names=names,
            side_names=side_names(view, names),
            table=self.table,
            on_device=self._on_device(),
            typists=self.table.game.devices.keys(),
            peeked=self.peeked == view.current,
            asking_who=view.paused and self.asking_who == view.current,
        )

    def tick(self) -> None:
        if self._peek_ends is not None and self.desk.lesson.clock() >= self._peek_ends:
            self._peek_ends = None
            self.table.obey(c.Resume())
        super().tick()

    def sand(self) -> dict[str, float]:
        deadline, since = max(
            ((page.deadline, page.since) for page in self._view.pages if page.deadline), default=(0, -1)
        )
        return super().sand() | {
            "left": max(0, ceil(deadline - self.table.now - 1e-6)),
            "total": round(deadline - since, 1),
        }

    def repaint(self) -> None:
        turn = self._view.turn
        self.desk.picture.redraw(self.table.picture(turn.id) if turn and turn.page_shown else [])

    def on_command(self, action: Action) -> None:
        self.on_order(action | {"order": "command", "table": self.table.id})

    def on_ink(self, action: Action) -> None:
        mark: Mark = convert(action["mark"], Mark)
        if isinstance(mark, Stroke) and mark.done:
            self.desk.panel.reply(action, "dry", stroke=mark.id)
        self.table.draw(action["turn"], mark)

    def on_peek(self, action: Action) -> None:
        if not (turn := self._drawers_turn(action)):
            return
        meaning = action.get("meaning", False)
        if meaning:
            self.table.obey(c.SeeMeaning(turn.id))
        self.peeked = turn.id
        # Before the drawing, the screen already says to look away, unless the word sheet is in use.
        warned = turn.phase is Phase.READY and turn.number is None
        if turn.deadline is not None and (not self._view.paused or self._peek_ends):
            self.table.obey(c.Pause())
            self._peek_ends = self.desk.lesson.clock() + self._view.settings.peek_seconds + LOOK_AWAY_SECONDS
        self.desk.panel.reply(
            action,
            "whisper",
            slot="peek",
            html=self._secret(turn, "meaning" if meaning else "word"),
            seconds=self._view.settings.peek_seconds,
            warning=None if warned else self._secret(turn, "warning"),
            warning_seconds=LOOK_AWAY_SECONDS,
        )

    def on_show_card(self, action: Action) -> None:
        turn = self._drawers_turn(action)
        if turn and (turn.phase is Phase.READY or self._view.settings.private_screen):
            self.peeked = turn.id
            self.desk.panel.reply(action, "whisper", slot="card", html=self._secret(turn, "card"))

    def on_start_drawing(self, action: Action) -> None:
        self.table.obey(c.StartDrawing(action["turn"]), action["id"])
        if self._view.settings.private_screen:
            self.on_show_card(action)

    def on_yes(self, action: Action) -> None:
        """The artist's Yes. The sand stops while the teacher finds the name."""
        turn = self._view.turn
        if not turn or turn.id != action["turn"] or not turn.takes_guesses:
            return
        self.asking_who = turn.id
        alone = len(turn.guessers) == 1
        self.table.obey(c.SayGuess(turn.id, turn.guessers[0]) if alone else c.Pause(), action["id"])

    def on_print_sheet(self, action: Action) -> None:
        self.desk.panel.reply(action, "print", html=sheet_html(self.table.game, self.desk.bookcase.folder))

    def on_end(self, action: Action) -> None:
        word_to_show = bool(self.table.game.open_turns)
        self.table.obey(c.EndGame(), action["id"])
        if not word_to_show:
            self.on_results(action)

    def on_results(self, _: Action) -> None:
        if self.table.game.end:
            self.summary = summarise(self.desk.lesson.record, [self.table.id], self.room.shown_names)

    def _drawers_turn(self, action: Action) -> TurnView | None:
        turn = self._view.turn
        if turn and turn.id == action["turn"] and not turn.outcome:
            return self.table.view(turn.drawer).turn
        return None

    def _secret(self, turn: TurnView, part: str) -> str:
        return self.render("secret.html", part=part, entry=turn.entry, view=self._view, language=self._view.language)

    def _on_device(self) -> bool:
        """Whether the drawer has a device, so that this screen needs no pen and no peek."""
        turn = self._view.turn
        return bool(turn and (not turn.page_shown or turn.drawer in self.table.game.devices))

    def _changed(self, events: Sequence[Event] = ()) -> None:
        self.outdate()
        if events and all(map(is_private_miss, events)):
            return
        for event in events:
            if isinstance(event, Arrived) and self.table.game.settings.teams and event.pupil in self.room.taken():
                self.desk.panel.tell(whereabouts(self.room, event.pupil))
        self._view = view = self.table.view(PROJECTOR)
        if not view.end:
            self.summary = None
        if not view.paused:
            self._peek_ends = None
        page = view.turn and (view.turn.id, view.turn.pen_works, view.turn.page_shown)
        if page != self._painted:
            self._painted = page
            self.repaint()

    def _inked(self, turn: TurnId, mark: Mark) -> None:
        shown = self._view.turn
        if not shown or shown.id != turn or not shown.page_shown:
            return
        if isinstance(mark, Stroke) and not (mark.tool == "shape" and mark.done):
            self.desk.picture.add(mark)
        else:
            self.repaint()
