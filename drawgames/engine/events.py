"""Facts. A game's events rebuild it without its deck, the dice or the judge.

Class and field names are stored in the record, so they cannot change without a migration.
"""

from msgspec import Struct

from drawgames.engine.values import (
    SCORED,
    DeviceId,
    Finale,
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
    """A field with pupils is called `pupil`, `guesser`, `drawer`, `beside` or `seats`, so that merging finds it."""

    @property
    def is_play(self) -> bool:
        """Whether it makes a lesson. Opening an old game only to look at it, or to end it, does not."""
        return False

    @property
    def is_result(self) -> bool:
        """Whether a word was played to its end. Results list only the games that have one."""
        return False


class GameStarted(Event, frozen=True, kw_only=True):
    settings: Settings
    sides: tuple[tuple[PupilId, ...], ...]
    deck: str
    language: str
    words: tuple[Entry, ...]
    sheet: tuple[int, ...]  # The word behind each number on the word sheet, from number 1.
    drawn_before: dict[int, tuple[PupilId, ...]] = {}  # Who drew each word in earlier games.
    drawn: dict[PupilId, int] = {}  # How often each pupil has drawn in them.
    met: dict[int, int] = {}  # In how many of them each word came up.
    need_work: tuple[int, ...] = ()  # The words that are played before all others, the least known first.
    seed: int = 0  # For what is left to chance when a timer ends.

    def place_in_queue(self, word: int) -> int:
        """The words that need no work share the last place."""
        return self.need_work.index(word) if word in self.need_work else len(self.need_work)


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


class Dealt(Event, frozen=True, kw_only=True):
    turn: TurnId
    round: int
    side: SideId
    drawer: PupilId
    word: int
    entry: Entry
    key: str
    number: int | None = None  # On the word sheet.
    device: DeviceId | None = None  # The drawer's. None is the shared screen.
    seats: tuple[Seat, ...] = ()
    guessing_sides: tuple[SideId, ...] | None = None  # Who can score. None: all but the drawer's side.
    for_opponents: bool = False
    mode: Mode = Mode.EVERYONE
    around: bool = False  # In a game that can be played with a card or without.

    @property
    def is_play(self) -> bool:
        return True


class TurnEvent(Event, frozen=True):
    turn: TurnId


class PhaseBegan(TurnEvent, frozen=True):
    phase: Phase
    seconds: float | None = None


class TimerChanged(TurnEvent, frozen=True):
    seconds: float  # Added to the timer.


class HintGiven(TurnEvent, frozen=True):
    letter: str


class MeaningGiven(TurnEvent, frozen=True):
    """To those who are guessing, as help."""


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


class GuessOverruled(TurnEvent, frozen=True):
    guess: int
    verdict: Verdict


class TurnEnded(TurnEvent, frozen=True):
    outcome: Outcome
    winning_guess: int | None = None

    @property
    def is_play(self) -> bool:
        return self.outcome in SCORED

    @property
    def is_result(self) -> bool:
        return self.outcome in SCORED


class InkGone(TurnEvent, frozen=True):
    """The drawer has wiped the page empty."""


EVENTS = tuple(kind for kind in list(globals().values()) if isinstance(kind, type) and issubclass(kind, Event))
