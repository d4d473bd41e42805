"""Everyone Plays' own settings, commands and events."""

from dataclasses import dataclass
from enum import StrEnum

from drawgames.engine.commands import Command, TurnCommand
from drawgames.engine.events import Event, TurnEvent
from drawgames.engine.values import Seat, Settings, SideId
from drawgames.games.questions import AskingStarted, Practised
from drawgames.games.steps import StepCommand


class Way(StrEnum):
    DRAW = "draw"
    AROUND = "around"
    WRITE = "write"
    HEAR = "hear"


@dataclass(frozen=True)
class EveryoneSettings(Settings):
    words: int = 0  # How many are expected to fit. The clock decides how many are played.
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


class Delivered(StepCommand, frozen=True):
    """Every device has this step's page."""


class Started(AskingStarted, frozen=True, kw_only=True, tag="GameStarted"):
    settings: EveryoneSettings
    resting: tuple[int, ...] = ()  # Due words far down a long list. They are asked as questions, and never dealt.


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
    total: int  # The class's, without its questions.


class PaceSet(Event, frozen=True):
    by_itself: bool


COMMANDS = (Flag, Allow, SetPace)
EVENTS = (Started, ShownTo, Flagged, Fouled, Scored, PaceSet, Practised)
