"""The projector once a lesson's games have started. It begins with the warm-up, which shows the class the words."""

from math import ceil

from drawgames.engine.view import warm_up
from drawgames.lesson.starting import WarmUp
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import handles
from drawgames.words.notation import key

WORDS_A_PAGE = 8


class WarmUpScreen(Screen):
    def __init__(self, app: App, part: WarmUp) -> None:
        super().__init__(app)
        self.part, self.page = part, 0
        self.hidden = False

    def html(self) -> str:
        game = self.app.lesson.tables[0].game
        words, size = warm_up(game), 1 if game.settings.beginners else WORDS_A_PAGE
        page, language = words[self.page * size :][:size], game.start.language
        best = {entry: self.part.memory.best_drawing((language, key(entry, language))) for entry in page}
        return self.render(
            "warm_up.html",
            locale=self.part.room.locale,
            words=page,
            drawings={entry: kept.sketch(self.app.lesson.record) for entry, kept in best.items() if kept},
            one_card=game.settings.beginners,
            hidden=self.hidden,
            page=self.page,
            pages=ceil(len(words) / size),
            language=language,
        )

    @handles
    def show_words(self, page: int, hidden: bool = False) -> None:
        """`hidden`: For beginners, the word on the one large card."""
        self.page, self.hidden = page, hidden

    @handles
    def back_to_set_up(self) -> None:
        self.app.starter.back_to_set_up(self.part)

    @handles
    def end_warm_up(self) -> None:
        self.app.starter.end_warm_up(self.part)
