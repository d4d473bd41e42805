"""What the two games share: a timed guessing turn, its ending and the teacher's rulings on it."""

from dataclasses import replace

from drawgames.rules import commands as c
from drawgames.rules import draw_out, whats_missing
from drawgames.rules import events as e
from drawgames.rules.apply import after
from drawgames.rules.state import Game, Guess, Turn
from drawgames.rules.terms import Kind, Mode, Outcome, Phase, PupilId, Refused
from drawgames.words.judge import Verdict, assess, judge
from drawgames.words.notation import with_alternative

LONGEST_GUESS = 200
SPOKEN = "spoken"


def end_turn(game: Game, turn: Turn, outcome: Outcome, winner: Guess | None = None) -> list[e.Event]:
    events: list[e.Event] = [e.TurnEnded(turn.id, outcome, winner.id if winner else None)]
    if outcome in (Outcome.GUESSED, Outcome.MISSED, Outcome.FOUL):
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


def may_guess(game: Game, turn: Turn, pupil: PupilId | None) -> bool:
    seat = turn.seat(pupil)
    return seat is not None and pupil not in game.absent and not turn.right_guess(seat)


def decided(game: Game, turn: Turn) -> bool:
    """Whether there is nothing left to guess for."""
    if turn.deal.mode is Mode.FIRST:
        return turn.first_right is not None
    given_away = any(guess.right and guess.device is None for guess in turn.guesses)
    typing = [seat for seat in turn.seats if seat.device and seat.pupil not in game.absent]
    return given_away or (turn.first_right is not None and all(map(turn.right_guess, typing)))


def type_guess(game: Game, turn: Turn, command: c.TypeGuess, now: float) -> list[e.Event]:
    if not turn.guess_clock_runs or not may_guess(game, turn, command.guesser) or not command.text.strip():
        return []
    device = game.devices.get(command.guesser) if command.private else None
    if device is None and not turn.scores(command.guesser):
        return []
    if len(command.text) > LONGEST_GUESS:
        raise Refused(f"That guess is longer than {LONGEST_GUESS} letters. Type just the word.")
    start = game.start
    found = assess(command.text, turn.deal.entry, start.language, start.settings.strictness, start.words)
    return _settle(game, e.Guessed(turn.id, command.guesser, command.text, found.verdict, found.reason, device), now)


def say_guess(game: Game, turn: Turn, command: c.SayGuess, now: float) -> list[e.Event]:
    nameless = command.guesser is None and command.verdict is not Verdict.YES
    if not takes_spoken_guesses(turn) or not (
        nameless or (turn.scores(command.guesser) and command.guesser not in game.absent)
    ):
        return []
    return _settle(game, e.Guessed(turn.id, command.guesser, None, command.verdict, SPOKEN), now)


def _settle(game: Game, event: e.TurnEvent, now: float) -> list[e.Event]:
    game = after(game, [event], now)
    turn = game.turn(event.turn)
    return [event, *close(game, turn)] if decided(game, turn) else [event]


def can_reopen(game: Game, turn: Turn) -> bool:
    return game.before_ruling is not None and turn.id == game.current and turn.id in game.before_ruling.open_turns


def overrule(game: Game, turn: Turn, command: c.Overrule, now: float) -> list[e.Event]:
    if not 0 <= command.guess < len(turn.guesses):
        return []
    guess = turn.guesses[command.guess]
    if guess.text is None or guess.verdict is command.verdict:
        return []
    event = e.GuessOverruled(turn.id, guess.id, command.verdict)
    if not turn.ending:
        return _settle(game, event, now)
    if turn.outcome not in (Outcome.GUESSED, Outcome.MISSED) or not can_reopen(game, turn):
        return []
    if after(game, [event], now).turn(turn.id).first_right == turn.winner:
        return [event]
    undone = _back_to(game, turn, now)
    events = [*undone, event]
    reopened = after(game, events, now)
    # Private guesses cannot go on once the word has been shown.
    if reopened.turn(turn.id).first_right or turn.deal.mode is Mode.EVERYONE:
        events += close(reopened, reopened.turn(turn.id))
    return events + _hold(after(game, events, now))


def new_answers(game: Game, turn: Turn) -> list[Guess]:
    """The guesses that the teacher accepted and the deck still would not."""
    entry, start = game.start.words[turn.deal.word], game.start
    return [
        guess
        for guess in turn.guesses
        if guess.right
        and guess.judged is not Verdict.YES
        and judge(guess.text or "", entry.word, start.language, start.settings.strictness) is not Verdict.YES
    ]


def add_alternative(game: Game, turn: Turn, guess: int) -> list[e.Event]:
    entry = game.start.words[turn.deal.word]
    return [
        e.WordAmended(turn.deal.word, replace(entry, word=with_alternative(entry.word, new.text, game.start.language)))
        for new in new_answers(game, turn)
        if new.id == guess and new.text
    ]


def foul(game: Game, turn: Turn, now: float) -> list[e.Event]:
    """Letters are often noticed only once the word has been guessed, so a foul can follow the ending."""
    if turn.ending and not (turn.outcome in (Outcome.GUESSED, Outcome.MISSED) and can_reopen(game, turn)):
        return []
    undone = _back_to(game, turn, now)
    return [*undone, *end_turn(after(game, undone, now), turn, Outcome.FOUL), *unpause(game)]


def undo(game: Game, now: float) -> list[e.Event]:
    if not game.before_ruling:
        return []
    events: list[e.Event] = [e.RulingUndone()]
    for turn in map(game.turn, game.before_ruling.open_turns):
        for guess in turn.guesses:
            if guess.right and guess.text is None:
                events.append(e.GuessWithdrawn(turn.id, guess.id))
            elif guess.right and (guess.device is None or turn.deal.mode is Mode.FIRST):
                events.append(e.GuessOverruled(turn.id, guess.id, Verdict.NO))
    return events + _hold(after(game, events, now))


def _back_to(game: Game, turn: Turn, now: float) -> list[e.Event]:
    """Undo rulings until the turn is open."""
    events: list[e.Event] = []
    while after(game, events, now).turn(turn.id).ending:
        events.append(e.RulingUndone())
    return events


def _hold(game: Game) -> list[e.Event]:
    """A reopened turn waits for the teacher, or a spent timer would end it again at once."""
    return [e.Paused()] if game.open_turns and not game.paused and not game.end else []
