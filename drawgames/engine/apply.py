"""Events in, the next state out, for the events that all games have. Nothing is decided here."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from drawgames.engine import events as e
from drawgames.engine.state import Absence, Ending, G, Game, Guess, Turn
from drawgames.engine.values import PupilId, Seat

Value = TypeVar("Value")


def after(game: G, events: Iterable[e.Event], at: float) -> G:
    for event in events:
        game = game.rules.apply(game, event, at)
    return game


def apply(game: G, event: e.Event, at: float) -> G:
    match event:
        case e.Dealt():
            onlookers = frozenset(game.sharers(event.drawer))
            turn = Turn(event, event.seats, since=at, onlookers=onlookers, artists=onlookers - game.absent)
            turn = replace(turn, absences=offline_from_the_start(game, event.seats))
            return replace(game, turns=(*game.turns, turn), current=event.turn)
        case e.TurnEvent():
            return game.with_turn(_in_turn(game.turn(event.turn), event, at))
        case e.WordAmended():
            words = (*game.start.words[: event.word], event.entry, *game.start.words[event.word + 1 :])
            return replace(game, start=replace(game.start, words=words))
        case e.Paused():
            return replace(game, paused=True, waiting=event.waiting)
        case e.Resumed():
            return replace(game, paused=False, waiting=False)
        case e.TimeLimitSet():
            return replace(game, time_limit=event.seconds)
        case e.Arrived() | e.Left() | e.Dropped() | e.Returned() | e.Seated():
            game = _moved(game, event, at)
            for turn in game.unsettled:
                game = game.with_turn(_reseated(game, turn, event.pupil, at))
            return game
        case e.GraceEnded():
            return replace(game, grace=without(game.grace, event.pupil))
        case e.GameEnded():
            return replace(game, end=event, ended_at=at, absent_at_end=game.absent)
    raise TypeError(event)


def offline_from_the_start(game: Game, seats: Iterable[Seat]) -> tuple[Absence, ...]:
    return tuple(Absence(seat.pupil, 0) for seat in seats if seat.pupil in game.offline)


def with_guess(turn: Turn, guess: Guess) -> Turn:
    return replace(turn, guesses=(*turn.guesses[: guess.id], guess, *turn.guesses[guess.id + 1 :]))


def without(by_id: dict[int, Value], gone: int) -> dict[int, Value]:
    return {own: value for own, value in by_id.items() if own != gone}


def _in_turn(turn: Turn, event: e.TurnEvent, at: float) -> Turn:
    match event:
        case e.PhaseBegan():
            deadline = None if event.seconds is None else at
            turn = replace(turn, phase=event.phase, spent=turn.seconds(at), since=at, deadline=deadline)
            return _longer(turn, event.seconds or 0)
        case e.TimerChanged():
            return _longer(turn, event.seconds)
        case e.HintGiven():
            return replace(turn, hint=event.letter)
        case e.MeaningGiven():
            return replace(turn, meaning_given=True)
        case e.MeaningSeen():
            return replace(turn, meaning_seen=True)
        case e.CardPlaced():
            return replace(turn, placement=event.placement)
        case e.InkBegan() | e.InkGone():
            return replace(turn, inked=isinstance(event, e.InkBegan))
        case e.DrawingBlanked():
            return replace(turn, blanked=True)
        case e.Guessed():
            guess = Guess(
                id=len(turn.guesses),
                guesser=event.guesser,
                text=event.text,
                judged=event.verdict,
                verdict=event.verdict,
                reason=event.reason,
                at=at,
                seconds=turn.seconds(at),
                hinted=turn.helped,
                device=event.device,
                copied=event.text is not None and turn.shown_at is not None,
            )
            return with_guess(turn, guess)
        case e.GuessOverruled():
            return with_guess(turn, replace(turn.guesses[event.guess], verdict=event.verdict))
        case e.TurnEnded():
            ending = Ending(event.outcome, event.winning_guess, at)
            return replace(turn, ending=ending, replaced=turn.reopened, reopened=None)
    raise TypeError(event)


def _longer(turn: Turn, seconds: float) -> Turn:
    if turn.deadline is None:
        return turn
    before_hint = turn.guess_clock_runs and not turn.helped
    return replace(turn, deadline=turn.deadline + seconds, time_limit=turn.time_limit + seconds * before_hint)


def _moved(game: G, event: e.Arrived | e.Left | e.Dropped | e.Returned | e.Seated, at: float) -> G:
    pupil = event.pupil
    match event:
        case e.Arrived():
            sides = [*game.sides, ()] if event.side == len(game.sides) else list(game.sides)
            if pupil not in sides[event.side]:
                sides = [tuple(member for member in side if member != pupil) for side in sides]
                sides[event.side] += (pupil,)
            return replace(game, sides=tuple(sides), absent=game.absent - {pupil})
        case e.Left():
            return replace(game, absent=game.absent | {pupil})
        case e.Dropped():
            grace = game.grace | {pupil: at + game.settings.grace_seconds}
            return replace(game, offline=game.offline | {pupil}, grace=grace)
        case e.Returned():
            return replace(game, offline=game.offline - {pupil}, grace=without(game.grace, pupil))
        case e.Seated():
            devices = without(game.devices, pupil) | ({} if event.device is None else {pupil: event.device})
            return replace(_moved(game, e.Returned(pupil), at), devices=devices)


def _reseated(game: Game, turn: Turn, pupil: PupilId, at: float) -> Turn:
    """The turn, once a pupil has come, gone or changed device."""
    side, seconds, gaps = game.side_of(pupil), turn.seconds(at), list(turn.absences)
    here = pupil not in game.absent and pupil not in game.offline
    if not turn.ending:
        # A seat keeps the means it had, unless its pupil now has a device and has not yet got the word on another.
        moved = [s for s in turn.seats if s.pupil in game.devices and not (s.device and turn.right_guess(s))]
        seats = tuple(game.seat(s.pupil, s.side) if s in moved else s for s in turn.seats)
        seats = tuple(
            Seat(s.pupil, side, s.means, s.device) if s.pupil == pupil and side is not None else s for s in seats
        )
        turn = replace(turn, seats=seats, onlookers=turn.onlookers | game.sharers(turn.deal.drawer))
    if not turn.seat(pupil):
        if side is None or not here or not game.rules.joins_turn(game, turn, pupil):
            return turn
        return replace(turn, seats=(*turn.seats, game.seat(pupil, side)), absences=(*gaps, Absence(pupil, 0, seconds)))
    running = next((n for n, gap in enumerate(gaps) if gap.pupil == pupil and gap.end is None), None)
    if here and running is not None:
        gaps[running] = replace(gaps[running], end=seconds)
    elif not here and running is None:
        gaps.append(Absence(pupil, seconds))
    return replace(turn, absences=tuple(gaps))
