"""The set-up screen: class, words and game."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from msgspec import convert, structs

from drawgames.lesson import proposal
from drawgames.lesson.room import Room, Seating
from drawgames.lesson.wishes import NUMBERS, PASTED, Wishes
from drawgames.record.classes import class_lists
from drawgames.record.scope import is_simulated
from drawgames.rules import box
from drawgames.rules.terms import Kind, Refused
from drawgames.widgets.game import game_screen
from drawgames.widgets.lobby import LobbyScreen
from drawgames.widgets.panel import Action
from drawgames.widgets.paper import cards_html
from drawgames.widgets.preview import PreviewScreen
from drawgames.widgets.screen import Desk, Screen
from drawgames.widgets.uploads import LARGEST_UPLOAD
from drawgames.widgets.warm_up import WarmUpScreen
from drawgames.words.class_list import read_names
from drawgames.words.deck import DeckError
from drawgames.words.languages import languages


class SetUpScreen(Screen):
    def __init__(self, desk: Desk, kind: Kind) -> None:
        super().__init__(desk)
        self.kind = kind
        self.classes = class_lists(desk.lesson.record)
        self.revision = 0  # In the fields' ids: raising it makes the browser take the values from here.
        remembered = desk.lesson.record.recall(f"set-up {kind}")
        self.wishes = convert(remembered, Wishes) if remembered else Wishes.first_time(kind)
        if not desk.bookcase.has(self.wishes.deck):
            self.wishes.deck = Wishes.first_time(kind).deck
        games = desk.lesson.record.games()
        if games:
            self._choose_class(games[-1].class_name)

    def html(self) -> str:
        bookcase = self.desk.bookcase
        found: dict[str, Any] = {"names": [], "deck": None, "plan": None, "problem": None}
        try:
            found["names"] = proposal.class_list(self.wishes)
            found["deck"] = proposal.whole_deck(self.wishes, bookcase)
            found["plan"] = proposal.propose(self.kind, self.wishes, bookcase)
        except (Refused, DeckError) as error:
            found["problem"] = str(error)
        return self.render(
            "set_up.html",
            kind=self.kind,
            wishes=self.wishes,
            revision=self.revision,
            classes=self.classes,
            own_decks=bookcase.own(),
            built_in_decks=bookcase.built_in(self.kind),
            languages=languages(),
            NUMBERS=NUMBERS,
            LARGEST_UPLOAD=LARGEST_UPLOAD,
            **found,
        )

    def offer(self, class_name: str, deck: str) -> None:
        """Begin with this class and all of this deck chosen."""
        self._choose_class(class_name)
        self.wishes = structs.replace(self.wishes, deck=deck, words="", levels=[], topics=[])

    def on_wish(self, action: Action) -> None:
        before, self.wishes = self.wishes, Wishes.from_form(action)
        name = self.wishes.class_name
        names_are_stock = self.wishes.names.splitlines() in ([], *self.classes.values())
        if name != before.class_name and name in self.classes and names_are_stock:
            self._choose_class(name)

    def on_choose_class(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action)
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
        self._preview(action["file"]["name"], action["bytes"])

    def on_preview(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action)
        deck = proposal.whole_deck(self.wishes, self.desk.bookcase)
        if self.wishes.deck == PASTED:
            self._preview(self._todays_name(), self.wishes.words)
        else:
            self.desk.show(PreviewScreen(self.desk, self._back, deck))

    def on_print_cards(self, action: Action) -> None:
        self.wishes = Wishes.from_form(action)
        deck = proposal.chosen_words(self.wishes, proposal.whole_deck(self.wishes, self.desk.bookcase))
        self.desk.panel.reply(action, "print", html=cards_html(self.kind, deck, self.desk.bookcase.folder))

    def on_devices(self, action: Action) -> None:
        lesson, hub = self.desk.lesson, self.desk.hub
        if is_simulated(lesson.record):
            raise Refused(proposal.ONLY_SIMULATED)
        self.wishes = Wishes.from_form(action)
        box.check_size(len(proposal.whole_deck(self.wishes, self.desk.bookcase).entries), sides=2)
        self.wishes.typed_numbers()
        self._keep_pasted_list()
        class_id, listed = proposal.keep_class(lesson, self.wishes), bool(proposal.class_list(self.wishes))
        if hub.room and hub.room.seating.class_id == class_id:
            hub.room.take_list(listed)
        else:
            hub.open(Room(lesson, Seating(class_id, listed)))
        self.desk.show(LobbyScreen(self.desk, self.kind, self.wishes, self, self._begin))

    def on_start(self, action: Action) -> None:
        room = self.desk.hub.room
        self.wishes = Wishes.from_form(action)
        if room and room.online and room.seating.class_id == proposal.keep_class(self.desk.lesson, self.wishes):
            self.on_devices(action)  # The class is still connected from its last game.
            return
        plan = proposal.propose(self.kind, self.wishes, self.desk.bookcase)
        self._keep_pasted_list()
        self.desk.hub.close()
        proposal.start(self.desk.lesson, self.wishes, replace(plan, deck=replace(plan.deck, name=self.wishes.deck)))
        self._begin()

    def _keep_pasted_list(self) -> None:
        if self.wishes.deck == PASTED:
            deck = replace(proposal.whole_deck(self.wishes, self.desk.bookcase), name=self._todays_name())
            self.wishes = structs.replace(self.wishes, deck=self.desk.bookcase.save(deck), words="")

    def _begin(self) -> None:
        # Names live only in the class list.
        nameless = structs.replace(self.wishes, class_name="", names="", away=[], words="")
        self.desk.lesson.record.remember(f"set-up {self.kind}", nameless)
        self.desk.show(WarmUpScreen(self.desk) if self.wishes.warm_up else game_screen(self.desk))

    def _choose_class(self, name: str) -> None:
        names = "\n".join(self.classes.get(name, []))
        self.wishes = structs.replace(self.wishes, class_name=name, names=names, away=[])
        self.revision += 1

    def _preview(self, name: str, source: bytes | str) -> None:
        language = self.wishes.language or None
        self.desk.show(PreviewScreen.reading(self.desk, self._back, source, name, language))

    def _back(self, deck: str | None) -> None:
        if deck:
            self.wishes = structs.replace(self.wishes, deck=deck, words="", levels=[], topics=[])
        self.desk.show(self)

    def _todays_name(self) -> str:
        return f"Words {datetime.fromtimestamp(self.desk.lesson.clock()):%Y-%m-%d}"
