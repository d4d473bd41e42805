"""The demo's simulated players in lessons of Everyone Plays, with words and pupils that a test chooses."""

from functools import partial
from math import inf
from pathlib import Path

from drawgames.analysis.results import Analysis
from drawgames.demo.playing import EveryonePlayers, SimulatedClock
from drawgames.demo.pupils import LANGUAGE
from drawgames.lesson.lesson import GamePlan, Lesson, TablePlan
from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.record.scope import Scope
from drawgames.words.deck import Deck
from tests.play import FIRST_DAY, c, settings_of


class InklessPlayers(EveryonePlayers):
    """They only touch the page, and take all the time that they have. Simulated guessers never look at the ink."""

    question_seconds = inf  # They leave the questions alone, which are slow to play and mostly practice.

    def _whole_drawing(self, turn):
        self._quality[turn.id] = self.pupils.quality(turn.deal.drawer)
        return [(0, partial(self.table.obey, c.PenDown(turn.id)))]


class SimulatedLessons:
    def __init__(self, folder, pupils, chance):
        self.clock = SimulatedClock(FIRST_DAY.timestamp())
        self.lesson = Lesson(Home(Path(folder)), self.clock, chance)
        self.class_id = classes.find_class(self.lesson.record, "Simulated")
        self.roll = classes.enrol(self.lesson.record, self.class_id, [f"Pupil {number}" for number in range(pupils)])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.lesson.close()

    def play(self, pupils, words, minutes=45, goes_on_after=None):
        plan = TablePlan(settings_of("everyone_plays", minutes=minutes, way="draw"), [[one] for one in self.roll])
        (table,) = self.lesson.start(GamePlan(self.class_id, Deck("Simulated", LANGUAGE, words), [plan]))
        for pupil in self.roll:
            table.obey(c.TakeDevice(pupil, pupil))
        players = InklessPlayers(table, self.clock, pupils)
        players.goes_on_after = goes_on_after
        players.play()
        return table

    def progress(self):
        (findings,) = Analysis(self.lesson.record, self.lesson.home, Scope()).classes
        return findings.progress
