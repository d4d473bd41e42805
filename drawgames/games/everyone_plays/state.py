"""Where the class is: the step that everyone is at, and what the steps so far have left behind."""

from random import Random

from msgspec import field
from msgspec.structs import replace

from drawgames.engine import events as e
from drawgames.engine.apply import apply as apply_shared
from drawgames.engine.apply import offline_from_the_start
from drawgames.engine.state import Ending, Game, Turn
from drawgames.engine.values import PLAYED, Outcome, PupilId, SideId, TurnId
from drawgames.games.everyone_plays.events import (
    EveryoneSettings,
    Flagged,
    Fouled,
    PaceSet,
    Practised,
    Scored,
    ShownTo,
    Started,
    Step,
    StepBegan,
    StepLengthened,
)
from drawgames.games.whiteboards import ALL, BoardMissed, Boards, BoardsMarked, BoardsShown, with_event

ASKING = (Step.GUESS, Step.HELP)
ADDS_TIME = (Step.DRAW, *ASKING, Step.SKETCH, Step.WRITE, Step.HEAR)
TOLD = (Step.REVEAL, Step.ANSWER)


class Contest(Game, frozen=True, kw_only=True):
    start: Started
    step_number: int = 0
    step: Step = Step.START
    word: int | None = None
    again: bool = False
    drawing: TurnId = 0
    since: float = 0
    deadline: float | None = None
    by_itself: bool | None = None  # None: as set-up said.
    told: tuple[tuple[int, bool], ...] = ()  # The words that have been revealed, and whether in a second chance.
    practice: tuple[tuple[Practised, bool], ...] = ()  # This word's, and whether after the letter.
    practice_points: int = 0
    boards: tuple[Boards, ...] = ()
    scored: Scored = field(default_factory=lambda: Scored({}, 0))

    def points(self, side: SideId) -> int:
        return self.scored.points.get(side, 0)

    @property
    def begun(self) -> bool:
        return self.step_number > 0

    @property
    def settings(self) -> EveryoneSettings:
        return self.start.settings

    def told_words(self, again: bool) -> list[int]:
        return [word for word, second in self.told if second == again]


def apply(game: Contest, event: e.Event, at: float) -> Contest:
    match event:
        case StepBegan():
            told = event.step in TOLD and event.word is not None
            return replace(
                game,
                step_number=game.step_number + 1,
                step=event.step,
                word=event.word,
                again=event.again,
                drawing=event.drawing,
                since=at,
                deadline=None if event.seconds is None else at + event.seconds,
                told=(*game.told, (event.word, event.again)) if told else game.told,
                practice=() if event.step is Step.SEND else game.practice,
            )
        case StepLengthened():
            return replace(game, deadline=(game.deadline or at) + event.seconds)
        case PaceSet():
            return replace(
                game, by_itself=event.by_itself, deadline=None if game.step is Step.REVEAL else game.deadline
            )
        case Practised():
            practice = (*game.practice, (event, game.step is Step.HELP))
            return replace(game, practice=practice, practice_points=game.practice_points + event.points)
        case Scored():
            return replace(game, scored=event)
        case BoardsShown() | BoardsMarked() | BoardMissed():
            game = replace(game, boards=with_event(game.boards, event))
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
            game = apply_shared(game, event, at)
            return game.with_turn(_recounted(game.turn(event.turn)))
    return apply_shared(game, event, at)


def _recounted(turn: Turn) -> Turn:
    """A ruling reopens nothing here, so a drawing's outcome follows its guesses."""
    if not turn.ending or turn.outcome not in PLAYED:
        return turn
    first = next((guess.id for guess in turn.guesses if guess.right), None)
    return replace(turn, ending=Ending(Outcome.MISSED if first is None else Outcome.GUESSED, first, turn.ending.at))


def begin(game: Contest, step: Step, seconds: float | None = None, drawing: TurnId = 0) -> StepBegan:
    """The next step of the same word."""
    return StepBegan(step, seconds, game.word, game.again, drawing or game.drawing)


def runs_by_itself(game: Contest) -> bool:
    chosen = game.by_itself
    return game.needs_devices and (game.settings.by_itself if chosen is None else chosen)


def chance(game: Contest) -> Random:
    return Random(f"{game.start.seed} {game.step_number} {len(game.turns)}")


def words_left(game: Contest) -> list[int]:
    """The words that need work go first, and then those that the class has met least."""
    told = set(game.told_words(again=False))
    return sorted(
        (word for word in range(len(game.start.words)) if word not in told),
        key=lambda word: (game.start.place_in_queue(word), game.start.met.get(word, 0)),
    )


def out_of_time(game: Contest, now: float) -> bool:
    return game.time_limit is not None and now >= game.time_limit


def drawings_of(game: Contest, word: int | None) -> list[Turn]:
    """From the last round in which it was dealt."""
    turns = [turn for turn in game.turns if turn.deal.word == word]
    return [turn for turn in turns if turn.deal.round == turns[-1].deal.round]


def knowers(game: Contest, word: int | None) -> set[PupilId]:
    """Those who have had the word as their secret, and whoever is on a device with one of them."""
    seen = {pupil for turn in game.turns if turn.deal.word == word for pupil in turn.onlookers}
    devices = {game.devices[pupil] for pupil in seen if pupil in game.devices}
    return seen | {pupil for pupil, device in game.devices.items() if device in devices}
