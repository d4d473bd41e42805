"""What the two games share: a timed guessing turn and its ending."""

from drawgames.rules import commands as c
from drawgames.rules import draw_out, whats_missing
from drawgames.rules import events as e
from drawgames.rules.apply import after
from drawgames.rules.state import SCORED, Game, Guess, Turn
from drawgames.rules.terms import Kind, Mode, Outcome, Phase, PupilId, Refused
from drawgames.words.judge import Verdict, assess

LONGEST_GUESS = 200
SPOKEN = "spoken"


def end_turn(game: Game, turn: Turn, outcome: Outcome, winner: Guess | None = None) -> list[e.Event]:
    events: list[e.Event] = [e.TurnEnded(turn.id, outcome, winner.id if winner else None)]
    if outcome is Outcome.FOUL and game.settings.kind is Kind.DRAW_OUT:
        events += draw_out.foul(game, turn)
    elif outcome in SCORED:
        rules = draw_out if game.settings.kind is Kind.DRAW_OUT else whats_missing
        events += rules.score(game, turn, winner)
    elif game.settings.kind is Kind.WHATS_MISSING:
        events.append(e.CardDiscarded(turn.deal.side, turn.id))
    return events


def close(game: Game, turn: Turn) -> list[e.Event]:
    """End the turn on the guesses made so far."""
    winner = turn.first_right
    return [*end_turn(game, turn, Outcome.GUESSED if winner else Outcome.MISSED, winner), *unpause(game)]


def unpause(game: Game) -> list[e.Event]:
    """A pause is how the teacher stops the sand to make a ruling, so the ruling ends it."""
    return [e.Resumed()] if game.paused else []


def time_up(game: Game, turn: Turn) -> list[e.Event]:
    if turn.phase is Phase.READY:
        return draw_out.start_drawing(game, turn)
    if turn.phase is Phase.HINT_OFFER:
        return draw_out.give_hint(game, turn)
    if turn.pen_works and turn.deal.drawer in game.offline and not turn.first_right:
        return end_turn(game, turn, Outcome.ABSENT)
    if turn.phase is Phase.DRAWING:
        return [e.PhaseBegan(turn.id, Phase.WAITING)]
    if turn.phase is Phase.LIVE and not turn.first_right and draw_out.has_hint(game, turn):
        return draw_out.offer_hint(game, turn)
    return close(game, turn)


def takes_spoken_guesses(turn: Turn) -> bool:
    # The teacher's tap lags behind the pupil's voice, so one just after the bell still counts.
    return not turn.ending and (turn.guess_clock_runs or turn.phase is Phase.HINT_OFFER)


def may_guess(game: Game, turn: Turn, pupil: PupilId) -> bool:
    seat = turn.seat(pupil)
    return seat is not None and pupil in game.guessers(turn) and not turn.right_guess(seat)


def decided(game: Game, turn: Turn) -> bool:
    """Whether there is nothing left to guess for."""
    if not turn.first_right:
        return False
    given_away = any(guess.right and guess.device is None for guess in turn.guesses)
    if given_away or turn.deal.mode is Mode.FIRST or turn.phase is Phase.HINT_OFFER:
        return True
    return not any(may_guess(game, turn, pupil) for pupil in game.devices if pupil not in game.away)


def type_guess(game: Game, turn: Turn, command: c.TypeGuess, now: float) -> list[e.Event]:
    if not turn.guess_clock_runs or not may_guess(game, turn, command.guesser) or not command.text.strip():
        return []
    device = game.devices.get(command.guesser) if command.private else None
    # A guess from a device that has since been taken away must not turn up on the shared screen.
    if device is None and (command.private or not turn.scores(command.guesser)):
        return []
    if len(command.text) > LONGEST_GUESS:
        raise Refused(f"That guess is longer than {LONGEST_GUESS} letters. Type just the word.")
    start = game.start
    text = command.text.encode(errors="replace").decode()  # Half an emoji could not be stored.
    found = assess(text, turn.deal.entry, start.language, start.settings.strictness, start.words)
    return settle(game, e.Guessed(turn.id, command.guesser, text, found.verdict, found.reason, device), now)


def say_guess(game: Game, turn: Turn, command: c.SayGuess, now: float) -> list[e.Event]:
    nameless = command.guesser is None and command.verdict is not Verdict.YES
    if not takes_spoken_guesses(turn) or not (nameless or command.guesser in game.scorers(turn)):
        return []
    return settle(game, e.Guessed(turn.id, command.guesser, None, command.verdict, SPOKEN), now)


def settle(game: Game, event: e.TurnEvent, now: float) -> list[e.Event]:
    game = after(game, [event], now)
    turn = game.turn(event.turn)
    return [event, *close(game, turn)] if decided(game, turn) else [event]
