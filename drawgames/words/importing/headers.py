"""Tells headers, titles and section headings from words."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from drawgames.words.importing.cells import plain
from drawgames.words.importing.clues import column_script, script_of
from drawgames.words.importing.grid import Grid, Row, quoted, sample
from drawgames.words.languages import Language, every_language, language_named

LATEST_HEADER = 12

_EVERYDAY = ("back", "front", "question", "answer")


class Label(NamedTuple):
    role: str | None
    language: Language | None


@cache
def _roles() -> dict[str, str]:
    return {name.casefold(): role for role, names in every_language("headers").items() for name in names.split()}


@lru_cache(maxsize=512)
def label_of(cell: str) -> Label:
    """What a header such as "Deutsch", "Word (Spanish)" or "example_sentence" says of its column."""
    words = re.findall(r"[^\s\d_()\[\]/.:,*?-]+", plain(cell[:80]).casefold())
    if not 0 < len(words) <= 4:
        return Label(None, None)
    named = [language_named(word) for word in words if len(word) > 2 or not word.isascii() or len(words) == 1]
    roles = [_roles()[word] for word in words if word in _roles() and (len(words) == 1 or len(word) > 3)]
    roles += ["other"] if "id" in words or words == ["part", "of", "speech"] else []
    language = next(filter(None, named), None)
    # "Word type" and "English example" are not the word, but "Target language" is.
    order = (
        "other",
        "reading",
        "picture",
        "level",
        "category",
        "meaning",
        "topic",
        "word",
        "article",
        "language",
    )
    role = min(roles, key=order.index, default=None)
    if role == "language" and language:
        role = None
    return Label(role, language if role in (None, "word", "meaning") else None)


def names_a_column(cell: str) -> bool:
    return any(label_of(cell))


@cache
def _unit() -> re.Pattern[str]:
    units = "|".join(every_language("headers")["topic"].split())
    return re.compile(rf"(?:[^\W\d]+ ){{0,3}}(?:{units}) ?\d|第.{{1,3}}[課课]", re.IGNORECASE)


def is_unit_heading(line: str) -> bool:
    """Like "Unit 4" or "Vokabeln Lektion 2: Essen"."""
    return len(line) < 80 and bool(_unit().match(line))


def _header_strength(row: Row, below: list[Row]) -> int:
    """2 for a sure header, 1 for a likely one, 0 for words."""
    cells = row.filled
    labels = [label_of(cell) for cell in cells]
    known = [label for label in labels if any(label)]
    leading = [label for label in known if label.language or label.role in ("word", "meaning")]
    # "word 1, meaning 1" is no header if "word 2, meaning 2" follows.
    numbered = any(other.filled != cells and [*map(label_of, other.filled)] == labels for other in below[:1])
    if not leading or numbered:
        return 0
    if len(cells) == 1:
        # A list may be one of languages, or begin with an everyday word that is also a header.
        words = cells[0].lower().removesuffix(" list").split()
        lone = all(names_a_column(word) and len(word.encode()) > 2 for word in words) and words[0] not in _EVERYDAY
        more = any(names_a_column(other.filled[0]) for other in below[:1])
        return int(lone and not more and sum(len(other.filled) > 1 for other in below) <= len(below) / 2)
    capitals = all(not cell[0].islower() for cell in cells)
    if len(set(known)) == 1 and len(known) > 1:
        # "dansk, Dänisch" and "la palabra, the word" are a word and its meaning.
        return int(capitals and not known[0].language and all(" " not in cell for cell in cells))
    if len(known) >= 2 and 2 * len(known) >= len(cells):
        return 2
    small_below = any(cell[0].islower() for other in below[:5] for cell in other.filled)
    return int(len(known) >= 2 or (capitals and (small_below or bool(leading[0].language))))


def _stands_out(row: Row, below: list[Row]) -> bool:
    """A header in an unknown language may still be text above numbers, or in another script."""
    if len(below) < 3 or len(row.filled) < 2:
        return False
    for column, cell in enumerate(row.cells):
        cells = [other.cell(column) for other in below if other.cell(column)]
        if len(cells) < 3 or not script_of(cell):
            continue
        if all(other.isdigit() for other in cells):
            return True
        scripts = {script_of(other) for other in cells}
        if script_of(cell) == "Latin" and "Latin" not in scripts and column_script(cells):
            return True
    return False


def _below(rows: list[Row], index: int) -> list[Row]:
    return [other for other in rows[index + 1 : index + 30] if not other.heading]


def _is_sure_header(rows: list[Row], index: int) -> bool:
    """Title rows may have two cells too, like "Class:, 7b", but the header then stands out from them."""
    row, above = rows[index], [other for other in rows[:index] if len(other.filled) > 1 and not other.heading]
    if row.heading or _header_strength(row, _below(rows, index)) < 2:
        return False
    titles = all(len(other.filled) < len(row.filled) or re.search(r"[:\d]", "".join(other.cells)) for other in above)
    return row.after_blank or titles or {"word", "meaning"} <= {label_of(cell).role for cell in row.filled}


def find_header(grid: Grid, wanted: bool | None, warnings: list[str]) -> int | None:
    """The index of the header among the table's rows."""
    rows = grid.rows
    if wanted is False or grid.labels:
        return None
    sure = [index for index in range(min(len(rows), LATEST_HEADER)) if _is_sure_header(rows, index)]
    if sure:
        # "Year 8 German, Unit 1" passes for a header too, but a better one follows it at once.
        numbered = re.search(r"\d", "".join(rows[sure[0]].cells))
        return sure[1] if numbered and sure[1:] and sure[1] <= sure[0] + 3 else sure[0]
    full_rows = 0
    first_full = None
    for index, row in enumerate(rows[:LATEST_HEADER]):
        if row.heading:
            continue
        below = _below(rows, index)
        strength = _header_strength(row, below)
        wide = len(row.filled) > 1
        opens = not full_rows if wide else not index or (index < 4 and row.after_blank) or rows[index - 1].heading
        if opens and (strength or _stands_out(row, below)) and below:
            if wide or label_of(row.filled[0]).language:
                warnings.append(f"{quoted(', '.join(row.filled))} was read as the header, not as a word.")
            return index
        if wide and first_full is None:
            first_full = index
        full_rows += wide
    if wanted:
        return first_full or 0
    if first_full is not None and _may_be_header(rows[first_full], rows[first_full + 1 : first_full + 30]):
        text = quoted(", ".join(rows[first_full].filled))
        warnings.append(f"{text} was read as a word. If it is a header, choose it under Header row.")
    return None


def _may_be_header(row: Row, below: list[Row]) -> bool:
    if any(label_of(cell).role in ("word", "meaning") and " " not in cell for cell in row.filled):
        return True
    # Most and not all, since later units have titles like it.
    small = sum(all(cell[0].islower() for cell in other.filled[:2]) for other in below) >= 0.75 * len(below)
    return len(below) > 3 and small and all(cell[0].isupper() for cell in row.filled)


def _translated_headings(rows: list[Row]) -> set[int]:
    """ "La comida, Food": capitals open the list and each part of it, and the words under them have none."""

    def opens(index: int, row: Row) -> bool:
        apart = not index or row.after_blank or all(cell.isupper() and len(cell) > 3 for cell in row.filled)
        capitals = all(cell[0].isupper() for cell in row.filled) and row.filled[0][-1] not in ".?!"
        return apart and capitals and all(below.filled[0][0].islower() for below in rows[index + 1 : index + 3])

    found = {index for index, row in enumerate(rows[:-1]) if opens(index, row)}
    parts = {0, *(index for index, row in enumerate(rows) if row.after_blank)}
    return found if len(found) > 1 and parts <= found else set()


def mark_headings(rows: list[Row]) -> list[Row]:
    """Marks the titles and section headings that have no sign of their own."""
    looked_at = [row for row in sample(rows) if not row.heading]
    if len(looked_at) < 3:
        return rows
    wide = sum(len(row.filled) > 1 for row in looked_at) >= 0.6 * len(looked_at)
    inner = [row for row in looked_at[1:] if not row.after_blank] or looked_at
    firsts = [row.filled[0] for row in (looked_at if wide else inner) if not wide or len(row.filled) > 1]
    small = sum(not first[0].isupper() for first in firsts) >= 0.7 * len(firsts)
    shouted = sum(first.isupper() for first in firsts) > len(firsts) / 2
    spaced = sum(row.after_blank for row in looked_at) > len(looked_at) / 2
    sections = [row for row in rows[1:] if row.after_blank]
    headed = bool(sections) and not spaced and all(row.filled[0][0].isupper() for row in sections)

    def opens_unit(row: Row) -> bool:
        """ "Unit 1, Animals", where the first cell's column is not one of units."""
        text = " ".join(row.filled)
        if not is_unit_heading(text) and not (row.filled[0][-1] == ":" and label_of(row.filled[0]).role == "topic"):
            return False
        return row.cells.index(row.filled[0]) in of_words

    width = max(len(row.cells) for row in looked_at)
    plain_cells = [
        [row.cell(n) for row in looked_at if not is_unit_heading(" ".join(row.cells[n:]))] for n in range(width)
    ]
    of_words = {n for n, cells in enumerate(plain_cells) if len(set(cells)) > len(looked_at) / 2}

    translated = _translated_headings(rows) if wide and not spaced else set()

    def is_heading(index: int, row: Row) -> bool:
        if len(row.filled) > 1:
            return index in translated or (index + 1 < len(rows) and opens_unit(row))
        if index + 1 == len(rows):
            return wide and small and row.filled[0][0].isupper() and row.filled[0].endswith((".", "!"))
        text, following = row.filled[0], rows[index + 1]
        opens = index == 0 or (row.after_blank and not spaced)
        if (
            is_unit_heading(text)
            or text.startswith(("# ", "//"))
            or text.endswith(":")
            or text[:2] == "**" == text[-2:]
        ):
            return wide or text[:2] != "**" or following.filled[0][:2] != "**"
        if wide:
            return (text[0].isupper() and small) or (opens and not text[0].islower())
        # Capitals amid a list are as likely "LEGO", unless the list opened with such a heading.
        if not (opens or (text.isupper() and rows[0].filled[0].isupper())) or text[0].islower():
            return False
        titled = any(label_of(word).role == "word" for word in text.split()[:6]) and " " in text
        if index == 0 and ((following.after_blank and not spaced) or titled):
            return True
        return (text.isupper() and len(text) > 3 and not shouted) or (headed and small and text[0].isupper())

    return [row._replace(heading=True) if is_heading(index, row) else row for index, row in enumerate(rows)]
