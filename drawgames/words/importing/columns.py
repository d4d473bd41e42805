"""Gives each column its role, from its header where its cells bear that out, and otherwise from its cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from drawgames.words.grammar import BETWEEN_FORMS, WORD_CLASSES, is_afterword
from drawgames.words.importing.cells import category_of, plain, spaces_in, without_bullet
from drawgames.words.importing.clues import column_script, guess_language, is_written_in, script_of
from drawgames.words.importing.grid import Grid, Row, quoted, sample, share
from drawgames.words.importing.labels import label_of
from drawgames.words.languages import Language, languages

# Ids, guids, web addresses and file names. A word with a number on it is still a word.
_CODE = re.compile(
    r"(?![A-Za-z][a-z]{3,}_?\d+[a-z]*$)\S*(?:\d|[#$%^{}|@=<>_`]|[a-z][A-Z]\S*[A-Z])\S*|https?:.*|\S+\.(?:mp3|jpg|png)"
)
_SOUNDS = re.compile(r"/.+/|\[.+\]")


@dataclass(eq=False)
class Column:
    index: int
    header: str
    by_row: list[str]  # A sample of its cells, the empty ones too.
    role: str | None
    named_language: Language | None

    def mostly(self, test: Callable[[str], object], least: float = 0.7) -> bool:
        return share(map(test, self.cells)) >= least

    def resembles(self, other: "Column") -> bool:
        """Whether it has other forms of that column's words, as plurals and past tenses are."""
        from rapidfuzz.fuzz import ratio

        pairs = zip(self.by_row, other.by_row, strict=True)
        last_words = [(one.split()[-1][:30], two.split()[-1][:30]) for one, two in pairs if one and two]
        return share(ratio(*words) >= 50 for words in last_words) >= 0.5

    @cached_property
    def cells(self) -> list[str]:
        return list(filter(None, self.by_row))

    @cached_property
    def repeats(self) -> bool:
        return len(set(self.cells)) <= len(self.cells) / 2

    @cached_property
    def script(self) -> str:
        return column_script(self.cells)

    @cached_property
    def language(self) -> Language | None:
        return self.named_language or guess_language(self.cells)

    @cached_property
    def has_sentences(self) -> bool:
        return self.mostly(
            lambda cell: _words_in(cell) > 4 or (_words_in(cell) > 2 and cell[-1] == ".") or "。" in cell
        )

    @cached_property
    def length(self) -> float:
        return sum(map(_words_in, self.cells)) / max(len(self.cells), 1)

    @property
    def title(self) -> str:
        return quoted(self.header) if self.header else f"column {self.index + 1} ({quoted(''.join(self.cells[:1]))})"

    @property
    def label(self) -> str:
        examples = ", ".join(cell if len(cell) <= 20 else cell[:19] + "…" for cell in self.cells[:3])
        return f"{self.header[:30] or f'Column {self.index + 1}'}: {examples or '(empty)'}"


def _words_in(cell: str) -> int:
    """Up to the first comma or dash, since further forms do not make an entry longer."""
    return spaces_in(BETWEEN_FORMS.split(cell)[0]) + 1


def describe(grid: Grid, header: list[str], rows: list[Row]) -> list[Column]:
    looked_at = sample([row for row in rows if not row.heading])
    columns = []
    for index in range(max(len(header), *(len(row.cells) for row in rows))):
        title = plain(header[index][:500]) if index < len(header) else ""
        cells = [without_bullet(plain(row.cell(index)[:500])) for row in looked_at]
        columns.append(Column(index, title, cells, *label_of(title)))
    fullest = max(len(column.cells) for column in columns)
    of_entries = sum(label_of(column.header).names_entries for column in columns)
    for column in columns:
        if column.cells and not _is_borne_out(column, of_entries):
            column.role, column.named_language = _role_by_content(column, fullest, grid.roles.get(column.index)), None
    # Typed beside a word, a number is its meaning. A line's own number has been taken off.
    if grid.typed and len(columns) == 2 and columns[0].mostly(str.isdigit):
        columns[0].role = "meaning"
    return columns


def _is_borne_out(column: Column, of_entries: int) -> bool:
    """`of_entries`: How many headers name a word, a meaning or a language."""
    if not label_of(column.header).names_entries:
        # "Unit 4" over the words themselves.
        is_varied = len(column.cells) > 5 and len(set(column.cells)) > 0.9 * len(column.by_row)
        return bool(column.role) and not (column.role in ("topic", "category") and is_varied and of_entries < 2)
    in_script = not column.named_language or is_written_in(column.script, column.named_language)
    # "Term" over Autumn and Spring is the school's term, when two other columns hold the entries.
    is_school_term = column.role == "word" and of_entries > 2 and column.repeats
    return in_script and column.mostly(script_of, 0.5) and not is_school_term


def _role_by_content(column: Column, fullest: int, stated: str | None) -> str | None:
    """None for a column that could hold the words or their meanings."""
    cells, repeats = column.cells, column.repeats
    # Anki's column numbers can be wrong, so a column of ordinary words is not given up on their say-so.
    if stated and (repeats or len(cells) < 4):
        return stated
    runs = len(list(groupby(cells)))
    grouped = 1 < len(set(cells)) >= runs / 2 and len(cells) >= 0.8 * fullest and cells[0] == cells[1]
    # A unit may be named beside its first word only.
    if not column.index and column.by_row[0] and len(cells) <= fullest / 2:
        return "topic"
    if not column.mostly(script_of, 0.5):
        return "topic" if grouped and repeats and runs == len(set(cells)) else "other"
    if column.mostly(category_of, 0.9) and (repeats or column.index > 1):
        return "category"
    if any(column.mostly(known.articles.__contains__, 0.9) for known in languages() if known.articles):
        return "article"
    if column.mostly(lambda cell: is_afterword(cell) or WORD_CLASSES.fullmatch(cell)):
        return "other"
    if (repeats and len(cells) > 3) or (len(set(cells)) == 1 and len(cells) > 1):
        return "topic" if grouped else "other"
    if column.mostly(lambda cell: _SOUNDS.fullmatch(cell) or (cell.isascii() and _CODE.fullmatch(cell[:60])), 0.6):
        return "other"
    return None if len(cells) >= fullest / 2 else "sparse"


def with_role(columns: list[Column], role: str) -> Column | None:
    return next((column for column in columns if column.role == role and column.cells), None)
