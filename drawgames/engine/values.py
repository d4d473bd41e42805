"""The games' vocabulary: what states, commands and events are made of.

Values and field names here are stored in the record, so they cannot change without a migration.
"""

from dataclasses import dataclass
from enum import StrEnum

from drawgames.translation import gettext
from drawgames.words.judge import Strictness

PupilId = int
SideId = int
"""A side is one player or one team, and its id is its place in the seating order."""
TurnId = int
DeviceId = int
Card = dict[str, int]
"""A card maps each of its colours to a word's place in the game's word list."""
NO_COLOUR = ""


class Refused(Exception):
    """The rules do not allow this now. The message names the cause and the next step.

    One that a pupil can meet is marked for translation, and is put into words only when it is shown.
    """

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message)
        self._message, self._values = message, values

    def __str__(self) -> str:
        return gettext(self._message) % self._values if self._values else gettext(self._message)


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


class Job(StrEnum):
    """What a word was played for. Results keep these apart."""

    DRAW = "draw"
    AROUND = "around"
    WRITE = "write"  # On a whiteboard, from a drawing.
    HEAR = "hear"  # Drawn on a whiteboard, from the word.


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
    kind: str  # A key of `games.RULEBOOKS`.
    teams: bool = False
    minutes: float | None = None
    strictness: Strictness = Strictness.STANDARD
    word_sheet: bool = False
    warm_up: bool = False
    word_bank: bool = False
    beginners: bool = False  # The secret comes with its picture and meaning.
    peek_seconds: float = 3
    extra_seconds: float = 15
    late_tap_seconds: float = 2  # How far the teacher's tap may lag behind a bell that ends the turn.
    # Pupils' devices
    mode: Mode = Mode.FIRST
    at_tables: bool = False
    ready_seconds: float = 20  # For a drawer on a device to read the word.
    offer_seconds: float = 10  # For a drawer on a device to decline the hint.
    grace_seconds: float = 20  # For a device to come back, before its pupil's drawings are skipped.
    reveal_seconds: float = 15  # At tables, until play goes on by itself.
    # Games with a board and a hint
    squares: int = 30
    draw_seconds: float = 60
    hint_seconds: float = 20
    own_team_guesses: bool = False
    # Games with rounds of picture cards
    rounds: int = 7
    at_once_seconds: float = 120
    in_turn_seconds: float = 45
    guess_seconds: float = 45
    private_screen: bool = False
    # Games that the whole class plays step by step
    way: str = ""  # One of its plan's `ways`.
    words: int = 0  # How many are expected to fit. Play does not stop there.
    by_itself: bool = False
    answer_seconds: float = 20
    letter_seconds: float = 10
    board_seconds: float = 40
