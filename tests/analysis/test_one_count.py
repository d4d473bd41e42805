"""Random games of Everyone Plays: what the class saw is what the tables and the model say."""

from contextlib import closing, suppress
from random import Random

import pytest

import drawgames
from drawgames.analysis.pupil import WordsByPupil
from drawgames.analysis.summary import summarise
from drawgames.engine.values import TEACHER, Refused
from drawgames.record.answers import read_answers
from drawgames.record.drawings import read_drawings
from drawgames.record.home import Home
from drawgames.record.scope import Scope
from drawgames.record.store import Record
from drawgames.words.judge import Verdict
from tests.games.everyone import RecordedEveryonePlays
from tests.play import c


@pytest.fixture
def school(tmp_path):
    with RecordedEveryonePlays(tmp_path) as school:
        yield school


def impatient_word(lesson, luck, share, meddle=lambda: None):
    """The teacher goes on before both timers end."""
    knowing = luck.sample(list(lesson.asked), round(share * len(lesson.asked)))
    for pupil in lesson.asked:
        meddle()
        if lesson.step == "guess" and pupil in lesson.asked and (pupil in knowing or luck.random() < 0.3):
            lesson.wait(0.1).guess(pupil, None if pupil in knowing else "teapot")
    for step, latest in (("guess", 14), ("help", 9)):
        if lesson.step == step and lesson.wait(luck.uniform(0, latest)).step == step:
            lesson.go_on()


def play(lesson, play_word):
    while not lesson.state.end:
        lesson.draw() if lesson.step == "draw" else play_word() if lesson.step == "guess" else lesson.go_on()


@pytest.mark.parametrize("seed", range(8))
def test_with_an_impatient_teacher_the_estimate_stays_near_the_count(school, tmp_path, seed):
    luck, lesson = Random(seed), school.seat(30, 12, seed=seed)
    shares = [0, 0.2, *(luck.uniform(0.1, 1) for _ in range(10))]
    play(lesson, lambda: impatient_word(lesson, luck, shares[lesson.state.word]))
    attempts = drawgames.attempts(tmp_path)
    found, counted = drawgames.word_difficulty(attempts), attempts.groupby("word").correct.mean()

    assert set(attempts.groupby("word").size()) == {25} and (found.solve_share - counted).abs().max() < 0.15
    nobody = found.loc[lesson.state.start.words[0].word]
    assert nobody.verdict == "hard" and nobody.solve_share == found.solve_share.min()


@pytest.mark.parametrize("seed", range(25))
def test_every_screen_and_table_has_the_same_count(school, tmp_path, seed):
    luck, lesson, seen, by_drawer = Random(seed), school.seat(12, 8, seed=seed), {}, {}

    def meddle():
        pupil, view = luck.randint(1, 12), lesson.view(TEACHER)
        moves = [c.Drop(pupil), c.Return(pupil), c.Return(pupil), c.Leave(pupil), c.Arrive(pupil), c.Arrive(pupil)]
        moves += [c.Blank(one.id) for one in view.drawings[:1]]
        moves += [c.Overrule(one.turn, one.guess, Verdict.NO if one.right else Verdict.YES) for one in view.spellings]
        if luck.random() < 0.3:
            with suppress(Refused):
                lesson.do(luck.choice(moves))

    def play_word():
        word = lesson.state.word
        impatient_word(lesson, luck, luck.random(), meddle)
        for _ in range(3):
            meddle()
        if lesson.step == "reveal" and (read := lesson.view().read).asked:
            seen[lesson.word] = read.got, read.asked
            for turn in (turn for turn in lesson.state.turns if turn.deal.word == word):
                if (own := lesson.view(turn.deal.drawer).own) and own.read and own.read.asked:
                    by_drawer[own.id] = own.read.got, own.read.asked

    play(lesson, play_word)
    attempts = drawgames.attempts(tmp_path).groupby("word").correct.agg(["sum", "size"])
    table = drawgames.drawings(tmp_path).query("guessers > 0").groupby("word")[["got_it", "guessers"]].sum()
    with closing(Record(Home(tmp_path))) as record:
        drawings, summary = read_drawings(record, Scope()), summarise(record, [1], record.names())
    readings = [one for own in WordsByPupil(read_answers(drawings, [], []), drawings).values() for one in own.readings]
    pages = {one.drawing.turn.id: (one.got, one.guessers) for one in readings}
    progress = school.findings().progress
    results = {key: (one.latest.knew, one.latest.asked) for (_, key), one in progress.words.items()}
    cut_short = {one.entry.word for one in summary.turns if one.cut_short}

    assert len(seen) > 4
    for counts in (attempts, table):
        assert {word: tuple(row) for word, row in counts.iterrows()} == seen
    assert {one.entry.word: (one.got, one.asked) for one in summary.turns if one.asked} == seen
    assert results.items() <= seen.items() and seen.keys() - cut_short <= results.keys()
    assert by_drawer.items() <= pages.items()
