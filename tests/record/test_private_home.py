"""The computer's other accounts cannot read the home folder."""

import errno
import os
import stat
import sys
from pathlib import Path

import pytest

from drawgames.record import automatic_backups
from drawgames.record.home import Home
from tests.classroom import Teacher

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions.")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def play_in(folder):
    teacher = Teacher(folder)
    teacher.set_up().press("Start").draw()
    teacher.press("Ben").restart().close()
    return teacher


def open_to_others(folder):
    home = Home(folder)
    places = [folder, home.record, home.backups, automatic_backups.restorable(home)[0].folder / home.record.name]
    return [place.name for place in places if place.stat().st_mode & 0o077]


def test_a_new_home_is_closed(tmp_path):
    play_in(tmp_path / "home")

    assert open_to_others(tmp_path / "home") == []


def test_a_home_that_was_left_open_is_closed_at_the_next_start(tmp_path):
    play_in(tmp_path)
    for place in (tmp_path, *tmp_path.rglob("*")):
        place.chmod(0o755 if place.is_dir() else 0o644)
    Teacher(tmp_path).close()

    assert open_to_others(tmp_path) == []


def test_a_folder_that_everyone_shares_stays_open_but_the_record_does_not(tmp_path):
    tmp_path.chmod(0o1777)
    play_in(tmp_path)

    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o1777
    assert open_to_others(tmp_path) == [tmp_path.name]


def test_a_disk_with_no_permissions_still_plays(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(Path, "chmod", refuse)

    assert list(play_in(tmp_path / "stick").guesses().guesser) == ["Ben"]
