"""Reads pupils' names, and nothing else, from a paste or a school system's export.

The list becomes rows of cells, the rows above the first pupil go, and the columns that hold names are joined.
"""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache, partial
from itertools import dropwhile, pairwise, product, zip_longest
from statistics import mode
from typing import Any

import regex

from drawgames.words.child_process import capped
from drawgames.words.deck import DeckError
from drawgames.words.importing.cells import plain, without_bullet
from drawgames.words.importing.files import read_source
from drawgames.words.importing.grid import PROSE, Row
from drawgames.words.languages import every_language, language
from drawgames.words.names import LONGEST_NAME, MOST_PUPILS, shown
from drawgames.words.spelling import unaccented

_ADDRESS = re.compile(r'(?<![^\s<(,;"])[<(]?[^\s@<(,;"]{1,64}@[^\s@>),;"]+[>)]?')
_SUFFIX = re.compile(r", ?([JS]r\.?|II|III|IV)(?=,|$)")
_GAP = re.compile(r" [-–—] |: | (?=\d+\b|[^\W\d]+\d)")  # In a typed line, before a remark, a mark or a password.
_NOTE = re.compile(r" *[(\[][^()\[\]]{3,}[)\]]")  # "Ana (dyslexia)" must not reach the projector. "Ana (2)" may.
_WHOLE_NAME = regex.compile(r"\w,? [^\W\d\p{Ll}]")
_PUPILS_CODE = re.compile(r"[^\W\d]{1,40}[-_]?\d{1,19}")  # Some schools give codes such as P017 in place of names.
_KINDS = {
    "": re.compile(""),
    "address": re.compile(r"\S+@\S+"),
    "number": re.compile(r"[\W\d]+"),
    # One word, with a digit, a sign or a capital where a name has none.
    "code": re.compile(r"(?!.*\s).*(?:[\d_!#$%&*+=?]|\w\w\.\w|[a-z]{3}[A-Z]).*"),
}
_LATEST_HEADER = 12
_UNCLEAR = 'The line "{}" could be a pupil or a heading. Delete it if it is a heading, or write Name above it.'
_UNCLEAR_COLUMNS = "Three columns could be names or passwords. Write First name and Last name above the right two."


class NoNames(DeckError):
    """Every line is a heading, or no name."""


def read_names(source: bytes | str, name: str = "") -> list[str]:
    """Names in the list's order, first name first. Two pupils with one name stay two."""
    return [] if isinstance(source, str) and not source.strip() else capped(_names, source, name or "The class list")


def read_names_again(text: str, stored: Collection[str]) -> list[str]:
    """A class's list as the teacher has edited it. Its stored names stand as they are, however odd a pupil's choice."""
    lines = list(filter(None, map(str.strip, text.splitlines())))
    kept, others = [line for line in lines if line in stored], [line for line in lines if line not in stored]
    if len(kept) < len(others):
        return read_names(text)
    try:
        added = read_names("\n".join(others))
    except NoNames:
        return kept
    if len(added) != len(others):
        return kept + added
    return [line if line in stored else added.pop(0) for line in lines]


def other_sheets(source: bytes, name: str) -> list[str]:
    """Those of a workbook that `read_names` did not read."""
    grid = capped(read_source, source, name)
    return [sheet for sheet in grid.sheets if sheet != grid.sheet]


def _names(source: bytes | str, called: str) -> list[str]:
    rows = _rows(source, called)
    cells = [_first_name_first(cell) for cell in _side_by_side(rows) or _one_a_row(rows)]
    has_codes = _most(_PUPILS_CODE.fullmatch, cells) or not any(map(_is_name, cells))
    names = [cell for cell in cells if _is_name(cell) or (has_codes and _PUPILS_CODE.fullmatch(cell))]
    if not names:
        raise NoNames(f"{called} has no names in it. Put one pupil on each line.")
    if len(names) > MOST_PUPILS:
        raise DeckError(f"{called} has more than {MOST_PUPILS} names, which is all a class holds. Keep only one class.")
    if long := next((name for name in names if len(name) > LONGEST_NAME), None):
        raise DeckError(f"The name that begins {long[:20]} is longer than {LONGEST_NAME} letters. Shorten it.")
    return names


def _rows(source: bytes | str, called: str) -> list[Row]:
    """A sign that most lines have parts columns, unless it parts pupils or the halves of "Roth, Mia"."""

    def read(separator: str) -> list[Row]:
        rows = read_source(source, called, separator=separator).rows[: 5 * MOST_PUPILS]
        return [row for row in rows if row.filled[1:] or not row.heading]

    rows = read("none")
    if any(row.cells[1:] for row in rows):  # A workbook has its own columns.
        return rows
    lines = [re.sub('"[^"]*"', "", row.cell(0)) for row in rows]
    # Tabs count double, since a line loses those at its end.
    sign = max("\t;|,、，،", key=lambda sign: sum(sign in line for line in lines) * (2 if sign == "\t" else 1))
    signed = [line for line in lines if sign in line]
    can_be_table = lines[1:] if sign == "\t" else sign in ";|," and len(signed) >= max(2, len(lines) / 2)
    if signed and (can_be_table or sum(bool(_role(cell)) for cell in signed[0].split(sign)[:99]) > 1):
        table, is_typed = read(sign), sign == "," and _most(lambda line: ", " in line, signed)
        if not is_typed or _header(table).filled[1:] or {*map(_usual, _columns(table))} - {"text", ""}:
            return table
    # Among other lines, one comma is that of "Roth, Mia".
    are_runs = len(rows) == 1 or _most(lambda line: _SUFFIX.sub("", line).count(sign) > 1, signed)
    typed = [line[:500] for row in rows for line in _pupils_in(row.cell(0), are_runs)]
    before_gaps = [cells[0] for cells in map(_GAP.split, typed) if cells[1:]]
    has_columns = len(set(before_gaps)) > len(typed) / 2  # Not "Pupil 1" and "Pupil 2".
    return [Row(place, _GAP.split(line) if has_columns else [line]) for place, line in enumerate(typed)]


def _pupils_in(line: str, is_run: bool) -> list[str]:
    """As in "Ana, Ben, Cy" or "Table 1: Ana, Ben"."""
    line, labelled = re.subn("^[^,;]*: (?=.*[,;])", "", line)
    between = next((sign for sign in "\t;|、，،" if sign in line), ",")
    pupils = re.findall(rf'(?:"[^"]*"|, [JS]r\b|[^{between}])+', line)
    return pupils[: 5 * MOST_PUPILS] if is_run or labelled else [line]


def _side_by_side(rows: list[Row]) -> list[str]:
    """In one row, under "Boys" and "Girls" or "Group 1" and "Group 2", or numbered on from column to column."""
    if len(rows) == 1 and not _header(rows).cells:
        return rows[0].cells
    for index, row in enumerate(rows[:_LATEST_HEADER]):
        heads = {re.sub(r" \d*\w$", "", cell) for cell in row.filled}
        if row.filled[1:] and all(_is("groups" if len(heads) > 1 else "titles", head) for head in heads):
            return [below.cell(place) for place, cell in enumerate(row.cells) if cell for below in rows[index + 1 :]]
    pairs = (pair for row in rows for pair in zip(row.cells[::2], row.cells[1::2], strict=False))
    numbered = sorted((int(number.strip(".")), name) for number, name in pairs if re.fullmatch(r"\d{1,3}\.?", number))
    counts_on = len(numbered) > len(rows) and [number for number, _ in numbered] == [*range(1, len(numbered) + 1)]
    return [name for _, name in numbered] if counts_on else []


def _one_a_row(rows: list[Row]) -> list[str]:
    header = _header(rows)
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    body = list(dropwhile(partial(_is_no_pupil, others=_columns(body[1:]), under_header=bool(header.cells)), body))
    headed = [(_role(header.cell(place)), cells) for place, cells in enumerate(_columns(body))]
    unknown = [cells for role, cells in headed if role != "other"]
    # "Lucy, Child" above "Mia, Roth".
    if [role for role, _ in headed] == ["", "full"] and header.cell(0).istitle() and len(_by_cells(unknown)) == 2:
        raise DeckError(_UNCLEAR.format(", ".join(header.filled)[:80]))
    # A lone "Name" above several columns does not say which is which.
    parts = (header.filled[1:] and _by_header(headed)) or _by_cells(unknown)
    return [" ".join([first, *filter(_is_name_part, rest)]) for first, *rest in zip(*parts, strict=True)]


def _header(rows: list[Row]) -> Row:
    """The first row that heads names, or else the first that heads other things."""

    def worth(index: int) -> int:
        """Nothing for "Student" in every row, or for one Lucy Child among other pupils."""
        row = rows[index]
        rare = (cell for place, cell in enumerate(row.cells) if [one.cell(place) for one in rows].count(cell) < 3)
        roles, kinds = list(filter(None, map(_role, rare))), list(map(_kind, row.cells))
        if len(roles) == 1 < len(kinds) and index and kinds == list(map(_kind, rows[index - 1].cells)):
            return 0
        return 2 if set(roles) - {"other"} else bool(roles) and set(kinds[1:]) == {"text"}

    best = max(range(len(rows[:_LATEST_HEADER])), key=worth, default=0)
    return rows[best] if rows and worth(best) else Row(-1, [])


def _is_no_pupil(row: Row, others: list[list[str]], under_header: bool) -> bool:
    """A header in unknown words, or a row of dates, has labels where pupils have marks, codes or addresses."""
    kinds = [(_usual(cells), _kind(row.cell(place))) for place, cells in enumerate(others) if cells[1:]]
    if {("address", ""), ("text", "")} <= set(kinds) or (row.filled[1:] and _is("titles", row.filled[0])):
        return True
    beside = {place: row.cell(place) for place, (usual, _) in enumerate(kinds) if usual not in ("text", "")}
    # A remark in place of a mark comes again, or has no capital although the name has one.
    texts = {place: cell for place, cell in beside.items() if _kind(cell) == "text" and cell not in others[place]}
    labels = {place: cell for place, cell in texts.items() if row.cell(0).islower() or not cell.islower()}
    heads_marks = any(_is("marks", re.sub(r"\d", "", cell)) for cell in beside.values())
    if not under_header and (heads_marks or any(kinds[place][0] == "address" for place in labels)):
        return True
    whole_names = [row.cell(place) for place, cells in enumerate(others) if _most(_WHOLE_NAME.search, cells)]
    has_a_mark = any(own == "remark" or usual == own not in ("text", "") for usual, own in kinds)
    if not labels or has_a_mark or any(map(_WHOLE_NAME.search, whole_names)):
        return False
    has_dates = any(map(str.isdigit, "".join(labels.values())))
    if not (under_header or has_dates or whole_names or 0 in labels):
        raise DeckError(_UNCLEAR.format(", ".join(row.filled)[:80]))
    return has_dates or not under_header


def _by_header(headed: list[tuple[str, list[str]]]) -> list[list[str]]:
    def column(role: str) -> list[str]:
        """Few pupils have a "Preferred first name", and the rest go by the next column of first names."""
        fitting = [cells for own, cells in headed if own == role and _usual(filter(None, cells)) == "text"]
        return [next(filter(_is_name_part, choices), choices[-1]) for choices in zip(*fitting, strict=True)]

    first, particle, last, full = map(column, ("first", "particle", "last", "full"))
    # Beside one half of a name, "Name" is the other half, unless it holds both.
    halves = list(zip(first or last, full, strict=False))
    if not (first and last) and _most(lambda pair: pair[0] in pair[1] and " " in pair[1], halves):
        return [[whole or half for half, whole in halves]]
    return list(filter(None, [first, particle, [] if first and last else full, last])) if first or full else []


def _by_cells(columns: list[list[str]]) -> list[list[str]]:
    """One column of whole names, or two of halves with no marks between them."""
    # A class or a role repeats, and a grade is too short.
    texts = [cells for cells in columns if _usual(cells) == "text" and len(set(cells)) > len(cells) / 2]
    named = [cells for cells in texts if any(len(cell) > 2 or not cell.isascii() for cell in cells)]
    # Beside names with capitals, single words that have none are user names, passwords or remarks.
    named = [cells for cells in named if not _most(lambda cell: cell.islower() and " " not in cell, cells)] or named
    in_order = [cells for cells in columns if cells in named or _usual(cells) == "number"]
    halves = [[one, other] for one, other in pairwise(in_order) if one in named and other in named]
    # A password may look just like a name, but a user name is made from the real one.
    for parts, logins in product([*halves[:5], *([cells] for cells in named[:5])], columns[:12]):
        if logins not in parts and _most(_is_made_from, zip(logins[:9], *parts, strict=False)):
            return parts
    whole = [cells for cells in named if _most(_WHOLE_NAME.search, cells)]
    if named and _usual(columns[0]) in ("code", "address") and columns[1] == named[0] and (whole or halves[1:]):
        # What follows a user name may be its password.
        if not whole:
            raise DeckError(_UNCLEAR_COLUMNS)
        return whole[:1]
    if halves and halves[0][0] == named[0] and not _most(lambda cell: " " in cell, named[0]):
        return halves[0]
    lettered = [cells for cells in columns if _usual(filter(None, cells)) in ("text", "code")]
    return (named or lettered or columns)[:1]


def _is_made_from(cells: tuple[str, ...]) -> bool:
    """Whether the first is made from the rest, as "mroth", "mia.r" and "RothM2" are from Mia Roth."""
    user, *parts = (unaccented(word, language(None)) for word in [cells[0].split("@")[0], *" ".join(cells[1:]).split()])
    user = user.rstrip("0123456789")
    orders = [(parts[0], parts[-1]), (parts[-1], parts[0])] if parts[1:] and user not in parts else []
    cuts = product(orders, range(1, len(user)))
    return any(one.startswith(user[:cut]) and other.startswith(user[cut:]) for (one, other), cut in cuts)


def _columns(rows: list[Row]) -> list[list[str]]:
    return [[cell[:500] for cell in cells] for cells in zip_longest(*(row.cells for row in rows), fillvalue="")]


def _most(holds: Callable[[Any], object], cells: Iterable[object]) -> bool:
    """Of those that are not empty."""
    found = [bool(holds(cell)) for cell in cells if cell]
    return sum(found) > len(found) / 2


def _usual(cells: Iterable[str]) -> str:
    """A column in which a third are marks holds no names, whatever stands among them."""
    kinds = [kind.replace("remark", "number") for kind in map(_kind, cells)]
    return "number" if 3 * kinds.count("number") > len(kinds) else mode(kinds or [""])


def _kind(cell: str) -> str:
    if _is("no_mark", cell):
        return "remark"
    return next((kind for kind, shape in _KINDS.items() if shape.fullmatch(cell[:500])), "text")


def _role(cell: str) -> str:
    """What a header stands above: "first", "last" or "full" names, a "particle", something "other", or ""."""
    if exact := next((part for part in ("first", "last", "full", "particle", "other") if _is(part, cell)), None):
        return exact
    words = _words(cell)
    if not _listed("other").isdisjoint(words):  # "Parent First Name"
        return "other" if any(map(_role, set(words) - _listed("other"))) else ""
    # "Name of student" is all header, but "Pupil A" and "A. Child" are pupils.
    telling = set(words) - _listed("joining")
    known = telling <= _listed("full") | _listed("first") | _listed("last") and not re.search(r"^\w\.? | \w\.?$", cell)
    # "Legal Surname" heads last names, but "Last access" does not.
    pieces = {*(word for word in words if known or len(word) > 6), *map(" ".join, pairwise(words))}
    halves = [part for part in ("first", "last") if _listed(part) & pieces]
    return halves[0] if len(halves) == 1 else "full" if halves or (known and telling) else ""


@cache
def _listed(part: str) -> frozenset[str]:
    return frozenset(every_language("class_lists")[part].split("|"))


def _is(part: str, cell: str) -> bool:
    return " ".join(_words(cell)) in _listed(part)


def _words(cell: str) -> list[str]:
    return regex.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=Name)", " ", cell[:60]).lower())


def _first_name_first(cell: str) -> str:
    text = _NOTE.sub("", without_bullet(plain(_ADDRESS.sub("", cell[:500]))))
    suffix = _SUFFIX.search(text := re.sub(r"^\d+ +| +\d{4,}$", "", text).strip(' ,;-"'))
    last, _, first = _SUFFIX.sub("", text).partition(",")
    return shown(f"{first.replace(',', '')} {last} {suffix[1] if suffix else ''}")


def _is_name_part(cell: str) -> bool:
    return _kind(cell) == "text" or (cell.isalpha() and cell.istitle())  # Good is also a family name.


def _is_name(text: str) -> bool:
    # "Ana 2" is how a teacher tells two Anas apart, but "7b", "s1234" and "Class 7b" are no names.
    is_prose, first = len(text) > LONGEST_NAME and text.count(" ") >= PROSE, text.partition(" ")[0]
    is_label = re.search(r"\d", text) and (_is("titles", first) or _is("not_pupils", first))
    is_other = is_prose or is_label or re.match(r"\d|\S*\d{3}|.*:$", text) or _is("not_pupils", text)
    return any(map(str.isalpha, text)) and not is_other
