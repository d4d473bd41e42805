"""What the notebooks call."""

import atexit
from pathlib import Path

from ipywidgets import Box, Widget

from drawgames.lesson.lesson import Lesson
from drawgames.look.html import render
from drawgames.record.home import Home, HomeError, HomePath
from drawgames.widgets.panel import Action, Panel
from drawgames.widgets.results import Results
from drawgames.widgets.stage import Stage

_stages: dict[Path, Stage] = {}


def play(home: HomePath = None) -> Widget:
    """The games. Calling it again, as a reloaded page does, returns the lesson that is running."""
    place = Home.find(home)
    if place.folder not in _stages:
        try:
            _stages[place.folder] = Stage(Lesson(place))
        except HomeError as error:
            panel = Panel(lambda _: None)
            panel.html = render("trouble.html", message=error)
            return Box([Box([panel]).add_class("dg-frame")]).add_class("dg").add_class("dg-stage")
        atexit.register(_stages[place.folder].thread.stop)
    return _stages[place.folder].widget


def review(home: HomePath = None) -> Widget:
    """The Results screen, for any past game, lesson or class. It only reads the record, so a lesson may be running."""

    def act(action: Action) -> None:
        if action["do"] == "review":
            results.act(action)

    def show() -> None:
        panel.html = results.html("results_body.html")

    def fail(error: Exception) -> None:
        panel.tell(f"Something went wrong ({type(error).__name__}). Your games are safe. Run this cell again.")

    panel = Panel(act)
    results = Results(Home.find(home), panel, show, fail)
    results.act({}).result()
    return Box([panel]).add_class("dg").add_class("dg-inline")
