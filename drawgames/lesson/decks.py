"""The decks that one teacher can choose from, built in or in the home folder, and those that were deleted."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from drawgames.engine.rules import Rules
from drawgames.games import GAMES
from drawgames.record.home import Home
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.deck_files import built_in_decks, is_own_format, load_deck, save_deck, saved_decks
from drawgames.words.files import deck_name, file_stem
from drawgames.words.languages import language
from drawgames.words.own_pictures import keep_enclosed

BIN = "deleted"
EDITED = " (edited)"
LONGEST_NAME = 80
SAME_MOMENT = 2  # Seconds. A restore writes its files one after another.


class DeckLibrary:
    """A deck in the home folder takes the place of a built-in one of the same name."""

    def __init__(self, home: Home) -> None:
        self.folder = home.decks

    def own(self) -> list[str]:
        return [name for name in saved_decks(self.folder) if name not in built_in_decks()]

    def built_in(self, first: Rules[Any]) -> dict[str, str]:
        """Titles by name, with the decks that were made for this game first."""
        saved = saved_decks(self.folder)
        names = sorted(
            built_in_decks(), key=lambda name: (name.rpartition("-")[0] not in first.plan.decks, title(name))
        )
        return {name: title(name) + (" (your copy)" if name in saved else "") for name in names}

    def by_language(self, first: Rules[Any]) -> dict[str, dict[str, str]]:
        """The built-in decks under their languages' names."""
        found: dict[str, dict[str, str]] = {}
        for name, label in self.built_in(first).items():
            found.setdefault(language(name.rpartition("-")[2]).name, {})[name] = label
        return dict(sorted(found.items()))

    def file(self, name: str) -> Path:
        if name not in (saved := saved_decks(self.folder)):
            raise DeckError(f'The deck "{name}" is no longer in {self.folder}. Choose other words.')
        return saved[name]

    def free_name(self, wanted: str, own: str = "") -> str:
        """Some systems ignore case in a file's name."""
        taken = {name.casefold() for name in (*built_in_decks(), *saved_decks(self.folder)) if name != own}
        names = (f"{wanted} ({copy})" if copy > 1 else wanted for copy in count(1))
        return next(name for name in names if name.casefold() not in taken)

    def rename(self, name: str, typed: str) -> str:
        file, new = self.file(name), " ".join(typed.split())[:LONGEST_NAME]
        if new == title(name):
            return name
        if not new:
            raise DeckError("Type the deck's new name first.")
        if self.free_name(new, own=name) != new:
            raise DeckError(f'There is already a deck called "{new}". Type another name.')
        _move(file, moved := file.with_name(file_stem(new) + file.suffix))
        return deck_name(moved.name)

    def copy_of(self, name: str) -> Deck:
        return replace(self.deck(name), name=self.free_name(f"{title(name)[:LONGEST_NAME]} (copy)"))

    def delete(self, name: str) -> str:
        """Returns its place in the bin, from which `bring_back` can take it."""
        file = self.file(name)
        _move(file, binned := self._new_bin() / file.name)
        return self._place(binned)

    def keep_version(self, name: str, called: str) -> str:
        """Puts a copy in the bin, and returns its place."""
        copy = replace(self.deck(name), name=f"{title(name)[:LONGEST_NAME]} ({called})")
        return self._place(save_deck(copy, self._new_bin()))

    def deleted(self) -> list[str]:
        """Their places in the folder, the latest first."""
        return [self._place(file) for place in self._bins()[::-1] for file in saved_decks(place).values()]

    def bring_back(self, place: str) -> str:
        binned = self.folder / place
        name = deck_name(binned.name)
        if name not in built_in_decks() or name in saved_decks(self.folder):
            name = self.free_name(name)
        _move(binned, self.folder / (file_stem(name) + binned.suffix))
        return name

    def _place(self, file: Path) -> str:
        return file.relative_to(self.folder).as_posix()

    def _bins(self) -> list[Path]:
        """Each deletion has a numbered folder of its own, since decks of one name can be deleted in turn."""
        places = (place for place in (self.folder / BIN).glob("*") if place.name.isdecimal())
        return sorted(places, key=lambda place: int(place.name))

    def _new_bin(self) -> Path:
        return self.folder / BIN / str(max((int(place.name) for place in self._bins()), default=0) + 1)

    def has(self, name: str) -> bool:
        return name in built_in_decks() or name in saved_decks(self.folder)

    def deck(self, name: str) -> Deck:
        if name in built_in_decks() and name not in saved_decks(self.folder):
            return load_deck(name)
        path = self.file(name)
        found = _load(path, path.stat().st_mtime_ns)
        if isinstance(found, str):
            raise DeckError(found)
        keep_enclosed(found.enclosed, self.folder)
        return replace(found, name=name)

    def teachers_file(self, name: str) -> Path | None:
        """The deck's file, if the teacher made it and so drawgames has had to work out its columns."""
        path = saved_decks(self.folder).get(name)
        return path if path and not is_own_format(path) else None

    def behind_its_file(self, name: str) -> str:
        """A notice if the teacher has changed her file since this copy was made. Only she knows which is right."""
        files, own = saved_decks(self.folder), name.partition(EDITED)[0]
        with suppress(KeyError, OSError):
            if files[own].stat().st_mtime > files[name].stat().st_mtime + SAME_MOMENT:
                return f'{files[own].name} has changed since this copy was made. To play it, choose "{own}" in set-up.'
        return ""

    def save(self, deck: Deck, overwrite: bool = False) -> str:
        """Returns the name that the deck is now offered under."""
        if not overwrite and (deck.name in built_in_decks() or self.teachers_file(deck.name)):
            deck = replace(deck, name=f"My {deck.name}")
        if own := self.teachers_file(deck.name):
            # Also beside a workbook, whose name the copy would otherwise take over.
            deck, overwrite = replace(deck, name=deck_name(own.name) + EDITED), False
        path = save_deck(deck, self.folder, replace=overwrite)
        return next(name for name, saved in saved_decks(self.folder).items() if saved.samefile(path))

    def amend(self, rules: Rules[Any], name: str, old: Entry, new: Entry) -> str:
        """Returns the name of the deck to play from now on."""
        for box in filter(None, (name, second_box(rules, name))):
            deck = self.deck(box)
            if any(entry.word == old.word for entry in deck.entries):
                entries = [replace(e, word=new.word) if e.word == old.word else e for e in deck.entries]
                saved = self.save(replace(deck, entries=entries), overwrite=True)
                return saved if box == name else name
        raise DeckError(f'That holds in this game, but the word is no longer in the deck "{title(name)}".')


def title(name: str) -> str:
    """What the teacher calls a deck. A built-in one's name is for programs."""
    if name not in built_in_decks():
        return name
    series, code = name.rsplit("-", 1)
    wording = next(rules.plan.decks[series] for rules in GAMES.values() if series in rules.plan.decks)
    return wording.format(language(code).name)


def _move(file: Path, to: Path) -> None:
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        file.rename(to)
    except OSError as error:
        raise DeckError(
            f"{file.name} could not be moved ({error.strerror}). If it is open elsewhere, close it."
        ) from error


def second_box(rules: Rules[Any], name: str, sides: int | None = None) -> str | None:
    other = rules.plan.second_box(name, sides)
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
