"""Whiteboards, as games share them: all show their boards, and the teacher gives the class a rough mark."""

from dataclasses import dataclass, replace
from enum import StrEnum

from drawgames.engine.commands import Command
from drawgames.engine.events import Event
from drawgames.engine.values import PupilId
from drawgames.words.deck import Entry

MARKS = {1: "few", 2: "about half", 3: "most", 4: "all"}
ABOUT_HALF, ALL = 2, 4


class BoardTask(StrEnum):
    """Results keep these apart."""

    WRITE = "write"  # The word, from a drawing.
    RECALL = "recall"  # The word, from its meaning and a picture.
    HEAR = "hear"  # A drawing, from the word.


class MarkBoards(Command, frozen=True):
    step: int
    mark: int


class MarkMissed(Command, frozen=True):
    step: int
    pupil: PupilId
    on: bool


class BoardsShown(Event, frozen=True):
    """The answer to a word on whiteboards."""

    word: int
    entry: Entry
    key: str
    job: BoardTask
    again: bool

    @property
    def is_result(self) -> bool:
        return True


class BoardsMarked(Event, frozen=True):
    """For the answer that was shown last."""

    mark: int  # From 1, few, to 4, all. 0 takes it back.

    @property
    def is_play(self) -> bool:
        return True


class BoardMissed(Event, frozen=True):
    pupil: PupilId
    on: bool

    @property
    def is_play(self) -> bool:
        return True


@dataclass(frozen=True)
class Boards:
    """One word on whiteboards."""

    word: int
    again: bool
    mark: int = 0
    missed: frozenset[PupilId] = frozenset()


def with_event(boards: tuple[Boards, ...], event: BoardsShown | BoardsMarked | BoardMissed) -> tuple[Boards, ...]:
    if isinstance(event, BoardsShown):
        return *boards, Boards(event.word, event.again)
    *earlier, last = boards
    if isinstance(event, BoardsMarked):
        return *earlier, replace(last, mark=event.mark)
    return *earlier, replace(last, missed=last.missed | {event.pupil} if event.on else last.missed - {event.pupil})
