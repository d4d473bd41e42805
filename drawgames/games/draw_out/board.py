"""Where the squares and pieces of the board are drawn."""

from dataclasses import dataclass
from math import ceil, sqrt

from drawgames.engine.values import SideId
from drawgames.engine.view import SideView, View

STEP = 100


@dataclass(frozen=True)
class Piece:
    side: SideId
    square: int
    along: float  # How far along the track, in percent.
    x: float  # The shift and scale that let it share its square.
    y: float
    scale: float


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    centres: list[tuple[int, int]]  # Start, each square, then Finish.
    pieces: list[Piece]
    rolls: bool  # Whether the next turn begins with the die.

    @property
    def track(self) -> str:
        return "M" + " L".join(f"{x} {y}" for x, y in self.centres)


def model(view: View) -> Board:
    """A track that snakes down the board, with one square at each bend so that the way is plain."""
    cells = len(view.board) + 2
    across = next(n for n in range(4, cells + 4) if 2 * ceil((cells + 1) / (n + 1)) - 1 <= 0.78 * n)
    centres = []
    for cell in range(cells):
        lap, place = divmod(cell, across + 1)
        column = min(place, across - 1)
        column = across - 1 - column if lap % 2 else column
        centres.append((column * STEP + STEP // 2, (2 * lap + (place == across)) * STEP + STEP // 2))
    rolls = view.up is not None and not view.up.again and not view.sides[view.up.side].held
    return Board(across * STEP, centres[-1][1] + STEP // 2, centres, [_piece(view, s) for s in view.playing], rolls)


def _piece(view: View, side: SideView) -> Piece:
    sharing = [other for other in view.playing if other.points == side.points]
    across = ceil(sqrt(len(sharing)))
    row, column = divmod(sharing.index(side), across)
    x, y, gap = column - (across - 1) / 2, row - (ceil(len(sharing) / across) - 1) / 2, 84 / across
    along = round(100 * side.points / (len(view.board) + 1), 3)
    return Piece(
        side.id,
        min(side.points, len(view.board) + 1),
        along,
        round(x * gap, 1),
        round(y * gap - 14, 1),
        min(1, round(1.6 / across, 2)),
    )
