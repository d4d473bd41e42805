"""xlsx, xls and ods."""

import io
from collections.abc import Iterator
from itertools import islice
from typing import Any

from drawgames.words.deck import DeckError
from drawgames.words.importing.grid import MOST_LINES, Grid, Row, not_a_list, quoted, rows_of, some, too_long
from drawgames.words.importing.separators import is_header
from drawgames.words.importing.text import read_text


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def read_workbook(content: bytes, name: str, separator: str | None, sheet: str | None) -> Grid:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    shown = [about.name for about in book.sheets_metadata if about.visible == SheetVisibleEnum.Visible]
    sheets = {title: rows for title in shown if (rows := _rows(book.get_sheet_by_name(title)))}
    if not sheets:
        raise not_a_list(name, "has nothing in its sheets")
    warnings = []
    if sheet is None:
        # The first sheet, unless it is only a cover or instructions.
        sizes = {title: len(rows) * min(len(rows[0].cells), 2) for title, rows in sheets.items()}
        sheet = next(title for title, size in sizes.items() if 3 * size > max(sizes.values()))
        if others := [quoted(title) for title in sheets if title != sheet]:
            warnings.append(f"Only the sheet {quoted(sheet)} was read. You can choose {some(others)} instead.")
    elif sheet not in sheets:
        raise DeckError(f"{name} has no sheet {quoted(sheet)}. Choose one of {some([*map(quoted, sheets)])}.")
    rows = sheets[sheet]
    if len(rows) > MOST_LINES:
        raise too_long(name)
    if len(rows[0].filled) == 1 and is_header(rows[0].filled[0], ","):
        rows = [row._replace(cells=["; ".join(row.filled)]) for row in rows]
    grid = _one_column(rows, name, separator) if len(rows[0].cells) == 1 else Grid(rows)
    grid.sheet, grid.sheets = sheet, list(sheets)
    grid.warnings[:0] = warnings
    return grid


def _rows(sheet: Any) -> list[Row]:
    """Only the rows and columns between which something is written."""

    def filled() -> Iterator[tuple[int, list[str]]]:
        last = 0
        for number, cells in enumerate(sheet.iter_rows() if sheet.height else (), 1):
            if cells.count("") < len(cells):
                if number > last + 1 > 1:
                    yield number - 1, []
                last = number
                yield number, [*map(_text, cells)]

    rows = rows_of(list(islice(filled(), 2 * MOST_LINES + 2)))
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    return [row._replace(cells=row.cells[min(used) : max(used) + 1]) for row in rows]


def _one_column(rows: list[Row], name: str, separator: str | None) -> Grid:
    """A typed list or a CSV that was pasted into one column still has to be split."""
    lines = {row.number: "<br>".join(row.cells[0].splitlines()) for row in rows}
    text = "\n".join(lines.get(number, "") for number in range(1, max(lines, default=0) + 1))
    return read_text(text, name, separator)
