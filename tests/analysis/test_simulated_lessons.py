"""Simulated pupils, whose true knowledge is set, play through the real rules."""

from itertools import cycle
from random import Random

import pytest

from drawgames.analysis.progress import Why
from drawgames.demo.pupils import LANGUAGE, Pupil, SimulatedClass
from drawgames.words.deck_files import load_deck
from tests.benchmarks import teach_again
from tests.benchmarks.unit import TEACHERS
from tests.simulated import SimulatedLessons

NOBODY_KNOWS, ALL_KNOW = 20, -20
TEN_WEEKS = 70 * 24 * 3600


@pytest.mark.parametrize("teacher", ["waits", "goes on at 12 s"])
def test_one_lesson_tells_unknown_words_from_those_that_are_hard_to_draw(teacher):
    found = teach_again.measure(seed=20, goes_on_after=TEACHERS[teacher])

    assert found["unknown, among the five"] >= 0.8 and found["unknown, listed at all"] == 1
    assert found["hard to draw, listed at all"] <= (1 if teacher == "waits" else 2) / 8
    assert found["hard to draw, among the five"] == found["hard to draw, called not known"] == 0
    assert found["hard to draw, named so"] > 0.5


def careful_class(lessons, words, chance):
    pupils = SimulatedClass(lessons.roll, words, chance)
    pupils.pupils = dict.fromkeys(lessons.roll, Pupil(vocabulary=0, drawing=0, spelling=0, keenness=1))
    pupils.difficulty = dict.fromkeys(words, ALL_KNOW)
    return pupils


def test_a_word_missed_in_october_and_known_in_december_is_off_decembers_list(tmp_path):
    chance, words = Random(0), load_deck(f"beginners-{LANGUAGE}").entries[:4]
    with SimulatedLessons(tmp_path, 12, chance) as lessons:
        pupils = careful_class(lessons, words, chance)
        pupils.difficulty[words[0]] = NOBODY_KNOWS
        lessons.play(pupils, words)
        october = lessons.progress()
        lessons.clock.utc += TEN_WEEKS
        pupils.difficulty[words[0]] = ALL_KNOW
        lessons.play(pupils, words)
        december = lessons.progress()

    (missed,) = october.to_teach
    learnt = december.words[missed.word]
    assert (missed.entry.word, missed.reason, december.to_teach) == (words[0].word, Why.NOT_KNOWN, [])
    assert learnt.then.knew == 0 < learnt.latest.knew


def test_a_word_that_two_thirds_had_but_some_misspelt_is_not_called_not_known(tmp_path):
    chance, words = Random(0), load_deck(f"beginners-{LANGUAGE}").entries[:4]
    with SimulatedLessons(tmp_path, 12, chance) as lessons:
        pupils = careful_class(lessons, words, chance)
        typed = cycle(["der Apfel"] * 5 + ["die Apfel"] + ["Banane"] * 3)
        pupils.answers = lambda _, entry, quality: ([], [(3, next(typed) if entry == words[0] else entry.word)])
        lessons.play(pupils, words, minutes=1)
        apple = lessons.progress().words["de", "Apfel"]

    assert (apple.latest.knew, apple.latest.asked, apple.reason) == (5, 9, Why.NEARLY)
