"""A drawing outside a game: as a value in a notebook, or as an image file."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from drawgames.engine.ink import Stroke
from drawgames.engine.values import Placement
from drawgames.ui.rendering import PAGE, render


@dataclass(frozen=True)
class Easel:
    """What the easel's macros need to know of a turn."""

    pen_works: bool
    id: int = 1


def as_png(strokes: list[Stroke]) -> bytes:
    """Cut to the part of the page that has ink."""
    from PIL import Image, ImageDraw

    image = Image.new("RGBA", PAGE)
    pen = ImageDraw.Draw(image)
    for stroke in (stroke for stroke in strokes if stroke.points):
        line, width = [(x * PAGE[0], y * PAGE[1]) for x, y, _ in stroke.points], max(1, stroke.width * PAGE[0])
        colour = "#ffffff00" if stroke.tool == "eraser" else stroke.colour
        if stroke.tool == "shape" and len(line) > 2:
            pen.polygon(line, colour)
        pen.line(line, colour, round(width))
        for point in line:
            pen.circle(point, width / 2, colour)
    file = io.BytesIO()
    image.crop(image.getbbox()).save(file, "PNG")
    return file.getvalue()


class Picture:
    """It shows itself as SVG. Its ink is read when it is first needed."""

    def __init__(
        self,
        name: str,
        read: Callable[[], list[Stroke]],
        card: tuple[str | None, Placement] | None = None,
        pictures: Path | None = None,
    ) -> None:
        self._name, self._read, self._card, self._pictures = name, read, card, pictures

    @cached_property
    def strokes(self) -> list[Stroke]:
        return self._read()

    @property
    def svg(self) -> str:
        return render("picture.html", strokes=self.strokes, card=self._card, name=self._name, pictures=self._pictures)

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<{self._name}>"
