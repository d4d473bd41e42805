"""What the notebooks call."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from ipywidgets import Widget

from drawgames.analysis.aliases import Hiding
from drawgames.engine.values import Refused
from drawgames.jupyter.host import GameWidget, Host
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
    game: str | None = None,
    *,
    home: HomePath = None,
    words: WordList | None = None,
    pupils: Pupils | None = None,
    class_name: str | None = None,
    minutes: int | None = None,
    **settings: object,
) -> GameWidget:
    """Show the games, or open one of them. Running the cell again keeps the game that is being played.

    Whatever is left out is as the set-up screen would have it.

    Args:
        game: "everyone_plays", "quick_recall", "draw_out" or "whats_missing". Left out, the home screen opens.
        home: The home folder, which is made if it is new. Left out, it is the one that the games use.
        words: Anything that `load_deck` takes.
        pupils: A list of names, or the path of a class list.
        class_name: A stored class, or the name for a new one.
        minutes: How long the game should last.
        **settings: Any of that game's settings, such as `draw_seconds=45`, `teams=2` or `way="write"`.
            A name that it does not have is refused, with a list of those that it has.

    Returns:
        A widget. Its `guesses()`, `attempts()` and `scores()` give that game's tables.

    Raises:
        ValueError: An argument cannot be played. The message says what would do.

    Example:
        >>> game = drawgames.play("draw_out", class_name="Try-out", pupils=["Ana", "Ben"], minutes=10)
        >>> sorted(game.scores().player)
        ['Ana', 'Ben']
    """
    given = {name: value for name, value in {"minutes": minutes, **settings}.items() if value is not None}
    place, asked = Home.find(home), (game, words, pupils, class_name)
    try:
        request = Request.read(place, *asked, given) if given or any(part is not None for part in asked) else None
        host = _hosts[place.folder] = _hosts.get(place.folder) or Host(place)
        return host.show(request)
    except Refused as refusal:
        raise ValueError(str(refusal)) from None


def review(home: HomePath = None) -> Widget:
    """Show Results, for any past game, lesson or class. It only reads the record, so a lesson may be running.

    Args:
        home: The home folder. Left out, it is the one that the games use.

    Returns:
        A widget.

    Raises:
        ValueError: The `home` that was given holds no record.

    Example:
        >>> results = drawgames.review()
    """
    place = Home.to_read(home)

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
    results = Results(place, panel, JobRunner(guarded), show)
    guarded(results.work)
    return panel.frame("dg-inline")


def replay(turn_id: str, home: HomePath = None) -> Widget:
    """Show one drawing stroke by stroke, with its guesses. Names are hidden if Results hides them.

    Args:
        turn_id: From `drawings`, `guesses` or `attempts`.
        home: The home folder. Left out, it is the one that the games use.

    Returns:
        A widget.

    Raises:
        ValueError: There is no such drawing, or the `home` that was given holds no record.

    Example:
        >>> first = drawgames.replay(drawgames.drawings().turn_id[0])
    """
    from drawgames.analysis.replay import replay as timeline
    from drawgames.analysis.results import Analysis

    place, game = Home.to_read(home), str(turn_id).partition("-")[0]
    with closing(Record(place)) as record:
        hiding = Hiding.stored_in(record)
        analysis = Analysis(record, place, Scope(game_ids=(int(game) if game.isdecimal() else 0,)), hiding)
        drawing = next((drawing for drawing in analysis.drawings if drawing.id == str(turn_id)), None)
        if not drawing:
            raise ValueError(f"There is no drawing {turn_id!r} in {place.folder}. Take a turn_id from drawings().")
        panel = Panel()
        panel.html = analysis.render(
            "lone_replay.html", nameless=hiding.on, drawing=drawing, replay=timeline(record, drawing)
        )
    return panel.frame("dg-inline")
