"""Workbooks (xlsx, xls and ods) and Word documents."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from drawgames.words.deck import DeckError
from drawgames.words.importing.grid import MOST_LINES, Grid, Row, not_a_list, quoted, some, without_blanks
from drawgames.words.importing.labels import is_header_line
from drawgames.words.importing.text import read_text

DOCUMENT = "word/document.xml"


def read_workbook(content: bytes, archive: ZipFile | None, name: str, separator: str | None, sheet: str | None) -> Grid:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    shown = [about.name for about in book.sheets_metadata if about.visible == SheetVisibleEnum.Visible]
    sheets = {title: rows for title in shown if (rows := _rows(book.get_sheet_by_name(title)))}
    if not sheets:
        raise not_a_list(name, "has no sheet with anything in it")
    if sheet is not None and sheet not in sheets:
        raise DeckError(f"{name} has no sheet {quoted(sheet)}. Choose one of {some([*map(quoted, sheets)])}.")
    # Unless one was chosen, the first sheet that is more than a cover.
    sizes = {title: len(rows) * min(len(rows[0].cells), 2) for title, rows in sheets.items()}
    taken = sheet or next(title for title, size in sizes.items() if 3 * size > max(sizes.values()))
    bold = set(_bold_rows(archive, taken)) if archive else set()
    grid = _split_if_one_column(sheets[taken], name, separator)
    grid.rows = [row._replace(bold=True) if row.number in bold else row for row in grid.rows]
    grid.sheet, grid.sheets = taken, list(sheets)
    if not sheet and (others := [quoted(title) for title in sheets if title != taken]):
        grid.warnings.insert(0, f"Only the sheet {quoted(taken)} was read. You can choose {some(others)} instead.")
    return grid


def _rows(sheet: Any) -> list[Row]:
    """A cell that is merged downwards holds for all its rows, and one that is merged across makes a heading."""
    every = enumerate(sheet.iter_rows() if sheet.height else (), 1)
    written = ((number, [*map(_written, cells)]) for number, cells in every if cells.count("") < len(cells))
    lines, across = dict(islice(written, MOST_LINES + 1)), set()
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if right > left:
            across.add(top + 1)
        elif top + 1 in lines and 0 <= (column := left - sheet.start[1]) < sheet.width:
            for number in lines.keys() & range(top + 2, bottom + 2):
                lines[number][column] = lines[top + 1][column]
    rows = without_blanks(Row(number, cells) for number, cells in lines.items())
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    return [
        row._replace(
            cells=row.cells[min(used) : max(used) + 1],
            after_blank=row.number - 1 not in lines,
            heading=row.number in across and len(row.filled) == 1 < len(used),
        )
        for row in rows
    ]


def _written(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _split_if_one_column(rows: list[Row], name: str, separator: str | None) -> Grid:
    """A typed list or a CSV that was pasted into one column still has to be split."""
    if len(rows[0].cells) > 1 and not (len(rows[0].filled) == 1 and is_header_line(rows[0].filled[0], ",")):
        return Grid(rows)
    lines = {row.number: "; ".join(row.filled).replace("\n", "<br>") for row in rows}
    return read_text("\n".join(lines.get(number, "") for number in range(1, max(lines) + 1)), name, separator)


def _bold_rows(archive: ZipFile, title: str) -> Iterator[int]:
    """Of an xlsx. calamine reads no styles."""
    styles = _part(archive, "xl/styles.xml")
    fonts = {str(place) for place, font in enumerate(styles.iterfind("{*}fonts/*")) if _is_on(font.find("{*}b"))}
    bold = {str(place) for place, style in enumerate(styles.iterfind("{*}cellXfs/*")) if style.get("fontId") in fonts}
    if not bold:
        return
    links = {link.get("Id"): _value(link, "Target") for link in _part(archive, "xl/_rels/workbook.xml.rels")}
    sheets = {one.get("name"): _value(one, "}id") for one in _part(archive, "xl/workbook.xml").iterfind("{*}sheets/*")}
    with archive.open("xl/" + links[sheets[title]].removeprefix("/xl/")) as part:
        for _, element in ElementTree.iterparse(part):
            if _tag(element) == "row":
                if all(cell.get("s") in bold for cell in element if len(cell)):
                    yield int(element.get("r", 0))
                element.clear()


def _part(archive: ZipFile, name: str) -> Element:
    return ElementTree.fromstring(archive.read(name)) if name in archive.namelist() else Element("missing")


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _value(element: Element | None, name: str = "val") -> str:
    return "" if element is None else next((value for key, value in element.items() if key.endswith(name)), "")


def _is_on(switch: Element | None) -> bool:
    return switch is not None and _value(switch) not in ("0", "false")


def document_text(archive: ZipFile) -> str:
    """As Markdown, with tabs between a table's cells."""
    # A style's id is in the writer's language, but its name is always English.
    styles = {_value(style, "styleId"): _value(style.find("{*}name")) for style in _part(archive, "word/styles.xml")}
    return "\n".join(_lines(_part(archive, DOCUMENT), styles))


def _lines(parent: Element, styles: dict[str, str]) -> Iterator[str]:
    for element in parent:
        if _tag(element) == "p":
            text, style = _text(element).strip(), _value(element.find("{*}pPr/{*}pStyle"))
            heading = re.fullmatch(r"(?:sub)?title|heading ?([1-9])", styles.get(style, style), re.IGNORECASE)
            depth = min(1 + int(heading[1] or 0), 6) if heading else 0
            yield f"{'#' * depth} {text}" if text and depth else _starred(element, text)
        elif _tag(element) == "tr":
            yield "\t".join(map(_cell, element.iterfind("{*}tc")))
        else:
            yield from _lines(element, styles)


def _cell(cell: Element) -> str:
    lines = "\n".join(map(_text, cell.iterfind(".//{*}p"))).splitlines()
    text = _starred(cell, "<br>".join(filter(None, (" ".join(line.split()) for line in lines))))
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def _starred(element: Element, text: str) -> str:
    """Only where the bold part is one run of whole words, and not an ending."""
    bold = "".join(_text(run) for run in element.iterfind(".//{*}r") if _is_on(run.find("{*}rPr/{*}b"))).strip()
    whole_words = f" {bold} " in f" {text} " and re.fullmatch(r"[^*_`\t\n]+", bold)
    return f" {text} ".replace(f" {bold} ", f" **{bold}** ", 1).strip() if whole_words else text


def _text(element: Element) -> str:
    match _tag(element):
        case "t":
            return element.text or ""
        case "tab":
            return "\t"
        case "br" | "cr":
            return "\n"
        case "noBreakHyphen":
            return "-"
        case "rt":
            return ""
        # Tab stops, text that tracking has deleted or moved, and the second copy of a text box.
        case "pPr" | "del" | "moveFrom" | "Fallback":
            return ""
    return "".join(map(_text, element))
