"""What the teacher has filled in on a set-up screen."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct, convert

from drawgames.rules.terms import Kind, Refused
from drawgames.words.judge import Strictness

PASTED = ""
"""The deck name that stands for the pasted list."""


@dataclass(frozen=True)
class Number:
    """A number that may be left empty, to take the proposal or the default."""

    label: str
    least: int
    most: int
    game: Kind | None = None


# By the name of the setting in `Settings`.
NUMBERS = {
    "minutes": Number("Minutes to play", 1, 600),
    "squares": Number("Squares on the board", 6, 30, Kind.DRAW_OUT),
    "draw_seconds": Number("Seconds to draw", 1, 600, Kind.DRAW_OUT),
    "hint_seconds": Number("Seconds after the hint", 1, 600, Kind.DRAW_OUT),
    "rounds": Number("Rounds", 1, 30, Kind.WHATS_MISSING),
    "in_turn_seconds": Number("Seconds to draw", 1, 600, Kind.WHATS_MISSING),
    "guess_seconds": Number("Seconds to guess", 1, 600, Kind.WHATS_MISSING),
    "at_once_seconds": Number("On devices: seconds for all artists", 11, 600, Kind.WHATS_MISSING),
    "peek_seconds": Number("Seconds to peek", 1, 30),
    "extra_seconds": Number("Seconds that Add time gives", 1, 300),
    "grace_seconds": Number("On devices: seconds to reconnect", 1, 300),
}


class Wishes(Struct, kw_only=True):
    """The fields of the form, as typed. A tick box that is not ticked sends nothing, so each defaults to off."""

    class_name: str = ""
    names: str = ""
    away: list[str] = []
    deck: str = PASTED
    words: str = ""
    language: str = ""
    levels: list[int] = []
    topics: list[str] = []
    teams: str = ""  # Empty to take the proposal, and "0" for single players.
    shuffle: bool = False
    own_team_guesses: bool = False
    full_game: bool = False
    word_sheet: bool = False
    private_screen: bool = False
    warm_up: bool = False
    word_bank: bool = False
    strictness: Strictness = Strictness.STANDARD
    numbers: dict[str, str] = {}

    @classmethod
    def from_form(cls, fields: dict[str, Any]) -> "Wishes":
        numbers = {name: fields[name] for name in NUMBERS if name in fields}
        return convert(fields | {"numbers": numbers}, cls, strict=False)

    @classmethod
    def first_time(cls, kind: Kind) -> "Wishes":
        if kind is Kind.DRAW_OUT:
            return cls(deck="draw-out-en", numbers={"minutes": "20"})
        return cls(deck="whats-missing-en", levels=[1, 2], numbers={"minutes": "20"})

    def typed_numbers(self) -> dict[str, int]:
        found = {}
        for name, text in self.numbers.items():
            number, text = NUMBERS[name], text.strip()
            if not text:
                continue
            if not (text.isdecimal() and len(text) < 9 and number.least <= int(text) <= number.most):
                raise Refused(
                    f'"{number.label}" must be a whole number from {number.least} to {number.most}. '
                    "Change it, or leave it empty."
                )
            found[name] = int(text)
        return found
