"""Brings a table to one entry a row: tables side by side, cards in both directions, and meanings that run on."""

import re
from collections import defaultdict

from drawgames.words.grammar import split_article
from drawgames.words.importing.cells import plain
from drawgames.words.importing.clues import guess_language, likeness
from drawgames.words.importing.columns import Column, describe, pick_meaning, pick_word, with_role
from drawgames.words.importing.grid import Grid, Row, sample
from drawgames.words.importing.headers import LATEST_HEADER, is_unit_heading, label_of, names_a_column
from drawgames.words.languages import Language


def one_table(grid: Grid) -> list[Row]:
    """Tables that stand side by side go under each other."""
    starts = _starts_by_unit(grid.rows) or _starts_by_header(grid.rows) or _starts_by_language(grid)
    if len(starts) < 2:
        return _with_forms_joined(grid) or _word_by_word(grid) or grid.rows
    width = starts[1] - starts[0]
    tables = [[row._replace(cells=row.cells[start : start + width]) for row in grid.rows] for start in starts]
    grid.warnings.append(f"{len(tables)} tables stand side by side, and all were read.")
    # A heading that only the first table has is one for them all.
    own_headings = any(len(row.filled) == len(first.filled) == 1 for first, row in zip(*tables[:2], strict=True))
    rows = (row for part in (tables if own_headings else zip(*tables, strict=True)) for row in part)
    return [row for row in rows if row.filled]


def _headerless(grid: Grid, least: int) -> list[Row]:
    """The rows with so many cells, if most have them and nothing names their columns."""
    rows = [row for row in grid.rows if len(row.filled) >= least and not row.heading]
    named = grid.labels or grid.roles or any(names_a_column(cell) for row in rows[:1] for cell in row.filled)
    return rows if len(rows) >= max(3, 0.6 * len(grid.rows)) and not named else []


def _with_forms_joined(grid: Grid) -> list[Row]:
    """ "go - went - gone" is one entry, whose meaning comes after its forms."""
    if not (rows := sample(_headerless(grid, 3))):
        return []
    from rapidfuzz.fuzz import ratio

    def alike(column: int) -> float:
        forms = ((row.cell(0).removeprefix("to "), row.cell(column).rpartition(" ")[2]) for row in rows)
        return sum(ratio(first[:30], other[:30]) >= 40 and first.islower() for first, other in forms) / len(rows)

    if alike(1) < 0.5 or alike(2) < 0.7 or any(row.cell(2).count(" ") > 1 for row in rows):
        return []
    grid.warnings.append("The first three columns were read as forms of one word.")
    return [row._replace(cells=[" - ".join(filter(None, row.cells[:3])), *row.cells[3:]]) for row in grid.rows]


def _word_by_word(grid: Grid) -> list[Row]:
    """Three columns or more of short words in one language are a word bank. Capitals above them are its topics."""
    if grid.typed or not (rows := _headerless(grid, 3)):
        return []
    titled = all(cell[0].isupper() for cell in rows[0].filled) and not any(cell.istitle() for cell in rows[1].filled)
    columns = [column for column in describe(grid, [], rows[titled:]) if column.cells]
    first = columns[0].language
    if not first or first.script != "Latin" or any(column.role or column.length > 2.2 for column in columns):
        return []
    if any(column.language is not first or likeness(column.cells, first) < 0.5 for column in columns):
        return []
    grid.warnings.append(f"All {len(columns)} columns were read as words, since they are all in {first.name}.")
    start = grid.rows.index(rows[0])
    cells = (
        Row(row.number, [row.cell(column.index)], heading=row.heading or (titled and row is rows[0]))
        for column in columns
        for row in grid.rows[start:]
    )
    return [*grid.rows[:start], *(row for row in cells if row.filled)]


def _starts_by_unit(rows: list[Row]) -> list[int]:
    """A column, or a few, for each week."""
    first, second, *_ = [*(row for row in rows[:LATEST_HEADER] if len(row.filled) > 1), Row(0, []), Row(0, [])]
    numbers = {"".join(filter(str.isdigit, cell)) for cell in first.filled if is_unit_heading(cell)}
    units = len(numbers) == len(first.filled) and not any(map(is_unit_heading, second.filled))
    return [place for place, cell in enumerate(first.cells) if cell] if units else []


def _starts_by_header(rows: list[Row]) -> list[int]:
    for row in rows[:LATEST_HEADER]:
        cells = [cell.casefold() for cell in row.cells]
        starts = [place for place, cell in enumerate(cells) if cell and cell == row.filled[0].casefold()]
        if len(starts) < 2:
            continue
        tables = {tuple(filter(None, cells[start : start + starts[1] - starts[0]])) for start in starts}
        if len(tables) == 1 and sum(any(label_of(cell)) for cell in tables.pop()) > 1:
            return starts
    return []


def _starts_by_language(grid: Grid) -> list[int]:
    """With no header: the same two languages again, in words that are neither examples nor forms of the first."""
    rows = [row for row in grid.rows if len(row.filled) > 1 and not row.heading]
    if len(rows) < 3 or max(len(row.filled) for row in rows) < 4 or any(map(any, map(label_of, rows[0].filled))):
        return []
    columns = [column for column in describe(grid, [], rows) if column.cells and column.role is None]
    if len(columns) not in (4, 6) or any(column.has_sentences for column in columns):
        return []
    words, meanings = ({column.language for column in columns[first::2]} for first in (0, 1))
    stems = [[set(re.findall(r"\b(\w{3})\w", cell.lower())) for cell in column.cells] for column in columns[1:4:2]]
    related = sum(bool(one & other) for one, other in zip(*stems, strict=False)) > len(rows) / 4
    alike = len(words) == len(meanings) == 1 and words != meanings
    return [column.index for column in columns[::2]] if alike and not related else []


def one_direction(rows: list[Row], grid: Grid) -> list[Row]:
    """Flashcards are often exported both ways round."""

    def sides(row: Row) -> tuple[str, ...]:
        return tuple(plain(cell) for place, cell in enumerate(row.cells) if place not in grid.roles)[:2]

    seen: set[tuple[str, ...]] = set()
    kept: list[Row] = []
    turned: list[Row] = []
    for row in rows:
        texts = sides(row)
        (turned if len(set(texts)) == 2 and texts[::-1] in seen else kept).append(row)
        seen.add(texts)
    # In a list of opposites a few pairs come both ways too.
    if len(turned) < max(2, len(rows) / 5) and not (grid.roles or grid.fields):
        return rows
    # Of each pair, the card that begins in the list's own first language stays.
    first, reverses = (
        guess_language([sides(row)[0] for row in kept if sides(row)]),
        {sides(row)[::-1]: row for row in turned},
    )
    for place, row in enumerate(kept):
        if out := reverses.get(sides(row)):
            if first and likeness(sides(out)[:1], first) > likeness(sides(row)[:1], first) + 0.5:
                kept[place], out = out, row
            grid.remarks.add("Left out, as the same card the other way round", out.number, ", ".join(out.filled))
    return kept


def one_kind(grid: Grid, language: Language | None) -> None:
    """Each of Anki's note types has its own fields, so each has its word and meaning found apart."""
    kinds: dict[str, list[Row]] = defaultdict(list)
    for row in grid.rows:
        kinds[row.kind].append(row)
    if len(kinds) < 2:
        return
    lined_up = []
    for kind, rows in sorted(kinds.items(), key=lambda item: -len(item[1])):
        names = ["" if name.casefold() in ("front", "back") else name for name in grid.fields.get(kind, [])]
        columns = describe(grid, names, rows)
        if not (word := pick_word(columns, language, False, [])):
            word = columns[0]
        language = language or word.language
        found = word, pick_meaning(columns, word, []), with_role(columns, "topic")
        lined_up += [row._replace(cells=[row.cell(one.index if one else None) for one in found]) for row in rows]
    grid.rows, grid.roles = sorted(lined_up), {}
    grid.labels = ["Word", "Meaning", "Deck"]
    grid.warnings.append(f"The cards are of {len(kinds)} note types. Check that each has its word and its meaning.")


def joined_meanings(rows: list[Row], word: Column, meaning: Column | None, grid: Grid) -> list[Row]:
    """A line with no separator can be the second line of the meaning above it."""
    if not meaning or not word.language or word.index or grid.separator != "\t":
        return rows
    taught, joined = word.language, rows[:1]
    articles = word.mostly(lambda cell: split_article(cell, taught)[0], 0.6)
    for row in rows[1:]:
        text, above = row.cells[0], joined[-1]
        alone = len(row.cells) == 1 and not row.heading and not row.after_blank and above.cell(meaning.index)
        if (
            alone
            and not split_article(text, taught)[0]
            and (articles or (meaning.language and likeness([text], meaning.language) > likeness([text], taught)))
        ):
            cells = [f"{cell}\n{text}" if place == meaning.index else cell for place, cell in enumerate(above.cells)]
            joined[-1] = above._replace(cells=cells)
            grid.remarks.add("Read as part of the meaning above", row.number, text)
        else:
            joined.append(row)
    return joined


def with_first_cell_whole(row: Row, header: list[str]) -> Row:
    """In a saved deck. Excel drops the quotation marks that open a line, if it takes the line for one cell."""
    extra = len(row.cells) - len(header)
    if extra <= 0 or not row.cells[-1] or header[0].lower() != "word":
        return row
    return row._replace(cells=[", ".join(row.cells[: extra + 1]), *row.cells[extra + 1 :]])
