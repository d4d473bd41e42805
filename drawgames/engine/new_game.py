"""Turns a list of words into a shuffled game."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random
from typing import TYPE_CHECKING, Any

from drawgames.engine.events import GameStarted
from drawgames.engine.values import PupilId, Refused, Settings
from drawgames.words.deck import Deck, Entry
from drawgames.words.notation import key

if TYPE_CHECKING:
    from drawgames.engine.rules import Rules

FEWEST_WORDS = 3
MOST_WORDS = 1200  # A game stores its words, and no lesson gets through more.
SHEET_NUMBERS = 120  # What one printed page holds.


@dataclass(frozen=True)
class EarlierCount:
    """How a word last went. It has a count, or a mark from whiteboards."""

    utc: float
    days_ago: int
    knew: int = 0
    asked: int = 0
    mark: int = 0


@dataclass(frozen=True)
class Past:
    """What the class did in its earlier games. Words are known by their keys."""

    drawers: Mapping[str, Set[PupilId]] = field(default_factory=dict)
    met: Mapping[str, int] = field(default_factory=dict)  # In how many games.
    drawn: Mapping[PupilId, int] = field(default_factory=dict)
    need_work: Sequence[str] = ()  # The least known first.
    due: Sequence[str] = ()  # Likewise, for the class,
    due_for: Mapping[PupilId, Sequence[str]] = field(default_factory=dict)  # and for each pupil.
    weakest: Mapping[PupilId, Sequence[str]] = field(default_factory=dict)  # Every word that each has been asked.
    entries: Mapping[str, Entry] = field(default_factory=dict)
    pictured: Set[str] = frozenset()  # The class has a drawing of these.
    counts: Mapping[str, EarlierCount] = field(default_factory=dict)


def new_game(
    rules: "Rules[Any]",
    settings: Settings,
    sides: Sequence[Sequence[PupilId]],
    deck: Deck,
    chance: Random,
    past: Past | None = None,
) -> GameStarted:
    """Whoever has drawn least draws first, within a team and among the sides. Ties go by chance."""
    check_size(len(deck.entries), rules.plan.fewest_words(len(sides)))
    past = past or Past()
    drawn = {pupil: past.drawn.get(pupil, 0) for side in sides for pupil in side}
    order = {pupil: (times, chance.uniform(0, 1)) for pupil, times in drawn.items()}
    sides = sorted((sorted(side, key=order.__getitem__) for side in sides), key=lambda side: order[side[0]])
    words = tuple(sample(deck, SHEET_NUMBERS if settings.word_sheet else MOST_WORDS, chance, past.need_work))
    sheet = list(range(len(words))) * (SHEET_NUMBERS // len(words)) if settings.word_sheet else []
    chance.shuffle(sheet)
    keys = list(enumerate(key(entry, deck.language) for entry in words)) if past.met or past.need_work else []
    need_work = [word for word, own in keys if own in past.need_work]
    if settings.at_tables:
        chance.shuffle(need_work)  # Tables that played the same word at the same time would overhear it.
    start = GameStarted(
        settings=settings,
        sides=tuple(map(tuple, sides)),
        deck=deck.name,
        language=deck.language,
        words=words,
        sheet=tuple(sheet),
        drawn_before={word: tuple(sorted(past.drawers[own])) for word, own in keys if own in past.drawers},
        drawn={pupil: times for pupil, times in drawn.items() if times},
        met={word: past.met[own] for word, own in keys if own in past.met},
        need_work=tuple(need_work),
    )
    return rules.set_out(start, chance, past)


def check_size(words: int, fewest: int = 0) -> None:
    needed = max(FEWEST_WORDS, fewest)
    if words < needed:
        have = {0: "no words", 1: "only 1 word"}.get(words, f"only {words} words")
        teams = ", or play in fewer teams" if words >= FEWEST_WORDS else ""
        raise Refused(f"The list has {have}, and this game needs at least {needed}. Add some words{teams}.")


def sample(deck: Deck, most: int, chance: Random, first: Sequence[str]) -> list[Entry]:
    """Up to `most` entries: those whose keys are `first`, in order, then by chance from each category in turn."""
    heaps: dict[str, list[Entry]] = {}
    for entry in chance.sample(deck.entries, len(deck.entries)):
        heaps.setdefault(entry.category, []).append(entry)
    entries = [entry for row in zip_longest(*heaps.values()) for entry in row if entry]
    if places := {word: place for place, word in enumerate(first)}:
        entries.sort(key=lambda entry: places.get(key(entry, deck.language), len(places)))
    return entries[:most]
