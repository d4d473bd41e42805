"""The decks that one teacher can choose from: the built-in ones, and those in the home folder."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from drawgames.games import RULEBOOKS
from drawgames.record.home import Home
from drawgames.rules.rulebook import Rulebook
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.deck_files import built_in_decks, is_own_format, load_deck, save_deck, saved_decks
from drawgames.words.files import deck_name
from drawgames.words.languages import language


class DeckLibrary:
    """A deck in the home folder takes the place of a built-in one of the same name."""

    def __init__(self, home: Home) -> None:
        self.folder = home.decks

    def own(self) -> list[str]:
        return [name for name in saved_decks(self.folder) if name not in built_in_decks()]

    def built_in(self, first: Rulebook) -> dict[str, str]:
        """Titles by name, with the decks that were made for this game first."""
        saved, found = saved_decks(self.folder), []
        titles = {series: title for rules in RULEBOOKS.values() for series, title in rules.plan.decks.items()}
        for name in built_in_decks():
            series, code = name.rsplit("-", 1)
            title = titles[series].format(language(code).name) + (" (your copy)" if name in saved else "")
            found.append((series not in first.plan.decks, title, name))
        return {name: title for _, title, name in sorted(found)}

    def has(self, name: str) -> bool:
        return name in built_in_decks() or name in saved_decks(self.folder)

    def deck(self, name: str) -> Deck:
        if path := saved_decks(self.folder).get(name):
            found = _load(path, path.stat().st_mtime_ns)
            if isinstance(found, str):
                raise DeckError(found)
            return replace(found, name=name)
        if name not in built_in_decks():
            raise DeckError(f'The deck "{name}" is no longer in {self.folder}. Choose other words.')
        return load_deck(name)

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

    def amend(self, rules: Rulebook, name: str, old: Entry, new: Entry) -> str:
        """Returns the name of the deck to play from now on."""
        for box in filter(None, (name, second_box(rules, name))):
            deck = self.deck(box)
            if any(entry.word == old.word for entry in deck.entries):
                entries = [replace(e, word=new.word) if e.word == old.word else e for e in deck.entries]
                saved = self.save(replace(deck, entries=entries), overwrite=True)
                return saved if box == name else name
        raise DeckError(f'That holds in this game, but the word is no longer in the deck "{name}".')


def second_box(rules: Rulebook, name: str) -> str | None:
    other = rules.plan.second_box(name)
    return other if other in built_in_decks() else None


@lru_cache(maxsize=4)
def _load(path: Path, changed: int) -> Deck | str:
    """A refusal is kept too, since it can take seconds, and set-up asks at every key."""
    try:
        return load_deck(path)
    except DeckError as error:
        if isinstance(error.__cause__, OSError):
            raise
        return str(error)
