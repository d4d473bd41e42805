"""The home screen."""

import os

from drawgames.devices import network
from drawgames.games import GAMES, REVIEW_GAME
from drawgames.lesson import saved_lessons
from drawgames.lesson.memory import DUE
from drawgames.record import classes
from drawgames.record.folder import NOTEBOOKS_VARIABLE
from drawgames.screens.classes import ClassesScreen
from drawgames.screens.decks import MyWordsScreen
from drawgames.screens.results import ResultsScreen
from drawgames.screens.screen import Screen
from drawgames.ui.actions import handles

OFFERED_GAMES = 2
OFFERED_CLASSES = 6
LATELY_SECONDS = 90 * 86400  # Longer than any word waits to be due.


class HomeScreen(Screen):
    _worked_out = 0

    def enter(self) -> None:
        self.app.starter.put_away()

    def tick(self) -> None:
        if self._worked_out != self.app.lesson.progress.worked_out:
            self.outdate()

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
            due=self._due(),
            review_game=REVIEW_GAME,
            open_room=room and classes.class_names(self.app.lesson.record)[room.seating.class_id],
            on_hub=network.on_hub(),
            notebooks=os.environ.get(NOTEBOOKS_VARIABLE, "/lab/tree/") + "review.ipynb",
        )

    def _due(self) -> dict[str, int]:
        """How many words, by class. A class that is still being worked out is left out until it is ready."""
        lesson, now = self.app.lesson, self.app.lesson.clock()
        self._worked_out = lesson.progress.worked_out
        games = sorted(lesson.record.games(), key=lambda game: -game.last_played)
        lately = {game.class_name: game.class_id for game in games if now - game.last_played < LATELY_SECONDS}
        ready = {name: lesson.progress.if_ready(lately[name]) for name in list(lately)[:OFFERED_CLASSES]}
        due = {name: len(memory.due_to_review(now)) for name, memory in ready.items() if memory}
        return {name: due[name] for name in sorted(due) if due[name]}

    @handles
    def review_due(self, class_name: str) -> None:
        starter = self.app.starter
        starter.drafts.discard_renamed(class_name)
        starter.open(starter.set_up(REVIEW_GAME, class_name, DUE))

    def _words_of(self, lesson: saved_lessons.SavedLesson) -> str:
        deck = lesson.form.deck
        return ", ".join(lesson.form.topics) or self.app.lesson.decks.built_in(GAMES[lesson.kind]).get(deck, deck)

    @handles
    def open_saved(self, class_id: int, lesson: saved_lessons.SavedLesson, remove: bool = False) -> None:
        record = self.app.lesson.record
        if remove:
            saved_lessons.remove(record, class_id, lesson)
        elif name := classes.class_names(record).get(class_id):
            self.app.starter.open_saved(name, lesson)

    @handles
    def open_my_words(self) -> None:
        self.app.show(MyWordsScreen(self.app))

    @handles
    def open_set_up(self, kind: str) -> None:
        self.app.starter.show(self.app.starter.set_up(GAMES[kind]))

    @handles
    def resume_game(self, game_id: int) -> str:
        return self.app.starter.resume(game_id)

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
