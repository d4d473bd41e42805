"""From the command to a game, in a home folder that has been meddled with."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import PROJECTOR, START_MS


def test_broken_copies_do_not_keep_the_home_screen_from_filling_the_window(teacher):
    assert teacher.screen.locator(".dg-stage").bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
    assert (teacher.home / "play.ipynb").read_text() == "{ broken"


@pytest.mark.parametrize(("game", "first_step"), [("Draw Out", "Roll the die"), ("What's Missing?", "Take a card")])
def test_start_works_with_nothing_typed(teacher, game, first_step):
    teacher.press(game, "Start", first_step)

    teacher.sees("look away!")


def test_an_empty_or_short_list_gets_a_plain_message(teacher):
    teacher.press("Draw Out")
    teacher.field("Deck").select_option(label="My pasted list")
    teacher.sees("The list is empty")
    teacher.field("Paste your words").fill("dog")
    teacher.press("Start")

    expect(teacher.screen.get_by_role("alert")).to_contain_text("only 1 word")


def test_the_notebooks_open_without_a_login(teacher):
    with teacher.page.context.expect_page() as opened:
        teacher.screen.get_by_role("link", name="Open the notebooks").click()

    with opened.value as notebooks:
        expect(notebooks.get_by_role("heading", name="What did the class learn?").first).to_be_visible(timeout=START_MS)


def test_no_request_has_left_loopback(teacher):
    hosts = {url.split("/")[2].split(":")[0] for url in teacher.requests if url.startswith("http")}

    assert hosts == {"127.0.0.1"}


def test_an_old_address_says_what_to_do(browser, teacher):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(teacher.address + "old")

        expect(page.get_by_role("status")).to_contain_text("out of date")
