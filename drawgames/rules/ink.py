"""Ink is vectors, from 0 to 1 across and down a 4:3 page."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

Coordinate = Annotated[float, Meta(ge=0, le=1)]
Point = tuple[Coordinate, Coordinate, Annotated[int, Meta(ge=0, le=10**8)]]
"""Across, down, and milliseconds since the stroke began."""


class Stroke(Struct, frozen=True, tag="stroke"):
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


Mark = Stroke | Wipe


def picture(marks: Iterable[Mark]) -> list[Stroke]:
    """The whole strokes that are on the page after these marks."""
    steps: list[list[Stroke] | None] = []  # The pieces of a stroke, or None for a clear.
    for mark in marks:
        if isinstance(mark, Stroke):
            if steps and (last := steps[-1]) and last[0].id == mark.id:
                last.append(mark)
            else:
                steps.append([mark])
        elif mark.how == "undo":
            del steps[-1:]
        elif mark.how == "blank":
            steps.clear()
        elif steps and steps[-1]:
            steps.append(None)
    strokes: list[Stroke] = []
    for pieces in steps:
        if pieces is None:
            strokes.clear()
        else:
            points = tuple(point for piece in pieces for point in piece.points)
            strokes.append(structs.replace(pieces[0], points=points, done=pieces[-1].done))
    return strokes
