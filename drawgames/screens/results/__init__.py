"""Results, on the home screen and in a notebook. The pages are worked out by the job runner."""

from collections.abc import Callable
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
from drawgames.lesson.jobs import JobRunner

WORKING = "Working it out…"


class _Closed(Exception):
    """Stops a long job when the teacher has left Results, so that the lesson's jobs do not wait behind it."""


class Results(Handler):
    """The callbacks are called on the runner's thread. Without `hiding`, names are as the home screen left them."""

    def __init__(
        self,
        home: Home,
        panel: Panel,
        runner: JobRunner,
        on_change: Callable[[], None],
        play: "PlayDeck | None" = None,
        hiding: Hiding | None = None,
    ) -> None:
        self._home, self._panel, self._runner, self._on_change = home, panel, runner, on_change
        self._play, self._hiding = play, hiding
        self._review: Review | None = None
        self._page, self._working = "", WORKING
        self._closed = False

    def html(self) -> str:
        return render("results_body.html", page=Markup(self._page), working=self._working)

    @handles
    def press(self, action: ReviewAction) -> None:
        self.start(action)

    def start(self, action: ReviewAction | None = None) -> None:
        self._working = WORKING
        self._runner.start(partial(self.work, action))

    def close(self) -> None:
        self._closed = True
        self._runner.start(lambda: self._review.close() if self._review else None)

    def work(self, action: ReviewAction | None = None) -> None:
        """Does the action and works out the page, on the calling thread."""
        try:
            self._progress(WORKING)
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
        except _Closed:
            pass
        finally:
            self._working = ""
            if not self._closed:
                self._on_change()

    def _progress(self, text: str) -> None:
        if self._closed:
            raise _Closed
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
            app.thread.runner,
            on_change=lambda: app.thread.submit(self._changed),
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
