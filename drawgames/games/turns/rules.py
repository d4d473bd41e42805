"""The contract as turns meet it, and what a game of turns has to add."""

from collections.abc import Set
from random import Random
from typing import Any

from msgspec.structs import replace

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.result import Result, standings
from drawgames.engine.rules import Rules
from drawgames.engine.state import Guess, Turn
from drawgames.engine.values import TEACHER, Outcome, PupilId, SideId, Viewer
from drawgames.games.turns import order, referee, rulings
from drawgames.games.turns.events import COMMANDS, EVENTS
from drawgames.games.turns.plan import TurnPlan
from drawgames.games.turns.scene import PupilsScene, TeachersScene
from drawgames.games.turns.state import T, apply_to_turns
from drawgames.games.turns.view import TurnsView, view


class TurnRules(Rules[T]):
    plan: TurnPlan[Any]
    events: tuple[type[e.Event], ...] = (*e.EVENTS, *EVENTS)
    commands = (*c.PRESSED, *COMMANDS)
    teachers_scene, pupils_scene = TeachersScene, PupilsScene
    prints_cards = True
    has_board = False  # Between drawings, it takes the page's place.
    pages_are_private = False  # A drawing on a device is shown only when it is finished.
    artist_answers = False  # Yes, No or Close.

    # What each game of turns says for itself

    def still_to_draw(self, game: T, round_number: int) -> list[SideId]:
        raise NotImplementedError

    def next_turn(self, game: T, up: order.Up, chance: Random) -> list[e.Event]:
        raise NotImplementedError

    def new_word(self, game: T, turn: Turn, now: float, chance: Random) -> list[e.Event]:
        """In place of one that was swapped."""
        raise NotImplementedError

    def start_drawing(self, game: T, turn: Turn) -> list[e.Event]:
        raise NotImplementedError

    def time_up(self, game: T, turn: Turn) -> list[e.Event]:
        """With no events, the turn ends on its guesses."""
        raise NotImplementedError

    def obey(self, game: T, turn: Turn, command: c.TurnCommand) -> list[e.Event]:
        """The commands that only this game has."""
        raise NotImplementedError

    def score(self, game: T, turn: Turn, outcome: Outcome, winner: Guess | None) -> list[e.Event]:
        raise NotImplementedError

    def score_view(self, game: T) -> object:
        """For its parts.html. Everyone may see it."""
        raise NotImplementedError

    def is_over(self, game: T) -> bool:
        """Asked between rounds."""
        return False

    def move_on(self, game: T) -> list[e.Event]:
        """What follows by itself while turns are open."""
        return []

    def show_page(self, game: T) -> list[e.Event]:
        """What Next does while turns are open."""
        return []

    # The contract

    def begin(self, start: e.GameStarted) -> T:
        game = super().begin(start)
        return replace(game, pile=tuple(range(len(game.start.cards))))

    def decide(self, game: T, command: c.Command, now: float, chance: Random) -> list[e.Event]:
        events = referee.decide(game, command, now, chance)
        if events is None:
            events = super().decide(game, command, now, chance)
        return events + rulings.withdraw_answers(after(game, events, now))

    def due(self, game: T, now: float) -> list[e.Event]:
        return referee.next_due(game, now)

    def apply(self, game: T, event: e.Event, at: float) -> T:
        return apply_to_turns(game, event, at)

    def allows(self, game: T, pupils: Set[PupilId], command: c.Command) -> bool:
        return super().allows(game, pupils, command) or referee.allowed(game, pupils, command)

    def concerns(self, game: T, event: e.Event) -> set[Viewer] | None:
        """The Teacher dialog on the projector lists wrong guesses too, so that one can be accepted."""
        viewers = super().concerns(game, event)
        return viewers and viewers | {TEACHER}

    def by_itself(self, game: T, now: float, delivered: bool) -> c.Command | None:
        return referee.by_itself(game, now)

    def late_seconds(self, game: T) -> float:
        turn = game.current_turn
        return game.settings.late_tap_seconds if turn and rulings.missed_at_the_bell(game, turn) else 0

    def side_for(self, game: T, pupil: PupilId, beside: PupilId | None) -> SideId:
        return order.side_for(game, pupil, beside)

    def joins_turn(self, game: T, turn: Turn, pupil: PupilId) -> bool:
        deal = turn.deal
        # A device is one guesser, and its answers so far are not the newcomer's.
        if pupil in turn.onlookers or any(guess.guesser in game.sharers(pupil) for guess in turn.guesses):
            return False
        return order.guesses_in(
            game, pupil, order.Up(deal.round, deal.side, deal.drawer), deal.device, deal.guessing_sides
        )

    def stranded(self, game: T) -> bool:
        turn, gone = game.current_turn, game.offline | game.absent
        unguessable = turn is not None and not turn.ending and gone.issuperset(game.scorers(turn))
        return super().stranded(game) or (unguessable and bool(game.offline - game.absent))

    def view(self, game: T, viewer: Viewer, page: int = 0) -> TurnsView:
        return view(game, viewer, page)

    def result(self, game: T) -> Result:
        turn = game.current_turn
        return Result(standings(game, map(list, game.sides)), turn.deal.entry if turn else None)
