"""From commands to the tables that feed the model."""

import drawgames
from drawgames.engine.values import Mode
from drawgames.record import classes
from drawgames.record.drawers import class_past
from drawgames.words.judge import Verdict
from tests.play import c, small_game


def rows(school, columns="guesser seconds correct"):
    return list(drawgames.attempts(school.home.folder)[columns.split()].itertuples(index=False, name=None))


def test_every_attempt_of_a_small_game(school):
    small_game(school)

    assert rows(school, "word drawer guesser seconds correct hinted") == [
        ("Hund", "Ana", "Ben", 5, True, False),
        ("Hund", "Ana", "Cy", 8, True, False),
        ("Hund", "Ana", "Dee", 11, True, False),
        ("Katze", "Ben", "Ana", 20, True, False),
        ("Katze", "Ben", "Cy", 60, False, False),
        ("Katze", "Ben", "Dee", 60, False, False),
        ("Löwe", "Cy", "Ana", 80, False, False),
        ("Löwe", "Cy", "Ben", 65, True, True),
        ("Löwe", "Cy", "Dee", 80, False, False),
        ("Pferd", "Dee", "Ana", 80, False, False),
        ("Pferd", "Dee", "Ben", 80, False, False),
        ("Pferd", "Dee", "Cy", 80, False, False),
    ]
    assert set(rows(school, "time_limit mode class_name game language for_opponents fresh")) == {
        (60, "everyone", "7B", "draw_out", "de", False, True)
    }


def test_on_one_screen_every_guesser_has_a_row_that_ends_with_the_winner(school):
    school.game("Ana", "Ben", "Cy").draw().at(12).says("Cy")

    assert rows(school, "guesser seconds correct mode") == [("Ben", 12, False, "first"), ("Cy", 12, True, "first")]


def test_a_shared_device_is_one_guesser_and_no_device_is_no_row(school):
    school.game("Ana", "Ben", "Cy", "Dee", "Eve", devices="Ana Ben+Cy Dee").draw().at(9).types("Cy", "Hund").run_out()

    assert rows(school) == [("Ben & Cy", 9, True), ("Dee", 60, False)]


def test_a_race_on_devices_keeps_the_pupil_who_has_none(school):
    school.game("Ana", "Ben", "Cy", devices="Ana Ben", mode=Mode.FIRST).draw().at(9).types("Ben", "Hund")

    assert rows(school) == [("Ben", 9, True), ("Cy", 9, False)]


def test_a_spoken_answer_cuts_the_others_short_and_nobody_has_missed(school):
    school.game("Ana", "Ben", "Cy", devices="Ana Ben").draw().at(14).says("Cy")

    assert rows(school) == [("Ben", 14, False)]
    assert not any(pupil.progress.to_practise for pupil in school.findings().pupils)


def test_time_offline_is_not_time_spent_not_knowing(school):
    school.game("Ana", "Ben", "Cy", "Dee", devices="Ana Ben Cy Dee").next().drops("Dee")
    school.draw().at(5).types("Ben", "Hund").at(6).types("Cy", "Maus").at(10).drops("Cy")
    school.at(25).returns("Cy")
    school.run_out()

    assert rows(school) == [("Ben", 5, True), ("Cy", 45, False)]
    assert not any(pupil.progress.to_practise for pupil in school.findings().pupils)


def test_fouls_skips_and_swaps_give_no_attempts(school):
    school.game("Ana", "Ben").draw().at(5).says("Ben").press(c.CallFoul)
    school.draw().press(c.Skip).next().press(c.Swap)

    assert rows(school) == []
    assert school.findings().progress.to_teach == []


def test_an_overrule_counts(school):
    school.game("Ana", "Ben", "Cy", devices="Ana Ben Cy").draw().at(7).types("Ben", "Hunt").at(9).types("Cy", "Hund")
    school.press(c.Overrule, 0, Verdict.YES)

    assert rows(school) == [("Ben", 7, True), ("Cy", 9, True)]
    assert school.findings().progress.to_teach == []


def test_a_word_is_fresh_only_to_those_who_have_not_seen_it_in_this_lesson(school):
    school.game("Ana", "Ben", devices="Ana Ben").draw().run_out()
    school.game("Ben", "Ana", "Cy", devices="Ana Ben Cy").draw().run_out()
    school.next_week().game("Cy", "Ana", devices="Ana Cy").draw().run_out()

    assert rows(school, "lesson_id guesser fresh") == [
        (1, "Ben", True),
        (1, "Ana", False),
        (1, "Cy", True),
        (2, "Ana", True),
    ]
    assert [chance.fresh for chance in school.findings(game_ids=(2,)).played[0].all_attempts] == [False, True]


def test_the_games_and_drawings_for_opponents_are_judged_apart(school):
    school.game("Ana", "Ben").draw().at(5).says("Ben")
    school.next_week().game("Ana Cy", "Ben Dee").draw().at(5).says("Ben")
    school.next_week().game("Ana", "Ben", kind="whats_missing").draw().at(5).says("Ben")

    assert {task.label: words[0].rating.drawings for task, words in school.findings().tasks.items()} == {
        "Draw Out": 1,
        "Draw Out, drawn for opponents": 1,
        "What's Missing?": 1,
    }


def test_two_pupils_with_one_name_stay_two(school):
    school.game("Ana", "Ben").draw().at(5).says("Ben")
    school.next_week().game("Ana", "Ben", class_name="8C").draw().at(5).says("Ben")
    school.next_week().game("Cy", "Ben", class_name="8C").draw().at(5).says("Ben")
    with school.record.writing() as db:
        db.execute("UPDATE pupils SET name = 'Ana' WHERE name = 'Cy'")

    assert rows(school, "class_name drawer") == [("7B", "Ana"), ("8C", "Ana"), ("8C", "Ana (2)")]
    assert drawgames.word_difficulty(drawgames.attempts(school.home.folder)).loc["Hund", "drawers"] == 3


def test_a_renamed_pupil_keeps_their_results(school):
    school.game("Ana", "Ben").draw().at(5).says("Ben")
    classes.rename(school.record, school.id("Ben"), "Benedikt")
    school.next_week().game("Ana", "Benedikt").draw().at(4).says("Benedikt")

    assert rows(school) == [("Benedikt", 5, True), ("Benedikt", 4, True)]
    assert len(school.findings().pupils) == 2


def test_who_drew_a_word_before_is_known_by_class_and_language(school):
    school.game("Ana", "Ben").draw().at(5).says("Ben").draw().at(5).says("Ana")
    school.game("Ben", "Ana").next()
    school.game("Cy", "Ana", language="nl").next()

    ana, ben = school.id("Ana"), school.id("Ben")
    assert class_past(school.record, school.class_id, "de").drawers == {"Hund": {ana, ben}, "Katze": {ben}}
    assert class_past(school.record, school.class_id + 1, "de").drawers == {}


def test_an_empty_home_gives_empty_tables():
    assert "guess" in drawgames.guesses()
    assert drawgames.word_difficulty(drawgames.attempts()).empty
