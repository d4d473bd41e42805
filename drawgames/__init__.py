"""Three drawing games for the vocabulary lesson. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from drawgames.analysis.chart import plot_difficulty
    from drawgames.analysis.difficulty import word_difficulty
    from drawgames.analysis.gallery import drawings
    from drawgames.demo.term import simulated_class
    from drawgames.jupyter.notebook import play, replay, review
    from drawgames.jupyter.widgets import Sketchpad, Timer
    from drawgames.lesson.lists import load_class, load_deck
    from drawgames.record.frames import attempts, board_marks, guesses
    from drawgames.words.deck import DeckError
    from drawgames.words.judge import judge

__all__ = [
    "DeckError",
    "Sketchpad",
    "Timer",
    "attempts",
    "board_marks",
    "drawings",
    "guesses",
    "judge",
    "load_class",
    "load_deck",
    "play",
    "plot_difficulty",
    "replay",
    "review",
    "simulated_class",
    "word_difficulty",
]

# Names load on first use, so that the command and the home screen do not wait for pandas.
_MODULES = {
    "DeckError": "words.deck",
    "Sketchpad": "jupyter.widgets",
    "Timer": "jupyter.widgets",
    "attempts": "record.frames",
    "board_marks": "record.frames",
    "drawings": "analysis.gallery",
    "guesses": "record.frames",
    "judge": "words.judge",
    "load_class": "lesson.lists",
    "load_deck": "lesson.lists",
    "play": "jupyter.notebook",
    "plot_difficulty": "analysis.chart",
    "replay": "jupyter.notebook",
    "review": "jupyter.notebook",
    "simulated_class": "demo.term",
    "word_difficulty": "analysis.difficulty",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'drawgames' has no attribute {name!r}")
    return getattr(import_module(f"drawgames.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
