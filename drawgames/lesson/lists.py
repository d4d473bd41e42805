"""Word lists and class lists, from whatever a program has."""

import csv
import io
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import isnan
from pathlib import Path
from typing import Any

from drawgames.lesson.decks import DeckLibrary
from drawgames.record.home import Home
from drawgames.words import deck_files, languages
from drawgames.words.class_list import read_names
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.importing.labels import names_a_column
from drawgames.words.importing.pipeline import NO_MEANING, Choices, read_list

WordList = str | os.PathLike[str] | Deck | Iterable[Any]
FROM_PYTHON = "Notebook words"


def load_deck(name_or_path: WordList, language: str | None = None) -> Deck:
    """Read a word list.

    Args:
        name_or_path: A built-in or saved deck's name, the path of a word list, a DataFrame, a list of words or of
            (word, meaning) pairs, or a dict of meanings.
        language: A code or a name, such as "es" or "Spanish". Left out, it is told from the words.

    Returns:
        A deck, with `name`, `language`, `entries`, `warnings` and `to_frame()`.

    Raises:
        DeckError: The list cannot be read, or there is no such language.

    Example:
        >>> deck = drawgames.load_deck({"el perro": "dog", "la casa": "house"}, language="es")
        >>> len(deck), deck.entries[0].meaning
        (2, 'dog')
    """
    languages.check(language, DeckError)
    source = name_or_path
    if isinstance(source, Deck):
        return replace(source, language=languages.language(language).code) if language else source
    if isinstance(source, str) and source not in deck_files.built_in_decks() and not os.path.isfile(source):  # noqa: PTH113
        source = deck_files.saved_decks(DeckLibrary(Home.find()).folder).get(source, source)
    if isinstance(source, str | os.PathLike):
        return deck_files.load_deck(source, language)
    if isinstance(source, bytes) or not isinstance(source, Iterable):
        raise DeckError(f"{source!r:.40} is no word list. Give a name, a path, a DataFrame, a list or a dict.")
    return _from_frame(source, language) if hasattr(source, "columns") else _from_items(source, language)


def load_class(path: str | os.PathLike[str]) -> list[str]:
    """Read a class list, such as a school's export or a text file with a name on each line.

    Args:
        path: The file.

    Returns:
        The names, first name first. `play` takes them as `pupils`.

    Raises:
        DeckError: The file is not there, or cannot be read as names.

    Example:
        >>> from pathlib import Path
        >>> _ = Path("7B.txt").write_text("Ana\\nBen")
        >>> drawgames.load_class("7B.txt")
        ['Ana', 'Ben']
    """
    try:
        file = Path(path).expanduser()
        content = file.read_bytes()
    except (OSError, TypeError, ValueError, RuntimeError) as error:
        raise DeckError(f"There is no class list at {str(path)!r:.200}. Give the path of a file of names.") from error
    return read_names(content, file.name)


def _from_frame(frame: Any, language: str | None) -> Deck:
    if any(isinstance(name, str) and names_a_column(name) for name in frame.index.names):
        frame = frame.reset_index()
    header = list(map(str, frame.columns))
    rows = frame.astype(object).where(frame.notna(), "").to_numpy().tolist()
    if not any(isinstance(name, str) for name in frame.columns):
        return _from_items(rows, language)
    word = next((place for place, name in enumerate(header) if name.casefold() == "word"), None)
    return _read([header, *rows], Choices(language, header=True, word_column=word))


def _from_items(items: Any, language: str | None) -> Deck:
    """Words, or pairs of a word and its meaning. Their order is the program's, so it is not guessed."""
    if isinstance(items, Mapping) and "word" in items and isinstance(items["word"], list):
        items = [dict(zip(items, row, strict=False)) for row in zip(*items.values(), strict=False)]
    labels: Any = getattr(items, "keys", list)()  # A Series with words as its index is a dict of meanings.
    keyed = isinstance(items, Mapping) or (len(labels) and all(isinstance(label, str) for label in labels))
    found: list[Any] = list(items.items() if keyed else items)
    if found and all(isinstance(item, Entry) for item in found):
        return replace(_from_items([item.word for item in found], language), entries=found)
    if found and all(isinstance(item, Mapping) for item in found):
        import pandas as pd

        return _from_frame(pd.DataFrame(found), language)
    rows = [list(item) if isinstance(item, list | tuple) else [item] for item in found]
    for cell in (cell for row in rows for cell in row):
        if not isinstance(cell, str | int | float | None):
            raise DeckError(f"{cell!r:.40} is neither a word nor a meaning. Give text, or pairs of texts.")
    paired = any(len(row) > 1 for row in rows)
    choices = Choices(language, header=True, word_column=0, meaning_column=1 if paired else NO_MEANING)
    return _read([["word", "meaning"], *rows], choices)


def _cell(value: object) -> object:
    """A column with a gap in it has only floats."""
    if isinstance(value, float):
        return "" if isnan(value) else int(value) if value.is_integer() else value
    return value


def _read(rows: list[list[Any]], choices: Choices) -> Deck:
    text = io.StringIO()
    cells = ([*map(_cell, row), ""] for row in rows)  # Two cells at least, so that no row is split again.
    csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL).writerows(cells)
    return read_list(text.getvalue(), FROM_PYTHON, replace(choices, separator="\t", headings=False)).deck
