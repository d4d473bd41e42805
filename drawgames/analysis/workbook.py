"""Tables as an Excel workbook.

XlsxWriter makes all but the rows. Cell by cell, a year of guesses takes it most of a minute, so the rows are written
here, each different value once.
"""

import io
import re
from collections.abc import Iterator, Mapping
from typing import Any
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
from xlsxwriter import Workbook

ROWS_AT_ONCE = 5000
EXCELS_DAY_ZERO = pd.Timestamp("1899-12-30")
# What XML cannot hold, and an underscore that Excel would take for the start of its escape for that.
_UNFIT = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def workbook_bytes(tables: Mapping[str, pd.DataFrame]) -> bytes:
    empty, full = io.BytesIO(), io.BytesIO()
    with Workbook(empty, {"in_memory": True}) as book:
        for title, table in tables.items():
            _add_header(book, title, table)
    sheets = {f"xl/worksheets/sheet{number}.xml": table for number, table in enumerate(tables.values(), 1)}
    with ZipFile(empty) as source, ZipFile(full, "w", ZIP_DEFLATED, compresslevel=3) as target:
        for name in source.namelist():
            with target.open(name, "w") as part:
                for piece in (
                    _filled(source.read(name).decode(), sheets[name]) if name in sheets else [source.read(name)]
                ):
                    part.write(piece)
    return full.getvalue()


def _add_header(book: Workbook, title: str, table: pd.DataFrame) -> None:
    sheet = book.add_worksheet(title)
    sheet.write_row(0, 0, list(table.columns), book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table), len(table.columns) - 1)
    for place, (name, column) in enumerate(table.items()):
        dates = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"}) if column.dtype.kind == "M" else None
        sheet.set_column(place, place, max(len(str(name)) + 4, 19 if column.dtype.kind in "OM" else 0), dates)


def _filled(sheet: str, table: pd.DataFrame) -> Iterator[bytes]:
    head, closing, tail = sheet.partition("</sheetData>")
    yield re.sub(r'(<dimension ref="A1:[A-Z]+)1', rf"\g<1>{len(table) + 1}", head).encode()
    date_style = "".join(re.findall(r'<col [^>]*style="(\d+)"', head)[:1])
    columns = [_cells(column, date_style) for _, column in table.items()]
    for first in range(0, len(table), ROWS_AT_ONCE):
        rows = zip(*(cells[first : first + ROWS_AT_ONCE] for cells in columns), strict=True)
        yield "".join(f'<row r="{number}">{"".join(row)}</row>' for number, row in enumerate(rows, first + 2)).encode()
    yield (closing + tail).encode()


def _cells(column: "pd.Series[Any]", date_style: str) -> list[str]:
    """Text is always stored as text, so no guess can become a formula or a link."""
    kind = column.dtype.kind
    codes, values = pd.factorize((column - EXCELS_DAY_ZERO) / pd.Timedelta(days=1) if kind == "M" else column)
    shapes = {"O": '<c t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>', "b": '<c t="b"><v>{:d}</v></c>'}
    shape = shapes.get(kind, f'<c s="{date_style}"><v>{{}}</v></c>' if kind == "M" else "<c><v>{}</v></c>")
    cells = [shape.format(_text(value) if kind == "O" else value) for value in values.tolist()]
    return list(np.array([*cells, "<c/>"], object)[codes])  # A missing value's code is -1.


def _text(value: object) -> str:
    return escape(_UNFIT.sub(lambda unfit: f"_x{ord(unfit[0]):04X}_", str(value)))
