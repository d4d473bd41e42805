"""Shows the class this game's words before it starts."""

from math import ceil

from drawgames.engine.commands import Pause, Resume
from drawgames.engine.view import warm_up
from drawgames.lesson.room import Room
from drawgames.screens.play import game_screen
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import handles

WORDS_A_PAGE = 8


class WarmUpScreen(Screen):
    def __init__(self, app: App, room: Room, set_up: Screen) -> None:
        super().__init__(app)
        self.room, self.set_up, self.page = room, set_up, 0
        self.hidden = False

    def enter(self) -> None:
        for table in self.app.lesson.tables:
            table.obey(Pause())

    def html(self) -> str:
        game = self.app.lesson.tables[0].game
        words, size = warm_up(game), 1 if game.settings.beginners else WORDS_A_PAGE
        return self.render(
            "warm_up.html",
            locale=self.room.locale,
            words=words[self.page * size :][:size],
            one_card=game.settings.beginners,
            hidden=self.hidden,
            page=self.page,
            pages=ceil(len(words) / size),
            language=game.start.language,
        )

    @handles
    def show_words(self, page: int, hidden: bool = False) -> None:
        """`hidden`: For beginners, the word on the one large card."""
        self.page, self.hidden = page, hidden

    @handles
    def back_to_set_up(self) -> None:
        self.app.lesson.take_back()
        self.app.show(self.set_up)

    @handles
    def end_warm_up(self) -> None:
        for table in self.app.lesson.tables:
            table.obey(Resume())
        self.app.show(game_screen(self.app, self.room))
