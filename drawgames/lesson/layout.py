"""Who sits at which table in the next game."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from drawgames.engine.values import Mode, PupilId

Group = tuple[PupilId, ...]
"""Pupils who stay together: those on one device, or one pupil without."""


class Layout(Struct):
    """The lobby's choices. They are stored with the room, so that nobody has to change places for the next game."""

    at_tables: bool = False
    size: int = 4
    mode: Mode = Mode.EVERYONE
    joined_only: bool = False
    by_hand: dict[PupilId, int] = {}
    seed: float = 0

    def tables(self, joined: Sequence[Group]) -> list[list[Group]]:
        """At random until the teacher moves someone. From then on, only newcomers are placed."""
        count = max(1, min(int(sum(map(len, joined)) / self.size + 0.5), len(joined) // 2))
        placed = {group[0]: self.by_hand[group[0]] for group in joined if group[0] in self.by_hand}
        tables: dict[int, list[Group]] = {number: [] for number in sorted(set(placed.values())) or range(count)}
        for group in sorted(joined, key=lambda group: (group[0] not in placed, self._luck(group))):
            smallest = min(tables, key=lambda n: (len(tables[n]), sum(map(len, tables[n]))))
            tables[placed.get(group[0], smallest)].append(group)
        return [table for table in tables.values() if table]

    def move(self, tables: list[list[Group]], pupil: PupilId, table: int) -> None:
        """`table` may be one past the last, for a new table."""
        seats = ((group, number) for number, groups in enumerate(tables) for group in groups)
        self.by_hand = {group[0]: table if pupil in group else number for group, number in seats}

    def _luck(self, group: Group) -> float:
        return Random(f"{self.seed} {group[0]}").random()
