"""Where the class is: the step that everyone is at, and what the steps so far have left behind."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from drawgames.engine import events as e
from drawgames.engine.state import Game, Turn
from drawgames.engine.values import PupilId, TurnId


class Step(StrEnum):
    START = "start"
    # On devices
    DRAW = "draw"
    COLLECT = "collect"  # The last strokes are still on their way.
    SEND = "send"  # The drawings are on their way to their viewers.
    GUESS = "guess"
    LETTER = "letter"
    REVEAL = "reveal"
    # On whiteboards
    READY = "ready"  # The drawer learns the word.
    SKETCH = "sketch"
    WRITE = "write"
    HEAR = "hear"
    BOARDS_UP = "boards_up"
    ANSWER = "answer"

    OVER = "over"


ASKING = (Step.GUESS, Step.LETTER)
TOLD = (Step.REVEAL, Step.ANSWER)


@dataclass(frozen=True)
class Boards:
    """One word on whiteboards."""

    word: int
    again: bool
    mark: int = 0
    missed: frozenset[PupilId] = frozenset()


@dataclass(frozen=True)
class Place:
    number: int = 0  # Counts the steps.
    step: Step = Step.START
    word: int | None = None
    again: bool = False
    drawing: TurnId = 0
    since: float = 0
    deadline: float | None = None
    by_itself: bool | None = None  # None: as set-up said.
    told: tuple[tuple[int, bool], ...] = ()  # The words that have been revealed, and whether in a second chance.
    practice: tuple[tuple[e.Practised, bool], ...] = ()  # This word's, and whether after the letter.
    practice_points: int = 0
    boards: tuple[Boards, ...] = ()

    def words(self, again: bool) -> list[int]:
        return [word for word, second in self.told if second == again]


def place(game: Game) -> Place:
    return game.own if isinstance(game.own, Place) else Place()


def apply(game: Game, event: e.StepEvent, at: float) -> Place:
    was = place(game)
    match event:
        case e.StepBegan():
            step = Step(event.step)
            return replace(
                was,
                number=was.number + 1,
                step=step,
                word=event.word,
                again=event.again,
                drawing=event.drawing,
                since=at,
                deadline=None if event.seconds is None else at + event.seconds,
                told=(*was.told, (event.word, event.again)) if step in TOLD and event.word is not None else was.told,
                practice=() if step is Step.SEND else was.practice,
            )
        case e.StepLengthened():
            return replace(was, deadline=(was.deadline or at) + event.seconds)
        case e.PaceSet():
            return replace(was, by_itself=event.by_itself, deadline=None if was.step is Step.REVEAL else was.deadline)
        case e.Practised():
            practice = (*was.practice, (event, was.step is Step.LETTER))
            return replace(was, practice=practice, practice_points=was.practice_points + event.points)
        case e.BoardsShown():
            return replace(was, boards=(*was.boards, Boards(event.word, event.again)))
        case e.BoardsMarked():
            return replace(was, boards=(*was.boards[:-1], replace(was.boards[-1], mark=event.mark)))
        case e.BoardMissed():
            last = was.boards[-1]
            missed = last.missed | {event.pupil} if event.on else last.missed - {event.pupil}
            return replace(was, boards=(*was.boards[:-1], replace(last, missed=missed)))
    raise TypeError(event)


def begin(game: Game, step: Step, seconds: float | None = None, drawing: TurnId = 0) -> e.StepBegan:
    """The next step of the same word."""
    now = place(game)
    return e.StepBegan(step, seconds, now.word, now.again, drawing or now.drawing)


def runs_by_itself(game: Game) -> bool:
    chosen = place(game).by_itself
    return game.needs_devices and (game.settings.by_itself if chosen is None else chosen)


def chance(game: Game) -> Random:
    return Random(f"{game.start.seed} {place(game).number} {len(game.turns)}")


def words_left(game: Game) -> list[int]:
    """The words that the class has met least go first."""
    told = set(place(game).words(again=False))
    return sorted(
        (word for word in range(len(game.start.words)) if word not in told),
        key=lambda word: game.start.met.get(word, 0),
    )


def out_of_time(game: Game, now: float) -> bool:
    return game.time_limit is not None and now >= game.time_limit


def drawings_of(game: Game, word: int | None) -> list[Turn]:
    """From the last round in which it was dealt."""
    turns = [turn for turn in game.turns if turn.deal.word == word]
    return [turn for turn in turns if turn.deal.round == turns[-1].deal.round]


def has_drawing(turn: Turn) -> bool:
    """An empty or blanked drawing is shown to nobody."""
    return turn.inked and not turn.blanked


def knowers(game: Game, word: int | None) -> set[PupilId]:
    """Those who have had the word as their secret, and whoever is on a device with one of them."""
    seen = {pupil for turn in game.turns if turn.deal.word == word for pupil in turn.onlookers}
    devices = {game.devices[pupil] for pupil in seen if pupil in game.devices}
    return seen | {pupil for pupil, device in game.devices.items() if device in devices}
