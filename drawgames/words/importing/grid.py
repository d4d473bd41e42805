"""What every source is turned into, and the limits on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from drawgames.words.deck import DeckError

LARGEST_FILE = 20 * 2**20
MOST_ENTRIES = 50_000
# Room for a meaning on its own line and a blank line after each entry.
MOST_LINES = 4 * MOST_ENTRIES
MOST_COLUMNS = 100
# Guesses about a list are made from this many of its rows.
SAMPLE = 300
# With this many spaces in most lines, it is running text. Few sayings are as long.
PROSE = 9


class Row(NamedTuple):
    number: int
    cells: list[str]
    after_blank: bool = False
    heading: bool = False
    level: int = 0  # Of a heading that is marked as one, from 1 at the top.
    kind: str = ""  # Anki's note type.

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Remarks(dict[str, list[tuple[int, str]]]):
    """Lines that were left out or changed, with their numbers, by cause."""

    def add(self, cause: str, line: int, text: str) -> None:
        self.setdefault(cause, []).append((line, text))

    def warnings(self) -> list[str]:
        lines = {cause: [f"{quoted(text)} (line {line})" for line, text in found] for cause, found in self.items()}
        return [f"{cause}: {some(found, 12)}." for cause, found in lines.items()]


@dataclass
class Grid:
    rows: list[Row]
    separator: str | None = None
    # Only where the file does not say how its letters are stored.
    encoding: str | None = None
    # Typed as "word - meaning", which says which side is which.
    typed: bool = False
    sheet: str | None = None
    sheets: list[str] = field(default_factory=list)
    # What an Anki export says of its own columns.
    labels: list[str] = field(default_factory=list)
    roles: dict[int, str] = field(default_factory=dict)
    fields: dict[str, list[str]] = field(default_factory=dict)  # Their names, for each note type.
    warnings: list[str] = field(default_factory=list)
    remarks: Remarks = field(default_factory=Remarks)


def rows_of(numbered: Sequence[tuple[int, Sequence[str]]]) -> list[Row]:
    """Drops the empty rows, but remembers where they were."""
    rows, after_blank = [], False
    for number, cells in numbered:
        stripped = [cell.strip() for cell in cells[:MOST_COLUMNS]]
        if any(stripped):
            rows.append(Row(number, stripped, after_blank))
        after_blank = not any(stripped)
    return rows


def sample(rows: list[Row]) -> list[Row]:
    return rows[:: len(rows) // SAMPLE + 1]


def too_large(name: str) -> DeckError:
    return DeckError(f"{name} holds more than 20 MB. Copy the words that you need into a smaller file.")


def too_long(name: str) -> DeckError:
    return DeckError(f"{name} has more than {MOST_ENTRIES:,} entries. Split it into shorter lists.")


def not_a_list(name: str, what: str) -> DeckError:
    return DeckError(f"{name} {what}. Copy the words and paste them, or save them as CSV, xlsx or docx.")


def not_loaded(name: str, error: ImportError) -> DeckError:
    return DeckError(
        f"{name} may be fine, but the part of drawgames that reads it could not be loaded ({error}). "
        "Paste the words for now, and install drawgames again."
    )


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f'"{text}"' if len(text) <= 40 else f'"{text[:39]}…"'


def some(items: Sequence[str], most: int = 8) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more
