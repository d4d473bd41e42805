"""Splits pasted or saved text into rows and cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from drawgames.words.importing.cells import BULLET
from drawgames.words.importing.grid import LARGEST_FILE, MOST_LINES, SAMPLE, Grid, Row, not_a_list, rows_of, too_long
from drawgames.words.importing.headers import is_unit_heading
from drawgames.words.importing.separators import (
    ALTERNATE,
    DELIMITERS,
    LIST,
    NONE,
    TYPED,
    find_separator,
    is_header,
    split_cards,
    split_line,
)

_DIRECTIVE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)"
)
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_HEADING = re.compile(r"(?:#{1,6} |#(?=[^\W\d_][^\t]*$)|//)(.*)")

_MARKUP = re.compile(
    r"(?:</?(?:details|summary|script|style|iframe|table|section|!--)[^\t]*>|(?:</?(?:div|p|br|hr|img|center)\b[^<>]*>)+)"
    r"|```.*|\{[%{:].*\}|!\[.*\]\(.*\)"
)
_EXAMPLE = re.compile(r" *> | {2,}\S")
_NAMED_EXAMPLE = re.compile(
    r"\W*(?i:e\.g|ex|example|exemple|ej|ejemplo|z\. ?B|Bsp|Beispiel|es)[.:]+ [A-ZÀ-Þ¿¡]\S* .*[.!?]\W*"
)
_TAGS = re.compile(r"#[^\s#]+(?: #[^\s#]+)* *")
_PADDING = re.compile(r"(?<=[^\s.]) *(?:\t+|\.{4,}|…{2,}) *(?=[^\s.])")

Lines = list[tuple[int, str]]


def read_text(text: str, name: str, separator: str | None = None) -> Grid:
    if text.count("\n") > MOST_LINES:
        raise too_long(name)
    lines = list(enumerate(text.split("\n"), 1))
    # A whole list can stand on one line, and splitting millions of words would fill the memory.
    if any(len(line) > MOST_LINES and max(map(line.count, ",;|\t、，；")) > MOST_LINES for _, line in lines):
        raise too_long(name)
    grid, lines = Grid([]), _as_before_excel(lines)
    stated = _take_directives(lines, grid)
    lines = _without_padding(_without_markdown(_without_asides(lines, grid), grid))
    written = [line for _, line in lines if line.strip()]
    if len(written) <= 2 and separator in (None, *TYPED, *DELIMITERS) and (cards := split_cards(written)):
        if len(cards) > MOST_LINES:
            raise too_long(name)
        lines, written = list(enumerate(cards, 1)), cards
    # Anki's own lines can be wrong, so they count only if the text bears them out.
    if separator is None and stated and 2 * sum(stated in line for line in written[:SAMPLE]) > len(written[:SAMPLE]):
        separator = stated
    if not any(line.strip(' \t,;"') for line in written):
        return grid
    if separator is None:
        separator = grid.separator or find_separator(_body(lines), grid.warnings)
    grid.separator, grid.typed = separator, separator not in (*DELIMITERS, NONE, LIST)
    if separator in DELIMITERS:
        grid.rows = _delimited(lines, separator, name, grid)
    else:
        grid.rows = list(_typed(lines, separator))
    depths = {number: len(line) - len(line.lstrip("#")) for number, line in lines if line.startswith("#")}
    kinds = next((column for column, role in grid.roles.items() if role == "kind"), None)
    grid.rows = [row._replace(level=depths.get(row.number, 0) * row.heading, kind=row.cell(kinds)) for row in grid.rows]
    if len(grid.rows) > MOST_LINES:
        raise too_long(name)
    return grid


def _as_before_excel(lines: Lines) -> Lines:
    """Where the list sign is a semicolon, Excel takes a line of commas for one cell, and saves it so."""
    first = lines[0][1].rstrip(";")
    if (
        len(first) > 1000
        or ";" in first
        or not is_header(first, ",")
        or not (first != lines[0][1] or any(map(_is_one_cell, lines[:SAMPLE])))
    ):
        return lines
    return [(number, ";".join(cells).rstrip(";")) for number, cells in _records(lines, ";", False, keep_spaces=True)]


def _is_one_cell(line: tuple[int, str]) -> bool:
    return "," in line[1] and _unquoted(line[1]) != line[1]


def _without_asides(lines: Lines, grid: Grid) -> Lines:
    """Leaves out front matter, lines of markup, and the examples that are quoted or indented under some entries."""
    closing = next((n for n, (_, line) in enumerate(lines[1:40], 2) if line.strip() in ("---", "...")), 0)
    front = closing if lines and lines[0][1].strip() == "---" and closing and re.match(r"\w+:", lines[1][1]) else 0
    written = [line for _, line in lines[front:] if line.strip()]
    others = [line for line in written if not _EXAMPLE.match(line)]
    parted = (len(split_line(line, TYPED[0])) > 1 for line in others)
    has_examples = 0 < len(others) < len(written) and 2 * sum(parted) >= len(others)
    has_headings = any(re.match("#+ ", line) for line in written)
    kept: Lines = []
    for place, (number, line) in enumerate(lines):
        example = has_examples and _EXAMPLE.match(line) and (line.endswith(tuple(".!?*_")) or line.strip()[0] == ">")
        named = len(line) < 300 and "\t" not in line and _NAMED_EXAMPLE.fullmatch(line) and " - " not in line
        markup = _MARKUP.fullmatch(line.strip()) or (has_headings and _TAGS.fullmatch(line))
        if place >= front and not (example or named or markup):
            kept.append((number, line))
        elif line.strip(" -"):
            grid.remarks.add("Left out, as markup or an example", number, line)
    return kept


def _without_padding(lines: Lines) -> Lines:
    """Typists line up two columns with runs of tabs or of dots. A spreadsheet's rows all have as many tabs."""
    written = [line for _, line in lines[:SAMPLE] if line.strip()]
    gaps = [_PADDING.findall(line[:300]) for line in written if " - " not in line]
    if sum(map(bool, gaps)) <= len(written) / 2 or max(map(len, gaps)) > 1:
        return lines
    dotted = all("\t" not in line for line in written)
    ragged = len({gap[0].count("\t") for gap in gaps if gap}) > 1 and not any(line.endswith("\t") for line in written)
    return [(number, _PADDING.sub("\t", line, 1)) for number, line in lines] if dotted or ragged else lines


def _take_directives(lines: Lines, grid: Grid) -> str | None:
    """Removes Excel's "sep=;" and Anki's opening lines, and returns the separator that they state."""
    stated, labels = None, ""
    while lines:
        line = lines[0][1]
        if excel := re.fullmatch(r'"?sep=(.)"?[,;\t ]*', line, re.IGNORECASE):
            stated = excel[1]
        elif anki := _DIRECTIVE.fullmatch(line.rstrip("\t")):
            setting, value = anki[1], anki[2].strip()
            if setting == "separator":
                stated = _ANKI_SEPARATORS.get(value.lower(), value[:1] or "\t")
            elif setting == "columns":
                labels = value
            elif setting.endswith("column") and re.fullmatch("[0-9]{1,3}", value):
                grid.roles[int(value) - 1] = {"deck column": "topic", "notetype column": "kind"}.get(setting, "other")
        else:
            break
        del lines[0]
    grid.labels = labels.split(stated or "\t") if labels else []
    return stated


def _is_rule(line: str) -> bool:
    return len(line) >= 3 and not line.strip("-=_*|:+ ") and sum(map(line.count, "-=_*")) >= 2


def _without_markdown(lines: Lines, grid: Grid) -> Lines:
    """Drops rules and the outer bars of a table, and writes an underlined heading with a #."""
    kept: Lines = []
    for number, line in lines:
        if not _is_rule(line):
            barred = line.startswith("|") and line.rstrip().endswith("|")
            kept.append((number, line.rstrip()[1:-1].strip() if barred else line))
        elif "|" in line:
            grid.separator = "|"
        elif kept and kept[-1][1].strip() and (len(kept) == 1 or not kept[-2][1].strip()):
            kept[-1] = (kept[-1][0], "# " + kept[-1][1])
    return kept


def _heading(line: str) -> str | None:
    if marked := _HEADING.match(line):
        return marked[1].strip("# ")
    return line[:-1] if line.endswith((":", "：")) and len(line) < 80 else None


def _body(lines: Lines) -> list[str]:
    """The opening lines that could hold words, with the blank ones between them."""
    opening = [line.strip(" ") for _, line in lines[: 2 * SAMPLE]]
    body = [line for line in opening if "\t" in line or _heading(line) is None]
    unitless = [line for line in body if not is_unit_heading(line)]
    if 2 * sum(map(bool, unitless)) > sum(map(bool, body)):
        body = unitless
    return [_without_bullet(line) for line in body]


def _without_bullet(line: str) -> str:
    return line[found.end() :] if (found := BULLET.match(line)) else line


@cache
def _allow_long_cells() -> None:
    csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))


def _records(lines: Lines, separator: str, strict: bool, keep_spaces: bool = False) -> Iterator[tuple[int, list[str]]]:
    text = io.StringIO("\n".join(line for _, line in lines))
    reader = csv.reader(text, delimiter=separator, skipinitialspace=not keep_spaces, strict=strict)
    start = 0
    for cells in reader:
        yield lines[start][0], cells
        start = reader.line_num


def _delimited(lines: Lines, separator: str, name: str, grid: Grid) -> list[Row]:
    _allow_long_cells()
    try:
        records = list(_records(lines, separator, strict=True))
    except csv.Error:
        records = _with_stray_quotes(lines, separator, name, grid)
    rows = rows_of(records)
    for index, row in enumerate(rows):
        if len(row.cells) == 1:
            # A document may mix tables with typed lines.
            typed = split_line(row.cells[0], TYPED[0]) if separator in "\t|" else row.cells
            if (heading := _heading(row.cells[0])) is not None:
                rows[index] = row._replace(cells=[heading], heading=True)
            elif index and len(typed) == 2 and not is_unit_heading(row.cells[0]):
                rows[index] = row._replace(cells=typed)
    return rows


def _with_stray_quotes(lines: Lines, separator: str, name: str, grid: Grid) -> list[tuple[int, list[str]]]:
    """A quotation mark that never closes must not swallow the lines after it."""
    records, index = [], 0
    while index < len(lines):
        number, line = lines[index]
        try:
            _, cells = next(_records(lines[index : index + 20 * ('"' in line) + 1], separator, True), (0, []))
        except csv.Error:
            whole = line.count('"') % 2 == 0 and re.search(f'" +(?:{re.escape(separator)}|$)', line)
            cells = next(_records([(0, line)], separator, False))[1] if whole else line.split(separator)
            if line.count('"') % 2 and not any("never closed" in warning for warning in grid.warnings):
                grid.warnings.append(f"A quotation mark in line {number} is never closed. Check that entry.")
        records.append((number, cells))
        index += 1 + sum(cell.count("\n") for cell in cells)
    if not records:
        raise not_a_list(name, "could not be split into lines")
    return records


def _unquoted(cell: str) -> str:
    inside = cell[1:-1]
    whole = len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in inside.replace('""', "")
    return inside.replace('""', '"').strip() if whole else cell


def _typed(lines: Lines, separator: str) -> Iterator[Row]:
    written = [line.strip() for _, line in lines[:SAMPLE] if line.strip()]
    units_are_headings = 2 * sum(map(is_unit_heading, written)) <= len(written)
    widths = Counter(len(split_line(_without_bullet(line), separator)) for line in written)
    # Unless most lines have more, a second dash or colon belongs to the meaning.
    most = 0 if widths and widths.most_common(1)[0][0] > 2 else 1
    numbers = [int(found[1]) for line in written if (found := re.match(r"([0-9]{1,5}) +\S", line))]
    counted = len(numbers) > max(2, len(written) / 2) and numbers[1:3] == [numbers[0] + 1, numbers[0] + 2]
    waiting: Row | None = None
    after_blank = False
    for index, (number, line) in enumerate(lines):
        line = line.strip()
        heading = line if units_are_headings and is_unit_heading(line) else _heading(line)
        alone = separator == ALTERNATE and not waiting and _is_last_of_block(lines, index)
        if waiting and (heading is not None or (not line and _in_pairs(lines))):
            yield waiting
            waiting = None
        if heading is not None:
            yield Row(number, [heading], after_blank, heading=True)
        elif line:
            line = _without_bullet(re.sub(r"^[0-9]+ +(?:[-–] +)?", "", line) if counted else line)
            cells = [_unquoted(cell) for cell in split_line(line, separator, most)]
            if separator == LIST:
                yield from _listed(number, line)
            elif waiting:
                yield waiting._replace(cells=waiting.cells + cells)
                waiting = None
            elif separator == ALTERNATE and not (alone and _in_pairs(lines)):
                waiting = Row(number, cells, after_blank)
            else:
                yield Row(number, cells, after_blank)
        after_blank = not line
    if waiting:
        yield waiting


def _is_last_of_block(lines: Lines, index: int) -> bool:
    return index + 1 == len(lines) or not lines[index + 1][1].strip()


def _in_pairs(lines: Lines) -> bool:
    """Whether a word and its meaning touch, so that a blank line ends a card."""
    return any(lines[n][1].strip() and lines[n + 1][1].strip() for n in range(min(len(lines) - 1, 8)))


def _listed(number: int, line: str) -> Iterator[Row]:
    _allow_long_cells()
    topic, colon, rest = line.partition(":")
    if colon and not re.search("[,;]", topic):
        yield Row(number, [topic.strip()], heading=True)
        line = rest
    between = "\t" if "\t" in line else ";" if line.count(";") > line.count(",") / 2 else ","
    line = re.sub(r"\([^()]*\)", lambda note: note[0].replace(between, "\0"), re.sub("[，、،]", between, line))
    for _, words in _records([(number, line.removesuffix("."))], between, False):
        yield from (Row(number, [word.replace("\0", between).strip()]) for word in words if word.strip())
