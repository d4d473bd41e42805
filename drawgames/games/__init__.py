"""One folder for each game, folders for the parts that some games share, and the one table that names the games."""

from typing import Any

from drawgames.engine.rules import Rules
from drawgames.games.draw_out import DrawOut
from drawgames.games.everyone_plays.rules import EveryonePlays
from drawgames.games.quick_recall import QuickRecall
from drawgames.games.whats_missing import WhatsMissing

GAMES: dict[str, Rules[Any]] = {
    rules.kind: rules for rules in (EveryonePlays(), QuickRecall(), DrawOut(), WhatsMissing())
}
"""By the kind that the record stores, in the order of the home screen."""

REVIEW_GAME = next(rules for rules in GAMES.values() if rules.plan.reviews)
"""The one that is offered for the words that are due."""
