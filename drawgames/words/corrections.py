"""Checking a list: the entries that may have been read wrongly, and the teacher's edits and unticks on top."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from drawgames.words import languages
from drawgames.words.deck import Deck, Entry
from drawgames.words.grammar import are_three_forms
from drawgames.words.importing.entries import NO_MEANING_FOUND, lack_meanings
from drawgames.words.languages import every_language
from drawgames.words.notation import first_form, parted, shown
from drawgames.words.picture_names import picture_for
from drawgames.words.spelling import UNSPACED

CHOSEN = ("category", "level", "picture", "topic")


class Corrections:
    """The rows of words that were added follow those of the deck."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        # By the entry as it was read, so that corrections outlast a change of language or header.
        self._edits: dict[tuple[str, str], Entry] = {}
        self._unticked: set[tuple[str, str]] = set()
        self._added = 0

    @property
    def rows(self) -> range:
        return range(len(self.deck.entries) + self._added)

    def entry(self, row: int) -> Entry:
        return self._edits.get(self._key(row)) or self.deck.entries[row]

    def ticked(self, row: int) -> bool:
        return self._key(row) not in self._unticked

    def kept(self) -> list[Entry]:
        return [self.entry(row) for row in self.rows if self._is_kept(row)]

    def dropped(self) -> int:
        """How many of the deck's own words are unticked or emptied."""
        return sum(not self._is_kept(row) for row in range(len(self.deck.entries)))

    @property
    def changed(self) -> bool:
        return self.kept() != self.deck.entries

    def add(self, topic: str) -> int:
        """Returns the new, empty row."""
        self._added += 1
        self._edits[self._key(self.rows[-1])] = Entry("", topic=topic)
        return self.rows[-1]

    def tick(self, row: int, ticked: bool) -> None:
        (self._unticked.discard if ticked else self._unticked.add)(self._key(row))

    def edit(self, row: int, new: Entry) -> None:
        """A picture that was matched to the old wording follows the new one. One that was chosen stays."""
        old, language = self.entry(row), self.deck.language
        reworded = (old.word, old.meaning) != (new.word, new.meaning)
        if reworded and old.picture == picture_for(old.word, old.meaning, language):
            new = replace(new, picture=picture_for(new.word, new.meaning, language))
        if new != old:
            self._edits[self._key(row)] = new

    def reread(self, deck: Deck) -> None:
        """Edits and unticks follow their rows into another reading, and each edited text follows its column."""
        rows = {frozenset(self._key(row)): row for row in range(len(self.deck.entries))}
        by_text = {text: row for pair, row in reversed(rows.items()) for text in pair if text}
        same_rows = len(deck.entries) == len(self.deck.entries)
        for place, entry in enumerate(deck.entries):
            found = (rows.get(frozenset((entry.word, entry.meaning))), place if same_rows else None)
            row = next((row for row in (*found, by_text.get(entry.word)) if row is not None), None)
            if row is None:
                continue
            read, edited, key = self.deck.entries[row], self.entry(row), (entry.word, entry.meaning)
            (self._unticked.discard if self.ticked(row) else self._unticked.add)(key)
            if edited != read:
                retyped = {read.word: edited.word, read.meaning: edited.meaning}
                changes = {
                    part: getattr(edited, part) for part in CHOSEN if getattr(edited, part) != getattr(read, part)
                }
                # A text that the last reading did not have is as the teacher left it.
                left = self._edits.get(key, entry)
                word, meaning = retyped.get(entry.word, left.word), retyped.get(entry.meaning, left.meaning)
                self._edits[key] = replace(entry, word=word, meaning=meaning, **changes)
        self.deck = deck

    def _is_kept(self, row: int) -> bool:
        return self.ticked(row) and bool(self.entry(row).word)

    def _key(self, row: int) -> tuple[str, str]:
        if row >= len(self.deck.entries):
            return "", str(row - len(self.deck.entries))  # No entry that was read has an empty word.
        return self.deck.entries[row].word, self.deck.entries[row].meaning


MOST_LOOKED_AT = 3000
LONG_PHRASE = 6
_LEFT_OVER = re.compile(r"[\ufffd<>=_#*\\|@{}():;]|\?\w|[^\W\d]\d|\b[a-z]{1,4}\.(?= |$)")


@lru_cache(maxsize=2 * MOST_LOOKED_AT)
def doubt(entry: Entry, language: str) -> str:
    """Why, or "" if it looks plain."""
    known = languages.language(language)
    first, answers = first_form(entry, known), parted(entry, known)
    words, sentence = first.body.split(), entry.category == "sayings" or first.body[:1].isupper()
    latin = [bool(re.match("[A-Za-z]{2}", word)) for word in words]
    if _LEFT_OVER.search(first.body.removesuffix("." * sentence)):
        return "Part of this looks like a note."
    if any(latin) and (UNSPACED.search(first.body) or known.script not in ("", "Latin")):
        return "Part of this is in another script."
    if len(words) >= LONG_PHRASE and entry.category != "sayings":
        return "This is long for a word to draw."
    if "{" in answers[0].body[bool(first.article) :]:  # A choice of articles is sure.
        return "The slash was taken to swap one word."
    if len(answers) > len(entry.word.split(" / ")):
        return f'This was read as several answers, and is shown as "{shown(entry, language)}".'
    either = not set(words[1:-1]).isdisjoint(every_language("or_words").split())
    if entry.category != "sayings" and (either or (len(words) == 3 and are_three_forms("-".join(words)))):
        return "This was read as one answer. Put / between several."
    return "This was read as one saying." if "," in first.body and entry.category != "sayings" else ""


def doubtful(entries: list[Entry], language: str) -> dict[int, str]:
    """By place, among the first few thousand."""
    found = (doubt(entry, language) if entry.word else "" for entry in entries[:MOST_LOOKED_AT])
    doubts = {place: why for place, why in enumerate(found) if why}
    doubts |= dict.fromkeys(lack_meanings(entries), f"{NO_MEANING_FOUND}.")
    return doubts


def about_the_list(warnings: Iterable[str]) -> list[str]:
    """Without the one that `doubtful` gives entry by entry, and that so goes when the entry is corrected."""
    return [warning for warning in warnings if not warning.startswith(NO_MEANING_FOUND)]
