"""Results, on the home screen and in a notebook. The work is done on a thread of its own, so no game waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup
from msgspec import to_builtins

from drawgames.analysis.aliases import HIDE_NAMES, Hiding
from drawgames.engine.values import Refused
from drawgames.games import GAMES
from drawgames.record.home import Home, HomeError
from drawgames.screens.results.actions import ReviewAction
from drawgames.screens.screen import App, Panel, Screen
from drawgames.ui.actions import Handler, handles
from drawgames.ui.rendering import render
from drawgames.words.deck import DeckError

if TYPE_CHECKING:
    from drawgames.screens.results.pages import PlayDeck, Review

WORKING = "Working it out…"


class Results(Handler):
    """The callbacks are called on the working thread. Without `hiding`, names are as the home screen left them."""

    def __init__(
        self,
        home: Home,
        panel: Panel,
        on_change: Callable[[], None],
        on_failure: Callable[[Exception], None],
        play: "PlayDeck | None" = None,
        hiding: Hiding | None = None,
    ) -> None:
        self._home, self._panel, self._play = home, panel, play
        self._hiding = hiding
        self._on_change, self._on_failure = on_change, on_failure
        self._worker = ThreadPoolExecutor(1, "drawgames-results")
        self._review: Review | None = None
        self._page, self._working = "", WORKING
        self._closed = False

    def html(self) -> str:
        return render("results_body.html", page=Markup(self._page), working=self._working)

    @handles
    def press(self, action: ReviewAction) -> None:
        self.start(action)

    def start(self, action: ReviewAction | None = None) -> Future[None]:
        self._working = WORKING
        return self._worker.submit(self._work, action)

    def close(self) -> None:
        self._closed = True
        self._worker.submit(lambda: self._review.close() if self._review else None)
        self._worker.shutdown(wait=False)

    def _work(self, action: ReviewAction | None) -> None:
        if self._closed:
            return
        self._progress(WORKING)
        try:
            # Loaded here, so that neither the home screen nor the lesson's thread waits for pandas.
            from drawgames.screens.results.pages import Review

            self._review = self._review or Review(self._home, self._panel, self._progress, self._play, self._hiding)
            if action:
                self._review.handle(action)
            self._page = self._review.html()
        except (Refused, DeckError, HomeError) as error:
            if self._page:
                self._panel.tell(str(error))
            else:
                self._page = render("review_failed.html", message=error)
        except Exception as error:
            self._on_failure(error)
        finally:
            self._progress("")

    def _progress(self, text: str) -> None:
        self._working = text
        self._on_change()


class ResultsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._on_stage = False
        self._hiding = Hiding.stored_in(app.lesson.record)
        self._results = Results(
            app.lesson.home,
            app.panel,
            on_change=lambda: app.thread.submit(self._changed),
            on_failure=lambda error: app.thread.submit(partial(_fail, error)),
            play=lambda *game: app.thread.submit(partial(self._set_up, *game)),
            hiding=self._hiding,
        )

    def enter(self) -> None:
        self._on_stage = True
        self._results.start()

    def leave(self) -> None:
        self._on_stage = False
        self._results.close()

    def html(self) -> str:
        return self.render("results.html", body=Markup(self._results.html()))

    @handles
    def press(self, action: ReviewAction) -> None:
        self._results.start(action)

    def _changed(self) -> None:
        self.outdate()
        record = self.app.lesson.record
        if to_builtins(self._hiding, str_keys=True) != (record.recall(HIDE_NAMES) or to_builtins(Hiding())):
            record.remember(HIDE_NAMES, self._hiding)

    def _set_up(self, deck: str, kind: str, class_name: str | None) -> None:
        if self._on_stage:
            self.app.starter.show(self.app.starter.set_up(GAMES[kind], class_name, deck))


def _fail(error: Exception) -> None:
    """Raised again on the lesson's thread, which logs it and tells the teacher."""
    raise error
