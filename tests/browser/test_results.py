"""Results through the real launcher."""

import pytest
from playwright.sync_api import expect

from tests.analysis.played import School, small_game


@pytest.fixture
def past():
    return lambda folder: small_game(School(folder)).lesson.close()


def test_the_word_table_sorts(teacher):
    teacher.press("Results", "Words")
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


def test_the_practice_page_is_saved_and_its_cards_turn_over(teacher, tmp_path):
    teacher.press("Results", "Print and save")
    with teacher.page.expect_download() as saving:
        teacher.press("Save a practice page")
    saving.value.save_as(tmp_path / "practice.html")
    with teacher.page.context.new_page() as page:
        page.goto((tmp_path / "practice.html").as_uri())
        expect(page.get_by_text("das Pferd")).to_be_hidden()
        page.get_by_text("Turn over").first.click()
        expect(page.get_by_text("das Pferd")).to_be_visible()


def test_one_click_sets_up_next_lessons_deck(teacher):
    teacher.press("Results", "Play next lesson's deck", "Start", "Roll the die")

    assert teacher.peek() in ("das Pferd", "der Löwe", "die Katze", "der Hund", "die Maus", "der Vogel")
