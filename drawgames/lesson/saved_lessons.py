"""What is remembered of set-up. A saved lesson, a class's last choices and a draft are each a `SavedLesson`."""

from contextlib import suppress
from typing import Any

from msgspec import Struct, ValidationError, convert, structs

from drawgames.engine.rules import Rules
from drawgames.lesson.deck_index import DeckIndex, WordIds
from drawgames.lesson.form import PASTED, SetUpForm, Words
from drawgames.lesson.lesson import Lesson
from drawgames.record import classes
from drawgames.record.store import Record


class SavedLesson(Struct):
    kind: str
    form: SetUpForm  # Without pupils. It names its words only if they are no deck, such as the due words.
    words: WordIds | None = None
    utc: float = 0

    @classmethod
    def of(cls, lesson: Lesson, rules: Rules[Any], form: SetUpForm) -> "SavedLesson":
        kept = structs.replace(form.nameless(), locale=form.locale)
        if not lesson.decks.has(form.deck):
            return cls(rules.kind, kept, None, lesson.clock())
        words = lesson.deck_index.point_at(form.chosen_words())
        return cls(rules.kind, kept.with_words(Words(PASTED)), words, lesson.clock())

    def words_now(self, index: DeckIndex) -> Words | None:
        """None if its deck has been deleted."""
        return index.find(self.words) if self.words else self.form.chosen_words()

    def form_now(self, index: DeckIndex, otherwise: Words) -> SetUpForm:
        return self.form.with_words(self.words_now(index) or otherwise)


class ClassChoices(Struct):
    last: dict[str, SavedLesson] = {}  # By game.
    words: WordIds | None = None  # The last that were played, in any game.
    saved: list[SavedLesson] = []


def of_class(record: Record, class_id: int) -> ClassChoices:
    with suppress(ValidationError):
        return convert(record.recall(classes.choices_key(class_id)) or {}, ClassChoices)
    return ClassChoices()


def last_form(lesson: Lesson, rules: Rules[Any], class_id: int | None) -> SetUpForm:
    """The class's own, or else the one that was last played with any class."""
    record, index, first = lesson.record, lesson.deck_index, SetUpForm.first_time(rules)
    own = of_class(record, class_id or 0)
    anyones = (of_class(record, other).last.get(rules.kind) for other in classes.class_names(record))
    last = own.last.get(rules.kind) or max(filter(None, anyones), key=lambda one: one.utc, default=None)
    form = last.form_now(index, first.chosen_words()) if last else first
    return form.with_words(words) if own.words and (words := index.find(own.words)) else form


def played(lesson: Lesson, rules: Rules[Any], class_id: int, form: SetUpForm) -> None:
    own = of_class(lesson.record, class_id)
    own.last[rules.kind] = last = SavedLesson.of(lesson, rules, form)
    if last.words:
        # The deck that a game opens on was nobody's choice, and may not suit another game.
        own.words = last.words if form.deck != rules.plan.first_deck or form.topics else None
    lesson.record.remember(classes.choices_key(class_id), own)


def save(lesson: Lesson, rules: Rules[Any], class_id: int, form: SetUpForm) -> bool:
    """Returns whether it took the place of one with the same game and words."""
    index, own, new = lesson.deck_index, of_class(lesson.record, class_id), SavedLesson.of(lesson, rules, form)
    others = [one for one in own.saved if (one.kind, one.words_now(index)) != (new.kind, new.words_now(index))]
    lesson.record.remember(classes.choices_key(class_id), structs.replace(own, saved=[*others, new]))
    return len(others) < len(own.saved)


def remove(record: Record, class_id: int, saved: SavedLesson) -> None:
    own = of_class(record, class_id)
    own.saved = [other for other in own.saved if other != saved]
    record.remember(classes.choices_key(class_id), own)


def saved_lessons(record: Record) -> list[tuple[int, str, SavedLesson]]:
    """Each with its class's id and name."""
    named = classes.class_names(record).items()
    return [(class_id, name, saved) for class_id, name in named for saved in of_class(record, class_id).saved]
