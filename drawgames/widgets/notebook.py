"""What the notebooks call."""

import atexit
from contextlib import closing
from pathlib import Path

from ipywidgets import Box, Widget

from drawgames.lesson.lesson import Lesson
from drawgames.look.html import render
from drawgames.record.home import Home, HomeError, HomePath
from drawgames.record.store import Record
from drawgames.widgets.panel import Action, Panel
from drawgames.widgets.results import results_html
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
    """The results of any past game. It only reads the record, so a lesson may be running."""
    place = Home.find(home)

    def show(action: Action) -> None:
        if action.get("do") == "hello":
            return
        try:
            with closing(Record(place)) as record:
                panel.html = results_html(record, place, action.get("game"), "review.html")
        except HomeError as error:
            panel.html = render("trouble.html", message=error)

    panel = Panel(show)
    show({})
    return Box([panel]).add_class("dg").add_class("dg-inline")
