"""What one lesson of Everyone Plays can tell: 30 simulated pupils, 12 words and 15 minutes, through the real rules.

python -m tests.benchmarks.one_lesson
"""

import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pandas as pd

import drawgames
from drawgames.demo.pupils import LANGUAGE, SimulatedClass
from drawgames.words.deck_files import load_deck
from drawgames.words.notation import headword, key
from tests.simulated import SimulatedLessons

SEEDS, PUPILS, WORDS, LIMIT, TRUTH_DRAWINGS = 20, 30, 12, 20, 60


class EqualWords(SimulatedClass):
    """Every word is answered as the first is, so that not even their spelling differs."""

    def answers(self, pupil, entry, quality):
        first = next(iter(self.difficulty))
        right = {headword(first, LANGUAGE): headword(entry, LANGUAGE)}
        both = super().answers(pupil, first, quality)
        return [[(at, right.get(text, f"wrong {at}")) for at, text in tries] for tries in both]


def play(folder, seed, kind):
    chance = Random(seed)
    entries = {key(entry, LANGUAGE): entry for entry in load_deck(f"beginners-{LANGUAGE}").entries}
    words = chance.sample(list(entries.values()), WORDS)
    with SimulatedLessons(folder, PUPILS, chance) as lessons:
        pupils = kind(lessons.roll, words, chance)
        return lessons.play(pupils, words, minutes=15), pupils


def true_shares(pupils):
    """How often each word is got from a drawing, over many more drawings."""

    def got(entry, drawer):
        quality, right = pupils.quality(drawer), headword(entry, LANGUAGE)
        tries = (pupils.answers(pupil, entry, quality)[0] for pupil in pupils.pupils)
        return sum(any(at <= LIMIT and text == right for at, text in own) for own in tries)

    drawers = list(pupils.pupils) * (TRUTH_DRAWINGS // PUPILS)
    return pd.Series({key(entry, LANGUAGE): sum(got(entry, one) for one in drawers) for entry in pupils.difficulty})


def measure(seed):
    with tempfile.TemporaryDirectory() as folder:
        table, pupils = play(Path(folder, "real"), seed, SimulatedClass)
        play(Path(folder, "equal"), seed, EqualWords)
        attempts = drawgames.attempts(Path(folder, "real"))
        equal = drawgames.word_difficulty(drawgames.attempts(Path(folder, "equal")))
    fit, truth = drawgames.word_difficulty(attempts), true_shares(pupils)
    met = pd.concat([attempts.set_index(role).word for role in ("guesser", "drawer")]).groupby(level=0).nunique()
    order, fifth = truth.sort_values().index, round(WORDS / 5)
    return {
        "minutes": table.now / 60,
        "fewest drawings": min(Counter(turn.deal.drawer for turn in table.game.turns if turn.seats).values()),
        "fewest words": met.min(),
        "found": pd.concat([fit.verdict[order[:fifth]] == "hard", fit.verdict[order[-fifth:]] == "easy"]).mean(),
        "rank": -fit.difficulty.rank().corr(truth.rank()),
        "equal words flagged": equal.verdict.isin(["hard", "easy"]).mean(),
    }


if __name__ == "__main__":
    print(pd.DataFrame(map(measure, range(SEEDS))).agg(["mean", "min", "max"]).round(3).to_string())
