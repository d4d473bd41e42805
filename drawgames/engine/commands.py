"""What players and the teacher ask for. A command about a turn names it, so a late one changes nothing."""

from msgspec import Struct

from drawgames.engine.values import DeviceId, Placement, PupilId, TurnId
from drawgames.words.judge import Verdict


class Command(Struct, frozen=True, tag=True):
    pass


class Pause(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    pass


class EndGame(Command, frozen=True):
    pass


class EndIn(Command, frozen=True):
    minutes: float


class TakeDevice(Command, frozen=True):
    pupil: PupilId
    device: DeviceId | None


class Drop(Command, frozen=True):
    device: DeviceId


class Return(Command, frozen=True):
    device: DeviceId


class GoOnWithoutDevices(Command, frozen=True):
    """Those whose devices are offline play aloud and on the shared screen from now on."""


class Arrive(Command, frozen=True):
    pupil: PupilId
    beside: PupilId | None = None  # Pupils who join on one device play as one side.


class Leave(Command, frozen=True):
    pupil: PupilId


class Next(Command, frozen=True):
    """Roll, deal or show the next page. `turn` is the turn that has just ended, or 0 at the start."""

    turn: TurnId


class TurnCommand(Command, frozen=True):
    turn: TurnId


class StartDrawing(TurnCommand, frozen=True):
    pass


class PenDown(TurnCommand, frozen=True):
    pass


class FinishDrawing(TurnCommand, frozen=True):
    pass


class PlaceCard(TurnCommand, frozen=True):
    placement: Placement


class SeeMeaning(TurnCommand, frozen=True):
    pass


class Swap(TurnCommand, frozen=True):
    pass


class GiveHint(TurnCommand, frozen=True):
    pass


class NobodyGotIt(TurnCommand, frozen=True):
    """Declines the hint, or gives up before the timer ends."""


class TypeGuess(TurnCommand, frozen=True):
    guesser: PupilId
    text: str
    private: bool = False  # Typed on the guesser's device.


class SayGuess(TurnCommand, frozen=True):
    guesser: PupilId | None = None
    verdict: Verdict = Verdict.YES


class Overrule(TurnCommand, frozen=True):
    guess: int
    verdict: Verdict


class AddAlternative(TurnCommand, frozen=True):
    guess: int


class AddTime(TurnCommand, frozen=True):
    pass


class Skip(TurnCommand, frozen=True):
    pass


class CallFoul(TurnCommand, frozen=True):
    pass


class Blank(TurnCommand, frozen=True):
    pass


class Undo(TurnCommand, frozen=True):
    pass


class PickDrawer(Command, frozen=True):
    pupil: PupilId = 0


class PageEmptied(TurnCommand, frozen=True):
    pass


class Flag(TurnCommand, frozen=True):
    pass


class Allow(TurnCommand, frozen=True):
    """A drawing that was flagged."""


class SetPace(Command, frozen=True):
    by_itself: bool


class StepCommand(Command, frozen=True):
    """For a game that goes step by step. It names the step by its number, so a late one changes nothing."""

    step: int


class GoOn(StepCommand, frozen=True):
    pass


class Lengthen(StepCommand, frozen=True):
    pass


class SkipWord(StepCommand, frozen=True):
    pass


class Delivered(StepCommand, frozen=True):
    """Every device has this step's page."""


class MarkBoards(StepCommand, frozen=True):
    mark: int


class MarkMissed(StepCommand, frozen=True):
    pupil: PupilId
    on: bool


AtTheTable = (
    Next | StartDrawing | FinishDrawing | PlaceCard | SeeMeaning | Swap | GiveHint | NobodyGotIt | TypeGuess | SayGuess
)
TeachersOwn = Pause | Resume | EndGame | EndIn | Overrule | AddAlternative | AddTime | Skip | CallFoul | Blank | Undo
StepByStep = Flag | Allow | SetPace | GoOn | Lengthen | SkipWord | MarkBoards | MarkMissed
Pressed = AtTheTable | TeachersOwn | PickDrawer | StepByStep
"""What a page may send. Who comes and goes is for the room to say, since the rules cannot know who is in the class."""
