"""The home screen."""

from drawgames.lesson.room import Room
from drawgames.rules.terms import Kind
from drawgames.widgets.classes import ClassesScreen
from drawgames.widgets.game import game_screen
from drawgames.widgets.panel import Action
from drawgames.widgets.results import ResultsScreen
from drawgames.widgets.screen import Screen
from drawgames.widgets.set_up import SetUpScreen

OFFERED_GAMES = 2


class HomeScreen(Screen):
    def enter(self) -> None:
        lesson = self.desk.lesson
        if lesson.tables:
            lesson.put_away()
            self.desk.submit(lesson.keep_safe)

    def html(self) -> str:
        return self.render("home.html", unfinished=self.desk.lesson.unfinished(), offered=OFFERED_GAMES)

    def on_set_up(self, action: Action) -> None:
        self.desk.show(SetUpScreen(self.desk, Kind(action["kind"])))

    def on_resume(self, action: Action) -> None:
        self.desk.lesson.sitting(action["game"])
        self.desk.hub.close()
        games = [table.game for table in self.desk.lesson.resume(action["game"])]
        if any(game.devices or game.settings.at_tables for game in games):
            self.desk.hub.open(Room.reopen(self.desk.lesson))
        self.desk.room = self.desk.hub.room or Room.without_devices(self.desk.lesson)
        self.desk.show(game_screen(self.desk))

    def on_dismiss(self, action: Action) -> None:
        self.desk.lesson.dismiss(action["game"])

    def on_classes(self, _: Action) -> None:
        self.desk.show(ClassesScreen(self.desk))

    def on_results(self, _: Action) -> None:
        self.desk.show(ResultsScreen(self.desk))
