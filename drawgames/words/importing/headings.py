"""Tells titles and section headings from entries, and gives each section its topic."""

import re
from collections import Counter
from itertools import pairwise

from drawgames.words.deck import BETWEEN_TOPICS
from drawgames.words.importing.cells import SENTENCE_ENDS, plain
from drawgames.words.importing.grid import Row, quoted, sample
from drawgames.words.importing.labels import label_of, names_a_unit


def mark_headings(rows: list[Row], warnings: list[str]) -> list[Row]:
    """A heading says that it is one, or breaks the pattern of the entries around it."""
    pairs, times = list(pairwise([*rows, *rows[-1:]])), Counter(row.filled[0] for row in rows)
    # A row that begins with its unit is an entry. The unit then comes again, or stands left of the next row.
    able = [len(row.filled) == 1 or (times[row.filled[0]] == 1 and _start(row) == _start(then)) for row, then in pairs]
    said = [row.heading or (can and _says_so(row, then)) for (row, then), can in zip(pairs, able, strict=True)]
    # Two cells could still be a word and its meaning, as in "week, 7 days".
    rows = [
        row._replace(heading=True, marked=len(row.filled) == 1) if says else row
        for row, says in zip(rows, said, strict=True)
    ]
    if sum(not row.heading for row in rows) < 3:
        return rows
    odd = _oddities(rows)
    found = {at for at, row in enumerate(rows) if odd[at] and _breaks_pattern(row, odd[at], odd[at + 1 : at + 4])}
    # A line in small letters with a heading straight under it is a word that has lost its meaning.
    found = {at for at in found if _has_capitals(rows[at]) or not any(row.heading for row in rows[at + 1 : at + 2])}
    start = next(at for at, row in enumerate(rows) if not row.heading and not _is_title(rows, at))
    found |= {*range(start), *_like_the_first(rows, odd, able, start)}
    if 0 not in found and "capital" in odd[0] and len(rows[0].filled) > 1 and _has_capitals(rows[0]):
        first = quoted(", ".join(rows[0].filled))
        warnings.append(f"{first} was read as a word. If it is a header, choose it under Header row.")
    return [row._replace(heading=True) if at in found else row for at, row in enumerate(rows)]


def _start(row: Row) -> int:
    return row.cells.index(row.filled[0])


def _has_capitals(row: Row) -> bool:
    return not any(cell[0].islower() for cell in row.filled)


def _says_so(row: Row, following: Row) -> bool:
    first, *others = row.filled
    if re.match(r"# \w|//", first):
        return True
    if not others:
        return names_a_unit(first) or (first.endswith((":", "：")) and len(first) < 80)
    is_unit = names_a_unit(f"{first} {others[0]}") or (first.endswith(":") and label_of(first).role == "topic")
    return is_unit and not names_a_unit(" ".join(following.filled))


def _oddities(rows: list[Row]) -> list[set[str]]:
    """For each row, the traits that the usual entry lacks."""
    unmarked = sample([row for row in rows if not row.heading])
    wide = [row for row in unmarked if len(row.filled) > 1]
    entries = wide if len(wide) >= 0.4 * len(unmarked) else unmarked
    bullet = Counter(row.bullet for row in entries).most_common(1)[0][0]

    def traits(row: Row) -> set[str]:
        cells = row.filled
        first = cells[0][:200].strip("*_")
        found = {
            "alone": len(cells) == 1,
            "unlisted": row.bullet != bullet,
            "apart": row.after_blank and not first[:1].islower(),
            "bold": row.bold,
            "capital": first[:1].isupper(),
            "shouted": first.isupper() and len(first) > 3,
            "numbered": re.match(r"[^\W\d]+ \d", first),
            "sentence": first.endswith(SENTENCE_ENDS) or first.count(" ") > 4,
        }
        return {trait for trait, has in found.items() if has}

    seen = Counter(trait for row in entries for trait in traits(row))
    usual = {trait for trait, count in seen.items() if count > 0.45 * len(entries)}
    return [traits(row) - usual for row in (rows[0]._replace(after_blank=True), *rows[1:])]


def _breaks_pattern(row: Row, odd: set[str], ahead: list[set[str]]) -> bool:
    """It lacks the meaning or the bullet that the next rows have, and is odd in one more way."""
    lacks = any(trait in odd and any(trait not in other for other in ahead) for trait in ("alone", "unlisted"))
    signs_off = not ahead and {"alone", "sentence"} <= odd
    return (lacks and len(odd) > 1) or signs_off or ({"bold", "apart"} <= odd and len(row.filled) == 1)


def _like_the_first(rows: list[Row], odd: list[set[str]], able: list[bool], start: int) -> set[int]:
    """Where the list opens with an odd row and more of its kind follow, they head its sections, translated or not."""
    telling = odd[start] & {"alone", "bold", "shouted", "numbered"}
    style = telling or odd[start] & {"apart", "capital"}
    alike = {at for at in range(start, len(rows) - 1) if able[at] and style <= odd[at] and not style <= odd[at + 1]}
    alike = {at for at in alike if "bold" in style or _has_capitals(rows[at])}
    every_part = len(style) == 2 and all(at in alike for at, row in enumerate(rows) if row.after_blank and at > start)
    return alike if start in alike and len(alike) > 1 and (telling or every_part) else set()


def _is_title(rows: list[Row], place: int) -> bool:
    """The first line, if it is set off from the list or calls itself one."""
    first, *others = rows[place].filled
    names_words = " " in first and any(label_of(word).role == "word" for word in first.split()[:6])
    set_off = rows[1].heading or (rows[1].after_blank and not all(row.after_blank for row in rows[2:4]))
    return not place and not others and not first[0].islower() and (names_words or set_off)


def _text(row: Row) -> str:
    return plain(" ".join(row.filled)[:200]).strip("#/:*=- ").replace(BETWEEN_TOPICS, " / ")


def topics_after(rows: list[Row]) -> dict[int, str]:
    """The topic that each heading opens, by its place. Instructions and subheadings leave a unit as it is."""
    texts = {place: _text(row) for place, row in enumerate(rows) if row.heading}
    times = Counter(texts.values())
    units = {place for place, text in texts.items() if names_a_unit(text)}
    named = {place for place, text in texts.items() if place in units or not _is_instruction(text, rows[place])}
    depths = Counter(rows[place].level for place in named if rows[place].level and times[texts[place]] == 1)
    if len(units) > 1:
        top = min((rows[place].level for place in units), default=0)
    else:
        top, units = min((depth for depth, count in depths.items() if count > 1), default=0), set()
    units |= {place for place in named if top and rows[place].level == top}
    if not units and len(once := {place for place in named if times[texts[place]] == 1}) > 1:
        units = once
    found, unit = {}, ""
    for place in sorted(named):
        if place in units:
            found[place] = unit = texts[place]
        elif not unit:
            found[place] = texts[place]
        elif times[texts[place]] == 1 and place - 1 not in units and not rows[place].level:
            # With no mark, this may be a part of the unit, or a topic of its own.
            found[place] = f"{unit}{BETWEEN_TOPICS}{texts[place]}"
    return found


def _is_instruction(text: str, row: Row) -> bool:
    return text.endswith((".", "!")) or (not row.level and len(text.split()) >= 6)
