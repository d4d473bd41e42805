"""A pupil's own page on a small phone."""

import pytest
from playwright.sync_api import expect

from drawgames import translation
from tests.browser.test_languages import pages_in, show
from tests.screens.test_everyone_plays import draw, open_room, play_word


def one_known_and_one_missed(teacher):
    drawers = draw(teacher, open_room(teacher))
    play_word(teacher, drawers)
    play_word(teacher.press("Next"), drawers, right=0)
    teacher.finish()


@pytest.mark.parametrize("locale", ["en", "ar"])
def test_the_first_screen_has_the_practice_and_the_three_things(browser, tmp_path, locale):
    with translation.in_locale(locale):
        texts = ["Practise my words", "Words I know", "Words to practise", "How I have grown"]
        texts = [translation.gettext(text) for text in texts]
    pages = pages_in(locale, tmp_path, one_known_and_one_missed)
    with browser.new_page() as page:
        show(page, next(html for html in pages if all(text in html for text in texts)), "phone")
        for text in texts:
            expect(page.get_by_text(text, exact=True)).to_be_in_viewport(ratio=1)
        page.get_by_text(texts[0]).click()

        expect(page.get_by_text(texts[2], exact=True)).to_be_hidden()
