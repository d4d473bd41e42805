"""What's Missing?'s own settings, events and state, and how it fits a class."""

import re
from dataclasses import dataclass
from typing import ClassVar

from msgspec import field

from drawgames.engine.events import Event, TurnEvent
from drawgames.engine.plan import TIMER_USED, WORD_SHEET, Number, Tick
from drawgames.engine.values import SideId, TurnId
from drawgames.games.turns.events import CardsShuffled
from drawgames.games.turns.plan import CHANGEOVER_SECONDS, TurnPlan
from drawgames.games.turns.state import TurnGame, TurnSettings
from drawgames.words.deck import Entry

ARTISTS_A_BOX = 6
FULL_ROUNDS = 7


@dataclass(frozen=True)
class WhatsMissingSettings(TurnSettings):
    rounds: int = FULL_ROUNDS
    at_once_seconds: float = 120
    in_turn_seconds: float = 45
    guess_seconds: float = 45


class PileShuffled(CardsShuffled, frozen=True, kw_only=True, tag="GameStarted"):
    settings: WhatsMissingSettings


class CardWon(Event, frozen=True):
    side: SideId
    card: TurnId


class CardDiscarded(Event, frozen=True):
    side: SideId
    card: TurnId


class Hurried(TurnEvent, frozen=True):
    """All the other artists have finished."""

    seconds: float  # The most that this one has left.


class Hands(TurnGame, frozen=True, kw_only=True):
    """A card is known by the turn in which it was dealt."""

    start: PileShuffled
    won: dict[SideId, tuple[TurnId, ...]] = field(default_factory=dict)
    discards: tuple[TurnId, ...] = ()
    hurried: frozenset[TurnId] = frozenset()

    def points(self, side: SideId) -> int:
        return len(self.won.get(side, ()))

    @property
    def settings(self) -> WhatsMissingSettings:
        return self.start.settings


@dataclass(frozen=True)
class CardsWon:
    cards: dict[SideId, list[Entry]]
    lost: dict[TurnId, Entry]  # The card that each missed turn cost its artist.


class WhatsMissingPlan(TurnPlan[WhatsMissingSettings]):
    settings = WhatsMissingSettings
    numbers: ClassVar = {
        "rounds": Number("Rounds", 1, 30),
        "in_turn_seconds": Number("Seconds to draw", 1, 600),
        "guess_seconds": Number("Seconds to guess", 1, 600),
        "at_once_seconds": Number("On devices: seconds for all artists", 11, 600),
    }
    choices: ClassVar = {
        "word_sheet": WORD_SHEET,
        "private_screen": Tick("The screen is private: keep the card showing", more=True),
    }
    length, full_length = "rounds", FULL_ROUNDS
    decks: ClassVar = {"whats-missing": "{} picture cards", "whats-missing-2": "{} picture cards, second box"}
    first_deck, first_levels = "whats-missing-en", (1, 2)
    most_teams = most_sides = 2 * ARTISTS_A_BOX

    def round_seconds(self, settings: WhatsMissingSettings, sides: int, at_once: bool) -> float:
        drawing = settings.at_once_seconds if at_once else sides * settings.in_turn_seconds
        return (drawing + sides * settings.guess_seconds / 2) * TIMER_USED + sides * CHANGEOVER_SECONDS

    def rounds(self, settings: WhatsMissingSettings) -> int:
        return settings.rounds

    def teams(self, settings: WhatsMissingSettings, players: int, words: int, at_once: bool) -> int:
        if at_once:
            return 0 if players <= min(2 * ARTISTS_A_BOX, words) else max(2, min(ARTISTS_A_BOX, words))
        if players > ARTISTS_A_BOX:
            return 4 if words >= 4 else 2
        return 0 if self.singles_fit(settings, players, words) else 2

    def second_box(self, deck: str, sides: int | None = None) -> str | None:
        box = re.fullmatch(r"whats-missing-(2-)?(\w+)", deck)
        needed = sides is None or sides > ARTISTS_A_BOX
        return f"whats-missing-{'' if box[1] else '2-'}{box[2]}" if box and needed else None

    def length_that_fits(self, settings: WhatsMissingSettings, rounds: int) -> int:
        return min(rounds, FULL_ROUNDS)
