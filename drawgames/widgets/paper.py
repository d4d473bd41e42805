"""Pages for the printer: cards to cut out, and the word sheet."""

from collections import defaultdict
from pathlib import Path

from drawgames.look.html import render
from drawgames.rules import box
from drawgames.rules.state import Game
from drawgames.rules.terms import Kind
from drawgames.rules.view import word_sheet
from drawgames.words.deck import Deck, Entry


def cards_html(kind: Kind, deck: Deck, pictures: Path) -> str:
    if kind is Kind.WHATS_MISSING:
        return render("picture_cards.html", deck=deck, language=deck.language, pictures=pictures)
    categories, cards = colour_cards(deck.entries)
    return render("word_cards.html", deck=deck, language=deck.language, cards=cards, categories=categories)


def colour_cards(entries: list[Entry]) -> tuple[dict[str, str], list[dict[str, Entry]]]:
    """What each colour stands for, and cards that have a word for every colour: a short one starts again."""
    colours = box.colours_for(entries)
    categories = box.titles(colours)
    heaps: dict[str, list[Entry]] = defaultdict(list)
    if len(categories) == 1:
        # A plain list is spread over all the colours, so that it plays on the rulebook's board.
        categories = dict.fromkeys(list(box.COLOURS.values())[: len(entries)], *categories.values())
        heaps.update((colour, entries[place :: len(categories)]) for place, colour in enumerate(categories))
    else:
        for entry in entries:
            heaps[colours[entry.category]].append(entry)
    count = max(map(len, heaps.values()))
    return categories, [{colour: heaps[colour][n % len(heaps[colour])] for colour in categories} for n in range(count)]


def sheet_html(game: Game, pictures: Path) -> str:
    language, kind = game.start.language, game.settings.kind
    return render("word_sheet.html", sheet=word_sheet(game), kind=kind, language=language, pictures=pictures)
