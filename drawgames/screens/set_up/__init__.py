"""The set-up screen: class, words and game."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import msgspec
from markupsafe import Markup

from drawgames import translation
from drawgames.engine import new_game
from drawgames.engine.rules import Rules
from drawgames.engine.values import Refused
from drawgames.games import GAMES
from drawgames.lesson import choices, proposal, saved_lessons
from drawgames.lesson.drafts import NEW_CLASS
from drawgames.lesson.form import PASTED, SetUpForm, numbers_for
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Seating
from drawgames.lesson.set_up import SetUp
from drawgames.record import classes
from drawgames.record.scope import is_simulated
from drawgames.screens.decks.preview import Back, PreviewScreen
from drawgames.screens.decks.printing import print_deck
from drawgames.screens.lobby import LobbyScreen
from drawgames.screens.play import game_screen
from drawgames.screens.play.warm_up import WarmUpScreen
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import Action, Upload, handles
from drawgames.words.class_list import other_sheets, read_names
from drawgames.words.languages import language_named, languages


class EditForm(Action, frozen=True):
    form: SetUpForm = msgspec.field(default_factory=SetUpForm)


class OpenClassList(Upload, frozen=True):
    pass


class OpenWordList(Upload, frozen=True):
    pass


class PrintCards(Action, frozen=True):
    pass


class UseDevices(Action, frozen=True):
    pass


class Start(Action, frozen=True):
    pass


class SetUpScreen(Screen):
    def __init__(self, app: App, rules: Rules[Any]) -> None:
        super().__init__(app)
        self.rules, self.drafts, self.record = rules, app.drafts, app.lesson.record
        self.set_up = SetUp(app.lesson, app.drafts, rules)

    @property
    def form(self) -> SetUpForm:
        return self.set_up.form

    def enter(self) -> None:
        self.set_up.show_class(self.drafts.chosen or NEW_CLASS)  # Pupils may have typed their names in the lobby.

    def leave(self) -> None:
        self.keep()

    def keep(self) -> None:
        self.set_up.keep()

    def html(self) -> str:
        found, decks = self.set_up.outlook(), self.app.lesson.decks
        about = {"rules": self.rules, "settings": found.proposal and found.proposal.settings}
        how_to_play = self.render("how_to_play.html", locale=self.form.locale, sorted=found.of_several_kinds, **about)
        return self.render(
            "set_up.html",
            how_to_play=Markup(how_to_play),
            rules=self.rules,
            for_a_class=next(rules.title for rules in GAMES.values() if not rules.plan.has_tables),
            form=self.form,
            found=found,
            revision=self.set_up.revision,
            classes=list(self.set_up.classes),
            chosen_class=self.drafts.chosen,
            own_decks=decks.own(),
            built_in_decks=decks.by_language(self.rules),
            languages=languages(),
            locales={code: _name_of(code) for code in translation.available()},
            numbers=numbers_for(self.rules),
        )

    def open_saved(self, class_name: str, form: SetUpForm) -> None:
        """Whatever is in the way of starting it is then shown here."""
        self.set_up.take_saved(class_name, form)
        self.app.show(self)
        self.set_up.check_words_are_there()
        self.start(Start())

    def play_again(self, room: Room, *, on_one_screen: bool) -> None:
        """On one screen, it fills the minutes that the games on the tables had left."""
        tables, class_id = self.app.lesson.tables, room.seating.class_id
        away = [room.names[pupil] for pupil in room.roster() if not room.is_playing(pupil)]
        left = [table.game.time_limit - table.now for table in tables if table.game.time_limit]
        self.app.show(None)
        self.set_up.show_class(classes.class_names(self.record)[class_id])
        self.app.show(self)
        usual = self.form
        if on_one_screen:
            self.app.server.close()
            way = next((way for way in self.rules.plan.ways if way not in self.rules.plan.device_ways), "")
            minutes = {"minutes": str(max(ceil(max(left) / 60), 1))} if left else {}
            self.set_up.change(way=way, away=away, teams="", warm_up=False, numbers=usual.numbers | minutes)
        self.start(Start())
        if on_one_screen:
            saved_lessons.played(self.record, self.rules, class_id, usual)  # Next time the Wi-Fi may work.

    @handles
    def edit(self, action: EditForm) -> None:
        self.set_up.form = action.form

    @handles
    def choose_class(self, name: str) -> None:
        self.keep()
        self.drafts.discard_renamed(name)
        self.set_up.show_class(name)

    @handles
    def open_class_list(self, file: OpenClassList) -> None:
        def take(found: tuple[list[str], list[str]]) -> None:
            self.set_up.change(names="\n".join(found[0]))
            if sheets := ", ".join(found[1]):
                self.app.panel.tell(
                    f"One sheet was read, and not: {sheets}. For another class, paste its names.", lasting=True
                )

        self.read_file(
            file.content, lambda: (read_names(file.content, file.name), other_sheets(file.content, file.name)), take
        )

    @handles
    def add_level(self, level: int) -> None:
        self.set_up.change(levels=[*self.form.levels, level])

    @handles
    def shorten(self, length: int) -> None:
        self.set_up.change(full_game=False, numbers=self.form.numbers | {self.rules.plan.length: str(length)})

    @handles
    def open_word_list(self, file: OpenWordList) -> None:
        self._preview(file.name, file.content, self._take_other_words)

    @handles
    def check_words(self) -> None:
        deck = self.set_up.whole_deck()
        if self.form.deck == PASTED:
            self._preview(self.set_up.pasted_name, self.form.words, self._take_same_words, self.form.topics)
        else:
            PreviewScreen.open_deck(self, self._take_same_words, deck, self.form.topics)

    @handles
    def print_cards(self, action: PrintCards) -> None:
        deck = choices.chosen_words(self.form, self.set_up.whole_deck())
        print_deck(self, action, deck, self.rules, self.form.locale)

    @handles
    def save_lesson(self) -> str:
        if self.set_up.needs_devices:
            new_game.check_size(len(choices.chosen_words(self.form, self.set_up.whole_deck()).entries), 0)
            self.form.typed_numbers(self.rules)
        else:
            self.set_up.propose()
        class_id = self.set_up.store()
        saved_lessons.save(self.record, class_id, saved_lessons.SavedLesson(self.rules.kind, self.form.nameless()))
        saved_lessons.played(self.record, self.rules, class_id, self.form)
        self.app.show(None)
        self.drafts.played(self.rules.kind)
        return "Saved. One click on it starts the lesson."

    @handles
    def use_devices(self, _: UseDevices) -> None:
        if is_simulated(self.record):
            raise Refused(choices.ONLY_SIMULATED)
        new_game.check_size(len(self.set_up.whole_deck().entries), 2)
        self.form.typed_numbers(self.rules)
        class_id, listed, room = self.set_up.store(), bool(choices.class_list(self.form)), self.app.server.room
        if room and room.seating.class_id == class_id:
            room.take_list(listed)
        else:
            self.app.server.open(room := Room(self.app.lesson, Seating(class_id, listed)))
        self.app.show(LobbyScreen(self.app, room, self.rules, self.form, self, self._begin))

    @handles
    def start(self, _: Start) -> None:
        room, set_up = self.app.server.room, self.set_up
        # The class may still be connected from its last game.
        joined = room and room.online and classes.class_names(self.record)[room.seating.class_id] == set_up.class_name()
        if joined or set_up.needs_devices:
            self.use_devices(UseDevices())
            return
        set_up.propose()  # Nothing is stored if it cannot be played.
        class_id = set_up.store()
        self.app.server.close()
        players = classes.enrol(self.record, class_id, choices.players(self.form))
        room = Room.without_devices(self.app.lesson, class_id)
        room.start(proposal.game_plan(room, self.form, [[(pupil,) for pupil in players]], [set_up.propose()]))
        self._begin(room)

    def _begin(self, room: Room) -> None:
        saved_lessons.played(self.record, self.rules, room.seating.class_id, self.form)
        if not self.form.words:
            self.drafts.played(self.rules.kind)
        self.app.show(WarmUpScreen(self.app, room, self) if self.form.warm_up else game_screen(self.app, room))

    def _preview(self, name: str, source: bytes | str, back: Back, topics: Sequence[str] = ()) -> None:
        PreviewScreen.open_list(self, back, source, name, self.form.language or None, topics)

    def _take_same_words(self, deck: str | None) -> None:
        """The chosen units and levels stay."""
        if deck:
            self.set_up.change(deck=deck, words="" if self.form.deck == PASTED else self.form.words)
        self.app.show(self)

    def _take_other_words(self, deck: str | None) -> None:
        if deck:
            self.set_up.offer(None, deck)
        self.app.show(self)


def _name_of(locale: str) -> str:
    if (known := language_named(locale)) and known.code == locale:
        return known.name
    nearest = translation.babel_locale(locale)
    return f"{nearest.get_language_name('en')} ({locale})" if nearest else locale
