"""The home screen."""

import os

from drawgames.devices import network
from drawgames.games import RULEBOOKS
from drawgames.lesson import prepared
from drawgames.lesson.room import Room
from drawgames.record import classes
from drawgames.record.folder import NOTEBOOKS_VARIABLE
from drawgames.ui.actions import Action, handles
from drawgames.widgets.classes import ClassesScreen
from drawgames.widgets.game import game_screen
from drawgames.widgets.my_words import MyWordsScreen
from drawgames.widgets.results import ResultsScreen
from drawgames.widgets.screen import Screen
from drawgames.widgets.set_up import SetUpScreen

OFFERED_GAMES = 2


class SetUp(Action, frozen=True):
    kind: str


class ResumeGame(Action, frozen=True):
    game_id: int


class Dismiss(Action, frozen=True):
    game_id: int


class CloseRoom(Action, frozen=True):
    pass


class OpenSaved(Action, frozen=True):
    class_id: int
    lesson: prepared.SavedLesson
    remove: bool = False


class OpenMyWords(Action, frozen=True):
    pass


class OpenClasses(Action, frozen=True):
    pass


class OpenResults(Action, frozen=True):
    pass


class HomeScreen(Screen):
    def enter(self) -> None:
        lesson = self.app.lesson
        if lesson.tables:
            lesson.put_away()
            self.app.upkeep.tidy_up()

    def html(self) -> str:
        unfinished, room = self.app.lesson.unfinished(), self.app.hub.room
        saved = [
            (f"{name} · {self._words_of(one)} · {RULEBOOKS[one.kind].title}", class_id, one)
            for class_id, name, one in prepared.saved_lessons(self.app.lesson.record)
        ]
        return self.render(
            "home.html",
            games=RULEBOOKS.values(),
            unfinished=unfinished,
            offered=OFFERED_GAMES,
            saved=saved,
            open_room=room and classes.class_names(self.app.lesson.record)[room.seating.class_id],
            on_hub=network.on_hub(),
            notebooks=os.environ.get(NOTEBOOKS_VARIABLE, "/lab/tree/") + "review.ipynb",
        )

    def _words_of(self, lesson: prepared.SavedLesson) -> str:
        deck = lesson.form.deck
        return ", ".join(lesson.form.topics) or self.app.lesson.decks.built_in(RULEBOOKS[lesson.kind]).get(deck, deck)

    @handles
    def open_saved(self, action: OpenSaved) -> None:
        record = self.app.lesson.record
        if action.remove:
            prepared.remove(record, action.class_id, action.lesson)
        elif name := classes.class_names(record).get(action.class_id):
            SetUpScreen(self.app, RULEBOOKS[action.lesson.kind]).open_saved(name, action.lesson.form)

    @handles
    def open_my_words(self, _: OpenMyWords) -> None:
        self.app.show(MyWordsScreen(self.app))

    @handles
    def set_up(self, action: SetUp) -> None:
        self.app.show(SetUpScreen(self.app, RULEBOOKS[action.kind]))

    @handles
    def resume(self, action: ResumeGame) -> str:
        lesson, hub = self.app.lesson, self.app.hub
        was_closed = hub.overdue
        class_id = lesson.sitting(action.game_id)[0].class_id
        if any(table.game.devices or table.game.needs_devices for table in lesson.resume(action.game_id)):
            hub.reopen()
        else:
            hub.close()
        self.app.show(game_screen(self.app, hub.room or Room.without_devices(lesson, class_id)))
        return "Pupils have to join again. Press Room for the new code." if hub.room and was_closed else ""

    @handles
    def dismiss(self, action: Dismiss) -> None:
        self.app.lesson.dismiss(action.game_id)

    @handles
    def close_room(self, _: CloseRoom) -> str:
        self.app.hub.close()
        return "The room is closed. Its link and its code no longer work."

    @handles
    def open_classes(self, _: OpenClasses) -> None:
        self.app.show(ClassesScreen(self.app))

    @handles
    def open_results(self, _: OpenResults) -> None:
        self.app.show(ResultsScreen(self.app))
