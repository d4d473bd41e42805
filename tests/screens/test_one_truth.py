"""The last screen, Results, pupils' pages and the tables say the same."""

import re

import pytest

import drawgames
from drawgames.cli import main


@pytest.fixture
def phones(teacher):
    teacher.set_up().press("Pupils' devices")
    phones = [teacher.phone(name) for name in ("Ana", "Ben", "Cy")]
    teacher.press("Start")
    return phones


def begun(teacher, drawer):
    teacher.go_on()
    return drawer.press("Start drawing").scribble().secret


def saved(teacher, button):
    teacher.downloads.clear()
    teacher.press("Print and save", button)
    return next(iter(teacher.downloads.values())).decode()


@pytest.mark.parametrize(("drawn", "seconds"), [(True, 1), (False, 59)])
def test_a_turn_cut_short_or_with_nothing_drawn_is_no_evidence(teacher, phones, drawn, seconds):
    ana, ben, _ = phones
    ana.press("Roll the die", "Start drawing")
    if drawn:
        ana.scribble()
    assert "No word was played" in teacher.wait(seconds).press("Nobody got it", "End the game", "See the words").shown

    assert "to practise" not in ben.text
    assert "No word was played to its end" in teacher.press("Home", "Results").shown
    assert teacher.attempts().empty


def test_giving_up_after_a_fair_time_is_evidence(teacher, phones):
    begun(teacher, phones[0])

    assert "0 of 2 knew it" in teacher.wait(31).press("Nobody got it", "End the game", "Home", "Results").shown


def test_the_last_screen_and_results_agree_and_count_only_words_that_were_played(teacher, phones):
    ana, ben, cy = phones
    word = begun(teacher, ana)
    teacher.wait(50)
    ben.guess(word + word[-1]).guess(word), cy.guess(word)
    half_missed = begun(teacher, ben)
    ana.guess(half_missed)
    teacher.wait(61)
    begun(teacher, cy)
    assert "Words that need work: 1 of 2" in teacher.press("Skip the word", "End the game", "See the words").shown

    teach = teacher.press("Home", "Results").shown
    assert "Teach this word again" in teach
    assert (f"{half_missed} 1 of 2 knew it" in teach, word in teach) == (True, False)


def test_a_deleted_pupils_near_miss_stays_one_and_her_drawing_leaves_no_blank_card(teacher, phones):
    ana, ben, cy = phones
    hers = begun(teacher, ana)
    ben.guess(hers), cy.guess(hers)
    word = begun(teacher, ben)
    ana.guess(word + word[-1]), cy.guess(word)
    teacher.wait(61).go_home().press("Classes and backups", "Ana", "Delete pupil…", "Delete for good", "Home")

    assert "1 of 2 knew it, 1 misspelt" in teacher.press("Results", "Every word", word).html
    assert "said aloud" not in teacher.press(f"Replay {word}").shown
    assert hers not in teacher.press("Picture dictionary").shown
    assert saved(teacher, "Save a practice page").count('<svg class="dg-drawing"') == 1


def test_play_that_is_resumed_a_week_later_is_that_weeks_lesson(teacher, tmp_path):
    first = teacher.set_up(Class_name="7B").press("Start").draw()
    teacher.press("Ben").restart(days=1).press("Draw Out", "New class").fill("Players", "Eve\nFay").press("Start")
    teacher.restart(days=6).press("Resume Draw Out, 7B, 1 Sep 2026, 09:00")
    later = teacher.draw()
    results = teacher.press("Cy").go_home().press("Results", "Every word")

    assert (later in results.shown, first in results.shown) == (True, False)
    assert re.findall(r"Lesson of (\d+ Sep)", results.shown) == ["8 Sep", "1 Sep"]
    assert list(teacher.guesses().lesson_id) == [1, 3]
    assert main(["export", str(tmp_path / "out.csv"), "--home", str(teacher.folder), "--from", "2026-09-08"]) == 0
    assert first not in (tmp_path / "out.csv").read_text()


def test_the_demo_is_there_after_a_real_game_and_its_next_deck_can_be_played(teacher, monkeypatch):
    monkeypatch.setattr("drawgames.demo.term.TERM_LESSONS", 1)
    teacher.set_up(Class_name="7B").press("Start").go_home().press("Results", "Try the demo")
    teacher.press("Play next lesson's deck").settle()
    assert (teacher.value("Class name"), "Simulated" in teacher.value("Deck")) == ("7B", True)

    teacher.press("Start")
    phones = [teacher.phone(name) for name in ("Ana", "Ben", "Cy")]
    assert "Everyone draws!" in teacher.press("Start", "Start").shown and all(phone.secret for phone in phones)
    for table in (drawgames.guesses, drawgames.attempts):
        assert table(teacher.folder / "simulated-class").simulated.all()


def test_hidden_names_keep_their_numbers_and_stay_hidden(teacher):
    teacher.set_up(names="Ana Ben Cy Dee Eve Fay Gus Hal", Teams="No teams").press("Start").draw()
    teacher.press("Ben").go_home().press("Results", "Scores", "Hide names")
    numbers = {re.search(r"Drawn by (Pupil \d)", teacher.shown)[1]}
    for _ in range(3):
        teacher.press("Home", "Results", "Scores")
        numbers.add(re.search(r"Drawn by (Pupil \d)", teacher.fill("Lessons", "All lessons").shown)[1])

    numbers.add(re.search(r"Drawn by (Pupil \d)", teacher.restart().press("Results", "Scores").shown)[1])

    assert len(numbers) == 1


def test_a_dismissed_game_with_no_turns_is_not_in_results(teacher):
    teacher.set_up().press("Start").go_home().press("Dismiss Draw Out, My class, 1 Sep 2026, 09:00", "Results")

    assert "No games yet" in teacher.shown


def test_a_swapped_word_is_drawn_by_nobody(teacher):
    teacher.set_up().press("Start", "Roll the die", "Swap word", "Start drawing").scribble()

    assert teacher.press("Ben", "End the game", "See the words").shown.count("Drawn by") == 1
