"""play.ipynb as an ordinary notebook, without the launcher's page around it."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import PROJECTOR, START_MS, Hands, Launcher


@pytest.fixture
def launcher(tmp_path):
    launcher = Launcher(tmp_path, "--port", "0")
    yield launcher
    launcher.stop()


def test_the_game_plays_inline_and_filling_the_window_and_keys_harm_no_cell(browser, launcher):
    with browser.new_context(viewport=PROJECTOR) as context:
        page = context.new_page()
        hands = Hands(page, page)
        page.goto(launcher.address.replace("/static/drawgames.html", "/lab/tree/play.ipynb"))
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=START_MS)
        cells = page.locator(".jp-Cell").count()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_role("menu").get_by_text("Run All Cells", exact=True).click()
        stage = page.locator(".dg-stage")

        hands.press("Draw Out", "Start", "Roll the die", "Start drawing")
        hands.seconds_left()
        stage.evaluate("stage => stage.scrollIntoView()")
        hands.stroke((0.2, 0.5), (0.8, 0.5))
        hands.ink_at(0.5, 0.5, "#1d1d22")
        assert stage.bounding_box()["width"] < PROJECTOR["width"]
        hands.press("Add time")
        page.keyboard.type("ddab")

        hands.press("Fill the window")
        assert stage.bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
        page.mouse.click(3, 3)
        page.keyboard.type("ddab")
        hands.stroke((0.2, 0.7), (0.8, 0.7))
        hands.ink_at(0.5, 0.7, "#1d1d22")

        hands.press("Fill the window")
        assert stage.bounding_box()["width"] < PROJECTOR["width"]
        assert page.locator(".jp-Cell").count() == cells
        hands.saw_no_trouble()
