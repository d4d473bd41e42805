"""The practice page and a pupil's saved page, opened from a file on a small phone."""

from datetime import UTC, datetime, timedelta
from html import escape

import pytest
from playwright.sync_api import expect

from drawgames.analysis.own_pages import OwnPages
from drawgames.analysis.pages import practice_html
from drawgames.analysis.practice import question
from drawgames.analysis.progress import DAYS_UNTIL_DUE
from drawgames.analysis.pupil import WordsByPupil
from drawgames.ui.rendering import render
from drawgames.words.deck import Entry
from tests.play import RecordedPlay, small_game

MONDAY = datetime(2035, 3, 5, 17, tzinfo=UTC)
GERMAN = {"horse": "das Pferd", "lion": "der Löwe", "cat": "die Katze", "dog": "der Hund"}
GERMAN |= {"mouse": "die Maus", "bird": "der Vogel"}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    school = small_game(RecordedPlay(tmp_path_factory.mktemp("home")))
    with school.study() as study:
        own = WordsByPupil(study.answers, study.drawings)[school.id("Ana")]
        pages = {"class": practice_html(study, study.classes[0])}
    pages["own"] = OwnPages(school.record, school.home, "en").to_keep(own, "Ana")
    school.lesson.close()
    return pages


@pytest.fixture
def open_file(browser, tmp_path):
    contexts = []

    def open_file(html, **options):
        contexts.append(browser.new_context(viewport={"width": 320, "height": 568}, timezone_id="UTC", **options))
        (tmp_path / "page.html").write_text(html, encoding="utf-8")
        page = contexts[-1].new_page()
        page.clock.set_fixed_time(MONDAY)
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield open_file
    for context in contexts:
        context.close()


def spanish(*words, locale="en"):
    questions = [question(Entry(word, meaning=meaning), "es", None, "standard") for word, meaning in words]
    return render("practice.html", questions=questions, days_until_due=DAYS_UNTIL_DUE, simulated=False, locale=locale)


def unfold(page):
    for fold in page.get_by_text("Practise my words").all():
        fold.click()


def come_back(page, days):
    page.clock.set_fixed_time(MONDAY + timedelta(days=days))
    page.reload()
    unfold(page)


def answer(page, text):
    page.get_by_role("textbox").fill(text)
    page.get_by_role("textbox").press("Enter")


def have_a_go(page, words, miss=()):
    """Returns the meanings that were asked. Those in `miss` are missed once."""
    asked = []
    while page.get_by_role("textbox").is_visible():
        meaning = page.locator(".dg-meaning").inner_text()
        answer(page, "xyz" if meaning in miss and meaning not in asked else words[meaning])
        page.get_by_role("textbox").press("Enter")
        asked.append(meaning)
    return asked


def test_a_known_word_comes_back_after_each_gap_and_no_sooner(open_file):
    page, day = open_file(spanish(("el gato", "cat"))), 0
    have_a_go(page, {"cat": "gato"})
    for gap in (*DAYS_UNTIL_DUE, DAYS_UNTIL_DUE[-1]):
        come_back(page, day + gap - 1)
        expect(page.get_by_text("No words are due today.")).to_be_visible()
        come_back(page, day := day + gap)
        assert have_a_go(page, {"cat": "gato"}) == ["cat"]


@pytest.mark.parametrize("kind", ["class", "own"])
def test_a_go_ends_on_its_first_try_score_and_a_miss_is_due_next_day(open_file, saved, kind):
    page = open_file(saved[kind])
    unfold(page)
    words = len(set(have_a_go(page, GERMAN, miss=["lion"])))
    card = f"Monday, March 5, 2035 Right at the first try {words - 1} / {words}"
    expect(page.locator(".dg-days-card")).to_have_text(card, use_inner_text=True)

    page.get_by_role("button", name="Start again").click()
    have_a_go(page, GERMAN)
    come_back(page, 0)
    expect(page.locator(".dg-days-card")).to_have_text(card, use_inner_text=True)
    come_back(page, 1)
    assert have_a_go(page, GERMAN) == ["lion"]


def test_a_word_is_asked_from_its_drawing_and_its_meaning_together(open_file, saved):
    page = open_file(saved["class"])
    while (meaning := page.locator(".dg-meaning").inner_text()) != "cat":
        answer(page, GERMAN[meaning])
        page.get_by_role("button", name="Next").click()

    expect(page.get_by_role("img", name="The drawing")).to_be_visible()


def test_a_long_list_is_asked_a_go_at_a_time(open_file):
    words = {f"meaning {letter}": f"gat{letter}" for letter in "abcdefghijklmnopqrstuv"}
    page = open_file(spanish(*((word, meaning) for meaning, word in words.items())))
    assert have_a_go(page, words) == list(words)[:20]
    page.get_by_role("button", name="More words").click()
    assert have_a_go(page, words) == list(words)[20:]


def test_the_real_mistake_is_marked(open_file):
    page = open_file(spanish(("el gato", "cat")))
    cases = [("gatto", "", "t"), ("un gatto", "", "t"), ("gao", "t", ""), ("gáto", "a", "á"), ("la gato", "e", "a")]
    for typed, missing, extra in cases:
        answer(page, typed)
        marks = ["".join(page.locator(f"[data-{part}] mark").all_inner_texts()) for part in ("answer", "wrote")]
        assert marks == [missing, extra], typed
        page.get_by_role("button", name="Next").click()


def test_neither_an_empty_box_nor_a_word_of_the_same_meaning_is_a_miss(open_file):
    page = open_file(spanish(("el coche", "car"), ("el carro", "car")))
    for typed in ("", "carro"):
        answer(page, typed)
    expect(page.get_by_text("but there is another")).to_be_visible()
    for typed in ("coche", "", "carro", ""):
        answer(page, typed)
    expect(page.get_by_text("2 / 2")).to_be_visible()


@pytest.mark.parametrize("locale", ["en", "es"])
def test_check_and_every_accent_key_are_on_the_screen(open_file, locale):
    page = open_file(spanish(("el año", "year"), locale=locale))
    keys = page.locator("form button").all()
    assert len(keys) > 6
    for key in keys:
        expect(key).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("kind", ["class", "own"])
def test_with_scripts_off_it_is_cards_to_turn_over(open_file, saved, kind):
    page = open_file(saved[kind], java_script_enabled=False)
    unfold(page)
    cards = page.locator("dg-practice")
    assert not cards.get_by_text("der Löwe").is_visible()
    assert not cards.get_by_role("textbox").is_visible()
    cards.get_by_text("lion").click()
    assert cards.get_by_text("der Löwe").is_visible()


@pytest.mark.parametrize("kind", ["class", "own"])
def test_it_works_in_a_frame_that_blocks_forms_and_storage(open_file, saved, kind):
    frame = f'<iframe sandbox="allow-scripts" width="300" height="540" srcdoc="{escape(saved[kind])}"></iframe>'
    page = open_file('<meta charset="utf-8">' + frame).frames[1]
    unfold(page)
    page.get_by_role("button", name="ö", exact=True).click()
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("You wrote ö")).to_be_visible()
    page.get_by_role("button", name="Next").click()
    words = len(have_a_go(page, GERMAN))

    expect(page.get_by_text(f"{words - 1} / {words}")).to_be_visible()
    expect(page.get_by_text("Next practice")).to_be_hidden()
