"""Which lesson each stretch of play belongs to."""

import sqlite3
from dataclasses import dataclass
from typing import cast

from drawgames.engine import events as e
from drawgames.engine.state import SCORED
from drawgames.engine.values import Job

LESSON_GAP = 45 * 60
"""A class that has not played for this many seconds is in a new lesson."""


@dataclass(frozen=True)
class Stretch:
    """The part of a game that was played in one lesson."""

    lesson_id: int
    first_utc: float
    last_utc: float


def is_play(event: e.Event) -> bool:
    """Opening an old game only to look at it, or to end it, is no lesson."""
    match event:
        case e.TurnEnded():
            return event.outcome in SCORED
        case e.StepBegan():
            return event.step == Job.HEAR  # A word that is heard is not dealt to anyone.
    return isinstance(event, e.Dealt | e.BoardsMarked | e.BoardMissed)


def lesson_at(db: sqlite3.Connection, class_id: int, utc: float) -> int:
    """The latest lesson if it is this class's and still going on, and else a new one."""
    latest = db.execute(
        "SELECT played.lesson_id, class_id, max(last_utc) FROM lesson_games AS played JOIN games ON games.id = game_id"
        " WHERE played.lesson_id = (SELECT max(id) FROM lessons)"
    ).fetchone()
    if latest[1] == class_id and abs(utc - latest[2]) < LESSON_GAP:
        return int(latest[0])
    return cast(int, db.execute("INSERT INTO lessons (utc) VALUES (?)", (utc,)).lastrowid)


def note_play(db: sqlite3.Connection, lesson: int, game: int, utc: float) -> None:
    db.execute("INSERT OR IGNORE INTO lesson_games VALUES (?, ?, ?, ?)", (lesson, game, utc, utc))
    db.execute("UPDATE lesson_games SET last_utc = ? WHERE lesson_id = ? AND game_id = ?", (utc, lesson, game))
