"""The colours, what each stands for, and the cards that hold a word of each."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from drawgames.games.turns.events import Card
from drawgames.words.deck import CATEGORIES, Entry

COLOURS = dict(zip(CATEGORIES, ("red", "green", "blue", "yellow", "black", "white"), strict=True))
PLAIN_COLOUR = "blue"  # For a list with one category: a board all in red looks like a warning.
ANY_WORD, MIXED_WORDS = "any word", "mixed words"
"""Keys, like the categories: the record stores them, and templates/parts.html has the words for them."""


def sorted_into_categories(words: Sequence[Entry]) -> Sequence[Entry]:
    """A list that has no categories is coloured by its topics."""
    if any(entry.category for entry in words):
        return words
    sizes = Counter(topic for entry in words for topic in entry.topics)
    return [replace(entry, category=max(entry.topics, key=sizes.__getitem__, default="")) for entry in words]


def colours_for(words: Sequence[Entry]) -> dict[str, str]:
    """The colour of each category. A teacher's own take the free colours, and any surplus shares one."""
    sizes = Counter(entry.category for entry in words)
    colours = {category: colour for category, colour in COLOURS.items() if category in sizes}
    free = [colour for colour in COLOURS.values() if colour not in colours.values()] or [COLOURS["objects"]]
    if len(sizes) == 1:
        free = [PLAIN_COLOUR]
    own = sorted((category for category in sizes if category not in colours), key=lambda c: (-sizes[c], c))
    return colours | {category: free[min(place, len(free) - 1)] for place, category in enumerate(own)}


def categories(colours: dict[str, str]) -> dict[str, str]:
    """What each colour in use stands for, in board order."""
    found = {}
    for colour in COLOURS.values():
        names = [category or ANY_WORD for category, own in colours.items() if own == colour]
        if names:
            found[colour] = names[0] if len(names) == 1 else MIXED_WORDS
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


@dataclass(frozen=True)
class Printed:
    categories: dict[str, str]  # By colour.
    cards: list[dict[str, Entry]]

    @property
    def fullest(self) -> int:
        """The most letters on one card."""
        return max(sum(len(entry.word) for entry in card.values()) for card in self.cards)


def for_printing(words: Sequence[Entry]) -> Printed:
    """On paper every card has a word for every colour, so a short colour starts again."""
    words = sorted_into_categories(words)
    colours = colours_for(words)
    named = categories(colours)
    heaps: dict[str, list[Entry]] = defaultdict(list)
    if len(named) == 1:
        # A plain list is spread over all the colours, so that it plays on the rulebook's board.
        named = dict.fromkeys(list(COLOURS.values())[: len(words)], "")
        heaps.update((colour, list(words[place :: len(named)])) for place, colour in enumerate(named))
    else:
        for entry in words:
            heaps[colours[entry.category]].append(entry)
    count = max(map(len, heaps.values()))
    return Printed(named, [{colour: heaps[colour][n % len(heaps[colour])] for colour in named} for n in range(count)])
