"""What Everyone Plays does in every way of playing it: the one button, the timer and the teacher's rulings."""

from collections.abc import Sequence
from random import Random

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.guessing import spelt_alike, unpause
from drawgames.engine.rulebook import Box
from drawgames.engine.state import Game, Turn
from drawgames.engine.values import Finale, Outcome, Phase, Settings
from drawgames.games.everyone_plays import asking, on_boards, on_devices, scoring
from drawgames.games.everyone_plays.steps import ASKING, Step, place
from drawgames.words.deck import Entry

ADDS_TIME = (Step.DRAW, *ASKING, Step.SKETCH, Step.WRITE, Step.HEAR)


def set_out(settings: Settings, words: Sequence[Entry], chance: Random) -> Box:
    return Box([], seed=chance.getrandbits(48))


def due(game: Game, at: float) -> list[e.Event]:
    way, deadline = on_devices if game.needs_devices else on_boards, place(game).deadline
    events: list[e.Event] = way.due(game, at) or (
        way.go_on(game, at) if deadline is not None and at >= deadline else []
    )
    return events


def obey(game: Game, command: c.Command, at: float) -> list[e.Event]:
    way, now = on_devices if game.needs_devices else on_boards, place(game)
    if isinstance(command, c.TurnCommand):
        if not 1 <= command.turn <= len(game.turns):
            return []
        if events := _about_drawing(game, game.turn(command.turn), command, at):
            return events
    if game.end and not isinstance(command, c.MarkBoards | c.MarkMissed):
        return []
    match command:
        case c.GoOn(step=now.number) if not game.waiting and now.step not in (Step.COLLECT, Step.SEND):
            return [*unpause(game), *way.go_on(game, at)]
        case c.Lengthen(step=now.number) if now.step in ADDS_TIME:
            seconds = game.settings.extra_seconds
            return [e.StepLengthened(seconds), *(e.TimerChanged(turn.id, seconds) for turn in asking.shown(game))]
        case c.EndGame():
            return _end(game, at)
    return [*way.obey(game, command, at)]


def _about_drawing(game: Game, turn: Turn, command: c.TurnCommand, at: float) -> list[e.Event]:
    match command:
        case c.PenDown() if turn.pen_works and not turn.inked:
            return [e.InkBegan(turn.id)]
        case c.PageEmptied() if turn.pen_works and turn.inked:
            return [e.InkGone(turn.id)]
        case c.Flag() if turn.flagged is None:
            return [e.Flagged(turn.id, True)]
        case c.Allow() if turn.flagged:
            return [e.Flagged(turn.id, False)]
        case c.Blank() if not turn.blanked or turn.pen_works:
            pen_down = [e.PhaseBegan(turn.id, Phase.WAITING)] if turn.pen_works and game.needs_devices else []
            return _rescored(game, [e.DrawingBlanked(turn.id), *pen_down], at)
        case c.CallFoul() if turn.ending and turn.outcome is not Outcome.FOUL and not game.end:
            return _rescored(game, [e.Fouled(turn.id, True)], at)
        case c.Undo() if turn.outcome is Outcome.FOUL and turn.replaced and not game.end:
            return _rescored(game, [e.Fouled(turn.id, False)], at)
        case c.Overrule() if 0 <= command.guess < len(turn.guesses) and not game.end:
            # A ruling on a spelling holds for everyone who wrote it.
            alike = spelt_alike(game, turn, turn.guesses[command.guess].text or "")
            rulings: list[e.Event] = [e.GuessOverruled(own.id, guess.id, command.verdict) for own, guess in alike]
            return _rescored(game, rulings, at) if rulings else []
    return []


def _rescored(game: Game, events: list[e.Event], at: float) -> list[e.Event]:
    return [*events, scoring.scored(after(game, events, at))]


def _end(game: Game, at: float) -> list[e.Event]:
    """A word that is being played is still shown."""
    step = place(game).step
    if step in ASKING or step in on_boards.BEFORE_ANSWER:
        events = on_devices.reveal(game, at) if game.needs_devices else on_boards.reveal(game, at)
    else:
        events = [e.StepBegan(Step.OVER)]
    game = after(game, events, at)
    stopped = [e.TurnEnded(turn.id, Outcome.UNASKED) for turn in game.open_turns]
    return [*events, *stopped, *unpause(game), e.GameEnded(Finale.TEACHER, game.leaders)]
