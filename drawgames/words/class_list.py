"""Reads pupils' names, and nothing else, from a paste or a school system's export."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations, dropwhile, islice, pairwise

import regex

from drawgames.words.child_process import capped
from drawgames.words.deck import DeckError
from drawgames.words.importing.cells import BULLET, plain
from drawgames.words.importing.grid import PROSE, SAMPLE, Row
from drawgames.words.importing.headers import LATEST_HEADER
from drawgames.words.importing.separators import LIST, NONE
from drawgames.words.importing.sources import read_source
from drawgames.words.languages import every_language, language
from drawgames.words.names import LONGEST_NAME, MOST_PUPILS, shown
from drawgames.words.spelling import unaccented

_ADDRESS = re.compile(r'(?<![^\s<(,;"])[<(]?[^\s@<(,;"]{1,64}@[^\s@>),;"]+[>)]?')
_SUFFIX = re.compile(r", ?([JS]r\.?|II|III|IV)(?=,|$)")
_NUMBER = re.compile(r"[\d.,/% -]+")
# One word, with a digit, a sign or a capital where a name has none.
_TYPED_FOR_A_COMPUTER = re.compile(r"(?!.*\s).*(?:[\d_!#$%&*+=?]|\w\w\.\w|[a-z]{3}[A-Z]).*")
# A user name and the name that it is made from are looked for among this many columns of text.
_LOGIN_COLUMNS = 6
UNCLEAR_FIRST_LINE = (
    'The line "{}" could be a pupil or a heading. Delete it if it is a heading, or put the heading Name above it.'
)


@cache
def _listed(part: str) -> frozenset[str]:
    return frozenset(every_language("class_lists")[part].split("|"))


def _is(part: str, cell: str) -> bool:
    return " ".join(_words(cell)) in _listed(part)


def _words(cell: str) -> list[str]:
    return regex.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=Name)", " ", cell).lower())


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
            table = read_source(source, called, separator=",").rows
            if _has_marks_or_passwords(table):
                rows = table
            elif sum(turned) > max(1, len(turned) / 2):
                rows = lines
            elif len(lines) == 1 or any(", " in row.cells[0] and '"' not in row.cells[0] for row in lines[:3]):
                rows = read_source(source, called, separator=LIST).rows
        names = _without_header(_from_first_pupil([row for row in rows if not row.heading]))
    cells = [shown(_first_name_first(cell)) for cell in names]
    has_codes = _most(_is_code, cells) or not any(map(_is_name, cells))
    names = [cell for cell in cells if _is_name(cell) or (has_codes and _is_code(cell))]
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
            [place for place, cell in enumerate(row.cells) if _heads(part, cell)] for part in ("full", "first", "last")
        )
        if not (full or first or last):
            continue
        pupils = _from_first_pupil(rows[index + 1 :], header_seen=True)
        if first:
            # Beside a first name, "Name" is the family name, unless it holds both.
            particle = [place for place, cell in enumerate(row.cells) if _is("particle", cell)]
            pairs = [
                (_filled(one, first), f"{_filled(one, particle)} {_filled(one, last or full[:1])}".strip())
                for one in pupils
            ]
            return [rest if not last and given in rest.split() else f"{given} {rest}" for given, rest in pairs]
        return [f"{_filled(pupil, full[:1])} {_filled(pupil, last)}".strip() for pupil in pupils]
    return None


def _filled(row: Row, columns: list[int]) -> str:
    """The first that is not empty. Few pupils have a "Preferred first name", and the rest go by the next."""
    return next(filter(None, map(row.cell, columns)), "")


def _is_turned(line: str) -> bool:
    return ", " in line and _SUFFIX.sub("", line).count(",") == 1


def _most(holds: Callable[[str], object], cells: Iterable[str]) -> bool:
    """Of those that are not empty."""
    found = [bool(holds(cell[:500])) for cell in cells if cell]
    return sum(found) > len(found) / 2


def _columns(rows: list[Row]) -> list[list[str]]:
    width = max((len(row.cells) for row in rows), default=0)
    return [[row.cell(column) for row in rows] for column in range(width)]


def _is_mark(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) or _is("no_mark", cell)


def _has_marks_or_passwords(rows: list[Row]) -> bool:
    """Then its commas part columns, and not pupils or the halves of a name."""
    full = [column for column in _columns(rows) if len(rows) > 1 and all(column)]
    coded = [_most(_is_mark, cells) or _most(_TYPED_FOR_A_COMPUTER.fullmatch, cells) for cells in full]
    return any(coded[1:]) and not all(coded)


def _from_first_pupil(rows: list[Row], header_seen: bool = False) -> list[Row]:
    """A header, or a row of dates or points, lacks the number or the address that pupils have in some column."""

    def kind(cell: str) -> str:
        return "address" if "@" in cell else "number" if _NUMBER.fullmatch(cell) else "text" if cell else ""

    def is_full_name(cell: str) -> bool:
        return " " in cell and cell.istitle() and _is_name(cell) and _listed("full").isdisjoint(_words(cell))

    columns, usual = _columns(rows) if len(rows) > 2 else [], {}
    for place, cells in enumerate(columns):
        kinds = set(map(kind, cells[len(rows) // 2 :]))
        usual[place] = kinds.pop() if len(kinds) == 1 else ""
    counts = list(map(Counter, columns))
    of_names = [place for place, cells in enumerate(columns) if _most(is_full_name, cells)]

    def is_label(row: Row, place: int) -> bool:
        """Rather than a pupil's "absent". A label comes once, and is written like those beside it."""
        cell = row.cell(place)
        odd = cell.islower() and not any(other.islower() for other in row.cells if other != cell)
        remark = odd or counts[place][cell] > 1 or _is("no_mark", cell) or not any(map(str.isalpha, cell))
        # Below the header, only a row of dates is still to come.
        return kind(cell) == "text" and not remark and (not header_seen or bool(re.search(r"\d", cell)))

    def is_no_pupil(row: Row) -> bool:
        unlike = {(usual[column], kind(row.cell(column))) for column in usual}
        labelled = {usual[place] for place in usual if is_label(row, place)}
        has_name = any(is_full_name(row.cell(place)) for place in of_names)
        heads = "address" in labelled or ("number" in labelled and not has_name)
        has_number = any(one == "number" for _, one in unlike)
        titled = len(row.filled) > 1 and any(_is("titles", cell) for cell in row.filled)
        # "Ana, Excused" above other first names with marks looks just like a header in unknown words.
        like_a_pupil = len(set(row.filled)) == 2 and "address" not in labelled and not (of_names or header_seen)
        heads_marks = any(not _listed("marks").isdisjoint(_words(cell)) for cell in row.filled[1:])
        if heads and like_a_pupil and not (has_number or titled or heads_marks):
            raise DeckError(UNCLEAR_FIRST_LINE.format(", ".join(row.filled)[:80]))
        return (heads and not has_number) or titled or {("address", ""), ("text", "")} <= unlike

    return list(dropwhile(is_no_pupil, rows))


def _without_header(rows: list[Row]) -> list[str]:
    columns = [list(map(_tidy, cells)) for cells in _columns(rows)]
    if len(columns) == 1:
        return columns[0]
    named = _after_a_user_name(columns) or list(filter(_holds_names, columns))
    # Beside names with capitals, single words that have none are user names, passwords or remarks.
    named = [cells for cells in named if not _most(lambda cell: cell.islower() and " " not in cell, cells)] or named
    named = [cells for cells in named if not _most(_TYPED_FOR_A_COMPUTER.fullmatch, cells)] or named[:1]
    if len(named) > 1 and sum(" " in cell for cell in named[0]) <= len(rows) / 2:
        return [f"{first} {last}" for first, last in zip(named[0], named[1], strict=True)]
    return named[0] if named else []


def _holds_names(cells: list[str]) -> bool:
    names = [cell for cell in cells if _is_name(cell) and not _is_mark(cell)]
    # A grade is too short, and a class or a role repeats.
    varied = len(set(names)) > len(names) / 2 and any(len(cell) > 2 or not cell.isascii() for cell in names)
    return varied and len(names) >= len(cells) / 2 and len(names) > 2 * sum(map(_is_mark, cells))


def _after_a_user_name(columns: list[list[str]]) -> list[list[str]]:
    """The one or two columns that an earlier one is made from. A password may look just like a name."""
    texts = [cells for cells in columns if _most(lambda cell: cell[0].isalpha(), cells)][:_LOGIN_COLUMNS]
    for login, *name in (*combinations(texts, 2), *combinations(texts, 3)):
        made = [_is_made_from(user, " ".join(parts)) for user, *parts in islice(zip(login, *name, strict=True), SAMPLE)]
        if sum(made) > len(made) / 2 and all(map(_holds_names, name)):
            return name
    return []


def _is_made_from(user: str, name: str) -> bool:
    """As "mroth", "mia.r" and "RothM2" are from Mia Roth."""
    parts = [unaccented(part, language(None)) for part in name.split()]
    letters = unaccented(user, language(None)).rstrip("0123456789")
    if " " in user or len(parts) < 2 or letters in parts:
        return False
    return any(
        one.startswith(letters[:cut]) and other.startswith(letters[cut:])
        for one, other in ((parts[0], parts[-1]), (parts[-1], parts[0]))
        for cut in range(1, len(letters))
    )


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
