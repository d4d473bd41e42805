"""A timed guessing turn and its ending."""

from collections.abc import Sequence

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.drawing import SPOKEN, judged, unpause
from drawgames.engine.state import Guess, Turn
from drawgames.engine.values import Mode, Outcome, Phase, PupilId, Refused
from drawgames.games.turns.state import TurnGame
from drawgames.translation import translatable
from drawgames.words.judge import Verdict


def end_turn(game: TurnGame, turn: Turn, outcome: Outcome, winner: Guess | None = None) -> list[e.Event]:
    ended = e.TurnEnded(turn.id, outcome, winner.id if winner else None)
    return [ended, *game.rules.score(game, turn, outcome, winner)]


def close(game: TurnGame, turn: Turn) -> list[e.Event]:
    """End the turn on the guesses made so far."""
    winner = turn.first_right
    return [*end_turn(game, turn, Outcome.GUESSED if winner else Outcome.MISSED, winner), *unpause(game)]


def time_up(game: TurnGame, turn: Turn) -> list[e.Event]:
    if turn.phase is Phase.READY:
        return game.rules.start_drawing(game, turn)
    if turn.pen_works and turn.deal.drawer in game.offline and not turn.first_right:
        return end_turn(game, turn, Outcome.ABSENT)
    return game.rules.time_up(game, turn) or close(game, turn)


def takes_spoken_guesses(turn: Turn) -> bool:
    # The teacher's tap lags behind the pupil's voice, so one just after the bell still counts.
    return not turn.ending and (turn.guess_clock_runs or turn.phase is Phase.HINT_OFFER)


def may_guess(game: TurnGame, turn: Turn, pupil: PupilId) -> bool:
    seat = turn.seat(pupil)
    return seat is not None and pupil in game.guessers(turn) and not turn.right_guess(seat)


def decided(game: TurnGame, turn: Turn) -> bool:
    """Whether there is nothing left to guess for."""
    if not turn.first_right:
        return False
    given_away = any(guess.right and guess.device is None for guess in turn.guesses)
    if given_away or turn.deal.mode is Mode.FIRST or turn.phase is Phase.HINT_OFFER:
        return True
    return not any(may_guess(game, turn, pupil) for pupil in game.devices if pupil not in game.away)


def type_guess(game: TurnGame, turn: Turn, command: c.TypeGuess, now: float) -> list[e.Event]:
    if not turn.guess_clock_runs or not may_guess(game, turn, command.guesser) or not command.text.strip():
        return []
    if turn.shown_at is not None:
        raise Refused(translatable("That guess was not counted: the word has been shown."))
    device = game.devices.get(command.guesser) if command.private else None
    # A guess from a device that has since been taken away must not turn up on the shared screen.
    if device is None and (command.private or not turn.scores(command.guesser)):
        return []
    return settle(game, [judged(game, turn, command, device)], now)


def say_guess(game: TurnGame, turn: Turn, command: c.SayGuess, now: float) -> list[e.Event]:
    nameless = command.guesser is None and command.verdict is not Verdict.YES
    if not takes_spoken_guesses(turn) or not (nameless or command.guesser in game.scorers(turn)):
        return []
    return settle(game, [e.Guessed(turn.id, command.guesser, None, command.verdict, SPOKEN)], now)


def settle(game: TurnGame, events: Sequence[e.TurnEvent], now: float) -> list[e.Event]:
    """The events of one turn, and its end if they decide it."""
    game = after(game, events, now)
    turn = game.turn(events[0].turn)
    return [*events, *close(game, turn)] if decided(game, turn) else [*events]
