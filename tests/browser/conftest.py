"""One browser for the whole run, and one launcher for each test module, since a start takes seconds."""

import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.classroom import CHROMIUM_FLAGS, PROJECTOR, Launcher, Teacher, find_chromium

NO_CHROMIUM = "The browser tests need Chromium or Chrome. Install one, or name it in DRAWGAMES_CHROMIUM."


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def launcher(browser, tmp_path_factory):
    launcher = Launcher(tmp_path_factory.mktemp("classroom"), "--port", "0", "--devices-host", "127.0.0.1")
    yield launcher
    launcher.stop()


@pytest.fixture(scope="module")
def _module_teacher(browser, launcher):
    with browser.new_context(viewport=PROJECTOR, has_touch=True) as context:
        yield Teacher(context.new_page(), launcher)


@pytest.fixture
def teacher(_module_teacher):
    """At the home screen. The module's earlier games and classes are still in the home folder."""
    _module_teacher.page.set_viewport_size(PROJECTOR)
    _module_teacher.go_home()
    yield _module_teacher
    _module_teacher.saw_no_trouble()
