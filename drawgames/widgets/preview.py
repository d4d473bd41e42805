"""The preview: shows how a list was read, and lets the teacher correct it before it is saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from drawgames.ui.actions import Action, handles
from drawgames.widgets.panel import Upload
from drawgames.widgets.screen import App, Screen
from drawgames.words.corrections import Corrections
from drawgames.words.deck import CATEGORIES, Deck, DeckError
from drawgames.words.importer import ENCODINGS, NO_MEANING, SEPARATORS, Choices, Reading, read_list
from drawgames.words.languages import languages
from drawgames.words.notation import key
from drawgames.words.pictures import search_pictures, store_picture

ROWS_A_PAGE = 25

Back = Callable[[str | None], None]
"""Returns to set-up, with the name of the deck if one was saved."""
Source = bytes | str | Path


class TypedRow(Struct):
    word: str
    meaning: str
    category: str
    level: int  # 0 for none.
    ticked: bool = False


class EditWords(Action, frozen=True):
    revision: int = 0
    name: str = ""
    search: str = ""
    rows: dict[int, TypedRow] = msgspec.field(default_factory=dict)


class Reread(Action, frozen=True):
    choice: Literal["language", "sheet", "separator", "encoding"]
    value: str = ""


class ChooseColumn(Action, frozen=True):
    of_words: bool
    value: int = 0


class SetHeader(Action, frozen=True):
    value: bool = False


class SwapColumns(Action, frozen=True):
    pass


class TurnPage(Action, frozen=True):
    page: int


class ShowTopic(Action, frozen=True):
    value: str = ""


class TickAll(Action, frozen=True):
    ticked: bool


class SetCategories(Action, frozen=True):
    value: str = ""


class SetLevels(Action, frozen=True):
    value: int = 0


class FindPicture(Action, frozen=True):
    row: int


class TakePicture(Action, frozen=True):
    picture: str | None


class UploadPicture(Upload, frozen=True):
    pass


class SaveWords(Action, frozen=True):
    pass


class CancelWords(Action, frozen=True):
    pass


@dataclass
class PreviewState:
    """What the teacher is looking at."""

    name: str
    topic: str | None = None
    page: int = 0
    revision: int = 0  # In the fields' ids: raising it makes the browser take the values from here.
    picturing: int | None = None
    last_pictured: int | None = None  # Where the keyboard goes back to.
    search: str = ""


class PreviewScreen(Screen):
    def __init__(self, app: App, back: Back, deck: Deck, topics: Sequence[str], stored: str | None) -> None:
        super().__init__(app)
        self.back, self.words, self.state = back, Corrections(deck), PreviewState(stored or deck.name)
        self.stored = stored  # The deck that is being edited, if it is one of the library's.
        self.source: tuple[Source, str] | None = None
        self.reading: Reading | None = None
        self.choices = Choices()  # Only what the teacher chose, so that the rest is guessed afresh.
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

        def show(reading: Reading) -> None:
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
        words, state, rows, first = self.words, self.state, self._rows(), self.state.page * ROWS_A_PAGE
        return self.render(
            "preview.html",
            state=state,
            reading=self.reading,
            warnings=words.deck.warnings,
            language=words.deck.language,
            rows=[(row, words.entry(row), words.ticked(row)) for row in rows[first : first + ROWS_A_PAGE]],
            pages=ceil(len(rows) / ROWS_A_PAGE),
            topics=list(dict.fromkeys(entry.topic for entry in words.deck.entries if entry.topic)),
            kept=words.kept(),
            picturing=None if state.picturing is None else words.entry(state.picturing),
            found=[] if state.picturing is None else search_pictures(state.search, words.deck.language),
            languages={one.code: one.name for one in languages()},
            categories=CATEGORIES,
            encodings=ENCODINGS,
            separators=SEPARATORS,
        )

    def unsaved(self) -> str:
        return 'A word list is being checked there. Press "Use these words" first, or its changes are lost.'

    @handles
    def edit(self, action: EditWords) -> None:
        self.state.name, self.state.search = action.name, action.search
        for row, typed in action.rows.items() if action.revision == self.state.revision else ():
            texts = {"word": typed.word.strip(), "meaning": typed.meaning.strip(), "category": typed.category}
            self._change(row, **texts, level=typed.level or None)
            self.words.tick(row, typed.ticked)

    @handles
    def reread(self, action: Reread) -> None:
        if not self.reading:
            self.words.deck = replace(self.words.deck, language=action.value)
        elif action.choice in ("separator", "sheet"):
            self._read_again(**{action.choice: action.value}, word_column=None, meaning_column=None, header=None)
        else:
            self._read_again(**{action.choice: action.value})

    @handles
    def choose_column(self, action: ChooseColumn) -> None:
        """Taking the other one's column swaps the two."""
        assert self.reading
        words, meanings = self.reading.choices.word_column, self.reading.choices.meaning_column
        if action.of_words:
            self._read_again(word_column=action.value, meaning_column=words if meanings == action.value else meanings)
        else:
            freed = None if meanings == NO_MEANING else meanings
            self._read_again(word_column=freed if words == action.value else words, meaning_column=action.value)

    @handles
    def set_header(self, action: SetHeader) -> None:
        self._read_again(header=action.value)

    @handles
    def swap_columns(self, _: SwapColumns) -> None:
        assert self.reading
        was = self.reading.choices
        self._read_again(word_column=was.meaning_column, meaning_column=was.word_column, language=None)

    @handles
    def turn_page(self, action: TurnPage) -> None:
        self.state.page = action.page
        self.state.revision += 1

    @handles
    def show_topic(self, action: ShowTopic) -> None:
        self._show_topic([action.value])

    @handles
    def change_all(self, action: TickAll | SetCategories | SetLevels) -> None:
        for row in self._rows():
            if isinstance(action, TickAll):
                self.words.tick(row, action.ticked)
            elif action.value:
                self._change(row, **{"level" if isinstance(action, SetLevels) else "category": action.value})
        self.state.revision += 1

    @handles
    def find_picture(self, action: FindPicture) -> None:
        self.state.picturing = self.state.last_pictured = action.row
        entry, language = self.words.entry(action.row), self.words.deck.language
        wordings = (key(entry.word, language), key(entry.meaning, "en")) if entry.word else ("",)
        self.state.search = next((text for text in wordings if text and search_pictures(text, language)), wordings[0])

    @handles
    def take_picture(self, action: TakePicture) -> None:
        if self.state.picturing is not None:
            self._change(self.state.picturing, picture=action.picture)
        self.state.picturing = None

    @handles
    def upload_picture(self, file: UploadPicture) -> None:
        self.take_picture(TakePicture(store_picture(file.content, self.app.lesson.home.decks)))

    @handles
    def save(self, _: SaveWords) -> None:
        entries, name, decks = self.words.kept(), self.state.name.strip(), self.app.lesson.decks
        if not entries:
            raise DeckError("No word is ticked. Tick the words to play with.")
        if not name:
            raise DeckError("The deck has no name. Type one under Deck name.")
        deck = Deck(name, self.words.deck.language, entries)
        # A deck that loses words is saved beside the old one, so that unticking destroys nothing.
        in_place = name == self.stored and len(entries) == len(self.words.deck.entries)
        unchanged = in_place and replace(decks.deck(name), warnings=[]) == deck
        self.back(name if unchanged else decks.save(deck, overwrite=in_place))

    @handles
    def cancel(self, _: CancelWords) -> None:
        self.back(None)

    def _change(self, row: int, **parts: Any) -> None:
        self.words.edit(row, replace(self.words.entry(row), **parts))

    def _read_again(self, **changes: Any) -> None:
        assert self.source
        self.state.revision += 1  # Also after a refusal, so that the menus go back to what is shown.
        (source, name), choices = self.source, replace(self.choices, **changes)

        def take(reading: Reading) -> None:
            self.reading, self.choices = reading, choices
            self.words.reread(reading.deck)
            self._show_topic([self.state.topic or ""])

        self.read_file(source, lambda: read_list(source, name, choices), take)

    def _show_topic(self, topics: Sequence[str]) -> None:
        chosen = set(topics) & {entry.topic for entry in self.words.deck.entries if entry.topic}
        topic = chosen.pop() if len(chosen) == 1 else None
        self.state = replace(self.state, topic=topic, page=0, last_pictured=None, revision=self.state.revision + 1)

    def _rows(self) -> list[int]:
        return [row for row, entry in enumerate(self.words.deck.entries) if self.state.topic in (None, entry.topic)]
