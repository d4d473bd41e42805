"""What the engine needs to know of a game. Everything else asks a trait here, and never which game it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from drawgames.engine.commands import Command, TurnCommand
from drawgames.engine.events import Event, StepEvent
from drawgames.engine.values import Card, Outcome, PupilId, Settings, SideId, TurnId
from drawgames.words.deck import Entry

if TYPE_CHECKING:
    from drawgames.engine.seating import Up
    from drawgames.engine.state import Game, Guess, Turn
    from drawgames.engine.view import View, Viewer


@dataclass(frozen=True)
class Box:
    """What is on the table when a game begins."""

    cards: list[Card]  # Top card first.
    categories: dict[str, str] = field(default_factory=dict)  # By colour.
    board: tuple[str, ...] = ()
    seed: int = 0


@dataclass(frozen=True)
class Number:
    """A setting that set-up asks for. Left empty, it takes the proposal or the default."""

    label: str
    least: int
    most: int


@dataclass(frozen=True, kw_only=True)
class Plan:
    """How a game fits a class and its minutes. `at_once` says that the pupils have devices."""

    numbers: Mapping[str, Number]  # By their names in `Settings`.
    length: str  # The one of them that says how long the game is,
    full_length: int = 0  # and its value in the rulebook.
    length_that_fits: Callable[[Settings, int], int] = lambda settings, rounds: rounds  # From the rounds that fit.
    expected_rounds: Callable[[Settings], int]
    round_seconds: Callable[[Settings, int, bool], float]  # For this many sides, at once or not.
    teams: Callable[[int, int, bool, bool], int] = lambda *_: 0
    """From the pupils, the words, whether at once, and whether single players would get two rounds. 0 is no teams."""
    most_teams: int = 0
    decks: Mapping[str, str]  # The titles of the built-in decks that were made for it, by series.
    first_deck: str
    first_levels: tuple[int, ...] = ()
    second_box: Callable[[str], str | None] = lambda deck: None
    sides_a_box: int = 0
    ways: Mapping[str, str] = field(default_factory=dict)  # Labels, where set-up chooses how the class plays,
    device_ways: tuple[str, ...] = ()  # and those of them that need devices.
    fit: Callable[[Settings, int, int], Settings] | None = None
    """For a game with no teams: its settings for this many players and words."""


class StepView(Protocol):
    """What the shared code needs of a `Flow`'s view. The rest is for the game's own templates."""

    @property
    def page(self) -> TurnId: ...  # The drawing whose ink this viewer gets as it is drawn, or 0.

    @property
    def clock(self) -> tuple[float, float] | None: ...  # Since, and until.

    @property
    def sketches(self) -> frozenset[TurnId]: ...  # The finished drawings that this viewer may see.


@dataclass(frozen=True, kw_only=True)
class Flow:
    """For a game that the whole class plays step by step, in place of turns. Pauses and presence stay shared.

    Its templates are projector.html, pupil.html and remote.html.
    """

    apply: Callable[["Game", StepEvent, float], object]  # Gives `Game.own`.
    due: Callable[["Game", float], list[Event]]
    obey: Callable[["Game", Command, float], list[Event]]
    allowed: Callable[["Game", PupilId, Command], bool]
    view: Callable[["Game", "Viewer"], StepView]
    awaits: Callable[["Game"], int | None]  # The step that waits for `Delivered`.
    peek: Callable[["Game", TurnId], Entry | None]  # The word that is drawn on the shared screen.


def _nothing(*_: object) -> list[Any]:
    return []


@dataclass(frozen=True, kw_only=True, repr=False)
class Rulebook:
    kind: str  # Stored in the record, and the name of its folder.
    title: str

    set_out: Callable[[Settings, Sequence[Entry], Random], Box]
    flow: Flow | None = None

    # A game of turns
    still_to_draw: Callable[["Game", int], list[SideId]] = _nothing  # In this round.
    next_turn: Callable[["Game", "Up", Random], list[Event]] = _nothing
    new_word: Callable[["Game", "Turn", float, Random], list[Event]] = _nothing  # In place of one that was swapped.
    start_drawing: Callable[["Game", "Turn"], list[Event]] = _nothing
    time_up: Callable[["Game", "Turn"], list[Event]] = _nothing  # With no events, the turn ends on its guesses.
    obey: Callable[["Game", "Turn", TurnCommand], list[Event]] = _nothing  # The commands that only this game has.
    score: Callable[["Game", "Turn", Outcome, "Guess | None"], list[Event]] = _nothing
    is_over: Callable[["Game"], bool] = lambda game: False  # Asked between rounds.
    move_on: Callable[["Game"], list[Event]] = _nothing  # What follows by itself while turns are open.
    show_page: Callable[["Game"], list[Event]] = _nothing  # Next, while turns are open.

    has_card: bool = False  # The secret is a picture card that lies on the page.
    pages_are_private: bool = False  # A drawing on a device is shown only when it is finished.
    artist_answers: bool = False  # Yes, No or Close.
    guessed_while_drawn: bool = False
    most_sides: int | None = None
    for_opponents: str = ""  # What Results calls the turns that were drawn for another team.

    plan: Plan
    score_model: Callable[["View"], object] = lambda view: None  # For `templates/parts.html`.
    prints_cards: bool = True
    cards_model: Callable[[Sequence[Entry]], object] = list  # For `templates/cards.html`.
