"""Results, on the home screen and in a notebook. The work is done on a thread of its own, so no game waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from drawgames.analysis.aliases import Hiding
from drawgames.look.html import render
from drawgames.record.home import Home, HomeError
from drawgames.rules.terms import Kind, Refused
from drawgames.widgets.panel import Action, Panel
from drawgames.widgets.screen import Desk, Screen
from drawgames.widgets.set_up import SetUpScreen
from drawgames.words.deck import DeckError

if TYPE_CHECKING:
    from drawgames.widgets.review import PlayDeck, Review

HIDE_NAMES = "hide names"
WORKING = "Working it out…"


class Results:
    """The callbacks are called on the working thread."""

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
        self._hiding = hiding or Hiding()
        self._on_change, self._on_failure = on_change, on_failure
        self._worker = ThreadPoolExecutor(1, "drawgames-results")
        self._review: Review | None = None
        self._page, self._working = "", WORKING
        self._closed = False

    def html(self, template: str) -> str:
        return render(template, page=Markup(self._page), working=self._working)

    def act(self, action: Action) -> Future[None]:
        """An action with no `step` only shows the page."""
        self._working = WORKING
        return self._worker.submit(self._work, action)

    def close(self) -> None:
        self._closed = True
        self._worker.submit(lambda: self._review.close() if self._review else None)
        self._worker.shutdown(wait=False)

    def _work(self, action: Action) -> None:
        if self._closed:
            return
        self._progress(WORKING)
        try:
            # Loaded here, so that neither the home screen nor the lesson's thread waits for pandas.
            from drawgames.widgets.review import Review

            self._review = self._review or Review(self._home, self._panel, self._progress, self._play, self._hiding)
            if "step" in action:
                getattr(self._review, f"on_{action['step']}")(action)
            self._page = self._review.html()
        except (Refused, DeckError, HomeError) as error:
            if self._page:
                self._panel.tell(str(error))
            else:
                self._page = render("trouble.html", message=error)
        except Exception as error:
            self._on_failure(error)
        finally:
            self._progress("")

    def _progress(self, text: str) -> None:
        self._working = text
        self._on_change()


class ResultsScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.on_stage = False
        desk.hiding.on = bool(desk.lesson.record.recall(HIDE_NAMES))
        self.results = Results(
            desk.lesson.home,
            desk.panel,
            on_change=lambda: desk.submit(self._refresh),
            on_failure=lambda error: desk.submit(partial(_fail, error)),
            play=lambda deck, kind, class_name: desk.submit(partial(self._set_up, deck, kind, class_name)),
            hiding=desk.hiding,
        )

    def enter(self) -> None:
        self.on_stage = True
        self.results.act({})

    def leave(self) -> None:
        self.on_stage = False
        self.results.close()

    def html(self) -> str:
        return self.results.html("results.html")

    def on_review(self, action: Action) -> None:
        self.results.act(action)

    def _refresh(self) -> None:
        if self.desk.hiding.on != bool(self.desk.lesson.record.recall(HIDE_NAMES)):
            self.desk.lesson.record.remember(HIDE_NAMES, self.desk.hiding.on)
        if self.on_stage:
            self.desk.panel.html = self.html()

    def _set_up(self, deck: str, kind: Kind, class_name: str | None) -> None:
        if self.on_stage:
            set_up = SetUpScreen(self.desk, kind)
            set_up.offer(class_name, deck)
            self.desk.show(set_up)


def _fail(error: Exception) -> None:
    """Raised again on the lesson's thread, which logs it and tells the teacher."""
    raise error
