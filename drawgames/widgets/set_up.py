"""The set-up screen: class, words and game."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from msgspec import convert, structs

from drawgames.lesson import proposal
from drawgames.lesson.drafts import NEW_CLASS
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Seating
from drawgames.lesson.wishes import NUMBERS, PASTED, Wishes
from drawgames.record.classes import class_lists, class_names
from drawgames.record.scope import is_simulated
from drawgames.rules import box
from drawgames.rules.terms import Kind, Refused
from drawgames.widgets.game import game_screen
from drawgames.widgets.lobby import LobbyScreen
from drawgames.widgets.panel import Action
from drawgames.widgets.paper import cards_html
from drawgames.widgets.preview import Back, PreviewScreen
from drawgames.widgets.screen import Desk, Screen
from drawgames.widgets.uploads import LARGEST_UPLOAD
from drawgames.widgets.warm_up import WarmUpScreen
from drawgames.words.class_list import read_names
from drawgames.words.deck import DeckError
from drawgames.words.languages import languages


class SetUpScreen(Screen):
    def __init__(self, desk: Desk, kind: Kind) -> None:
        super().__init__(desk)
        self.kind, self.drafts, record = kind, desk.drafts, desk.lesson.record
        self.classes = class_lists(record)
        self.revision = 0  # In the fields' ids: raising it makes the browser take the values from here.
        remembered = record.recall(f"set-up {kind}")
        self.wishes = self.drafts.form(kind, convert(remembered, Wishes) if remembered else Wishes.first_time(kind))
        if not desk.bookcase.has(self.wishes.deck) and not (self.wishes.deck == PASTED and self.wishes.words):
            self.wishes = structs.replace(self.wishes, deck=Wishes.first_time(kind).deck)
        last = record.last_played()
        self._choose_class(self.drafts.chosen if self.drafts.chosen is not None else last.class_name if last else "")

    def enter(self) -> None:
        self.classes = class_lists(self.desk.lesson.record)
        self._choose_class(self.drafts.chosen or NEW_CLASS)  # Pupils may have typed their names in the lobby.

    def leave(self) -> None:
        if not self.desk.lesson.tables:
            self._keep_draft()

    def html(self) -> str:
        bookcase = self.desk.bookcase
        found: dict[str, Any] = {"names": [], "deck": None, "plan": None, "problem": None}
        try:
            found["names"] = proposal.class_list(self.wishes)
            found["deck"] = proposal.whole_deck(self.wishes, bookcase)
            found["plan"] = proposal.propose(self.kind, self.wishes, bookcase)
            self._class_name()
        except (Refused, DeckError) as error:
            found["problem"] = str(error)
        return self.render(
            "set_up.html",
            kind=self.kind,
            wishes=self.wishes,
            revision=self.revision,
            classes=self.classes,
            chosen_class=self.drafts.chosen,
            own_decks=bookcase.own(),
            built_in_decks=bookcase.built_in(self.kind),
            languages=languages(),
            NUMBERS=NUMBERS,
            LARGEST_UPLOAD=LARGEST_UPLOAD,
            **found,
        )

    def offer(self, class_name: str | None, deck: str) -> None:
        """Begin with this class and all of this deck chosen."""
        if class_name is not None:
            self._choose_class(class_name)
        self.wishes = structs.replace(self.wishes, deck=deck, levels=[], topics=[])

    def on_wish(self, action: Action) -> None:
        before, self.wishes = self.wishes, Wishes.from_form(action)
        name = self.wishes.class_name
        names_are_stock = self.wishes.names.splitlines() in ([], *self.classes.values())
        if name != before.class_name and name in self.classes and names_are_stock:
            self._choose_class(name)

    def on_choose_class(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action)
        self._keep_draft()
        self._choose_class(action["chosen"])

    def on_class_file(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action)
        self.wishes.names = "\n".join(read_names(action["bytes"], action["file"]["name"]))
        self.revision += 1

    def on_add_level(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action)
        self.wishes.levels.append(action["level"])
        self.revision += 1

    def on_fewer_rounds(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action | {"full_game": False})
        self.revision += 1

    def on_word_file(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action)
        self._preview(action["file"]["name"], action["bytes"], self._take_other_words)

    def on_preview(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action)
        deck = proposal.whole_deck(self.wishes, self.desk.bookcase)
        if self.wishes.deck == PASTED:
            self._preview(self._todays_name(), self.wishes.words, self._take_same_words, self.wishes.topics)
        else:
            self.desk.show(PreviewScreen.of_deck(self.desk, self._take_same_words, deck).showing(self.wishes.topics))

    def on_print_cards(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action)
        deck = proposal.chosen_words(self.wishes, proposal.whole_deck(self.wishes, self.desk.bookcase))
        self.desk.panel.reply(action, "print", html=cards_html(self.kind, deck, self.desk.bookcase.folder))

    def on_devices(self, action: Action) -> None:
        lesson, hub = self.desk.lesson, self.desk.hub
        self.wishes = Wishes.from_form(action)
        if is_simulated(lesson.record):
            raise Refused(proposal.ONLY_SIMULATED)
        box.check_size(len(proposal.whole_deck(self.wishes, self.desk.bookcase).entries), sides=2)
        self.wishes.typed_numbers()
        class_id, listed = self._keep_class_and_words(), bool(proposal.class_list(self.wishes))
        if hub.room and hub.room.seating.class_id == class_id:
            hub.room.take_list(listed)
        else:
            hub.open(Room(lesson, Seating(class_id, listed)))
        self.desk.room = hub.room
        self.desk.show(LobbyScreen(self.desk, self.kind, self.wishes, self, self._begin))

    def on_start(self, action: Action) -> None:
        lesson, room = self.desk.lesson, self.desk.hub.room
        self.wishes = Wishes.from_form(action)
        if room and room.online and class_names(lesson.record)[room.seating.class_id] == self._class_name():
            self.on_devices(action)  # The class is still connected from its last game.
            return
        plan = proposal.propose(self.kind, self.wishes, self.desk.bookcase)
        class_id = self._keep_class_and_words()
        self.desk.hub.close()
        proposal.start(lesson, class_id, self.wishes, replace(plan, deck=replace(plan.deck, name=self.wishes.deck)))
        self.desk.room = Room.without_devices(lesson)
        self._begin()

    def _class_name(self) -> str:
        return proposal.class_name(self.desk.lesson.record, self.wishes, self.drafts.chosen or NEW_CLASS)

    def _keep_class_and_words(self) -> int:
        name, wishes = self._class_name(), self.wishes
        if wishes.deck == PASTED:
            deck = replace(proposal.whole_deck(wishes, self.desk.bookcase), name=self._todays_name())
            self.wishes = wishes = structs.replace(wishes, deck=self.desk.bookcase.save(deck), words="")
        class_id = proposal.keep_class(self.desk.lesson, wishes, self.drafts.chosen or NEW_CLASS)
        self.classes = class_lists(self.desk.lesson.record)
        names = "\n".join(proposal.class_list(wishes))
        self.wishes = structs.replace(wishes, class_name=name, names=names)
        if name != self.drafts.chosen:
            self.drafts.classes.pop(NEW_CLASS, None)
        self.drafts.chosen = name
        self._keep_draft()
        self.revision += 1
        return class_id

    def _begin(self) -> None:
        # Names live only in the class list.
        nameless = structs.replace(self.wishes, class_name="", names="", away=[], words="")
        self.desk.lesson.record.remember(f"set-up {self.kind}", nameless)
        if not self.wishes.words:
            self.drafts.played(self.kind)
        self.desk.show(WarmUpScreen(self.desk, self) if self.wishes.warm_up else game_screen(self.desk))

    def _keep_draft(self) -> None:
        self.drafts.keep(self.kind, self.wishes, self.classes, date.fromtimestamp(self.desk.lesson.clock()))

    def _choose_class(self, name: str) -> None:
        self.wishes = self.drafts.choose(name, self.wishes, self.classes, date.fromtimestamp(self.desk.lesson.clock()))
        self.revision += 1

    def _preview(self, name: str, source: bytes | str, back: Back, topics: Sequence[str] = ()) -> None:
        language = self.wishes.language or None
        self.desk.show(PreviewScreen.reading(self.desk, back, source, name, language).showing(topics))

    def _take_same_words(self, deck: str | None) -> None:
        """The chosen units and levels stay."""
        if deck:
            pasted = "" if self.wishes.deck == PASTED else self.wishes.words
            self.wishes = structs.replace(self.wishes, deck=deck, words=pasted)
        self.desk.show(self)

    def _take_other_words(self, deck: str | None) -> None:
        if deck:
            self.offer(None, deck)
        self.desk.show(self)

    def _todays_name(self) -> str:
        return f"Words {datetime.fromtimestamp(self.desk.lesson.clock()):%Y-%m-%d}"
