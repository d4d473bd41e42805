"""Three drawing games for the vocabulary lesson. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from drawgames.analysis.difficulty import word_difficulty
    from drawgames.record.frames import attempts, board_marks, guesses
    from drawgames.widgets.notebook import play, review
    from drawgames.words.deck import DeckError
    from drawgames.words.deck_files import load_deck
    from drawgames.words.judge import judge

__all__ = ["DeckError", "attempts", "board_marks", "guesses", "judge", "load_deck", "play", "review", "word_difficulty"]

# Names load on first use, so that the command and the home screen do not wait for pandas.
_MODULES = {
    "DeckError": "words.deck",
    "attempts": "record.frames",
    "board_marks": "record.frames",
    "guesses": "record.frames",
    "judge": "words.judge",
    "load_deck": "words.deck_files",
    "play": "widgets.notebook",
    "review": "widgets.notebook",
    "word_difficulty": "analysis.difficulty",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'drawgames' has no attribute {name!r}")
    return getattr(import_module(f"drawgames.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
