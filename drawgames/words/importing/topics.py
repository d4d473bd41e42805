"""Gives each stretch of a list its topic, from the headings above it."""

from collections import Counter

from drawgames.words.deck import BETWEEN_TOPICS
from drawgames.words.importing.cells import plain
from drawgames.words.importing.grid import Row
from drawgames.words.importing.headers import is_unit_heading

LONGEST_HEADING = 200
FEWEST_WORDS_OF_AN_INSTRUCTION = 6


def heading_text(row: Row) -> str:
    return plain(" ".join(row.filled)[:LONGEST_HEADING]).strip("#/:*=- ").replace(BETWEEN_TOPICS, " / ")


def topics_after(rows: list[Row]) -> dict[int, str]:
    """The topic that each heading opens, by its place. Instructions and subheadings leave a unit as it is."""
    texts = {place: heading_text(row) for place, row in enumerate(rows) if row.heading}
    times = Counter(texts.values())
    units = {place for place, text in texts.items() if is_unit_heading(text)}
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
    return text.endswith((".", "!")) or (not row.level and len(text.split()) >= FEWEST_WORDS_OF_AN_INSTRUCTION)
