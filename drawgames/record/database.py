"""Opens the record's file. Nothing is written to it until it is known to be sound and of a known version."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from math import ceil
from pathlib import Path
from urllib.parse import quote

import msgspec

from drawgames.record import automatic_backups
from drawgames.record.home import DamagedRecord, Home, HomeError, NewerRecord, Progress, part_of, unwatched
from drawgames.record.migrations import create_tables, newest_version, upgrade, version_of

COPIES_TO_UPGRADE = 2  # A backup, and at worst the whole record again in its write-ahead log.
_COLUMNS = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
_NO_ACCESS = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PERM)


@contextmanager
def plain_errors(home: Home) -> Iterator[None]:
    try:
        yield
    except msgspec.DecodeError as error:
        raise DamagedRecord(home) from error
    except OSError as error:
        raise home.unwritable(error) from error
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # A fault of ours, which belongs in the log.
    except sqlite3.DatabaseError as error:
        if _code(error) == sqlite3.SQLITE_FULL:
            raise HomeError(
                f"The disk that holds {home.folder} is full, so that step was not saved. Everything before it is. "
                "Free some space, then go on."
            ) from error
        if _code(error) in _NO_ACCESS:
            raise HomeError(
                f"drawgames cannot use {home.record}. "
                "Check that the disk has space and the folder is not read-only, then try again."
            ) from error
        if _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise HomeError(f"Another program has {home.record} open. Close it, then try again.") from error
        raise DamagedRecord(home) from error


def open_to_read(home: Home) -> sqlite3.Connection:
    """A missing record reads as an empty one, and an older one through a temporary copy that is upgraded."""
    with plain_errors(home), ExitStack() as on_failure:
        db = on_failure.enter_context(closing(open_as_stored(home)))
        if version_of(db) < newest_version():
            with closing(db) as stored:
                db = on_failure.enter_context(closing(_connect("")))  # SQLite removes this file when it is closed.
                stored.backup(db)
            _upgrade(db, home)
        db.execute("PRAGMA query_only=ON")
        on_failure.pop_all()
        return db


def needs_upgrade(home: Home) -> bool:
    with plain_errors(home), closing(open_as_stored(home)) as db:
        return 0 < version_of(db) < newest_version()


def open_as_stored(home: Home) -> sqlite3.Connection:
    """To read, in whichever known version it has."""
    with plain_errors(home), ExitStack() as on_failure:
        db = on_failure.enter_context(closing(_look_at(home)))
        version = version_of(db)
        if version > newest_version():
            raise NewerRecord(home)
        if version < 0 or (version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchall()):
            raise DamagedRecord(home)
        on_failure.pop_all()
        return db


def open_to_write(home: Home, progress: Progress = unwatched) -> sqlite3.Connection:
    with plain_errors(home), ExitStack() as on_failure:
        with closing(open_as_stored(home)) as stored:
            if version := version_of(stored):
                check_sound(stored, home)
            if 0 < version < newest_version():
                _check_room_to_upgrade(home)
                automatic_backups.keep(
                    stored, home, automatic_backups.Why.UPGRADE, time.time(), part_of(progress, 0.02, 0.1)
                )
        db = on_failure.enter_context(closing(_connect(str(home.record))))
        home.make_private()
        # With secure_delete, what is deleted or replaced is overwritten with zeros.
        db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON")
        db.execute("PRAGMA checkpoint_fullfsync=ON")  # macOS's plain fsync leaves data in the disk's own cache.
        _upgrade(db, home, part_of(progress, 0.1, 0.95))
        _shrink_if_mostly_empty(db)
        db.execute("PRAGMA foreign_keys=ON")
        on_failure.pop_all()
        return db


def check_sound(db: sqlite3.Connection, home: Home) -> None:
    """Reads the whole file."""
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise DamagedRecord(home)
    if version_of(db) == newest_version():
        with closing(_connect(":memory:")) as model:
            create_tables(model)
            if set(model.execute(_COLUMNS)) - set(db.execute(_COLUMNS)):
                raise DamagedRecord(home)


def _look_at(home: Home) -> sqlite3.Connection:
    logged = _size(home.record_files[1])
    if not _size(home.record):
        # SQLite would take it for a new record, and throw away its write-ahead log.
        if logged or (home.record.exists() and automatic_backups.restorable(home)):
            raise DamagedRecord(home)
        return _connect(":memory:")
    # The last writable connection to close folds the log into the file. A read-only one leaves litter behind.
    try:
        return _peek(home.record, "mode=ro" if logged else "mode=rw")
    except sqlite3.OperationalError as error:
        if logged or _code(error) not in (*_NO_ACCESS, sqlite3.SQLITE_FULL):
            raise
        return _peek(home.record, "immutable=1")  # The folder has no place for SQLite's working files.


def _peek(file: Path, how: str) -> sqlite3.Connection:
    # Path.as_uri() would put the server of a Windows share where SQLite refuses it.
    path = quote(os.fsencode(file.absolute().as_posix()), safe="/:")
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(_connect(f"file://{'' if path[0] == '/' else '/'}{path}?{how}")))
        db.execute("PRAGMA query_only=ON")
        version_of(db)
        on_failure.pop_all()
        return db


def _connect(place: str) -> sqlite3.Connection:
    return sqlite3.connect(place, uri=True, check_same_thread=False)


def _check_room_to_upgrade(home: Home) -> None:
    needed, free = COPIES_TO_UPGRADE * sum(map(_size, home.record_files)), shutil.disk_usage(home.folder).free
    if needed > free:
        raise HomeError(
            f"Updating your games for this version needs {ceil(needed / 2**20)} MB of free disk space, and the disk "
            f"that holds {home.folder} has {free // 2**20} MB. Free some, then try again. Nothing was changed."
        )


def _shrink_if_mostly_empty(db: sqlite3.Connection) -> None:
    """An upgrade can free most of the file, and SQLite cannot give that back inside its transaction."""
    if db.execute("SELECT 2 * freelist_count > page_count FROM pragma_freelist_count, pragma_page_count").fetchone()[0]:
        with suppress(sqlite3.OperationalError):  # The disk is full or the file is busy. The next start tries again.
            db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")


def _upgrade(db: sqlite3.Connection, home: Home, progress: Progress = unwatched) -> None:
    try:
        upgrade(db, home, progress)
    except Exception as error:
        if _code(error) in (*_NO_ACCESS, sqlite3.SQLITE_FULL, sqlite3.SQLITE_BUSY):
            raise
        raise HomeError(
            f"{home.record} could not be brought up to this version of drawgames, and is as it was. "
            "Open it with the version that you used before."
        ) from error


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0
