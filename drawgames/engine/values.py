"""The ids, enums and small values that states, commands and events are made of.

Values and field names here are stored in the record, so they cannot change without a migration.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal

from drawgames.translation import gettext
from drawgames.words.judge import Strictness

PupilId = int
SideId = int
"""A side is one player or one team, and its id is its place in the seating order."""
TurnId = int
DeviceId = int
PROJECTOR = None
TEACHER: Final = "teacher"
"""The teacher's private remote, which sees everything."""
Viewer = PupilId | Literal["teacher"] | None


class Refused(Exception):
    """The rules do not allow this now. The message names the cause and the next step.

    One that a pupil can meet is marked for translation, and is put into words only when it is shown.
    """

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message)
        self._message, self._values = message, values

    def __str__(self) -> str:
        return gettext(self._message) % self._values if self._values else gettext(self._message)


class Mistyped(Refused):
    """What is in a text box cannot be used. The message means nothing once that box has gone."""


class Phase(StrEnum):
    READY = "ready"  # The drawer learns the secret. No timer runs.
    DRAWING = "drawing"  # Pen only.
    LIVE = "live"  # Pen and guesses.
    HINT_OFFER = "hint_offer"
    WAITING = "waiting"  # A finished page that is not shown yet.
    GUESSING = "guessing"  # Guesses only.


class Outcome(StrEnum):
    GUESSED = "guessed"
    MISSED = "missed"
    FOUL = "foul"
    SKIPPED = "skipped"
    SWAPPED = "swapped"
    ABSENT = "absent"
    STOPPED = "stopped"
    UNASKED = "unasked"  # The drawing was put to no pupil's device.


PLAYED = (Outcome.GUESSED, Outcome.MISSED)
SCORED = (*PLAYED, Outcome.FOUL)


class Finale(StrEnum):
    """Why a game ended."""

    FINISH = "finish"
    ROUNDS = "rounds"
    TIME = "time"
    TEACHER = "teacher"


class Means(StrEnum):
    ALOUD = "aloud"
    OWN_DEVICE = "own_device"
    SHARED_DEVICE = "shared_device"


class Mode(StrEnum):
    FIRST = "first"
    EVERYONE = "everyone"


@dataclass(frozen=True)
class Seat:
    """One pupil's chance to guess in one turn."""

    pupil: PupilId
    side: SideId
    means: Means = Means.ALOUD
    device: DeviceId | None = None


@dataclass(frozen=True)
class Placement:
    """Where a picture card lies: its centre, its clockwise turn in degrees and its share of the page's width."""

    x: float = 0.5
    y: float = 0.5
    angle: float = 0
    size: float = 0.3


@dataclass(frozen=True)
class Settings:
    """What set-up and the lobby decide for any game. A game's own settings are a subclass."""

    kind: str  # A key of `games.GAMES`.
    way: str = ""  # One of its plan's `ways`.
    minutes: float | None = None
    teams: bool = False
    at_tables: bool = False
    mode: Mode = Mode.FIRST
    strictness: Strictness = Strictness.STANDARD
    warm_up: bool = False
    word_bank: bool = False
    word_sheet: bool = False
    private_screen: bool = False
    beginners: bool = False  # The secret comes with its picture and meaning.
    peek_seconds: float = 3
    extra_seconds: float = 15
    grace_seconds: float = 20  # For a device to come back, before its pupil's drawings are skipped.
