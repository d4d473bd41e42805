"""My words: the teacher's own decks."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from drawgames.games import GAMES
from drawgames.lesson import saved_lessons
from drawgames.lesson.decks import title
from drawgames.screens.decks.preview import PreviewScreen
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import Action, Upload, handles
from drawgames.words.deck import Deck, DeckError
from drawgames.words.deck_files import deck_rows, deck_to_send, saved_decks
from drawgames.words.files import deck_name, readable_stem
from drawgames.words.importing.cells import SAVED_COLUMNS
from drawgames.words.languages import language
from drawgames.words.spelling import unaccented

WORDS_SHOWN = 60
LARGEST_SEARCHED = 2**16


class PrintDeck(Action, frozen=True):
    deck: str
    kind: str = ""


class AddList(Upload, frozen=True):
    pass


class MyWordsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.decks, self.index = app.lesson.decks, app.lesson.deck_index
        self.search, self.chosen = "", ""
        self._just_deleted: list[str] = []
        self._farewell = ""  # It stands in a deleted deck's place, or a double click would delete the next one too.

    def html(self) -> str:
        files = saved_decks(self.decks.folder)
        names = [name for name, file in files.items() if self._matches(name, file)]
        if self.chosen in names:
            self._farewell = ""
        else:
            self.chosen = "" if self._farewell else next(iter(names), "")
        deck, problem = None, ""
        try:
            deck = self.decks.deck(self.chosen) if self.chosen else None
        except DeckError as error:
            problem = str(error)
        return self.render(
            "my_words.html",
            names={name: title(name) for name in names},
            farewell=self._farewell,
            any_decks=bool(files),
            search=self.search,
            chosen=self.chosen,
            deck=deck,
            problem=problem,
            doubts=deck and self.index.unseen_doubts(deck),
            deleted={place: title(deck_name(Path(place).name)) for place in self.decks.deleted()},
            just_deleted=self._just_deleted[-1] if self._just_deleted else None,
            games=[rules for rules in GAMES.values() if rules.prints_cards],
            most=WORDS_SHOWN,
        )

    @handles
    def search_decks(self, search: str = "") -> None:
        self.search, self._farewell = search, ""

    @handles
    def show_deck(self, deck: str) -> None:
        self.chosen = deck

    @handles
    def rename_deck(self, deck: str, name: str = "") -> None:
        self.chosen = self.decks.rename(deck, name)
        self.index.moved(deck, self.chosen)

    @handles
    def use_deck(self, name: str, to: Literal["edit", "copy", "delete", "send", "workbook"]) -> str:
        if to == "edit":
            PreviewScreen.open_deck(self, self._back, self.decks.deck(name), [])
        elif to == "copy":
            self.chosen = self.index.add(self.decks.copy_of(name))
            if not self.index.unseen_doubts(self.decks.deck(name)):
                self.index.looked_at(self.chosen)
        elif to == "delete":
            self._delete(name)
        elif to == "workbook":
            self._download(_workbook, name)
        else:
            self._download(lambda deck: deck_to_send(deck, self.decks.folder), name)
            return "Send the file that was saved. It holds the pictures too. Your colleague opens it under My words."
        return ""

    @handles
    def bring_back_deck(self, place: str) -> str:
        if place not in self.decks.deleted():
            return ""  # A second press.
        self.chosen = self.index.bring_back(place)
        self._just_deleted = [other for other in self._just_deleted if other != place]
        return f'It is back, as "{title(self.chosen)}".'

    @handles
    def print(self, action: PrintDeck) -> None:
        self.print_deck(action, self._titled(action.deck), GAMES.get(action.kind))

    @handles
    def add_list(self, file: AddList) -> None:
        PreviewScreen.open_list(self, self._back, file.content, file.name, None, [])

    def _titled(self, name: str) -> Deck:
        return replace(self.decks.deck(name), name=title(name))

    def _delete(self, name: str) -> None:
        if name not in saved_decks(self.decks.folder):
            return  # A second press.
        saved = saved_lessons.saved_lessons(self.app.lesson.record)
        playable = [(class_name, one) for _, class_name, one in saved if one.words_now(self.index)]
        self._just_deleted.append(self.index.delete(name))
        classes = ", ".join(dict.fromkeys(class_name for class_name, one in playable if not one.words_now(self.index)))
        needed = classes and f"A lesson that you saved for {classes} needs this deck. "
        self._farewell = f'"{title(name)}" is deleted. {needed}Undo brings it back.'

    def _back(self, deck: str | None) -> None:
        self.chosen = deck or self.chosen
        self.app.show(self)

    def _download(self, make: Callable[[Deck], tuple[str, bytes]], name: str) -> None:
        deck = self._titled(name)
        self.app.jobs.aside("Saving", lambda _: make(deck), lambda file: self.app.panel.download(*file))

    def _matches(self, name: str, file: Path) -> bool:
        """By its name, or by what a small text file holds."""
        plain, text = language(None), title(name)
        if self.search and file.suffix in (".csv", ".txt", ".tsv", ".md"):
            with suppress(OSError), file.open(encoding="utf-8", errors="ignore") as opened:
                text += opened.read(LARGEST_SEARCHED).replace(",".join(SAVED_COLUMNS), "")
        return unaccented(self.search, plain) in unaccented(text, plain)


def _workbook(deck: Deck) -> tuple[str, bytes]:
    import pandas as pd

    from drawgames.analysis.spreadsheets import workbook_bytes

    header, *rows = deck_rows(deck)
    return f"{readable_stem(deck.name)}.xlsx", workbook_bytes({"Words": pd.DataFrame(rows, columns=header)})
