"""What the teacher has filled in on a set-up screen, and the pupils, words and settings that it stands for."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from msgspec import Struct, structs, to_builtins

from drawgames.engine.plan import Choice, Number
from drawgames.engine.rules import Rules
from drawgames.engine.values import Refused
from drawgames.lesson.decks import DeckLibrary
from drawgames.words.class_list import read_names_again
from drawgames.words.deck import Deck, DeckError
from drawgames.words.importing.pipeline import Choices, read_list
from drawgames.words.judge import Strictness
from drawgames.words.names import tell_apart

PASTED = ""
"""The deck name that stands for the pasted list."""
STAND_INS = [f"Player {number}" for number in range(1, 5)]
MINUTES = {"minutes": Number("Minutes to play", 1, 600)}
IN_EVERY_GAME = {
    "peek_seconds": Number("Seconds to peek", 1, 30),
    "extra_seconds": Number("Seconds that Add time gives", 1, 300),
    "grace_seconds": Number("On devices: seconds to reconnect", 1, 300),
}
TICKS_IN_EVERY_GAME = ("warm_up", "word_bank", "beginners")


def numbers_for(rules: Rules[Any]) -> dict[str, Number]:
    """By their names in `Settings`."""
    return {**MINUTES, **rules.plan.numbers, **IN_EVERY_GAME}


class Words(Struct, frozen=True):
    """A choice of words, by the names that set-up shows."""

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
    language: str = ""  # Of the pasted words.
    levels: list[int] = []
    topics: list[str] = []
    teams: str = ""  # Empty to take the proposal, and "0" for single players.
    shuffle: bool = False
    full_game: bool = False
    warm_up: bool = False
    word_bank: bool = False
    beginners: bool = False
    way: str = ""
    strictness: Strictness = Strictness.STANDARD
    numbers: dict[str, str] = {}  # By the names in the game's plan,
    choices: dict[str, str] = {}  # and so are these.

    @classmethod
    def first_time(cls, rules: Rules[Any]) -> "SetUpForm":
        return cls(
            deck=rules.plan.first_deck,
            levels=list(rules.plan.first_levels),
            numbers={"minutes": str(rules.plan.first_minutes)},
            way=next(iter(rules.plan.ways), ""),
        )

    def class_list(self, stored: Mapping[str, list[str]]) -> list[str]:
        """`stored` has the lists of all classes."""
        return tell_apart(read_names_again(self.names, {name for names in stored.values() for name in names}))

    def players(self, stored: Mapping[str, list[str]]) -> list[str]:
        """On one screen."""
        names = self.class_list(stored)
        return [name for name in names if name not in self.away] if names else STAND_INS

    def whole_deck(self, decks: DeckLibrary) -> Deck:
        if self.deck != PASTED:
            return decks.deck(self.deck)
        if not self.words.strip():
            raise DeckError("The list is empty. Paste this week's words, one on each line, or choose a deck.")
        return _pasted(self.words, self.language or None)

    def ticked_part(self, deck: Deck) -> Deck:
        """Ticking no level, or no topic, takes them all. A word without a level is in every level."""
        levels = set(self.levels) & {entry.level for entry in deck.entries}
        topics = set(self.topics) & set(deck.topics)
        in_levels = (entry for entry in deck.entries if not levels or entry.level is None or entry.level in levels)
        return replace(deck, entries=[entry for entry in in_levels if not topics or topics & set(entry.topics)])

    def comparable(self) -> "SetUpForm":
        """Without the class, and without the fields that a page sends though they were left alone."""
        numbers = {name: text for name, text in self.numbers.items() if text}
        choices = {name: text for name, text in self.choices.items() if text}
        return structs.replace(self.nameless(), numbers=numbers, choices=choices)

    def chosen_way(self, rules: Rules[Any]) -> str:
        return self.way if self.way in rules.plan.ways else next(iter(rules.plan.ways), "")

    def choices_offered(self, rules: Rules[Any]) -> dict[str, Choice]:
        return {name: one for name, one in rules.plan.choices.items() if one.belongs_to(self.chosen_way(rules))}

    def chosen_settings(self, rules: Rules[Any]) -> dict[str, Any]:
        """All but the numbers and the teams, by their names in the game's settings."""
        own = {name: one.value(self.choices.get(name, "")) for name, one in self.choices_offered(rules).items()}
        shared = {name: getattr(self, name) for name in TICKS_IN_EVERY_GAME}
        return {"way": self.chosen_way(rules), "strictness": self.strictness, **shared, **own}

    def with_settings(self, rules: Rules[Any], settings: Mapping[str, object]) -> "SetUpForm":
        """Any of the game's settings by name, as Python values. Raises `ValueError` for one that it cannot take."""
        allowed = _allowed_values(rules)
        form = structs.replace(self, numbers=dict(self.numbers), choices=dict(self.choices))
        if {"minutes", rules.plan.length} & settings.keys():
            form.full_game = False
        for name, given in settings.items():
            if name not in allowed:
                raise ValueError(f"{rules.title} has no setting {name!r}. Its settings are: {', '.join(allowed)}.")
            value = _one_of(allowed[name], name, given)
            if name in numbers_for(rules):
                form.numbers[name] = str(value)
            elif name in rules.plan.choices:
                form.choices[name] = rules.plan.choices[name].text(value)
            else:
                setattr(form, name, str(value) if name in ("teams", "way") else value)
        return form

    def chosen_words(self) -> Words:
        return Words(self.deck, self.levels, self.topics)

    def with_words(self, words: Words) -> "SetUpForm":
        return structs.replace(self, **structs.asdict(words))

    def nameless(self) -> "SetUpForm":
        """Without the class and the pasted list. Names live only in the class list."""
        return structs.replace(self, class_name="", names="", away=[], locale="", words="", language="")

    def with_pasted(self, other: "SetUpForm") -> "SetUpForm":
        return structs.replace(self, words=other.words, language=other.language)

    def has_other_list(self, before: "SetUpForm") -> bool:
        """Whether the pasted list has been cleared or replaced, and not only corrected."""
        old, new = (set(filter(None, map(str.strip, form.words.splitlines()))) for form in (before, self))
        # A lone line changes with every key, and two lists can share a heading or a word.
        return bool(old) and (not new or (len(old) > 1 and 2 * len(old & new) < min(len(old), len(new))))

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


@lru_cache(maxsize=1)
def _pasted(text: str, language: str | None) -> Deck:
    return read_list(text, "The pasted list", Choices(language=language)).deck


def _allowed_values(rules: Rules[Any]) -> dict[str, Sequence[object]]:
    plan, yes_or_no = rules.plan, [False, True]
    allowed: dict[str, Sequence[object]] = {
        **{name: range(number.least, number.most + 1) for name, number in numbers_for(rules).items()},
        **{name: list(choice.options) for name, choice in plan.choices.items()},
        **dict.fromkeys(TICKS_IN_EVERY_GAME, yes_or_no),
        "strictness": list(Strictness),
    }
    if plan.ways:
        allowed["way"] = list(plan.ways)
    if plan.most_teams:
        allowed |= {"teams": [0, *range(2, plan.most_teams + 1)], "shuffle": yes_or_no}
    if plan.full_length:
        allowed["full_game"] = yes_or_no
    return allowed


def _one_of(allowed: Sequence[object], name: str, given: object) -> object:
    """The allowed value that equals the given one, so that 5.0 becomes 5."""
    is_number = isinstance(allowed, range)
    if isinstance(given, Hashable) and given in allowed and not (is_number and isinstance(given, bool)):
        return allowed[allowed.index(given)]
    if is_number:
        raise ValueError(f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {given!r}.")
    raise ValueError(f"{name} cannot be {given!r}. Choose one of: {', '.join(map(repr, to_builtins(allowed)))}.")
