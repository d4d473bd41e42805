"""A deck on paper."""

from typing import Any

from drawgames.engine.rules import Rules
from drawgames.screens.screen import Screen
from drawgames.ui.actions import Action
from drawgames.ui.rendering import template_of
from drawgames.words.deck import Deck


def print_deck(screen: Screen, action: Action, deck: Deck, rules: Rules[Any] | None, locale: str | None = None) -> None:
    """As a game's cards, or else as a list."""
    values = {"rules": rules, "name": deck.name, "cards": rules.cards(deck.entries) if rules else deck.entries}
    template = template_of(rules, "cards.html") if rules else "word_list.html"
    screen.app.panel.reply(
        action, "print", html=screen.render(template, locale=locale, language=deck.language, **values)
    )
