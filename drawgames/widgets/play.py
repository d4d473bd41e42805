"""A game on the shared screen."""

from collections.abc import Sequence
from math import ceil

from drawgames.analysis.summary import Summary, summarise
from drawgames.lesson.powers import whereabouts
from drawgames.lesson.room import Room
from drawgames.lesson.table import Table
from drawgames.rules import commands as c
from drawgames.rules.events import Arrived, Event, is_private_miss
from drawgames.rules.ink import Mark, Stroke
from drawgames.rules.terms import Phase, TurnId
from drawgames.rules.view import PROJECTOR, TurnView, word_sheet
from drawgames.translation import in_locale
from drawgames.ui.actions import Action, Ink, Obey, Rule, handles
from drawgames.widgets.projector import ProjectorScene
from drawgames.widgets.room import RoomScreen
from drawgames.widgets.screen import App

LOOK_AWAY_SECONDS = 2


class Peek(Action, frozen=True):
    turn: TurnId
    meaning: bool = False


class ShowCard(Action, frozen=True):
    turn: TurnId


class SayYes(Action, frozen=True):
    """The artist's Yes. The timer stops while the teacher finds the name."""

    turn: TurnId


class PrintSheet(Action, frozen=True):
    pass


class SeeResults(Action, frozen=True):
    pass


class PlayScreen(RoomScreen):
    def __init__(self, app: App, room: Room, table: Table) -> None:
        super().__init__(app, room)
        self.table = table
        self._peeked: TurnId = 0
        self._asking_who: TurnId = 0
        self._summary: Summary | None = None  # Once the teacher has gone on to the results.
        self._peek_ends: float | None = None  # While the game is paused for a peek.
        self._view = table.view(PROJECTOR)
        self._wiped = False  # Many wipes are answered with one repaint.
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
        room, view = self.room, self.table.view(PROJECTOR)
        scene = ProjectorScene(
            view=view,
            names=room.names,
            scores_hidden=room.seating.scores_hidden,
            late=self.table.takes_late_taps,
            table=self.table.id,
            on_devices=frozenset(self.table.game.devices),
            has_room=room.has_devices,
            roster=[pupil for pupil in room.roster() if pupil not in room.seating.removed],
            peeked=self._peeked == view.current,
            asking_who=view.paused and self._asking_who == view.current,
        )
        template = "game_over.html" if self._summary else "play.html"
        return self.render(template, scene=scene, summary=self._summary, language=view.language)

    def tick(self) -> None:
        if self._peek_ends is not None and self.app.lesson.clock() >= self._peek_ends:
            self._peek_ends = None
            self.table.obey(c.Resume())
        if self._wiped and self.app.picture.rested:
            self.repaint()
        super().tick()

    def timer(self) -> dict[str, float]:
        deadline, since = max(
            ((page.deadline, page.since) for page in self._view.pages if page.deadline), default=(0, -1)
        )
        return super().timer() | {
            "left": max(0, ceil(deadline - self.table.now - 1e-6)),
            "total": round(deadline - since, 1),
        }

    def repaint(self) -> None:
        turn, self._wiped = self._view.turn, False
        self.app.picture.redraw(self.table.picture(turn.id) if turn and turn.page_shown else [])

    @handles
    def obey(self, action: Obey) -> str:
        """The card on the page says where it lies as it does on a device."""
        return self.rule(Rule(action.command, self.table.id, id=action.id))

    @handles
    def rule(self, action: Rule) -> str:
        word_to_show = bool(self.table.game.open_turns)
        notice = super().rule(action)
        if isinstance(action.command, c.EndGame) and not word_to_show:
            self.see_results(SeeResults())
        if isinstance(action.command, c.StartDrawing) and self._view.settings.private_screen:
            self.show_card(ShowCard(action.command.turn, tab=action.tab))
        return notice

    @handles
    def draw(self, action: Ink) -> None:
        if isinstance(action.mark, Stroke) and action.mark.done:
            self.app.panel.reply(action, "dry", stroke=action.mark.id)
        self.table.draw(action.turn, action.mark)

    @handles
    def peek(self, action: Peek) -> None:
        if not (turn := self._drawers_turn(action.turn)):
            return
        if action.meaning:
            self.table.obey(c.SeeMeaning(turn.id))
        self._peeked, seconds = turn.id, self._view.settings.peek_seconds
        if turn.deadline is not None and (not self._view.paused or self._peek_ends):
            self.table.obey(c.Pause())
            self._peek_ends = self.app.lesson.clock() + seconds + LOOK_AWAY_SECONDS
        # Before the drawing, the screen already says to look away, unless the word sheet is in use.
        warned = turn.phase is Phase.READY and turn.number is None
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
    def say_yes(self, action: SayYes) -> None:
        turn = self._view.turn
        if turn and turn.id == action.turn and turn.takes_guesses:
            self._asking_who, alone = turn.id, len(turn.guessers) == 1
            self.table.obey(c.SayGuess(turn.id, turn.guessers[0]) if alone else c.Pause(), action.id)

    @handles
    def print_sheet(self, action: PrintSheet) -> None:
        game = self.table.game
        html = self.render("word_sheet.html", sheet=word_sheet(game), rules=game.rules, language=game.start.language)
        self.app.panel.reply(action, "print", html=html)

    @handles
    def see_results(self, _: SeeResults) -> None:
        if self.table.game.end:
            with in_locale(self.room.locale):
                self._summary = summarise(self.app.lesson.record, [self.table.id], self.room.names)

    def _drawers_turn(self, turn_id: TurnId) -> TurnView | None:
        turn = self._view.turn
        return self.table.view(turn.drawer).turn if turn and turn.id == turn_id and not turn.outcome else None

    def _secret(self, turn: TurnView, part: str) -> str:
        rules, language = self.table.game.rules, self._view.language
        return self.render("secret.html", part=part, entry=turn.entry, rules=rules, language=language)

    def _changed(self, events: Sequence[Event] = ()) -> None:
        self.outdate()
        if events and all(map(is_private_miss, events)):
            return
        for event in events:
            if isinstance(event, Arrived) and self.table.game.settings.teams and event.pupil in self.room.taken():
                self.app.panel.tell(whereabouts(self.room, event.pupil))
        self._view = view = self.table.view(PROJECTOR)
        if not view.end:
            self._summary = None
        if not view.paused:
            self._peek_ends = None
        page = view.turn and (view.turn.id, view.turn.pen_works, view.turn.page_shown)
        if page != self._painted:
            self._painted = page
            self.repaint()

    def _inked(self, turn: TurnId, mark: Mark, _: str | None) -> None:
        shown = self._view.turn
        if not shown or shown.id != turn or not shown.page_shown:
            return
        if isinstance(mark, Stroke) and not self._wiped:
            self.app.picture.add(mark)
        else:
            self._wiped = True
