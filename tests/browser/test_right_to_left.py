"""On an Arabic page, names, words, guesses and signed numbers in Latin letters still read from left to right."""

import re

import pytest

from drawgames import translation
from tests.browser.test_languages import draw_out, everyone_plays, pages_in, show, whats_missing, whiteboards
from tests.classroom import WORDS
from tests.screens.test_everyone_plays import NAMES, asked, draw, open_room

BACKWARDS = r"""() => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        for (const match of text.data.matchAll(/\w+ B\.|¿\w+\?|[+−]\d+/g)) {
            const letters = [...match[0]].map((_, place) => {
                const letter = document.createRange();
                letter.setStart(text, match.index + place);
                letter.setEnd(text, match.index + place + 1);
                return letter.getBoundingClientRect();
            }).filter((box) => box.width);
            const turned = letters.slice(1).some((box, i) => box.top == letters[i].top && box.left < letters[i].left);
            // A list that is not open has no letters to measure.
            const option = text.parentElement.closest("option") && getComputedStyle(text.parentElement);
            if (turned || (option?.direction == "rtl" && option.unicodeBidi != "plaintext")) {
                found.push(text.parentElement.outerHTML.slice(0, 200));
            }
        }
    }
    return found;
}"""


def draw_out_on_phones(teacher):
    teacher.set_up().press("Pupils' devices")
    ana, others = teacher.phone("Ana"), teacher.phone("Ben", "Cy")
    teacher.press("Start", "Roll the die")
    ana.press("Start drawing").scribble()
    others.guess("¿nada?").guess(ana.secret)
    teacher.wait(61).finish()
    with translation.in_locale("ar"):
        teacher.press(translation.gettext("See the words"))


def questions(teacher):
    """Whoever gets the second word is told their points above a question."""
    drawers = draw(teacher, open_room(teacher))
    asked(teacher, drawers)
    word = asked(teacher.press("Give help", "Show the word", "Next"), drawers)
    next(phone for phone in drawers.values() if phone is not drawers[word]).guess(word)


def at_tables(teacher):
    teacher.set_up("What's Missing?", " ".join(NAMES)).press("Pupils' devices")
    phones = [teacher.phone(name) for name in NAMES]
    teacher.press("Play at tables", "Start").wait(30)
    for phone in phones:
        phone.press("Start drawing").scribble().press("Finished")
    teacher.wait(60).finish()


def with_marks(html):
    """A full stop or a question mark at the edge of a text is what changes sides."""
    html = re.sub(rf"\b({'|'.join(NAMES)})\b", r"\1 B.", html)
    return re.sub(rf"\b({'|'.join(WORDS)})\b", r"¿\1?", html)


@pytest.mark.parametrize(
    "play", [everyone_plays, questions, whiteboards, draw_out, draw_out_on_phones, whats_missing, at_tables]
)
def test_latin_text_is_never_turned_round(play, browser, tmp_path):
    pages, backwards = pages_in("ar", tmp_path, play), set()
    with browser.new_page(reduced_motion="reduce") as page:
        for html, where in pages.items():
            show(page, with_marks(html), where)
            backwards |= set(page.evaluate(BACKWARDS))

    assert any('dir="rtl"' in html and "Ana" in html for html in pages)
    assert backwards == set()
