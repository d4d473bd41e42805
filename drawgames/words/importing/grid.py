"""The rows of cells that every source is turned into, and the limits on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from drawgames.words.deck import DeckError

LARGEST_FILE = 20 * 2**20
LONGEST_LINE = 2 * 2**20
MOST_ENTRIES = 50_000
MOST_LINES = 4 * MOST_ENTRIES  # Room for a meaning on its own line, and blank lines between.
MOST_COLUMNS = 50
SAMPLE = 300  # Guesses about a list are made from this many of its rows.
PROSE = 9  # With this many spaces, a line is running text. Few sayings are as long.


class Row(NamedTuple):
    number: int
    cells: list[str]
    after_blank: bool = False
    heading: bool = False
    marked: bool = False  # Whether it is a heading beyond doubt.
    level: int = 0  # Of a heading that is marked as one, from 1 at the top.
    bold: bool = False
    bullet: str = ""  # "1" for any number.
    part: str = ""  # Rows of one part have the same columns, as those of an Anki note type do.

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Grid:
    rows: list[Row]
    asides: list[Row] = field(default_factory=list)  # Markup and examples, kept only to be listed as left out.
    separator: str | None = None
    encoding: str | None = None  # Only where the file does not say how its letters are stored.
    typed: bool = False  # As "word - meaning", which says which side is which.
    sheet: str | None = None
    sheets: list[str] = field(default_factory=list)
    is_anki: bool = False
    # What the source says of its own columns: their names, their roles, and their names in each part.
    labels: list[str] = field(default_factory=list)
    roles: dict[int, str] = field(default_factory=dict)
    fields: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


def without_blanks(rows: Iterable[Row]) -> list[Row]:
    """Drops the empty rows, and notes where they were."""
    kept, after_blank = [], False
    for row in rows:
        cells = [cell.strip() for cell in row.cells[:MOST_COLUMNS]]
        if any(cells):
            kept.append(row._replace(cells=cells, after_blank=after_blank))
        after_blank = not any(cells)
    return kept


def sample(rows: list[Row]) -> list[Row]:
    return rows[:: len(rows) // SAMPLE + 1]


def share(found: Iterable[object]) -> float:
    """How many of them are true, from 0 to 1."""
    truths = list(map(bool, found))
    return sum(truths) / max(len(truths), 1)


def too_large(name: str) -> DeckError:
    return DeckError(f"{name} holds more than 20 MB. Copy the words that you need into a smaller file.")


def too_long(name: str) -> DeckError:
    return DeckError(f"{name} has more than {MOST_ENTRIES:,} entries. Split it into shorter lists.")


def not_a_list(name: str, what: str) -> DeckError:
    return DeckError(f"{name} {what}. Copy the words and paste them, or save them as CSV, xlsx or docx.")


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f'"{text}"' if len(text) <= 40 else f'"{text[:39]}…"'


def some(items: Sequence[str], most: int = 8) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more
