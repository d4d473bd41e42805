"""Which of the teacher's lists have doubts that nobody has looked at."""

from contextlib import suppress
from typing import Any

from drawgames.lesson.decks import DeckLibrary
from drawgames.record.store import Record
from drawgames.words.corrections import doubtful
from drawgames.words.deck import Deck, DeckError
from drawgames.words.deck_files import built_in_decks

KEY = "checked decks"
"""By name: the version of the file that was looked at, or the warnings of a pasted list that was saved unseen."""


def unseen_doubts(record: Record, decks: DeckLibrary, deck: Deck) -> list[str]:
    if deck.name in built_in_decks() or _noted(record).get(deck.name) == _version(decks, deck):
        return []
    entries = [f'"{deck.entries[place].word}": {why}' for place, why in doubtful(deck.entries, deck.language).items()]
    return [*deck.warnings, *unread_warnings(record, deck.name), *entries]


def unread_warnings(record: Record, name: str) -> list[str]:
    noted = _noted(record).get(name)
    return noted if isinstance(noted, list) else []


def looked_at(record: Record, decks: DeckLibrary, name: str) -> None:
    record.remember(KEY, _noted(record) | {name: _version(decks, decks.deck(name))})


def saved_unseen(record: Record, name: str, warnings: list[str]) -> None:
    """A saved deck is read as it stands, so it has no warnings of its own."""
    record.remember(KEY, {name: warnings} | _noted(record))


def renamed(record: Record, old: str, new: str) -> None:
    record.remember(KEY, {new if name == old else name: noted for name, noted in _noted(record).items()})


def _noted(record: Record) -> dict[str, Any]:
    return dict(record.recall(KEY) or {})


def _version(decks: DeckLibrary, deck: Deck) -> int:
    """Only a file with warnings can have been changed by another program."""
    with suppress(DeckError, OSError):
        return decks.file(deck.name).stat().st_mtime_ns if deck.warnings else 0
    return -1
