"""Steps, as games share them: the whole class is at one step, and a timer or the teacher's one button moves it on."""

from enum import StrEnum
from typing import TypeVar

from msgspec import field
from msgspec.structs import replace

from drawgames.engine import events as e
from drawgames.engine.apply import apply as apply_shared
from drawgames.engine.commands import Command
from drawgames.engine.state import Game
from drawgames.engine.values import PupilId, TurnId
from drawgames.games.questions import Answered, AskingStarted, Desk, QuestionEvent
from drawgames.games.whiteboards import ABOUT_HALF, BoardMissed, Boards, BoardsMarked, BoardsShown, with_event
from drawgames.words.judge import Verdict


class Step(StrEnum):
    START = "start"
    # On devices
    DRAW = "draw"
    COLLECT = "collect"  # The last strokes are still on their way.
    SEND = "send"  # The drawings are on their way to their viewers.
    GUESS = "guess"
    HELP = "help"
    REVEAL = "reveal"
    QUESTIONS = "questions"
    # On whiteboards
    READY = "ready"  # The drawer learns the word.
    SKETCH = "sketch"
    WRITE = "write"
    HEAR = "hear"
    BOARDS_UP = "boards_up"
    ANSWER = "answer"

    OVER = "over"


ASKING = (Step.GUESS, Step.HELP)
BEFORE_ANSWER = (Step.READY, Step.SKETCH, Step.WRITE, Step.HEAR, Step.BOARDS_UP)
ADDS_TIME = (Step.DRAW, *ASKING, Step.QUESTIONS, Step.SKETCH, Step.WRITE, Step.HEAR)
TOLD = (Step.REVEAL, Step.ANSWER)
BOARDS_UP_SECONDS = 4


class StepCommand(Command, frozen=True):
    """It names the step by its number, so a late one changes nothing."""

    step: int


class GoOn(StepCommand, frozen=True):
    pass


class Lengthen(StepCommand, frozen=True):
    pass


class SkipWord(StepCommand, frozen=True):
    pass


class StepBegan(e.Event, frozen=True):
    step: Step
    seconds: float | None = None
    word: int | None = None
    again: bool = False  # A second chance on whiteboards.
    drawing: TurnId = 0  # The one that every guesser is shown.

    @property
    def is_play(self) -> bool:
        return self.step in (Step.HEAR, Step.WRITE)  # Its word may be dealt to nobody.


class StepLengthened(e.Event, frozen=True):
    seconds: float


class SteppedGame(Game, frozen=True, kw_only=True):
    start: AskingStarted
    step_number: int = 0
    step: Step = Step.START
    word: int | None = None
    again: bool = False
    drawing: TurnId = 0
    since: float = 0
    deadline: float | None = None
    told: tuple[tuple[int, bool], ...] = ()  # The words that have been revealed, and whether in a second chance.
    boards: tuple[Boards, ...] = ()
    desks: dict[PupilId, Desk] = field(default_factory=dict)
    right_answers: int = 0  # To questions. A shared device counts for each of its pupils.

    @property
    def begun(self) -> bool:
        return self.step_number > 0

    def told_words(self, again: bool) -> list[int]:
        return [word for word, second in self.told if second == again]

    def desk(self, pupil: PupilId) -> Desk:
        return self.desks.get(pupil) or Desk(since=self.since)

    def next_step(self, step: Step, seconds: float | None = None, drawing: TurnId = 0) -> StepBegan:
        """Of the same word."""
        return StepBegan(step, seconds, self.word, self.again, drawing or self.drawing)

    @property
    def second_chances(self) -> list[int]:
        """The words with a low mark on whiteboards that have yet to come back."""
        low = [boards.word for boards in self.boards if not boards.again and 0 < boards.mark <= ABOUT_HALF]
        return [word for word in low if word not in self.told_words(again=True)]


Stepped = TypeVar("Stepped", bound=SteppedGame)


def apply_to_steps(game: Stepped, event: e.Event, at: float) -> Stepped:
    match event:
        case QuestionEvent():
            pupils, desk = (event.guesser, *event.beside), game.desk(event.guesser).after(event, at)
            right = len(pupils) * (isinstance(event, Answered) and event.verdict is Verdict.YES)
            desks = game.desks | dict.fromkeys(pupils, desk)
            return replace(game, desks=desks, right_answers=game.right_answers + right)
        case StepBegan():
            told = event.step in TOLD and event.word is not None
            # The help is for those who are still guessing, and interrupts nobody's question.
            moves_on = {} if event.step is Step.HELP else {one: game.desk(one).put_away(at) for one in game.pupils}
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
                desks=game.desks | moves_on,
            )
        case StepLengthened():
            return replace(game, deadline=(game.deadline or at) + event.seconds)
        case BoardsShown() | BoardsMarked() | BoardMissed():
            return replace(game, boards=with_event(game.boards, event))
        case e.Arrived() | e.Returned():
            return free_since(apply_shared(game, event, at), [event.pupil], at)
    return apply_shared(game, event, at)


def free_since(game: Stepped, pupils: list[PupilId], at: float) -> Stepped:
    """Their question appears now, so that is when its time begins."""
    return replace(game, desks=game.desks | {pupil: replace(game.desk(pupil), since=at) for pupil in pupils})
