"""Stand-ins for pupils' names, for the projector and for files that leave the school."""

from random import Random

import regex

from drawgames.rules.terms import PupilId


def aliases(pupils: list[PupilId], chance: Random) -> dict[PupilId, str]:
    """Shuffled, since the order of a class list would give the names away."""
    return {pupil: f"Pupil {number}" for number, pupil in enumerate(chance.sample(pupils, len(pupils)), 1)}


class NameMask:
    """Blanks out names in guesses, since pupils type one another's."""

    def __init__(self, names: list[str]) -> None:
        parts = {part for name in names for part in regex.findall(r"[\p{L}\p{M}]{2,}", name)}
        # Scripts without capitals often have no spaces either, so only cased letters make a longer word.
        self._names = regex.compile(r"(?<!\p{LC})\L<parts>(?!\p{LC})", regex.I, parts=parts) if parts else None

    def __call__(self, text: str) -> str:
        return self._names.sub("[name]", text) if self._names else text
