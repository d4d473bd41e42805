"""A record that cannot be used gets a plain message, and is left as it was."""

import shutil
import sqlite3
from contextlib import closing

import pytest

import drawgames
from drawgames.cli import main
from drawgames.lesson.lesson import Lesson
from drawgames.record.home import Home, HomeError
from drawgames.record.store import Record
from tests.play import RecordedPlay, ana_draws
from tests.record.disk import contents, fill, mount, small_disk


def played(folder):
    with RecordedPlay(folder) as school:
        ana_draws(school)
    return school.home


def crashed(tmp_path):
    """The files as a killed lesson leaves them, with its last steps only in the write-ahead log."""
    played(tmp_path / "live")
    with RecordedPlay(tmp_path / "live") as school:
        ana_draws(school)
        return Home(shutil.copytree(tmp_path / "live", tmp_path / "crashed", ignore=shutil.ignore_patterns("*.lock")))


def by_sql(statement):
    def spoil(file):
        with closing(sqlite3.connect(file)) as db:
            db.executescript(statement)

    return spoil


def by_bytes(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (by_bytes(lambda _: b"not a record" * 99), "is damaged"),
        (by_bytes(lambda whole: whole[: len(whole) // 2]), "is damaged"),
        (by_bytes(lambda whole: whole[:8192] + b"\xff" * (len(whole) - 8192)), "is damaged"),
        (by_sql("DROP TABLE events"), "is damaged"),
        (by_sql("PRAGMA user_version=0"), "is damaged"),
        (by_sql("PRAGMA user_version=99"), "newer drawgames. Update"),
    ],
)
def test_a_damaged_or_newer_record_is_refused_by_all_and_left_byte_for_byte(tmp_path, capsys, spoil, cause):
    home = played(tmp_path / "home")
    spoil(home.record)
    before = contents(home.folder)

    for use in (Lesson, lambda home: drawgames.guesses(home.folder)):
        with pytest.raises(HomeError, match=cause):
            use(home)
    for command, file in (("report", "r.html"), ("export", "g.csv"), ("backup", "b")):
        assert main([command, str(tmp_path / file), "--home", str(home.folder)]) == 1
        assert cause in capsys.readouterr().err
        assert not (tmp_path / file).exists()
    assert contents(home.folder) == before


@pytest.mark.parametrize("change", [lambda _: b"", lambda whole: whole[:8192] + b"\xff" * (len(whole) - 8192)])
def test_a_damaged_records_log_is_neither_folded_in_nor_thrown_away(tmp_path, change):
    home = crashed(tmp_path)
    by_bytes(change)(home.record)
    before = contents(home.folder)

    with pytest.raises(HomeError, match="is damaged"):
        Lesson(home)
    assert contents(home.folder) == before


def test_readers_write_nothing_even_after_a_crash(tmp_path):
    for home, games in ((played(tmp_path / "closed"), 1), (crashed(tmp_path), 2)):
        before = contents(home.folder)
        with closing(Record(home)) as record:
            assert len(record.games()) == games
            with pytest.raises(HomeError):
                record.remember("anything", 1)
        assert contents(home.folder) == before


def test_a_home_with_spaces_and_other_letters_works(tmp_path):
    home = played(tmp_path / "Мой класс 七 #1 %41 [b]")
    with closing(Record(home)) as record:
        assert len(record.games()) == 1


def test_a_read_only_home_cannot_be_played_in_but_can_be_read_and_backed_up(tmp_path):
    with small_disk(tmp_path / "disk") as disk:
        home = played(disk)
        mount("-o", "remount,ro", disk)

        with pytest.raises(HomeError, match="Make the folder writable, or choose another"):
            Lesson(home)
        with closing(Record(home)) as record:
            assert len(record.games()) == 1
        assert main(["backup", str(tmp_path / "backup"), "--home", str(disk)]) == 0


def test_a_full_disk_at_the_start_says_so_and_spoils_nothing(tmp_path):
    with small_disk(tmp_path / "disk") as disk:
        home = played(disk)
        before, filler = home.record.read_bytes(), fill(disk)

        with pytest.raises(HomeError, match="space"):
            Lesson(home)
        assert home.record.read_bytes() == before
        filler.unlink()
        with RecordedPlay(disk) as school:
            assert len(school.lesson.unfinished()) == 1
