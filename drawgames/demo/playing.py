"""Simulated pupils play one game, by the same commands as real ones."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import inf
from operator import itemgetter

from drawgames.demo.doodles import doodle, surroundings
from drawgames.demo.pupils import LANGUAGE, SimulatedClass, Tries
from drawgames.engine import commands as c
from drawgames.engine.ink import Stroke
from drawgames.engine.state import Turn
from drawgames.engine.values import Phase, PupilId, Refused
from drawgames.games.everyone_plays import asking
from drawgames.games.everyone_plays.events import Delivered
from drawgames.games.everyone_plays.state import Contest
from drawgames.games.questions import Desk, GiveUp, Reply
from drawgames.games.questions.view import question_id
from drawgames.games.steps import GoOn, Step, SteppedGame
from drawgames.games.steps.rules import StepRules
from drawgames.games.turns.events import GiveHint, Next
from drawgames.lesson.running_game import LONGEST_GAP, RunningGame
from drawgames.words.notation import headword

Act = tuple[float, Callable[[], object]]
"""Something to do, so many seconds after a phase began."""

DRAWING_SECONDS = 16
REVEAL_SECONDS = 8
RETYPE_SECONDS = 2


@dataclass
class SimulatedClock:
    utc: float = 0

    def __call__(self) -> float:
        return self.utc


class Players:
    """They take turns, as in Draw Out and What's Missing?."""

    def __init__(self, table: RunningGame, clock: SimulatedClock, pupils: SimulatedClass) -> None:
        self.table, self.clock, self.pupils = table, clock, pupils
        self.chance = pupils.chance
        self._quality: dict[int, float] = {}

    def play(self) -> None:
        while not (game := self.table.game).end:
            turn = next((turn for turn in game.open_turns if turn.phase is not Phase.WAITING), None)
            if not turn:
                self._wait(REVEAL_SECONDS)
                self.table.obey(Next(game.current))
            elif turn.phase is Phase.READY:
                self._take_word(turn)
            elif turn.phase is Phase.DRAWING:
                self._run(turn, self._drawing(turn))
                self.table.obey(c.FinishDrawing(turn.id))
            else:
                self._run(turn, self._drawing(turn) + self._guessing(turn))
                self._run(turn, [(second, lambda: None) for second in range(0, 600, 4)])

    def _take_word(self, turn: Turn) -> None:
        if not self.pupils.knows(turn.deal.drawer, turn.deal.entry) and self.chance.random() < 0.3:
            try:
                self.table.obey(self.chance.choice([c.Swap, c.SeeMeaning, c.SeeMeaning])(turn.id))
            except Refused:
                self.table.obey(c.SeeMeaning(turn.id))
        self.table.obey(c.StartDrawing(turn.id))

    def _drawing(self, turn: Turn) -> list[Act]:
        if not turn.pen_works:
            return []
        quality = self._quality[turn.id] = self.pupils.quality(turn.deal.drawer)
        strokes: list[Stroke]
        if not self.table.game.rules.has_card:
            strokes = doodle(turn.deal.entry.picture or "", quality, self.chance)
        else:
            around = [entry.picture or "" for entry in self.pupils.neighbours(turn.deal.entry)]
            strokes = surroundings(around, quality, self.chance)
        steps: list[Act] = []
        pace, seconds = min(1, DRAWING_SECONDS * 1000 / sum(stroke.points[-1][2] for stroke in strokes)), 0.5
        for stroke in strokes:
            seconds += stroke.points[-1][2] / 1000 * pace * 0.6 + 0.1
            steps.append((seconds, partial(self.table.draw, turn.id, stroke)))
        return steps

    def _guessing(self, turn: Turn) -> list[Act]:
        entry, steps = turn.deal.entry, list[Act]()
        # Nobody can guess from the first line or two.
        earliest = 5 if turn.phase is Phase.LIVE else 0
        for seat in turn.seats:
            for seconds, text in self.pupils.guesses(seat.pupil, entry, self._quality[turn.id]):
                if seat.device:
                    steps.append(
                        (earliest + seconds, partial(self.table.obey, c.TypeGuess(turn.id, seat.pupil, text, True)))
                    )
                elif text == headword(entry, LANGUAGE):
                    steps.append((earliest + seconds, partial(self.table.obey, c.SayGuess(turn.id, seat.pupil))))
        return steps

    def _run(self, turn: Turn, steps: list[Act]) -> None:
        began = self.clock.utc
        for seconds, step in sorted(steps, key=itemgetter(0)):
            while self.clock.utc < began + seconds and not self.table.game.turn(turn.id).ending:
                self._wait(min(began + seconds - self.clock.utc, 1))
                if self.table.game.turn(turn.id).phase is Phase.HINT_OFFER:
                    self.table.obey(GiveHint(turn.id))
            if self.table.game.turn(turn.id).ending:
                return
            step()

    def _wait(self, seconds: float) -> None:
        # A longer gap would look like a laptop that went to sleep.
        while seconds > 0:
            self.clock.utc += min(seconds, LONGEST_GAP - 1)
            seconds -= LONGEST_GAP - 1
            self.table.tick()


class StepPlayers(Players):
    """They answer questions, each on a device. That is all there is to Quick Recall."""

    question_seconds: float = 16  # Slow, so that a term is quick to play. Copying a word takes half as long.

    def play(self) -> None:
        self.table.obey(GoOn(self.game.step_number))
        while not self.game.end:
            self._step([])

    @property
    def game(self) -> SteppedGame:
        assert isinstance(self.table.game, SteppedGame)
        return self.table.game

    def word_asked(self, pupil: PupilId) -> int | None:
        game, rules = self.game, self.game.rules
        assert isinstance(rules, StepRules)
        asked = game.desk(pupil).copying is not None or rules.is_free(game, pupil)
        return rules.word_to_ask(game, pupil) if asked else None

    def _reply(self, pupil: PupilId, desk: Desk) -> None:
        if self.game.desk(pupil) is not desk or (word := self.word_asked(pupil)) is None:
            self.table.tick()
            return
        entry, question = self.game.start.every_word[word], question_id(desk, word)
        if desk.copying is not None or desk.had_close:
            text: str | None = headword(entry, LANGUAGE)
        else:
            text = self.pupils.reply(pupil, entry, just_seen=word in desk.met)
        self.table.obey(Reply(pupil, question, text) if text else GiveUp(pupil, question))

    def _replies_at(self, desk: Desk) -> float:
        if desk.had_close:
            return self.table.now + RETYPE_SECONDS
        return desk.since + self.question_seconds / (1 if desk.copying is None else 2)

    def _step(self, acts: list[Act]) -> None:
        """Plays until the game moves on, with questions in between. What would have come later is dropped."""
        number, deadline, order = self.game.step_number, self.game.deadline or inf, count()
        queue = sorted((self.table.now + seconds, next(order), act) for seconds, act in acts)
        desks: dict[PupilId, Desk] = {}
        while self.game.step_number == number and not self.game.end:
            for pupil, desk in self.game.desks.items():
                if desks.get(pupil) is not desk and (at := self._replies_at(desk)) < deadline:
                    reply: Callable[[], object] = partial(self._reply, pupil, desk)
                    heappush(queue, (at, next(order), reply))
            desks = self.game.desks
            if not queue or queue[0][0] >= deadline:
                self._wait(min(deadline - self.table.now + 0.01, LONGEST_GAP - 1))
            elif (pause := queue[0][0] - self.table.now) > LONGEST_GAP - 1:
                self._wait(LONGEST_GAP - 1)
            else:
                self.clock.utc += max(pause, 0)  # The act itself makes the game look at the clock.
                with suppress(Refused):  # No tries are left, or the same guess comes twice.
                    heappop(queue)[2]()


class EveryonePlayers(StepPlayers):
    """They play Everyone Plays, each on a device."""

    goes_on_after: tuple[float, float] | None = None
    """The seconds that a hasty teacher leaves for the drawing and for the meaning."""

    @property
    def game(self) -> Contest:
        assert isinstance(self.table.game, Contest)
        return self.table.game

    def play(self) -> None:
        later: dict[PupilId, Tries] = {}
        while not (game := self.game).end:
            if game.step is Step.DRAW:
                self._step([act for turn in game.open_turns for act in self._whole_drawing(turn)])
            elif game.step in (Step.COLLECT, Step.SEND):
                self._step([(1, partial(self.table.obey, Delivered(game.step_number)))])
            elif game.step is Step.GUESS:
                both = {pupil: self._answers(pupil, one.turn) for pupil, one in asking.viewers(game).items()}
                later = {pupil: tries for pupil, (_, tries) in both.items()}
                self._ask({pupil: tries for pupil, (tries, _) in both.items()}, helped=False)
            elif game.step is Step.HELP:
                self._ask(later, helped=True)
            elif game.step is Step.QUESTIONS:
                self._step([])
            else:
                self._step([(REVEAL_SECONDS, partial(self.table.obey, GoOn(game.step_number)))])

    def _whole_drawing(self, turn: Turn) -> list[Act]:
        return [*self._drawing(turn), (DRAWING_SECONDS * 2, partial(self.table.obey, c.FinishDrawing(turn.id)))]

    def _answers(self, pupil: PupilId, turn: Turn) -> tuple[Tries, Tries]:
        return self.pupils.answers(pupil, turn.deal.entry, self._quality[turn.id])

    def _ask(self, tries: dict[PupilId, Tries], *, helped: bool) -> None:
        acts: list[Act] = [
            (seconds, partial(self.table.obey, c.TypeGuess(asked.turn.id, pupil, text, True)))
            for pupil, asked in asking.viewers(self.game).items()
            if not asked.right
            for seconds, text in tries[pupil]
        ]
        if self.goes_on_after:
            acts.append((self.goes_on_after[helped], partial(self.table.obey, GoOn(self.game.step_number))))
        self._step(acts)
