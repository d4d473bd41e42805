"""The automatic backups: a folder each, named by when and why it was made."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from filelock import FileLock

from drawgames.record.home import RECORD, Home, Progress, unwatched

DAYS_KEPT = 3
PAGES_A_STEP = 2000
SPARE_BYTES = 50 * 2**20  # A daily copy must not take the room that the lesson needs.
DRAFT, STRAY_DRAFT, IN_USE = ".draft-", "drawgames-draft-", ".lock"
STAMP = "%Y-%m-%d %H.%M.%S"


class Why(StrEnum):
    DAILY = "daily"
    UPGRADE = "before an upgrade"
    RESTORE = "before a restore"
    SET_ASIDE = "set aside"


@dataclass(frozen=True, order=True)
class Copy:
    made: datetime
    why: Why
    folder: Path


def every_copy(home: Home) -> list[Copy]:
    """Newest first."""
    found = set()
    for record in home.backups.glob(f"*/{RECORD}*"):
        with suppress(ValueError):  # A draft, or a folder of the teacher's own.
            stamp, why, *_ = record.parent.name.split(", ")
            found.add(Copy(datetime.strptime(stamp, STAMP), Why(why), record.parent))
    return sorted(found, reverse=True)


def restorable(home: Home) -> list[Copy]:
    return [copy for copy in every_copy(home) if copy.why is not Why.SET_ASIDE and (copy.folder / RECORD).exists()]


@contextmanager
def draft(home: Home, *, anywhere: bool = False) -> Iterator[Path]:
    """A folder for unfinished work, on the record's own disk, or `anywhere` if the home folder is read-only."""
    clear_drafts(home)
    try:
        home.backups.mkdir(parents=True, exist_ok=True)
        home.make_private()
        folder = TemporaryDirectory(prefix=DRAFT, dir=home.backups, ignore_cleanup_errors=True)
    except OSError:
        if not anywhere:
            raise
        folder = None
    with scratch_folder(folder) as path:
        yield path


@contextmanager
def scratch_folder(folder: TemporaryDirectory[str] | None = None) -> Iterator[Path]:
    """A temporary folder that `clear_drafts` removes if its process is killed, since it can hold pupils' names."""
    folder = folder or TemporaryDirectory(prefix=STRAY_DRAFT, ignore_cleanup_errors=True)
    with folder, FileLock(Path(folder.name, IN_USE)):
        yield Path(folder.name)


def clear_drafts(home: Home) -> None:
    """Removes what a killed backup or restore has left. The system frees a draft's lock when its process dies."""
    for folder in (*home.backups.glob(f"{DRAFT}*"), *Path(gettempdir()).glob(f"{STRAY_DRAFT}*")):
        with suppress(OSError):  # It is in use, or another user's.
            with FileLock(folder / IN_USE, timeout=0):
                pass
            shutil.rmtree(folder)


def write_copy(db: sqlite3.Connection, file: Path, progress: Progress = unwatched) -> None:
    file.touch(0o600)
    with closing(sqlite3.connect(file)) as copy:
        # Outside a transaction, the copy would start again whenever the lesson wrote.
        db.execute("BEGIN")
        try:
            db.execute("SELECT count(*) FROM sqlite_master").fetchall()
            db.backup(copy, pages=PAGES_A_STEP, progress=lambda _, left, pages: progress(1 - left / max(pages, 1)))
        finally:
            db.rollback()


def keep(db: sqlite3.Connection, home: Home, why: Why, utc: float, progress: Progress = unwatched) -> Path:
    with draft(home) as unfinished:
        write_copy(db, unfinished / RECORD, progress)
        folder = new_folder(home, why, utc)
        (unfinished / RECORD).replace(folder / RECORD)
    return folder


def keep_daily(db: sqlite3.Connection, home: Home, utc: float, progress: Progress = unwatched) -> None:
    """Keeps the last copy of each of the last days of use."""
    if shutil.disk_usage(home.folder).free < 2 * home.record.stat().st_size + SPARE_BYTES:
        return
    today, older = datetime.fromtimestamp(utc).date(), [c for c in restorable(home) if c.why is Why.DAILY]
    keep(db, home, Why.DAILY, utc, progress)
    past = [copy for copy in older if copy.made.date() < today]
    # Either the clock was wrong then or it is wrong now, so copies from the future have places of their own.
    future = [copy for copy in older if copy.made.date() > today]
    for copy in set(older).difference(past[: DAYS_KEPT - 1], future[:DAYS_KEPT]):
        shutil.rmtree(copy.folder)


def set_aside(home: Home, utc: float) -> Path:
    """Moves a record that cannot be opened out of the way, byte for byte."""
    folder = new_folder(home, Why.SET_ASIDE, utc)
    for file in home.record_files:
        if file.exists():
            file.replace(folder / file.name)
    return folder


def remove_record(folder: Path) -> None:
    """Decks and notebooks that a restore replaced are left."""
    for file in list(folder.glob(f"{RECORD}*")):
        file.unlink()
    with suppress(OSError):
        folder.rmdir()


def new_folder(home: Home, why: Why, utc: float) -> Path:
    name = f"{datetime.fromtimestamp(utc):{STAMP}}, {why}"
    folders = (home.backups / (name if number == 1 else f"{name}, {number}") for number in count(1))
    folder = next(folder for folder in folders if not folder.exists())
    folder.mkdir(0o700, parents=True)
    return folder
