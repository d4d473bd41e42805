"""xlsx, xls and ods."""

import io
import re
import zipfile

from ..deck import DeckError
from .archives import unzip
from .grid import MOST_LINES, Grid, Row, not_a_list, quoted, rows_of, some, too_long
from .text import read_text

MOST_CELLS = 5_000_000

_REPEATED = re.compile(rb'number-(rows|columns)-repeated="(\d+)"|<table:table-row|office:value-type')


def check_extent(archive: zipfile.ZipFile, name: str) -> None:
    """calamine makes room for every cell up to the last, so one far-off cell could use all memory."""
    for part in archive.namelist():
        # Reading also proves that the part is no larger than the archive claims.
        xml = unzip(archive, part)
        if max(_xlsx_extent(xml), _ods_extent(xml) if part == "content.xml" else 0) > MOST_CELLS:
            raise DeckError(f"{name} has cells very far apart. Copy just the words into a new workbook.")


def _xlsx_extent(xml: bytes) -> int:
    # Only cells that hold something: formatting often reaches the edge of a sheet.
    places = re.findall(rb"""\br=["']([A-Za-z]{1,4})(\d{1,10})["'][^<>]*(?<!/)>\s*<(?!/)""", xml)
    # Base 36 overstates a column's number a little, which is safe.
    columns = max((int(letters, 36) - 9 for letters in {letters for letters, _ in places}), default=0)
    return columns * max((int(row) for _, row in places), default=0)


def _ods_extent(xml: bytes) -> int:
    largest = 0
    for sheet in xml.split(b"<table:table "):
        row = column = widest = 0
        for found in _REPEATED.finditer(sheet):
            if found[0] == b"<table:table-row":
                row, column = row + 1, 0
            elif found[1] == b"rows":
                row += int(found[2])
            elif found[1]:
                column += int(found[2])
            else:
                column += 1
                widest = max(widest, column)
                largest = max(largest, row * widest)
    return largest


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def read_workbook(content: bytes, name: str, separator: str | None, sheet: str | None) -> Grid:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    shown = [about.name for about in book.sheets_metadata if about.visible == SheetVisibleEnum.Visible]
    sheets = {title: found for title in shown if (found := book.get_sheet_by_name(title)).height}
    if not sheets:
        raise not_a_list(name, "has nothing in its sheets")
    warnings = []
    if sheet is None:
        # The first sheet, unless it is only a cover or instructions.
        largest = max(found.height * min(found.width, 2) for found in sheets.values())
        sheet = next(title for title, found in sheets.items() if 3 * found.height * min(found.width, 2) > largest)
        if others := [quoted(title) for title in sheets if title != sheet]:
            warnings.append(f"Only the sheet {quoted(sheet)} was read. You can choose {some(others)} instead.")
    elif sheet not in sheets:
        raise DeckError(f"{name} has no sheet {quoted(sheet)}. Choose one of {some([*map(quoted, sheets)])}.")
    if sheets[sheet].height > MOST_LINES:
        raise too_long(name)
    first = (sheets[sheet].start or (0, 0))[0] + 1
    rows = rows_of([(n, [*map(_text, cells)]) for n, cells in enumerate(sheets[sheet].to_python(), first)])
    grid = _one_column(rows, name, separator) if sheets[sheet].width == 1 else Grid(rows)
    grid.sheet, grid.sheets = sheet, list(sheets)
    grid.warnings[:0] = warnings
    return grid


def _one_column(rows: list[Row], name: str, separator: str | None) -> Grid:
    """A typed list or a CSV that was pasted into one column still has to be split."""
    lines = {row.number: " ".join(row.cells[0].splitlines()) for row in rows}
    text = "\n".join(lines.get(number, "") for number in range(1, max(lines, default=0) + 1))
    return read_text(text, name, separator)
