"""The record's format, and the numbered steps from each older version of it."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from drawgames.record.lessons import LESSON_GAP, note_play

_PLAY = """
    SELECT games.id, lesson_id, class_id, events.utc, body GLOB '{"type":"GameStarted"*'
    FROM events JOIN games ON games.id = game_id
    WHERE body GLOB '{"type":"GameStarted"*' OR body GLOB '{"type":"Dealt"*'
        OR body GLOB '{"type":"TurnEnded"*' AND json_extract(body, '$.outcome') IN ('guessed', 'missed', 'foul')
    ORDER BY events.id
"""


def _list_each_lessons_games(db: sqlite3.Connection) -> None:
    """Lessons keep their ids. Play that was resumed outside any lesson gets a new one."""
    db.execute(
        "CREATE TABLE lesson_games (lesson_id INTEGER NOT NULL REFERENCES lessons,"
        " game_id INTEGER NOT NULL REFERENCES games, first_utc REAL NOT NULL, last_utc REAL NOT NULL,"
        " PRIMARY KEY (game_id, lesson_id))"
    )
    latest: dict[int, tuple[int, float]] = {}  # Each class's lesson, and when it last played.
    for game, first_lesson, class_id, utc, starts in db.execute(_PLAY).fetchall():
        lesson, last = latest.get(class_id, (first_lesson, utc))
        if starts:
            lesson = first_lesson
        elif abs(utc - last) >= LESSON_GAP:
            lesson = db.execute("INSERT INTO lessons (utc) VALUES (?)", (utc,)).lastrowid
        latest[class_id] = lesson, utc
        note_play(db, lesson, game, utc)


MIGRATIONS: dict[int, Callable[[sqlite3.Connection], object]] = {2: _list_each_lessons_games}
"""By the version that each step leads to, from 2. schema.sql is always the newest version.

A step must not commit, and so must not call `executescript`.
"""


def newest_version() -> int:
    return max(MIGRATIONS, default=1)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection) -> None:
    """All the steps or none. An empty database, which is version 0, gets the newest format at once."""
    version = version_of(db)
    if version == 0:
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        db.executescript(f"BEGIN; {schema} PRAGMA user_version={newest_version()}; COMMIT")
    elif version < newest_version():
        with db:
            db.execute("BEGIN IMMEDIATE")
            for step in range(version + 1, newest_version() + 1):
                MIGRATIONS[step](db)
            db.execute(f"PRAGMA user_version={newest_version()}")
