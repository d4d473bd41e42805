"""What a pupil's device may ask for. Everything else is the teacher's."""

from drawgames.engine import commands as c
from drawgames.engine.seating import next_up
from drawgames.engine.state import Game
from drawgames.engine.values import Phase, PupilId
from drawgames.words.judge import Verdict


def allowed(game: Game, pupil: PupilId, command: c.Command) -> bool:
    pupils = game.sharers(pupil) - game.absent
    if game.paused:
        return False
    if game.rules.flow:
        return bool(pupils) and game.rules.flow.allowed(game, pupil, command)
    if isinstance(command, c.Next):
        return who_goes_on(game) in pupils
    if not isinstance(command, c.TurnCommand) or not 1 <= command.turn <= len(game.turns):
        return False
    turn = game.turn(command.turn)
    if isinstance(command, c.TypeGuess):
        return command.private and command.guesser in pupils
    if turn.deal.drawer not in pupils:
        return False
    if isinstance(command, c.SayGuess) and command.verdict is Verdict.YES:
        return game.settings.at_tables  # The teacher cannot listen at every table. A tap may come just after the bell.
    if turn.ending:
        return False
    answers = game.rules.artist_answers
    match command:
        case c.StartDrawing() | c.FinishDrawing() | c.PlaceCard() | c.SeeMeaning() | c.Swap() | c.GiveHint():
            return True
        case c.NobodyGotIt():
            return turn.phase is Phase.HINT_OFFER
        case c.SayGuess():
            return answers and command.guesser is None
        case c.Overrule(verdict=Verdict.CLOSE):
            return answers and any(g.id == command.guess and g.verdict is Verdict.NO for g in turn.guesses)
    return False


def who_goes_on(game: Game) -> PupilId | None:
    """Between turns: the pupil whose page or drawing is next."""
    if game.end or any(turn.phase is not Phase.WAITING for turn in game.open_turns):
        return None
    if game.open_turns:
        return game.open_turns[0].deal.drawer
    up = next_up(game)
    return up.drawer if up else None
