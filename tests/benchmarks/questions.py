"""How much a class is asked, and how long it waits, in Everyone Plays and then in Quick Recall.

python -m tests.benchmarks.questions [SEEDS]
"""

import sys
from collections import Counter, defaultdict
from functools import partial
from random import Random
from statistics import median

import pandas as pd

from drawgames.demo.playing import EveryonePlayers, SimulatedClock, StepPlayers
from drawgames.demo.pupils import LANGUAGE, SimulatedClass
from drawgames.engine.values import Mode
from drawgames.games import GAMES
from drawgames.games.everyone_plays import asking, scoring
from drawgames.words.deck import Deck
from drawgames.words.deck_files import load_deck
from tests.play import Play, c, e, new_game, settings_of

PUPILS = range(1, 31)
LIST_WORDS = 30
QUESTION_SECONDS = 8
DRAWING_SECONDS = (25, 60)
HARDER_BY = {"usual": 0, "weak": 1.5}  # In log odds. They know about three quarters of the words, and half.


class Table(Play):
    """A game in memory, with as much of a `RunningGame` as the simulated players use."""

    def __init__(self, kind, way, minutes, words, chance):
        super().__init__()
        self.clock, self.watch = SimulatedClock(), lambda seconds: None
        wanted = settings_of(kind, way=way, minutes=minutes, mode=Mode.EVERYONE)
        settings = GAMES[kind].plan.fit(wanted, len(PUPILS), len(words), True)
        self.begin(new_game(settings, [[one] for one in PUPILS], Deck("test", LANGUAGE, words), chance), chance)
        self.do(*(c.TakeDevice(pupil, pupil) for pupil in PUPILS))

    @property
    def game(self):
        return self.state

    def tick(self):
        self._catch_up()
        self.jump(0)

    def obey(self, command):
        self._catch_up()
        self.do(command)

    def _catch_up(self):
        while (second := int(self.now) + 1) <= self.clock.utc:
            self.now = second
            self.watch(second)
        self.now = self.clock.utc


class Watched(EveryonePlayers):
    """Once a second, it notes who has nothing to do."""

    question_seconds = QUESTION_SECONDS

    def __init__(self, table, pupils):
        super().__init__(table, table.clock, pupils)
        self.idle, self.looking, self.goal_at = Counter(), Counter(), None
        table.watch = self._watch

    def _whole_drawing(self, turn):
        self._quality[turn.id] = self.pupils.quality(turn.deal.drawer)
        start, finish = (partial(self.table.obey, press(turn.id)) for press in (c.PenDown, c.FinishDrawing))
        return [(0, start), (self.chance.uniform(*DRAWING_SECONDS), finish)]

    def _watch(self, second):
        game = self.game
        busy = {turn.deal.drawer for turn in game.open_turns if turn.pen_works and game.step == "draw"}
        if game.step in ("guess", "help"):
            busy = {pupil for pupil, one in asking.viewers(game).items() if not one.right and one.left > 0}
        idle = [pupil for pupil in PUPILS if pupil not in busy and self.word_asked(pupil) is None]
        (self.looking if game.step == "reveal" else self.idle).update(idle)
        if not self.goal_at and scoring.total(game) >= scoring.goal(game):
            self.goal_at = second


def simulated_class(chance, harder_by):
    words = chance.sample(load_deck(f"beginners-{LANGUAGE}").entries, LIST_WORDS)
    pupils = SimulatedClass(PUPILS, words, chance)
    pupils.difficulty = {entry: own + harder_by for entry, own in pupils.difficulty.items()}
    return words, pupils


def everyone_plays(seed, harder_by):
    words, pupils = simulated_class(chance := Random(seed), harder_by)
    players = Watched(table := Table("everyone_plays", "draw", 15, words, chance), pupils)
    players.play()
    game, asked, guessed, missed = table.game, questions(table), Counter(), []
    for turn in game.turns:
        for seats, guesses in turn.asked():
            guessed[seats[0].pupil] += 1
            missed += [(seats[0].pupil, turn.deal.word)] * (not any(guess.right for guess in guesses))
    return {
        "minutes": table.now / 60,
        "words": len(game.told),
        "answers by the middle pupil": median(guessed[one] + len(asked[one]) for one in PUPILS),
        "seconds with nothing to do": median(players.idle[one] for one in PUPILS),
        "the same, with looking at reveals": median(players.idle[one] + players.looking[one] for one in PUPILS),
        "misses asked again": sum(word in asked[pupil] for pupil, word in missed) / len(missed),
        "total, as a share of the goal": scoring.total(game) / scoring.goal(game),
        "minutes to the goal": players.goal_at and players.goal_at / 60,
    }


def quick_recall(seed, harder_by):
    words, pupils = simulated_class(chance := Random(seed), harder_by)
    table, totals = Table("quick_recall", "devices", 3, words, chance), {}
    table.watch = lambda second: totals.update({second: table.game.right_answers})
    players = StepPlayers(table, table.clock, pupils)
    players.question_seconds = QUESTION_SECONDS
    players.play()
    asked, view = questions(table), table.view()
    return {
        "answers by the middle pupil": median(len(asked[one]) for one in PUPILS),
        "pupils who met every word": sum(len(set(asked[one])) == view.words for one in PUPILS) / len(PUPILS),
        "total, as a share of the goal": view.total / view.goal,
        "minutes to the goal": next((second / 60 for second, total in totals.items() if total >= view.goal), None),
    }


def questions(table):
    """The words that each pupil answered. Copying one is no answer."""
    asked = defaultdict(list)
    for event in table.history:
        if isinstance(event, e.Answered) and event.ends:
            asked[event.guesser].append(event.word)
    return asked


def main(seeds=5):
    for measure in (quick_recall, everyone_plays):
        runs = {name: [measure(seed, by) for seed in range(int(seeds))] for name, by in HARDER_BY.items()}
        means = pd.DataFrame({name: pd.DataFrame(rows, dtype=float).mean(skipna=False) for name, rows in runs.items()})
        print(f"\n{measure.__name__}\n{means.round(3).to_string()}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
