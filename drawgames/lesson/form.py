"""What the teacher has filled in on a set-up screen."""

from typing import Any

from msgspec import Struct, structs

from drawgames.engine.plan import Number
from drawgames.engine.rules import Rules
from drawgames.engine.values import Refused
from drawgames.words.judge import Strictness

PASTED = ""
"""The deck name that stands for the pasted list."""
MINUTES = {"minutes": Number("Minutes to play", 1, 600)}
IN_EVERY_GAME = {
    "peek_seconds": Number("Seconds to peek", 1, 30),
    "extra_seconds": Number("Seconds that Add time gives", 1, 300),
    "grace_seconds": Number("On devices: seconds to reconnect", 1, 300),
}


def numbers_for(rules: Rules[Any]) -> dict[str, Number]:
    """By their names in `Settings`."""
    return {**MINUTES, **rules.plan.numbers, **IN_EVERY_GAME}


class Words(Struct, frozen=True):
    """A choice of words, which goes from one game's set-up to another's."""

    deck: str
    levels: list[int] = []
    topics: list[str] = []


class SetUpForm(Struct, kw_only=True):
    """The fields of the form, as typed. A tick box that is not ticked sends nothing, so each defaults to off."""

    class_name: str = ""
    names: str = ""
    away: list[str] = []
    locale: str = ""  # Of what the class's pupils read.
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
    beginners: bool = False
    way: str = ""
    by_itself: bool = False
    strictness: Strictness = Strictness.STANDARD
    numbers: dict[str, str] = {}

    @classmethod
    def first_time(cls, rules: Rules[Any]) -> "SetUpForm":
        return cls(
            deck=rules.plan.first_deck,
            levels=list(rules.plan.first_levels),
            numbers={"minutes": "20"},
            way=next(iter(rules.plan.ways), ""),
        )

    def choices(self) -> "SetUpForm":
        """Without the class, and without the fields that a page sends though they were left alone."""
        numbers = {name: text for name, text in self.numbers.items() if text}
        return structs.replace(self.nameless(), numbers=numbers)

    def chosen_words(self) -> Words:
        return Words(self.deck, self.levels, self.topics)

    def with_words(self, words: Words) -> "SetUpForm":
        return structs.replace(self, **structs.asdict(words))

    def nameless(self) -> "SetUpForm":
        """To store. Names live only in the class list."""
        return structs.replace(self, class_name="", names="", away=[], locale="", words="")

    def typed_numbers(self, rules: Rules[Any]) -> dict[str, int]:
        found = {}
        for name, number in numbers_for(rules).items():
            text = self.numbers.get(name, "").strip()
            if not text:
                continue
            if not (text.isdecimal() and len(text) < 9 and number.least <= int(text) <= number.most):
                raise Refused(
                    f'"{number.label}" must be a whole number from {number.least} to {number.most}. '
                    "Change it, or leave it empty."
                )
            found[name] = int(text)
        return found
