"""A table has no teacher beside it, so it goes on by itself if its next drawer does not."""

from collections.abc import Sequence
from contextlib import suppress

from drawgames.engine import commands as c
from drawgames.engine.permissions import who_goes_on
from drawgames.engine.state import Game
from drawgames.engine.values import Refused
from drawgames.lesson.running_game import RunningGame


def lacks_players(game: Game) -> bool:
    """Whether a table has nobody on a second device to guess."""
    devices = {game.devices.get(pupil) for side in game.sides_present for pupil in game.present(side)}
    return len(game.sides_present) < 2 or len(devices - {None}) < 2


def all_wait(tables: Sequence[RunningGame]) -> bool:
    """Whether every game that is not over is waiting for devices."""
    return {table.game.waiting for table in tables if not table.game.end} == {True}


def keep_going(table: RunningGame) -> None:
    game, turn = table.game, table.game.current_turn
    if not game.settings.at_tables or game.end or game.paused or (turn and not turn.ending):
        return
    if table.takes_late_taps:
        return
    if game.time_limit is not None and table.now >= game.time_limit and lacks_players(game):
        table.obey(c.EndGame())  # It cannot finish its round, and the gallery waits for every table.
        return
    idle = table.now - (turn.ending.at if turn and turn.ending else 0)
    if idle >= game.settings.reveal_seconds and not lacks_players(game) and who_goes_on(game):
        with suppress(Refused):  # The table waits, as it would for a pupil who pressed the button.
            table.obey(c.Next(game.current))
