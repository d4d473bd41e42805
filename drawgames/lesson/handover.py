"""How a lesson moves from one window to another. Each has a process of its own, so they talk through two files."""

import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct, field

from drawgames.lesson.set_up import Drafts
from drawgames.record.home import Home
from drawgames.words.files import write_whole

ASK, ANSWER = ".handover-ask", ".handover-answer"
ANSWER_SECONDS = 5.0
T = TypeVar("T")


class Ask(Struct):
    insist: bool  # The teacher has agreed to interrupt what is going on.
    id: str = field(default_factory=secrets.token_hex)


class Reply(Struct):
    to: str
    busy: str = ""  # What would be interrupted. The lesson then stays where it is.
    game: int | None = None  # To resume.
    has_room: bool = False
    drafts: Drafts = field(default_factory=Drafts)


def ask(home: Home, insist: bool) -> Reply | None:
    """None if the folder's holder is no lesson, or has just let go."""
    asked, until = Ask(insist), time.monotonic() + ANSWER_SECONDS
    write_whole(home.folder / ASK, msgspec.json.encode(asked))
    try:
        while time.monotonic() < until:
            held = home.is_locked()
            if (found := _take(home.folder / ANSWER, Reply)) and found.to == asked.id:
                return found
            if not held:
                break
            time.sleep(0.05)
        return None
    finally:
        clear(home)


def take_ask(home: Home) -> Ask | None:
    return _take(home.folder / ASK, Ask)


def answer(home: Home, given: Reply) -> None:
    write_whole(home.folder / ANSWER, msgspec.json.encode(given))


def clear(home: Home) -> None:
    """An answer can hold names, so none is left lying."""
    for name in (ASK, ANSWER):
        with suppress(OSError):
            (home.folder / name).unlink()


def _take(file: Path, kind: type[T]) -> T | None:
    try:
        content = file.read_bytes()
        file.unlink()
        return msgspec.json.decode(content, type=kind)
    except (OSError, msgspec.DecodeError):
        return None
