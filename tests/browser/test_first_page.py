"""The first page of Results, on a projector."""

import pytest
from playwright.sync_api import expect

from drawgames.demo.term import play_term
from drawgames.record.home import Home
from tests.play import RecordedPlay

WORDS_IN_VIEW = """(root) => {
    const inView = (element, { left, top, width, height }) =>
        width > 1 && element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    const texts = [...root.querySelectorAll("select")].map((one) => one.selectedOptions[0].text);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = document.createRange();
    while (walker.nextNode()) {
        range.selectNode(walker.currentNode);
        const area = walker.currentNode.parentElement.closest(".dg-pages") ?? root;
        if (inView(area, range.getBoundingClientRect())) texts.push(walker.currentNode.data);
    }
    return texts.join(" ").split(/\\s+/).filter((word) => /[\\p{L}\\p{N}]/u.test(word));
}"""


def demo(folder):
    play_term(Home(folder), 4)


def spoken(folder):
    with RecordedPlay(folder) as school:
        school.game("Ana", "Ben", "Cy")
        for _ in range(5):
            school.draw().run_out()


@pytest.mark.parametrize("past", [demo, spoken])
def test_five_words_and_their_reasons_take_at_most_120_words(teacher):
    teacher.press("Results")
    teacher.sees("Which words?")
    teacher.screen.locator("select:has(option:text('All lessons'))").select_option(index=2)  # The latest lesson.
    teacher.sees("Teach these 5 words again")

    for reason in teacher.screen.locator(".dg-reason").all():
        expect(reason).to_be_in_viewport(ratio=1)
    words = teacher.screen.locator(".dg-stage").evaluate(WORDS_IN_VIEW)
    assert 70 < len(words) <= 120, words
