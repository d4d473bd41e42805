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
from tempfile import TemporaryDirectory

from drawgames.record.home import RECORD, Home

DAYS_KEPT = 3
SPARE_BYTES = 50 * 2**20  # A daily copy must not take the room that the lesson needs.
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


def restorable(home: Home) -> list[Copy]:
    """Newest first."""
    found = []
    for record in home.backups.glob(f"*/{RECORD}"):
        with suppress(ValueError):  # A draft, or a folder of the teacher's own.
            stamp, why, *_ = record.parent.name.split(", ")
            found.append(Copy(datetime.strptime(stamp, STAMP), Why(why), record.parent))
    return sorted((copy for copy in found if copy.why is not Why.SET_ASIDE), reverse=True)


@contextmanager
def draft(home: Home) -> Iterator[Path]:
    """A folder for unfinished work, on the record's own disk and within the reach of `destroy_records`."""
    home.backups.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".draft-", dir=home.backups, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def write_copy(db: sqlite3.Connection, file: Path) -> None:
    with closing(sqlite3.connect(file)) as copy:
        db.backup(copy)


def keep(db: sqlite3.Connection, home: Home, why: Why, utc: float) -> Path:
    with draft(home) as unfinished:
        write_copy(db, unfinished / RECORD)
        folder = new_folder(home, why, utc)
        (unfinished / RECORD).replace(folder / RECORD)
    return folder


def keep_daily(db: sqlite3.Connection, home: Home, utc: float) -> None:
    """Keeps the last copy of each of the last days of use."""
    if shutil.disk_usage(home.folder).free < 2 * home.record.stat().st_size + SPARE_BYTES:
        return
    today, older = datetime.fromtimestamp(utc).date(), [c for c in restorable(home) if c.why is Why.DAILY]
    keep(db, home, Why.DAILY, utc)
    kept = [copy for copy in older if copy.made.date() != today][: DAYS_KEPT - 1]
    for copy in set(older).difference(kept):
        shutil.rmtree(copy.folder)


def set_aside(home: Home, utc: float) -> Path:
    """Moves a record that cannot be opened out of the way, byte for byte."""
    folder = new_folder(home, Why.SET_ASIDE, utc)
    for file in home.record_files:
        if file.exists():
            file.replace(folder / file.name)
    return folder


def destroy_records(home: Home) -> None:
    """Decks and notebooks that a restore replaced are left."""
    for file in list(home.backups.glob(f"*/{RECORD}*")):
        file.unlink()
        with suppress(OSError):
            file.parent.rmdir()


def new_folder(home: Home, why: Why, utc: float) -> Path:
    name = f"{datetime.fromtimestamp(utc):{STAMP}}, {why}"
    folders = (home.backups / (name if number == 1 else f"{name}, {number}") for number in count(1))
    folder = next(folder for folder in folders if not folder.exists())
    folder.mkdir(parents=True)
    return folder
