"""Pupils and their devices coming and going in the middle of a game."""

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.guessing import close, decided, end_turn, unpause
from drawgames.engine.seating import side_for
from drawgames.engine.state import Game
from drawgames.engine.values import Outcome, Phase

Move = c.Arrive | c.Leave | c.TakeDevice | c.Drop | c.Return


def move(game: Game, command: Move, now: float) -> list[e.Event]:
    match command:
        case c.Arrive():
            side = side_for(game, command.pupil, command.beside)
            if command.pupil in game.absent or side != game.side_of(command.pupil):
                arrived = e.Arrived(command.pupil, side)
                return _go_on_after(game, arrived, now) if command.beside else [arrived]
        case c.Leave() if command.pupil not in game.absent and game.side_of(command.pupil) is not None:
            return _go_on_after(game, e.Left(command.pupil), now)
        case c.TakeDevice() if game.devices.get(command.pupil) != command.device:
            return _go_on_after(game, e.Seated(command.pupil, command.device), now)
        case c.Drop():
            return [e.Dropped(p) for p, own in game.devices.items() if own == command.device and p not in game.offline]
        case c.Return():
            return [e.Returned(pupil) for pupil in sorted(game.offline) if game.devices[pupil] == command.device]
    return []


def go_on_without_devices(game: Game, now: float) -> list[e.Event]:
    """A private page cannot be drawn on the shared screen: it is shown as it is, or dealt again if it is empty."""
    events: list[e.Event] = []
    for page in game.open_turns:
        if page.phase is Phase.DRAWING and page.deal.drawer in game.offline:
            events += [e.PhaseBegan(page.id, Phase.WAITING)] if page.inked else end_turn(game, page, Outcome.ABSENT)
    for pupil in sorted(game.offline):
        events += _go_on_after(after(game, events, now), e.Seated(pupil, None), now)
    return events + unpause(after(game, events, now)) if events else []


def end_grace(game: Game, now: float) -> list[e.Event]:
    late = next((pupil for pupil, until in game.grace.items() if now >= until), None)
    return [] if late is None else _go_on_after(game, e.GraceEnded(late), now)


def stranded(game: Game) -> bool:
    """Whether so many devices have dropped that there is nobody left to guess."""
    if not game.offline - game.absent:
        return False
    gone = game.offline | game.absent
    if sum(not gone.issuperset(side) for side in game.sides) < 2:
        return True
    turn = None if game.rules.flow else game.current_turn
    return bool(turn and not turn.ending and gone.issuperset(game.scorers(turn)))


def _go_on_after(game: Game, event: e.Event, now: float) -> list[e.Event]:
    """The event, and the end of each turn that it leaves without a drawer or without guessers."""
    events = [event]
    if game.rules.flow:
        return events
    game = after(game, events, now)
    for turn in game.open_turns:
        nobody_left = not game.scorers(turn)
        cut_short = turn.deal.drawer in game.away and turn.phase in (Phase.READY, Phase.DRAWING, Phase.LIVE)
        if turn.first_right and (nobody_left or decided(game, turn)):
            events += close(game, turn)
        elif not turn.first_right and (nobody_left or cut_short):
            events += end_turn(game, turn, Outcome.ABSENT)
    return events
