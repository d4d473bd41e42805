"""One folder for each game, and the one table that names them."""

from drawgames.games import draw_out, everyone_plays, whats_missing

RULEBOOKS = {rules.kind: rules for rules in (everyone_plays.RULEBOOK, draw_out.RULEBOOK, whats_missing.RULEBOOK)}
"""By the kind that the record stores, in the order of the home screen."""
