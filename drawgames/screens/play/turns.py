"""A game on the shared screen."""

from collections.abc import Sequence

from drawgames.engine import commands as c
from drawgames.engine.events import Arrived, Event, is_private_miss
from drawgames.engine.values import Phase, TurnId
from drawgames.engine.view import PROJECTOR, TurnView
from drawgames.lesson.powers import whereabouts
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.screens.play.projector import Peek, SeeResults, SharedScreen
from drawgames.screens.play.scene import ProjectorScene
from drawgames.screens.screen import App
from drawgames.ui.actions import Action, Obey, Rule, handles


class ShowCard(Action, frozen=True):
    turn: TurnId


class SayYes(Action, frozen=True):
    """The artist's Yes. The timer stops while the teacher finds the name."""

    turn: TurnId


class PlayScreen(SharedScreen):
    def __init__(self, app: App, room: Room, table: RunningGame) -> None:
        super().__init__(app, room, table)
        self._asking_who: TurnId = 0
        self._view = table.view(PROJECTOR)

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
            peeked=self.peeked == view.current,
            asking_who=view.paused and self._asking_who == view.current,
        )
        template = "game_words.html" if self.shows_words else "game_over.html" if self.summary else "play.html"
        return self.render(template, scene=scene, summary=self.summary, language=view.language)

    def timer(self) -> dict[str, float]:
        clocks = ((page.since, page.deadline) for page in self._view.pages if page.deadline)
        return self.countdown(max(clocks, key=lambda clock: clock[1], default=None))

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
    def peek(self, action: Peek) -> None:
        if (turn := self._drawers_turn(action.turn)) and turn.entry:
            if action.meaning:
                self.table.obey(c.SeeMeaning(turn.id))
            warned = turn.phase is Phase.READY and turn.number is None
            self.show_secret(action, turn.entry, timed=turn.deadline is not None, warned=warned)

    @handles
    def show_card(self, action: ShowCard) -> None:
        turn = self._drawers_turn(action.turn)
        if turn and turn.entry and (turn.phase is Phase.READY or self._view.settings.private_screen):
            self.peeked = turn.id
            self.app.panel.reply(action, "secret", slot="card", html=self.secret(turn.entry, "card"))

    @handles
    def say_yes(self, action: SayYes) -> None:
        turn = self._view.turn
        if turn and turn.id == action.turn and turn.takes_guesses:
            alone = len(turn.guessers) == 1
            self.table.obey(c.SayGuess(turn.id, turn.guessers[0]) if alone else c.Pause(), action.id)
            self._asking_who = turn.id if self.table.game.paused else 0

    def _drawers_turn(self, turn_id: TurnId) -> TurnView | None:
        turn = self._view.turn
        return self.table.view(turn.drawer).turn if turn and turn.id == turn_id and not turn.outcome else None

    def changed(self, events: Sequence[Event]) -> None:
        self.outdate()
        if events and all(map(is_private_miss, events)):
            return
        for event in events:
            if isinstance(event, Arrived) and self.table.game.settings.teams and event.pupil in self.room.taken():
                self.app.panel.tell(whereabouts(self.room, event.pupil))
        self._view = view = self.table.view(PROJECTOR)
        if not view.paused:
            self._asking_who = 0
        turn = view.turn
        self.show_page(turn.id if turn and turn.page_shown else 0, bool(turn and turn.pen_works))
