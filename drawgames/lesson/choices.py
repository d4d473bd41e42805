"""The class and the words that a set-up form stands for."""

from dataclasses import replace
from functools import lru_cache
from itertools import count

from drawgames.engine.values import Refused
from drawgames.lesson.decks import DeckLibrary
from drawgames.lesson.form import PASTED, SetUpForm
from drawgames.lesson.lesson import Lesson
from drawgames.record import classes
from drawgames.record.scope import is_simulated
from drawgames.record.store import Record
from drawgames.words.class_list import read_names
from drawgames.words.deck import Deck, DeckError
from drawgames.words.importer import Choices, read_list
from drawgames.words.names import name_key, shown, tell_apart

UNNAMED_CLASS = "My class"
STAND_INS = [f"Player {number}" for number in range(1, 5)]
ONLY_SIMULATED = (
    "This folder holds a demo, where only the simulated class plays. "
    "For real pupils, start drawgames with another --home."
)


def class_list(form: SetUpForm) -> list[str]:
    return tell_apart(read_names(form.names))


def players(form: SetUpForm) -> list[str]:
    """On one screen."""
    names = class_list(form)
    return [name for name in names if name not in form.away] if names else STAND_INS


def class_name(record: Record, form: SetUpForm, editing: str = "") -> str:
    """The class that the form is about. Only the one that was opened for `editing` can lose pupils by it."""
    stored, names = classes.class_lists(record), class_list(form)
    typed = set(map(name_key, names))

    def loses_nobody(name: str) -> bool:
        return typed.issuperset(map(name_key, stored.get(name, ())))

    numbered = (UNNAMED_CLASS if number == 1 else f"{UNNAMED_CLASS} {number}" for number in count(1))
    name = shown(form.class_name) or next(filter(loses_nobody, numbered))
    if name not in stored:
        name = next((known for known in stored if name_key(known) == name_key(name)), name)
    if is_simulated(record) and not (names and set(names) <= set(stored.get(name, ()))):
        raise Refused(ONLY_SIMULATED)
    if name != editing and not loses_nobody(name):
        raise Refused(f"There is already a class {name}, with other pupils. Press its button, or type another name.")
    return name


def keep_class(lesson: Lesson, form: SetUpForm, editing: str = "") -> int:
    """Stores the class list for next time, and returns the class's id."""
    record = lesson.record
    name, names = class_name(record, form, editing), class_list(form)
    with record.writing():
        class_id = classes.find_class(record, name)
        if form.locale:
            record.remember(classes.locale_key(class_id), form.locale)
        if names:
            classes.set_list(record, class_id, classes.enrol(record, class_id, names))
    return class_id


def whole_deck(form: SetUpForm, decks: DeckLibrary) -> Deck:
    if form.deck != PASTED:
        return decks.deck(form.deck)
    if not form.words.strip():
        raise DeckError("The list is empty. Paste this week's words, one on each line, or choose a deck.")
    return _pasted(form.words, form.language or None)


def chosen_words(form: SetUpForm, deck: Deck) -> Deck:
    """Ticking no level, or no topic, takes them all. A word without a level is in every level."""
    levels = set(form.levels) & {entry.level for entry in deck.entries}
    topics = set(form.topics) & set(deck.topics)
    entries = [
        entry
        for entry in deck.entries
        if (not levels or entry.level is None or entry.level in levels) and (not topics or topics & set(entry.topics))
    ]
    return replace(deck, entries=entries)


@lru_cache(maxsize=1)
def _pasted(text: str, language: str | None) -> Deck:
    return read_list(text, "The pasted list", Choices(language=language)).deck
