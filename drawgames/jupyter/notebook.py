"""What the notebooks call."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from ipywidgets import Widget

from drawgames.analysis.aliases import Hiding
from drawgames.engine.values import Refused
from drawgames.jupyter.host import Host
from drawgames.jupyter.panel import Panel
from drawgames.jupyter.request import Pupils, Request
from drawgames.lesson.jobs import JobRunner
from drawgames.lesson.lists import WordList
from drawgames.record.home import Home, HomePath
from drawgames.record.scope import Scope
from drawgames.record.store import Record
from drawgames.screens.results import Results

_hosts: dict[Path, Host] = {}


def play(
    home: HomePath = None,
    *,
    game: str | None = None,
    words: WordList | None = None,
    pupils: Pupils | None = None,
    class_name: str | None = None,
    minutes: int | None = None,
) -> Widget:
    """The games, or the one named, ready to start. Calling it again returns the lesson that is running."""
    place, asked = Home.find(home), (game, words, pupils, class_name, minutes)
    try:
        request = None if all(value is None for value in asked) else Request.read(place, *asked)
        host = _hosts[place.folder] = _hosts.get(place.folder) or Host(place)
        host.show(request)
    except Refused as refusal:
        raise ValueError(str(refusal)) from None
    return host.widget


def review(home: HomePath = None) -> Widget:
    """The Results screen, for any past game, lesson or class. It only reads the record, so a lesson may be running."""

    def act(fields: dict[str, Any]) -> None:
        if fields["do"] == "hello":
            results.start()  # The page has said which time zone its dates are in.
        elif action := results.read(fields):
            results.handle(action)

    def show() -> None:
        panel.html = results.html()

    def guarded(step: Callable[[], object]) -> None:
        try:
            step()
        except Exception as error:
            panel.tell(f"Something went wrong ({type(error).__name__}). Your games are safe. Run this cell again.")

    panel = Panel(act)
    results = Results(Home.find(home), panel, JobRunner(guarded), show)
    guarded(results.work)
    return panel.frame("dg-inline")


def replay(turn_id: str, home: HomePath = None) -> Widget:
    """One drawing, stroke by stroke, with its guesses. Names are hidden if Results hides them."""
    from drawgames.analysis.replay import replay as timeline
    from drawgames.analysis.results import Analysis

    place, game = Home.find(home), str(turn_id).partition("-")[0]
    with closing(Record(place)) as record:
        hiding = Hiding.stored_in(record)
        study = Analysis(record, place, Scope(game_ids=(int(game) if game.isdecimal() else 0,)), hiding)
        drawing = next((drawing for drawing in study.drawings if drawing.id == str(turn_id)), None)
        if not drawing:
            raise ValueError(f"There is no drawing {turn_id!r} in {place.folder}. Take a turn_id from drawings().")
        panel = Panel(lambda _: None)
        panel.html = study.render(
            "lone_replay.html", nameless=hiding.on, drawing=drawing, replay=timeline(record, drawing)
        )
    return panel.frame("dg-inline")
