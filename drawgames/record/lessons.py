"""Which lesson each stretch of play belongs to."""

import sqlite3
from dataclasses import dataclass
from typing import cast

LESSON_GAP = 45 * 60
"""A class that has not played for this many seconds is in a new lesson."""


@dataclass(frozen=True)
class Stretch:
    """The part of a game that was played in one lesson."""

    lesson_id: int
    first_utc: float
    last_utc: float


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
