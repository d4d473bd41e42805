"""Where the squares and pieces of the board are drawn."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, sqrt

from drawgames.engine.values import SideId
from drawgames.games.draw_out.state import Race, Rolled
from drawgames.games.turns.order import next_up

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
    colours: tuple[str, ...]  # Of the squares between Start and Finish.
    categories: dict[str, str]  # By colour.
    squares: dict[SideId, int]  # Of those who are playing.
    roll: Rolled | None
    rolls: bool  # Whether the next turn begins with the die.

    @classmethod
    def of(cls, game: Race) -> "Board":
        up = None if game.open_turns or game.end else next_up(game)
        rolls = up is not None and not up.again and not game.held.get(up.side)
        squares = {side: game.points(side) for side in game.sides_playing}
        return cls(game.start.board, game.start.categories, squares, game.roll, rolls)

    @cached_property
    def centres(self) -> list[tuple[int, int]]:
        """Start, each square, then Finish. The track snakes down, with one square at each bend."""
        cells = len(self.colours) + 2
        across = next(n for n in range(4, cells + 4) if 2 * ceil((cells + 1) / (n + 1)) - 1 <= 0.78 * n)
        centres = []
        for cell in range(cells):
            lap, place = divmod(cell, across + 1)
            column = min(place, across - 1)
            column = across - 1 - column if lap % 2 else column
            centres.append((column * STEP + STEP // 2, (2 * lap + (place == across)) * STEP + STEP // 2))
        return centres

    @property
    def width(self) -> int:
        return max(x for x, _ in self.centres) + STEP // 2

    @property
    def height(self) -> int:
        return self.centres[-1][1] + STEP // 2

    @cached_property
    def track(self) -> str:
        return "M" + " L".join(f"{x} {y}" for x, y in self.centres)

    @property
    def pieces(self) -> list[Piece]:
        return list(map(self._piece, self.squares))

    def _piece(self, side: SideId) -> Piece:
        square, finish = self.squares[side], len(self.colours) + 1
        sharing = [other for other, own in self.squares.items() if own == square]
        across = ceil(sqrt(len(sharing)))
        row, column = divmod(sharing.index(side), across)
        x, y, gap = column - (across - 1) / 2, row - (ceil(len(sharing) / across) - 1) / 2, 84 / across
        along, scale = round(100 * square / finish, 3), min(1, round(1.6 / across, 2))
        return Piece(side, min(square, finish), along, round(x * gap, 1), round(y * gap - 14, 1), scale)
