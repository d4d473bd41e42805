"""Reads a teacher's list into a deck, and says what it guessed so that the teacher can correct it."""

import re
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from drawgames.words import languages
from drawgames.words.child_process import capped
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.files import deck_name
from drawgames.words.importing.cells import NO_PICTURE, SAVED_COLUMNS, spaces_in, unguarded
from drawgames.words.importing.clues import is_written_in, likeness
from drawgames.words.importing.columns import (
    Column,
    article_column,
    describe,
    kana_column,
    pick_meaning,
    pick_word,
    with_role,
)
from drawgames.words.importing.encoding import ENCODINGS
from drawgames.words.importing.entries import LONGEST_WORD, ColumnRoles, entries_of
from drawgames.words.importing.grid import MOST_ENTRIES, PROSE, Remarks, Row, not_a_list, quoted, too_long
from drawgames.words.importing.headers import LATEST_HEADER, find_header, mark_headings
from drawgames.words.importing.reshaping import (
    joined_meanings,
    one_direction,
    one_kind,
    one_table,
    with_first_cell_whole,
)
from drawgames.words.importing.separators import SEPARATORS
from drawgames.words.importing.sources import read_source
from drawgames.words.languages import UNKNOWN, Language, language_named
from drawgames.words.picture_names import picture_for
from drawgames.words.sent_pictures import take_pictures

__all__ = ["ENCODINGS", "NO_MEANING", "SEPARATORS", "Choices", "ImportedList", "read_list"]

NO_MEANING = -1


@dataclass(frozen=True)
class Choices:
    """None means "guess". Columns count from 0."""

    language: str | None = None
    separator: str | None = None
    sheet: str | None = None
    header: bool | None = None
    word_column: int | None = None
    meaning_column: int | None = None
    encoding: str | None = None
    header_line: int | None = None
    topic_column: int | None = None
    headings: bool = True  # Whether a row can be a title or a topic.


@dataclass(frozen=True)
class ImportedList:
    deck: Deck
    # As resolved. The separator stays None for a source that has real columns, and the encoding for one that
    # leaves no doubt.
    choices: Choices
    columns: list[str]
    sheets: list[str]
    # Whether this is a deck saved from the game.
    saved: bool = False
    first_lines: dict[int, str] = field(default_factory=dict)  # Those that could be the header, by number.
    remarks: Remarks = field(default_factory=Remarks)


_GUESS_ALL = Choices()


def read_list(source: bytes | str | Path, name: str, choices: Choices = _GUESS_ALL) -> ImportedList:
    """Reads pasted text (str) or a file (bytes, or its path). Raises only DeckError."""
    return capped(_read_list, source, name, choices)


def _read_list(source: bytes | str | Path, name: str, choices: Choices) -> ImportedList:
    called = name if name and not isinstance(source, str) else "The list"
    given = languages.language(choices.language) if choices.language else None
    source, enclosed = take_pictures(source, called)
    grid = read_source(source, called, given, choices.separator, choices.sheet, choices.encoding)
    warnings = grid.warnings
    grid.rows = [row for row in grid.rows if row.filled]
    grid.rows = one_direction(grid.rows, grid) if grid.roles or grid.fields else grid.rows
    one_kind(grid, given)
    grid.rows = one_table(grid)
    at = next((place for place, row in enumerate(grid.rows) if row.number == choices.header_line), None)
    if at is None and grid.rows:
        at = find_header(grid, choices.header, warnings)
    header = grid.labels if at is None else grid.rows[at].cells
    saved = set(SAVED_COLUMNS) <= {cell.lower() for cell in header}
    titles = [] if at is None else [row._replace(heading=True) for row in grid.rows[:at]]
    body = grid.rows if at is None else grid.rows[at + 1 :]
    body = [with_first_cell_whole(row, header) for row in body] if saved else body
    rows = body if saved or not choices.headings else mark_headings(one_direction(body, grid))
    if all(row.heading for row in rows):
        raise DeckError(f"{called} has no words in it. Put one word on each line, with or without its meaning.")
    if sum(not row.heading for row in rows) > MOST_ENTRIES:
        raise too_long(called)

    columns = describe(grid, header, rows)
    for column in columns if choices.topic_column is not None else ():
        column.role = (
            "topic" if column.index == choices.topic_column else "other" if column.role == "topic" else column.role
        )
    word, meaning = _word_and_meaning(columns, choices, given, saved, grid.typed, called, warnings)
    rows = joined_meanings(rows, word, meaning, grid) if choices.headings else rows
    # A title is no topic, unless it is the first of several headings.
    if titles and not any(row.heading for row in rows):
        for row in titles:
            grid.remarks.add("Skipped above the header", row.number, " ".join(row.filled))
        titles = []
    layout = _layout(columns, word, meaning, header, saved)
    entries = entries_of([*titles, *rows], layout, grid.remarks)
    warnings += grid.remarks.warnings()
    if not entries:
        raise not_a_list(called, "has no words where they were looked for")
    language = _language(columns, rows, word, given, name, warnings)
    deck = Deck(
        name=name if isinstance(source, str) else deck_name(name),
        language=language.code,
        entries=_with_pictures(_without_lone_topic(entries, columns), language, meaning),
        warnings=warnings,
        enclosed=enclosed,
    )
    resolved = Choices(
        language=language.code,
        separator=grid.separator,
        sheet=grid.sheet,
        header=at is not None,
        word_column=word.index,
        meaning_column=meaning.index if meaning else NO_MEANING,
        encoding=grid.encoding,
        header_line=None if at is None else grid.rows[at].number,
        topic_column=NO_MEANING if layout.topic is None else layout.topic,
    )
    first_lines = {row.number: quoted(", ".join(row.filled)) for row in grid.rows[: 2 * LATEST_HEADER][::-1]}
    labels = [column.label for column in columns]
    return ImportedList(deck, resolved, labels, grid.sheets, saved, dict(sorted(first_lines.items())), grid.remarks)


def _word_and_meaning(
    columns: list[Column],
    choices: Choices,
    language: Language | None,
    saved: bool,
    typed: bool,
    name: str,
    warnings: list[str],
) -> tuple[Column, Column | None]:
    def chosen(index: int | None) -> Column | None:
        if index is not None and index >= len(columns):
            warnings.append(f"There is no column {index + 1}, so another was taken. Check the columns.")
        return columns[index] if index is not None and 0 <= index < len(columns) else None

    word, meaning = chosen(choices.word_column), chosen(choices.meaning_column)
    free = [column for column in columns if column is not meaning]
    if word is None:
        own = next((column for column in free if saved and column.header.lower() == "word"), None)
        word = own or pick_word(free, language, typed, warnings)
    if word is None:
        raise not_a_list(name, "has no column of words")
    empty = next((column for column in columns if column.role == "word" and not column.cells), word)
    if empty is not word:
        warnings.append(f"The column {empty.title} is empty, so the words were taken from another. Check them.")
    if not saved and word.mostly(lambda cell: spaces_in(cell) >= PROSE or len(cell) > LONGEST_WORD, 0.6):
        raise not_a_list(name, "reads like running text, not a word list")
    if meaning is None and choices.meaning_column != NO_MEANING:
        stated = next((column for column in columns if column.role == "meaning" and column is not word), None)
        meaning = stated or pick_meaning(columns, word, warnings)
    guessed = choices.word_column is None and word.role != "word" and not any("swap" in told for told in warnings)
    if guessed and meaning and meaning.index < word.index:
        warnings.append(f"The words to draw were taken from {word.title}, and not from {meaning.title} before it.")
    return word, None if meaning is word else meaning


def _layout(columns: list[Column], word: Column, meaning: Column | None, header: list[str], saved: bool) -> ColumnRoles:
    rest = [column for column in columns if column not in (word, meaning)]

    def place(role: str) -> int | None:
        return next((column.index for column in rest if column.role == role), None)

    article, reading = article_column(rest, word), kana_column(rest, word)
    topic = with_role(rest, "topic")
    topics = topic.cells if topic else []
    return ColumnRoles(
        word=word.index,
        meaning=meaning.index if meaning else None,
        article=article.index if article else None,
        reading=reading.index if reading else None,
        category=place("category"),
        level=place("level"),
        picture=place("picture"),
        topic=place("topic"),
        topic_carries_on=len(set(topics)) == len(topics) <= len(word.cells) / 2,
        header=header,
        saved=saved,
    )


def _language(
    columns: list[Column],
    rows: list[Row],
    word: Column,
    given: Language | None,
    name: str,
    warnings: list[str],
) -> Language:
    stated = with_role(columns, "language")
    if not given and stated and word.role == "word":
        return languages.language(unguarded(next(filter(None, (row.cell(stated.index) for row in rows)))))
    if given:
        wrong_script = given.script and word.script and not is_written_in(word.script, given)
        if wrong_script or word.named_language not in (None, given):
            warnings.append(f"The words do not look like {given.name}. Check the language and the word column.")
        return given
    if word.named_language:
        return word.named_language
    if word.script == "Han" and any(column.script == "Kana" and column.role != "topic" for column in columns):
        return next(known for known in languages.languages() if known.script == "Kana")
    # "German unit 4.csv" or "food-de.txt", unless the words speak against it.
    parts = re.findall(r"[^\W\d_]+", deck_name(name))
    for known in filter(None, (language_named(part) for part in parts if len(part) > 2 or part is parts[-1])):
        rival = likeness(word.cells, word.language) if word.language else 0
        if is_written_in(word.script, known) and likeness(word.cells, known) >= rival - 0.1:
            return known
    if word.language:
        return word.language
    plain_letters = all(cell.isascii() for cell in word.cells)
    if not plain_letters or len(columns) > 1:
        warnings.append("The language could not be told from the words. Choose it, so that articles are judged.")
    return languages.language("en" if plain_letters and len(columns) == 1 else UNKNOWN)


def _without_lone_topic(entries: list[Entry], columns: list[Column]) -> list[Entry]:
    """One heading over the whole list is its title, and nothing to choose between."""
    stated = any(column.role == "topic" for column in columns)
    if entries[0].topic and not stated and len({entry.topic for entry in entries}) == 1:
        return [replace(entry, topic="") for entry in entries]
    return entries


def _with_pictures(entries: list[Entry], language: Language, meaning: Column | None) -> list[Entry]:
    home = meaning.language.code if meaning and meaning.language else UNKNOWN
    match = partial(picture_for, language=language.code, meaning_language=home)

    def pictured(entry: Entry) -> Entry:
        if entry.picture == NO_PICTURE:
            return replace(entry, picture=None)
        return entry if entry.picture else entry.pictured_by(match)

    return [pictured(entry) for entry in entries]
