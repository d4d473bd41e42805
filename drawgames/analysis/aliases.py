"""Stand-ins for pupils' names, for the projector and for files that leave the school."""

from collections.abc import Iterable
from random import Random

import regex
from msgspec import Struct

from drawgames.rules.terms import PupilId


class Hiding(Struct):
    """Whether Results hides names, and behind which numbers. A pupil keeps theirs."""

    on: bool = False
    numbers: dict[PupilId, int] = {}

    def aliases(self, pupils: Iterable[PupilId]) -> dict[PupilId, str]:
        new = list(set(pupils) - set(self.numbers))
        Random().shuffle(new)  # The order of a class list would give the names away.
        self.numbers = self.numbers | {pupil: number for number, pupil in enumerate(new, len(self.numbers) + 1)}
        return {pupil: f"Pupil {number}" for pupil, number in self.numbers.items()}


class NameMask:
    """Blanks out names in guesses, since pupils type one another's."""

    def __init__(self, names: list[str]) -> None:
        parts = {part for name in names for part in regex.findall(r"[\p{L}\p{M}]{2,}", name)}
        # Scripts without capitals often have no spaces either, so only cased letters make a longer word.
        self._names = regex.compile(r"(?<!\p{LC})\L<parts>(?!\p{LC})", regex.I, parts=parts) if parts else None

    def __call__(self, text: str) -> str:
        return self._names.sub("[name]", text) if self._names else text
