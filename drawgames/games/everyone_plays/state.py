"""Where the class is: the step that everyone is at, and what the steps so far have left behind."""

from math import inf
from random import Random
from statistics import median

from msgspec import field
from msgspec.structs import replace

from drawgames.engine import events as e
from drawgames.engine.apply import offline_from_the_start
from drawgames.engine.state import Ending, Turn
from drawgames.engine.values import PLAYED, Outcome, Phase, PupilId, SideId
from drawgames.games.everyone_plays.events import EveryoneSettings, Flagged, Fouled, PaceSet, Scored, ShownTo, Started
from drawgames.games.questions import Practised
from drawgames.games.steps import Step, StepBegan, SteppedGame, apply_to_steps, free_since
from drawgames.games.whiteboards import ALL, BoardsMarked, BoardsShown
from drawgames.words.judge import Verdict

FOR_COPYING = 20


class Contest(SteppedGame, frozen=True, kw_only=True):
    start: Started
    by_itself: bool | None = None  # None: as set-up said.
    scored: Scored = field(default_factory=lambda: Scored({}, 0))
    practice_points: int = 0
    word_began: float | None = None
    words_seconds: tuple[float, ...] = ()  # How long each word has taken, with its reveal.

    def points(self, side: SideId) -> int:
        return self.scored.points.get(side, 0) + max((self.desk(one).points for one in self.sides[side]), default=0)

    @property
    def settings(self) -> EveryoneSettings:
        return self.start.settings


def apply(game: Contest, event: e.Event, at: float) -> Contest:
    match event:
        case StepBegan():
            game = apply_to_steps(_timed(game, event, at), event, at)
            return _with_misses_to_copy(game) if event.step is Step.REVEAL else game
        case e.Guessed(verdict=Verdict.YES, guesser=int(pupil)):
            return free_since(apply_to_steps(game, event, at), list(game.sharers(pupil)), at)
        case e.PhaseBegan(phase=Phase.WAITING):
            return free_since(apply_to_steps(game, event, at), list(game.turn(event.turn).onlookers), at)
        case PaceSet():
            return replace(
                game, by_itself=event.by_itself, deadline=None if game.step is Step.REVEAL else game.deadline
            )
        case Scored():
            return replace(game, scored=event)
        case Practised():
            return replace(game, practice_points=game.practice_points + event.points)
        case BoardsShown() | BoardsMarked():
            game = apply_to_steps(game, event, at)
            if (drawn := game.current_turn) and drawn.inked:
                return game.with_turn(replace(drawn, share_by_eye=game.boards[-1].mark / ALL))
            return game
        case ShownTo():
            absences = offline_from_the_start(game, event.seats)
            return game.with_turn(
                replace(game.turn(event.turn), seats=event.seats, tries=event.tries, absences=absences)
            )
        case Flagged():
            return game.with_turn(replace(game.turn(event.turn), flagged=event.on))
        case Fouled():
            turn = game.turn(event.turn)
            assert turn.ending
            ending = replace(turn.ending, outcome=Outcome.FOUL if event.on else turn.replaced or Outcome.UNASKED)
            return game.with_turn(_recounted(replace(turn, ending=ending, replaced=turn.outcome)))
        case e.GuessOverruled() | e.TurnEnded():
            game = apply_to_steps(game, event, at)
            game = game.with_turn(_recounted(game.turn(event.turn)))
            return _with_accepted(game, game.turn(event.turn)) if game.step is Step.REVEAL else game
    return apply_to_steps(game, event, at)


def _timed(game: Contest, event: StepBegan, at: float) -> Contest:
    if game.step in (Step.REVEAL, Step.ANSWER) and game.word_began is not None:
        game = replace(game, words_seconds=(*game.words_seconds, at - game.word_began), word_began=None)
    return replace(game, word_began=at) if event.step in (Step.SEND, Step.READY, Step.HEAR) else game


def _with_misses_to_copy(game: Contest) -> Contest:
    """The guessing of a word is each viewer's first answer to it, and the questions go on from there."""
    assert game.word is not None
    desks = dict(game.desks)
    for turn in drawings_of(game, game.word):
        for seats, guesses in turn.asked():
            tried = [guess.text or "" for guess in guesses if guess.verdict is Verdict.CLOSE][-1:]
            for pupil in (seat.pupil for seat in seats):
                if any(guess.right for guess in guesses):
                    desks[pupil] = game.desk(pupil).got(game.word)
                elif turn.outcome in PLAYED:
                    desks[pupil] = game.desk(pupil).miss(game.word, "".join(tried), back_after=0, prize=FOR_COPYING)
    return replace(game, desks=desks)


def _with_accepted(game: Contest, turn: Turn) -> Contest:
    """A spelling that the teacher accepts at the reveal was no miss."""
    word = turn.deal.word
    right = (seat.pupil for seats, guesses in turn.guessers() if any(one.right for one in guesses) for seat in seats)
    accepted = {pupil: game.desk(pupil).got(word) for pupil in right if word in game.desk(pupil).missed}
    return replace(game, desks=game.desks | accepted) if word == game.word else game


def _recounted(turn: Turn) -> Turn:
    """A ruling reopens nothing here, so a drawing's outcome follows its guesses."""
    if not turn.ending or turn.outcome not in PLAYED:
        return turn
    first = next((guess.id for guess in turn.guesses if guess.right), None)
    return replace(turn, ending=Ending(Outcome.MISSED if first is None else Outcome.GUESSED, first, turn.ending.at))


def runs_by_itself(game: Contest) -> bool:
    chosen = game.by_itself
    return game.needs_devices and (game.settings.by_itself if chosen is None else chosen)


def chance(game: Contest) -> Random:
    return Random(f"{game.start.seed} {game.step_number} {len(game.turns)}")


def words_left(game: Contest) -> list[int]:
    """The words that need work go first, and then those that the class has met least."""
    told = {*game.told_words(again=False), *game.start.resting}
    return sorted(
        (word for word in range(len(game.start.words)) if word not in told),
        key=lambda word: (game.start.place_in_queue(word), game.start.met.get(word, 0)),
    )


def seconds_left(game: Contest, now: float) -> float:
    return inf if game.time_limit is None else game.time_limit - now


def seconds_a_word(game: Contest, estimate: float) -> float:
    """At this teacher's pace, once it is known. A few words that were skipped are no pace."""
    return max(median(game.words_seconds), estimate / 4) if game.words_seconds else estimate


def drawings_of(game: Contest, word: int | None) -> list[Turn]:
    """From the last round in which it was dealt."""
    turns = [turn for turn in game.turns if turn.deal.word == word]
    return [turn for turn in turns if turn.deal.round == turns[-1].deal.round]


def knowers(game: Contest, word: int | None) -> set[PupilId]:
    """Those who have had the word as their secret, and whoever is on a device with one of them."""
    seen = {pupil for turn in game.turns if turn.deal.word == word for pupil in turn.onlookers}
    devices = {game.devices[pupil] for pupil in seen if pupil in game.devices}
    return seen | {pupil for pupil, device in game.devices.items() if device in devices}
