"""How a game fits a class and its minutes. Set-up and the lobby ask this, and never which game it is."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from math import ceil
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from drawgames.engine.values import Settings
from drawgames.words.deck import Entry

Player = TypeVar("Player")
S = TypeVar("S", bound=Settings)

TIMER_USED = 0.75  # An estimate, and no measurement, of the share of a timer that a turn uses.


@dataclass(frozen=True)
class Number:
    """A setting that set-up asks for. Left empty, it takes the proposal or the default."""

    label: str
    least: int
    most: int


@dataclass(frozen=True)
class Choice:
    """A setting that set-up offers as a list. `options` are labels by value, and the first is the default."""

    label: str
    options: Mapping[Any, str]
    _: KW_ONLY
    ways: tuple[str, ...] = ()  # If only these ways of playing have it.
    for_teams: bool = False  # It is hidden while there are none.
    more: bool = False  # It is under More settings.
    is_tick: ClassVar[bool] = False

    def belongs_to(self, way: str) -> bool:
        return not self.ways or way in self.ways

    def text(self, value: object) -> str:
        """What a form holds for this value. As with a number, empty is the default."""
        return "" if value == next(iter(self.options)) else str(value).lower()

    def value(self, text: str) -> object:
        return next((value for value in self.options if self.text(value) == text), next(iter(self.options)))

    @property
    def labels(self) -> dict[str, str]:
        return {self.text(value): label for value, label in self.options.items()}


@dataclass(frozen=True)
class Tick(Choice):
    """A setting that set-up offers as a tick box, which begins unticked."""

    options: Mapping[Any, str] = field(default_factory=lambda: {False: "", True: ""})
    is_tick = True


WORD_SHEET = Choice("The drawer learns the word by", {False: "A peek", True: "A word sheet"})


class Plan(Generic[S]):
    """`at_once` says that the pupils have devices. With no teams, each player is a side."""

    settings: type[S]
    numbers: ClassVar[Mapping[str, Number]] = {}  # By their names in the settings.
    choices: ClassVar[Mapping[str, Choice]] = {}  # Likewise, with its ticks.
    length = "minutes"  # The setting that says how long the game is,
    full_length = 0  # and its value in the published rules.
    ways: ClassVar[Mapping[str, str]] = {}  # Labels, where set-up chooses how the class plays,
    device_ways: tuple[str, ...] = ()  # and those of them that need devices.
    decks: ClassVar[Mapping[str, str]] = {}  # The titles of the built-in decks that were made for it, by series.
    first_deck = "beginners-en"
    first_levels: tuple[int, ...] = ()
    first_minutes = 20
    reviews = False  # It is the game that is offered for the words that are due.
    nothing_to_play = ""  # What set-up says of a list in which it `can_play` no word.
    for_beginners = "Beginners: pictures and meanings help"  # What set-up says of that tick.
    most_teams = 0
    has_tables = False  # Or else the whole class plays one game.
    fewest_shown = 0  # How many words a warm-up or a word bank has at least, so that it gives none away.

    def round_seconds(self, settings: S, sides: int, at_once: bool) -> float:
        return 60

    def rounds(self, settings: S) -> int:
        """How many are expected."""
        return ceil(settings.minutes or 1)

    def seconds(self, settings: S, sides: int, at_once: bool) -> float:
        """How long the whole game is expected to take."""
        return self.rounds(settings) * self.round_seconds(settings, sides, at_once)

    def words_played(self, settings: S, sides: int) -> int:
        return sides * self.rounds(settings)

    def can_play(self, entry: Entry, has_drawing: bool) -> bool:
        """`has_drawing`: The class has one of this word from an earlier game."""
        return True

    def fewest_words(self, sides: int) -> int:
        return 0

    def teams(self, settings: S, players: int, words: int, at_once: bool) -> int:
        """How many to play in, or 0 for single players."""
        return 0

    def second_box(self, deck: str, sides: int | None = None) -> str | None:
        """The built-in deck that is shuffled into this one, if there are too many `sides` for one."""
        return None

    def fit(self, settings: S, sides: int, words: int, at_once: bool) -> S:
        """With the length that fits the minutes and the words. Raises `Refused` if the sides do not fit."""
        return settings


def split(players: Sequence[Player], teams: int, chance: Random | None = None) -> list[list[Player]]:
    """Teams whose sizes differ by one at most: in list order, or shuffled. With no teams, a side each."""
    if not teams:
        return [[player] for player in players]
    order = chance.sample(players, len(players)) if chance else list(players)
    cuts = [ceil(team * len(order) / teams) for team in range(teams + 1)]
    return [order[cuts[team] : cuts[team + 1]] for team in range(teams)]
