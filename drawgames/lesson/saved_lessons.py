"""What the record remembers of each class's set-up: its last choices, and the lessons that were saved for it."""

from contextlib import suppress
from typing import Any

from msgspec import Struct, ValidationError, convert

from drawgames.engine.rules import Rules
from drawgames.games import GAMES
from drawgames.lesson.form import SetUpForm, Words
from drawgames.lesson.memory import CLASS_LISTS
from drawgames.record import classes
from drawgames.record.store import Record


class SavedLesson(Struct):
    kind: str
    form: SetUpForm


class ClassChoices(Struct):
    forms: dict[str, SetUpForm] = {}  # By game.
    words: Words | None = None  # The last that were played, in any game.
    saved: list[SavedLesson] = []


def of_class(record: Record, class_id: int) -> ClassChoices:
    with suppress(ValidationError):
        return convert(record.recall(classes.choices_key(class_id)) or {}, ClassChoices)
    return ClassChoices()


def last_form(record: Record, rules: Rules[Any], class_id: int | None) -> SetUpForm:
    """The class's own, or else the one that was last played with any class."""
    own, anyones = of_class(record, class_id or 0), record.recall(f"set-up {rules.kind}")
    form = own.forms.get(rules.kind) or (convert(anyones, SetUpForm) if anyones else SetUpForm.first_time(rules))
    return form.with_words(own.words) if own.words else form


def played(record: Record, rules: Rules[Any], class_id: int, form: SetUpForm) -> None:
    own = of_class(record, class_id)
    own.forms[rules.kind] = form = form.nameless()
    # The deck that a game opens on was nobody's choice, and may not suit another game.
    chosen = form.deck != rules.plan.first_deck or form.topics
    if form.deck not in CLASS_LISTS:
        own.words = form.chosen_words() if chosen else None
    with record.writing():
        record.remember(f"set-up {rules.kind}", form)
        record.remember(classes.choices_key(class_id), own)


def save(record: Record, class_id: int, lesson: SavedLesson) -> None:
    """It takes the place of one with the same game and words."""
    own = of_class(record, class_id)
    own.saved = [*(other for other in own.saved if _name(other) != _name(lesson)), lesson]
    record.remember(classes.choices_key(class_id), own)


def remove(record: Record, class_id: int, lesson: SavedLesson) -> None:
    own = of_class(record, class_id)
    own.saved = [other for other in own.saved if other != lesson]
    record.remember(classes.choices_key(class_id), own)


def saved_lessons(record: Record) -> list[tuple[int, str, SavedLesson]]:
    """Each with its class's id and name."""
    named = classes.class_names(record).items()
    return [(class_id, name, lesson) for class_id, name in named for lesson in of_class(record, class_id).saved]


def follow_deck(record: Record, old: str, new: str) -> None:
    """A deck has been renamed, or play goes on from a copy of it."""
    with record.writing():
        for key in (f"set-up {kind}" for kind in GAMES):
            if (form := record.recall(key)) and form.get("deck") == old:
                record.remember(key, form | {"deck": new})
        for class_id in classes.class_names(record):
            own = of_class(record, class_id)
            for one in (*own.forms.values(), *(lesson.form for lesson in own.saved)):
                one.deck = new if one.deck == old else one.deck
            if own.words and own.words.deck == old:
                own.words = Words(new, own.words.levels, own.words.topics)
            record.remember(classes.choices_key(class_id), own)


def _name(lesson: SavedLesson) -> tuple[object, ...]:
    return lesson.kind, lesson.form.deck, lesson.form.topics, lesson.form.levels
