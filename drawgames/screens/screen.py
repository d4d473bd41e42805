"""What a screen is, and what it can reach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, TypeVar

from drawgames.devices.room_server import RoomServer
from drawgames.engine.ink import Stroke
from drawgames.engine.rules import Rules
from drawgames.lesson.jobs import Jobs
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.set_up import Drafts
from drawgames.lesson.starting import Starter
from drawgames.lesson.thread import LessonThread
from drawgames.ui.actions import Action, Handler, handles
from drawgames.ui.rendering import render, template_of
from drawgames.words.child_process import is_light
from drawgames.words.deck import Deck, DeckError

LARGEST_UPLOAD = 300 * 2**20
"""Far above a word list's own limit, because an Anki package also holds media, which is not read."""
RESTORE_BY_COMMAND = "Stop drawgames, and restore it with the command: drawgames restore FILE"
T = TypeVar("T")


class Panel(Protocol):
    """Where a screen shows. jupyter/panel.py has the widget."""

    timer: Any

    def tell(self, text: str, *, lasting: bool = False) -> None: ...
    def reply(self, action: Action, kind: str, **values: object) -> None: ...
    def download(self, name: str, content: bytes) -> None: ...


class Picture(Protocol):
    """The drawing on the shared screen. jupyter/canvas.py has the widget."""

    @property
    def rested(self) -> bool: ...
    def redraw(self, strokes: Sequence[Stroke]) -> None: ...
    def add(self, piece: Stroke) -> None: ...


@dataclass(frozen=True)
class App:
    lesson: Lesson
    thread: LessonThread
    panel: Panel
    picture: Picture
    server: RoomServer
    jobs: Jobs
    show: Callable[["Screen | None"], None]
    """Go to a screen, or home."""
    starter: Starter

    @property
    def drafts(self) -> Drafts:
        return self.starter.drafts


class Screen(Handler):
    """It is rendered once after each action, and on a tick if it is `stale`. All on the lesson's thread."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.stale = False
        self.visits = 0  # Counts each time that it leaves the stage.

    def html(self) -> str:
        raise NotImplementedError

    def enter(self) -> None:
        """The screen has come on stage."""

    def leave(self) -> None:
        """The screen is going off stage."""

    def keep(self) -> None:
        """Put what has been typed into the drafts."""

    def unsaved(self) -> str:
        """What would be lost if the lesson moved to another window."""
        return ""

    def tick(self) -> None:
        """Called ten times a second."""

    def repaint(self) -> None:
        """A browser tab has opened or reloaded, and its canvas is blank."""

    def outdate(self, *_: object) -> None:
        """A class can change many things in a moment, so the screen catches up on the next tick."""
        self.stale = True

    def read_file(self, source: bytes | str | Path, read: Callable[[], T], then: Callable[[T], object]) -> None:
        """A heavy file is read aside. If the teacher has gone on meanwhile, it is dropped."""
        visit = self.visits

        def take(found: T) -> None:
            if self.visits == visit:
                self.outdate()
                then(found)

        if is_light(source):
            then(read())
        else:
            self.app.jobs.aside("Reading the file", lambda _: read(), take)

    def render(self, template: str, **values: Any) -> str:
        pictures = self.app.lesson.home.decks
        values["muted"] = bool(self.app.lesson.record.recall("muted"))
        return render(template, actions=self.actions, pictures=pictures, largest_upload=LARGEST_UPLOAD, **values)

    def print_deck(self, action: Action, deck: Deck, rules: Rules[Any] | None, locale: str | None = None) -> None:
        """As a game's cards, or else as a list."""
        values = {"rules": rules, "name": deck.name, "cards": rules.cards(deck.entries) if rules else deck.entries}
        template = template_of(rules, "cards.html") if rules else "word_list.html"
        self.app.panel.reply(
            action, "print", html=self.render(template, locale=locale, language=deck.language, **values)
        )

    @handles
    def mute(self, on: bool) -> None:
        self.app.lesson.record.remember("muted", on)

    @handles
    def go_home(self) -> None:
        self.app.show(None)


class Uploads:
    """Puts a file together again. The browser sends it in pieces, because Jupyter limits a message's size."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def completes(self, action: dict[str, Any]) -> bool:
        """Whether this is the last piece. If so, the action's `content` becomes the whole file."""
        file = action["file"]
        if file["size"] > LARGEST_UPLOAD:
            step = (
                RESTORE_BY_COMMAND if action["do"] == "restore_file" else "Export it without its sounds and pictures."
            )
            raise DeckError(f"{file['name']} is too large to open. {step}")
        if file["offset"] == 0:
            self._pieces.clear()
        self._pieces.append(action["content"])
        if file["offset"] + len(action["content"]) < file["size"]:
            return False
        action["content"] = b"".join(self._pieces)
        action["name"] = file["name"]
        self._pieces.clear()
        return True
