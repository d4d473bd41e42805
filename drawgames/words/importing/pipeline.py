"""Reads a teacher's list into a deck, and says what it guessed so that the teacher can correct it.

1. `files` turns a file or a paste into rows of cells, through `text`, `typed`, `office` or `anki`.
2. `tables` and `headings` find the header, the headings and the entries among the rows.
3. `columns` gives each column its role, and `layout` chooses among them.
4. `entries` makes the entries, and lists all the text that went into none.
"""

from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from drawgames.words import languages
from drawgames.words.child_process import capped
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.files import deck_name
from drawgames.words.importing import tables
from drawgames.words.importing.cells import NO_PICTURE, SAVED_COLUMNS, spaces_in
from drawgames.words.importing.clues import script_of
from drawgames.words.importing.columns import Column, describe
from drawgames.words.importing.entries import LONGEST_WORD, EntryReader, Remarks
from drawgames.words.importing.files import read_source
from drawgames.words.importing.grid import MOST_ENTRIES, PROSE, Grid, Row, not_a_list, quoted, too_long
from drawgames.words.importing.headings import mark_headings
from drawgames.words.importing.layout import Layout, language_of, layout_of, pick_meaning, pick_word
from drawgames.words.languages import UNKNOWN, Language
from drawgames.words.picture_names import picture_for
from drawgames.words.sent_pictures import take_pictures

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
    headings: bool = True  # False where a program gave the rows, each of which is then an entry.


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
    grid = read_source(source, called, choices.separator, choices.sheet, choices.encoding)
    grid.rows = [line for row in grid.rows for line in tables.line_by_line(row) if line.filled]
    if len(grid.rows) > 2 * MOST_ENTRIES:  # Too many, whatever headings there are.
        raise too_long(called)

    table = tables.one_table(grid, given) if choices.headings else grid.rows
    at = _header_place(table, choices, grid)
    header = grid.labels if at is None else table[at].cells
    saved = set(SAVED_COLUMNS) <= {cell.lower() for cell in header}
    rows = _body(table, at, saved, choices, grid)
    if all(row.heading for row in rows):
        raise DeckError(f"{called} has no words in it. Put one word on each line, with or without its meaning.")
    if sum(not row.heading for row in rows) > MOST_ENTRIES:
        raise too_long(called)

    columns = describe(grid, header, rows)
    layout = _layout(columns, choices, given, saved, grid, called)

    if choices.headings and not saved:
        rows = tables.one_direction(rows, layout, grid.is_anki)
    reader = EntryReader(layout, saved, meanings_run_on=grid.separator == "\t" and choices.headings)
    if not (entries := reader.entries(rows)):
        raise not_a_list(called, "has no words where they were looked for")
    reader.list_the_rest([*grid.rows, *grid.asides], [header, *grid.fields.values()])

    warnings = [*grid.warnings, *reader.remarks.warnings()]
    language = language_of(columns, layout, given, name, warnings)
    entries = _with_pictures(entries, language, layout.meaning)
    resolved = Choices(
        language=language.code,
        separator=grid.separator,
        sheet=grid.sheet,
        header=at is not None,
        word_column=layout.word.index,
        meaning_column=next(iter(layout.parts["meaning"]), NO_MEANING),
        encoding=grid.encoding,
        header_line=None if at is None else table[at].number,
        topic_column=next(iter(layout.parts["topic"]), NO_MEANING),
    )
    deck = Deck(name if isinstance(source, str) else deck_name(name), language.code, entries, warnings, enclosed)
    first_lines = {row.number: quoted(", ".join(row.filled)) for row in grid.rows[: 2 * tables.LATEST_HEADER]}
    return ImportedList(deck, resolved, [one.label for one in columns], grid.sheets, saved, first_lines, reader.remarks)


def _header_place(table: list[Row], choices: Choices, grid: Grid) -> int | None:
    chosen = next((place for place, row in enumerate(table) if row.number == choices.header_line), None)
    if chosen is not None or choices.header is False or grid.labels or not table:
        return chosen
    found = tables.find_header(table, grid.warnings)
    return 0 if found is None and choices.header else found


def _body(table: list[Row], at: int | None, saved: bool, choices: Choices, grid: Grid) -> list[Row]:
    """The rows under the header, with their headings marked."""
    header, rows = ([], table) if at is None else (table[at].cells, table[at + 1 :])
    if saved or not choices.headings:
        return rows
    # Each of a document's tables can have a header.
    rows = mark_headings(
        [row for row in rows if row.cells != header and not tables.names_languages(row)], grid.warnings
    )
    # A title above the header is no topic, unless it is the first of several.
    titles = table[: at or 0] if any(row.heading for row in rows) else []
    return [*(row._replace(heading=True, marked=True) for row in titles), *rows]


def _layout(
    columns: list[Column], choices: Choices, given: Language | None, saved: bool, grid: Grid, name: str
) -> Layout:
    """What the teacher chose, and a guess for the rest."""
    at: dict[int | None, Column] = {column.index: column for column in columns}
    warnings = grid.warnings
    word, meaning = at.get(choices.word_column), at.get(choices.meaning_column)
    free = [column for column in columns if column is not meaning]
    own = {column.header.lower(): column for column in free if saved}
    if not (word := word or own.get("word") or pick_word(free, given, grid.typed, warnings)):
        raise not_a_list(name, "has no column of words")
    if not saved and word.mostly(lambda cell: spaces_in(cell) >= PROSE or len(cell) > LONGEST_WORD, 0.6):
        raise not_a_list(name, "reads like running text, not a word list")
    if not saved and not word.mostly(script_of, 0.5):
        warnings.append("Most of the words have no letters. Check the column of the words to draw.")
    if meaning is None and choices.meaning_column != NO_MEANING:
        meaning = own.get("meaning") or pick_meaning(columns, word)
    guessed = choices.word_column is None and word.role != "word" and not any("swap" in told for told in warnings)
    if guessed and meaning and meaning.index < word.index:
        warnings.append(f"The words to draw were taken from {word.title}, and not from {meaning.title} before it.")
    layout = layout_of(columns, word, None if meaning is word else meaning, warnings)
    if choices.topic_column is not None:
        layout.parts["topic"] = [choices.topic_column] if choices.topic_column in at else []
    return layout


def _with_pictures(entries: list[Entry], language: Language, meaning: Column | None) -> list[Entry]:
    home = meaning.language.code if meaning and meaning.language else UNKNOWN
    match = partial(picture_for, language=language.code, meaning_language=home)

    def pictured(entry: Entry) -> Entry:
        if entry.picture == NO_PICTURE:
            return replace(entry, picture=None)
        return entry if entry.picture else entry.pictured_by(match)

    return [pictured(entry) for entry in entries]
