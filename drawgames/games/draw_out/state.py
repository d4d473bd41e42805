"""Draw Out's own settings, events and state, and how it fits a class."""

from dataclasses import dataclass
from math import ceil
from typing import ClassVar

from msgspec import field

from drawgames.engine.events import Event
from drawgames.engine.plan import TIMER_USED, WORD_SHEET, Choice, Number
from drawgames.engine.values import SideId
from drawgames.games.turns.events import CardsShuffled
from drawgames.games.turns.plan import CHANGEOVER_SECONDS, TurnPlan
from drawgames.games.turns.state import TurnGame, TurnSettings

FEWEST_SQUARES, MOST_SQUARES = 6, 30
MOST_SINGLE_PLAYERS = 8


@dataclass(frozen=True)
class DrawOutSettings(TurnSettings):
    squares: int = 30
    draw_seconds: float = 60
    offer_seconds: float = 10  # For a drawer on a device to decline the hint.
    hint_seconds: float = 20
    own_team_guesses: bool = False

    @property
    def pace(self) -> float:
        """Squares a side gains in a round when about three words in four are guessed. Teams get no extra squares."""
        return 2.6 if self.teams else 4.0


class BoardLaid(CardsShuffled, frozen=True, kw_only=True, tag="GameStarted"):
    settings: DrawOutSettings
    categories: dict[str, str]  # By colour.
    board: tuple[str, ...]  # The colour of each square between Start and Finish.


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


class Race(TurnGame, frozen=True, kw_only=True):
    start: BoardLaid
    squares: dict[SideId, int] = field(default_factory=dict)
    held: dict[SideId, str] = field(default_factory=dict)
    roll: Rolled | None = None  # The roll that led to the current turn, or to Finish.

    def points(self, side: SideId) -> int:
        return self.squares.get(side, 0)

    @property
    def settings(self) -> DrawOutSettings:
        return self.start.settings

    @property
    def may_undo(self) -> bool:
        """A roll begins the next turn, also when it wins the game and no word is dealt."""
        return self.before_ruling is not None and self.roll is None


class DrawOutPlan(TurnPlan[DrawOutSettings]):
    settings = DrawOutSettings
    numbers: ClassVar = {
        "squares": Number("Squares on the board", FEWEST_SQUARES, MOST_SQUARES),
        "draw_seconds": Number("Seconds to draw", 1, 600),
        "hint_seconds": Number("Seconds after the hint", 1, 600),
    }
    choices: ClassVar = {
        "own_team_guesses": Choice("Who guesses", {False: "Opposing team", True: "Own team guesses"}, for_teams=True),
        "word_sheet": WORD_SHEET,
    }
    length, full_length = "squares", MOST_SQUARES
    decks: ClassVar = {"draw-out": "{}: words and sayings", "beginners": "{} for beginners"}
    first_deck = "draw-out-en"
    most_teams = 8

    def round_seconds(self, settings: DrawOutSettings, sides: int, at_once: bool) -> float:
        return sides * (settings.draw_seconds * TIMER_USED + CHANGEOVER_SECONDS)

    def rounds(self, settings: DrawOutSettings) -> int:
        return ceil(settings.squares / settings.pace)

    def teams(self, settings: DrawOutSettings, players: int, words: int, at_once: bool) -> int:
        return 0 if players <= MOST_SINGLE_PLAYERS and self.singles_fit(settings, players, words) else 2

    def length_that_fits(self, settings: DrawOutSettings, rounds: int) -> int:
        return min(max(round(rounds * settings.pace), FEWEST_SQUARES), MOST_SQUARES)
