"""How ink is stored, with nothing lost. docs/privacy.md gives the format."""

import zlib
from collections.abc import Sequence
from itertools import accumulate, chain
from operator import attrgetter
from typing import Any

import numpy as np
from msgspec import DecodeError, Struct, msgpack, structs
from numpy.typing import NDArray

from drawgames.engine.ink import InkChange, Point, Stroke, Wipe

TimedChange = tuple[float, InkChange]
Points = NDArray[np.float64]
GRID = 10_000  # The pen rounds to this many places across and down.
SCALE = np.array([GRID, GRID, 1])


class _Packed(Struct, array_like=True):
    heads: list[InkChange]  # Each different change, without its points.
    head_steps: list[int]
    sizes: list[int]
    time_steps: list[int] | None  # In milliseconds.
    steps: list[list[int]] | None  # Across, down and time.
    # In place of the steps, for what does not lie on their grid.
    times: list[float] | None
    points: list[tuple[float, float, int]] | None


_head = attrgetter("id", "tool", "colour", "width", "done")
_read_packed = msgpack.Decoder(_Packed).decode


def pack(changes: Sequence[TimedChange]) -> bytes:
    return zlib.compress(msgpack.encode(_columns(changes)))


def _columns(changes: Sequence[TimedChange]) -> _Packed:
    heads: dict[Any, int] = {}
    numbers = [
        heads.setdefault(_head(change) if type(change) is Stroke else change, len(heads)) for _, change in changes
    ]
    pieces = [change.points if isinstance(change, Stroke) else () for _, change in changes]
    points, times = list(chain.from_iterable(pieces)), [at for at, _ in changes]
    exact = np.fromiter(chain.from_iterable(points), float, 3 * len(points)).reshape(-1, 3)
    grid, ticks = np.rint(exact * SCALE).astype(np.int64), [round(at * 1000) for at in times]
    on_grid, on_ticks = bool((grid / SCALE == exact).all()), [tick / 1000 for tick in ticks] == times
    return _Packed(
        heads=[
            head if isinstance(head, Wipe) else Stroke(head[0], head[1], head[2], head[3], (), head[4])
            for head in heads
        ],
        head_steps=_steps(numbers),
        sizes=list(map(len, pieces)),
        time_steps=_steps(ticks) if on_ticks else None,
        steps=np.diff(grid, axis=0, prepend=0).T.tolist() if on_grid else None,
        times=None if on_ticks else times,
        points=None if on_grid else points,
    )


def unpack(stored: bytes) -> list[TimedChange]:
    packed = _open(stored)
    times = packed.times or [tick / 1000 for tick in accumulate(packed.time_steps or ())]
    points = _points(_table(packed))
    changes: list[TimedChange] = []
    for at, number, size, end in zip(
        times, accumulate(packed.head_steps), packed.sizes, accumulate(packed.sizes), strict=True
    ):
        head = packed.heads[number]
        if isinstance(head, Stroke):
            head = Stroke(head.id, head.tool, head.colour, head.width, tuple(points[end - size : end]), head.done)
        changes.append((at, head))
    return changes


def outline(rows: Sequence[bytes], finest_step: float, about: int) -> list[InkChange]:
    """A drawing's changes with only about so many points, evenly spaced. The others are never unpacked."""
    packed = _open(rows[0]) if len(rows) == 1 else _columns([change for row in rows for change in unpack(row)])
    runs: list[tuple[InkChange, int, int]] = []  # Each with its first point, and the one after its last.
    end = shown_from = 0
    for number, size in zip(accumulate(packed.head_steps), packed.sizes, strict=True):
        head, start, end = packed.heads[number], end, end + size
        if isinstance(head, Wipe):
            shown_from = shown_from if head.how == "undo" else end
        elif runs and getattr(runs[-1][0], "id", None) == head.id:
            start = runs.pop()[1]
        runs.append((head, start, end))
    table, edges = (
        _table(packed),
        np.array([(start, end - 1) for _, start, end in runs if end > start], int).reshape(-1, 2),
    )
    lengths = np.hypot(*np.diff(table[:, :2], axis=0, prepend=0).T)
    lengths[edges[:, 0]] = 0
    kept = np.diff(lengths.cumsum() // max(finest_step, lengths[shown_from:].sum() / about), prepend=0) > 0
    kept[edges.ravel()] = True
    points, before = _points(table[kept]), [0, *kept.cumsum().tolist()]
    return [
        head if isinstance(head, Wipe) else structs.replace(head, points=tuple(points[before[start] : before[end]]))
        for head, start, end in runs
    ]


def _open(stored: bytes) -> _Packed:
    try:
        return _read_packed(zlib.decompress(stored))
    except (zlib.error, TypeError) as error:  # SQLite lets a damaged row hold a value of any type.
        raise DecodeError("Damaged ink") from error


def _table(packed: _Packed) -> Points:
    if packed.steps is None:
        return np.array(packed.points, float).reshape(-1, 3)
    return np.asarray(np.array(packed.steps, np.int64).cumsum(axis=1).T / SCALE)


def _points(table: Points) -> list[Point]:
    return list(zip(table[:, 0].tolist(), table[:, 1].tolist(), table[:, 2].astype(int).tolist(), strict=True))


def _steps(numbers: Sequence[int]) -> list[int]:
    return [number - before for before, number in zip([0, *numbers], numbers, strict=False)]
