"""The teacher's home folder, and where things are in it."""

import errno
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

HOME_VARIABLE = "DRAWGAMES_HOME"
RECORD = "record.sqlite"
DEFAULT_FOLDER = "drawgames-classroom"
OTHER_ACCOUNTS = stat.S_IRWXG | stat.S_IRWXO

HomePath = str | os.PathLike[str] | None
Progress = Callable[[float], object]
"""Is told the share of a slow job that is done."""


def unwatched(_: float) -> None:
    """The `Progress` of a job that nobody waits for."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


class HomeError(Exception):
    """The home folder or its record cannot be used. The message names the cause and the next step."""


class InUse(HomeError):
    pass


class DamagedRecord(HomeError):
    def __init__(self, home: "Home") -> None:
        self.cause = f"The record of your classes and games, {home.record}, is damaged. It has been left as it is."
        super().__init__(f"{self.cause} Start drawgames again, and restore a backup.")


class NewerRecord(HomeError):
    def __init__(self, home: "Home") -> None:
        super().__init__(
            f"{home.record} was written by a newer drawgames. Update drawgames to open it. The file is unchanged."
        )


@dataclass(frozen=True)
class Home:
    folder: Path

    @classmethod
    def find(cls, folder: HomePath = None) -> "Home":
        """The folder given, else the launcher's, else the working folder if it has a record, else the default."""
        here = Path.cwd() if Path(RECORD).exists() else None
        chosen = folder or os.environ.get(HOME_VARIABLE) or here or f"~/{DEFAULT_FOLDER}"
        return cls(Path(chosen).expanduser().resolve())

    @classmethod
    def to_read(cls, folder: HomePath = None) -> "Home":
        """As `find`, but a folder that a program names must hold a record. A typo would look like no games."""
        home = cls.find(folder)
        if folder and not os.path.isfile(home.record):  # noqa: PTH113 (Path's own raises for a name that is too long)
            raise ValueError(
                f"{home.folder} is no drawgames home folder: there is no {RECORD} in it. "
                "Check the path, or leave `home` out for the usual folder."
            )
        return home

    @property
    def record(self) -> Path:
        return self.folder / RECORD

    @property
    def decks(self) -> Path:
        return self.folder / "decks"

    @property
    def record_files(self) -> list[Path]:
        """The record, its write-ahead log, and SQLite's other working files."""
        return [self.folder / f"{RECORD}{ending}" for ending in ("", "-wal", "-shm", "-journal")]

    @property
    def backups(self) -> Path:
        return self.folder / "backups"

    @property
    def log(self) -> Path:
        return self.folder / "drawgames.log"

    def record_identity(self) -> list[int] | None:
        """The system's numbers for the record and its write-ahead log, or None if either is missing."""
        try:
            return [file.stat().st_ino for file in self.record_files[:2]]
        except FileNotFoundError:
            return None
        except OSError as error:
            raise self.unwritable(error) from error

    def create(self) -> None:
        try:
            self.decks.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self.unwritable(error) from error
        self.make_private()

    def make_private(self) -> None:
        """Closes the folder to the computer's other accounts. A memory stick may not be able to, and still works."""
        for path in (self.folder, self.backups, *self.record_files):
            with suppress(OSError):
                mode = stat.S_IMODE(path.stat().st_mode)
                # A sticky folder, such as /tmp, belongs to everyone.
                if mode & OTHER_ACCOUNTS and not mode & stat.S_ISVTX:
                    path.chmod(mode & ~OTHER_ACCOUNTS)

    def lock(self, patience: float = 0) -> BaseFileLock:
        """Held by whoever writes the record. The system frees it when its process dies."""
        self.create()
        lock = FileLock(self.folder / ".lesson.lock", thread_local=False)
        try:
            lock.acquire(timeout=patience)
        except Timeout:
            raise InUse(
                f"Another drawgames is already using {self.folder}. Go back to its window, or stop it and try again."
            ) from None
        except OSError as error:
            raise self.unwritable(error) from error
        return lock

    def is_locked(self) -> bool:
        try:
            self.lock().release()
        except InUse:
            return True
        return False

    def unwritable(self, error: OSError) -> HomeError:
        step = "Free some space there" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "Make the folder writable"
        return HomeError(
            f"drawgames cannot write to {self.folder} ({error.strerror}). {step}, or choose another folder with --home."
        )
