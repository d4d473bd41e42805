"""What one viewer may see of a game. Screens get a `View`, and never the state."""

from dataclasses import dataclass
from typing import Any

from drawgames.engine.state import Game
from drawgames.engine.values import PupilId, Settings, TurnId
from drawgames.words.deck import Entry
from drawgames.words.notation import key, shown


@dataclass(frozen=True, kw_only=True)
class View:
    """What the shells need. A game's own view is a subclass, which starts from `in_every_view`."""

    settings: Settings
    language: str
    bank: tuple[str, ...]
    paused: bool
    waiting: bool
    ended: bool
    over: bool  # It has ended, and has no last word to show before the finale.
    page: TurnId = 0  # The drawing whose ink this viewer gets as it is drawn.
    pen_works: bool = False  # On that page.
    clock: tuple[float, float] | None = None  # Since, and until.
    could_draw: tuple[PupilId, ...] = ()  # Those whom the teacher can pick to draw next.

    @property
    def sketches(self) -> frozenset[TurnId]:
        """The finished drawings that this viewer may see."""
        return frozenset()


def in_every_view(game: Game, last_word_shows: bool = False) -> dict[str, Any]:
    return {
        "settings": game.settings,
        "language": game.start.language,
        "bank": tuple(shown(entry, game.start.language) for entry in warm_up(game)) if game.settings.word_bank else (),
        "paused": game.paused,
        "waiting": game.waiting,
        "ended": game.end is not None,
        "over": game.end is not None and not last_word_shows,
    }


def warm_up(game: Game) -> list[Entry]:
    """All the game's words, in an order that says nothing about the deal."""
    return sorted(game.start.words, key=lambda entry: key(entry, game.start.language).casefold())


def word_sheet(game: Game) -> list[tuple[int, Entry]]:
    """For the teacher's printer alone."""
    return [(number, game.start.words[word]) for number, word in enumerate(game.start.sheet, 1)]
