"""The commands, events and settings of every game under one name each, as the tests spell them."""

from types import SimpleNamespace

from drawgames.engine import commands
from drawgames.games import GAMES
from drawgames.games.everyone_plays.events import Delivered

c = SimpleNamespace(**vars(commands) | {kind.__name__: kind for rules in GAMES.values() for kind in rules.commands})
c.Delivered = Delivered
e = SimpleNamespace(**{kind.__name__: kind for rules in GAMES.values() for kind in rules.events})


def settings_of(kind, **settings):
    return GAMES[kind].plan.settings(kind, **settings)
