"""Stand-ins for pupils' names, for the projector and for files that leave the school.

Pupils sit, and often draw, in the order of the class list. Whatever keeps that order gives their names away.
"""

from collections.abc import Iterable
from random import Random

from msgspec import Struct, convert

from drawgames.engine.values import PupilId
from drawgames.record.store import Record

HIDE_NAMES = "hide names"


class Hiding(Struct):
    """Whether Results hides names, and behind which numbers. A pupil keeps theirs."""

    on: bool = False
    numbers: dict[PupilId, int] = {}

    @classmethod
    def stored_in(cls, record: Record) -> "Hiding":
        return convert(record.recall(HIDE_NAMES) or {}, cls, str_keys=True)

    def aliases(self, pupils: Iterable[PupilId]) -> dict[PupilId, str]:
        new = list(set(pupils) - set(self.numbers))
        Random().shuffle(new)
        self.numbers = self.numbers | {pupil: number for number, pupil in enumerate(new, len(self.numbers) + 1)}
        return {pupil: f"Pupil {number}" for pupil, number in self.numbers.items()}


def in_order(names: Iterable[str]) -> list[str]:
    return sorted(names, key=name_order)


def name_order(name: str) -> list[str]:
    """Pupil 2 comes before Pupil 10."""
    return [word.zfill(6) if word.isdecimal() else word for word in name.casefold().split()]
