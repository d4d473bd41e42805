"""Finds the table among the rows: its header, and one entry in each row."""

import re
from collections import Counter, defaultdict
from itertools import pairwise, zip_longest

from drawgames.words.importing.cells import plain
from drawgames.words.importing.clues import column_script, guess_language, likeness, script_of
from drawgames.words.importing.columns import describe, with_role
from drawgames.words.importing.grid import Grid, Row, quoted, sample
from drawgames.words.importing.labels import label_of, names_a_column, names_a_unit
from drawgames.words.importing.layout import Layout, pick_meaning, pick_word
from drawgames.words.languages import Language

LATEST_HEADER = 12
_EVERYDAY = ("back", "front", "question", "answer")


def one_table(grid: Grid, language: Language | None) -> list[Row]:
    """Lines up parts that have different columns, and puts lists that stand side by side under each other."""
    if len({row.part for row in grid.rows if len(row.cells) > 1}) > 1:
        return _lined_up(grid.rows, grid, language)
    groups = _by_header(grid.rows)
    if not groups and (rows := _under_own_headers(grid)):
        return _lined_up(rows, grid, language)
    if not (groups := groups or _by_language(grid)):
        return grid.rows
    grid.warnings.append(f"{len(groups)} lists stand side by side, and all were read.")
    lists = [[row._replace(cells=[*map(row.cell, group)]) for row in grid.rows] for group in groups]
    lists = [[rows[0]._replace(after_blank=True), *rows[1:]] for rows in lists]
    # Headings that only the first list has are for them all.
    own_headings = len(groups[0]) == 1 or any(len(row.filled) == 1 for row in lists[1])
    shared_headings = not own_headings and any(len(row.filled) == 1 for row in lists[0])
    return [row for part in (zip(*lists, strict=True) if shared_headings else lists) for row in part if row.filled]


def _repeating(keys: dict[int, object]) -> list[list[int]]:
    """The columns of each list, if their keys repeat. A first column of numbers or units may serve them all."""
    for common in (0, 1):
        columns, pattern = list(keys)[common:], list(keys.values())[common:]
        for width in range(1 + common, len(columns) // 2 + 1):
            if pattern == pattern[:width] * (len(pattern) // width):
                return [list(keys)[:common] + columns[at : at + width] for at in range(0, len(columns), width)]
    return []


def _by_header(rows: list[Row]) -> list[list[int]]:
    """As under "German, English, German, English", or "Week 1, Week 2"."""
    used = sorted({column for row in sample(rows) for column, cell in enumerate(row.cells) if cell})
    for row in rows[:LATEST_HEADER]:
        units = {re.sub(r"\D", "", cell) for cell in row.filled if names_a_unit(cell)}
        if 1 < len(units) == len(row.filled) and (groups := _repeating({at: bool(row.cell(at)) for at in used})):
            return groups
        if is_header(row) and (groups := _repeating({at: label_of(row.cell(at)) for at in used})):
            return groups
    return []


def _by_language(grid: Grid) -> list[list[int]]:
    """With no header: two languages again and again, or three columns or more in one language."""
    rows = [row for row in grid.rows if len(row.filled) > 2]
    if grid.typed or grid.roles or len(rows) < max(3, 0.6 * len(grid.rows)) or any(map(names_a_column, rows[0].filled)):
        return []
    columns = [column for column in describe(grid, [], rows) if column.cells]
    texts = [column for column in columns if not column.role]
    if len(texts) < 3 or any(column.has_sentences for column in texts) or texts[2].resembles(texts[0]):
        return []
    groups = _repeating({column.index: column.role or column.language for column in columns})
    if len(groups) < len(texts):
        return groups
    known = texts[0].language
    surely_one = known and known.script == "Latin" and all(likeness(one.cells, known) >= 0.5 for one in texts)
    return groups if surely_one else []


def line_by_line(row: Row) -> list[Row]:
    """A table's row can hold a whole list, with the words in one cell and as many meanings in the next."""
    counts = [cell.count("\n") + cell.count("<br>") for cell in row.filled]
    if len(counts) < 2 or not 1 < min(counts) == max(counts):
        return [row]
    lines = [re.split("<br>|\n", cell) for cell in row.cells]
    return [row._replace(cells=[cell.strip() for cell in cells]) for cells in zip_longest(*lines, fillvalue="")]


def _under_own_headers(grid: Grid) -> list[Row]:
    """A document's rows, each with the header above it as its part. Empty if one header fits them all."""
    rows, part = [], ""
    for above, row in pairwise([Row(0, []), *grid.rows]):
        opens = row.after_blank or len(above.filled) < 2
        if opens and is_header(row) and not re.search(r"\d", "".join(row.cells)) and max(map(len, row.cells)) > 2:
            part = str([*map(label_of, row.cells)])
            grid.fields[part] = row.cells
        else:
            rows.append(row._replace(part=part))
    sizes = Counter(row.part for row in rows if len(row.filled) > 1)
    return rows if len(sizes) - (0 < sizes[""] < 3) > 1 else []


def _lined_up(rows: list[Row], grid: Grid, language: Language | None) -> list[Row]:
    """Each of Anki's note types, or of a document's tables, has its word and its meaning found apart."""
    parts: dict[str, list[Row]] = defaultdict(list)
    lined_up: list[Row] = []
    for row in rows:
        (parts[row.part] if len(row.filled) > 1 else lined_up).append(row)
    for part, own in sorted(parts.items(), key=lambda item: -len(item[1])):
        names = ["" if name.casefold() in _EVERYDAY else name for name in grid.fields.get(part, [])]
        columns = describe(grid, names, own)
        word = pick_word(columns, language, False, []) or columns[0]
        language = language or word.language
        found = word, pick_meaning(columns, word), with_role(columns, "topic")
        lined_up += [row._replace(cells=[row.cell(one.index if one else None) for one in found]) for row in own]
    grid.labels, grid.roles = ["Word", "Meaning", "Topic"], {}
    grid.warnings.append(f"The list has {len(parts)} parts with different columns. Check the words of each.")
    return sorted((row for row in lined_up if row.filled), key=lambda row: row.number)


def one_direction(rows: list[Row], layout: Layout, is_anki: bool) -> list[Row]:
    """Flashcards are often exported both ways round. Of each pair, the one in the list's own direction stays."""
    word, meaning = layout.word.index, layout.meaning.index if layout.meaning else None
    cards = [(row.cell(word), row.cell(meaning)) for row in rows]
    cards = [(plain(front[:200]), plain(back[:200])) for front, back in cards] if is_anki else cards
    places = {card: place for place, card in enumerate(cards) if card[0] != card[1]}
    twins = {place: places[card[::-1]] for place, card in enumerate(cards) if card[::-1] in places}
    # In a list of opposites a few pairs come both ways too.
    if not twins or (len(twins) < max(4, 0.4 * len(rows)) and not is_anki):
        return rows
    first = guess_language([card[0] for place, card in enumerate(cards) if twins.get(place, place) >= place])

    def rank(place: int) -> float:
        return (likeness(cards[place][:1], first) if first else 0) + 0.5 * (twins[place] > place)

    return [row for place, row in enumerate(rows) if place not in twins or rank(place) >= rank(twins[place])]


def is_header(row: Row) -> bool:
    """Beyond doubt. "dansk, Dänisch" and "la palabra, the word" are a word and its meaning."""
    known = [label for label in map(label_of, row.filled) if any(label)]
    return len(set(known)) > 1 and 2 * len(known) >= len(row.filled) and any(label.names_entries for label in known)


def find_header(rows: list[Row], warnings: list[str]) -> int | None:
    """Its place among the rows. Those above it are titles."""
    top = [(place, row) for place, row in enumerate(rows[:LATEST_HEADER]) if not row.heading]
    wide = [(place, row) for place, row in top if len(row.filled) > 1]
    for place, row in wide:
        above, below = [other.filled for at, other in wide if at < place], rows[place + 1 : place + 4]
        titles = all(len(cells) < len(row.filled) or re.search(r"[:\d]", "".join(cells)) for cells in above)
        stands_apart = titles or row.after_blank or {"word", "meaning"} <= {label_of(cell).role for cell in row.filled}
        # "Year 8 German, Unit 1" has a better header under it, and "word 1, meaning 1" has "word 2, meaning 2".
        is_numbered = re.search(r"\d", "".join(row.cells)) and any(map(is_header, below))
        if is_header(row) and stands_apart and not is_numbered:
            return place
    one_column = len(wide) <= len(top) / 2
    opening = [(place, row) for place, row in top[:4] if not place or row.after_blank or rows[place - 1].heading]
    for place, row in opening if one_column else wide[:1]:
        below = [other for other in rows[place + 1 : place + 30] if not other.heading]
        if below and (_heads_one_column(row, below[0]) if len(row.filled) == 1 else _stands_out(row, below)):
            if not one_column or label_of(row.filled[0]).language:
                warnings.append(f"{quoted(', '.join(row.filled))} was read as the header, not as a word.")
            return place
    return None


def _heads_one_column(row: Row, following: Row) -> bool:
    """A list may be one of languages, or begin with an everyday word that is also a header."""
    words = row.filled[0].lower().removesuffix(" list").split()
    named = all(names_a_column(word) and len(word.encode()) > 2 for word in words) and words[0] not in _EVERYDAY
    return named and label_of(row.filled[0]).names_entries and not names_a_column(following.filled[0])


def _stands_out(row: Row, below: list[Row]) -> bool:
    """A header in unknown words is text above numbers, Latin above another script, or has one word that is known."""
    for column, cell in enumerate(row.cells):
        cells = [other.cell(column) for other in below if other.cell(column)]
        unlike = all(map(str.isdigit, cells)) or (column_script(cells) and "Latin" not in map(script_of, cells))
        if len(cells) > 2 and unlike and script_of(cell) and (script_of(cell) == "Latin" or cells[0].isdigit()):
            return True
    # Not "French fries", and not "Dansk, Dänisch".
    labels = [
        label for cell in row.filled if (label := label_of(cell)).names_entries and (label.role or " " not in cell)
    ]
    is_pair = len(labels) > 1 and (labels[0].language or any(" " in cell for cell in row.filled))
    capitals = not any(cell[0].islower() for cell in row.filled)
    small_below = any(cell[0].islower() for other in below[:5] for cell in other.filled)
    return bool(labels) and not is_pair and capitals and (small_below or bool(labels[0].language))


def names_languages(row: Row) -> bool:
    """Like "Español, English"."""
    cells = row.filled
    return len(cells) == 2 and all(cell[2:].isalpha() and label_of(cell).language for cell in cells) and is_header(row)
