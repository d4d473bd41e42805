"""Finished drawings, thinned out for galleries and for pages that must stay small."""

from dataclasses import dataclass
from math import dist

from msgspec import structs

from drawgames.engine.ink import Stroke
from drawgames.engine.values import Placement, TurnId
from drawgames.record.drawings import Drawing
from drawgames.record.store import Record
from drawgames.words.deck import Entry

FINEST_STEP = 0.008
MOST_POINTS = 400
MOST_STROKES = 120


@dataclass(frozen=True)
class Sketch:
    strokes: list[Stroke]
    entry: Entry
    placement: Placement | None


@dataclass(frozen=True, slots=True)
class KeptDrawing:
    """All that it takes to show a drawing later."""

    game: int
    turn: TurnId
    entry: Entry
    placement: Placement | None  # Of its card, if it was drawn around one.

    @classmethod
    def of(cls, drawing: Drawing) -> "KeptDrawing":
        placement = drawing.turn.placement if drawing.has_card else None
        return cls(drawing.game.id, drawing.turn.id, drawing.entry, placement)

    def sketch(self, record: Record) -> Sketch:
        strokes = record.outline(self.game, self.turn, FINEST_STEP, MOST_POINTS)
        return Sketch(thinned(strokes), self.entry, self.placement)


class Sketches:
    """Ink is most of a record, so a drawing's is read only when a page shows it."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._read: dict[str, Sketch] = {}

    def __call__(self, drawing: Drawing) -> Sketch:
        if drawing.id not in self._read:
            kept = KeptDrawing.of(drawing)
            # A drawing that was flagged, and never allowed, shows only in its replay.
            hidden = Sketch([], kept.entry, kept.placement)
            self._read[drawing.id] = hidden if drawing.turn.flagged else kept.sketch(self._record)
        return self._read[drawing.id]


def thinned(strokes: list[Stroke]) -> list[Stroke]:
    if len(strokes) > MOST_STROKES:
        longest = sorted(range(len(strokes)), key=lambda place: -len(strokes[place].points))[:MOST_STROKES]
        strokes = [strokes[place] for place in sorted(longest)]
    step, thin = FINEST_STEP, [stroke for stroke in strokes if stroke.points]
    while sum(len(stroke.points) for stroke in thin) > MOST_POINTS + 2 * len(thin):
        thin, step = [_spaced(stroke, step) for stroke in strokes if stroke.points], step * 1.5
    return thin


def _spaced(stroke: Stroke, step: float) -> Stroke:
    kept = [stroke.points[0]]
    for point in stroke.points[1:-1]:
        if dist(point[:2], kept[-1][:2]) >= step:
            kept.append(point)
    return structs.replace(stroke, points=(*kept, stroke.points[-1]))
