"""Each test begins with the number of its rule in docs/rules.md."""

from dataclasses import replace

import pytest

import drawgames
from drawgames.engine.new_game import EarlierCount
from drawgames.engine.values import TEACHER, Refused
from drawgames.games import GAMES
from drawgames.words.deck import Entry
from tests.games.recall import RecordedQuickRecall, entries, past_with, quick_recall
from tests.play import c, settings_of


def test_1_it_runs_for_three_minutes_on_four_words_for_each():
    lesson, plan = quick_recall(words=40), GAMES["quick_recall"].plan

    assert (lesson.view().words, lesson.wait(179).step, lesson.wait(1).step) == (12, "questions", "over")
    assert plan.fit(settings_of("quick_recall", way="devices", minutes=5), 30, 40, True).words == 20


def test_1_the_words_are_the_due_ones_the_least_known_first():
    due = entries(40)[:19:-1]

    assert list(quick_recall(words=40, past=past_with(due, 2)).state.start.words) == due[:12]


def test_1_a_list_with_nothing_to_ask_from_is_refused_with_the_next_step():
    with pytest.raises(Refused, match="Add meanings"):
        quick_recall(words=[Entry(entry.word) for entry in entries(4)])


def test_2_each_gets_every_word_once_in_their_own_order_and_then_their_weakest_older_words():
    due = entries(15)
    lesson = quick_recall(words=due[:12], past=past_with(due, 2))
    first, second = lesson.get_right(1, 15), lesson.get_right(2, 15)

    assert set(first[:12]) == set(second[:12]) == set(due[:12]) and first != second
    assert first[12:] == due[12:]


def test_2_a_pupil_who_misses_everything_still_meets_every_word():
    lesson, asked = quick_recall(), []
    while not lesson.wait(8).state.end:
        asked.append(lesson.question(1))
        if not lesson.give_up(1).wait(4).state.end:
            lesson.reply(1)

    assert len(set(asked)) == 12 < len(asked)


def test_3_right_answers_count_for_the_class_with_no_word_shown_and_nobody_ranked():
    lesson = quick_recall().reply(1).reply(1).reply(2).give_up(2)
    view = lesson.view()

    assert (view.total, len(view.wall), view.entry, view.meaning, view.counts) == (3, 12, None, "", ())
    assert (lesson.view(1).streak, lesson.view(2).streak, lesson.view(2).best_streak) == (2, 0, 1)
    assert not lesson.state.rules.result(lesson.wait(180).state).top


def test_4_it_ends_on_each_words_count_then_and_now():
    words, monday = entries(3), EarlierCount(0, 3, knew=1, asked=3)
    past = replace(past_with(words, 3), counts={words[0].word: monday})
    lesson = quick_recall(3, words, past=past)
    lesson.get_right(1, 6), lesson.get_right(2, 6)
    while lesson.question(3) != words[0]:
        lesson.reply(3)
    lesson.give_up(3).reply(3).get_right(3, 9)
    first = lesson.view().counts[0]

    assert (first.entry, first.then, first.now.got, first.now.asked) == (words[0], monday, 2, 3)


def test_5_on_whiteboards_all_write_and_a_low_mark_brings_the_word_back():
    lesson, asked = quick_recall(words=3, way="write"), []
    assert (lesson.view().meaning, lesson.view().entry) == (lesson.entry.meaning, None)
    assert lesson.view(TEACHER).entry == lesson.entry
    for mark in (4, 2, 3, 4):
        assert (lesson.wait(15).step, lesson.wait(4).step) == ("boards_up", "answer")
        asked.append(lesson.view().entry)
        lesson.do(c.MarkBoards(lesson.state.step_number, mark)).go_on()

    assert (asked[3], lesson.step, lesson.view().total) == (asked[1], "over", 13)


def test_answers_are_in_answers_and_not_in_attempts_or_guesses(tmp_path):
    with RecordedQuickRecall(tmp_path) as lesson:
        lesson.seat(2, 4).go_on().reply(1).give_up(2).reply(2).do(c.EndGame())

    assert list(drawgames.answers(tmp_path)["game"]) == ["quick_recall"] * 2
    assert drawgames.attempts(tmp_path).empty and drawgames.guesses(tmp_path).empty


def test_3_a_latecomer_does_not_cover_the_wall_again():
    lesson = quick_recall(words=40)
    goal = lesson.view().goal

    assert lesson.do(c.Arrive(99), c.TakeDevice(99, 99)).view().goal == goal > 1


@pytest.mark.parametrize(("asked", "missed", "listed"), [(2, 2, False), (3, 2, False), (3, 3, True)])
def test_a_word_picked_for_the_weakest_needs_work_only_if_a_third_of_the_class_miss_it(tmp_path, asked, missed, listed):
    *words, older = entries(4)
    with RecordedQuickRecall(tmp_path) as lesson:
        lesson.seat(6, words, past=past_with([older], asked)).go_on()
        for pupil in range(1, 7):
            lesson.get_right(pupil, 3)
            if pupil <= asked:
                lesson.give_up(pupil) if pupil <= missed else lesson.reply(pupil)
        progress = lesson.findings().progress

    assert [one.entry for one in progress.need_work] == [older] * listed
    assert [one.entry for one in progress.pupils[1].to_practise] == [older]
