"""What one viewer may see of a game. Screens get a `View`, and never the state."""

from collections.abc import Iterable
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


@dataclass(frozen=True)
class PictureChoice:
    """What could stand for a word. The scene picks, since it also knows the drawings of earlier games."""

    key: str  # For finding those. It is the answer, so no template prints it.
    card: str | None
    own: TurnId  # The viewer's own drawing of it in this game,
    best: TurnId  # and the one that was read best.


def in_every_view(game: Game, last_word_shows: bool = False) -> dict[str, Any]:
    bank = word_bank(game) if game.settings.word_bank else []
    return {
        "settings": game.settings,
        "language": game.start.language,
        "bank": tuple(shown(entry, game.start.language) for entry in bank),
        "paused": game.paused,
        "waiting": game.waiting,
        "ended": game.end is not None,
        "over": game.end is not None and not last_word_shows,
    }


def word_bank(game: Game) -> list[Entry]:
    """All the game's words, in an order that says nothing about the deal."""
    return alphabetical(game.start.words, game.start.language)


def alphabetical(words: Iterable[Entry], language: str) -> list[Entry]:
    return sorted(words, key=lambda entry: key(entry, language).casefold())


def warm_up(game: Game) -> list[Entry]:
    """The words that need work come first, but not in the order of play, which would give each of them away."""
    need_work = {game.start.words[word] for word in game.start.need_work}
    return sorted(word_bank(game), key=lambda entry: entry not in need_work)


def word_sheet(game: Game) -> list[tuple[int, Entry]]:
    """For the teacher's printer alone."""
    return [(number, game.start.words[word]) for number, word in enumerate(game.start.sheet, 1)]
