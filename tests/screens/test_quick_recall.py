"""Quick Recall by the teacher's route: Everyone Plays on Monday, and the words that are due on Thursday."""

import io
import re

import pandas as pd

import drawgames
from drawgames.jupyter.request import Request
from drawgames.lesson.memory import DUE
from drawgames.record.home import Home
from tests.pages import words_on

NAMES = ["Ana", "Ben", "Cy", "Dee"]
MEANINGS = {"walrus": "Walross", "trumpet": "Trompete", "volcano": "Vulkan", "anchor": "Anker"}
LINES = [f"{word} - {meaning}" for word, meaning in MEANINGS.items()]


def set_up(teacher, game, words=LINES, **settings):
    return teacher.set_up(game, " ".join(NAMES), words, Class_name="8B", **settings)


def join_and_start(teacher, names=NAMES):
    phones = [teacher.phone(name) for name in names]
    teacher.press("Start", "Start")
    return phones


def monday(teacher):
    """One pupil of three gets each word."""
    set_up(teacher, "Everyone Plays").press("Start")
    phones, drawers = join_and_start(teacher), {}
    for phone in phones:
        drawers[phone.secret] = phone
    for phone in phones:
        phone.scribble().press("Finished")
    for _ in drawers:
        while "What is it?" not in teacher.shown:
            teacher.wait(0.5)
        word = next(word for word, phone in drawers.items() if "Your guess" not in phone.html)
        next(phone for phone in phones if phone is not drawers[word]).guess(word)
        while "Next" not in teacher.buttons():
            teacher.wait(8)
        teacher.press("Next")
    end(teacher)
    return phones


def end(teacher):
    if "Play again" not in teacher.buttons():
        teacher.press("End the game")
    if "See the results" in teacher.buttons():
        teacher.press("See the results")


def asked_for(phone):
    meaning = re.search(r'class="dg-meant[^>]*>([^<]+)', phone.html)[1]
    return next(word for word in MEANINGS if MEANINGS[word] == meaning)


def answer(phone, times=4, misses=()):
    for _ in range(times):
        word = asked_for(phone)
        if word in misses:
            phone.fill("Your answer", "zzyzx").press("Check")
        phone.fill("Your answer", word).press("Check")


def from_a_cell(teacher, words=None, pupils=None, **settings):
    request = Request.read(Home(teacher.folder), "quick_recall", words, pupils, "8B", settings)
    teacher._on_thread(lambda: teacher.stage.open(request))
    teacher.settle()


def test_thursdays_due_words_are_one_press_away_and_show_beside_mondays(teacher):
    monday(teacher)
    decks = sorted(Home(teacher.folder).decks.iterdir())
    teacher.restart(days=3).settle()
    for phone in join_and_start(teacher.press("8B · 4 words are due")):
        answer(phone)
    end(teacher)

    assert teacher.press("See the words").text.count("4 of 4 knew it") == 4
    assert not any("due" in name for name in teacher.press("Home").buttons())
    stuck = teacher.press("Results", "Did it stick?").text
    assert "4 of 4 words that needed work are now known" in stuck and "1 of 3" in stuck
    assert sorted(Home(teacher.folder).decks.iterdir()) == decks
    assert teacher.press("Home", "Draw Out").value("Deck") == decks[0].stem
    assert "No words are due" in teacher.press("Home", "Quick Recall").fill("Deck", DUE).text


def test_a_games_last_screen_goes_on_to_its_words_with_the_same_seats(teacher):
    phones = monday(teacher)
    teacher.press("Quick Recall: these words", "Start", "Start")
    answer(phones[0])
    end(teacher)

    assert teacher.press("See the words").text.count("1 of 1 knew it") == 4
    assert "1 of 3" in teacher.press("Home", "Results").text  # What was just shown is practice.
    assert teacher.press("Quick Recall").value("Deck") == DUE
    assert teacher.press("Home", "Quick Recall").value("Deck") == DUE


def test_after_a_game_on_one_screen_it_goes_on_on_whiteboards(teacher):
    set_up(teacher, "Draw Out").press("Start")
    for _ in range(3):
        teacher.draw()
        teacher.wait(70).press("No hint")
    end(teacher)
    teacher.press("Quick Recall: due words", "Start")
    assert any(meaning in teacher.shown for meaning in MEANINGS.values())
    assert not any(word in teacher.shown for word in MEANINGS)


def test_a_list_with_nothing_to_ask_from_is_refused_in_set_up(teacher):
    set_up(teacher, "Quick Recall", ["although", "whereas", "nevertheless"])
    assert "no meanings or pictures" in teacher.text
    assert "no meanings or pictures" in teacher.press("Start").notice and "Room code" not in teacher.text


def test_results_are_whole_for_a_class_that_has_only_played_it(teacher):
    set_up(teacher, "Quick Recall").press("Start")
    phones = join_and_start(teacher)
    for phone in phones:
        answer(phone, misses=["anchor"])
    end(teacher)
    assert all("anchor" in phone.text for phone in phones)
    assert "Words that need work: 1 of 4" in teacher.press("See the words").text

    assert "Teach this word again" in teacher.press("Home", "Results").text
    assert "0 of 4 knew it" in teacher.press("Every word", "anchor").text
    for page in ("Difficulty chart", "Scores", "Which pupils?", "Did it stick?", "Drawings", "Picture dictionary"):
        assert not teacher.press(page).notice
    for name in teacher.press("Print and save").buttons():
        if name.startswith(("Save", "Print")):
            assert not teacher.press(name).notice
    assert b"anchor" in teacher.downloads["8B report.html"]
    sheets = pd.read_excel(io.BytesIO(teacher.downloads["8B results.xlsx"]), sheet_name=None, engine="calamine")
    assert any("anchor" in sheet.to_csv() for sheet in sheets.values())
    teacher.press("Which words?", "Play next lesson's deck")
    assert teacher.value("Deck").startswith("Review for 8B") and "The list has 4 words" in teacher.text


def test_from_a_cell_it_resumes_and_takes_a_latecomer_and_a_shared_device(teacher):
    from_a_cell(teacher, MEANINGS, NAMES)
    ana, pair = teacher.phone("Ana"), teacher.phone("Ben", "Cy")
    teacher.press("Start", "Start")
    answer(ana, 2)
    from_a_cell(teacher.restart(), MEANINGS, NAMES)
    for phone in (ana, pair):
        phone.switch_on()
    teacher.press("Resume")
    answer(pair, 1)
    answer(teacher.phone("Dee"), 1)

    assert drawgames.answers(teacher.folder).pupil.value_counts().to_dict() == {"Ana": 2, "Ben": 1, "Cy": 1, "Dee": 1}


def test_it_carries_on_without_devices_on_the_same_words(teacher):
    set_up(teacher, "Quick Recall").press("Start")
    phones = join_and_start(teacher)
    answer(phones[0], 1)
    for phone in phones:
        phone.switch_off()
    teacher.wait(30).press("Carry on without devices", "Start")
    assert any(meaning in teacher.shown for meaning in MEANINGS.values())


def test_a_merged_pupil_keeps_her_answers_and_a_deleted_ones_typing_is_erased(teacher):
    set_up(teacher, "Quick Recall").press("Start")
    ana, ben = join_and_start(teacher, NAMES[:2])
    answer(ana, 1, misses=MEANINGS)
    answer(ben, 2)
    end(teacher)
    teacher.press("Home", "Classes and backups", "Ben").fill("Same pupil as", "Cy").press("Merge…", "Merge")
    assert drawgames.answers(teacher.folder).pupil.value_counts().to_dict() == {"Cy": 2, "Ana": 1}

    teacher.press("Ana", "Delete pupil…", "Delete for good")
    assert not any(b"zzyzx" in file.read_bytes() for file in teacher.folder.rglob("*") if file.is_file())
    assert not teacher.press("Home", "Results", "Which pupils?").notice and "Ana" not in teacher.text


def test_carrying_on_without_devices_fills_only_the_minutes_that_were_left(teacher):
    set_up(teacher, "Quick Recall").press("Start")
    phones = join_and_start(teacher)
    for _ in range(33):
        teacher.wait(4)
    for phone in phones:
        phone.switch_off()
    teacher.wait(30).press("Carry on without devices")

    assert teacher.stage.app.lesson.tables[0].game.settings.minutes == 1


def test_a_class_that_has_met_too_few_words_for_a_game_is_offered_none(teacher):
    set_up(teacher, "Quick Recall").press("Start")
    ana, _ = join_and_start(teacher, NAMES[:2])
    answer(ana, 1, misses=MEANINGS)
    end(teacher)
    teacher.restart(days=3).settle()

    assert "is due" not in teacher.text and "are due" not in teacher.text


def test_a_spelling_from_a_question_is_on_its_words_page_and_in_the_report(teacher):
    phones = monday(teacher)
    teacher.press("Quick Recall: these words", "Start", "Start")
    for phone in phones[:2]:
        word = asked_for(phone)
        phone.fill("Your answer", word + word[-1]).press("Check").fill("Your answer", word).press("Check")
    end(teacher)

    assert f"In questions Misspelt: {word}{word[-1]}" in teacher.press("Home", "Results", "Every word", word).text
    teacher.press("Print and save", "Save the report")
    assert f"{word} In questions Misspelt: {word}{word[-1]}" in words_on(teacher.downloads["8B report.html"].decode())


def test_the_word_bank_is_under_each_question_and_never_on_the_wall(teacher):
    set_up(teacher, "Quick Recall", Keep_a_word_bank_on_screen=True).press("Start")
    ana, _ = join_and_start(teacher, NAMES[:2])

    assert " ".join(sorted(MEANINGS)) in ana.text
    assert not any(word in teacher.html for word in MEANINGS)


def test_beginners_says_what_it_does_here_and_does_it(teacher):
    set_up(teacher, "Quick Recall", How_the_class_plays="Whiteboards: all write", Warm_up=True)
    teacher.fill("Beginners: warm up one word at a time", True).press("Start")

    assert sum(word in teacher.shown for word in MEANINGS) == 1
