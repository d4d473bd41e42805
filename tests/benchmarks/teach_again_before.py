"""The lessons of teach_again.py by the rules and analysis of version 0.1, whose checkout is on PYTHONPATH."""

import json
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from drawgames.analysis.study import Study
from drawgames.games.everyone_plays.steps import place
from drawgames.rules import commands as c
from drawgames.rules import terms

import drawgames.demo
from drawgames.demo.playing import SimulatedClock
from drawgames.games.everyone_plays import asking
from drawgames.lesson.lesson import GamePlan, Lesson, TablePlan
from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.record.scope import Scope
from drawgames.words.deck import Deck

HELPED_BY_A_LETTER = 0.5  # Of those who know the word, and could not read its drawing.


def import_unit():
    """With this checkout's simulated pupils, so that both versions meet the same class."""
    drawgames.demo.__path__.insert(0, str(Path(__file__).parents[2] / "drawgames" / "demo"))
    del sys.modules["drawgames.demo.pupils"]
    sys.modules["drawgames.engine.values"] = terms
    import unit

    return unit


def play(table, clock, pupils, goes_on_after):
    def wait(until):
        while table.now < until and place(table.game).number == step.number and not table.game.end:
            clock.utc += min(until - table.now + 0.001, 1)
            table.tick()

    while not table.game.end:
        step, began, coming = place(table.game), table.now, []
        if step.step == "draw":
            for turn in table.game.open_turns:
                table.obey(c.PenDown(turn.id))
        elif step.step == "guess":
            asked = asking.questions(table.game)
            quality = {one.turn.id: pupils.quality(one.turn.deal.drawer) for one in asked.values()}
            tries = {p: pupils.answers(p, one.turn.deal.entry, quality[one.turn.id]) for p, one in asked.items()}
        if step.step in ("guess", "letter"):
            helped = step.step == "letter"
            for pupil, one in asking.questions(table.game).items():
                unread = helped and one.turn.deal.entry in pupils.hard_to_draw
                if not one.right and (not unread or pupils.chance.random() < HELPED_BY_A_LETTER):
                    coming += [(at, c.TypeGuess(one.turn.id, pupil, text, True)) for at, text in tries[pupil][helped]]
            if goes_on_after:
                coming.append((goes_on_after[helped], c.GoOn(step.number)))
        elif step.step in ("start", "reveal"):
            coming.append((8, c.GoOn(step.number)))
        for at, command in sorted(coming, key=lambda act: act[0]):
            wait(began + at)
            if place(table.game).number == step.number:
                with suppress(terms.Refused):
                    table.obey(command)
        wait(float("inf"))


def measure(unit, seed, goes_on_after):
    chance, clock = Random(seed), SimulatedClock()
    with tempfile.TemporaryDirectory() as folder, closing(Lesson(Home(Path(folder)), clock, chance)) as lesson:
        class_id = classes.find_class(lesson.record, "Simulated")
        roll = classes.enrol(lesson.record, class_id, [f"Pupil {number}" for number in range(unit.PUPILS)])
        taught = unit.Unit(roll, chance)
        plan = TablePlan(terms.Settings("everyone_plays", minutes=45, way="draw"), [[pupil] for pupil in roll])
        (table,) = lesson.start(GamePlan(class_id, Deck("Simulated", unit.LANGUAGE, taught.words), [plan]))
        for pupil in roll:
            table.obey(c.TakeDevice(pupil, pupil))
        play(table, clock, taught.pupils, goes_on_after)
        (findings,) = Study(lesson.record, lesson.home, Scope()).classes
        # Each of the five has a line "Not known" if anybody missed it.
        not_known = [facts for facts in findings.to_teach if facts.answers["missed"]]
        lists = (findings.to_teach, findings.troubled, not_known)
        return taught.score(*([facts.latest.key for facts in words] for words in lists))


if __name__ == "__main__":
    unit = import_unit()
    json.dump([measure(unit, seed, unit.TEACHERS[sys.argv[1]]) for seed in range(int(sys.argv[2]))], sys.stdout)
