"""Shows the class this game's words before it starts."""

from math import ceil

from drawgames.rules.commands import Pause, Resume
from drawgames.rules.view import warm_up
from drawgames.widgets.game import game_screen
from drawgames.widgets.panel import Action
from drawgames.widgets.screen import Desk, Screen

WORDS_A_PAGE = 8


class WarmUpScreen(Screen):
    def __init__(self, desk: Desk, set_up: Screen) -> None:
        super().__init__(desk)
        self.set_up, self.page = set_up, 0

    def enter(self) -> None:
        for table in self.desk.lesson.tables:
            table.obey(Pause())

    def html(self) -> str:
        game, first = self.desk.lesson.tables[0].game, self.page * WORDS_A_PAGE
        words = warm_up(game)
        return self.render(
            "warm_up.html",
            words=words[first : first + WORDS_A_PAGE],
            page=self.page,
            pages=ceil(len(words) / WORDS_A_PAGE),
            language=game.start.language,
        )

    def on_turn_page(self, action: Action) -> None:
        self.page = action["page"]

    def on_set_up(self, _: Action) -> None:
        self.desk.lesson.take_back()
        self.desk.show(self.set_up)

    def on_play(self, _: Action) -> None:
        for table in self.desk.lesson.tables:
            table.obey(Resume())
        self.desk.show(game_screen(self.desk))
