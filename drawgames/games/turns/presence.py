"""What becomes of a turn when pupils and their devices come and go."""

from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.drawing import unpause
from drawgames.engine.values import Outcome, Phase
from drawgames.games.turns.guessing import close, decided, end_turn
from drawgames.games.turns.state import TurnGame


def go_on_without_devices(game: TurnGame, now: float) -> list[e.Event]:
    """A private page cannot be drawn on the shared screen: it is shown as it is, or dealt again if it is empty."""
    events: list[e.Event] = []
    for page in game.open_turns:
        if page.phase is Phase.DRAWING and page.deal.drawer in game.offline:
            events += [e.PhaseBegan(page.id, Phase.WAITING)] if page.inked else end_turn(game, page, Outcome.ABSENT)
    for pupil in sorted(game.offline):
        events += go_on_after(after(game, events, now), e.Seated(pupil, None), now)
    return events + unpause(after(game, events, now)) if events else []


def go_on_after(game: TurnGame, event: e.Event, now: float) -> list[e.Event]:
    """The event, and the end of each turn that it leaves without a drawer or without guessers."""
    events = [event]
    game = after(game, events, now)
    for turn in game.open_turns:
        nobody_left = not game.scorers(turn)
        cut_short = turn.deal.drawer in game.away and turn.phase in (Phase.READY, Phase.DRAWING, Phase.LIVE)
        if turn.first_right and (nobody_left or decided(game, turn)):
            events += close(game, turn)
        elif not turn.first_right and (nobody_left or cut_short):
            events += end_turn(game, turn, Outcome.ABSENT)
    return events


def lacks_players(game: TurnGame) -> bool:
    """Whether a table has nobody on a second device to guess."""
    return len(game.sides_present) < 2 or len(game.on_devices) < 2
