"""What a screen is, and what it can reach."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from drawgames.analysis.aliases import Hiding
from drawgames.devices.hub import Hub
from drawgames.lesson.bookcase import Bookcase
from drawgames.lesson.drafts import Drafts
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.room import Room
from drawgames.look.html import render
from drawgames.widgets.canvas import Picture
from drawgames.widgets.panel import Panel


@dataclass
class Desk:
    lesson: Lesson
    bookcase: Bookcase
    panel: Panel
    picture: Picture
    hub: Hub
    show: Callable[["Screen | None"], None]
    """Go to a screen, or home."""
    submit: Callable[[Callable[[], object]], None]
    """Hand a job to the lesson's thread, from any other."""
    room: Room | None = None
    """That of the games that are running, or of the lobby."""
    drafts: Drafts = field(default_factory=Drafts)
    hiding: Hiding = field(default_factory=Hiding)


class Screen:
    """The action "x" calls the method `on_x`, and the screen is then shown again. All on the lesson's thread."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def html(self) -> str:
        raise NotImplementedError

    def enter(self) -> None:
        """The screen has come on stage."""

    def leave(self) -> None:
        """The screen is going off stage."""

    def tick(self) -> None:
        """Called ten times a second."""

    def repaint(self) -> None:
        """A browser tab has opened or reloaded, and its canvas is blank."""

    def render(self, template: str, **values: Any) -> str:
        return render(template, pictures=self.desk.bookcase.folder, **values)

    def on_home(self, _: object) -> None:
        self.desk.show(None)
