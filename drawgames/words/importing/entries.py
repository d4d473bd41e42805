"""Turns rows into entries, and accounts for all the text that went into none."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from drawgames.words.deck import BETWEEN_TOPICS, Entry
from drawgames.words.importing.cells import (
    NO_PICTURE,
    SAVED_COLUMNS,
    category_of,
    level_of,
    plain,
    unguarded,
    without_bullet,
)
from drawgames.words.importing.grid import Row, quoted, some
from drawgames.words.importing.headings import topics_after
from drawgames.words.importing.labels import is_total
from drawgames.words.importing.layout import Layout
from drawgames.words.pictures import code_of, is_picture
from drawgames.words.spelling import HAN, KANA

LONGEST_WORD = 200
LONGEST_MEANING = 500

_LEFT_OUT = "Left out, as no word to draw"
_NOT_USED = "Not used, such as titles, numbers and examples"
_HEADING = "Read as a title or topic, not as a word"
_RUNS_ON = "Read as part of the meaning above"
_MERGED = "Merged with the same word further up"
NO_MEANING_FOUND = "No meaning was found, though other words have one"
_BAD_LEVEL = "Given no level, since levels are 1 to 4, ? to ???? or easy to very hard"
_BAD_PICTURE = "No such picture"
_SPOILT = 'Letters were spoilt when the list was saved. Correct them, or save the original as "CSV UTF-8"'
_SPOILT_LETTER = re.compile(r"\ufffd|(?:^|[^\W\d])\?+[a-z]|[ÃÐÑ][\x80-\xbf‚-™Œ-Ÿ]")
_SIGN_BEFORE_GAP = re.compile(r"(?: ?[:：]|(?<!,) [-–—=|])$")  # After a comma it is a plural.
_NO_WORD = re.compile(r"#(?:NAME\?|REF!|VALUE!|N/A|DIV/0!)|.*(?:https?://|www\.)")


class Remarks(dict[str, list[tuple[int, str]]]):
    """Lines that were left out or changed, with their numbers, by cause."""

    def add(self, cause: str, line: int, text: str) -> None:
        self.setdefault(cause, []).append((line, text[:LONGEST_WORD]))

    def warnings(self) -> list[str]:
        """An unused column of ids or examples is listed, but is no cause for doubt."""
        told = {cause: lines for cause, lines in self.items() if cause != _NOT_USED}
        return [f"{cause}: {some([f'{quoted(text)} (line {at})' for at, text in told[cause]], 12)}." for cause in told]


class EntryReader:
    """Notes each cell that it takes, so that the rest can be listed. A `saved` deck is taken as it stands."""

    def __init__(self, layout: Layout, saved: bool, meanings_run_on: bool) -> None:
        self.remarks = Remarks()
        self._layout, self._saved, self._meanings_run_on = layout, saved, meanings_run_on
        self._taken: set[tuple[int, str]] = set()

    def entries(self, rows: list[Row]) -> list[Entry]:
        read: list[tuple[int, Entry]] = []
        for row, topic in zip(rows, self._topics(rows), strict=True):
            if read and self._runs_on(row) and read[-1][1].meaning:
                self._take(row, row.cells, _RUNS_ON)
                read[-1] = read[-1][0], _merged(read[-1][1], Entry("", plain(row.cells[0])))
            elif not row.heading and (entry := self._entry(row, topic)):
                read.append((row.number, entry))
        return [entry for _, entry in read] if self._saved else self._each_once(read)

    def list_the_rest(self, source: list[Row], headers: list[list[str]]) -> None:
        """The safety net: whatever any step has dropped or passed over is found here."""
        labels = {cell for header in headers for cell in header}
        for row in sorted(source):
            unused = [cell for cell in row.cells if cell and (row.number, cell) not in self._taken]
            if rest := [cell for cell in unused if cell not in labels and re.search(r"\w", cell)]:
                cause = _LEFT_OUT if unused == row.filled and not row.heading else _NOT_USED
                self.remarks.add(cause, row.number, ", ".join(rest))

    def _take(self, row: Row, cells: list[str], remark: str = "") -> None:
        self._taken.update((row.number, cell) for cell in cells)
        if remark:
            self.remarks.add(remark, row.number, " ".join(row.filled))

    def _cell(self, row: Row, part: str) -> str:
        return next(filter(None, map(row.cell, self._layout.parts[part])), "")

    def _topics(self, rows: list[Row]) -> Iterator[str]:
        """For each row, that of the heading above it, or of a unit that is named only in its first row."""
        topic, opened = "", topics_after(rows)
        units = [self._cell(row, "topic") for row in rows]
        carry_on = all(one != other for one, other in pairwise(filter(None, units)))
        # One heading over the whole list is its title, and nothing to choose between.
        is_title = len(opened) == 1 and all(row.heading for row in rows[: min(opened)])
        for place, row in enumerate(rows):
            if place in opened:
                unused = is_title or place + 1 in opened
                self._take(row, row.cells, _HEADING if not row.marked else _NOT_USED if unused else "")
                topic = "" if is_title else opened[place]
            elif carry_on and units[place]:
                topic = plain(units[place][:LONGEST_WORD])
            yield topic

    def _runs_on(self, row: Row) -> bool:
        """Quizlet writes the second line of a meaning as a line of its own."""
        alone = len(row.cells) == 1 and not row.heading and not row.after_blank and not self._layout.word.index
        return self._meanings_run_on and alone and self._layout.reads_as_meaning(row.cells[0][:LONGEST_MEANING])

    def _entry(self, row: Row, topic: str) -> Entry | None:
        cells = {part: self._cell(row, part) for part, columns in self._layout.parts.items() if columns}
        forms = list(map(row.cell, self._layout.forms))
        entry = _saved_entry(cells) if self._saved else _tidied_entry(cells, forms, topic)
        if not entry.word or not (self._saved or (_is_word(entry) and not is_total(row.filled))):
            return None
        self._take(row, [*cells.values(), *forms])
        if _SPOILT_LETTER.search(entry.word) or "\ufffd" in entry.meaning:
            self.remarks.add(_SPOILT, row.number, entry.word)
        if entry.level is None and cells.get("level"):
            self.remarks.add(_BAD_LEVEL, row.number, cells["level"])
        if entry.picture is None and cells.get("picture"):
            self.remarks.add(_BAD_PICTURE, row.number, cells["picture"])
        return entry

    def _each_once(self, read: list[tuple[int, Entry]]) -> list[Entry]:
        found: dict[str, Entry] = {}
        for line, entry in read:
            if entry.word in found:
                self.remarks.add(_MERGED, line, entry.word)
            found[entry.word] = _merged(found[entry.word], entry) if entry.word in found else entry
        if bare := lack_meanings([found[entry.word] for _, entry in read]):
            self.remarks[NO_MEANING_FOUND] = [(read[place][0], read[place][1].word) for place in bare]
        return list(found.values())


def lack_meanings(entries: list[Entry]) -> list[int]:
    """The places of those that have none, unless the list is one of words alone."""
    expected = sum(bool(entry.meaning) for entry in entries) >= max(3, len(entries) / 5)
    return [place for place, entry in enumerate(entries) if expected and entry.word and not entry.meaning]


def _is_word(entry: Entry) -> bool:
    lettered = any(map(str.isalpha, entry.word)) or (entry.word.isdigit() and bool(entry.meaning))
    is_link = _NO_WORD.match(entry.word) or entry.meaning.startswith(("http://", "https://"))
    return lettered and len(entry.word) <= LONGEST_WORD and not is_link


def _picture(cell: str) -> str | None:
    if cell.lower() == NO_PICTURE:
        return NO_PICTURE
    return next((name for name in (cell, code_of(cell[:10])) if is_picture(name)), None) if cell else None


def _saved_entry(cells: dict[str, str]) -> Entry:
    word, meaning, category, level, picture, topic = (unguarded(cells.get(part, "")) for part in SAVED_COLUMNS[:6])
    return Entry(word, meaning, category_of(category) or category, level_of(level), _picture(picture), topic)


def _tidied_entry(cells: dict[str, str], forms: list[str], topic: str) -> Entry:
    def text(part: str, between_lines: str = " ") -> str:
        return plain(unguarded(cell[:2000]), between_lines) if (cell := cells.get(part)) else ""

    word = " - ".join(filter(None, [without_bullet(text("word", " / ")), *map(plain, forms)]))
    word = _SIGN_BEFORE_GAP.sub("", word)
    if word and (article := text("article")) and not word.startswith(article + " "):
        word = f"{article} {word}".replace("' ", "'") if any(map(str.isalpha, article)) else word
    if (reading := text("reading")) and reading != word:
        word = _with_reading(word, reading)
    category, level = text("category"), text("level")
    return Entry(
        word=word,
        meaning=text("meaning", "; ")[:LONGEST_MEANING],
        category=category and (category_of(category) or category),
        level=level_of(level) if level else None,
        picture=_picture(text("picture")),
        topic=text("topic").rpartition("::")[2] or topic,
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
