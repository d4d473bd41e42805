"""Gives decks and their units ids that outlast their names, so that what is saved can point at them.

What drawgames does to a deck is noted here at once. The teacher can also change the folder behind its back, so a
deck or a unit that has lost its name is looked for by a sample of its words.
"""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil
from pathlib import Path

from msgspec import Struct, ValidationError, convert, to_builtins

from drawgames.engine.events import GameStarted
from drawgames.lesson.decks import EDITED, DeckLibrary
from drawgames.lesson.form import Words
from drawgames.record import game_decks
from drawgames.record.backups import DECK_INDEX
from drawgames.record.home import HomeError
from drawgames.record.store import Record
from drawgames.words.corrections import about_the_list, doubtful
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.deck_files import built_in_decks, load_deck, saved_decks

SAMPLED_ENTRIES = 12


class WordIds(Struct, frozen=True):
    """`Words` as they are stored."""

    deck: str
    units: list[str] = []
    levels: list[int] = []


class KnownWords(Struct):
    """A unit, or what a deck has in common with one."""

    name: str
    sample: list[str] = []
    size: int = 0  # How many words and meanings the sample was taken from.

    def sampling(self, entries: Sequence[Entry]) -> "KnownWords":
        if entries:
            self.sample = sorted(_texts(entries[:: ceil(len(entries) / SAMPLED_ENTRIES)]))
            self.size = len(_texts(entries))
        return self

    def successor(self, among: Mapping[str, list[Entry]]) -> str | None:
        """The one that holds most of these words and, if it has another name, has few others.

        Half is too little: lists in two languages can share their meanings.
        """
        if not self.sample:
            return self.name if self.name in among else None
        texts = {name: _texts(entries) for name, entries in among.items()}
        share = {name: len(texts[name].intersection(self.sample)) / len(self.sample) for name in among}
        if share.get(self.name, 0) > 0.5:
            return self.name
        size = self.size or len(self.sample)
        alike = (name for name in among if share[name] > 0.5 and 2 * share[name] * size > len(texts[name]))
        return max(alike, key=lambda name: (share[name], -len(texts[name])), default=None)


class KnownDeck(KnownWords):
    gone: bool = False  # Another deck may then have its name.
    binned: str = ""  # Where in the decks folder it waits to be brought back.
    versions: list[str] = []  # Where in it those are that corrections have replaced.
    pointed_at: bool = False  # Only then is it sampled.
    sampled: int = 0  # The version of its file at the time.
    units: dict[str, KnownWords] = {}  # Those that are pointed at, by id.
    looked_at: int | None = None  # The version whose doubts the teacher has seen.
    unread: list[str] = []  # The warnings of a pasted list that was saved unseen.


class DeckIndex:
    def __init__(self, record: Record, decks: DeckLibrary) -> None:
        self.record, self.decks = record, decks

    def point_at(self, words: Words) -> WordIds:
        """Units and levels that the deck does not have are left out."""
        known, deck = self._up_to_date(), self._readable(words.deck)
        deck_id = _id_of(known, words.deck)
        one, units = known[deck_id], _by_topic(deck)
        one.pointed_at = True
        ids = {unit.name: unit_id for unit_id, unit in one.units.items()}
        chosen = {ids.get(topic) or _new_id(): topic for topic in words.topics if topic in units}
        one.units |= {unit_id: KnownWords(topic).sampling(units[topic]) for unit_id, topic in chosen.items()}
        one.sampling(deck.entries)
        self._store(known)
        return WordIds(deck_id, list(chosen), sorted(set(words.levels) & {entry.level for entry in deck.entries}))

    def find(self, ids: WordIds) -> Words | None:
        """By today's names. None if the deck has been deleted."""
        one = self._up_to_date().get(ids.deck)
        return self.last_seen(ids) if one and not one.gone else None

    def last_seen(self, ids: WordIds) -> Words:
        """By the names that they had last, which may now be another deck's."""
        one = self._stored().get(ids.deck, KnownDeck("Unknown"))
        topics = dict.fromkeys(one.units[unit].name for unit in ids.units if unit in one.units)
        return Words(one.name, ids.levels, list(topics))

    def played(self, game: int, name: str) -> None:
        game_decks.remember(self.record, game, self.point_at(Words(name)).deck)

    def of_game(self, game: int, start: GameStarted) -> str:
        """Its deck's name today, or "" if that deck is no longer there."""
        self._up_to_date()
        name = game_decks.name_now(self.record, game, start)
        return name if game_decks.fits(self._readable(name), start) else ""

    def add(self, deck: Deck) -> str:
        """Saves a new deck and returns its name. It has its id at once, and so is never taken for a renamed file."""
        known = self._up_to_date()
        _id_of(known, saved := self.decks.save(deck))
        self._store(known)
        return saved

    def moved(self, old: str, new: str) -> None:
        """A deck has been renamed, or corrections have gone into a copy of it."""
        known = self._stored()
        for one in _called(known, old):
            one.name = new
        self._store(known)

    def correct(self, deck: Deck, keep_as: str = "") -> str:
        """Returns the deck's name from now on. With `keep_as`, the version that it replaces goes into the bin."""
        known, is_teachers = self._up_to_date(), self.decks.teachers_file(deck.name)
        if is_teachers and self.decks.has(deck.name + EDITED):  # Her lessons have gone over to that copy.
            saved = self.correct(replace(deck, name=deck.name + EDITED), keep_as or "earlier")
        else:
            if keep_as and not is_teachers:
                known[_id_of(known, deck.name)].versions.append(self.decks.keep_version(deck.name, keep_as))
                self._store(known)
            saved = self.decks.save(deck, overwrite=True)
        self.moved(deck.name, saved)
        return saved

    def delete(self, name: str) -> str:
        """Returns its place in the bin. Lessons on the teacher's copy of a built-in deck go back to that."""
        known = self._up_to_date()
        place = self.decks.delete(name)
        for one in _called(known, name) if name not in built_in_decks() else ():
            one.gone, one.binned = True, place
        self._store(known)
        return place

    def bring_back(self, place: str) -> str:
        """Returns its name, which is another if its own has been taken. A version takes its deck's place again."""
        known = self._up_to_date()
        if owner := next((one for one in known.values() if place in one.versions and not one.gone), None):
            name = self.correct(replace(load_deck(self.decks.folder / place), name=owner.name), "replaced")
            with suppress(OSError):
                (self.decks.folder / place).unlink()
            return name
        name = self.decks.bring_back(place)
        for one in known.values():
            if one.binned == place:
                one.name, one.gone, one.binned = name, False, ""
        _id_of(known, name)
        self._store(known)
        return name

    def unseen_doubts(self, deck: Deck) -> list[str]:
        one = self._about(deck.name)
        if deck.name in built_in_decks() or one.looked_at == self._doubts_version(deck):
            return []
        warnings, doubts = about_the_list([*deck.warnings, *one.unread]), doubtful(deck.entries, deck.language)
        return [*warnings, *(f'"{deck.entries[row].word}": {why}' for row, why in doubts.items())]

    def unread_warnings(self, name: str) -> list[str]:
        return self._about(name).unread

    def looked_at(self, name: str) -> None:
        known = self._up_to_date()
        for one in _called(known, name):
            one.looked_at, one.unread = self._doubts_version(self.decks.deck(name)), []
        self._store(known)

    def saved_unseen(self, name: str, warnings: list[str]) -> None:
        """A saved deck is read as it stands, so it has no warnings of its own."""
        known = self._up_to_date()
        for one in _called(known, name):
            one.unread = warnings if one.looked_at is None else []
        self._store(known)

    def _about(self, name: str) -> KnownDeck:
        return next(iter(_called(self._up_to_date(), name)), KnownDeck(name))

    def _doubts_version(self, deck: Deck) -> int:
        """Only a file with warnings can have been changed by another program."""
        return _version(saved_decks(self.decks.folder).get(deck.name)) if deck.warnings else 0

    def _up_to_date(self) -> dict[str, KnownDeck]:
        """With what has happened in the folder since it was last looked at."""
        known, files = self._stored(), saved_decks(self.decks.folder)
        there, binned = {*files, *built_in_decks()}, set(self.decks.deleted())
        new = _without_id(known, files)
        for one in known.values():
            one.gone |= one.name not in there
            one.binned = one.binned if one.binned in binned else ""
            one.versions = [place for place in one.versions if place in binned]
            if one.pointed_at and not one.binned and (one.gone or one.sampled != _version(files.get(one.name))):
                self._look_for(one, new, files)
            if one.pointed_at and not one.gone and one.sampled != (version := _version(files.get(one.name))):
                self._sample_again(one, version)
        known = {deck_id: one for deck_id, one in known.items() if one.pointed_at or one.binned or not one.gone}
        for name in _without_id(known, files):
            _id_of(known, name)
        with suppress(HomeError):  # On a full disk it is worked out again next time.
            self._store(known)
        return known

    def _look_for(self, one: KnownDeck, new: list[str], files: dict[str, Path]) -> None:
        """Its file is gone or has changed. One that was renamed keeps its version, also under a name that was known."""
        names = [*new, *(name for name, file in files.items() if _version(file) == one.sampled)]
        names += [] if one.gone else [one.name]
        decks = {name: self._readable(name).entries for name in names if one.sample or name == one.name}
        if name := one.successor(decks):
            one.name, one.gone = name, False

    def _sample_again(self, one: KnownDeck, version: int) -> None:
        deck = self._readable(one.name)
        units = _by_topic(deck)
        one.sampled = version
        one.sampling(deck.entries)
        for unit in one.units.values():
            unit.name = unit.successor(units) or unit.name
            unit.sampling(units.get(unit.name, []))

    def _readable(self, name: str) -> Deck:
        """An empty deck stands for one that cannot be read just now. Set-up says why."""
        with suppress(DeckError, OSError):
            return self.decks.deck(name)
        return Deck(name, "", [])

    def _stored(self) -> dict[str, KnownDeck]:
        with suppress(ValidationError):
            return convert(self.record.recall(DECK_INDEX) or {}, dict[str, KnownDeck])
        return {}

    def _store(self, known: dict[str, KnownDeck]) -> None:
        if to_builtins(known) != (self.record.recall(DECK_INDEX) or {}):
            self.record.remember(DECK_INDEX, known)


def topics_now(topics: Sequence[str], was: Deck, now: Deck) -> list[str]:
    """What these topics are called after the deck has been edited."""
    old, new = _by_topic(was), _by_topic(now)
    units = (KnownWords(topic).sampling(old.get(topic, [])) for topic in topics)
    return list(dict.fromkeys(unit.successor(new) or unit.name for unit in units))


def _texts(entries: Sequence[Entry]) -> set[str]:
    return {text for entry in entries for text in (entry.word, entry.meaning) if text}


def _by_topic(deck: Deck) -> dict[str, list[Entry]]:
    units: dict[str, list[Entry]] = {}
    for entry in deck.entries:
        for topic in entry.topics:
            units.setdefault(topic, []).append(entry)
    return units


def _called(known: dict[str, KnownDeck], name: str) -> list[KnownDeck]:
    """Several ids lead to one deck once one has been `moved` onto another."""
    return [one for one in known.values() if one.name == name and not one.gone]


def _without_id(known: dict[str, KnownDeck], files: dict[str, Path]) -> list[str]:
    return sorted(files.keys() - {one.name for one in known.values() if not one.gone})


def _id_of(known: dict[str, KnownDeck], name: str) -> str:
    """A deck that has none is given one."""
    deck_id = next((own for own, one in known.items() if one.name == name and not one.gone), None) or _new_id()
    known.setdefault(deck_id, KnownDeck(name))
    return deck_id


def _new_id() -> str:
    """Random, so that a restored backup cannot have given it to something else."""
    return secrets.token_hex(6)


def _version(file: Path | None) -> int:
    with suppress(OSError):
        return file.stat().st_mtime_ns if file else 0
    return -1
