"""A class of thirty guesses on the projector: the page keeps its size, and every name and word can be read."""

from itertools import product

import pytest

from tests.browser.test_languages import show
from tests.classroom import Teacher

FIRST = ["Maximilian", "Alexandra", "Mohammed", "Charlotte", "Christopher", "Wilhelmina", "Emma"]
LAST = ["Schneider", "Papadopoulos", "Hoffmann", "van der Berg", "García López"]
CLASS = [f"{first} {last}" for first, last in product(FIRST, LAST)]
WORDS = ["la " + "".join(parts) for parts in product(("ca", "mon", "pe", "tis", "su", "ra", "lo"), repeat=3)]
CUT = """() => [...document.querySelectorAll("#dg-guessers button, #dg-bank li")].filter((one) => {
    const letters = document.createRange();
    letters.selectNodeContents(one.querySelector("bdi"));
    const [text, box, list] = [letters, one, one.parentNode].map((part) => part.getBoundingClientRect());
    const holds = (outer, inner) => inner.left > outer.left - 1 && inner.right < outer.right + 1
        && inner.top > outer.top - 3 && inner.bottom < Math.min(outer.bottom + 3, innerHeight);
    const lines = new Set([...letters.getClientRects()].map((line) => line.top)).size;
    return !holds(box, text) || !holds(list, box) || lines > one.textContent.trim().split(" ").length;
}).map((one) => one.innerText)"""


def guessing(folder, game, pupils, **settings):
    teacher = Teacher(folder)
    try:
        teacher.set_up(game, None, WORDS).fill("Players", "\n".join(CLASS[:pupils])).fill("Teams", "No teams")
        for label, value in (settings | {"Keep a word bank": True}).items():
            teacher.fill(label, value)
        teacher.press("Start").go_on().press("Start drawing")
        if "Finished: let them guess" in teacher.buttons():
            teacher.press("Finished: let them guess")
        return teacher.html
    finally:
        teacher.close()


def on_projectors(browser, html):
    with browser.new_page(reduced_motion="reduce") as page:
        show(page, html, "projector")
        for width, height in ((1280, 720), (1024, 768)):
            page.set_viewport_size({"width": width, "height": height})
            yield page


@pytest.mark.parametrize(("game", "pupils"), [("What's Missing?", 12), ("Draw Out", 30), ("Draw Out", 35)])
def test_no_name_or_word_is_cut(browser, tmp_path, game, pupils):
    html = guessing(tmp_path, game, pupils)

    cut = [(page.locator("#dg-guessers button").count(), page.evaluate(CUT)) for page in on_projectors(browser, html)]
    assert cut == [(pupils - 1, [])] * 2


def test_the_longest_word_bank_leaves_the_page_its_room(browser, tmp_path):
    html = guessing(tmp_path, "Draw Out", 30, Squares=30)

    for page in on_projectors(browser, html):
        assert page.locator("#dg-paper > div").bounding_box()["height"] > 280
        assert page.evaluate(CUT) == []
