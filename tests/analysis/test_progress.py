"""What counts as knowing, from games that are played into a record. Each test has the number of its rule."""

from random import Random

import pandas as pd
import pytest

import drawgames
from drawgames.analysis.progress import How, Why
from tests.games.everyone import RecordedEveryonePlays
from tests.play import c, small_game

DAY = 86400


@pytest.fixture
def lesson(tmp_path):
    with RecordedEveryonePlays(tmp_path) as lesson:
        yield lesson


def ask(lesson, from_drawing, from_meaning=0, help_seconds=10):
    """Plays the word that is up to its reveal, and returns it. The same pupils are always the quickest."""
    viewers = sorted(lesson.asked)
    for pupil in viewers[:from_drawing]:
        lesson.guess(pupil)
    if lesson.step == "guess":
        lesson.wait(20)
        for pupil in viewers[from_drawing : from_drawing + from_meaning]:
            lesson.guess(pupil)
    if lesson.step == "help" and lesson.wait(help_seconds).step == "help":
        lesson.go_on()
    return lesson.word


def play(lesson, script):
    """Twelve pupils and four words, so that nine are asked each. `script` has `ask`'s arguments for each word."""
    lesson.seat(12, 4).draw()
    words = sorted(entry.word for entry in lesson.state.start.words)
    for number in range(4):
        ask(lesson.go_on() if number else lesson, *script[words.index(lesson.word)])
    lesson.do(c.EndGame())
    return words


def named(words):
    return [one.word[1] for one in words]


def test_2_to_5_a_word_that_is_hard_to_draw_is_told_from_one_that_is_not_known(lesson, tmp_path):
    hard, unknown, half, _ = play(lesson, [(1, 7), (2, 0), (4, 1), (9,)])
    progress, answers = lesson.findings().progress, drawgames.answers(tmp_path)

    assert (named(progress.to_teach), named(progress.hard_to_draw)) == ([unknown, half], [hard])
    assert progress.to_teach[0].reason is Why.NOT_KNOWN
    assert answers[answers.word == hard][["cue", "result"]].value_counts().to_dict() == {
        ("meaning", "knew"): 7,
        ("drawing", "knew"): 1,
        ("meaning", "not known"): 1,
    }
    assert len(answers) == 36 and answers["first"].all() and answers.time.is_monotonic_increasing
    assert drawgames.attempts(tmp_path).query("word == @hard").hinted.sum() == 7


def test_3_nobody_is_said_not_to_know_a_word_whose_meaning_they_hardly_saw(lesson, tmp_path):
    hurried, unknown, *_ = play(lesson, [(1, 0, 1), (2, 0), (9,), (9,)])
    progress = lesson.findings().progress

    assert set(drawgames.answers(tmp_path).query("word == @hurried").result) == {"knew", "not got"}
    assert [(one.word[1], one.reason) for one in progress.to_teach] == [
        (unknown, Why.NOT_KNOWN),
        (hurried, Why.NOT_GOT),
    ]


def test_5_pupils_who_were_cut_short_at_the_meaning_do_not_put_a_word_that_most_knew_on_the_list(lesson, tmp_path):
    hurried, waited, few, _ = play(lesson, [(1, 4, 6), (1, 4), (1, 3, 6), (9,)])
    progress, answers = lesson.findings().progress, drawgames.answers(tmp_path)

    assert (set(named(progress.need_work)), named(progress.hard_to_draw)) == ({waited, few}, [hurried])
    check = progress.hard_to_draw[0].latest
    assert (check.knew, check.asked, check.parts["untested"]) == (5, 9, 4)
    assert answers.query("counted and word == @hurried").correct.tolist() == [True] * 5


def test_5_a_word_that_was_misspelt_in_the_time_that_there_was_needs_work(lesson):
    lesson.seat(12, 4).draw().wait(20)
    for place, pupil in enumerate(lesson.asked):
        lesson.guess(pupil, lesson.word + lesson.word[-1] * (place < 4))
    lesson.wait(6).go_on()

    assert [one.reason for one in lesson.findings().progress.need_work] == [Why.MISSPELT]


@pytest.mark.parametrize(("silent", "copy", "listed"), [(2, False, False), (2, True, True), (4, False, True)])
def test_5_silence_is_no_miss_from_a_few_who_are_not_playing(lesson, silent, copy, listed):
    """Of nine who are asked the first word, five are right. The others are silent all through, or wrong."""
    lesson.seat(12, 4).draw()
    silent = set(sorted(lesson.asked)[:silent])
    for number in range(4):
        viewers = (lesson.go_on() if number else lesson).asked.keys()
        for place, pupil in enumerate(viewers - silent):
            lesson.guess(pupil, "teapot" if number == 0 and place >= 5 else None)
        lesson.wait(20).wait(10)
        for pupil in viewers & silent if copy else ():
            lesson.reply(pupil)
    first = min(lesson.findings().progress.words.values(), key=lambda one: one.latest.utc)

    assert (first.latest.knew, first.latest.asked, first.needs_work) == (5, 9, listed)


def test_5_a_word_that_was_missed_in_one_month_and_known_in_another_needs_no_work(lesson):
    learnt, forgotten, *_ = play(lesson, [(1, 1), (9,), (9,), (9,)])
    assert named(lesson.findings().progress.need_work) == [learnt]
    lesson.next_week().now += 60 * DAY
    play(lesson, [(5, 3), (2, 1), (9,), (9,)])
    progress = lesson.findings().progress

    assert named(progress.need_work) == [forgotten]
    assert [(one.then.knew, one.latest.knew) for one in progress.then_and_now] == [(2, 8), (9, 3), (9, 9), (9, 9)]


def test_1_a_second_game_in_the_lesson_is_practice(lesson, tmp_path):
    unknown, *_ = play(lesson, [(1, 1), (9,), (9,), (9,)])
    play(lesson, [(9,)] * 4)

    assert drawgames.answers(tmp_path).groupby("game_id")["first"].mean().tolist() == [1, 0]
    assert named(lesson.findings().progress.need_work) == [unknown]


def test_1_answers_to_a_fouled_drawing_have_rows_and_are_no_evidence(lesson, tmp_path):
    ask(lesson.seat(12, 4).draw(), 9)
    lesson.do(c.CallFoul(next(iter(lesson.asked.values())).id))

    assert drawgames.answers(tmp_path)["first"].value_counts().to_dict() == {True: 6, False: 3}


def test_4_failing_to_read_a_word_that_is_hard_to_draw_does_not_put_it_on_the_list(lesson):
    hard, *_ = play(lesson, [(1, 7), (9,), (9,), (9,)])
    lesson.next_week().game("Pupil1", "Pupil2", words=[hard, "other", "third"]).start_drawing()
    lesson.do(c.PenDown(1)).run_out()
    progress = lesson.findings().progress

    assert (named(progress.need_work), named(progress.hard_to_draw)) == ([], [hard])


def test_2_and_3_draw_out_has_only_the_drawing_and_the_letter(school):
    small_game(school)
    answers = drawgames.answers(school.home.folder)

    assert answers[answers.word == "Löwe"].set_index("pupil").result.to_dict() == {
        "Ben": "with help",
        "Ana": "misspelt",
        "Dee": "not got",
    }
    assert named(school.findings().progress.need_work)[0] == "Pferd"


def test_5_a_spoken_game_has_rows_only_for_those_who_spoke_and_still_lists_its_words(school):
    school.game("Ana", "Ben", "Cy").draw().at(5).says("Ben").draw().run_out()
    (word,) = school.findings().progress.need_work

    assert drawgames.answers(school.home.folder)[["pupil", "word", "correct"]].values.tolist() == [
        ["Ben", "Hund", True]
    ]
    assert (word.word[1], word.reason, word.latest.how) == ("Katze", Why.UNGUESSED, How.SPOKEN)


@pytest.mark.parametrize(("lessons", "days"), [(1, 2), (2, 7), (3, 21), (4, 60), (5, 60)])
def test_6_a_word_that_was_known_is_due_after_a_longer_time_each_lesson(school, lessons, days):
    for _ in range(lessons):
        school.next_week().game("Ana", "Ben", devices="Ana Ben").draw().at(5).types("Ben", "Hund")
    ben = school.findings().progress.pupils[school.id("Ben")]

    assert (ben.due(school.now + (days - 1) * DAY), ben.due(school.now + days * DAY)) == ([], [("de", "Hund")])


def test_6_a_miss_is_due_in_the_next_lesson_and_the_class_has_its_weak_words_first(lesson):
    unknown, *_ = play(lesson, [(1, 1), (9,), (9,), (9,)])
    progress = lesson.findings().progress
    missed = next(pupil for pupil in progress.pupils.values() if pupil.to_practise)

    assert (missed.due(lesson.now), missed.due(lesson.now + 3600)) == ([], [("de", unknown)])
    assert named(progress.due(lesson.now + DAY)) == [unknown]
    assert named(progress.due(lesson.now + 2 * DAY))[0] == unknown and len(progress.due(lesson.now + 2 * DAY)) == 4


def test_knowledge_follows_the_pupil_the_word_and_the_latest_answers():
    luck = Random(1)
    rows = [
        (f"p{pupil}", f"w{word}", luck.random() < (pupil + word + 1) / 21) for pupil in range(10) for word in range(10)
    ]
    rows += [("p4", "learnt", right) for right in (False, False, True, True)]
    rows += [("p4", "lost", right) for right in (True, True, False, False)]
    found = drawgames.knowledge(pd.DataFrame(rows, columns=["pupil", "word", "correct"]))
    chance = found.set_index(["pupil", "word"]).chance

    assert list(found) == ["pupil", "word", "chance"] and len(found) == 102
    assert chance["p9"].mean() > chance["p0"].mean() and chance[:, "w9"].mean() > chance[:, "w0"].mean()
    assert chance["p4", "learnt"] > chance["p4", "lost"]


def test_knowledge_takes_an_empty_table_and_names_what_is_wrong_with_a_bad_one(school):
    assert drawgames.knowledge(drawgames.answers(school.home.folder)).empty
    with pytest.raises(ValueError, match="no column correct"):
        drawgames.knowledge(pd.DataFrame({"pupil": ["a"], "word": ["b"]}))
    with pytest.raises(ValueError, match="True or False"):
        drawgames.knowledge(pd.DataFrame({"pupil": ["a"], "word": ["b"], "correct": ["yes"]}))


def test_a_teacher_who_goes_on_at_once_makes_no_pupil_need_help(lesson):
    play(lesson, [(1, 0, 0)] * 4)

    assert not any(pupil.needs_help for pupil in lesson.findings().progress.pupils.values())
