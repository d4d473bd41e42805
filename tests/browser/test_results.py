"""Results through the real launcher."""

from functools import partial
from unicodedata import normalize

import pytest
from playwright.sync_api import expect

from drawgames import judge
from drawgames.ui.rendering import source
from drawgames.words.accepted import accepted
from drawgames.words.deck import Entry
from drawgames.words.notation import headword
from tests.browser.classroom import Hands
from tests.play import RecordedPlay, small_game


@pytest.fixture
def past():
    return lambda folder: small_game(RecordedPlay(folder)).lesson.close()


def test_the_word_table_sorts(teacher):
    teacher.press("Results", "Every word")
    first_word = teacher.screen.get_by_role("rowheader").first
    teacher.press("Word")
    expect(first_word).to_contain_text("der Hund")
    teacher.press("Word")
    expect(first_word).to_contain_text("das Pferd")
    teacher.press("Word", "die Katze", "Back")
    expect(first_word).to_contain_text("der Hund")


def test_a_drawing_replays_with_its_guesses(teacher):
    teacher.press("Results", "Drawings", "Replay die Katze")
    guesses = teacher.screen.get_by_role("list", name="Guesses").get_by_role("listitem")
    teacher.screen.get_by_role("slider").fill("11")
    expect(guesses).to_have_count(1)
    expect(guesses).to_contain_text("Cy: der Katze")
    teacher.press("Play")
    expect(guesses).to_have_count(3)
    expect(teacher.screen.locator(".dg-reel polyline")).to_have_attribute("points", "120,90 600,720 1080,90")
    teacher.press("Hide names")
    expect(teacher.screen.get_by_text("Drawn by")).to_contain_text("Pupil")


def test_the_practice_page_asks_misses_again_and_remembers(teacher, tmp_path):
    teacher.press("Results", "Print and save")
    with teacher.page.expect_download() as saving:
        teacher.press("Save a practice page")
    saving.value.save_as(tmp_path / "practice.html")
    with teacher.page.context.new_page() as page:
        pupil = Hands(page, page)
        page.goto((tmp_path / "practice.html").as_uri())
        box = pupil.field("Type the word")
        box.fill("das ferd")
        box.press("Enter")
        pupil.sees("It is written")
        assert page.locator("mark").all_inner_texts() == ["P"]
        pupil.press("Next")
        box.press_sequentially("L")
        pupil.press("ö")
        box.press_sequentially("we\n")
        pupil.sees("Right!")
        pupil.press("Next")
        for word in ("katze", "ein Hund", "Pferd"):
            box.press_sequentially(word + "\n")
            pupil.sees("Right!")
            box.press("Enter")

        page.reload()
        assert page.locator("progress").evaluate("bar => bar.value") == 4
        assert {url.partition(":")[0] for url in pupil.requests} <= {"file", "data"}
        pupil.saw_no_trouble()


@pytest.mark.parametrize("strictness", ["standard", "exact"])
def test_practice_accepts_nothing_that_the_judge_refuses(browser, strictness):
    entries = {
        "de": ["die Straße, -n", "der See", "ab/holen"],
        "fr": ["l'œuf (m)", "puissant(e)"],
        "tr": ["ılık", "İzmir"],
    }
    entries |= {
        "es": ["¿Qué tal?", "el año"],
        "ja": ["猫（ねこ）", "パン"],
        "el": ["ο δρόμος"],
        "en": ["to pick up", "T-shirt"],
    }
    cases = []
    for language, word in ((language, word) for language, words in entries.items() for word in words):
        right = accepted(Entry(word), language, strictness)
        changes = (str, str.upper, str.lower, str.title, str.swapcase, " {} ".format, "die {}".format, "{}s".format)
        changes += (lambda text: text[1:], lambda text: text.replace(" ", ""), partial(normalize, "NFD"))
        tries = [headword(word, language), *(change(answer) for answer in right.answers for change in changes)]
        cases += [(typed, right.answers, right.lower, word, language, not place) for place, typed in enumerate(tries)]
    with browser.new_page() as page:
        page.add_script_tag(content=source("ui/static/practice.js").replace("export ", ""))
        found = page.evaluate("cases => cases.map((one) => isAccepted(...one))", [list(case[:3]) for case in cases])

    for (typed, _, _, word, language, is_headword), passes in zip(cases, found, strict=True):
        assert judge(typed, word, language, strictness) == "yes" if passes else not is_headword, (typed, word)


def test_one_click_sets_up_next_lessons_deck(teacher):
    teacher.press("Results", "Play next lesson's deck", "Start", "Roll the die")

    assert teacher.peek() in ("das Pferd", "der Löwe", "die Katze", "der Hund", "die Maus", "der Vogel")
