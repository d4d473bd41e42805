"""The results as pages to browse: what is chosen, and the page that shows it. It may take seconds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from drawgames.analysis import pages, spreadsheets
from drawgames.analysis.aliases import Hiding
from drawgames.analysis.findings import Findings
from drawgames.analysis.next_deck import flashcard_text, next_deck
from drawgames.analysis.replay import replay
from drawgames.analysis.results import Analysis
from drawgames.demo.term import simulated_home
from drawgames.engine.values import PupilId, Refused
from drawgames.games import REVIEW_GAME
from drawgames.lesson.decks import DeckLibrary
from drawgames.lesson.memory import DUE
from drawgames.record.drawings import WordId
from drawgames.record.home import Home
from drawgames.record.scope import Scope, is_simulated
from drawgames.record.store import GameRow, Record
from drawgames.screens.results import actions as do
from drawgames.screens.screen import Panel
from drawgames.ui.actions import Handler, handles
from drawgames.ui.rendering import render
from drawgames.words.files import readable_stem

TABS = {
    "teach": "Which words?",
    "pupils": "Which pupils?",
    "stick": "Did it stick?",
    "drawings": "Drawings",
    "dictionary": "Picture dictionary",
    "files": "Print and save",
}
WORD_PAGES = {"words": "Every word", "chart": "Difficulty chart", "games": "Scores"}
"""The other pages of the first tab."""
DRAWINGS_A_PAGE = 24

PlayDeck = Callable[[str, str, str | None], None]
"""Sets up a game with this deck, of this kind, for this class or the one that was last chosen."""


@dataclass(frozen=True)
class Location:
    """Where the teacher is in the results."""

    tab: str = "teach"
    task: int = 0
    page: int = 0
    word: WordId | None = None
    pupil: PupilId | None = None
    drawing: str | None = None
    uncovered: bool = False  # Names are covered again wherever she goes next.


class Review(Handler):
    """For one thread, and never the lesson's."""

    def __init__(
        self, home: Home, panel: Panel, progress: Callable[[str], None], play: PlayDeck | None, hiding: Hiding | None
    ) -> None:
        self.own_home, self.panel, self.progress, self.play = home, panel, progress, play
        self.revision = 0  # In the id of the list of lessons: raising it makes the browser take the choice from here.
        self._open(home)
        self.hiding = hiding or Hiding.stored_in(self.record)

    def _open(self, home: Home) -> None:
        self.home, self.record = home, Record(home)
        self.scope, self.period, self.place = Scope(), "all", Location()
        self._analysis: Analysis | None = None
        self._analysed: object = None
        self._with_play: set[tuple[int, float]] = set()
        self._choose_latest(self.record.games())

    def close(self) -> None:
        self.record.close()

    def html(self) -> str:
        if not (own := self._games()):
            # A home that had no record may have one by now.
            self._reopen(self.home)
            if not (own := self._games()):
                return render("review_empty.html", actions=self.actions)
        classes: dict[int, str] = {}
        for game in sorted(self.record.games(), key=lambda game: game.class_name):
            if game.class_id not in classes and self._has_play(game):
                classes[game.class_id] = game.class_name
        analysis = self.analysis()
        findings = analysis.classes[0] if analysis.classes else None
        return analysis.render(
            "review.html",
            actions=self.actions,
            nameless=self.hiding.on,
            revision=self.revision,
            classes=classes,
            games=own[::-1],
            lessons=_lessons(own),
            scope=self.scope,
            period=self.period,
            place=self.place,
            findings=findings,
            visiting=self.home != self.own_home,
            can_play=self.play is not None,
            review_game=REVIEW_GAME,
            TABS=TABS,
            WORD_PAGES=WORD_PAGES,
            DRAWINGS_A_PAGE=DRAWINGS_A_PAGE,
            **(self._details(analysis, findings) if findings else {}),
        )

    def analysis(self) -> Analysis:
        """Read again when the choice or the record has changed."""
        state = (self.scope, self.record.read("PRAGMA data_version"))
        if not self._analysis or state != self._analysed:
            self._analysis, self._analysed = Analysis(self.record, self.home, self.scope, self.hiding), state
        return self._analysis

    @handles
    def go_to(self, action: do.GoTo) -> None:
        self.place = Location(action.to or self.place.tab, action.task, action.page)

    @handles
    def open_word(self, action: do.OpenWord) -> None:
        self.place = replace(self.place, word=action.word)

    @handles
    def open_pupil(self, action: do.OpenPupil) -> None:
        self.place = replace(self.place, pupil=action.pupil)

    @handles
    def back(self, _: do.Back) -> None:
        self.place = replace(self.place, word=None, pupil=None)

    @handles
    def uncover(self, _: do.Uncover) -> None:
        self.place = Location("pupils", uncovered=True)

    @handles
    def replay(self, action: do.Replay) -> None:
        self.place = replace(self.place, drawing=action.drawing)

    @handles
    def show_class(self, action: do.ShowResultsOf) -> None:
        self._choose_latest([game for game in self.record.games() if game.class_id == action.value])
        self.place = Location(self.place.tab)

    @handles
    def choose_period(self, action: do.ChoosePeriod) -> None:
        period, class_id = action.period, self.scope.class_id
        kind, _, number = period.partition(" ")
        if kind == "dates":
            days = [date.fromtimestamp(utc) for utc in _lessons(self._games()).values()]
            first, last = _day(action.first, min(days)), _day(action.last, max(days))
            self.scope = Scope(class_id, first_day=first, last_day=last)
        else:
            lesson = int(number) if kind == "lesson" else None
            self.scope = Scope(class_id, lesson, (int(number),) if kind == "game" else ())
        self.period, self.place = period, Location(self.place.tab)

    @handles
    def show_game(self, action: do.ShowGame) -> None:
        self.choose_period(do.ChoosePeriod(f"game {action.game_id}"))
        self.place = Location("games")
        self.revision += 1

    @handles
    def toggle_names(self, _: do.ToggleNames) -> None:
        self.hiding.on = not self.hiding.on
        if not self.hiding.on:
            self.place = replace(self.place, pupil=None, uncovered=False)

    @handles
    def demo(self, action: do.Demo) -> None:
        self._reopen(simulated_home(self.own_home, self.progress) if action.on else self.own_home)

    @handles
    def next_deck(self, _: do.NextDeck) -> None:
        findings = self._findings()
        deck = next_deck(self.record, findings).deck
        name = DeckLibrary(self.own_home).save(
            replace(deck, name=f"{deck.name} {date.fromtimestamp(findings.last_utc)}")
        )
        if self.play:
            assert findings.last
            self.play(name, findings.last.game.kind, findings.class_name if self.home == self.own_home else None)
        else:
            self.panel.tell(f'Saved. Choose "{name}" under Words when you set up the next game.')

    @handles
    def review_due(self, _: do.ReviewDue) -> None:
        if self.play and self.home == self.own_home:
            self.play(DUE, REVIEW_GAME.kind, self._findings().class_name)

    @handles
    def print(self, action: do.Print) -> None:
        if action.what == "dictionary":
            html = pages.dictionary_html(self.analysis(), self._findings(), nameless=self.hiding.on)
        else:
            html = pages.report_html(self.analysis(), nameless=self.hiding.on)
        self.panel.reply(action, "print", html=html)

    @handles
    def save(self, action: do.Save) -> None:
        analysis, findings, nameless = self.analysis(), self._findings(), self.hiding.on
        files: dict[str, Callable[[], bytes]] = {
            "report.html": lambda: pages.report_html(analysis, nameless=nameless).encode(),
            "guesses.csv": lambda: spreadsheets.guesses_csv(analysis, anonymous=nameless),
            "results.xlsx": lambda: spreadsheets.workbook(analysis, anonymous=nameless, progress=self._writing),
            "pupils.zip": self._take_home,
            "practice.html": lambda: pages.practice_html(analysis, findings).encode(),
            "flashcards.txt": lambda: flashcard_text(next_deck(self.record, findings).deck).encode(),
        }
        name = action.what
        owner = "simulated" if analysis.simulated else "class" if nameless or name == "practice.html" else None
        self.panel.download(f"{owner or readable_stem(findings.class_name)} {name}", files[name]())

    def _writing(self, share: float) -> None:
        self.progress(f"Writing the workbook… {share:.0%}")

    def _take_home(self) -> bytes:
        analysis = self.analysis().with_earlier_lessons
        return pages.take_home_zip(analysis, analysis.classes[0])

    def _reopen(self, home: Home) -> None:
        old = self.record
        self._open(home)
        old.close()

    def _games(self) -> list[GameRow]:
        """Those of the chosen class in which something was played."""
        return [game for game in self.record.games() if game.class_id == self.scope.class_id and self._has_play(game)]

    def _has_play(self, game: GameRow) -> bool:
        # With its time, because a deleted game's number is given to another.
        if (game.id, game.utc) not in self._with_play and self.record.has_play(game):
            self._with_play.add((game.id, game.utc))
        return (game.id, game.utc) in self._with_play

    def _choose_latest(self, games: list[GameRow]) -> None:
        """A teacher comes from the lesson just played. A simulated class is there to show a whole term."""
        latest_first = sorted(games, key=lambda game: game.last_played)[::-1]
        if not (last := next(filter(self._has_play, latest_first), None)):
            return
        lesson = last.stretches[-1].lesson_id
        if is_simulated(self.record):
            self.scope, self.period = Scope(last.class_id), "all"
        else:
            self.scope, self.period = Scope(last.class_id, lesson), f"lesson {lesson}"

    def _findings(self) -> Findings:
        classes = self.analysis().classes
        if not classes or not classes[0].last:
            raise Refused("No word was played in that time. Choose another lesson, or all lessons.")
        return classes[0]

    def _details(self, analysis: Analysis, findings: Findings) -> dict[str, Any]:
        """What only the page being shown needs."""
        place = self.place
        if drawing := next((found for found in findings.drawings if found.id == place.drawing), None):
            return {"drawing": drawing, "replay": replay(self.record, drawing)}
        details: dict[str, Any] = {"drawing": None, "summary": None, "pupil": None}
        if place.word or place.pupil or place.tab in ("words", "stick"):
            details["so_far"] = analysis.progress_so_far(findings)
        if place.pupil and place.uncovered:
            details["pupil"] = next((facts for facts in findings.pupils if facts.pupil == place.pupil), None)
        elif place.tab == "games":
            details["chosen"] = chosen = list(filter(self._has_play, findings.games))
            if len(chosen) == 1:
                summary = analysis.summary(findings, chosen[0], nameless=self.hiding.on)
                details |= {"summary": summary, "language": summary.language}
        return details


def _lessons(games: list[GameRow]) -> dict[int, float]:
    """When each lesson began, the latest first."""
    stretches = sorted((stretch for game in games for stretch in game.stretches), key=lambda one: -one.first_utc)
    return {stretch.lesson_id: stretch.first_utc for stretch in stretches}


def _day(typed: str, otherwise: date) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        return otherwise
