"""Turns rows into entries, and lists every row that did not become one."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from drawgames.words.deck import BETWEEN_TOPICS, Entry
from drawgames.words.importing.cells import BULLET, NO_PICTURE, category_of, level_of, plain, unguarded
from drawgames.words.importing.grid import Remarks, Row
from drawgames.words.importing.headers import is_unit_heading, label_of
from drawgames.words.pictures import code_of, is_picture
from drawgames.words.spelling import HAN, KANA

LONGEST_WORD = 200
LONGEST_MEANING = 500

_HEADINGS = "Read as a title or topic, not as a word"
_HEADER = "Skipped, as the header of another table"
_NO_WORD = "Skipped, with no word in the chosen column"
_TOO_LONG = "Skipped, too long for a word to draw"
_MERGED = "Merged with the same word further up"
_BAD_LEVEL = "Given no level, since levels are 1 to 4, ? to ???? or easy to very hard"
_BAD_PICTURE = "No such picture"
_EXTRA = "More cells than the header has, so check for a separator inside the word or meaning"
_NO_MEANING = "No meaning was found, though most lines have one"
_LOST = 'Letters were lost when the list was saved. Correct them, or save the original as "CSV UTF-8"'
_LOST_LETTER = re.compile(r"\ufffd|(?:^|[^\W\d])\?+[a-z]")
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|N/A|DIV/0!)")


@dataclass(frozen=True)
class ColumnRoles:
    """The column that each part of an entry comes from."""

    word: int
    meaning: int | None
    article: int | None
    reading: int | None
    category: int | None
    level: int | None
    picture: int | None
    topic: int | None
    # Named only in its first row, as in merged cells.
    topic_carries_on: bool
    header: list[str]
    # A deck saved from the game is taken as it stands.
    saved: bool


def entries_of(rows: list[Row], layout: ColumnRoles, remarks: Remarks) -> list[Entry]:
    entries: list[Entry] = []
    places: dict[str, int] = {}
    bare: list[tuple[int, str]] = []
    topic, topics = "", topics_after(rows)
    for index, row in enumerate(rows):
        if row.heading:
            remarks.add(_HEADINGS, row.number, heading_text(row))
            topic = topics.get(index, topic)
            continue
        if row.filled == list(filter(None, layout.header)) and not layout.saved:
            continue
        if (
            not layout.saved
            and index
            and len(row.filled) == 2
            and " " not in "".join(row.filled)
            and len({label_of(cell).language for cell in row.filled} - {None}) == 2
        ):
            remarks.add(_HEADER, row.number, ", ".join(row.filled))
            continue
        entry = _saved_entry(row, layout) if layout.saved else _entry(row, layout, topic)
        topic = entry.topic if layout.topic_carries_on else topic
        if not entry.word or not (layout.saved or _is_word(entry.word, entry.meaning)):
            remarks.add(_NO_WORD, row.number, ", ".join(row.filled))
            continue
        if len(entry.word) > LONGEST_WORD and not layout.saved:
            remarks.add(_TOO_LONG, row.number, entry.word)
            continue
        if _LOST_LETTER.search(entry.word) or "\ufffd" in entry.meaning:
            remarks.add(_LOST, row.number, entry.word)
        if entry.level is None and row.cell(layout.level):
            remarks.add(_BAD_LEVEL, row.number, row.cell(layout.level))
        if entry.picture is None and row.cell(layout.picture):
            remarks.add(_BAD_PICTURE, row.number, row.cell(layout.picture))
        if len(layout.header) > 1 and any(row.cells[len(layout.header) :]):
            remarks.add(_EXTRA, row.number, entry.word)
        if not entry.meaning and len(row.cells) == 1:
            bare.append((row.number, entry.word))
        place = len(entries) if layout.saved else places.setdefault(entry.word, len(entries))
        if place == len(entries):
            entries.append(entry)
        else:
            entries[place] = _merged(entries[place], entry)
            remarks.add(_MERGED, row.number, entry.word)
    if not layout.saved and len(bare) <= len(entries) / 5:
        for line, word in bare:
            remarks.add(_NO_MEANING, line, word)
    return entries


def _is_word(word: str, meaning: str) -> bool:
    lettered = any(map(str.isalpha, word))
    return (lettered and not _SPREADSHEET_ERROR.match(word)) or (word.isdigit() and bool(meaning))


def _picture(cell: str) -> str | None:
    if cell.lower() == NO_PICTURE:
        return NO_PICTURE
    return next((name for name in (cell, code_of(cell[:10])) if is_picture(name)), None) if cell else None


def _saved_entry(row: Row, layout: ColumnRoles) -> Entry:
    word, meaning, category, topic = (
        unguarded(row.cell(column)) for column in (layout.word, layout.meaning, layout.category, layout.topic)
    )
    level, picture = level_of(row.cell(layout.level)), _picture(row.cell(layout.picture))
    return Entry(word, meaning, category_of(category) or category, level, picture, topic)


def _entry(row: Row, layout: ColumnRoles, topic: str) -> Entry:
    def text(column: int | None, between_lines: str = " ") -> str:
        cell = row.cell(column)
        return plain(unguarded(cell[:20_000]), between_lines) if cell else ""

    word = text(layout.word, " / ")
    if bullet := BULLET.match(word):
        word = word[bullet.end() :]
    if word and (article := text(layout.article)) and not word.startswith(article + " "):
        word = f"{article} {word}".replace("' ", "'") if any(map(str.isalpha, article)) else word
    if (reading := text(layout.reading)) and reading != word:
        word = _with_reading(word, reading)
    category, level = text(layout.category), row.cell(layout.level)
    return Entry(
        word=word,
        meaning=text(layout.meaning, "; ")[:LONGEST_MEANING],
        category=category and (category_of(category) or category),
        level=level_of(level) if level else None,
        picture=_picture(text(layout.picture)),
        topic=text(layout.topic).rpartition("::")[2] or topic,
    )


def _with_reading(word: str, reading: str) -> str:
    if re.fullmatch(f"[{KANA}]*[{HAN}][{HAN}{KANA}]*", word) and re.fullmatch(f"[{KANA}]+", reading):
        return f"{word}（{reading}）"
    return f"{word} / {reading}" if word else reading


def _merged(first: Entry, again: Entry) -> Entry:
    new = again.meaning not in first.meaning.split("; ") and len(first.meaning) < LONGEST_MEANING
    return replace(
        first,
        meaning="; ".join(filter(None, (first.meaning, again.meaning))) if new else first.meaning,
        category=first.category or again.category,
        level=first.level or again.level,
        picture=first.picture or again.picture,
        topic=BETWEEN_TOPICS.join(dict.fromkeys(first.topics + again.topics)),
    )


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
