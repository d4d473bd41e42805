"""Questions, and what they add to Everyone Plays. Each rule's test begins with its number in docs/rules.md."""

from contextlib import suppress
from random import Random

import pytest

from drawgames.engine.values import Outcome, Refused
from drawgames.games import GAMES
from drawgames.words.deck import Entry
from tests.games.everyone import everyone_plays
from tests.games.recall import entries, past_with, quick_recall
from tests.play import c, settings_of


def question(lesson, pupil):
    return lesson.view(pupil).desk.question


def last_minute(lesson):
    while lesson.step != "questions":
        lesson.answer() if lesson.step == "guess" else lesson.go_on()
    return lesson


def test_1_a_question_shows_the_meaning_and_the_pupils_own_drawing_or_else_the_best_read():
    lesson = last_minute(everyone_plays(8, 4).draw())
    for turn in lesson.state.turns:
        pupil = turn.deal.drawer
        while lesson.question(pupil) != turn.deal.entry:
            assert not question(lesson, pupil).picture.own and question(lesson, pupil).picture.best
            lesson.reply(pupil)
        asked = question(lesson, pupil)
        assert (asked.meaning, asked.picture.own) == (turn.deal.entry.meaning, turn.id)


def test_1_a_word_with_neither_meaning_nor_picture_is_not_asked():
    words = [Entry("cat", "Katze"), Entry("house", picture="1F3E0"), Entry("although")]

    assert set(quick_recall(words=words).get_right(1, 9)) == set(words[:2])


@pytest.mark.parametrize("ruling", [c.Flag, c.CallFoul, c.Blank])
def test_1_a_drawing_that_was_flagged_fouled_or_blanked_is_never_used(ruling):
    lesson = last_minute(everyone_plays(8, 4).draw())
    picture = question(lesson, 1).picture
    after = question(lesson.do(ruling(picture.best)), 1).picture

    assert picture.best not in (0, after.own, after.best)


def test_2_there_is_one_try_and_one_more_after_a_close():
    lesson = quick_recall()
    entry = lesson.question(1)

    assert not question(lesson.reply(1, entry.word[:-1] + "q"), 1).to_copy and lesson.question(1) == entry
    assert question(lesson.reply(1, entry.word[:-1] + "x"), 1).to_copy
    assert question(lesson.reply(2, "wrong"), 2).to_copy


def test_2_i_dont_know_is_a_miss():
    lesson = quick_recall().reply(1).give_up(1)

    assert question(lesson, 1).to_copy and lesson.view(1).streak == 0


def test_2_another_word_with_the_same_meaning_is_no_miss():
    words = [Entry("large", "groß"), Entry("big", "groß"), Entry("huge", "riesig, groß")]
    lesson = quick_recall(words=words)
    entry = lesson.question(1)
    for other in set(words) - {entry}:
        assert lesson.reply(1, other.word).view(1).desk.reason == "another"

    assert lesson.question(1) == entry and lesson.reply(1).view().total == 1


def test_3_a_miss_is_marked_and_copied_and_comes_back_after_three_questions():
    lesson = quick_recall()
    entry = lesson.question(1)
    lesson.reply(1, entry.word[:-1] + "q").reply(1, entry.word[:-1] + "x")
    assert [letter for letter, differs in question(lesson, 1).to_copy if differs] == [entry.word[-1]]
    with pytest.raises(Refused, match="as it is shown"):
        lesson.reply(1, "wrong")

    assert lesson.reply(1).view().total == 0
    assert lesson.get_right(1, 4).index(entry) == 3


def test_4_a_word_got_twice_is_not_asked_again_and_a_pupil_with_none_left_is_told():
    lesson = quick_recall(words=4)
    asked = lesson.get_right(1, 20)

    assert [asked.count(entry) for entry in entries(4)] == [2] * 4
    assert lesson.view(1).desk.question is None


def test_5_an_open_question_is_put_away_and_its_answer_lands_nowhere():
    lesson = everyone_plays(8, 4).draw().answer().go_on()
    pupil = next(pupil for pupil in range(1, 9) if pupil not in lesson.asked)
    late = c.Reply(pupil, question(lesson, pupil).id, lesson.question(pupil).word)
    lesson.answer()

    assert not lesson.do(late).events and not lesson.go_on().do(late).events
    assert not lesson.state.desk(pupil).missed


def test_everyone_plays_4_whoever_has_finished_drawing_gets_words_that_are_due():
    *words, due = entries(5)
    lesson = everyone_plays(8, words, past=past_with([words[0], due], 8)).go_on()
    turn = lesson.state.turns[0]
    assert lesson.question(turn.deal.drawer) is None

    assert lesson.do(c.PenDown(turn.id), c.FinishDrawing(turn.id)).question(turn.deal.drawer) == due


def test_everyone_plays_4_whoever_has_the_word_or_drew_it_gets_revealed_words_for_the_class():
    lesson = everyone_plays(8, 4).draw()
    revealed = lesson.entry
    viewer, *_ = lesson.answer().go_on().asked
    drawer = next(pupil for pupil in range(1, 9) if pupil not in lesson.asked)
    assert lesson.question(viewer) is None

    assert lesson.guess(viewer).question(viewer) == lesson.question(drawer) == revealed
    assert lesson.view().total < lesson.reply(drawer).view().total


def test_everyone_plays_5_whoever_missed_the_word_types_it_once_for_20_points():
    lesson = everyone_plays(8, 4).draw().answer(0.5)
    got, *_, missed = lesson.asked

    assert (lesson.question(got), lesson.question(missed)) == (None, lesson.entry)
    assert (lesson.reply(missed).view(missed).points, lesson.question(missed)) == (20, None)


def test_everyone_plays_7_the_last_minute_is_all_questions_with_own_misses_first():
    lesson = everyone_plays(8, 4).draw().answer().go_on().answer(0)
    entry, missed = lesson.entry, list(lesson.asked)
    last_minute(lesson)

    assert {lesson.question(pupil) for pupil in missed} == {entry}
    assert (lesson.wait(59).step, lesson.wait(1).step) == ("questions", "over")


@pytest.mark.parametrize("minutes", [5, 8, 15, 25, 40])
@pytest.mark.parametrize("teacher_seconds", [2, 8, 25])
@pytest.mark.parametrize("way", ["draw", "write", "hear"])
def test_everyone_plays_1_a_game_ends_within_a_minute_of_the_time_asked_for(way, teacher_seconds, minutes):
    plan = GAMES["everyone_plays"].plan
    promised = plan.fit(settings_of("everyone_plays", way=way, minutes=minutes), 4, 60, True).words
    lesson = everyone_plays(4, 60, way, minutes=minutes).go_on()
    while not (game := lesson.state).end:
        lesson.do(*(c.PenDown(turn.id) for turn in game.open_turns if turn.pen_works))
        if game.step in ("collect", "send"):
            lesson.jump(0.5).do(c.Delivered(game.step_number))
        elif game.deadline:
            lesson.jump(game.deadline - lesson.now + 0.001)
        else:
            walking_up = 7 if game.step == "ready" else 0  # The drawer has to get to the screen.
            lesson.jump(teacher_seconds + walking_up).go_on()

    assert abs(lesson.now - minutes * 60) <= 60
    if teacher_seconds == 8:
        assert abs(len(game.told) - promised) <= max(1, promised / 6)


def any_move(lesson, chance):
    game, pupil = lesson.state, chance.randint(1, 8)
    turn = chance.randint(1, max(len(game.turns), 1))
    moves = [
        [c.GoOn(game.step_number), c.Delivered(game.step_number)],
        [c.PenDown(turn.id) for turn in game.open_turns],
        [chance.choice([c.Flag, c.CallFoul, c.Blank, c.Swap, c.FinishDrawing])(turn)],
        [c.Arrive(pupil), c.TakeDevice(pupil, chance.choice([pupil, pupil, 1]))] if pupil > 3 else [],
        [c.Leave(pupil)] if pupil > 3 else [],
        [c.TypeGuess(own.id, one, own.deal.entry.word, True) for one, own in lesson.asked.items() if one % 2],
    ]
    lesson.jump(chance.choice([0.5, 3])).do(*chance.choice(moves))
    if pupil in lesson.state.pupils and lesson.question(pupil):
        lesson.reply(pupil, chance.choice([None, None, "wrong"]))


@pytest.mark.parametrize("seed", range(8))
def test_random_games_end_and_ask_no_word_still_to_come_and_use_no_unfit_drawing(seed):
    chance, words = Random(seed), entries(45)
    past = past_with(chance.sample(words, 30), 8)
    lesson, asked = everyone_plays(5, words[: chance.choice([5, 40])], seed=seed, minutes=5, past=past), set()
    while not lesson.state.end:
        assert lesson.now < 15 * 60
        with suppress(Refused):
            any_move(lesson, chance)
        game = lesson.state
        told = {game.start.words[word] for word, _ in game.told}
        unfit = {turn.id for turn in game.turns if turn.flagged or turn.blanked or turn.outcome is Outcome.FOUL}
        for pupil in chance.sample(sorted(game.pupils), 2):
            if entry := lesson.question(pupil):
                picture = question(lesson, pupil).picture
                assert unfit.isdisjoint((picture.own, picture.best))
                asked.add((entry, entry in told))

    early = {entry for entry, was_told in asked if not was_told}
    assert asked and early.isdisjoint(turn.deal.entry for turn in game.turns)
