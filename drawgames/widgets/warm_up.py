"""Shows the class this game's words before it starts."""

from math import ceil

from drawgames.rules.commands import Pause, Resume
from drawgames.rules.view import warm_up
from drawgames.widgets.panel import Action
from drawgames.widgets.play import PlayScreen
from drawgames.widgets.screen import Desk, Screen

WORDS_A_PAGE = 8


class WarmUpScreen(Screen):
    def __init__(self, desk: Desk, play: PlayScreen) -> None:
        super().__init__(desk)
        self.play = play
        self.page = 0

    def enter(self) -> None:
        self.play.table.obey(Pause())

    def html(self) -> str:
        game, first = self.play.table.game, self.page * WORDS_A_PAGE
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

    def on_play(self, _: Action) -> None:
        self.play.table.obey(Resume())
        self.desk.show(self.play)
