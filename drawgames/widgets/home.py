"""The home screen."""

from drawgames.rules.terms import Kind
from drawgames.widgets.panel import Action
from drawgames.widgets.play import PlayScreen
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
        (table,) = self.desk.lesson.resume(action["game"])
        self.desk.show(PlayScreen(self.desk, table))

    def on_results(self, _: Action) -> None:
        self.desk.show(ResultsScreen(self.desk))
