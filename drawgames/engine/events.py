"""Facts. A game's events rebuild it without its deck, the dice or the judge.

Class and field names are stored in the record, so they cannot change without a migration.
"""

from typing import TypeGuard

from msgspec import Struct

from drawgames.engine.values import (
    Card,
    DeviceId,
    Finale,
    Job,
    Mode,
    Outcome,
    Phase,
    Placement,
    PupilId,
    Seat,
    Settings,
    SideId,
    TurnId,
)
from drawgames.words.deck import Entry
from drawgames.words.judge import Verdict


class Event(Struct, frozen=True, tag=True):
    pass


class GameStarted(Event, frozen=True):
    settings: Settings
    sides: tuple[tuple[PupilId, ...], ...]
    deck: str
    language: str
    words: tuple[Entry, ...]
    cards: tuple[Card, ...]  # Top card first.
    categories: dict[str, str]  # By colour.
    board: tuple[str, ...]  # The colour of each square between Start and Finish.
    sheet: tuple[int, ...]  # The word behind each number, from number 1.
    drawn_before: dict[int, tuple[PupilId, ...]] = {}  # Who drew each word in earlier games.
    drawn: dict[PupilId, int] = {}  # How often each pupil has drawn in them.
    met: dict[int, int] = {}  # In how many of them each word came up.
    seed: int = 0  # For what is left to chance when a timer ends.


class GameEnded(Event, frozen=True):
    finale: Finale
    winners: tuple[SideId, ...]


class TimeLimitSet(Event, frozen=True):
    seconds: float  # The playing time after which no new round begins.


class Paused(Event, frozen=True):
    waiting: bool = False  # For devices to come back, and not for the teacher.


class Resumed(Event, frozen=True):
    pass


class Arrived(Event, frozen=True):
    pupil: PupilId
    side: SideId


class Left(Event, frozen=True):
    pupil: PupilId


class Seated(Event, frozen=True):
    pupil: PupilId
    device: DeviceId | None


class Dropped(Event, frozen=True):
    pupil: PupilId


class GraceEnded(Event, frozen=True):
    """The pupil's device has been gone so long that play goes on without them until it returns."""

    pupil: PupilId


class Returned(Event, frozen=True):
    pupil: PupilId


class WordAmended(Event, frozen=True):
    """The teacher gave a word another accepted answer."""

    word: int
    entry: Entry


class DrawerPicked(Event, frozen=True):
    pupil: PupilId


class RulingUndone(Event, frozen=True):
    pass


class Rolled(Event, frozen=True):
    side: SideId
    number: int


class PieceMoved(Event, frozen=True):
    side: SideId
    square: int


class HeldBack(Event, frozen=True):
    """The side does not roll on its next turn, and draws from this colour."""

    side: SideId
    colour: str


class Released(Event, frozen=True):
    side: SideId


class CardWon(Event, frozen=True):
    side: SideId
    card: TurnId


class CardDiscarded(Event, frozen=True):
    side: SideId
    card: TurnId


class Dealt(Event, frozen=True):
    turn: TurnId
    round: int
    side: SideId
    drawer: PupilId
    card: int
    word: int
    colour: str
    entry: Entry
    key: str
    number: int | None  # On the word sheet.
    device: DeviceId | None  # The drawer's. None is the shared screen.
    seats: tuple[Seat, ...]
    guessing_sides: tuple[SideId, ...] | None  # Who can score. None: all but the drawer's side.
    for_opponents: bool
    mode: Mode
    around: bool = False  # In a game that can be played with a card or without.


class TurnEvent(Event, frozen=True):
    turn: TurnId


class PhaseBegan(TurnEvent, frozen=True):
    phase: Phase
    seconds: float | None = None


class TimerChanged(TurnEvent, frozen=True):
    seconds: float  # Added to the timer.


class Hurried(TurnEvent, frozen=True):
    """All the other artists have finished."""

    seconds: float  # The most that this one has left.


class HintGiven(TurnEvent, frozen=True):
    letter: str


class MeaningSeen(TurnEvent, frozen=True):
    pass


class CardPlaced(TurnEvent, frozen=True):
    placement: Placement


class InkBegan(TurnEvent, frozen=True):
    pass


class DrawingBlanked(TurnEvent, frozen=True):
    pass


class Guessed(TurnEvent, frozen=True):
    guesser: PupilId | None  # A spoken No or Close names nobody.
    text: str | None  # None if spoken.
    verdict: Verdict
    reason: str
    device: DeviceId | None = None  # None: the class heard it, or saw it typed.


def is_private_miss(event: Event) -> TypeGuard[Guessed]:
    """Such guesses are most of a class's events, and they change no screen but the guesser's and the artist's."""
    return isinstance(event, Guessed) and event.device is not None and event.verdict is not Verdict.YES


class GuessOverruled(TurnEvent, frozen=True):
    guess: int
    verdict: Verdict


class GuessWithdrawn(TurnEvent, frozen=True):
    """The teacher tapped a name by mistake, so there never was such a guess."""

    guess: int


class TurnEnded(TurnEvent, frozen=True):
    outcome: Outcome
    winning_guess: int | None = None


class InkGone(TurnEvent, frozen=True):
    """The drawer has wiped the page empty."""


class ShownTo(TurnEvent, frozen=True):
    """These pupils guess at this drawing of the word, and the others at others."""

    seats: tuple[Seat, ...]
    tries: int


class Flagged(TurnEvent, frozen=True):
    on: bool  # False: the teacher has allowed it.


class Fouled(TurnEvent, frozen=True):
    """Called after the turn's end, or taken back."""

    on: bool


class Scored(Event, frozen=True):
    points: dict[SideId, int]  # All that each side has by now.
    total: int  # The class's.


class StepEvent(Event, frozen=True):
    """Of a game that the whole class plays step by step. Its `Flow` applies these."""


class StepBegan(StepEvent, frozen=True):
    step: str
    seconds: float | None = None
    word: int | None = None
    again: bool = False  # A second chance.
    drawing: TurnId = 0  # The one that every guesser is shown.


class StepLengthened(StepEvent, frozen=True):
    seconds: float


class PaceSet(StepEvent, frozen=True):
    by_itself: bool


class Practised(StepEvent, frozen=True):
    """A guess in a second chance. It is no evidence, so its text is not kept."""

    device: DeviceId
    verdict: Verdict
    reason: str
    points: int


class BoardsShown(StepEvent, frozen=True):
    """The answer to a word on whiteboards."""

    word: int
    entry: Entry
    key: str
    job: Job
    again: bool


class BoardsMarked(StepEvent, frozen=True):
    """For the answer that was shown last."""

    mark: int  # From 1, few, to 4, all. 0 takes it back.


class BoardMissed(StepEvent, frozen=True):
    pupil: PupilId
    on: bool
