"""Where the squares and pieces of a Draw Out board are drawn."""

from dataclasses import dataclass
from math import ceil, sqrt

STEP = 100


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    centres: list[tuple[int, int]]  # Start, each square, then Finish.

    @property
    def track(self) -> str:
        return "M" + " L".join(f"{x} {y}" for x, y in self.centres)

    def distance(self, square: int) -> float:
        """How far along the track a square is, in percent."""
        return round(100 * square / (len(self.centres) - 1), 3)

    @staticmethod
    def nudge(place: int, pieces: int) -> tuple[float, float, float]:
        """The shift and scale that let this many pieces share a square."""
        across = ceil(sqrt(pieces))
        down = ceil(pieces / across)
        gap = 84 / across
        x, y = place % across - (across - 1) / 2, place // across - (down - 1) / 2
        return round(x * gap, 1), round(y * gap, 1), min(1, round(1.6 / across, 2))


def layout(squares: int) -> Layout:
    """A track that snakes down the board, with one square at each bend so that the way is plain."""
    cells = squares + 2
    across = next(n for n in range(4, cells + 4) if 2 * ceil((cells + 1) / (n + 1)) - 1 <= 0.78 * n)
    centres = []
    for cell in range(cells):
        lap, place = divmod(cell, across + 1)
        column = min(place, across - 1)
        column = across - 1 - column if lap % 2 else column
        centres.append((column * STEP + STEP // 2, (2 * lap + (place == across)) * STEP + STEP // 2))
    return Layout(across * STEP, centres[-1][1] + STEP // 2, centres)
