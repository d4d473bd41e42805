"""The home screen."""

import os

from drawgames.devices import network
from drawgames.games import GAMES
from drawgames.lesson import saved_lessons
from drawgames.lesson.room import Room
from drawgames.record import classes
from drawgames.record.folder import NOTEBOOKS_VARIABLE
from drawgames.screens.classes import ClassesScreen
from drawgames.screens.decks import MyWordsScreen
from drawgames.screens.play import game_screen
from drawgames.screens.results import ResultsScreen
from drawgames.screens.screen import Screen
from drawgames.screens.set_up import SetUpScreen
from drawgames.ui.actions import Action, handles

OFFERED_GAMES = 2


class OpenSetUp(Action, frozen=True):
    kind: str


class ResumeGame(Action, frozen=True):
    game_id: int


class HomeScreen(Screen):
    def enter(self) -> None:
        lesson = self.app.lesson
        if lesson.tables:
            lesson.put_away()
            self.app.jobs.tidy_up()

    def html(self) -> str:
        unfinished, room = self.app.lesson.unfinished(), self.app.server.room
        saved = [
            (f"{name} · {self._words_of(one)} · {GAMES[one.kind].title}", class_id, one)
            for class_id, name, one in saved_lessons.saved_lessons(self.app.lesson.record)
        ]
        return self.render(
            "home.html",
            games=GAMES.values(),
            unfinished=unfinished,
            offered=OFFERED_GAMES,
            saved=saved,
            open_room=room and classes.class_names(self.app.lesson.record)[room.seating.class_id],
            on_hub=network.on_hub(),
            notebooks=os.environ.get(NOTEBOOKS_VARIABLE, "/lab/tree/") + "review.ipynb",
        )

    def _words_of(self, lesson: saved_lessons.SavedLesson) -> str:
        deck = lesson.form.deck
        return ", ".join(lesson.form.topics) or self.app.lesson.decks.built_in(GAMES[lesson.kind]).get(deck, deck)

    @handles
    def open_saved(self, class_id: int, lesson: saved_lessons.SavedLesson, remove: bool = False) -> None:
        record = self.app.lesson.record
        if remove:
            saved_lessons.remove(record, class_id, lesson)
        elif name := classes.class_names(record).get(class_id):
            SetUpScreen(self.app, GAMES[lesson.kind]).open_saved(name, lesson.form)

    @handles
    def open_my_words(self) -> None:
        self.app.show(MyWordsScreen(self.app))

    @handles
    def open_set_up(self, action: OpenSetUp) -> None:
        self.app.show(SetUpScreen(self.app, GAMES[action.kind]))

    @handles
    def resume(self, action: ResumeGame) -> str:
        lesson, server = self.app.lesson, self.app.server
        was_closed = server.overdue
        class_id = lesson.sitting(action.game_id)[0].class_id
        if any(table.game.devices or table.game.needs_devices for table in lesson.resume(action.game_id)):
            server.reopen()
        else:
            server.close()
        self.app.show(game_screen(self.app, server.room or Room.without_devices(lesson, class_id)))
        return "Pupils have to join again. Press Room for the new code." if server.room and was_closed else ""

    @handles
    def dismiss(self, game_id: int) -> None:
        self.app.lesson.dismiss(game_id)

    @handles
    def close_room(self) -> str:
        self.app.server.close()
        return "The room is closed. Its link and its code no longer work."

    @handles
    def open_classes(self) -> None:
        self.app.show(ClassesScreen(self.app))

    @handles
    def open_results(self) -> None:
        self.app.show(ResultsScreen(self.app))
