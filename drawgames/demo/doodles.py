"""Simulated drawings: a picture card's outlines, traced by a more or less steady hand."""

import io
from base64 import b64decode
from dataclasses import dataclass
from functools import cache
from math import cos, dist, sin, tau
from random import Random
from typing import Literal

from svgelements import SVG, Line, Move, Path, Point, Shape

from drawgames.engine.ink import Stroke
from drawgames.words.pictures import picture_url

Spot = tuple[float, float]

CARD = 72  # The pictures' own width and height.
STEP = 2.0
MOST_LINES = 18
MOST_FILLS = 4
INK = "#20303c"
PAPER = "#ffffff"
SUN = "2600"
MS_A_POINT = 45


@dataclass(frozen=True)
class Outline:
    spots: list[Spot]  # From -0.5 to 0.5 each way.
    fill: str | None = None


def doodle(picture: str, quality: float, chance: Random) -> list[Stroke]:
    """`quality` runs from 0, a few shaky lines, to 1, a careful drawing with colour."""
    middle = (chance.uniform(0.44, 0.56), chance.uniform(0.46, 0.54))
    return _strokes(_traced(picture, middle, chance.uniform(0.8, 1), quality, chance))


def surroundings(neighbours: list[str], quality: float, chance: Random) -> list[Stroke]:
    """What is around a card in the middle of the page."""
    ground = Outline([(step / 20, 0.8 + 0.015 * sin(step + quality * 9)) for step in range(21)], None)
    places = [((0.17, 0.62), 0.42), ((0.83, 0.62), 0.42), ((0.85, 0.17), 0.3)]
    outlines = [ground]
    for picture, (middle, size) in zip([*neighbours[:2], SUN], places, strict=False):
        outlines += _traced(picture, middle, size, quality * 0.8, chance)
    return _strokes(outlines)


def _traced(picture: str, middle: Spot, size: float, quality: float, chance: Random) -> list[Outline]:
    fills, lines = _outlines(picture)
    lines = lines[: max(2, round(len(lines) * min(1, 0.2 + quality * 1.3)))]
    shake, lean = 0.004 + 0.035 * (1 - quality) ** 2, chance.gauss(0, 0.03 + 0.1 * (1 - quality))
    traced = []
    for outline in (*(fills if quality > 0.55 else ()), *lines):
        across, down = chance.uniform(0, tau), chance.uniform(0, tau)
        spots = []
        for step, (x, y) in enumerate(outline.spots):
            x, y = x + shake * sin(across + step / 2.5), y + shake * cos(down + step / 3.1)
            spots.append((middle[0] + (x - lean * y) * size * 3 / 4, middle[1] + (y + lean * x) * size))
        traced.append(Outline(spots, outline.fill))
    return traced


def _strokes(outlines: list[Outline]) -> list[Stroke]:
    strokes = []
    for number, outline in enumerate(outlines):
        tool: Literal["shape", "pen"] = "shape" if outline.fill else "pen"
        points = tuple((_on_page(x), _on_page(y), step * MS_A_POINT) for step, (x, y) in enumerate(outline.spots))
        strokes.append(Stroke(str(number), tool, outline.fill or INK, 0.008, points))
    return strokes


def _on_page(coordinate: float) -> float:
    return round(float(min(max(coordinate, 0), 1)), 3)


@cache
def _outlines(picture: str) -> tuple[list[Outline], list[Outline]]:
    """The largest patches of colour, back to front, and the longest lines."""
    url = picture_url(picture)
    assert url
    fills, lines = [], []
    for shape in SVG.parse(io.BytesIO(b64decode(url.partition(",")[2])), width=CARD, height=CARD).elements():
        if not isinstance(shape, Shape):
            continue
        colour = shape.fill.hexrgb if shape.fill.value is not None else None
        for part in abs(Path(shape)).as_subpaths():
            if not (spots := _spots(part)):
                continue
            if shape.stroke.value is not None or colour == "#000000":
                lines.append(Outline(spots))
            elif colour and colour != PAPER:
                fills.append(Outline(spots, colour))
    largest = sorted(fills, key=_extent, reverse=True)[:MOST_FILLS]
    return [fill for fill in fills if fill in largest], sorted(lines, key=_extent, reverse=True)[:MOST_LINES]


def _spots(part: Path) -> list[Spot]:
    spots: list[Point] = []
    for segment in part:
        if isinstance(segment, Move) or segment.start is None:
            continue
        halfway = segment.point(0.5)
        length = abs(halfway - segment.start) + abs(segment.end - halfway)
        steps = max(1, round(length / (2 * STEP if isinstance(segment, Line) else STEP)))
        spots += [segment.point(step / steps) for step in range(bool(spots), steps + 1)]
    return [(spot.x / CARD - 0.5, spot.y / CARD - 0.5) for spot in spots]


def _extent(outline: Outline) -> float:
    across, down = zip(*outline.spots, strict=True)
    return dist((min(across), min(down)), (max(across), max(down)))
