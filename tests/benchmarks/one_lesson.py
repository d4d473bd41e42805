"""What one lesson of Everyone Plays can tell: 30 simulated pupils, 12 words and 15 minutes, through the real rules.

python -m tests.benchmarks.one_lesson
"""

import tempfile
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pandas as pd

import drawgames
from drawgames.demo.playing import SimulatedClock
from drawgames.demo.pupils import LANGUAGE, SimulatedClass
from drawgames.engine.values import Refused
from drawgames.games.everyone_plays import asking
from drawgames.lesson.lesson import GamePlan, Lesson, TablePlan
from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.words.deck import Deck
from drawgames.words.deck_files import load_deck
from drawgames.words.notation import headword, key
from tests.play import c, settings_of

SEEDS, PUPILS, WORDS, LIMIT, TRUTH_DRAWINGS = 20, 30, 12, 20, 60
SOONER = 60 / LIMIT  # The simulated pupils' times are for a drawing that grows for a minute. Here it is finished.


def tries(pupils, pupil, entry, quality):
    return [(at / SOONER, text) for at, text in pupils.guesses(pupil, entry, quality)]


def play(folder, seed, equal):
    """Returns the game, its minutes, and each word's true share from many more drawings."""
    chance, clock = Random(seed), SimulatedClock()
    words = chance.sample(
        list({key(e.word, LANGUAGE): e for e in load_deck(f"beginners-{LANGUAGE}").entries}.values()), WORDS
    )
    with closing(Lesson(Home(folder), clock, chance)) as lesson:
        class_id = classes.find_class(lesson.record, "Simulated")
        roll = classes.enrol(lesson.record, class_id, [f"Pupil {number}" for number in range(PUPILS)])
        pupils = SimulatedClass(roll, words, chance)
        settings = settings_of("everyone_plays", minutes=15, way="draw", by_itself=True)
        plan = TablePlan(settings, [[pupil] for pupil in roll])
        (table,) = lesson.start(GamePlan(class_id, Deck("Simulated", LANGUAGE, words), [plan]))
        for pupil in roll:
            table.obey(c.TakeDevice(pupil, pupil))
        table.obey(c.GoOn(0))
        number, coming = 0, []
        while not table.game.end:
            now = table.game
            if now.step_number != number and now.step == "draw":
                for turn in table.game.open_turns:
                    table.obey(c.PenDown(turn.id))
            elif now.step_number != number and now.step == "guess":
                asked, coming = asking.questions(table.game), []
                quality = {one.turn.id: pupils.quality(one.turn.deal.drawer) for one in asked.values()}
                for pupil, one in asked.items():
                    # Equal words are all answered as the first is.
                    entry = words[0] if equal else one.turn.deal.entry
                    for at, text in tries(pupils, pupil, entry, quality[one.turn.id]):
                        right = text == headword(entry.word, LANGUAGE)
                        typed = (
                            headword(one.turn.deal.entry.word, LANGUAGE) if right else f"wrong {at}" if equal else text
                        )
                        coming.append((table.now + at, pupil, one.turn.id, typed))
                coming.sort()
            number = now.step_number
            clock.utc += 0.25
            table.tick()
            while coming and coming[0][0] <= table.now:
                _, pupil, turn, text = coming.pop(0)
                with suppress(Refused):
                    table.obey(c.TypeGuess(turn, pupil, text, private=True))

    def share(entry):
        right, qualities = (
            headword(entry.word, LANGUAGE),
            [pupils.quality(roll[n % PUPILS]) for n in range(TRUTH_DRAWINGS)],
        )
        return sum(
            any(at <= LIMIT and text == right for at, text in tries(pupils, p, entry, q))
            for q in qualities
            for p in roll
        )

    return (
        table.game,
        table.now / 60,
        pd.Series({key(entry.word, LANGUAGE): share(entry) for entry in ([] if equal else words)}),
    )


def measure(seed):
    with tempfile.TemporaryDirectory() as folder:
        game, minutes, truth = play(Path(folder, "real"), seed, equal=False)
        play(Path(folder, "equal"), seed, equal=True)
        attempts = drawgames.attempts(Path(folder, "real"))
        fit, equal = (
            drawgames.word_difficulty(attempts),
            drawgames.word_difficulty(drawgames.attempts(Path(folder, "equal"))),
        )
    met = pd.concat([attempts.set_index(role).word for role in ("guesser", "drawer")]).groupby(level=0).nunique()
    order, fifth = truth.sort_values().index, round(WORDS / 5)
    return {
        "minutes": minutes,
        "fewest drawings": min(Counter(turn.deal.drawer for turn in game.turns if turn.seats).values()),
        "fewest words": met.min(),
        "found": pd.concat([fit.verdict[order[:fifth]] == "hard", fit.verdict[order[-fifth:]] == "easy"]).mean(),
        "rank": -fit.difficulty.rank().corr(truth.rank()),
        "equal words flagged": equal.verdict.isin(["hard", "easy"]).mean(),
    }


if __name__ == "__main__":
    print(pd.DataFrame(map(measure, range(SEEDS))).agg(["mean", "min", "max"]).round(3).to_string())
