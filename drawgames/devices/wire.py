"""Ink as it travels to a device. devices/static/picture.js reads it."""

from typing import Literal

from msgspec import Struct

from drawgames.engine.ink import InkChange, Stroke
from drawgames.ui.rendering import PAGE


class Line(Struct, array_like=True, tag="line"):
    """A stroke, or its next piece."""

    id: str
    tool: str
    colour: str
    width: float
    done: bool
    steps: list[int]  # Across and down in pixels, from the point before. The first is from the corner.


class Edit(Struct, array_like=True, tag="edit"):
    """It names a stroke, because the drawer's own page may already hold later ones."""

    how: Literal["undo", "clear", "bring back", "blank"]
    top: str | None


Change = Line | Edit


def line(stroke: Stroke) -> Line:
    steps: list[int] = []
    last = 0, 0
    for x, y, _ in stroke.points:
        pixel = round(x * PAGE[0]), round(y * PAGE[1])
        if pixel != last or not steps:
            steps += [pixel[0] - last[0], pixel[1] - last[1]]
        last = pixel
    return Line(stroke.id, stroke.tool, stroke.colour, stroke.width, stroke.done, steps)


def change(mark: InkChange, top_before: str | None, top_after: str | None) -> Change:
    if isinstance(mark, Stroke):
        return line(mark)
    if mark.how == "undo" and top_before is None:
        return Edit("bring back", top_after)
    return Edit(mark.how, top_before)
