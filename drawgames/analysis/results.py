"""One reading of the record, which every page and file about it is made from."""

from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from typing import Any

from drawgames.analysis.aliases import Hiding, name_order
from drawgames.analysis.findings import Findings, by_class
from drawgames.analysis.progress import ClassProgress
from drawgames.analysis.sketches import Sketches
from drawgames.analysis.summary import Summary, TableResult, summarise
from drawgames.engine.values import PupilId
from drawgames.record.answers import read_answers
from drawgames.record.classes import deleted, locale, unlisted, word_lists
from drawgames.record.drawings import Drawing, read_marks, read_play
from drawgames.record.frames import distinct_names
from drawgames.record.home import Home
from drawgames.record.name_finder import NameFinder
from drawgames.record.scope import Scope, is_simulated
from drawgames.record.store import GameRow, Record
from drawgames.ui.rendering import render


class Analysis:
    def __init__(self, record: Record, home: Home, scope: Scope, hiding: Hiding | None = None) -> None:
        self.record, self.home, self.scope = record, home, scope
        # Drawings, then games, then names: a lesson may be running, and each is stored after the next.
        self.drawings, questions = read_play(record, scope)
        self.marks = read_marks(record, scope)
        self.answers = read_answers(self.drawings, questions, self.marks)
        games = [game for game in record.games() if scope.holds(game)]
        self.classes = by_class(games, self.drawings, self.marks, self.answers, scope, unlisted(record))
        self._hiding = hiding or Hiding()
        self.names = distinct_names(record)
        self.deleted = deleted(record)
        self.simulated = is_simulated(record)
        self._sketches = Sketches(record)

    @cached_property
    def aliases(self) -> dict[PupilId, str]:
        return self._hiding.aliases(self.names)

    @cached_property
    def finder(self) -> NameFinder:
        names = [name for pupil, name in self.record.names().items() if pupil not in self.deleted]
        return NameFinder(names, word_lists(self.record))

    @cached_property
    def with_earlier_lessons(self) -> "Analysis":
        """Growth needs the lessons before the chosen one. Dates that the teacher has chosen are kept."""
        if not (self.classes and (self.scope.lesson_id or self.scope.game_ids)):
            return self
        last_day = date.fromtimestamp(max(findings.last_utc for findings in self.classes))
        return Analysis(self.record, self.home, Scope(self.scope.class_id, last_day=last_day))

    def progress_so_far(self, findings: Findings) -> ClassProgress:
        return next(one for one in self.with_earlier_lessons.classes if one.class_name == findings.class_name).progress

    def out_of_turn(self, drawings: list[Drawing], *, latest_first: bool = False) -> list[Drawing]:
        """Day by day, and within a day by word, so that nobody can tell who drew first."""

        def place(drawing: Drawing) -> tuple[object, ...]:
            day = date.fromtimestamp(drawing.utc).toordinal()
            return -day if latest_first else day, drawing.word, name_order(self.aliases[drawing.drawer])

        return sorted(drawings, key=place)

    def summary(self, findings: Findings, game: GameRow, *, nameless: bool) -> Summary:
        drawings = [drawing for drawing in findings.drawings if drawing.game.id == game.id]
        if not nameless:
            return summarise(self.record, [game.id], self.names, drawings)
        summary = summarise(self.record, [game.id], self.aliases, sorted(drawings, key=lambda drawing: drawing.word))
        return replace(summary, tables=[_by_number(result) for result in summary.tables])

    def locale(self, findings: Findings) -> str:
        return locale(self.record, findings.games[0].class_id)

    def render(self, template: str, *, nameless: bool = False, **values: Any) -> str:
        names = self.aliases if nameless else self.names
        return render(
            template,
            nameless=nameless,
            names=names,
            mask=self.finder.blank if nameless else lambda guess, _: guess,
            listed=partial(self.out_of_turn, latest_first=True) if nameless else list,
            by_name=partial(sorted, key=lambda pupil: name_order(names[pupil])),
            progress_so_far=self.progress_so_far,
            sketch=self._sketches,
            pictures=self.home.decks,
            simulated=self.simulated,
            **values,
        )


def _by_number(table: TableResult) -> TableResult:
    """The members of a side, and sides with equal points, in the order of their numbers."""
    standings = [
        replace(one, pupils=sorted(one.pupils, key=lambda pupil: name_order(table.names[pupil])))
        for one in table.result.standings
    ]
    standings.sort(key=lambda one: (-one.points, name_order(table.title_of(one))))
    return replace(table, result=replace(table.result, standings=standings))
