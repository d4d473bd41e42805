"""The contract as steps meet it, with questions and whiteboards, and what a game of steps has to add."""

from collections.abc import Set
from dataclasses import dataclass
from random import Random
from typing import Any

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.drawing import unpause
from drawgames.engine.rules import Rules
from drawgames.engine.values import PROJECTOR, TEACHER, PupilId, Viewer
from drawgames.engine.view import View, in_every_view
from drawgames.games import questions
from drawgames.games.questions import Answered, Copied, GiveUp, QuestionCommand, QuestionEvent, Reply
from drawgames.games.questions.view import DeskView, desk_view, question_id
from drawgames.games.steps import (
    ADDS_TIME,
    ASKING,
    BEFORE_ANSWER,
    GoOn,
    Lengthen,
    SkipWord,
    Step,
    StepBegan,
    StepLengthened,
    Stepped,
    SteppedGame,
    apply_to_steps,
)
from drawgames.games.whiteboards import ALL, BoardMissed, BoardsMarked, BoardsShown, BoardTask, MarkBoards, MarkMissed
from drawgames.words.judge import Verdict
from drawgames.words.notation import key

EVENTS = (StepBegan, StepLengthened, BoardsShown, BoardsMarked, BoardMissed, Answered, Copied)
COMMANDS = (GoOn, Lengthen, SkipWord, MarkBoards, MarkMissed, Reply, GiveUp)


@dataclass(frozen=True, kw_only=True)
class StepView(View):
    on_devices: bool
    number: int
    step: Step
    again: bool
    words_told: int
    adds_time: bool
    may_skip: bool
    # On whiteboards
    mark: int
    best_total: int  # What the marked words could have given.
    missed: frozenset[PupilId] | None  # None where it may not be marked.
    # For a pupil
    desk: DeskView | None  # While they are being asked questions.
    streak: int
    best_streak: int


class StepRules(Rules[Stepped]):
    events: tuple[type[e.Event], ...] = (*e.EVENTS, *EVENTS)
    commands: tuple[type[c.Command], ...] = (*c.PRESSED, *COMMANDS)

    def go_on(self, game: Stepped, now: float) -> list[e.Event]:
        """The next step, at the bell or at the teacher's press."""
        raise NotImplementedError

    def is_free(self, game: Stepped, pupil: PupilId) -> bool:
        """Whether the pupil gets questions just now."""
        return game.step is Step.QUESTIONS

    def word_to_ask(self, game: Stepped, pupil: PupilId) -> int | None:
        raise NotImplementedError

    def decide(self, game: Stepped, command: c.Command, now: float, chance: Random) -> list[e.Event]:
        match command:
            # The last word can still be marked when the game has ended.
            case MarkBoards(step=game.step_number) if game.step is Step.ANSWER and 0 <= command.mark <= ALL:
                return [BoardsMarked(command.mark)]
            case MarkMissed(step=game.step_number) if game.step is Step.ANSWER and command.pupil in game.pupils:
                return [BoardMissed(command.pupil, command.on)]
            case _ if game.end:
                return []
            case GoOn(step=game.step_number) if not game.waiting and game.step not in (Step.COLLECT, Step.SEND):
                return [*unpause(game), *self.go_on(game, now)]
            case Lengthen(step=game.step_number) if game.step in ADDS_TIME:
                return [StepLengthened(game.settings.extra_seconds)]
            case QuestionCommand():
                return self._take_reply(game, command, now)
        return super().decide(game, command, now, chance)

    def due(self, game: Stepped, now: float) -> list[e.Event]:
        rang = game.deadline is not None and now >= game.deadline
        return super().due(game, now) or (self.go_on(game, now) if rang else [])

    def apply(self, game: Stepped, event: e.Event, at: float) -> Stepped:
        return apply_to_steps(game, event, at)

    def allows(self, game: Stepped, pupils: Set[PupilId], command: c.Command) -> bool:
        if isinstance(command, QuestionCommand):
            return command.guesser in pupils
        return super().allows(game, pupils, command)

    def concerns(self, game: Stepped, event: e.Event) -> set[Viewer] | None:
        if isinstance(event, QuestionEvent):
            scores = event.verdict is Verdict.YES if isinstance(event, Answered) else True
            return {event.guesser, *event.beside, *[PROJECTOR] * scores}
        return super().concerns(game, event)

    def playing_time(self, game: Stepped, minutes: float) -> float:
        """A game of steps works out for itself what still fits."""
        return minutes * 60

    def in_every_step_view(self, game: Stepped, viewer: Viewer) -> dict[str, Any]:
        pupil = _lead(game, viewer) if isinstance(viewer, int) else None
        desk, marking = game.desk(pupil or 0), game.step is Step.ANSWER
        asked = pupil is not None and self._is_asked(game, pupil)
        private = viewer == TEACHER or (viewer is PROJECTOR and game.settings.private_screen)
        return in_every_view(game, last_word_shows=game.step is not Step.OVER) | {
            "clock": None if game.deadline is None or game.end else (game.since, game.deadline),
            "on_devices": game.needs_devices,
            "number": game.step_number,
            "step": game.step,
            "again": game.again,
            "words_told": len(game.told_words(again=False)),
            "adds_time": game.step in ADDS_TIME,
            "may_skip": game.step in (*ASKING, *BEFORE_ANSWER),
            "mark": game.boards[-1].mark if marking else 0,
            "best_total": ALL * sum(boards.mark > 0 for boards in game.boards),
            "missed": game.boards[-1].missed if marking and private else None,
            "desk": desk_view(game, game.start, pupil, desk, self.word_to_ask(game, pupil))
            if pupil and asked
            else None,
            "streak": desk.streak,
            "best_streak": desk.best_streak,
        }

    def all_are_done(self, game: Stepped) -> bool:
        """Whether nobody who is there has a question left."""
        groups = game.on_devices.values()
        return bool(groups) and all(self.word_to_ask(game, _lead(game, pupils[0])) is None for pupils in groups)

    def _is_asked(self, game: Stepped, pupil: PupilId) -> bool:
        here = game.needs_devices and not game.end and pupil in game.devices and pupil not in game.absent
        return here and (game.desk(pupil).copying is not None or self.is_free(game, pupil))

    def _take_reply(self, game: Stepped, command: QuestionCommand, now: float) -> list[e.Event]:
        pupil = _lead(game, command.guesser)
        desk, word = game.desk(pupil), self.word_to_ask(game, pupil) if self._is_asked(game, pupil) else None
        if word is None or command.question != question_id(desk, word):
            return []
        text = command.text if isinstance(command, Reply) else None
        return (
            [questions.answer(game, game.start, pupil, desk, word, text, now)] if text is None or text.strip() else []
        )


def _lead(game: SteppedGame, pupil: PupilId) -> PupilId:
    """Pupils who share a device get the questions of one of them."""
    return min(game.sharers(pupil) - game.absent, default=pupil)


def show_answer(game: SteppedGame, task: BoardTask) -> list[e.Event]:
    """To a word on whiteboards."""
    assert game.word is not None
    entry = game.start.words[game.word]
    return [
        game.next_step(Step.ANSWER),
        BoardsShown(game.word, entry, key(entry, game.start.language), task, game.again),
    ]
