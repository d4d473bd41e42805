"""Keeps the tests, and the notebooks that nbval runs, away from the real home folder, and marks the slow ones."""

import gc
import socket
from contextlib import suppress
from tempfile import TemporaryDirectory

import pytest

from drawgames.devices.network import HOST_VARIABLE, USUAL_PORT
from drawgames.record.home import HOME_VARIABLE
from tests.play import InListOrder

SLOW_FOLDERS = ("tests/browser/", "tests/launcher/", "notebooks/")


def pytest_configure(config):
    """For notebooks, which get no fixtures, and for fixtures that outlive a test. Devices stay on loopback."""
    home, patch = TemporaryDirectory(ignore_cleanup_errors=True), pytest.MonkeyPatch()
    patch.setenv(HOME_VARIABLE, home.name)
    patch.setenv(HOST_VARIABLE, "127.0.0.1")
    config.add_cleanup(home.cleanup)
    config.add_cleanup(patch.undo)
    gc.set_threshold(50_000)  # Parsed pages are many small objects, and the usual 700 has them walked again and again.
    # While one test's server restarts, another's would take the usual port, and the first one's phones with it.
    taken = socket.socket()
    config.add_cleanup(taken.close)
    with suppress(OSError):
        taken.bind(("127.0.0.1", USUAL_PORT))


@pytest.hookimpl(tryfirst=True)  # Before -m chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW_FOLDERS):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _a_home_for_each_test(monkeypatch, tmp_path_factory):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path_factory.mktemp("home")))


@pytest.fixture(autouse=True)
def _a_known_first_drawer(monkeypatch):
    monkeypatch.setattr("drawgames.lesson.lesson.Random", lambda: InListOrder(0))
