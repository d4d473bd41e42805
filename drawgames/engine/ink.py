"""Ink is vectors, from 0 to 1 across and down a 4:3 page."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

Coordinate = Annotated[float, Meta(ge=0, le=1)]
Point = tuple[Coordinate, Coordinate, Annotated[int, Meta(ge=0, le=10**8)]]
"""Across, down, and milliseconds since the stroke began."""


class Stroke(Struct, frozen=True, gc=False, tag="stroke", cache_hash=True):
    """A stroke, or the next piece of the stroke with the same id."""

    id: Annotated[str, Meta(max_length=24)]
    tool: Literal["pen", "shape", "eraser"]
    colour: Annotated[str, Meta(pattern=r"\A#[0-9a-f]{6}\Z")]
    width: Annotated[float, Meta(gt=0, le=0.2)]  # As a share of the page's width.
    points: tuple[Point, ...]
    done: bool = True


class Wipe(Struct, frozen=True, tag="wipe"):
    """The drawer's undo or clear, or the teacher's blank, which no undo brings back."""

    how: Literal["undo", "clear", "blank"]


InkChange = Stroke | Wipe


class Sheet:
    """A page, change by change."""

    def __init__(self, changes: Iterable[InkChange] = ()) -> None:
        self._shown: list[list[Stroke]] = []  # The pieces of each stroke.
        self._cleared: list[list[list[Stroke]]] = []  # What each clear took away, for undo.
        for change in changes:
            self.add(change)

    @property
    def last(self) -> str | None:
        """The id of the stroke on top."""
        return self._shown[-1][0].id if self._shown else None

    @property
    def has_ink(self) -> bool:
        return any(pieces[0].tool != "eraser" for pieces in self._shown)

    def add(self, change: InkChange) -> None:
        if isinstance(change, Stroke):
            if self.last == change.id:
                self._shown[-1].append(change)
            else:
                self._shown.append([change])
        elif change.how == "blank":
            self._shown, self._cleared = [], []
        elif change.how == "clear" and self._shown:
            self._cleared.append(self._shown)
            self._shown = []
        elif change.how == "undo" and self._shown:
            self._shown.pop()
        elif change.how == "undo" and self._cleared:
            self._shown = self._cleared.pop()

    def strokes(self) -> list[Stroke]:
        return list(map(joined, self._shown))


def joined(pieces: Sequence[Stroke]) -> Stroke:
    points = tuple(chain.from_iterable(piece.points for piece in pieces))
    return structs.replace(pieces[0], points=points, done=pieces[-1].done)


def picture(changes: Iterable[InkChange]) -> list[Stroke]:
    """The whole strokes that are on the page after these changes."""
    return Sheet(changes).strokes()
