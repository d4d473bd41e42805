"""Quick Recall: a few minutes of questions on words from earlier lessons, with the class's own drawings."""

from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import ClassVar

from msgspec import field, structs

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.drawing import unpause
from drawgames.engine.new_game import EarlierCount, Past
from drawgames.engine.plan import Number, Plan, Tick
from drawgames.engine.result import Count, Result
from drawgames.engine.values import TEACHER, Finale, PupilId, Refused, Settings, Viewer
from drawgames.engine.view import PictureChoice
from drawgames.games.questions import Answered, AskingStarted, can_ask, older_words
from drawgames.games.questions.view import picture_of
from drawgames.games.steps import BEFORE_ANSWER, BOARDS_UP_SECONDS, SkipWord, Step, StepBegan, SteppedGame
from drawgames.games.steps.rules import StepRules, StepView, show_answer
from drawgames.games.whiteboards import BoardTask
from drawgames.translation import translatable
from drawgames.words.deck import Entry
from drawgames.words.judge import Verdict
from drawgames.words.notation import key

USUAL_MINUTES = 3
WORDS_A_MINUTE = 4
RIGHT_ANSWERS_A_MINUTE = 2.7  # The goal, for each pupil. A pupil who tries gives about seven answers in a minute.
USUAL_PACE = 9  # Seconds for a question, until a pupil has shown their own.
MARKING_SECONDS = 8  # An estimate, and no measurement.
NOTHING_TO_ASK = "These words have no meanings or pictures to ask from. Add meanings to the list, or choose another."


@dataclass(frozen=True)
class RecallSettings(Settings):
    words: int = USUAL_MINUTES * WORDS_A_MINUTE
    board_seconds: float = 15


class RecallStarted(AskingStarted, frozen=True, kw_only=True, tag="GameStarted"):
    settings: RecallSettings
    then: dict[int, EarlierCount] = field(default_factory=dict)


class Recall(SteppedGame, frozen=True, kw_only=True):
    start: RecallStarted
    first_tries: dict[int, Count] = field(default_factory=dict)
    pupils_at_start: int = 0  # The goal is theirs, so that the wall never jumps when somebody comes or goes.

    @property
    def settings(self) -> RecallSettings:
        return self.start.settings

    @property
    def planned_end(self) -> float | None:
        return self.deadline if self.step is Step.QUESTIONS else self.time_limit

    @property
    def minutes(self) -> float:
        return self.settings.minutes or USUAL_MINUTES


class RecallPlan(Plan[RecallSettings]):
    settings = RecallSettings
    numbers: ClassVar = {"board_seconds": Number("On whiteboards: seconds to write", 3, 300)}
    length = "words"
    ways: ClassVar = {"devices": "Devices: each at their own pace", "write": "Whiteboards: all write"}
    device_ways = ("devices",)
    choices: ClassVar = {"private_screen": Tick("The screen is private: mark who missed", ways=("write",))}
    first_minutes = USUAL_MINUTES
    reviews = True
    for_beginners = "Beginners: warm up one word at a time"  # Every question has a picture and a meaning anyway.
    nothing_to_play = NOTHING_TO_ASK

    def can_play(self, entry: Entry, has_drawing: bool) -> bool:
        return can_ask(entry, has_drawing)

    def seconds(self, settings: RecallSettings, sides: int, at_once: bool) -> float:
        if settings.way in self.device_ways:
            return 60 * (settings.minutes or USUAL_MINUTES)
        return settings.words * _seconds_a_board(settings)

    def words_played(self, settings: RecallSettings, sides: int) -> int:
        return settings.words

    def fit(self, settings: RecallSettings, sides: int, words: int, at_once: bool) -> RecallSettings:
        a_minute = WORDS_A_MINUTE if settings.way in self.device_ways else 60 / _seconds_a_board(settings)
        return replace(settings, words=min(words, max(1, int((settings.minutes or USUAL_MINUTES) * a_minute))))


def _seconds_a_board(settings: RecallSettings) -> float:
    return settings.board_seconds + BOARDS_UP_SECONDS + MARKING_SECONDS


@dataclass(frozen=True)
class ThenAndNow:
    entry: Entry
    then: EarlierCount | None
    now: Count
    mark: int


@dataclass(frozen=True, kw_only=True)
class RecallView(StepView):
    words: int
    total: int  # Right answers, or the marks on whiteboards.
    goal: int
    wall: list[PictureChoice]
    # On whiteboards
    meaning: str = ""
    picture: PictureChoice | None = None
    entry: Entry | None = None  # Once the answer is shown.
    # At the end
    counts: tuple[ThenAndNow, ...] = ()


class QuickRecall(StepRules[Recall]):
    kind, title = "quick_recall", translatable("Quick Recall")
    plan, state = RecallPlan(), Recall
    events = (*StepRules.events, RecallStarted)

    def set_out(self, start: e.GameStarted, chance: Random, past: Past) -> RecallStarted:
        """The due words go first, the least known at the front, and then those that the class has met least."""
        assert isinstance(start.settings, RecallSettings)
        due = {word: place for place, word in enumerate(past.due)}
        by_key = {key(entry, start.language): entry for entry in start.words}
        keys = [word for word, entry in by_key.items() if can_ask(entry, word in past.pictured)]
        if not keys:
            raise Refused(NOTHING_TO_ASK)
        keys = sorted(keys, key=lambda word: (due.get(word, len(due)), past.met.get(word, 0)))[: start.settings.words]
        words = tuple(map(by_key.__getitem__, keys))
        start = structs.replace(start, words=words, drawn_before={}, met={}, need_work=(), seed=chance.getrandbits(48))
        older, older_for = older_words(start, past, past.weakest, words)
        then = {place: past.counts[word] for place, word in enumerate(keys) if word in past.counts}
        return RecallStarted(**structs.asdict(start), older=older, older_for=older_for, then=then)

    def begin(self, start: e.GameStarted) -> Recall:
        """Its minutes begin at the teacher's Start."""
        return structs.replace(super().begin(start), time_limit=None)

    def decide(self, game: Recall, command: c.Command, now: float, chance: Random) -> list[e.Event]:
        match command:
            case SkipWord(step=game.step_number) if game.step in BEFORE_ANSWER and not game.end:
                return show_answer(game, BoardTask.RECALL)
            case c.EndGame() if not game.end:
                shown = show_answer(game, BoardTask.RECALL) if game.step in BEFORE_ANSWER else [StepBegan(Step.OVER)]
                return [*shown, *unpause(game), e.GameEnded(Finale.TEACHER, ())]
        return super().decide(game, command, now, chance)

    def due(self, game: Recall, now: float) -> list[e.Event]:
        done = game.step is Step.QUESTIONS and (_out_of_time(game, now) or self.all_are_done(game))
        return super().due(game, now) or (self.go_on(game, now) if done else [])

    def go_on(self, game: Recall, now: float) -> list[e.Event]:
        if game.needs_devices and game.step is Step.START:
            return [StepBegan(Step.QUESTIONS, game.minutes * 60)]
        if game.step is Step.WRITE:
            return [game.next_step(Step.BOARDS_UP, BOARDS_UP_SECONDS)]
        if game.step is Step.BOARDS_UP:
            return show_answer(game, BoardTask.RECALL)
        left = [word for word in range(len(game.start.words)) if word not in game.told_words(again=False)]
        if not game.needs_devices and (words := left or game.second_chances) and not _out_of_time(game, now):
            return [StepBegan(Step.WRITE, game.settings.board_seconds, words[0], again=not left)]
        return [StepBegan(Step.OVER), e.GameEnded(Finale.TIME if game.needs_devices else Finale.ROUNDS, ())]

    def word_to_ask(self, game: Recall, pupil: PupilId) -> int | None:
        desk, count = game.desk(pupil), len(game.start.words)
        own_order = Random(f"{game.start.seed} {pupil}").sample(range(count), count)
        # Misses wait once the time that is left is needed for the words that have not come up.
        unmet, pace = sum(word not in desk.met for word in own_order), max(desk.seconds / (desk.asked or 1), USUAL_PACE)
        hurry = unmet > 0 and (game.deadline or 0) - desk.since < (unmet + 2) * pace
        return desk.next_word([*own_order, *game.start.older_for.get(pupil, ())], new_first=hurry)

    def apply(self, game: Recall, event: e.Event, at: float) -> Recall:
        if isinstance(event, Answered) and event.ends and event.word not in game.desk(event.guesser).met:
            count = game.first_tries.get(event.word, Count())
            count = Count(count.asked + 1, count.got + (event.verdict is Verdict.YES))
            game = structs.replace(game, first_tries=game.first_tries | {event.word: count})
        elif isinstance(event, StepBegan) and event.step is Step.QUESTIONS:
            game = structs.replace(game, pupils_at_start=len(game.devices))
        return super().apply(game, event, at)

    def view(self, game: Recall, viewer: Viewer, page: int = 0) -> RecallView:
        start, for_class = game.start, not isinstance(viewer, int)
        words = range(len(start.words))
        seen = RecallView(
            **self.in_every_step_view(game, viewer),
            words=len(words),
            total=game.right_answers + sum(boards.mark for boards in game.boards),
            goal=_goal(game),
            wall=[picture_of(game, start, word) for word in words] if for_class and game.needs_devices else [],
            counts=_then_and_now(game) if game.end and for_class else (),
        )
        if game.word is None or not for_class:
            return seen
        entry, told = start.words[game.word], game.step is Step.ANSWER or viewer == TEACHER
        picture = picture_of(game, start, game.word)
        return replace(seen, meaning=entry.meaning, picture=picture, entry=entry if told else None)

    def result(self, game: Recall) -> Result:
        """The class plays together, and nobody is ranked."""
        return Result([])


def _out_of_time(game: Recall, now: float) -> bool:
    return game.time_limit is not None and now >= game.time_limit


def _goal(game: Recall) -> int:
    words = len(game.start.words)
    if not game.needs_devices:
        return ceil(words * 2.5)  # Between About half and Most.
    pupils = game.pupils_at_start or len(game.devices)
    return max(1, round(pupils * min(game.minutes * RIGHT_ANSWERS_A_MINUTE, words)))


def _then_and_now(game: Recall) -> tuple[ThenAndNow, ...]:
    marks = {boards.word: boards.mark for boards in game.boards if not boards.again}
    return tuple(
        ThenAndNow(entry, game.start.then.get(word), game.first_tries.get(word, Count()), marks.get(word, 0))
        for word, entry in enumerate(game.start.words)
        if word in game.first_tries or word in marks
    )
