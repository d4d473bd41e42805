"""Everything in a home folder as one zip file, and back again."""

import filecmp
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from drawgames.record import automatic_backups, erasing
from drawgames.record.database import check_sound, open_as_stored, open_to_write, plain_errors
from drawgames.record.home import RECORD, DamagedRecord, Home, HomeError, NewerRecord, Progress, part_of, unwatched
from drawgames.record.migrations import newest_version, version_of

MOST_FILES = 50_000
MOST_BYTES = 4 * 2**30
DECK_INDEX = "deck index"
"""The preference that says where each deck is in the folder. lesson/deck_index.py keeps it."""


def back_up(home: Home, out: BinaryIO, progress: Progress = unwatched) -> None:
    """A lesson may be running."""
    with plain_errors(home), automatic_backups.draft(home, anywhere=True) as draft:
        _pack(home, draft, out, progress)


def keep_daily(home: Home, utc: float, progress: Progress = unwatched) -> None:
    """A lesson may be running."""
    with plain_errors(home), closing(open_as_stored(home)) as db:
        if db.execute("SELECT 1 FROM classes").fetchall():
            automatic_backups.keep_daily(db, home, utc, progress)


def save_backup(home: Home, file: Path) -> None:
    """The file gets its name only once it is whole."""
    if not home.record.exists() and not _own_files(home):
        raise HomeError(f"There is nothing to back up in {home.folder}. Check the folder given with --home.")
    if file.exists():
        raise HomeError(f"{file} already exists, and was left as it is. Choose another name.")
    part = file.with_name(f".{file.name}.part")
    with plain_errors(home), automatic_backups.draft(home, anywhere=True) as draft:
        with (draft / "backup").open("wb") as out:
            _pack(home, draft, out)
        try:
            shutil.move(draft / "backup", part)
            part.rename(file)
        except OSError as error:
            with suppress(OSError):
                part.unlink()
            raise HomeError(f"{file} could not be written ({error.strerror}). Choose another place.") from error


def _pack(home: Home, draft: Path, out: BinaryIO, progress: Progress = unwatched) -> None:
    with closing(open_as_stored(home)) as db:
        check_sound(db, home)
        automatic_backups.write_copy(db, draft / RECORD, part_of(progress, 0, 0.2))
    with ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        size = (draft / RECORD).stat().st_size
        with (draft / RECORD).open("rb") as record, archive.open(RECORD, "w", force_zip64=size > 2**30) as packed:
            while packed.write(record.read(2**20)):
                progress(0.2 + 0.8 * record.tell() / size)
        for name in _own_files(home):
            try:
                archive.write(home.folder / name, name)
            except PermissionError as error:
                raise HomeError(f"{name} cannot be read. If it is open elsewhere, close it.") from error


@dataclass(frozen=True)
class Backup:
    """One to restore: a file, or the folder of an automatic one."""

    name: str
    source: BinaryIO | Path
    automatic: bool = False
    record_only: bool = False  # It says nothing of how the decks should be.

    @classmethod
    def kept_in(cls, home: Home, folder: str) -> "Backup":
        copy = next((copy for copy in automatic_backups.restorable(home) if copy.folder.name == folder), None)
        if not copy:
            raise HomeError("That automatic backup is no longer there. Choose another.")
        record_only = copy.why is not automatic_backups.Why.RESTORE
        return cls("That automatic backup", copy.folder, automatic=True, record_only=record_only)

    def replaces(self, home: Home) -> list[Path]:
        """The teacher's decks, pictures and notebooks that it has another version of."""
        with self._unpacked(home) as source:
            return _differing(source, home)

    def restore(
        self, home: Home, utc: float, *, keep_files: bool = False, progress: Progress = unwatched
    ) -> Path | None:
        """The caller holds the home's lock. Returns the folder that keeps what was replaced, if anything was."""
        with self._unpacked(home) as source:
            return _move_in(source, self.name, home, utc, keep_files or self.record_only, progress)

    @contextmanager
    def _unpacked(self, home: Home) -> Iterator[Home]:
        with plain_errors(home), automatic_backups.draft(home) as folder:
            if self.automatic and isinstance(self.source, Path):
                shutil.copytree(self.source, folder, dirs_exist_ok=True)
            else:
                _unpack(self.source, self.name, folder)
            yield Home(folder)


def _differing(source: Home, home: Home) -> list[Path]:
    both = (file for file in _own_files(source) if (home.folder / file).exists())
    return [file for file in both if not filecmp.cmp(home.folder / file, source.folder / file, shallow=False)]


def _set_aside_if_unusable(home: Home, utc: float) -> Path | None:
    """Returns the folder that a damaged or newer record was moved to."""
    try:
        with closing(open_as_stored(home)) as db, plain_errors(home):
            check_sound(db, home)
    except (DamagedRecord, NewerRecord):
        return automatic_backups.set_aside(home, utc)
    return None


def _own_files(home: Home) -> list[Path]:
    """Decks, their pictures and notebooks, from the home folder down."""
    found = (file.relative_to(home.folder) for file in (*home.decks.rglob("*"), *home.folder.glob("*.ipynb")))
    return sorted(name for name in found if _belongs(name) and (home.folder / name).is_file())


def _belongs(name: PurePath) -> bool:
    if not name.parts or any(part.startswith(".") or PurePath(part).anchor for part in name.parts):
        return False
    return name.parts[0] == "decks" if len(name.parts) > 1 else name.suffix == ".ipynb" or name.name == RECORD


def _unpack(backup: BinaryIO | Path, name: str, folder: Path) -> None:
    not_ours = _refused(f"{name} is not a drawgames backup, or is damaged. Choose another file")
    try:
        archive = ZipFile(backup)
    except OSError as error:
        raise _refused(f"{name} cannot be opened ({error.strerror}). Check its name") from error
    except (BadZipFile, ValueError, NotImplementedError) as error:
        raise not_ours from error
    with archive:
        files = [file for file in archive.infolist() if not file.filename.endswith("/")]
        if RECORD not in archive.namelist() or not all(_belongs(PurePath(file.filename)) for file in files):
            raise not_ours
        # With these two methods, zipfile reads no more of a file than the size that it declares.
        if any(file.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for file in files):
            raise not_ours
        size = sum(file.file_size for file in files)
        if not archive.getinfo(RECORD).file_size:
            raise not_ours
        if len(files) > MOST_FILES or size > MOST_BYTES:
            limit = f"{MOST_FILES:,} files" if len(files) > MOST_FILES else f"{MOST_BYTES / 2**30:g} GB"
            raise _refused(
                f"{name} holds more than {limit}, which is too much to restore here. "
                "Unzip it into a new folder, and start drawgames with --home and that folder"
            )
        if 3 * size > shutil.disk_usage(folder).free:
            raise _refused(f"Restoring {name} needs {3 * size // 2**20 + 1} MB of free disk space. Free some")
        try:
            archive.extractall(folder, files)
        except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, NotADirectoryError) as error:
            raise not_ours from error


def _move_in(source: Home, name: str, home: Home, utc: float, keep_files: bool, progress: Progress) -> Path | None:
    with _blaming(name):
        incoming = open_to_write(source, part_of(progress, 0.1, 0.7))
    with closing(incoming):
        with incoming:
            # Or the next start would destroy the copy that is kept below.
            incoming.execute("DELETE FROM preferences WHERE name = ?", (erasing.UNSWEPT,))
        kept = _set_aside_if_unusable(home, utc)
        if home.record.exists():
            with closing(open_as_stored(home)) as db:
                kept = automatic_backups.keep(db, home, automatic_backups.Why.RESTORE, utc, part_of(progress, 0.7, 0.9))
                if keep_files:
                    _keep_deck_index(db, incoming)
        differing = set(_differing(source, home))
        for file in _own_files(source):
            old, new = home.folder / file, source.folder / file
            if file in differing and keep_files:
                continue
            if file in differing:
                kept = kept or automatic_backups.new_folder(home, automatic_backups.Why.RESTORE, utc)
                (kept / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(old, kept / file)
            old.parent.mkdir(parents=True, exist_ok=True)
            new.replace(old)
        # Through SQLite, in one transaction, because other connections may have the record open.
        with closing(open_to_write(home)) as db:
            incoming.backup(db)
    return kept


def _keep_deck_index(db: sqlite3.Connection, incoming: sqlite3.Connection) -> None:
    """The decks stay as they are, so the restored lessons must learn where theirs have gone since."""
    if version_of(db) == newest_version():
        with incoming:
            incoming.executemany(
                "UPDATE preferences SET value = json_patch(value, ?) WHERE name = ? AND json_valid(value)",
                db.execute("SELECT value, name FROM preferences WHERE name = ? AND json_valid(value)", (DECK_INDEX,)),
            )


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except NewerRecord as error:
        raise _refused(f"{name} was made by a newer drawgames. Update drawgames to restore it") from error
    except DamagedRecord as error:
        raise _refused(f"{name} holds a damaged record. Choose another backup") from error


def _refused(reason: str) -> HomeError:
    return HomeError(f"{reason}. Nothing was changed.")
