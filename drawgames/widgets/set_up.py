"""The set-up screen: class, words and game."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

import msgspec
from markupsafe import Markup
from msgspec import structs

from drawgames import translation
from drawgames.games import RULEBOOKS
from drawgames.lesson import checking, choices, prepared, proposal
from drawgames.lesson.drafts import NEW_CLASS
from drawgames.lesson.form import PASTED, SetUpForm, numbers_for
from drawgames.lesson.proposal import Proposal
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Seating
from drawgames.record import classes
from drawgames.record.scope import is_simulated
from drawgames.rules import box
from drawgames.rules.rulebook import Rulebook
from drawgames.rules.terms import Refused
from drawgames.ui.actions import Action, handles
from drawgames.widgets.game import game_screen
from drawgames.widgets.lobby import LobbyScreen
from drawgames.widgets.panel import Upload
from drawgames.widgets.preview import Back, PreviewScreen
from drawgames.widgets.printing import print_deck
from drawgames.widgets.screen import App, Screen
from drawgames.widgets.warm_up import WarmUpScreen
from drawgames.words.class_list import other_sheets, read_names
from drawgames.words.deck import Deck, DeckError
from drawgames.words.languages import language_named, languages


class EditForm(Action, frozen=True):
    form: SetUpForm = msgspec.field(default_factory=SetUpForm)


class ChooseClass(Action, frozen=True):
    name: str


class OpenClassList(Upload, frozen=True):
    pass


class OpenWordList(Upload, frozen=True):
    pass


class AddLevel(Action, frozen=True):
    level: int


class Shorten(Action, frozen=True):
    length: int


class CheckWords(Action, frozen=True):
    pass


class PrintCards(Action, frozen=True):
    pass


class UseDevices(Action, frozen=True):
    pass


class SaveLesson(Action, frozen=True):
    pass


class Start(Action, frozen=True):
    pass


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


class SetUpScreen(Screen):
    def __init__(self, app: App, rules: Rulebook) -> None:
        super().__init__(app)
        self.rules, self.drafts, self.decks, self.record = rules, app.drafts, app.lesson.decks, app.lesson.record
        self.classes = classes.class_lists(self.record)
        self.revision = 0  # In the fields' ids: raising it makes the browser take the values from here.
        if self.drafts.chosen is None and (last := self.record.last_played()):
            self.drafts.chosen = last.class_name
        self._last_form = self._remembered(self.drafts.chosen)
        self.form = self.drafts.form_for(rules.kind, self._last_form)
        if not self.decks.has(self.form.deck) and not (self.form.deck == PASTED and self.form.words):
            self.change(deck=self._last_form.deck)

    def enter(self) -> None:
        self.classes = classes.class_lists(self.record)
        self.show_class(self.drafts.chosen or NEW_CLASS)  # Pupils may have typed their names in the lobby.

    def leave(self) -> None:
        self.keep()

    def html(self) -> str:
        found = Outlook()
        try:
            found.names = choices.class_list(self.form)
            found.deck = choices.whole_deck(self.form, self.decks)
            found.doubts = checking.unseen_doubts(self.record, self.decks, found.deck)
            found.proposal = self._propose()
            self.class_name()
        except (Refused, DeckError) as error:
            found.problem = str(error)
        about = {"rules": self.rules, "settings": found.proposal and found.proposal.settings}
        how_to_play = self.render("how_to_play.html", locale=self.form.locale, sorted=found.of_several_kinds, **about)
        return self.render(
            "set_up.html",
            how_to_play=Markup(how_to_play),
            rules=self.rules,
            for_a_class=next(rules.title for rules in RULEBOOKS.values() if rules.flow),
            form=self.form,
            found=found,
            revision=self.revision,
            classes=list(self.classes),
            chosen_class=self.drafts.chosen,
            own_decks=self.decks.own(),
            built_in_decks=self.decks.by_language(self.rules),
            languages=languages(),
            locales={code: _name_of(code) for code in translation.available()},
            numbers=numbers_for(self.rules),
        )

    def offer(self, class_name: str | None, deck: str) -> None:
        """Begin with this class and all of this deck chosen."""
        self.drafts.chosen = class_name or self.drafts.chosen
        self.change(deck=deck, levels=[], topics=[])

    def open_saved(self, class_name: str, form: SetUpForm) -> None:
        """Whatever is in the way of starting it is then shown here."""
        self.drafts.discard_renamed(class_name)
        self.drafts.chosen, self.form = class_name, structs.replace(form, words=self.form.words)
        self.app.show(self)
        if not self.decks.has(form.deck):
            self.change(deck=self._last_form.deck, levels=[], topics=[])
            raise Refused(f'The deck "{form.deck}" has been deleted. Choose other words.')
        if gone := set(form.topics).difference(self.decks.deck(form.deck).topics):
            raise Refused(f"The deck no longer has the topic {', '.join(sorted(gone))}. Tick the topics to play.")
        self.start(Start())

    @handles
    def edit(self, action: EditForm) -> None:
        self.form = action.form

    @handles
    def choose_class(self, action: ChooseClass) -> None:
        self.keep()
        self.drafts.discard_renamed(action.name)
        self.show_class(action.name)

    @handles
    def open_class_list(self, file: OpenClassList) -> None:
        def take(found: tuple[list[str], list[str]]) -> None:
            self.change(names="\n".join(found[0]))
            if sheets := ", ".join(found[1]):
                self.app.panel.tell(
                    f"One sheet was read, and not: {sheets}. For another class, paste its names.", lasting=True
                )

        self.read_file(
            file.content, lambda: (read_names(file.content, file.name), other_sheets(file.content, file.name)), take
        )

    @handles
    def add_level(self, action: AddLevel) -> None:
        self.change(levels=[*self.form.levels, action.level])

    @handles
    def shorten(self, action: Shorten) -> None:
        self.change(full_game=False, numbers=self.form.numbers | {self.rules.plan.length: str(action.length)})

    @handles
    def open_word_list(self, file: OpenWordList) -> None:
        self._preview(file.name, file.content, self._take_other_words)

    @handles
    def check_words(self, _: CheckWords) -> None:
        deck = choices.whole_deck(self.form, self.decks)
        if self.form.deck == PASTED:
            self._preview(self._todays_name(), self.form.words, self._take_same_words, self.form.topics)
        else:
            PreviewScreen.open_deck(self, self._take_same_words, deck, self.form.topics)

    @handles
    def print_cards(self, action: PrintCards) -> None:
        deck = choices.chosen_words(self.form, choices.whole_deck(self.form, self.decks))
        print_deck(self, action, deck, self.rules, self.form.locale)

    @handles
    def save_lesson(self, _: SaveLesson) -> str:
        if self.form.way in self.rules.plan.device_ways:
            box.check_size(len(choices.chosen_words(self.form, choices.whole_deck(self.form, self.decks)).entries), 0)
            self.form.typed_numbers(self.rules)
        else:
            self._propose()
        class_id = self._keep_class_and_words()
        prepared.save(self.record, class_id, prepared.SavedLesson(self.rules.kind, self.form.nameless()))
        prepared.played(self.record, self.rules, class_id, self.form)
        self.app.show(None)
        self.app.drafts.played(self.rules.kind)
        return "Saved. One click on it starts the lesson."

    @handles
    def use_devices(self, _: UseDevices) -> None:
        if is_simulated(self.record):
            raise Refused(choices.ONLY_SIMULATED)
        box.check_size(len(choices.whole_deck(self.form, self.decks).entries), sides=2)
        self.form.typed_numbers(self.rules)
        class_id, listed, room = self._keep_class_and_words(), bool(choices.class_list(self.form)), self.app.hub.room
        if room and room.seating.class_id == class_id:
            room.take_list(listed)
        else:
            self.app.hub.open(room := Room(self.app.lesson, Seating(class_id, listed)))
        self.app.show(LobbyScreen(self.app, room, self.rules, self.form, self, self._begin))

    @handles
    def start(self, _: Start) -> None:
        room = self.app.hub.room
        # The class may still be connected from its last game.
        joined = room and room.online and classes.class_names(self.record)[room.seating.class_id] == self.class_name()
        if joined or self.form.way in self.rules.plan.device_ways:
            self.use_devices(UseDevices())
            return
        self._propose()  # Nothing is stored if it cannot be played.
        class_id = self._keep_class_and_words()
        self.app.hub.close()
        players = classes.enrol(self.record, class_id, choices.players(self.form))
        room = Room.without_devices(self.app.lesson, class_id)
        room.start(proposal.game_plan(room, self.form, [[(pupil,) for pupil in players]], [self._propose()]))
        self._begin(room)

    def _propose(self) -> Proposal:
        return proposal.propose(self.rules, self.form, self.decks, len(choices.players(self.form)))

    def class_name(self) -> str:
        return choices.class_name(self.record, self.form, self.drafts.chosen or NEW_CLASS)

    def _keep_class_and_words(self) -> int:
        name, editing = self.class_name(), self.drafts.chosen or NEW_CLASS
        if self.form.deck == PASTED:
            deck = replace(choices.whole_deck(self.form, self.decks), name=self._todays_name())
            self.change(deck=self.decks.save(deck), words="")
            checking.saved_unseen(self.record, self.form.deck, deck.warnings)
        class_id = choices.keep_class(self.app.lesson, self.form, editing)
        self.classes = classes.class_lists(self.record)
        self.change(class_name=name, names="\n".join(choices.class_list(self.form)))
        self.drafts.classes.pop(editing, None)
        self.drafts.chosen = name
        self.keep()
        return class_id

    def _begin(self, room: Room) -> None:
        prepared.played(self.record, self.rules, room.seating.class_id, self.form)
        if not self.form.words:
            self.drafts.played(self.rules.kind)
        self.app.show(WarmUpScreen(self.app, room, self) if self.form.warm_up else game_screen(self.app, room))

    def change(self, **fields: object) -> None:
        self.form = structs.replace(self.form, **fields)
        self.revision += 1

    def keep(self) -> None:
        if not self.app.lesson.tables:
            self.drafts.keep(self.rules.kind, self.form, self.classes, self._today(), changed=self._changed)

    @property
    def _changed(self) -> bool:
        """Whether the teacher has chosen other words or settings than the class had last."""
        return bool(self.form.words) or self.form.choices() != self._last_form.choices()

    def _remembered(self, class_name: str | None) -> SetUpForm:
        form = prepared.last_form(self.record, self.rules, self._class_id(class_name))
        return form if self.decks.has(form.deck) else form.with_words(SetUpForm.first_time(self.rules).chosen_words())

    def show_class(self, name: str) -> None:
        if name != self.drafts.chosen:
            # The class brings its own words and settings, each unless the teacher has just chosen others.
            own, was, words = self._remembered(name), self._last_form, self.form.chosen_words()
            same_settings = self.form.with_words(was.chosen_words()).choices() == was.choices()
            self.form = structs.replace(own, words=self.form.words) if same_settings else self.form
            self.form, self._last_form = (
                self.form.with_words(own.chosen_words() if words == was.chosen_words() else words),
                own,
            )
        self.form = self.drafts.choose(name, self.form, self.classes, self._today())
        self.change(locale=self.form.locale or classes.locale(self.record, self._class_id(name) or 0))

    def _class_id(self, name: str | None) -> int | None:
        return next((own for own, called in classes.class_names(self.record).items() if called == name), None)

    def _preview(self, name: str, source: bytes | str, back: Back, topics: Sequence[str] = ()) -> None:
        PreviewScreen.open_list(self, back, source, name, self.form.language or None, topics)

    def _take_same_words(self, deck: str | None) -> None:
        """The chosen units and levels stay."""
        if deck:
            self.change(deck=deck, words="" if self.form.deck == PASTED else self.form.words)
        self.app.show(self)

    def _take_other_words(self, deck: str | None) -> None:
        if deck:
            self.offer(None, deck)
        self.app.show(self)

    def _today(self) -> date:
        return date.fromtimestamp(self.app.lesson.clock())

    def _todays_name(self) -> str:
        return f"Words {self._today()}"


def _name_of(locale: str) -> str:
    known = language_named(locale)
    return known.name if known and known.code == locale else locale
