"""The record's format, and the numbered steps from each older version of it."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from msgspec import DecodeError

from drawgames.record.home import Progress
from drawgames.record.lessons import LESSON_GAP, note_play
from drawgames.record.packed_ink import pack, unpack

_PLAY = """
    SELECT games.id, lesson_id, class_id, events.utc, body GLOB '{"type":"GameStarted"*'
    FROM events JOIN games ON games.id = game_id
    WHERE body GLOB '{"type":"GameStarted"*' OR body GLOB '{"type":"Dealt"*'
        OR body GLOB '{"type":"TurnEnded"*' AND json_extract(body, '$.outcome') IN ('guessed', 'missed', 'foul')
    ORDER BY events.id
"""
UNPACKED = "unpacked ink"
"""A preference that is set until all of format 1's ink is packed, so that the next start goes on with it."""


def _to_version_2(db: sqlite3.Connection) -> None:
    _list_each_lessons_games(db, "main")
    db.execute("REPLACE INTO preferences VALUES (?, 'true')", (UNPACKED,))


def _list_each_lessons_games(db: sqlite3.Connection, schema: str) -> None:
    """Lessons keep their ids. Play that was resumed outside any lesson gets a new one."""
    db.execute(
        f"CREATE TABLE {schema}.lesson_games (lesson_id INTEGER NOT NULL REFERENCES lessons,"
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


MIGRATIONS: dict[int, Callable[[sqlite3.Connection], object]] = {2: _to_version_2}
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


def read_as_newest(db: sqlite3.Connection) -> None:
    """For a reader of format 1, which must not write. What that lacks is put in temporary tables."""
    with db:
        db.execute("CREATE TEMP TABLE lessons (id INTEGER PRIMARY KEY, utc REAL NOT NULL)")
        db.execute("INSERT INTO temp.lessons SELECT id, utc FROM main.lessons")
        _list_each_lessons_games(db, "temp")


def is_finished(db: sqlite3.Connection) -> bool:
    if version_of(db) != newest_version():
        return False
    return not db.execute("SELECT 1 FROM preferences WHERE name = ?", (UNPACKED,)).fetchall()


def pack_old_ink(db: sqlite3.Connection, progress: Progress) -> None:
    """A few drawings at a time. Rows of both formats can be read, so it may be stopped anywhere."""
    drawings = db.execute("SELECT DISTINCT game_id, turn FROM ink").fetchall()
    for first in range(0, len(drawings), 50):
        progress(first / len(drawings))
        with db:
            for game, turn in drawings[first : first + 50]:
                pack_drawing(db, game, turn)
    db.execute("VACUUM")
    with db:
        db.execute("DELETE FROM preferences WHERE name = ?", (UNPACKED,))
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def pack_drawing(db: sqlite3.Connection, game: int, turn: int) -> None:
    """Makes its rows one."""
    where = "FROM ink WHERE game_id = ? AND turn = ?"
    rows = [marks for (marks,) in db.execute(f"SELECT marks {where} ORDER BY id", (game, turn))]
    if len(rows) > 1 or (rows and isinstance(rows[0], str)):
        try:
            packed = pack([mark for row in rows for mark in unpack(row)])
        except DecodeError:
            return  # One damaged drawing must not keep the rest of the record shut.
        db.execute(f"DELETE {where}", (game, turn))
        db.execute("INSERT INTO ink (game_id, turn, marks) VALUES (?, ?, ?)", (game, turn, packed))
