import sqlite3
from contextlib import closing
from zipfile import ZIP_BZIP2, ZipFile

import pytest

import drawgames
from drawgames.cli import main
from drawgames.record import automatic_backups, backups
from drawgames.record.home import RECORD, Home
from drawgames.record.store import Record
from tests.play import RecordedPlay, ana_draws, small_game, tidy_up
from tests.record.disk import contents

FILES = {"decks/Tiere ü.csv": b"Hund", "decks/pictures/dog.png": b"\x89PNG", "review.ipynb": b"{}"}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def run(command, file, folder):
    return main([command, str(file), "--home", str(folder)])


@pytest.fixture
def backup(school, tmp_path):
    """Made while the lesson is running."""
    write(small_game(school).home.folder, FILES)
    assert run("backup", tmp_path / "backup", school.home.folder) == 0
    return tmp_path / "backup"


@pytest.fixture
def other(tmp_path):
    with RecordedPlay(tmp_path / "другой дом") as school:
        ana_draws(school)
    write(school.home.folder, {"review.ipynb": b"mine", "decks/new.csv": b"new"})
    return school.home


def test_a_backup_brings_everything_to_a_new_computer(school, backup, tmp_path):
    assert run("restore", backup, tmp_path / "new") == 0

    assert drawgames.guesses(tmp_path / "new").equals(drawgames.guesses(school.home.folder))
    assert contents(tmp_path / "new").items() >= FILES.items()


def test_a_restore_keeps_what_it_replaces_and_can_be_undone(backup, other):
    assert run("restore", backup, other.folder) == 0
    assert contents(other.folder).items() >= (FILES | {"decks/new.csv": b"new"}).items()

    (kept,) = automatic_backups.restorable(other)
    backups.Backup.kept_in(other, kept.folder.name).restore(other, 2e9)
    with closing(Record(other)) as record:
        assert list(record.names().values()) == ["Ana", "Ben"]
    assert (other.folder / "review.ipynb").read_bytes() == b"mine"


def test_a_restore_sets_a_damaged_record_aside_as_it_is(backup, other):
    other.record.write_bytes(b"damaged" * 99)

    assert run("restore", backup, other.folder) == 0
    assert len(drawgames.guesses(other.folder)) == 10
    assert [file.read_bytes() for file in other.backups.glob(f"*set aside/{RECORD}")] == [b"damaged" * 99]


def test_a_backup_overwrites_nothing_and_a_restore_waits_for_the_lesson(school, backup, tmp_path, capsys):
    before = backup.read_bytes()
    for command, file, folder, cause in (
        ("backup", backup, school.home.folder, "already exists"),
        ("backup", tmp_path / "no" / "folder", school.home.folder, "Choose another place"),
        ("backup", tmp_path / "empty", tmp_path / "mistyped", "nothing to back up"),
        ("restore", backup, school.home.folder, "Another drawgames"),
        ("restore", tmp_path / "missing", tmp_path / "new", "cannot be opened"),
    ):
        assert run(command, file, folder) == 1
        assert cause in capsys.readouterr().err
    assert backup.read_bytes() == before


def test_a_bad_backup_is_refused_and_changes_nothing(backup, other, tmp_path, capsys, monkeypatch):
    whole, before = backup.read_bytes(), contents(other.folder)
    with ZipFile(backup) as archive:
        record = archive.read(RECORD)
    with closing(sqlite3.connect(tmp_path / "newer")) as db:
        db.execute("PRAGMA user_version=99")
    monkeypatch.setattr(backups, "MOST_BYTES", 2**20)
    strays = ["../out.ipynb", "decks/../../out", f"{tmp_path}/out", "start.py", ".launcher/play.ipynb", f"{RECORD}-wal"]
    for content, cause in (
        (b"", "not a drawgames backup"),
        (whole[: len(whole) // 2], "not a drawgames backup"),
        (whole[:200] + bytes(50) + whole[250:], "not a drawgames backup"),
        (FILES, "not a drawgames backup"),
        ({RECORD: b""}, "not a drawgames backup"),
        ({RECORD: record, "decks/huge": bytes(2**20)}, "GB, which is too much to restore"),
        *(({RECORD: record, stray: b"x"}, "not a drawgames backup") for stray in strays),
        (FILES | {RECORD: record[:9000]}, "holds a damaged record"),
        (FILES | {RECORD: (tmp_path / "newer").read_bytes()}, "newer drawgames"),
    ):
        if isinstance(content, bytes):
            backup.write_bytes(content)
        else:
            with ZipFile(backup, "w") as archive:
                for name, inside in content.items():
                    archive.writestr(name, inside)
        assert run("restore", backup, other.folder) == 1
        assert cause in capsys.readouterr().err
        assert contents(other.folder) == before
    assert list(tmp_path.glob("out*")) == []


def test_a_backup_of_too_many_files_is_not_called_damaged_and_opens_as_its_message_says(
    school, backup, other, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(backups, "MOST_FILES", 2)

    assert run("restore", backup, other.folder) == 1
    said = capsys.readouterr().err
    assert "more than 2 files" in said and "Unzip it" in said and "damaged" not in said
    with ZipFile(backup) as archive:
        archive.extractall(tmp_path / "unzipped")
    assert drawgames.guesses(tmp_path / "unzipped").equals(drawgames.guesses(school.home.folder))


def test_a_backup_packed_in_a_way_that_zipfile_cannot_limit_is_refused(backup, other, capsys):
    with ZipFile(backup) as archive:
        record = archive.read(RECORD)
    with ZipFile(backup, "w", ZIP_BZIP2) as archive:
        archive.writestr(RECORD, record)

    assert run("restore", backup, other.folder) == 1
    assert "not a drawgames backup" in capsys.readouterr().err


def test_the_last_copy_of_each_of_three_days_is_kept(tmp_path):
    with RecordedPlay(tmp_path) as school:
        for _ in range(5):
            school.now += 86400
            for _ in range(2):
                ana_draws(school)
                tidy_up(school.lesson)

    def games(copy):
        with closing(Record(Home(copy.folder))) as record:
            return len(record.games())

    assert [games(copy) for copy in automatic_backups.restorable(school.home)] == [10, 8, 6]
