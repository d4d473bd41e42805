"""Splits pasted or saved text into rows of cells: as a table where it is one, and otherwise as typed lines."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from drawgames.words.deck import DeckError
from drawgames.words.grammar import is_afterword
from drawgames.words.importing import typed
from drawgames.words.importing.cells import spaces_in, without_bullet
from drawgames.words.importing.clues import column_script
from drawgames.words.importing.grid import (
    LONGEST_LINE,
    MOST_LINES,
    SAMPLE,
    Grid,
    Row,
    not_a_list,
    share,
    too_long,
    without_blanks,
)
from drawgames.words.importing.labels import is_header_line
from drawgames.words.importing.typed import Lines

NONE, GAP, LIST, ALTERNATE = "none", "gap", "list", "alternate"
_DELIMITERS = ("\t", "|", ";", ",")  # The least likely to be part of an entry come first.
SEPARATORS = {
    NONE: "Nothing: one word a line",
    GAP: "Each line's first gap (word - meaning)",
    "\t": "Tab",
    ",": "Comma",
    ";": "Semicolon",
    "|": "Bar",
    " - ": "Dash",
    "=": "Equals sign",
    ":": "Colon",
    ALTERNATE: "Word and meaning on alternate lines",
    LIST: "Many words a line, with commas",
}

_PROGRAM = re.compile(r'\s*(?:<\?xml|<!doctype|<html|<svg|#!/|\{\\rtf|\{\s*"[^"\n]*"\s*:|\[\s*[{["])', re.IGNORECASE)
_INVISIBLE = re.compile("\x1b.[0-9;]*m|[\x00-\x08\x0e-\x1f\ufeff\u200b\xad\u200e\u200f\u202a-\u202e]")
_SETTING = re.compile(r'"?(sep)=(.)"?[,;\t ]*|#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)')
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_ANKI_ROLES = {"deck column": "topic", "notetype column": "note type"}
_RULE = re.compile(r"[|: +]*(?:[-=_*][|: +]*){2,}")
_MARKUP = re.compile(
    r"</?(?:details|summary|script|style|iframe|table|section|!--)[^\t]*>|(?:</?(?:div|p|br|hr|img|center)\b[^<>]*>)+"
    r"|```.*|\{[%{:].*\}|(?:[-*] )?!?\[[^\]]*\]\([^()]*\)|#[^\s#]+(?: #[^\s#]+)+"  # Code, links and tags.
    r"|[\w ]{,20}: ?___[\w\s:/]*"  # A worksheet's "Name: ______".
)
# A sentence that is quoted, indented or called an example.
_EXAMPLE = re.compile(
    r" *> .*| {2,}\S.*[.!?。*_] *"
    r"|\W*(?i:e\.g|ex|example|exemple|ej|ejemplo|z\. ?B|Bsp|Beispiel|es)[.:]+ [A-ZÀ-Þ¿¡]\S* [^\t]*[.!?]\W*"
)


def read_text(text: str, name: str, separator: str | None = None) -> Grid:
    grid = Grid([])
    lines = _lines(text, name)
    stated = _take_settings(lines, grid)
    lines = _as_before_excel(lines)
    if not any(is_header_line(line, sign) for _, line in lines[:1] for sign in ",;"):  # A CSV file has no markup.
        lines = _without_markup(lines, grid)
    written = [(number, line) for number, line in lines if line.strip()]
    one_line = len(written) == 1 or (len(written) == 2 and len(written[1][1]) > 3 * len(written[0][1]))
    if one_line and separator in (None, "\t") and (cards := typed.cards_of(written[-1][1])):
        lines, grid.separator = [*written[:-1], *enumerate(cards, written[-1][0])], "\t"
    opening = [row.cells[0] for row in typed.unsplit_rows(lines[:SAMPLE]) if not row.heading]
    # What Anki says of its own file can be wrong.
    if stated and share(stated in line for line in opening) > 0.5:
        grid.separator = stated
    grid.separator = found = separator or grid.separator or _find_separator(lines[:SAMPLE], opening, grid.warnings)
    grid.rows = _table(lines, found, grid) if found in _DELIMITERS else _typed(lines, found, not separator, grid)
    grid.typed = grid.separator not in (*_DELIMITERS, NONE, LIST)
    return grid


def _lines(text: str, name: str) -> Lines:
    if _PROGRAM.match(text):
        raise not_a_list(name, "is a web page, rich text or a program's file, not a word list")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise too_long(name)
    lines = text.replace("\r\r\n", "\n").splitlines()
    if max(map(len, lines), default=0) > LONGEST_LINE:
        raise DeckError(f"{name} has a line of more than 2 MB. Put one entry on each line.")
    return [(n, _INVISIBLE.sub("", line).encode(errors="replace").decode()) for n, line in enumerate(lines, 1)]


def _take_settings(lines: Lines, grid: Grid) -> str | None:
    """Removes Excel's "sep=;" and Anki's opening lines, and returns the separator that they state."""
    settings = {}
    while lines and (found := _SETTING.fullmatch(lines[0][1].rstrip("\t").replace("SEP=", "sep="))):
        settings[found[1] or found[3]] = found[2] or found[4].strip()
        del lines[0]
    stated = settings.get("sep") or settings.get("separator", "")
    stated = _ANKI_SEPARATORS.get(stated.lower(), stated[:1])
    grid.labels = settings["columns"].split(stated or "\t") if "columns" in settings else []
    for setting, value in settings.items():
        if setting.endswith(" column") and re.fullmatch("[0-9]{1,3}", value):
            grid.roles[int(value) - 1] = _ANKI_ROLES.get(setting, "other")
    grid.is_anki = bool(grid.roles) or "html" in settings
    return stated


def _as_before_excel(lines: Lines) -> Lines:
    """Where the list sign is a semicolon, Excel takes a line of commas for one cell, and saves it so."""
    first = lines[0][1] if lines else ""
    quoted_whole = any(re.fullmatch(r'"(?:[^",]|"")*+,(?:[^"]|"")*+"', line) for _, line in lines[:SAMPLE])
    if ";" in first.rstrip(";") or not is_header_line(first.rstrip(";"), ",") or not (";" in first or quoted_whole):
        return lines
    return [(number, ";".join(next(csv.reader([line], delimiter=";"))).rstrip(";")) for number, line in lines]


def _without_markup(lines: Lines, grid: Grid) -> Lines:
    """A Markdown table gets tabs, and an underlined heading a #. Front matter, markup and examples are put aside."""
    closing = next((place for place, (_, line) in enumerate(lines[2:40], 3) if line.strip() in ("---", "...")), 0)
    front = closing if closing and lines[0][1].strip() == "---" and re.match(r"\w+:", lines[1][1]) else 0
    outer = [line for _, line in lines[front:SAMPLE] if line.strip() and not _EXAMPLE.fullmatch(line[:1000])]
    has_examples = typed.mostly_split(outer) or share("," in line or ";" in line for line in outer) > 0.5
    kept: Lines = []
    for place, (number, line) in enumerate(lines):
        text = line.strip()
        is_markup = place < front or bool(_MARKUP.fullmatch(text[:1000]))
        if is_markup or (has_examples and _EXAMPLE.fullmatch(line[:1000])):
            grid.asides.append(Row(number, [text], heading=is_markup))  # Like a heading, markup is surely no word.
        elif not _RULE.fullmatch(text[:1000]):
            barred = len(text) > 1 and text[0] == text[-1] == "|"
            kept.append((number, re.sub(r"(?<!\\)\|", "\t", text[1:-1]) if barred else line))
        elif "|" in text and kept:
            grid.separator = "\t" if "\t" in kept[-1][1] or "|" not in kept[-1][1] else "|"
        elif kept and kept[-1][1].strip() and (len(kept) == 1 or not kept[-2][1].strip()):
            kept[-1] = (kept[-1][0], "# " + kept[-1][1])
    return kept


def _find_separator(lines: Lines, opening: list[str], warnings: list[str]) -> str:
    """`opening` has the lines that could hold words, without their bullets."""
    if named := next((sign for line in opening[:6] for sign in _DELIMITERS if is_header_line(line, sign)), None):
        return named
    if _is_word_run(opening):
        if len(opening) > 1:
            warnings.append("Every item between commas was read as a word. If they are columns, choose Comma.")
        return LIST
    lines = [(number, without_bullet(line)) for number, line in lines if not typed.unsplit_row(number, line).heading]
    fits = {sign: _fit(lines, opening, sign) for sign in _DELIMITERS}
    if max(fits.values()):
        return max(fits, key=fits.__getitem__)
    if not typed.mostly_split(opening) and (own := typed.own_sign(opening)):
        warnings.append(f'Each line was split at "{own.strip()}". If the words have it, choose another separator.')
        return own
    return GAP


def _fit(lines: Lines, opening: list[str], sign: str) -> float:
    """How well the sign parts the lines into columns, or 0 if they are no table of that kind."""
    if share(sign in re.sub(r"\([^()]*\)", "", line) for line in opening) < (0.5 if sign == "\t" else 0.4):
        return 0
    if sign == "\t":
        return 2
    rows = without_blanks(_records(lines, sign, []))
    split = [row.filled for row in rows if len(row.filled) > 1]
    even = _evenness(len(row.cells) for row in rows if len(row.cells) > 1)
    # A program writes no space after its separator, and as many of them in every line.
    tight = share(f"{sign} " not in line or f'"{sign}' in line for line in opening) > 0.5 or sign == "|"
    firsts = [cells[0] for cells in split]
    has_gaps = typed.mostly_split(firsts) or typed.mostly_split(opening, weak=False)
    # In "ability 能力;能耐" the sign parts two meanings.
    if column_script(firsts) == "Latin" and typed.mostly_split(firsts) and not typed.mostly_split(firsts, weak=False):
        return 0
    # "der Hund, -e" is one entry, and a sentence is no row.
    inside_entries = share(is_afterword(cells[-1]) or spaces_in(cells[0]) > 3 for cells in split) > 0.5
    parted = len(split) / max(len(rows), 1)
    if tight:
        fits = parted > 0.3 and (even > 0.8 or not has_gaps)
    else:
        fits = parted > 0.5 and not has_gaps and not inside_entries
    return fits * (0.8 * parted + 0.2 * even + 0.15 * tight - 0.04 * _DELIMITERS.index(sign))


def _evenness(counts: Iterable[int]) -> float:
    found = Counter(counts)
    return max(found.values(), default=0) / max(found.total(), 1)


def _records(lines: Lines, sign: str, warnings: list[str]) -> Iterator[Row]:
    """A quoted cell can run over lines, but a quotation mark that never closes must not swallow those after it."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
    spaces = re.compile(f'(?<=[^"]") +(?={re.escape(sign)}|$)')  # A typist's, after a closing quotation mark.
    place = 0
    while place < len(lines):
        number, line = lines[place]
        cells, length = line.split(sign), 1
        if '"' in line:
            ahead = (spaces.sub("", one) + "\n" for _, one in lines[place : place + 50])
            reader = csv.reader(ahead, delimiter=sign, skipinitialspace=True, strict=True)
            try:
                cells, length = next(reader), reader.line_num
            except csv.Error:
                if line.count('"') % 2 and not any("never closed" in warning for warning in warnings):
                    warnings.append(f"A quotation mark in line {number} is never closed. Check that entry.")
        yield Row(number, cells)
        place += length


def _table(lines: Lines, sign: str, grid: Grid) -> list[Row]:
    rows, text = without_blanks(_records(lines, sign, grid.warnings)), dict(lines)
    wide = [row for row in rows[:SAMPLE] if len(row.cells) > 1]
    widths = Counter(len(row.cells) for row in wide)
    usual = max(widths, key=widths.__getitem__, default=0)
    # Typists line up their columns with runs of tabs. A spreadsheet's rows all have as many.
    closed_up = _evenness(len(row.filled) for row in wide)
    padded = sign == "\t" and closed_up > max(0.7, _evenness(widths.elements())) and not grid.roles
    note_types = next((column for column, role in grid.roles.items() if role == "note type"), None)

    def read(row: Row) -> Row:
        cells = row.filled if padded else row.cells
        if len(cells) == 1 and sign in "\t|":  # A document can have typed lines beside its tables.
            return typed.split_rows([typed.unsplit_row(row.number, cells[0])])[0]._replace(after_blank=row.after_blank)
        # In a line with too many cells, a comma with a space after it is part of the text.
        if len(cells) > usual and len(unspaced := re.split(f"{re.escape(sign)}(?! )", text[row.number])) == usual:
            cells = [cell.strip(' "') for cell in unspaced]
        bold = all(cell.startswith("**") and cell.endswith("**") for cell in cells if cell)
        return row._replace(cells=cells, bold=bold, part=row.cell(note_types))

    return [row for row in map(read, rows) if any(row.cells)]


def _typed(lines: Lines, separator: str, guessed: bool, grid: Grid) -> list[Row]:
    rows = typed.unsplit_rows(lines)
    if separator == LIST:
        return list(islice((word for row in rows for word in _listed(row)), MOST_LINES))
    if separator in (NONE, ALTERNATE):
        return rows if separator == NONE else list(typed.in_pairs(rows))
    split = typed.split_rows(rows, None if separator == GAP else separator)
    if guessed and share(len(row.cells) > 1 for row in split) < 0.25 and typed.alternates(rows):
        grid.warnings.append("Every second line was read as a meaning. If all are words, choose another separator.")
        grid.separator = ALTERNATE
        return list(typed.in_pairs(rows))
    return split


def _is_word_run(lines: list[str]) -> bool:
    """Whether commas part words rather than columns: one line of them, or ragged lines of them."""
    counts = [len(re.findall(r"[,;，、،\t]\s*\w", re.sub(r"\([^()]*\)", "", line[:5000]))) for line in lines]
    is_prose = sum(line[:5000].count(" ") for line in lines) > 4 * (sum(counts) + len(lines))
    if not any(counts) or is_prose:
        return False
    if len(lines) == 1 or (len(lines) == 2 and not counts[0] and counts[1] > 2):
        is_pair = counts[-1] == 1 and (", " not in lines[-1] or is_afterword(lines[-1].rpartition(",")[2]))
        return not is_pair and not re.search(" [-–—] |=", lines[-1])
    if any(re.search(r"\t|[;=|]| [-–—] |,[^ ]", line) for line in lines):
        return False
    ragged = _evenness(counts) <= 0.5 or all(":" in line for line in lines)
    return ragged and share(count >= 2 for count in counts) >= 0.7 and max(counts) >= 3


def _listed(row: Row) -> Iterator[Row]:
    """ "Pets: dog, cat" is a heading and two words."""
    topic, colon, line = row.cells[0].partition(":")
    if row.heading or (colon and not re.search("[,;]", topic)):
        yield row._replace(cells=[topic], heading=True)
    else:
        line = row.cells[0]
    between = "\t" if "\t" in line else ";" if line.count(";") > line.count(",") / 2 else ",，、،"
    words = re.findall(rf'(?:"[^"]{{,200}}"|\([^()]*\)|[^{between}])++', line.removesuffix("."))
    yield from (Row(row.number, [text]) for word in words if (text := word.strip(' "')))
