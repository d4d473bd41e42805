"""What players and the teacher ask for. A command about a turn names it, so a late one changes nothing."""

from typing import TYPE_CHECKING

from msgspec import Struct

from drawgames.engine.values import DeviceId, Placement, PupilId, TurnId
from drawgames.words.judge import Verdict


class _Plain:
    __slots__ = ()


class Command(Struct, _Plain, frozen=True, tag=True):
    pass


# For a field that holds a command of whichever game is being played. msgspec leaves a type that is no Struct to
# its `dec_hook`, which is `Rules.read_command`.
if TYPE_CHECKING:
    AnyCommand = Command
else:
    AnyCommand = _Plain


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


Move = Arrive | Leave | TakeDevice | Drop | Return
PRESSED = (
    *(Pause, Resume, EndGame, EndIn, Overrule, CallFoul, Blank, Undo, PickDrawer),
    *(StartDrawing, FinishDrawing, PlaceCard, SeeMeaning, Swap, TypeGuess, SayGuess),
)
"""What a page may send. Who comes and goes is for the room to say, since the rules cannot know who is in the class."""
