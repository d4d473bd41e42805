"""Events in, the next state out. Nothing is decided here."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from drawgames.engine import events as e
from drawgames.engine.rulebook import Rulebook
from drawgames.engine.seating import reseated
from drawgames.engine.state import Absence, BeforeRuling, Ending, Game, Guess, Score, Turn
from drawgames.engine.values import Finale, Outcome, Phase

Value = TypeVar("Value")

RULINGS = (Outcome.GUESSED, Outcome.MISSED, Outcome.FOUL, Outcome.SKIPPED)


def begin(rules: Rulebook, start: e.GameStarted) -> Game:
    minutes = start.settings.minutes
    return Game(rules, start, start.sides, pile=tuple(range(len(start.cards))), time_limit=minutes and minutes * 60)


def after(game: Game, events: Iterable[e.Event], at: float) -> Game:
    for event in events:
        game = apply(game, event, at)
    return game


def apply(game: Game, event: e.Event, at: float) -> Game:
    match event:
        case e.Dealt():
            offline = tuple(Absence(seat.pupil, 0) for seat in event.seats if seat.pupil in game.offline)
            onlookers = frozenset(game.sharers(event.drawer))
            artists = onlookers - game.absent
            turn = Turn(event, event.seats, since=at, absences=offline, onlookers=onlookers, artists=artists)
            return replace(
                game,
                turns=(*game.turns, turn),
                current=event.turn,
                pile=(*(card for card in game.pile if card != event.card), event.card),
                before_ruling=None,
                picked=None,
            )
        case e.StepEvent():
            assert game.rules.flow
            return replace(game, own=game.rules.flow.apply(game, event, at))
        case e.DrawerPicked():
            # Before the first turn, play can begin anywhere in the seating order.
            first = game.first_side if game.turns else game.side_of(event.pupil) or 0
            return replace(game, picked=event.pupil, first_side=first)
        case e.ShownTo():
            offline = tuple(Absence(seat.pupil, 0) for seat in event.seats if seat.pupil in game.offline)
            return _with_turn(
                game, replace(game.turn(event.turn), seats=event.seats, tries=event.tries, absences=offline)
            )
        case e.TurnEvent():
            return _with_turn(_around_turn(game, event), _in_turn(game.turn(event.turn), event, at))
        case e.WordAmended():
            words = (*game.start.words[: event.word], event.entry, *game.start.words[event.word + 1 :])
            return replace(game, start=replace(game.start, words=words))
        case e.Rolled():
            return replace(game, roll=event)
        case e.Paused():
            for turn in game.open_turns:
                game = _with_turn(game, replace(turn, reopened=None))
            return replace(game, paused=True, waiting=event.waiting)
        case e.Resumed():
            return replace(game, paused=False, waiting=False)
        case e.TimeLimitSet():
            return replace(game, time_limit=event.seconds)
        case e.Arrived() | e.Left() | e.Dropped() | e.Returned() | e.Seated():
            game = replace(_moved(game, event, at), last_change=at)
            for turn in _unsettled(game):
                game = _with_turn(game, reseated(game, turn, event.pupil, at))
            return game
        case e.GraceEnded():
            return replace(game, grace=_without(game.grace, event.pupil))
        case e.GameEnded():
            return replace(
                _ruled(game) if event.finale is Finale.TEACHER else game, end=event, absent_at_end=game.absent
            )
        case e.RulingUndone():
            return _undone(game, at)
        case _:
            return replace(game, score=_scored(game.score, event))


def _with_turn(game: Game, turn: Turn) -> Game:
    return replace(game, turns=(*game.turns[: turn.id - 1], turn, *game.turns[turn.id :]))


def _around_turn(game: Game, event: e.TurnEvent) -> Game:
    match event:
        case e.TurnEnded() if event.outcome in RULINGS and not game.rules.flow:
            return replace(_ruled(game), roll=None, just_left=frozenset())
        case e.TurnEnded() if event.outcome is not Outcome.SWAPPED:
            return replace(game, roll=None)
        case e.PhaseBegan(phase=Phase.GUESSING):
            return replace(game, current=event.turn, before_ruling=None)
        case _:
            return game


def _in_turn(turn: Turn, event: e.TurnEvent, at: float) -> Turn:
    match event:
        case e.PhaseBegan():
            deadline = None if event.seconds is None else at
            turn = replace(turn, phase=event.phase, spent=turn.seconds(at), since=at, deadline=deadline)
            return _longer(turn, event.seconds or 0)
        case e.TimerChanged():
            return _longer(turn, event.seconds)
        case e.Hurried():
            assert turn.deadline is not None
            return replace(turn, hurried=True, deadline=min(turn.deadline, at + event.seconds))
        case e.HintGiven():
            return replace(turn, hint=event.letter)
        case e.MeaningSeen():
            return replace(turn, meaning_seen=True)
        case e.CardPlaced():
            return replace(turn, placement=event.placement)
        case e.InkBegan():
            return replace(turn, inked=True)
        case e.InkGone():
            return replace(turn, inked=False)
        case e.Flagged():
            return replace(turn, flagged=event.on)
        case e.Fouled():
            assert turn.ending
            outcome = Outcome.FOUL if event.on else turn.replaced or Outcome.UNASKED
            return _recounted(replace(turn, ending=replace(turn.ending, outcome=outcome), replaced=turn.outcome))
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
                hinted=turn.hint is not None,
                device=event.device,
                copied=event.text is not None and turn.shown_at is not None,
            )
            return replace(turn, guesses=(*turn.guesses, guess))
        case e.GuessOverruled():
            return _recounted(_with_guess(turn, replace(turn.guesses[event.guess], verdict=event.verdict)))
        case e.GuessWithdrawn():
            return _with_guess(turn, replace(turn.guesses[event.guess], withdrawn=True))
        case e.TurnEnded():
            ending = Ending(event.outcome, event.winning_guess, at)
            return _recounted(replace(turn, ending=ending, replaced=turn.reopened, reopened=None))
    raise TypeError(event)


def _recounted(turn: Turn) -> Turn:
    """Where all guess at once, a ruling reopens nothing, so the outcome follows the guesses."""
    if not turn.ending or turn.tries is None or turn.outcome not in (Outcome.GUESSED, Outcome.MISSED):
        return turn
    first = next((guess.id for guess in turn.guesses if guess.right), None)
    return replace(turn, ending=Ending(Outcome.MISSED if first is None else Outcome.GUESSED, first, turn.ending.at))


def _with_guess(turn: Turn, guess: Guess) -> Turn:
    return replace(turn, guesses=(*turn.guesses[: guess.id], guess, *turn.guesses[guess.id + 1 :]))


def _longer(turn: Turn, seconds: float) -> Turn:
    if turn.deadline is None:
        return turn
    before_hint = turn.guess_clock_runs and turn.hint is None
    return replace(turn, deadline=turn.deadline + seconds, time_limit=turn.time_limit + seconds * before_hint)


def _scored(score: Score, event: e.Event) -> Score:
    match event:
        case e.PieceMoved():
            return replace(score, squares=score.squares | {event.side: event.square})
        case e.Scored():
            return replace(score, squares=event.points, total=event.total)
        case e.HeldBack():
            return replace(score, held=score.held | {event.side: event.colour})
        case e.Released():
            return replace(score, held=_without(score.held, event.side))
        case e.CardWon():
            return replace(score, won=score.won | {event.side: (*score.won.get(event.side, ()), event.card)})
        case e.CardDiscarded():
            kept = tuple(card for card in score.won.get(event.side, ()) if card != event.card)
            return replace(score, won=score.won | {event.side: kept}, discards=(*score.discards, event.card))
    raise TypeError(event)


def _unsettled(game: Game) -> list[Turn]:
    """The turns that are open, or that undoing could open again."""
    reopenable: set[int] = set()
    before = game.before_ruling
    while before:
        reopenable.update(before.open_turns)
        before = before.earlier
    return [turn for turn in game.turns if not turn.ending or turn.id in reopenable]


def _moved(game: Game, event: e.Arrived | e.Left | e.Dropped | e.Returned | e.Seated, at: float) -> Game:
    pupil = event.pupil
    match event:
        case e.Arrived():
            last = game.current_turn
            if last and last.outcome is Outcome.ABSENT and last.deal.drawer == pupil and pupil in game.just_left:
                game = _with_turn(game, replace(last, drawer_is_back=True))
            sides = [*game.sides, ()] if event.side == len(game.sides) else list(game.sides)
            if pupil not in sides[event.side]:
                sides = [tuple(member for member in side if member != pupil) for side in sides]
                sides[event.side] += (pupil,)
            return replace(game, sides=tuple(sides), absent=game.absent - {pupil}, just_left=game.just_left - {pupil})
        case e.Left():
            return replace(game, absent=game.absent | {pupil}, just_left=game.just_left | {pupil})
        case e.Dropped():
            grace = game.grace | {pupil: at + game.settings.grace_seconds}
            return replace(game, offline=game.offline | {pupil}, grace=grace)
        case e.Returned():
            return replace(game, offline=game.offline - {pupil}, grace=_without(game.grace, pupil))
        case e.Seated():
            devices = _without(game.devices, pupil) | ({} if event.device is None else {pupil: event.device})
            return replace(_moved(game, e.Returned(pupil), at), devices=devices)


def _without(by_id: dict[int, Value], gone: int) -> dict[int, Value]:
    return {own: value for own, value in by_id.items() if own != gone}


def _ruled(game: Game) -> Game:
    open_turns = tuple(turn.id for turn in game.open_turns)
    return replace(game, before_ruling=BeforeRuling(game.score, open_turns, game.before_ruling))


def _undone(game: Game, at: float) -> Game:
    before = game.before_ruling
    assert before
    for turn in map(game.turn, before.open_turns):
        if turn.ending and turn.outcome in (*RULINGS, Outcome.STOPPED):
            lost = at - turn.ending.at
            deadline = None if turn.deadline is None else turn.deadline + lost
            turn = replace(turn, shown_at=turn.length) if turn.id == game.current else turn
            turn = replace(turn, ending=None, reopened=turn.outcome, since=turn.since + lost, deadline=deadline)
            game = _with_turn(game, turn)
    # An artist who has left since the ruling stays gone, and so does their card.
    dropped = [card for card in before.open_turns if card in game.score.discards and game.turn(card).ending]
    score = replace(before.score, discards=(*before.score.discards, *dropped))
    return replace(game, score=score, before_ruling=before.earlier, end=None, absent_at_end=frozenset(), roll=None)
