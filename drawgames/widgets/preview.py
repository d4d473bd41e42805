"""The preview: shows how a list was read, and lets the teacher correct it before it is saved."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any

from drawgames.widgets.panel import Action
from drawgames.widgets.screen import Desk, Screen
from drawgames.widgets.uploads import LARGEST_UPLOAD
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.importer import ENCODINGS, SEPARATORS, Choices, Reading, read_list
from drawgames.words.languages import languages
from drawgames.words.notation import key
from drawgames.words.pictures import picture_for, search_pictures, store_picture

ROWS_A_PAGE = 25
CHOSEN = ("category", "level", "picture")
Back = Callable[[str | None], None]
"""Returns to set-up, with the name of the deck if one was saved."""


class PreviewScreen(Screen):
    def __init__(self, desk: Desk, back: Back, deck: Deck) -> None:
        super().__init__(desk)
        self.back, self.deck, self.name = back, deck, deck.name
        self.source: tuple[bytes | str | Path, str] | None = None
        self.read: Reading | None = None
        self.choices = Choices()  # Only what the teacher chose, so that the rest is guessed afresh.
        # By the entry as it was read, so that corrections outlast a change of language or header.
        self.edits: dict[tuple[str, str], Entry] = {}
        self.unticked: set[tuple[str, str]] = set()
        self.stored: str | None = None  # The deck that is being edited, if it is one of the bookcase's.
        self.topic: str | None = None
        self.page = 0
        self.revision = 0  # In the fields' ids: raising it makes the browser take the values from here.
        self.picturing: int | None = None
        self.last_pictured: int | None = None  # Where the keyboard goes back to.
        self.search = ""

    @classmethod
    def reading(
        cls, desk: Desk, back: Back, source: bytes | str | Path, name: str, language: str | None
    ) -> "PreviewScreen":
        choices = Choices(language=language)
        read = read_list(source, name, choices)
        screen = cls(desk, back, read.deck)
        screen.source, screen.read, screen.choices = (source, name), read, choices
        return screen

    @classmethod
    def of_deck(cls, desk: Desk, back: Back, deck: Deck) -> "PreviewScreen":
        """A file that the teacher put in the decks folder is read as if it had just been opened."""
        file = desk.bookcase.teachers_file(deck.name)
        screen = cls.reading(desk, back, file, file.name, None) if file else cls(desk, back, deck)
        screen.stored = screen.name = deck.name
        return screen

    def showing(self, topics: Sequence[str]) -> "PreviewScreen":
        chosen = set(topics) & {entry.topic for entry in self.deck.entries}
        self.topic = chosen.pop() if len(chosen) == 1 else None
        return self

    def html(self) -> str:
        rows, first = self._rows(), self.page * ROWS_A_PAGE
        return self.render(
            "preview.html",
            screen=self,
            language=self.deck.language,
            languages=languages(),
            rows=[(row, self._entry(row), self._ticked(row)) for row in rows[first : first + ROWS_A_PAGE]],
            pages=ceil(len(rows) / ROWS_A_PAGE),
            topics=list(dict.fromkeys(entry.topic for entry in self.deck.entries if entry.topic)),
            kept=self._kept(),
            picturing=None if self.picturing is None else self._entry(self.picturing),
            found=search_pictures(self.search, self.deck.language) if self.picturing is not None else [],
            ENCODINGS=ENCODINGS,
            SEPARATORS=SEPARATORS,
            LARGEST_UPLOAD=LARGEST_UPLOAD,
        )

    def on_edit(self, action: Action) -> None:
        """Every action carries the whole form, so each one takes the edits first."""
        self.name = action.get("name", self.name)
        self.search = action.get("search", self.search)
        if action.get("revision") != str(self.revision):
            return
        ticked = set(action.get("keep", ()))
        for row in map(int, action.get("rows", ())):
            old = self._entry(row)
            word, meaning, category, level = (
                action[f"{field}-{row}"].strip() for field in ("word", "meaning", "category", "level")
            )
            new = replace(old, word=word, meaning=meaning, category=category, level=int(level) if level else None)
            if new != old:
                self.edits[self._key(row)] = self._repictured(old, new)
            self._tick(row, str(row) in ticked)

    def on_reread(self, action: Action) -> None:
        self.on_edit(action)
        choice = action["choice"]
        value: Any = choice in action if choice == "header" else action[choice]
        if not self.read:
            self.deck = replace(self.deck, language=value)
        elif choice.endswith("_column"):
            columns = {
                "word_column": self.read.choices.word_column,
                "meaning_column": self.read.choices.meaning_column,
            }
            other = "word_column" if choice == "meaning_column" else "meaning_column"
            if columns[other] == int(value):
                columns[other] = columns[choice] if columns[choice] != -1 else None
            self._reread(**columns | {choice: int(value)})
        elif choice in ("separator", "sheet"):
            self._reread(**{choice: value}, word_column=None, meaning_column=None, header=None)
        else:
            self._reread(**{choice: value})

    def on_swap(self, action: Action) -> None:
        self.on_edit(action)
        if self.read:
            was = self.read.choices
            self._reread(word_column=was.meaning_column, meaning_column=was.word_column, language=None)

    def on_turn_page(self, action: Action) -> None:
        self.on_edit(action)
        self.page = action["page"]
        self.revision += 1

    def on_show_topic(self, action: Action) -> None:
        self.on_turn_page(action | {"page": 0})
        self.topic = action["topic"] or None

    def on_tick_all(self, action: Action) -> None:
        self.on_edit(action)
        for row in self._rows():
            self._tick(row, action["ticked"])
        self.revision += 1

    def on_set_all(self, action: Action) -> None:
        self.on_edit(action)
        for row in self._rows():
            entry = self._entry(row)
            level = int(action["all_level"]) if action["all_level"] else entry.level
            category = action["all_category"] or entry.category
            self.edits[self._key(row)] = replace(entry, category=category, level=level)
        self.revision += 1

    def on_find_picture(self, action: Action) -> None:
        self.on_edit(action)
        self.picturing = self.last_pictured = row = action["row"]
        entry = self._entry(row)
        wordings = (key(entry.word, self.deck.language), key(entry.meaning, "en")) if entry.word else ("",)
        self.search = next(
            (text for text in wordings if text and search_pictures(text, self.deck.language)), wordings[0]
        )

    def on_picture(self, action: Action) -> None:
        if self.picturing is not None:
            self.edits[self._key(self.picturing)] = replace(self._entry(self.picturing), picture=action["picture"])
        self.picturing = None

    def on_picture_file(self, action: Action) -> None:
        self.on_picture({"picture": store_picture(action["bytes"], self.desk.bookcase.folder)})

    def on_save(self, action: Action) -> None:
        self.on_edit(action)
        entries, name = self._kept(), self.name.strip()
        if not entries:
            raise DeckError("No word is ticked. Tick the words to play with.")
        if not name:
            raise DeckError("The deck has no name. Type one under Deck name.")
        deck = Deck(name, self.deck.language, entries)
        # A deck that loses words is saved beside the old one, so that unticking destroys nothing.
        in_place = name == self.stored and len(entries) == len(self.deck.entries)
        unchanged = in_place and replace(self.desk.bookcase.deck(name), warnings=[]) == deck
        self.back(name if unchanged else self.desk.bookcase.save(deck, overwrite=in_place))

    def on_cancel(self, _: Action) -> None:
        self.back(None)

    def _reread(self, **changes: Any) -> None:
        assert self.source
        self.revision += 1  # Also after a refusal, so that the menus go back to what is shown.
        choices = replace(self.choices, **changes)
        self.read = read_list(*self.source, choices)
        self._carry_over(self.read.deck)
        self.choices, self.deck, self.page = choices, self.read.deck, 0
        self.showing([self.topic or ""])
        self.last_pictured = None

    def _carry_over(self, deck: Deck) -> None:
        """Edits and unticks follow their rows into another reading, and each edited text follows its column."""
        rows = {frozenset(self._key(row)): row for row in range(len(self.deck.entries))}
        by_text = {text: row for pair, row in reversed(rows.items()) for text in pair if text}
        same_rows = len(deck.entries) == len(self.deck.entries)
        for place, entry in enumerate(deck.entries):
            found = (rows.get(frozenset((entry.word, entry.meaning))), place if same_rows else None)
            row = next((row for row in (*found, by_text.get(entry.word)) if row is not None), None)
            if row is None:
                continue
            read, edited, key = self.deck.entries[row], self._entry(row), (entry.word, entry.meaning)
            (self.unticked.discard if self._ticked(row) else self.unticked.add)(key)
            if edited != read:
                retyped = {read.word: edited.word, read.meaning: edited.meaning}
                changes = {
                    part: getattr(edited, part) for part in CHOSEN if getattr(edited, part) != getattr(read, part)
                }
                word, meaning = (retyped.get(text, text) for text in key)
                self.edits[key] = replace(entry, word=word, meaning=meaning, **changes)

    def _repictured(self, old: Entry, new: Entry) -> Entry:
        """A picture that was matched to the old wording follows the new one. One that was chosen stays."""
        language = self.deck.language
        if (old.word, old.meaning) == (new.word, new.meaning) or old.picture != picture_for(
            old.word, old.meaning, language
        ):
            return new
        return replace(new, picture=picture_for(new.word, new.meaning, language))

    def _rows(self) -> list[int]:
        return [row for row, entry in enumerate(self.deck.entries) if self.topic in (None, entry.topic)]

    def _key(self, row: int) -> tuple[str, str]:
        return self.deck.entries[row].word, self.deck.entries[row].meaning

    def _entry(self, row: int) -> Entry:
        return self.edits.get(self._key(row), self.deck.entries[row])

    def _ticked(self, row: int) -> bool:
        return self._key(row) not in self.unticked

    def _tick(self, row: int, ticked: bool) -> None:
        (self.unticked.discard if ticked else self.unticked.add)(self._key(row))

    def _kept(self) -> list[Entry]:
        entries = (self._entry(row) for row in range(len(self.deck.entries)) if self._ticked(row))
        return [entry for entry in entries if entry.word]
