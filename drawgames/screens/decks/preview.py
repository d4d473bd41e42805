"""The preview: shows how a list was read, and lets the teacher correct it before it is saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from drawgames.lesson.decks import EDITED, title
from drawgames.screens.decks.picture_picker import PictureScreen
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import Action, handles
from drawgames.words.corrections import Corrections, about_the_list, doubt, doubtful
from drawgames.words.deck import BETWEEN_TOPICS, CATEGORIES, Deck, DeckError
from drawgames.words.importing.entries import Remarks
from drawgames.words.importing.files import ENCODINGS
from drawgames.words.importing.pipeline import NO_MEANING, Choices, ImportedList, read_list
from drawgames.words.importing.text import SEPARATORS
from drawgames.words.languages import languages
from drawgames.words.own_pictures import keep_enclosed

ROWS_A_PAGE = 25
UNCHOSEN = dict.fromkeys(("word_column", "meaning_column", "topic_column", "header", "header_line"))

Back = Callable[[str | None], None]
"""Returns to set-up, with the name of the deck if one was saved."""
Source = bytes | str | Path


class TypedRow(Struct):
    word: str
    meaning: str
    category: str
    level: int  # 0 for none.
    topic: str = ""
    ticked: bool = False


class EditWords(Action, frozen=True):
    revision: int = 0
    name: str = ""
    topic_name: str = ""
    rows: dict[int, TypedRow] = msgspec.field(default_factory=dict)


class TickAll(Action, frozen=True):
    ticked: bool


class SetCategories(Action, frozen=True):
    value: str = ""


class SetLevels(Action, frozen=True):
    value: int = 0


@dataclass
class PreviewState:
    """What the teacher is looking at."""

    name: str
    topic: str | None = None
    topic_name: str = ""
    page: int = 0
    revision: int = 0  # In the fields' ids: raising it makes the browser take the values from here.
    last_pictured: int | None = None  # Where the keyboard goes back to,
    last_added: int | None = None  # or goes on to.
    asking: Literal["", "cancel", "save"] = ""  # Which press would drop changes.


class PreviewScreen(Screen):
    def __init__(self, app: App, back: Back, deck: Deck, topics: Sequence[str], stored: str | None) -> None:
        super().__init__(app)
        self.back, self.words, self.state = (
            back,
            Corrections(deck),
            PreviewState(title(stored) if stored else deck.name),
        )
        self.stored = stored  # The deck that is being edited, if it is one of the library's.
        self.source: tuple[Source, str] | None = None
        self.reading: ImportedList | None = None
        self.choices = Choices()  # Only what the teacher chose, so that the rest is guessed afresh.
        self._opened = self.state.name, deck
        self._sheets: dict[str | None, Corrections] = {}  # Those that have been left, in the order they were opened.
        self._show_topic(topics)

    @classmethod
    def open_list(
        cls,
        over: Screen,
        back: Back,
        source: Source,
        name: str,
        language: str | None,
        topics: Sequence[str],
        stored: str | None = None,
    ) -> None:
        choices = Choices(language=language)

        def show(reading: ImportedList) -> None:
            screen = cls(over.app, back, reading.deck, topics, stored)
            screen.source, screen.reading, screen.choices = (source, name), reading, choices
            over.app.show(screen)

        over.read_file(source, lambda: read_list(source, name, choices), show)

    @classmethod
    def open_deck(cls, over: Screen, back: Back, deck: Deck, topics: Sequence[str]) -> None:
        """A file that the teacher put in the decks folder is read as if it had just been opened."""
        if file := over.app.lesson.decks.teachers_file(deck.name):
            cls.open_list(over, back, file, file.name, None, topics, deck.name)
        else:
            over.app.show(cls(over.app, back, deck, topics, deck.name))

    def html(self) -> str:
        if self.state.asking:
            return self.render("drop_changes.html", sheets=self.state.asking == "save" and self._changed_sheets())
        words, state, rows, first = self.words, self.state, self._order, self.state.page * ROWS_A_PAGE
        told = about_the_list(words.deck.warnings or self.app.lesson.deck_index.unread_warnings(self.stored or ""))
        remarks, doubts = self.reading.remarks if self.reading else Remarks(), self._doubts()
        return self.render(
            "preview.html",
            state=state,
            reading=self.reading,
            warnings=[warning for warning in told if warning not in remarks.warnings()],
            language=words.deck.language,
            rows=[(row, words.entry(row), words.ticked(row)) for row in rows[first : first + ROWS_A_PAGE]],
            pages=ceil(len(rows) / ROWS_A_PAGE),
            topics=self._topics(),
            kept=words.kept(),
            loses_words=self._corrects_stored() and words.dropped(),
            doubt=doubt,
            doubts=doubts,
            to_check=len(told) + sum(map(words.ticked, doubts)),
            left_out={cause: remarks[cause] for cause in about_the_list(remarks)},
            has_headings=bool(words.deck.topics),
            languages={one.code: one.name for one in languages()},
            categories=CATEGORIES,
            encodings=ENCODINGS,
            separators=SEPARATORS,
        )

    def unsaved(self) -> str:
        return 'A word list is being checked there. Press "Use these words" first, or its changes are lost.'

    @handles
    def edit(self, action: EditWords) -> None:
        self.state.name = action.name
        if action.revision != self.state.revision:
            return
        self.state.topic_name = action.topic_name
        for row, typed in action.rows.items():
            texts = {"word": typed.word.strip(), "meaning": typed.meaning.strip(), "category": typed.category}
            self._change(row, **texts, topic=typed.topic.strip(), level=typed.level or None)
            self.words.tick(row, typed.ticked)

    @handles
    def reread(self, choice: Literal["language", "sheet", "separator", "encoding"], value: str = "") -> None:
        if not self.reading:
            self.words.deck = replace(self.words.deck, language=value)
        elif choice == "sheet":
            self._read_again(sheet=value, language=None, **UNCHOSEN)
        elif choice == "separator":
            self._read_again(separator=value, **UNCHOSEN)
        else:
            self._read_again(**{choice: value})

    @handles
    def choose_column(self, of_words: bool, value: int = 0) -> None:
        """Taking the other one's column swaps the two."""
        assert self.reading
        words, meanings = self.reading.choices.word_column, self.reading.choices.meaning_column
        if of_words:
            self._read_again(word_column=value, meaning_column=words if meanings == value else meanings)
        else:
            freed = None if meanings == NO_MEANING else meanings
            self._read_again(word_column=freed if words == value else words, meaning_column=value)

    @handles
    def set_header(self, value: int = 0) -> None:
        """`value`: Its line, or 0 for none."""
        self._read_again(header=bool(value), header_line=value or None)

    @handles
    def choose_topics(self, value: int = 0) -> None:
        """`value`: Their column."""
        self._read_again(topic_column=value)

    @handles
    def rename_topic(self) -> None:
        """Also before anything that would take the typed name off the screen."""
        old, new = self.state.topic, self.state.topic_name.strip()
        if old in (None, new):
            return
        if any(topic != old and topic in self._topics() for topic in new.split(BETWEEN_TOPICS)):
            raise DeckError(f'There is already a topic called "{new}". Type another name for "{old}".')
        for row in self.words.rows:
            topics = (new if topic == old else topic for topic in self.words.entry(row).topics)
            self._change(row, topic=BETWEEN_TOPICS.join(dict.fromkeys(filter(None, topics))))
        self._show_topic([new])

    @handles
    def swap_columns(self) -> None:
        assert self.reading
        was = self.reading.choices
        self._read_again(word_column=was.meaning_column, meaning_column=was.word_column, language=None)

    @handles
    def turn_page(self, page: int) -> None:
        self.state.page = page
        self.state.revision += 1

    @handles
    def show_topic(self, value: str = "") -> None:
        self.state.revision += 1  # Also after a refusal, so that the menu goes back to what is shown.
        self.rename_topic()
        self._show_topic([value])

    @handles
    def change_all(self, action: TickAll | SetCategories | SetLevels) -> None:
        for row in self._order:
            if isinstance(action, TickAll):
                self.words.tick(row, action.ticked)
            elif action.value:
                self._change(row, **{"level" if isinstance(action, SetLevels) else "category": action.value})
        self.state.revision += 1

    @handles
    def add_word(self) -> None:
        """At the top, where it is seen. In the deck it comes last."""
        self._order.insert(0, row := self.words.add(self.state.topic or ""))
        self.state = replace(self.state, page=0, last_pictured=None, last_added=row, revision=self.state.revision + 1)

    @handles
    def find_picture(self, row: int) -> None:
        def take(picture: str | None) -> None:
            self._change(row, picture=picture)
            self.app.show(self)

        self.state.last_pictured, self.state.last_added = row, None
        self.app.show(PictureScreen(self.app, self, self.words.entry(row), self.words.deck.language, take))

    @handles
    def save_words(self, sure: bool = False) -> str:
        self.rename_topic()
        entries, name = self.words.kept(), self.state.name.strip()
        if not entries:
            raise DeckError("No word is ticked. Tick the words to play with.")
        if not name:
            raise DeckError("The deck has no name. Type one under Deck name.")
        self.state.asking = "save" if self._changed_sheets() and not sure else ""
        if self.state.asking:
            return ""
        deck = Deck(name, self.words.deck.language, entries)
        saved, told = self._correct(deck) if self._corrects_stored() else self._save_new(deck)
        self.app.lesson.deck_index.looked_at(saved)
        self.back(saved)
        return told

    @handles
    def cancel_words(self, sure: bool = False) -> None:
        (name, deck), words = self._opened, self.words
        unchanged = (name, deck.language, deck.entries) == (self.state.name, words.deck.language, words.kept())
        if sure or (unchanged and not self._sheets and self.state.topic_name == (self.state.topic or "")):
            self.back(None)
        else:
            self.state.asking = "cancel"

    @handles
    def keep_editing(self) -> None:
        self.state.asking = ""

    def _corrects_stored(self) -> bool:
        """Another name, or another sheet of the teacher's workbook, makes a new deck."""
        sheet = self.reading.choices.sheet if self.reading else None
        same_name = self.stored is not None and self.state.name.strip() == title(self.stored)
        return same_name and sheet == next(iter(self._sheets), sheet)

    def _changed_sheets(self) -> list[str | None]:
        """Of those that are not showing."""
        return [sheet for sheet, words in self._sheets.items() if words is not self.words and words.changed]

    def _correct(self, deck: Deck) -> tuple[str, str]:
        """Returns the deck's name from now on, and what to tell the teacher."""
        assert self.stored
        lesson, loses_words, deck = self.app.lesson, self.words.dropped(), replace(deck, name=self.stored)
        if replace(lesson.decks.deck(deck.name), warnings=[]) == deck:
            return deck.name, ""
        had_copy = lesson.decks.has(deck.name + EDITED)
        saved = lesson.deck_index.correct(deck, "earlier" if loses_words else "")
        if saved != deck.name:
            told = f'Your own file is unchanged. Its lessons now play the corrected copy, "{saved}".'
            return saved, f"{told} The last copy is under Deleted decks in My words." if had_copy else told
        return saved, "Saved. To undo it, look under Deleted decks in My words." if loses_words else ""

    def _save_new(self, deck: Deck) -> tuple[str, str]:
        saved = self.app.lesson.deck_index.add(deck)
        other = title(self.stored or deck.name)
        return saved, f'Saved as a new deck, "{saved}". Lessons on "{other}" are unchanged.' if saved != other else ""

    def _change(self, row: int, **parts: Any) -> None:
        self.words.edit(row, replace(self.words.entry(row), **parts))

    def _read_again(self, **changes: Any) -> None:
        assert self.source
        self.state.revision += 1  # Also after a refusal, so that the menus go back to what is shown.
        self.rename_topic()
        (source, name), choices = self.source, replace(self.choices, **changes)

        def take(reading: ImportedList) -> None:
            if self.reading and (left := self.reading.choices.sheet) != reading.choices.sheet:
                self._sheets[left] = self.words
                self.words = self._sheets.get(reading.choices.sheet) or Corrections(reading.deck)
            self.reading, self.choices = reading, choices
            self.words.reread(reading.deck)
            self._show_topic([self.state.topic or ""])

        self.read_file(source, lambda: read_list(source, name, choices), take)

    def _show_topic(self, topics: Sequence[str]) -> None:
        """Doubtful entries come first. Their order holds while they are being corrected."""
        keep_enclosed(self.words.deck.enclosed, self.app.lesson.home.decks)
        chosen = set(topics) & set(self._topics())
        topic = chosen.pop() if len(chosen) == 1 else None
        self.state = PreviewState(self.state.name, topic, topic or "", revision=self.state.revision + 1)
        doubts = self._doubts()
        rows = (row for row in self.words.rows if topic is None or topic in self.words.entry(row).topics)
        self._order = sorted(rows, key=lambda row: row not in doubts)

    def _doubts(self) -> dict[int, str]:
        return doubtful(list(map(self.words.entry, self.words.rows)), self.words.deck.language)

    def _topics(self) -> list[str]:
        entries = map(self.words.entry, self.words.rows)
        return list(dict.fromkeys(topic for entry in entries for topic in entry.topics))
