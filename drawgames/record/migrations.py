"""The record's format, and the numbered steps from each older version of it."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

MIGRATIONS: dict[int, Callable[[sqlite3.Connection], object]] = {}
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
