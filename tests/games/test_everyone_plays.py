"""Each test begins with the number of its rule in docs/rules.md."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from drawgames.engine.new_game import Past
from drawgames.engine.values import TEACHER, Outcome, Placement, Refused
from drawgames.games import GAMES
from drawgames.words.deck import Entry
from drawgames.words.judge import Verdict
from tests.games.everyone import EveryonePlays, everyone_plays, made_up_words
from tests.play import allowed, c


def dealt(game):
    return Counter(turn.deal.word for turn in game.open_turns)


@pytest.mark.parametrize(
    ("devices", "words", "a_round"), [(30, 12, 6), (35, 60, 7), (8, 12, 4), (3, 12, 3), (35, 4, 4)]
)
def test_1_a_round_deals_a_word_for_every_five_devices(devices, words, a_round):
    drawings = dealt(everyone_plays(devices, words).go_on().state)

    assert (len(drawings), drawings.total()) == (a_round, devices)
    assert max(drawings.values()) - min(drawings.values()) <= 1


def test_1_the_words_met_least_go_first():
    game = everyone_plays(10, 8, past=Past(met=dict.fromkeys(made_up_words(8)[:4], 2))).go_on().state

    assert {turn.deal.key for turn in game.turns} == set(made_up_words(8)[4:])


def test_1_play_ends_when_the_list_or_the_minutes_run_out():
    assert [(game.end.finale, game.round) for game in (everyone_plays().play().state,)] == [("rounds", 2)]
    short = everyone_plays(minutes=1).go_on().wait(59).play().state
    assert (short.end.finale, short.round) == ("time", 1)


@pytest.mark.parametrize(("pupils", "words"), [(3, 4), (2, 3), (35, 4), (3, 60), (35, 60), (30, 13)])
def test_1_every_word_is_put_to_someone_in_any_class(pupils, words):
    game = everyone_plays(pupils, words).play().state

    assert len({turn.deal.word for turn in game.turns if turn.outcome is Outcome.GUESSED}) == words


@pytest.mark.parametrize("way", ["draw", "around"])
def test_2_all_draw_at_once_for_60_seconds_in_private(way):
    lesson = everyone_plays(6, way=way).go_on()
    own = lesson.view(1).easel

    assert (own.drawer, own.pen_works, own.placement is not None) == (1, True, way == "around")
    assert (lesson.view().page, lesson.view().sketches) == (0, frozenset())
    assert (lesson.wait(59).step, lesson.wait(1).step) == ("draw", "collect")


def test_2_a_card_is_no_part_of_the_drawing_until_the_reveal():
    lesson = everyone_plays(6, way="around").go_on()
    lesson.do(*(c.PlaceCard(turn.id, Placement(0.2, 0.3)) for turn in lesson.state.turns)).draw()
    viewer = next(iter(lesson.asked))

    assert lesson.view(viewer).asked.drawings[0].placement is None
    assert lesson.answer().view(viewer).asked.drawings[0].placement.x == 0.2


def test_3_viewers_are_split_evenly_among_a_words_drawings():
    lesson = everyone_plays().draw()

    assert sorted(Counter(turn.id for turn in lesson.asked.values()).values()) == [5] * 5


def test_3_three_tries_then_the_meaning_the_best_drawing_and_two_more():
    lesson = everyone_plays().draw()
    first = next(iter(lesson.asked))
    other = next(pupil for pupil, turn in lesson.asked.items() if turn.id != lesson.asked[first].id)
    lesson.guess(other).guess(first, lesson.word[:-1] + "q")
    for text in ("one", "two", "three"):
        lesson.guess(first, text)
    with pytest.raises(Refused, match="no tries left"):
        lesson.guess(first)
    assert not lesson.shows(lesson.entry.meaning, first)

    view = lesson.wait(20).view(first)
    assert (view.letter, view.meaning, view.asked.left) == (None, lesson.entry.meaning, 2)
    assert view.asked.drawings[1].id == lesson.asked[other].id and not lesson.shows(lesson.entry.meaning)
    assert lesson.wait(10).step == "reveal"


def test_3_a_word_ends_early_when_all_who_are_there_are_done():
    lesson = everyone_plays(8).draw()
    gone, *others = lesson.asked
    lesson.do(c.Drop(gone))
    for pupil in others:
        lesson.guess(pupil)
    assert lesson.step == "guess"  # It may only be reloading.

    assert (lesson.wait(5).step, lesson.view().read.got, lesson.view().read.asked) == ("reveal", 5, 5)


def test_3_the_clock_waits_for_delivery_for_five_seconds_at_most():
    lesson = everyone_plays(6).go_on().do(c.PenDown(1)).wait(60)

    assert [lesson.wait(seconds).step for seconds in (4.9, 0.1, 4.9, 0.1)] == ["collect", "send", "send", "guess"]
    assert lesson.view().clock == (lesson.now, lesson.now + 20)


def test_4_the_projector_and_the_drawers_see_only_counts():
    lesson = everyone_plays().draw()
    viewer, turn = next(iter(lesson.asked.items()))
    lesson.guess(viewer)
    projector, drawer = lesson.view(), lesson.view(turn.deal.drawer)

    assert (projector.read.got, projector.read.asked, projector.sketches, drawer.own.read.got) == (
        1,
        25,
        frozenset(),
        1,
    )
    assert lesson.word not in repr(projector) + repr(drawer)


def test_5_the_reveal_names_only_the_star_and_counts_only_words_that_it_has_revealed():
    lesson = everyone_plays().draw().answer()
    revealed = lesson.view().entry
    viewer, turn = next(iter(lesson.go_on().asked.items()))
    to_come = next(entry.word for entry in lesson.state.start.words if entry.word not in (lesson.word, revealed.word))
    lesson.guess(viewer, "Ana stinks").guess(viewer, revealed.word).guess(viewer, to_come).wait(20).guess(viewer)
    view = lesson.answer(0).view()

    assert (view.entry.word, len(view.drawings), view.confusions) == (lesson.word, 5, ((revealed, 1),))
    assert [(one.id, one.drawer) for one in view.drawings if one.drawer or one.star] == [(turn.id, turn.deal.drawer)]
    assert "stinks" not in repr(view) and to_come not in repr(view)


def test_6_answers_and_drawings_score():
    lesson = everyone_plays().draw()
    turn = next(iter(lesson.asked.values()))
    quick, slow, hinted, *_ = (seat.pupil for seat in turn.seats)
    lesson.guess(quick).wait(10).guess(slow).wait(10).guess(hinted).wait(10)

    assert list(map(lesson.points, (quick, slow, hinted, turn.deal.drawer))) == [150, 125, 50, 40]
    assert lesson.view().total == 365


@pytest.mark.parametrize(("pupils", "named"), [(30, 5), (7, 3), (3, 1)])
def test_6_the_top_five_are_named_but_at_most_half(pupils, named):
    assert len(GAMES["everyone_plays"].result(everyone_plays(pupils).play().state).top) == named


def test_8_an_empty_or_blanked_drawing_is_shown_to_nobody_and_its_word_waits_for_the_next_round():
    lesson = everyone_plays(8, 8).go_on()
    first, second = (turn.id for turn in lesson.state.turns if turn.deal.word == lesson.state.turn(1).deal.word)
    lesson.do(
        *(c.PenDown(turn.id) for turn in lesson.state.turns), c.PageEmptied(first), c.Blank(second)
    ).go_on().play()

    assert not lesson.state.turn(first).seats and not lesson.state.turn(second).seats
    assert {t.deal.round for t in lesson.state.turns if t.seats and t.deal.word == lesson.state.turn(1).deal.word} == {
        2
    }


def test_8_a_flagged_drawing_stays_off_the_projector_until_it_is_allowed():
    lesson = everyone_plays().draw()
    viewer, turn = next(iter(lesson.asked.items()))
    assert allowed(lesson.state, viewer, c.Flag(turn.id)) and not allowed(lesson.state, viewer, c.Allow(turn.id))
    lesson.do(c.Flag(turn.id)).answer()

    assert turn.id not in lesson.view().sketches and turn.id in lesson.view(TEACHER).sketches
    assert turn.id in lesson.do(c.Allow(turn.id), c.Flag(turn.id)).view().sketches


def test_8_a_foul_loses_its_points_and_star_and_can_be_taken_back():
    lesson = everyone_plays().draw().answer()
    star = next(one for one in lesson.view().drawings if one.star)
    lesson.do(c.CallFoul(star.id))

    assert lesson.points(star.drawer) == 0 and star.id not in [one.id for one in lesson.view().drawings if one.star]
    assert lesson.do(c.Undo(star.id)).points(star.drawer) == 100


def test_9_pupils_on_one_device_take_turns_to_draw_and_score_together():
    lesson = everyone_plays(6, 8).do(c.TakeDevice(6, 1)).play()

    assert [turn.deal.drawer for turn in lesson.state.turns if turn.deal.device == 1] == [1, 6]
    assert lesson.points(1) == lesson.points(6) > 0


def test_10_one_draws_for_40_seconds_and_all_write():
    lesson = everyone_plays(way="write", past=Past(drawn={1: 3, 2: 1})).go_on()
    assert (lesson.step, lesson.view().easel.drawer, lesson.view().entry, lesson.view().easel.entry) == (
        "ready",
        3,
        None,
        None,
    )
    lesson.go_on()

    assert [lesson.wait(seconds).step for seconds in (39, 1, 10)] == ["sketch", "write", "boards_up"]
    assert lesson.view().entry is None and lesson.wait(4).view().entry.word == lesson.word


def test_11_all_hear_the_word_and_draw_it():
    lesson = everyone_plays(way="hear").go_on()

    assert (lesson.step, lesson.view().entry.word, lesson.state.turns) == ("hear", lesson.word, ())
    assert [lesson.wait(seconds).step for seconds in (40, 4)] == ["boards_up", "answer"]


@pytest.mark.parametrize("way", ["write", "hear"])
def test_12_marks_score_for_the_class_and_low_ones_come_back(way):
    lesson, marks = everyone_plays(5, 5, way), [1, 2, 3, 4, 0, 4, 1]
    while not lesson.go_on().state.end:
        if lesson.step == "answer":
            assert lesson.view().missed is None and lesson.view(TEACHER).missed == frozenset()
            lesson.do(c.MarkBoards(lesson.state.step_number, marks.pop(0)))

    assert (marks, lesson.view().total, lesson.state.told_words(again=True)) == (
        [],
        15,
        lesson.state.told_words(again=False)[:2],
    )


def test_a_second_press_of_the_one_button_changes_nothing():
    lesson = everyone_plays(way="hear")
    assert lesson.do(c.GoOn(0), c.GoOn(0)).step == "hear"


def test_on_devices_it_can_run_by_itself():
    lesson = everyone_plays(6, 4, by_itself=True).draw()
    for _ in range(90):
        lesson.wait(5)

    assert lesson.state.end


def test_a_latecomer_draws_if_there_is_time_and_else_joins_at_the_next_word():
    lesson = everyone_plays(6).go_on().do(c.TakeDevice(7, 7), c.Arrive(7))
    assert lesson.view(7).easel
    lesson.draw().do(c.TakeDevice(8, 8), c.Arrive(8))

    assert 8 not in lesson.asked and 8 in lesson.answer().go_on().asked


def test_accepting_a_spelling_holds_for_all_who_wrote_it():
    lesson = everyone_plays().draw()
    for pupil in list(lesson.asked):
        lesson.guess(pupil, "their word")
    (spelling,) = lesson.answer(0).view(TEACHER).spellings

    assert lesson.do(c.Overrule(spelling.turn, spelling.guess, Verdict.YES)).view().read.got == 25


def test_ending_the_game_shows_the_word_that_was_being_played():
    lesson = everyone_plays().draw().do(c.EndGame())

    assert lesson.state.end and lesson.view().entry.word == lesson.word and not lesson.state.open_turns


@pytest.mark.parametrize("seed", range(30))
def test_in_random_games_nobody_is_asked_a_word_they_drew_or_sees_a_secret_early(seed):
    luck = Random(seed)
    pupils = luck.randint(3, 9)
    lesson = everyone_plays(pupils, luck.randint(4, 9), luck.choice(["draw", "draw", "around", "write"]), seed)
    for _ in range(250):
        game, pupil, step = lesson.state, luck.randint(1, pupils + 1), lesson.state.step_number
        turn = luck.choice(game.open_turns or game.turns).id if game.turns else 0
        moves = [c.GoOn(step), c.Delivered(step), c.SkipWord(step), c.Lengthen(step), c.MarkBoards(step, 1)]
        moves += [
            c.Arrive(pupil),
            c.Leave(pupil),
            c.Drop(pupil),
            c.Return(pupil),
            c.Return(pupil),
            c.Pause(),
            c.Resume(),
        ]
        moves += [c.TakeDevice(pupil, luck.choice([pupil, pupil, 1, None])), c.PickDrawer(pupil), c.Resume()]
        moves += [kind(turn) for kind in (c.Swap, c.Blank, c.Flag, c.CallFoul, c.Undo, c.FinishDrawing, c.PageEmptied)]
        moves += [c.PenDown(turn)] * 10
        if lesson.step == "guess" and pupil in lesson.asked:
            moves += [c.TypeGuess(lesson.asked[pupil].id, pupil, text, True) for text in (lesson.word, "no")] * 8
        with suppress(Refused):
            lesson.do(luck.choice(moves)).jump(luck.choice([0, 0, 1, 4]))

        game, told = lesson.state, {word for word, _ in lesson.state.told}
        for viewer in (None, *game.pupils):
            known = told | {one.deal.word for one in game.turns if viewer in one.onlookers}
            known |= {g.deal.word for g in game.turns for guess in g.guesses if guess.right and viewer}
            seen = repr(lesson.view(viewer))
            assert not [
                entry for word, entry in enumerate(game.start.words) if word not in known and entry.word in seen
            ]
        for viewer, shown in lesson.asked.items() if lesson.state.word is not None else ():
            assert not any(viewer in one.onlookers for one in game.turns if one.deal.word == shown.deal.word)
    assert lesson.do(c.EndGame()).state.end


def test_3_a_word_with_no_meaning_gives_its_first_letter():
    lesson = EveryonePlays().seat(6, [Entry(word) for word in made_up_words(4)], dealt=False).draw()
    view = lesson.wait(20).view(next(iter(lesson.asked)))

    assert (view.letter, view.meaning) == (lesson.word[0], None)
