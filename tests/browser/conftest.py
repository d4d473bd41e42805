"""One browser and one launcher, since a start takes seconds. Each test gets an empty home folder and a new lesson."""

import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.audit import audit  # noqa: F401
from tests.browser.classroom import CHROMIUM_FLAGS, PROJECTOR, Launcher, Teacher, find_chromium

NO_CHROMIUM = "The browser tests need Chromium or Chrome. Install one, or name it in DRAWGAMES_CHROMIUM."


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def _one_teacher(browser, tmp_path_factory):
    """Started in a home folder that has been meddled with."""
    home = tmp_path_factory.mktemp("Mme Noël's class")
    (home / ".launcher").mkdir()
    for name in ("play.ipynb", ".launcher/play.ipynb", "drawgames.py"):
        (home / name).write_text("{ broken")
    launcher = Launcher(home, "--port", "0", "--devices-host", "127.0.0.1")
    try:
        with browser.new_context(viewport=PROJECTOR, has_touch=True) as context:
            yield Teacher(context.new_page(), launcher)
    finally:
        launcher.stop()


@pytest.fixture
def past():
    """A module can replace this with a function that fills the home folder."""
    return lambda folder: None


@pytest.fixture
def teacher(_one_teacher, past):
    """At the home screen."""
    _one_teacher.start_afresh(past)
    yield _one_teacher
    _one_teacher.saw_no_trouble()
