"""A game of turns at one moment, and how its events change it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from drawgames.engine import events as e
from drawgames.engine.apply import apply, with_guess
from drawgames.engine.state import Game, Turn
from drawgames.engine.values import SCORED, Finale, Outcome, Phase, PupilId, Settings, SideId

if TYPE_CHECKING:
    from drawgames.games.turns.rules import TurnRules
from drawgames.games.turns.events import CardDealt, CardsShuffled, DrawerPicked, GuessWithdrawn, RulingUndone, YesSaid

RULINGS = (*SCORED, Outcome.SKIPPED)


@dataclass(frozen=True)
class TurnSettings(Settings):
    late_tap_seconds: float = 2  # How far the teacher's tap may lag behind a bell that ends the turn.
    ready_seconds: float = 20  # For a drawer on a device to read the word.
    reveal_seconds: float = 15  # At tables, until play goes on by itself.


class TurnGame(Game, frozen=True, kw_only=True):
    rules: "TurnRules[Any]"
    start: CardsShuffled
    pile: tuple[int, ...] = ()
    before_ruling: "TurnGame | None" = None  # What an undo goes back to.
    picked: PupilId | None = None  # By the teacher, to draw next.
    first_side: SideId = 0  # Each round begins there.
    just_left: frozenset[PupilId] = frozenset()  # Marked away since the last turn that was played out.
    last_move: float = 0  # When someone last came or went.
    asking_who: bool = False  # Paused after the artist's Yes.

    @property
    def settings(self) -> TurnSettings:
        assert isinstance(self.start.settings, TurnSettings)
        return self.start.settings

    @property
    def may_undo(self) -> bool:
        return self.before_ruling is not None

    @property
    def unsettled(self) -> list[Turn]:
        """The turns that are open, or that undoing could open again."""
        reopenable: set[int] = set()
        before = self.before_ruling
        while before:
            reopenable.update(turn.id for turn in before.open_turns)
            before = before.before_ruling
        return [turn for turn in self.turns if not turn.ending or turn.id in reopenable]

    @property
    def being_drawn(self) -> list[Turn]:
        """The pages that nobody may guess at yet."""
        return [turn for turn in self.open_turns if turn.phase is Phase.DRAWING]

    @property
    def sides_present(self) -> list[SideId]:
        """In the order of play."""
        return sorted(filter(self.present, range(len(self.sides))), key=self.place_in_round)

    def place_in_round(self, side: SideId) -> tuple[bool, int]:
        return side < self.first_side, side

    def present(self, side: SideId) -> list[PupilId]:
        return [pupil for pupil in self.sides[side] if pupil not in self.away]

    def guessers(self, turn: Turn) -> list[PupilId]:
        """Those with a seat who are in the room, and have not seen the device that shows the secret."""
        out = self.absent | turn.onlookers | self.sharers(turn.deal.drawer)
        return [seat.pupil for seat in turn.seats if seat.pupil not in out]

    def scorers(self, turn: Turn) -> list[PupilId]:
        return [pupil for pupil in self.guessers(turn) if turn.scores(pupil)]


T = TypeVar("T", bound=TurnGame)


def colour_of(turn: Turn) -> str:
    assert isinstance(turn.deal, CardDealt)
    return turn.deal.colour


def apply_to_turns(game: T, event: e.Event, at: float) -> T:
    match event:
        case DrawerPicked():
            # Before the first turn, play can begin anywhere in the seating order.
            first = game.first_side if game.turns else game.side_of(event.pupil) or 0
            return replace(game, picked=event.pupil, first_side=first)
        case YesSaid():
            return replace(game, asking_who=True)
        case GuessWithdrawn():
            turn = game.turn(event.turn)
            return game.with_turn(with_guess(turn, replace(turn.guesses[event.guess], withdrawn=True)))
        case RulingUndone():
            return _undone(game, at)
    return apply(_before(game, event, at), event, at)


def _before(game: T, event: e.Event, at: float) -> T:
    """What one of the engine's events does to the turns' own state."""
    match event:
        case CardDealt():
            pile = (*(card for card in game.pile if card != event.card), event.card)
            return replace(game, pile=pile, before_ruling=None, picked=None)
        case e.TurnEnded() if event.outcome in RULINGS:
            return replace(game, before_ruling=game, just_left=frozenset())
        case e.GameEnded(finale=Finale.TEACHER):
            return replace(game, before_ruling=game)
        case e.PhaseBegan(phase=Phase.GUESSING):
            return replace(game, current=event.turn, before_ruling=None)
        case e.Paused():
            for turn in game.open_turns:
                game = game.with_turn(replace(turn, reopened=None))
        case e.Resumed():
            return replace(game, asking_who=False)
        case e.Left():
            return replace(game, just_left=game.just_left | {event.pupil}, last_move=at)
        case e.Arrived():
            last, back = game.current_turn, event.pupil in game.just_left
            if back and last and last.outcome is Outcome.ABSENT and last.deal.drawer == event.pupil:
                game = game.with_turn(replace(last, drawer_is_back=True))
            return replace(game, just_left=game.just_left - {event.pupil}, last_move=at)
    return game


def _undone(game: T, at: float) -> T:
    """The game's own rules take the score back."""
    before = game.before_ruling
    assert before
    for turn in (game.turn(was.id) for was in before.open_turns):
        if turn.ending and turn.outcome in (*RULINGS, Outcome.STOPPED):
            lost = at - turn.ending.at
            deadline = None if turn.deadline is None else turn.deadline + lost
            shown_at = turn.length if turn.id == game.current else turn.shown_at
            turn = replace(turn, ending=None, reopened=turn.outcome, shown_at=shown_at)
            game = game.with_turn(replace(turn, since=turn.since + lost, deadline=deadline))
    return replace(game, before_ruling=before.before_ruling, end=None, absent_at_end=frozenset())
