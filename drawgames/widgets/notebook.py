"""What the notebooks call."""

import atexit
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ipywidgets import Box, Widget

from drawgames.lesson.lesson import Lesson
from drawgames.record.database import needs_upgrade
from drawgames.record.home import Home, HomeError, HomePath
from drawgames.widgets.failure import StartFailure
from drawgames.widgets.panel import Panel
from drawgames.widgets.results import Results
from drawgames.widgets.stage import Stage
from drawgames.widgets.upgrade import Upgrade

ORPHAN_SECONDS = 2
"""A kernel whose server was killed notices within a second, and only then lets go of the home folder."""

_stages: dict[Path, Stage] = {}
_upgrades: dict[Path, Upgrade] = {}


def play(home: HomePath = None) -> Widget:
    """The games. Calling it again, as a reloaded page does, returns the lesson that is running."""
    place = Home.find(home)
    if place.folder not in _stages and place.folder not in _upgrades:
        with suppress(HomeError):  # Opening it will say why.
            if needs_upgrade(place):
                _upgrades[place.folder] = Upgrade(place, ORPHAN_SECONDS, partial(_upgraded, place))
    if upgrade := _upgrades.get(place.folder):
        return upgrade.shown()
    return _opened(place)


def _upgraded(home: Home, error: Exception | None) -> Box:
    try:
        return StartFailure(home, error, partial(_stage, home)).widget if error else _opened(home)
    finally:
        del _upgrades[home.folder]


def _opened(home: Home) -> Box:
    try:
        return _stage(home)
    except Exception as error:
        return StartFailure(home, error, partial(_stage, home)).widget


def _stage(home: Home) -> Box:
    if home.folder not in _stages:
        lesson = Lesson(home, patience=ORPHAN_SECONDS)
        try:
            stage = _stages[home.folder] = Stage(lesson)
        except BaseException:
            lesson.close()
            raise
        stage.start()
        atexit.register(stage.thread.stop)
    return _stages[home.folder].widget


def review(home: HomePath = None) -> Widget:
    """The Results screen, for any past game, lesson or class. It only reads the record, so a lesson may be running."""

    def act(fields: dict[str, Any]) -> None:
        if action := results.read(fields):
            results.handle(action)

    def show() -> None:
        panel.html = results.html()

    def fail(error: Exception) -> None:
        panel.tell(f"Something went wrong ({type(error).__name__}). Your games are safe. Run this cell again.")

    panel = Panel(act)
    results = Results(Home.find(home), panel, show, fail)
    results.start().result()
    return Box([panel]).add_class("dg").add_class("dg-inline")
