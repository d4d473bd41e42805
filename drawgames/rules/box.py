"""Turns a list of words into a shuffled game: cards, board and word sheet."""

from collections.abc import Mapping, Sequence, Set
from itertools import zip_longest
from random import Random

from drawgames.rules.events import GameStarted
from drawgames.rules.rulebook import Rulebook
from drawgames.rules.terms import PupilId, Refused, Settings
from drawgames.words.deck import Deck, Entry
from drawgames.words.notation import key

FEWEST_WORDS = 3
MOST_WORDS = 1200  # A game stores its words, and no lesson gets through more.
SHEET_NUMBERS = 120  # What one printed page holds.


def new_game(
    rules: Rulebook,
    settings: Settings,
    sides: Sequence[Sequence[PupilId]],
    deck: Deck,
    chance: Random,
    drawers: Mapping[str, Set[PupilId]] | None = None,
) -> GameStarted:
    """`drawers` says who drew each word, by its key, in the class's earlier games."""
    check_size(len(deck.entries), len(sides))
    words = tuple(sample(deck.entries, SHEET_NUMBERS if settings.word_sheet else MOST_WORDS, chance))
    box = rules.set_out(settings, words, chance)
    sheet = list(range(len(words))) * (SHEET_NUMBERS // len(words)) if settings.word_sheet else []
    chance.shuffle(sheet)
    before = [drawers.get(key(entry.word, deck.language), ()) for entry in words] if drawers else []
    return GameStarted(
        settings=settings,
        sides=tuple(map(tuple, sides)),
        deck=deck.name,
        language=deck.language,
        words=words,
        cards=tuple(box.cards),
        categories=box.categories,
        board=box.board,
        sheet=tuple(sheet),
        drawn_before={word: tuple(sorted(pupils)) for word, pupils in enumerate(before) if pupils},
    )


def check_size(words: int, sides: int) -> None:
    needed = max(FEWEST_WORDS, sides)
    if words < needed:
        have = {0: "no words", 1: "only 1 word"}.get(words, f"only {words} words")
        teams = ", or play in fewer teams" if words >= FEWEST_WORDS else ""
        raise Refused(f"The list has {have}, and this game needs at least {needed}. Add some words{teams}.")


def sample(entries: Sequence[Entry], most: int, chance: Random) -> list[Entry]:
    """Up to `most` entries in a random order, taken from each category in turn."""
    heaps: dict[str, list[Entry]] = {}
    for entry in chance.sample(entries, len(entries)):
        heaps.setdefault(entry.category, []).append(entry)
    return [entry for row in zip_longest(*heaps.values()) for entry in row if entry][:most]
