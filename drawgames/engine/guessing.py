"""What the games share: a timed guessing turn and its ending."""

from collections.abc import Sequence
from math import isfinite
from unicodedata import normalize

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.state import Game, Guess, Turn
from drawgames.engine.values import DeviceId, Mode, Outcome, Phase, Placement, PupilId, Refused
from drawgames.translation import mark
from drawgames.words.judge import Verdict, assess

LONGEST_GUESS = 200
SPOKEN, ACCEPTED = "spoken", "accepted"
"""The reasons for a verdict that the judge did not give."""
CARD_SIZES = (0.1, 0.7)


def end_turn(game: Game, turn: Turn, outcome: Outcome, winner: Guess | None = None) -> list[e.Event]:
    ended = e.TurnEnded(turn.id, outcome, winner.id if winner else None)
    return [ended, *game.rules.score(game, turn, outcome, winner)]


def close(game: Game, turn: Turn) -> list[e.Event]:
    """End the turn on the guesses made so far."""
    winner = turn.first_right
    return [*end_turn(game, turn, Outcome.GUESSED if winner else Outcome.MISSED, winner), *unpause(game)]


def unpause(game: Game) -> list[e.Event]:
    """A pause is how the teacher stops the timer to make a ruling, so the ruling ends it."""
    return [e.Resumed()] if game.paused else []


def time_up(game: Game, turn: Turn) -> list[e.Event]:
    if turn.phase is Phase.READY:
        return game.rules.start_drawing(game, turn)
    if turn.pen_works and turn.deal.drawer in game.offline and not turn.first_right:
        return end_turn(game, turn, Outcome.ABSENT)
    return game.rules.time_up(game, turn) or close(game, turn)


def place_card(turn: Turn, wanted: Placement) -> list[e.Event]:
    """Wherever the artist likes and turned any way, but on the page."""
    if not all(map(isfinite, (wanted.x, wanted.y, wanted.angle, wanted.size))):
        return []
    size = min(max(wanted.size, CARD_SIZES[0]), CARD_SIZES[1])
    on_page = Placement(min(max(wanted.x, 0), 1), min(max(wanted.y, 0), 1), wanted.angle % 360, size)
    return [e.CardPlaced(turn.id, on_page)]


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
    if turn.shown_at is not None:
        raise Refused(mark("That guess was not counted: the word has been shown."))
    device = game.devices.get(command.guesser) if command.private else None
    # A guess from a device that has since been taken away must not turn up on the shared screen.
    if device is None and (command.private or not turn.scores(command.guesser)):
        return []
    return settle(game, [judged(game, turn, command, device)], now)


def judged(game: Game, turn: Turn, command: c.TypeGuess, device: DeviceId | None) -> e.Guessed:
    if len(command.text) > LONGEST_GUESS:
        raise Refused(mark("That guess is longer than %(most)d letters. Type just the word."), most=LONGEST_GUESS)
    start = game.start
    text = command.text.encode(errors="replace").decode()  # Half an emoji could not be stored.
    found = assess(text, turn.deal.entry, start.language, start.settings.strictness, start.words)
    if found.verdict is not Verdict.YES and any(guess.right for _, guess in spelt_alike(game, turn, text)):
        return e.Guessed(turn.id, command.guesser, text, Verdict.YES, ACCEPTED, device)
    return e.Guessed(turn.id, command.guesser, text, found.verdict, found.reason, device)


def spelling(text: str) -> str:
    """What a ruling holds for. Phones add capitals and spaces by themselves."""
    return " ".join(normalize("NFKC", text).lower().split())


def spelt_alike(game: Game, turn: Turn, text: str) -> list[tuple[Turn, Guess]]:
    """This game's guesses at the turn's word that have this spelling, and that the judge did not call right."""
    return [
        (other, guess)
        for other in game.turns
        if other.deal.word == turn.deal.word
        for guess in other.guesses
        if guess.text and needs_ruling(guess) and spelling(guess.text) == spelling(text)
    ]


def needs_ruling(guess: Guess) -> bool:
    """Whether the guess is right only if the teacher says so."""
    return guess.judged is not Verdict.YES or guess.reason == ACCEPTED


def say_guess(game: Game, turn: Turn, command: c.SayGuess, now: float) -> list[e.Event]:
    nameless = command.guesser is None and command.verdict is not Verdict.YES
    if not takes_spoken_guesses(turn) or not (nameless or command.guesser in game.scorers(turn)):
        return []
    return settle(game, [e.Guessed(turn.id, command.guesser, None, command.verdict, SPOKEN)], now)


def settle(game: Game, events: Sequence[e.TurnEvent], now: float) -> list[e.Event]:
    """The events of one turn, and its end if they decide it."""
    game = after(game, events, now)
    turn = game.turn(events[0].turn)
    return [*events, *close(game, turn)] if decided(game, turn) else [*events]
