"""Stand-ins for pupils' names, for the projector and for files that leave the school."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

import regex

from drawgames.rules.terms import PupilId


class Aliases:
    """A pupil keeps their number for as long as this lives."""

    def __init__(self) -> None:
        self._given: dict[PupilId, str] = {}

    def of(self, pupils: Iterable[PupilId]) -> dict[PupilId, str]:
        new = list(set(pupils) - set(self._given))
        Random().shuffle(new)  # The order of a class list would give the names away.
        self._given |= {pupil: f"Pupil {number}" for number, pupil in enumerate(new, len(self._given) + 1)}
        return self._given


@dataclass
class Hiding:
    """Whether Results hides names, and behind which numbers."""

    on: bool = False
    aliases: Aliases = field(default_factory=Aliases)


class NameMask:
    """Blanks out names in guesses, since pupils type one another's."""

    def __init__(self, names: list[str]) -> None:
        parts = {part for name in names for part in regex.findall(r"[\p{L}\p{M}]{2,}", name)}
        # Scripts without capitals often have no spaces either, so only cased letters make a longer word.
        self._names = regex.compile(r"(?<!\p{LC})\L<parts>(?!\p{LC})", regex.I, parts=parts) if parts else None

    def __call__(self, text: str) -> str:
        return self._names.sub("[name]", text) if self._names else text
