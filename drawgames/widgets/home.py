"""The home screen."""

from drawgames.lesson.room import Room
from drawgames.rules.terms import Kind
from drawgames.widgets.game import game_screen
from drawgames.widgets.panel import Action
from drawgames.widgets.results import ResultsScreen
from drawgames.widgets.screen import Screen
from drawgames.widgets.set_up import SetUpScreen

OFFERED_GAMES = 2


class HomeScreen(Screen):
    def enter(self) -> None:
        self.desk.lesson.put_away()

    def html(self) -> str:
        return self.render("home.html", unfinished=self.desk.lesson.unfinished()[:OFFERED_GAMES])

    def on_set_up(self, action: Action) -> None:
        self.desk.show(SetUpScreen(self.desk, Kind(action["kind"])))

    def on_resume(self, action: Action) -> None:
        self.desk.hub.close()
        if any(table.game.devices for table in self.desk.lesson.resume(action["game"])):
            self.desk.hub.open(Room.reopen(self.desk.lesson))
        self.desk.show(game_screen(self.desk))

    def on_results(self, _: Action) -> None:
        self.desk.show(ResultsScreen(self.desk))
