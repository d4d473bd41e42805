"""A set-up form while it is filled in: what it begins with, what it would play, its draft, and storing its class."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count
from typing import Any

from msgspec import structs

from drawgames.analysis.next_deck import REVIEW
from drawgames.engine.new_game import check_size
from drawgames.engine.rules import Rules
from drawgames.engine.values import Refused
from drawgames.lesson import proposal, saved_lessons
from drawgames.lesson.deck_index import WordIds, topics_now
from drawgames.lesson.form import PASTED, SetUpForm, Words
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.memory import CLASS_LISTS, DUE, ClassMemory
from drawgames.lesson.proposal import Proposal
from drawgames.lesson.saved_lessons import SavedLesson
from drawgames.record import classes
from drawgames.record.home import HomeError
from drawgames.record.scope import is_simulated
from drawgames.record.store import Record
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.names import name_key, shown
from drawgames.words.notation import key

UNNAMED_CLASS = "My class"
ONLY_SIMULATED = (
    "This folder holds a demo, where only the simulated class plays. "
    "For real pupils, start drawgames with another --home."
)
NEW_CLASS = ""
FIRST_WORDS = 3


@dataclass(frozen=True)
class TypedClass:
    name: str
    names: str
    away: list[str]
    day: date
    stored: list[str]  # The class's list in the record at the time.
    locale: str = ""


@dataclass
class Drafts:
    """What has been typed in set-up and not yet played. It stays in memory, since it can hold names.

    The class and the pasted words are shared by the games, in case the teacher opened the wrong one.
    """

    chosen: str | None = None  # The stored class that is being edited, or NEW_CLASS.
    classes: dict[str, TypedClass] = field(default_factory=dict)
    lessons: dict[str, SavedLesson] = field(default_factory=dict)  # By game.
    pasted: SetUpForm = field(default_factory=SetUpForm)  # The last form, for its pasted list.
    words: WordIds | None = None  # From a notebook cell, for whichever game is opened next.

    def keep(self, form: SetUpForm, stored: dict[str, list[str]], today: date) -> None:
        chosen, self.pasted = self.chosen or NEW_CLASS, form
        self.classes[chosen] = TypedClass(
            form.class_name, form.names, form.away, today, stored.get(chosen, []), form.locale
        )

    def discard_renamed(self, chosen: str) -> None:
        """Pressing a class's button brings that class back, and not another that was begun by renaming it."""
        if chosen != NEW_CLASS and chosen in self.classes and self.classes[chosen].name != chosen:
            del self.classes[chosen]

    def played(self, kind: str) -> None:
        """The record now remembers the form."""
        self.lessons.pop(kind, None)
        self.words = None

    def choose(self, chosen: str, form: SetUpForm, stored: dict[str, list[str]], today: date) -> SetUpForm:
        """The form with that class in it, as it was typed, and with whoever has joined or left the class since."""
        self.chosen = chosen = chosen if chosen in stored else NEW_CLASS
        now = stored.get(chosen, [])
        typed = self.classes.get(chosen) or TypedClass(chosen, "\n".join(now), [], today, now)
        lines = [line for line in typed.names.splitlines() if line.strip() in now or line.strip() not in typed.stored]
        for place, name in enumerate(now):
            if name not in typed.stored and name not in lines:
                above = next((lines.index(other) for other in now[:place][::-1] if other in lines), -1)
                lines.insert(above + 1, name)
        away = typed.away if typed.day == today else []
        return structs.replace(form, class_name=typed.name, names="\n".join(lines), away=away, locale=typed.locale)


@dataclass
class FormSummary:
    """As much as could be worked out from the form before a `problem` came up."""

    names: list[str] = field(default_factory=list)
    deck: Deck | None = None
    chosen: int = 0  # How many of its words are in the ticked topics and levels.
    first_words: list[Entry] = field(default_factory=list)
    proposal: Proposal | None = None
    problem: str = ""
    doubts: list[str] = field(default_factory=list)

    @property
    def levels(self) -> list[int]:
        return sorted({entry.level for entry in self.deck.entries if entry.level}) if self.deck else []

    @property
    def of_several_kinds(self) -> bool:
        entries = self.proposal.deck.entries if self.proposal else []
        return len({entry.category or entry.topic for entry in entries}) > 1

    @property
    def topics(self) -> list[str]:
        return self.deck.topics if self.deck else []


class SetUp:
    """The form for the next game, as the teacher or a notebook cell fills it in."""

    def __init__(self, lesson: Lesson, drafts: Drafts, rules: Rules[Any]) -> None:
        self.lesson, self.drafts, self.rules = lesson, drafts, rules
        self.decks, self.index, self.record = lesson.decks, lesson.deck_index, lesson.record
        self.classes = classes.class_lists(self.record)
        self.revision = 0  # Counts the changes that were not typed, which a page has to take over.
        self.lists = 0  # Counts the decks and lists that were chosen, each with a language and topics of its own.
        if drafts.chosen is None and (last := self.record.last_played()):
            drafts.chosen = last.class_name
        self._last_form = self._remembered(drafts.chosen)
        self.form = self._drafted()

    def edit(self, form: SetUpForm) -> None:
        """As the page has sent it. The topics and the language that were chosen for other words are dropped."""
        other_list = form.has_other_list(self.form)
        if other_list and form.language == self.form.language:
            form.language = ""
        if other_list or form.deck != self.form.deck:
            form.topics = []
            self.lists += 1
        self.form = form

    def change(self, **fields: object) -> None:
        self.form = structs.replace(self.form, **fields)
        self.revision += 1

    def take_deck(self, deck: str) -> None:
        """With all of its levels and topics."""
        self.change(deck=deck, levels=[], topics=[])

    def take_checked(self, deck: str, was: Deck) -> None:
        """The form's own words, as they have come back from the preview. The chosen units and levels stay."""
        if self.form.deck == PASTED:
            self.change(words="", language="")
        self.change(deck=deck, topics=topics_now(self.form.topics, was, self.decks.deck(deck)))

    def show_class(self, name: str) -> None:
        if name != self.drafts.chosen:
            # The class brings its own words and settings, each unless the teacher has just chosen others.
            own, was, words = self._remembered(name), self._last_form, self.form.chosen_words()
            same_settings = self.form.with_words(was.chosen_words()).comparable() == was.comparable()
            form = own.with_pasted(self.form) if same_settings else self.form
            self.form = form.with_words(own.chosen_words() if words == was.chosen_words() else words)
            self._last_form = own
        self.classes = classes.class_lists(self.record)
        self.form = self.drafts.choose(name, self.form, self.classes, self._today())
        class_id = self._class_id(name)
        self.change(locale=self.form.locale or classes.locale(self.record, class_id or 0))
        if class_id:
            self.lesson.progress.prepare(class_id)

    def take_saved(self, saved: SavedLesson) -> None:
        """For the class that is showing. Refuses to go on if its words are no longer there."""
        form = saved.form_now(self.index, self._last_form.chosen_words()).with_pasted(self.form)
        self.change(
            **structs.asdict(form) | {part: getattr(self.form, part) for part in ("class_name", "names", "away")}
        )
        if saved.words and not self.index.find(saved.words):
            name = self.index.last_seen(saved.words).deck
            raise Refused(f'The deck "{name}" has been deleted. Look for it in My words, or choose other words.')
        if gone := set(self.form.topics).difference(self.whole_deck().topics):
            raise Refused(f"The deck no longer has the topic {', '.join(sorted(gone))}. Tick the topics to play.")

    def summary(self) -> FormSummary:
        found = FormSummary()
        try:
            found.names = self.form.class_list(self.classes)
            found.deck = self.whole_deck()
            found.chosen = len(part := self.form.ticked_part(found.deck))
            if self.form.deck not in self.class_lists:
                found.doubts = self.index.unseen_doubts(found.deck)
                found.first_words = _first_words(part)
            found.proposal = self.propose()
            self.class_name()
        except (Refused, DeckError) as error:
            found.problem = str(error)
        return found

    def whole_deck(self) -> Deck:
        if self.form.deck not in self.class_lists:
            return self.form.whole_deck(self.decks)
        if deck := self._memory(self.drafts.chosen).deck(self.form.deck, self.lesson.clock()):
            return deck
        why = "No words are due for this class" if self.form.deck == DUE else "This class has not drawn any words yet"
        raise DeckError(f"{why}. Choose a deck, or paste a list.")

    @property
    def class_lists(self) -> tuple[str, ...]:
        """The word lists that are offered beside the decks."""
        return CLASS_LISTS if self.rules.plan.reviews else ()

    def check_playable(self) -> None:
        deck, plan = self.form.ticked_part(self.whole_deck()), self.rules.plan
        if not deck.entries or any(plan.can_play(entry, has_drawing=False) for entry in deck.entries):
            return
        memory = self._memory(self.drafts.chosen)
        drawn = (entry for entry in deck.entries if memory.best_drawing((deck.language, key(entry, deck.language))))
        if not any(plan.can_play(entry, has_drawing=True) for entry in drawn):
            raise Refused(plan.nothing_to_play)

    def propose(self) -> Proposal:
        self.check_playable()
        return proposal.propose(
            self.rules, self.form, self.decks, len(self.form.players(self.classes)), words=self.whole_deck()
        )

    def class_name(self) -> str:
        return name_of_class(self.record, self.form, self.drafts.chosen or NEW_CLASS)

    @property
    def needs_devices(self) -> bool:
        return self.form.way in self.rules.plan.device_ways

    @property
    def pasted_name(self) -> str:
        return f"Words {self._today()}"

    def keep(self) -> None:
        """In the drafts, if the teacher has chosen other words or settings than the class had last."""
        if self.lesson.tables:
            return
        self.drafts.keep(self.form, self.classes, self._today())
        self.drafts.lessons.pop(self.rules.kind, None)
        if self.form.comparable() != self._last_form.comparable():
            with suppress(HomeError):  # A full disk must not trap the teacher in set-up.
                self.drafts.lessons[self.rules.kind] = SavedLesson.of(self.lesson, self.rules, self.form)

    def store(self) -> int:
        """The class, and the words if they were pasted. Returns the class's id."""
        name, editing = self.class_name(), self.drafts.chosen or NEW_CLASS
        if self.form.deck == PASTED:
            deck = replace(self.whole_deck(), name=self.pasted_name)
            self.change(deck=self.index.add(deck), words="", language="")
            self.index.saved_unseen(self.form.deck, deck.warnings)
        class_id = keep_class(self.lesson, self.form, editing)
        self.classes = classes.class_lists(self.record)
        self.change(class_name=name, names="\n".join(self.form.class_list(self.classes)))
        self.drafts.classes.pop(editing, None)
        self.drafts.chosen = name
        self.keep()
        return class_id

    def save(self) -> bool:
        """As a lesson that one press on the home screen starts. Returns whether it took another's place."""
        if self.needs_devices:
            check_size(len(self.form.ticked_part(self.whole_deck()).entries))
            self.form.typed_numbers(self.rules)
        else:
            self.propose()
        class_id = self.store()
        saved_lessons.played(self.lesson, self.rules, class_id, self.form)
        return saved_lessons.save(self.lesson, self.rules, class_id, self.form)

    def _remembered(self, class_name: str | None) -> SetUpForm:
        form = saved_lessons.last_form(self.lesson, self.rules, self._class_id(class_name))
        if self.class_lists and self._memory(class_name).due_to_review(self.lesson.clock()):
            return form.with_words(Words(DUE))
        return form if self.decks.has(form.deck) else form.with_words(SetUpForm.first_time(self.rules).chosen_words())

    def _drafted(self) -> SetUpForm:
        """What was left in set-up without being played, or else what the class had last."""
        drafts, form, usual = self.drafts, self._last_form, self._last_form.chosen_words()
        if draft := drafts.lessons.get(self.rules.kind):
            form = draft.form_now(self.index, usual)
        if drafts.pasted.words and drafts.pasted.deck == PASTED:
            form = form.with_words(drafts.pasted.chosen_words())
        elif not draft and drafts.words:
            form = form.with_words(self.index.find(drafts.words) or usual)
        elif not self._is_offered(form.deck):
            form = form.with_words(usual)
        return form.with_pasted(drafts.pasted)

    def _is_offered(self, deck: str) -> bool:
        return deck in self.class_lists or self.decks.has(deck)

    def _memory(self, class_name: str | None) -> ClassMemory:
        class_id = self._class_id(class_name)
        return self.lesson.progress.of(class_id) if class_id else ClassMemory()

    def _class_id(self, name: str | None) -> int | None:
        return next((own for own, called in classes.class_names(self.record).items() if called == name), None)

    def _today(self) -> date:
        return date.fromtimestamp(self.lesson.clock())


def _first_words(deck: Deck) -> list[Entry]:
    """The class may be watching. Other decks are shuffled, but a review is dealt from the top, so it is sorted."""
    entries = sorted(deck.entries, key=lambda entry: entry.word) if deck.name.startswith(REVIEW) else deck.entries
    return entries[:FIRST_WORDS]


def name_of_class(record: Record, form: SetUpForm, editing: str = "") -> str:
    """The class that the form is about. Only the one that was opened for `editing` can lose pupils by it."""
    stored = classes.class_lists(record)
    names = form.class_list(stored)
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
    name, names = name_of_class(record, form, editing), form.class_list(classes.class_lists(record))
    with record.writing():
        class_id = classes.find_class(record, name)
        if form.locale:
            record.remember(classes.locale_key(class_id), form.locale)
        if names:
            classes.set_list(record, class_id, classes.enrol(record, class_id, names))
    return class_id
