"""A finished drawing, as a value in a notebook."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from drawgames.rules.ink import Stroke
from drawgames.rules.terms import Placement
from drawgames.ui.rendering import render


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
