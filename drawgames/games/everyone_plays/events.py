"""Everyone Plays' own settings, commands and events."""

from dataclasses import dataclass
from enum import StrEnum

from drawgames.engine.commands import Command, TurnCommand
from drawgames.engine.events import Event, GameStarted, TurnEvent
from drawgames.engine.values import DeviceId, Seat, Settings, SideId, TurnId
from drawgames.games.whiteboards import BoardMissed, BoardsMarked, BoardsShown, MarkBoards, MarkMissed
from drawgames.words.judge import Verdict


class Way(StrEnum):
    DRAW = "draw"
    AROUND = "around"
    WRITE = "write"
    HEAR = "hear"


class Step(StrEnum):
    START = "start"
    # On devices
    DRAW = "draw"
    COLLECT = "collect"  # The last strokes are still on their way.
    SEND = "send"  # The drawings are on their way to their viewers.
    GUESS = "guess"
    HELP = "help"
    REVEAL = "reveal"
    # On whiteboards
    READY = "ready"  # The drawer learns the word.
    SKETCH = "sketch"
    WRITE = "write"
    HEAR = "hear"
    BOARDS_UP = "boards_up"
    ANSWER = "answer"

    OVER = "over"


@dataclass(frozen=True)
class EveryoneSettings(Settings):
    words: int = 0  # How many are expected to fit. Play does not stop there.
    rounds: int = 1
    by_itself: bool = False
    draw_seconds: float = 60
    answer_seconds: float = 20
    letter_seconds: float = 10
    board_seconds: float = 40


class Flag(TurnCommand, frozen=True):
    pass


class Allow(TurnCommand, frozen=True):
    """A drawing that was flagged."""


class SetPace(Command, frozen=True):
    by_itself: bool


class StepCommand(Command, frozen=True):
    """It names the step by its number, so a late one changes nothing."""

    step: int


class GoOn(StepCommand, frozen=True):
    pass


class Lengthen(StepCommand, frozen=True):
    pass


class SkipWord(StepCommand, frozen=True):
    pass


class Delivered(StepCommand, frozen=True):
    """Every device has this step's page."""


class Started(GameStarted, frozen=True, kw_only=True, tag="GameStarted"):
    settings: EveryoneSettings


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


class StepBegan(Event, frozen=True):
    step: Step
    seconds: float | None = None
    word: int | None = None
    again: bool = False  # A second chance.
    drawing: TurnId = 0  # The one that every guesser is shown.

    @property
    def is_play(self) -> bool:
        return self.step is Step.HEAR  # A word that is heard is dealt to nobody.


class StepLengthened(Event, frozen=True):
    seconds: float


class PaceSet(Event, frozen=True):
    by_itself: bool


class Practised(Event, frozen=True):
    """A guess in a second chance. It is no evidence, so its text is not kept."""

    device: DeviceId
    verdict: Verdict
    reason: str
    points: int


COMMANDS = (Flag, Allow, SetPace, GoOn, Lengthen, SkipWord, MarkBoards, MarkMissed)
EVENTS = (
    *(Started, ShownTo, Flagged, Fouled, Scored, StepBegan, StepLengthened, PaceSet, Practised),
    *(BoardsShown, BoardsMarked, BoardMissed),
)
