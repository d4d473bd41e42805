"""What the engine needs to know of a game. Everything else asks a trait here, and never which game it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from drawgames.rules.commands import TurnCommand
from drawgames.rules.events import Event
from drawgames.rules.terms import Card, Outcome, Settings, SideId
from drawgames.words.deck import Entry

if TYPE_CHECKING:
    from drawgames.rules.seating import Up
    from drawgames.rules.state import Game, Guess, Turn
    from drawgames.rules.view import View


@dataclass(frozen=True)
class Box:
    """What is on the table when a game begins."""

    cards: list[Card]  # Top card first.
    categories: dict[str, str] = field(default_factory=dict)  # By colour.
    board: tuple[str, ...] = ()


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
    full_length: int  # and its value in the rulebook.
    length_that_fits: Callable[[Settings, int], int]  # From the number of rounds that there is time for.
    expected_rounds: Callable[[Settings], int]
    round_seconds: Callable[[Settings, int, bool], float]  # For this many sides, at once or not.
    teams: Callable[[int, int, bool, bool], int]
    """From the pupils, the words, whether at once, and whether single players would get two rounds. 0 is no teams."""
    most_teams: int
    decks: Mapping[str, str]  # The titles of the built-in decks that were made for it, by series.
    first_deck: str
    first_levels: tuple[int, ...] = ()
    second_box: Callable[[str], str | None] = lambda deck: None
    sides_a_box: int = 0


@dataclass(frozen=True, kw_only=True, repr=False)
class Rulebook:
    kind: str  # Stored in the record, and the name of its folder.
    title: str

    set_out: Callable[[Settings, Sequence[Entry], Random], Box]
    still_to_draw: Callable[["Game", int], list[SideId]]  # In this round.
    next_turn: Callable[["Game", "Up", Random], list[Event]]
    new_word: Callable[["Game", "Turn", float, Random], list[Event]]  # In place of one that was swapped.
    start_drawing: Callable[["Game", "Turn"], list[Event]]
    time_up: Callable[["Game", "Turn"], list[Event]]  # With no events, the turn ends on its guesses.
    obey: Callable[["Game", "Turn", TurnCommand], list[Event]]  # The commands that only this game has.
    score: Callable[["Game", "Turn", Outcome, "Guess | None"], list[Event]]
    is_over: Callable[["Game"], bool] = lambda game: False  # Asked between rounds.
    move_on: Callable[["Game"], list[Event]] = lambda game: []  # What follows by itself while turns are open.
    show_page: Callable[["Game"], list[Event]] = lambda game: []  # Next, while turns are open.

    has_card: bool = False  # The secret is a picture card that lies on the page.
    pages_are_private: bool = False  # A drawing on a device is shown only when it is finished.
    artist_answers: bool = False  # Yes, No or Close.
    guessed_while_drawn: bool = False
    most_sides: int | None = None
    for_opponents: str  # What Results calls the turns that were drawn for another team.

    plan: Plan
    score_model: Callable[["View"], object] = lambda view: None  # For `templates/parts.html`.
    cards_model: Callable[[Sequence[Entry]], object] = list  # For `templates/cards.html`.
