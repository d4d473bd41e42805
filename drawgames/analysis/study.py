"""One reading of the record, which every page and file about it is made from."""

from functools import cached_property
from typing import Any

from drawgames.analysis.aliases import Hiding, NameMask
from drawgames.analysis.findings import Findings, by_class
from drawgames.analysis.sketches import Sketches
from drawgames.record.board_marks import read_marks
from drawgames.record.classes import deleted, locale, unlisted
from drawgames.record.drawings import read_drawings
from drawgames.record.frames import distinct_names
from drawgames.record.home import Home
from drawgames.record.scope import Scope, is_simulated
from drawgames.record.store import Record
from drawgames.rules.terms import PupilId
from drawgames.ui.rendering import render


class Study:
    def __init__(self, record: Record, home: Home, scope: Scope, hiding: Hiding | None = None) -> None:
        self.record, self.home, self.scope = record, home, scope
        # Drawings, then games, then names: a lesson may be running, and each is stored after the next.
        self.drawings = read_drawings(record, scope)
        self.marks = read_marks(record, scope)
        games = [game for game in record.games() if scope.holds(game)]
        self.classes = by_class(games, self.drawings, self.marks, scope, unlisted(record))
        self._hiding = hiding or Hiding()
        self.names = distinct_names(record)
        self.deleted = deleted(record)
        self.simulated = is_simulated(record)
        self._sketches = Sketches(record)

    @cached_property
    def aliases(self) -> dict[PupilId, str]:
        return self._hiding.aliases(self.names)

    @cached_property
    def mask(self) -> NameMask:
        return NameMask([name for pupil, name in self.names.items() if pupil not in self.deleted])

    def locale(self, findings: Findings) -> str:
        return locale(self.record, findings.games[0].class_id)

    def render(self, template: str, *, nameless: bool = False, **values: Any) -> str:
        return render(
            template,
            nameless=nameless,
            names=self.aliases if nameless else self.names,
            mask=self.mask if nameless else str,
            sketch=self._sketches,
            pictures=self.home.decks,
            simulated=self.simulated,
            **values,
        )
