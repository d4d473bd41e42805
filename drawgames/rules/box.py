"""Turns a list of words into a shuffled game: cards, board and word sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from itertools import cycle, islice, zip_longest
from random import Random

from drawgames.rules.events import GameStarted
from drawgames.rules.terms import Card, Kind, PupilId, Refused, Settings
from drawgames.rules.whats_missing import NO_COLOUR
from drawgames.words.deck import CATEGORIES, Deck, Entry
from drawgames.words.notation import key

COLOURS = dict(zip(CATEGORIES, ("red", "green", "blue", "yellow", "black", "white"), strict=True))
PLAIN_COLOUR = "blue"  # For a list with one category: a board all in red looks like a warning.
FEWEST_WORDS = 3
MOST_WORDS = 1200  # A game stores its words, and no lesson gets through more.
SHEET_NUMBERS = 120  # What one printed page holds.


def new_game(
    settings: Settings,
    sides: Sequence[Sequence[PupilId]],
    deck: Deck,
    chance: Random,
    drawers: Mapping[str, Set[PupilId]] | None = None,
) -> GameStarted:
    """`drawers` says who drew each word, by its key, in the class's earlier games."""
    check_size(len(deck.entries), len(sides))
    words = tuple(sample(deck.entries, SHEET_NUMBERS if settings.word_sheet else MOST_WORDS, chance))
    board: tuple[str, ...] = ()
    if settings.kind is Kind.DRAW_OUT:
        colours = colours_for(words)
        cards, categories = cards_for(words, colours), titles(colours)
        board = tuple(islice(cycle(categories), settings.squares))
    else:
        cards, categories = [{NO_COLOUR: word} for word in chance.sample(range(len(words)), len(words))], {}
    sheet = list(range(len(words))) * (SHEET_NUMBERS // len(words)) if settings.word_sheet else []
    chance.shuffle(sheet)
    before = [drawers.get(key(entry.word, deck.language), ()) for entry in words] if drawers else []
    return GameStarted(
        settings=settings,
        sides=tuple(map(tuple, sides)),
        deck=deck.name,
        language=deck.language,
        words=words,
        cards=tuple(cards),
        categories=categories,
        board=board,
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


def colours_for(words: Sequence[Entry]) -> dict[str, str]:
    """The colour of each category. A teacher's own take the free colours, and any surplus shares one."""
    sizes = Counter(entry.category for entry in words)
    colours = {category: colour for category, colour in COLOURS.items() if category in sizes}
    free = [colour for colour in COLOURS.values() if colour not in colours.values()] or [COLOURS["objects"]]
    if len(sizes) == 1:
        free = [PLAIN_COLOUR]
    own = sorted((category for category in sizes if category not in colours), key=lambda c: (-sizes[c], c))
    return colours | {category: free[min(place, len(free) - 1)] for place, category in enumerate(own)}


def titles(colours: dict[str, str]) -> dict[str, str]:
    """What each colour in use stands for, in board order."""
    found = {}
    for colour in COLOURS.values():
        names = [category or "any word" for category, own in colours.items() if own == colour]
        if names:
            found[colour] = names[0] if len(names) == 1 else "mixed words"
    return found


def cards_for(words: Sequence[Entry], colours: dict[str, str]) -> list[Card]:
    """Cards with one word of each colour, for as long as a colour has words."""
    cards: list[Card] = []
    filled: Counter[str] = Counter()
    for word, entry in enumerate(words):
        colour = colours[entry.category]
        if filled[colour] == len(cards):
            cards.append({})
        cards[filled[colour]][colour] = word
        filled[colour] += 1
    return cards
