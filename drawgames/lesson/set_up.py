"""One game's set-up form as it is filled in: what it begins with, what it would play, and keeping it."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from msgspec import structs

from drawgames.engine.new_game import check_size
from drawgames.engine.rules import Rules
from drawgames.engine.values import Refused
from drawgames.lesson import checking, choices, proposal, saved_lessons
from drawgames.lesson.drafts import NEW_CLASS, Drafts
from drawgames.lesson.form import PASTED, SetUpForm
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.proposal import Proposal
from drawgames.record import classes
from drawgames.words.deck import Deck, DeckError


@dataclass
class Outlook:
    """As much as could be worked out from the form before a `problem` came up."""

    names: list[str] = field(default_factory=list)
    deck: Deck | None = None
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
    def __init__(self, lesson: Lesson, drafts: Drafts, rules: Rules[Any]) -> None:
        self.lesson, self.drafts, self.rules = lesson, drafts, rules
        self.decks, self.record = lesson.decks, lesson.record
        self.classes = classes.class_lists(self.record)
        self.revision = 0  # Counts the changes that were not typed, which a page has to take over.
        if drafts.chosen is None and (last := self.record.last_played()):
            drafts.chosen = last.class_name
        self._last_form = self._remembered(drafts.chosen)
        self.form = drafts.form_for(rules.kind, self._last_form)
        if not self.decks.has(self.form.deck) and not (self.form.deck == PASTED and self.form.words):
            self.change(deck=self._last_form.deck)

    def change(self, **fields: object) -> None:
        self.form = structs.replace(self.form, **fields)
        self.revision += 1

    def take_deck(self, deck: str) -> None:
        """With all of its levels and topics."""
        self.change(deck=deck, levels=[], topics=[])

    def show_class(self, name: str) -> None:
        if name != self.drafts.chosen:
            # The class brings its own words and settings, each unless the teacher has just chosen others.
            own, was, words = self._remembered(name), self._last_form, self.form.chosen_words()
            same_settings = self.form.with_words(was.chosen_words()).comparable() == was.comparable()
            form = structs.replace(own, words=self.form.words) if same_settings else self.form
            self.form = form.with_words(own.chosen_words() if words == was.chosen_words() else words)
            self._last_form = own
        self.classes = classes.class_lists(self.record)
        self.form = self.drafts.choose(name, self.form, self.classes, self._today())
        self.change(locale=self.form.locale or classes.locale(self.record, self._class_id(name) or 0))

    def take_saved(self, class_name: str, form: SetUpForm) -> None:
        self.drafts.discard_renamed(class_name)
        self.drafts.chosen, self.form = class_name, structs.replace(form, words=self.form.words)

    def check_words_are_there(self) -> None:
        if not self.decks.has(deck := self.form.deck):
            self.take_deck(self._last_form.deck)
            raise Refused(f'The deck "{deck}" has been deleted. Choose other words.')
        if gone := set(self.form.topics).difference(self.decks.deck(deck).topics):
            raise Refused(f"The deck no longer has the topic {', '.join(sorted(gone))}. Tick the topics to play.")

    def outlook(self) -> Outlook:
        found = Outlook()
        try:
            found.names = choices.class_list(self.form)
            found.deck = self.whole_deck()
            found.doubts = checking.unseen_doubts(self.record, self.decks, found.deck)
            found.proposal = self.propose()
            self.class_name()
        except (Refused, DeckError) as error:
            found.problem = str(error)
        return found

    def whole_deck(self) -> Deck:
        return choices.whole_deck(self.form, self.decks)

    def propose(self) -> Proposal:
        return proposal.propose(self.rules, self.form, self.decks, len(choices.players(self.form)))

    def class_name(self) -> str:
        return choices.class_name(self.record, self.form, self.drafts.chosen or NEW_CLASS)

    @property
    def needs_devices(self) -> bool:
        return self.form.way in self.rules.plan.device_ways

    @property
    def pasted_name(self) -> str:
        return f"Words {self._today()}"

    def keep(self) -> None:
        """In the drafts, if the teacher has chosen other words or settings than the class had last."""
        if not self.lesson.tables:
            changed = bool(self.form.words) or self.form.comparable() != self._last_form.comparable()
            self.drafts.keep(self.rules.kind, self.form, self.classes, self._today(), changed=changed)

    def store(self) -> int:
        """The class, and the words if they were pasted. Returns the class's id."""
        name, editing = self.class_name(), self.drafts.chosen or NEW_CLASS
        if self.form.deck == PASTED:
            deck = replace(self.whole_deck(), name=self.pasted_name)
            self.change(deck=self.decks.save(deck), words="")
            checking.saved_unseen(self.record, self.form.deck, deck.warnings)
        class_id = choices.keep_class(self.lesson, self.form, editing)
        self.classes = classes.class_lists(self.record)
        self.change(class_name=name, names="\n".join(choices.class_list(self.form)))
        self.drafts.classes.pop(editing, None)
        self.drafts.chosen = name
        self.keep()
        return class_id

    def save(self) -> None:
        """As a lesson that one press on the home screen starts."""
        if self.needs_devices:
            check_size(len(choices.chosen_words(self.form, self.whole_deck()).entries))
            self.form.typed_numbers(self.rules)
        else:
            self.propose()
        class_id = self.store()
        saved_lessons.save(self.record, class_id, saved_lessons.SavedLesson(self.rules.kind, self.form.nameless()))
        saved_lessons.played(self.record, self.rules, class_id, self.form)

    def _remembered(self, class_name: str | None) -> SetUpForm:
        form = saved_lessons.last_form(self.record, self.rules, self._class_id(class_name))
        return form if self.decks.has(form.deck) else form.with_words(SetUpForm.first_time(self.rules).chosen_words())

    def _class_id(self, name: str | None) -> int | None:
        return next((own for own, called in classes.class_names(self.record).items() if called == name), None)

    def _today(self) -> date:
        return date.fromtimestamp(self.lesson.clock())
