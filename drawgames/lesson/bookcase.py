"""The decks that one teacher can choose from: the built-in ones, and those in the home folder."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from drawgames.record.home import Home
from drawgames.rules.terms import Kind
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.files import deck_name
from drawgames.words.languages import language
from drawgames.words.shelf import built_in_decks, is_own_format, load_deck, save_deck, saved_decks

SERIES = {
    "draw-out": ("{}: words and sayings", Kind.DRAW_OUT),
    "beginners": ("{} for beginners", Kind.DRAW_OUT),
    "whats-missing": ("{} picture cards", Kind.WHATS_MISSING),
    "whats-missing-2": ("{} picture cards, second box", Kind.WHATS_MISSING),
}


class Bookcase:
    """A deck in the home folder takes the place of a built-in one of the same name."""

    def __init__(self, home: Home) -> None:
        self.folder = home.decks

    def own(self) -> list[str]:
        return [name for name in saved_decks(self.folder) if name not in built_in_decks()]

    def built_in(self, kind: Kind) -> dict[str, str]:
        """Titles by name, with the decks that were made for this game first."""
        saved, found = saved_decks(self.folder), []
        for name in built_in_decks():
            series, code = name.rsplit("-", 1)
            pattern, game = SERIES[series]
            title = pattern.format(language(code).name) + (" (your copy)" if name in saved else "")
            found.append((game is not kind, title, name))
        return {name: title for _, title, name in sorted(found)}

    def has(self, name: str) -> bool:
        return name in built_in_decks() or name in saved_decks(self.folder)

    def deck(self, name: str) -> Deck:
        if path := saved_decks(self.folder).get(name):
            return replace(_load(path, path.stat().st_mtime_ns), name=name)
        if name not in built_in_decks():
            raise DeckError(f'The deck "{name}" is no longer in {self.folder}. Choose other words.')
        return _load(name, 0)

    def teachers_file(self, name: str) -> Path | None:
        """The deck's file, if the teacher made it and so drawgames has had to work out its columns."""
        path = saved_decks(self.folder).get(name)
        return path if path and not is_own_format(path) else None

    def save(self, deck: Deck, overwrite: bool = False) -> str:
        """Returns the name that the deck is now offered under."""
        if deck.name in built_in_decks() and not overwrite:
            deck = replace(deck, name=f"My {deck.name}")
        if own := self.teachers_file(deck.name):
            # Also beside a workbook, whose name the copy would otherwise take over.
            deck, overwrite = replace(deck, name=f"{deck_name(own.name)} (edited)"), False
        path = save_deck(deck, self.folder, replace=overwrite)
        return next(name for name, saved in saved_decks(self.folder).items() if saved.samefile(path))

    def amend(self, name: str, old: Entry, new: Entry) -> str:
        """Returns the name of the deck to play from now on."""
        for box in filter(None, (name, other_box(name))):
            deck = self.deck(box)
            if any(entry.word == old.word for entry in deck.entries):
                entries = [replace(e, word=new.word) if e.word == old.word else e for e in deck.entries]
                saved = self.save(replace(deck, entries=entries), overwrite=True)
                return saved if box == name else name
        raise DeckError(f'That holds in this game, but the word is no longer in the deck "{name}".')


def other_box(name: str) -> str | None:
    """The second box of picture cards for the first, and the first for the second."""
    box = re.fullmatch(r"whats-missing-(2-)?(\w+)", name)
    other = box and f"whats-missing-{'' if box[1] else '2-'}{box[2]}"
    return other if other in built_in_decks() else None


@lru_cache(maxsize=4)
def _load(source: str | Path, changed: int) -> Deck:
    return load_deck(source)
