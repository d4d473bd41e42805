"""Reads pupils' names, and nothing else, from a paste or a school system's export."""

import re
from functools import cache
from itertools import dropwhile, pairwise

from .apart import capped
from .deck import DeckError
from .languages import every_language
from .names import LONGEST_NAME, MOST_PUPILS, shown
from .readers.cells import BULLET, plain
from .readers.grid import PROSE, Row
from .readers.headers import LATEST_HEADER
from .readers.separators import LIST, NONE
from .readers.sources import read_source

_ADDRESS = re.compile(r'(?<![^\s<(,;"])[<(]?[^\s@<(,;"]{1,64}@[^\s@>),;"]+[>)]?')
_SUFFIX = re.compile(r", ?([JS]r\.?|II|III|IV)(?=,|$)")


@cache
def _listed(part: str) -> frozenset[str]:
    return frozenset(every_language("class_lists")[part].split("|"))


def _is(part: str, cell: str) -> bool:
    return " ".join(_words(cell)) in _listed(part)


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=Name)", " ", cell).lower())


def _heads(part: str, cell: str) -> bool:
    """ "Student First Name" and "Vorname des Kindes" head first names, but "Last access" heads no last ones."""
    words = _words(cell[:60])
    pieces = {*(word for word in words if len(word) > 6 or word.startswith("prénom")), *map(" ".join, pairwise(words))}
    if part == "full":
        return _is(part, cell) or (_is_all_header(cell) and not _heads("first", cell) and not _heads("last", cell))
    within = not _listed(part).isdisjoint(pieces) and not _heads_both(words)
    return _is(part, cell) or (within and _listed("others_names").isdisjoint(words))


def _is_all_header(cell: str) -> bool:
    """Like "Name of student" or "Alumno/a". "Pupil A" and "A. Child" are pupils."""
    telling = set(_words(cell[:60])) - _listed("joining")
    has_initial = re.search(r"^\w\.? | \w\.?$", cell)
    return bool(telling) and not has_initial and telling <= _listed("full") | _listed("first") | _listed("last")


def _heads_both(words: list[str]) -> bool:
    return not _listed("first").isdisjoint(words) and not _listed("last").isdisjoint(words)


def read_names(source: bytes | str, name: str = "") -> list[str]:
    """Names in the list's order, first name first. Two pupils with one name stay two."""
    return capped(_read_names, source, name or "The class list")


def _read_names(source: bytes | str, called: str) -> list[str]:
    if isinstance(source, str) and not source.strip():
        return []
    if isinstance(source, str):
        source = _ADDRESS.sub(lambda found: found[0] if _stands_alone(found) else "", source)
    grid = read_source(source, called)
    rows = [row for row in grid.rows if not row.heading]
    names = _in_blocks(rows) or _under_header(rows)
    if names is None:
        if grid.separator not in (None, NONE, LIST, "\t", ";", ",", "|", " - "):
            rows = [row for row in read_source(source, called, separator=NONE).rows if not row.heading]
        elif grid.separator in (",", LIST) or (grid.separator == ";" and len(rows) == 1):
            # A line of "Last, First" has one comma. Other commas part pupils, unless they part a file's columns.
            lines = [row for row in read_source(source, called, separator=NONE).rows if not row.heading]
            turned = [_is_turned(row.cells[0]) for row in lines if "," in row.cells[0]]
            if sum(turned) > max(1, len(turned) / 2):
                rows = lines
            elif len(lines) == 1 or any(", " in row.cells[0] and '"' not in row.cells[0] for row in lines[:3]):
                rows = read_source(source, called, separator=LIST).rows
        names = _without_header(_from_first_pupil([row for row in rows if not row.heading]))
    cells = [shown(_first_name_first(cell)) for cell in names]
    names = list(filter(_is_name, cells)) or list(filter(_is_code, cells))
    if not names:
        raise DeckError(f"{called} has no names in it. Put one pupil on each line.")
    if len(names) > MOST_PUPILS:
        raise DeckError(f"{called} has {len(names):,} names, and a class holds {MOST_PUPILS}. Keep only one class.")
    if long := next((name for name in names if len(name) > LONGEST_NAME), None):
        raise DeckError(f"The name that begins {long[:20]} is longer than {LONGEST_NAME} letters. Shorten it.")
    return names


def _stands_alone(address: re.Match[str]) -> bool:
    """In a column of its own, where it tells pupils from the rows above them."""
    return address.string[address.start() - 1] in ",;\t" and address[0][0] not in "<("


def _in_blocks(rows: list[Row]) -> list[str]:
    """Side by side: under "Boys" and "Girls", under "Group 1" and "Group 2", or numbered on from column to column."""

    def is_group(cell: str) -> bool:
        return _is("groups", cell) or (cell[-1].isdigit() and _is("titles", cell.partition(" ")[0]))

    for index, row in enumerate(rows[:LATEST_HEADER]):
        heads = [place for place, cell in enumerate(row.cells) if cell and is_group(cell)]
        if len(heads) == len(row.filled) > 1:
            return [below.cell(place) for place in heads for below in rows[index + 1 :]]
    pairs = (pair for row in rows for pair in zip(row.cells[::2], row.cells[1::2], strict=False))
    numbered = sorted(
        (int(number.rstrip(".")), name) for number, name in pairs if re.fullmatch(r"[0-9]{1,3}\.?", number)
    )
    counts_on = [number for number, _ in numbered] == list(range(1, len(numbered) + 1))
    return [name for _, name in numbered] if counts_on and len(numbered) > len(rows) else []


def _under_header(rows: list[Row]) -> list[str] | None:
    for index, row in enumerate(rows[:LATEST_HEADER]):
        full, first, last = (
            next((place for place, cell in enumerate(row.cells) if _heads(part, cell)), None)
            for part in ("full", "first", "last")
        )
        if (full, first, last) == (None, None, None):
            continue
        rows = [*rows[: index + 1], *_from_first_pupil(rows[index + 1 :])]
        if first is not None:
            # Beside a first name, "Name" is the family name, unless it holds both.
            family = full if last is None else last
            particle = next((place for place, cell in enumerate(row.cells) if _is("particle", cell)), None)
            pairs = [(one.cell(first), f"{one.cell(particle)} {one.cell(family)}".strip()) for one in rows[index + 1 :]]
            return [rest if last is None and given in rest.split() else f"{given} {rest}" for given, rest in pairs]
        if full is not None and last is not None:
            return [f"{pupil.cell(full)} {pupil.cell(last)}" for pupil in rows[index + 1 :]]
        return [pupil.cell(last if full is None else full) for pupil in rows[index + 1 :]]
    return None


def _is_turned(line: str) -> bool:
    return ", " in line and _SUFFIX.sub("", line).count(",") == 1


def _from_first_pupil(rows: list[Row]) -> list[Row]:
    """A header, or a row of dates or points, lacks the number or the address that pupils have in some column."""

    def kind(cell: str) -> str:
        return "address" if "@" in cell else "number" if re.fullmatch(r"[\d.,/% -]+", cell) else "text" if cell else ""

    width, usual = max((len(row.cells) for row in rows), default=0), {}
    for column in range(width if len(rows) > 2 else 0):
        kinds = {kind(row.cell(column)) for row in rows[len(rows) // 2 :]}
        usual[column] = kinds.pop() if len(kinds) == 1 else ""

    def is_no_pupil(row: Row) -> bool:
        unlike = {(usual[column], kind(row.cell(column))) for column in usual}
        heads = bool({("address", "text"), ("number", "text")} & unlike) and not any(
            one == "number" for _, one in unlike
        )
        titled = len(row.filled) > 1 and any(_is("titles", cell) for cell in row.filled)
        return heads or titled or {("address", ""), ("text", "")} <= unlike

    return list(dropwhile(is_no_pupil, rows))


def _without_header(rows: list[Row]) -> list[str]:
    width = max((len(row.cells) for row in rows), default=0)
    named = []
    for column in range(width):
        cells = [_tidy(row.cell(column)) for row in rows]
        names = [cell for cell in cells if _is_name(cell)]
        # A grade is too short, and a class or a role repeats.
        varied = len(set(names)) > len(names) / 2 and sum(len(cell) > 2 or not cell.isascii() for cell in names)
        if width == 1 or (len(names) >= len(cells) / 2 and varied):
            named.append(cells)
    if len(named) > 1 and sum(" " in cell for cell in named[0]) <= len(rows) / 2:
        return [f"{first} {last}" for first, last in zip(named[0], named[1], strict=True)]
    return named[0] if named else []


def _tidy(cell: str) -> str:
    text = plain(_ADDRESS.sub("", cell[:500]))
    text = text[bullet.end() :] if (bullet := BULLET.match(text)) else text
    return re.sub(r"^\d+ +| +(\(\d{3,}\)|\d{4,})$", "", text).strip(" ,;-")


def _first_name_first(cell: str) -> str:
    suffix = _SUFFIX.search(text := _tidy(cell))
    last, comma, first = _SUFFIX.sub("", text).partition(",")
    name = f"{first.replace(',', '').strip()} {last.strip()}" if comma else last
    return f"{name} {suffix[1]}" if suffix else name


def _is_code(text: str) -> bool:
    """Some schools give pupils codes such as P017 in place of names."""
    return len(text) <= LONGEST_NAME and bool(re.fullmatch(r"[^\W\d]+[-_]?\d+", text))


def _is_name(text: str) -> bool:
    # "Ana 2" is how a teacher tells two Anas apart, but "7b", "s1234" and "Class 7b" are no names.
    is_prose = len(text) > LONGEST_NAME and text.count(" ") >= PROSE
    numbered, first = any(map(str.isdigit, text)), text.partition(" ")[0]
    if numbered and (re.match(r"\d|\S*\d{3}", text) or _is("titles", first) or _is("not_pupils", first)):
        return False
    return any(map(str.isalpha, text)) and not is_prose and not _is("not_pupils", text)


def other_sheets(source: bytes, name: str) -> list[str]:
    """Those of a workbook that `read_names` did not read."""
    return capped(_other_sheets, source, name)


def _other_sheets(source: bytes, name: str) -> list[str]:
    grid = read_source(source, name)
    return [sheet for sheet in grid.sheets if sheet != grid.sheet]
