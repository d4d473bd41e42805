"""A deck on paper."""

from drawgames.engine.rulebook import Rulebook
from drawgames.screens.screen import Screen
from drawgames.ui.actions import Action
from drawgames.words.deck import Deck


def print_deck(screen: Screen, action: Action, deck: Deck, rules: Rulebook | None, locale: str | None = None) -> None:
    """As a game's cards, or else as a list."""
    values = {"rules": rules, "name": deck.name, "cards": rules.cards_model(deck.entries) if rules else deck.entries}
    template = f"{rules.kind}/cards.html" if rules else "word_list.html"
    screen.app.panel.reply(
        action, "print", html=screen.render(template, locale=locale, language=deck.language, **values)
    )
