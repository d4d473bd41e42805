"""My words: the teacher's own decks."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from drawgames.games import GAMES
from drawgames.lesson import saved_lessons
from drawgames.lesson.decks import doubts_follow_deck, looked_at, unseen_doubts
from drawgames.screens.decks.preview import PreviewScreen
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import Action, Upload, handles
from drawgames.words.deck import Deck, DeckError
from drawgames.words.deck_files import deck_rows, deck_to_send, saved_decks
from drawgames.words.files import readable_stem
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
        self.decks, self.record = app.lesson.decks, app.lesson.record
        self.search, self.chosen = "", ""
        self._binned: list[tuple[str, Path]] = []

    def html(self) -> str:
        files = saved_decks(self.decks.folder)
        names = [name for name, file in files.items() if self._matches(name, file)]
        self.chosen = self.chosen if self.chosen in names else next(iter(names), "")
        deck, problem = None, ""
        try:
            deck = self.decks.deck(self.chosen) if self.chosen else None
        except DeckError as error:
            problem = str(error)
        return self.render(
            "my_words.html",
            names=names,
            any_decks=bool(files),
            search=self.search,
            chosen=self.chosen,
            deck=deck,
            problem=problem,
            doubts=deck and unseen_doubts(self.record, self.decks, deck),
            deleted=self._binned[-1][0] if self._binned else None,
            games=[rules for rules in GAMES.values() if rules.prints_cards],
            most=WORDS_SHOWN,
        )

    @handles
    def search_decks(self, search: str = "") -> None:
        self.search = search

    @handles
    def show_deck(self, deck: str) -> None:
        self.chosen = deck

    @handles
    def rename_deck(self, deck: str, name: str = "") -> None:
        self.chosen = new = self.decks.rename(deck, name)
        saved_lessons.follow_deck(self.record, deck, new)
        doubts_follow_deck(self.record, deck, new)
        self.app.drafts.follow_deck(deck, new)

    @handles
    def use_deck(self, name: str, to: Literal["edit", "copy", "delete", "send", "workbook"]) -> str:
        if to == "edit":
            PreviewScreen.open_deck(self, self._back, self.decks.deck(name), [])
        elif to == "copy":
            self.chosen = self.decks.copy(name)
            if not unseen_doubts(self.record, self.decks, self.decks.deck(name)):
                looked_at(self.record, self.decks, self.chosen)
        elif to == "delete":
            self._binned.append((name, self.decks.delete(name)))
            if classes := [own for _, own, one in saved_lessons.saved_lessons(self.record) if one.form.deck == name]:
                return (
                    f"A lesson that you saved for {', '.join(dict.fromkeys(classes))} needs this deck. Undo keeps it."
                )
        elif to == "workbook":
            self._download(_workbook, name)
        else:
            self._download(lambda deck: deck_to_send(deck, self.decks.folder), name)
            return "Send the file that was saved. It holds the pictures too. Your colleague opens it under My words."
        return ""

    @handles
    def undo_delete(self) -> None:
        if self._binned:
            self.chosen = self.decks.bring_back(self._binned[-1][1])
            self._binned.pop()

    @handles
    def print(self, action: PrintDeck) -> None:
        self.print_deck(action, self.decks.deck(action.deck), GAMES.get(action.kind))

    @handles
    def add_list(self, file: AddList) -> None:
        PreviewScreen.open_list(self, self._back, file.content, file.name, None, [])

    def _back(self, deck: str | None) -> None:
        self.chosen = deck or self.chosen
        self.app.show(self)

    def _download(self, make: Callable[[Deck], tuple[str, bytes]], name: str) -> None:
        deck = self.decks.deck(name)
        self.app.jobs.aside("Saving", lambda _: make(deck), lambda file: self.app.panel.download(*file))

    def _matches(self, name: str, file: Path) -> bool:
        """By its name, or by what a small text file holds."""
        plain, text = language(None), name
        if self.search and file.suffix in (".csv", ".txt", ".tsv", ".md"):
            with suppress(OSError), file.open(encoding="utf-8", errors="ignore") as opened:
                text += opened.read(LARGEST_SEARCHED).replace(",".join(SAVED_COLUMNS), "")
        return unaccented(self.search, plain) in unaccented(text, plain)


def _workbook(deck: Deck) -> tuple[str, bytes]:
    import pandas as pd

    from drawgames.analysis.spreadsheets import workbook_bytes

    header, *rows = deck_rows(deck)
    return f"{readable_stem(deck.name)}.xlsx", workbook_bytes({"Words": pd.DataFrame(rows, columns=header)})
