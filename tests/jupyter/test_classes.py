"""Classes, backups and a record that will not open, from the teacher's side."""

import threading

import pytest

import drawgames
from drawgames.jupyter import host, notebook
from drawgames.lesson import handover
from drawgames.record import erasing
from drawgames.record.home import Home
from tests.classroom import Teacher
from tests.pages import Page
from tests.play import RecordedPlay, ana_draws, tidy_up

CLASSES = "Classes and backups"
FROM_FILE = "Restore from a backup file…"


class Cell(Page):
    """What `drawgames.play()` shows in a notebook, when there is no lesson."""

    def __init__(self, folder):
        super().__init__()
        self.widget, self.told = drawgames.play(home=folder), []

    @property
    def panel(self):
        return self.widget.children[-1].children[0]

    @property
    def html(self):
        return self.panel.html

    def deliver(self, action):
        self.panel.send = lambda message: self.told.append(message["text"])
        self.panel._handle_custom_msg(action, [action.pop("content", b"")])


def starting(page, words):
    return [name for name in page.buttons() if name.startswith(words)]


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Three unfinished games of Ana and Ben, and an automatic backup."""
    monkeypatch.setattr(host, "ORPHAN_SECONDS", 0)
    monkeypatch.setattr(handover, "ANSWER_SECONDS", 0)
    with RecordedPlay(tmp_path) as school:
        for _ in range(3):
            school.now += 86400
            ana_draws(school)
        tidy_up(school.lesson)
    yield Home(tmp_path)
    if stage := notebook._hosts.pop(tmp_path, None):
        stage.close()
    assert not Home(tmp_path).log.exists()


@pytest.fixture
def teacher(home):
    teacher = Teacher(home.folder)
    yield teacher
    teacher.close()


def test_every_unfinished_game_is_named_and_can_be_resumed_or_dismissed(teacher):
    assert len(starting(teacher, "Resume Draw Out, 7B")) == 3
    assert "Unfinished games (2)" in teacher.press(starting(teacher, "Dismiss")[1]).text
    assert "Paused" in teacher.press(starting(teacher, "Resume Draw Out")[-1]).text
    assert [table.id for table in teacher.stage.app.lesson.tables] == [1]


def test_deleting_asks_first_and_closes_the_room(teacher):
    teacher.press("Draw Out").fill("Paste your words", "cat\ndog\nowl\nbee").press("Pupils' devices")
    teacher.phone("Ana")
    teacher.press("Back", "Home", CLASSES, "Ana", "Delete pupil…")

    assert "Delete Ana for good?" in teacher.text and "devices will have to join again" in teacher.text
    assert "Ana Ben" in teacher.press("Cancel").text
    assert "Ana" not in teacher.press("Delete pupil…", "Delete for good").text
    assert teacher.stage.app.server.room is None
    assert (
        len(starting(teacher.press(starting(teacher, "Delete Draw Out")[1], "Delete for good"), "Delete Draw Out")) == 2
    )
    assert "Paused" in teacher.press("Home", "Resume").text and "Ana" not in teacher.html
    assert "No classes yet" in teacher.go_home().press(CLASSES, "Delete class…", "Delete for good").text


def test_renaming_and_merging_give_their_reasons(teacher):
    teacher.press(CLASSES, "Ana")

    assert "already has a ben" in teacher.fill("Name", "ben").press("Rename").notice
    assert "<i>Ann" in teacher.fill("Name", "<i>Ann").press("Rename").text
    assert "other entry first" in teacher.press("Merge…").notice
    assert "both played in one game" in teacher.fill("Same pupil as", "Ben").press("Merge…").notice


def test_a_downloaded_backup_brings_back_a_deleted_class(teacher):
    assert "is in your downloads" in teacher.press(CLASSES, "Back up everything").notice
    teacher.press("Delete class…", "Delete for good")

    assert "mine is not a drawgames backup" in teacher.upload(FROM_FILE, "mine", b"nonsense").notice
    assert "Restore this backup?" in teacher.upload(FROM_FILE, "mine", *teacher.downloads.values()).text
    assert "Ana Ben" in teacher.press("Restore").text


@pytest.mark.parametrize(("way", "games_back"), [("Restore the backup", True), ("Start a new", False)])
def test_a_damaged_record_offers_a_backup_or_a_new_start_and_is_kept(home, way, games_back):
    home.record.write_bytes(b"damaged" * 99)
    cell = Cell(home.folder)

    assert "is damaged" in cell.upload(FROM_FILE, "mine", b"nonsense").text
    assert home.record.read_bytes() == b"damaged" * 99
    cell.press(*starting(cell, way))
    assert (CLASSES in cell.text, "Resume" in cell.text) == (True, games_back)
    assert [file.read_bytes() for file in home.backups.glob("*set aside/*")] == [b"damaged" * 99]


def test_a_second_lesson_is_told_of_the_first_and_starts_once_that_has_stopped(home):
    with RecordedPlay(home.folder):
        cell = Cell(home.folder)
        assert "Another drawgames is already using" in cell.press("Try again").text

    assert "Resume" in cell.press("Try again").text


def test_a_deletion_shows_its_progress_and_leaves_the_lessons_thread_free(teacher, monkeypatch):
    go_on, sweep = threading.Event(), erasing.sweep
    monkeypatch.setattr(erasing, "sweep", lambda record, utc, tell: (tell(0.4), go_on.wait(30), sweep(record, utc)))
    teacher.press(CLASSES, "Ana", "Delete pupil…")
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(teacher, "settle", lambda: None)
        teacher.press("Delete for good")
        while "40% done" not in teacher.text:
            teacher.tick()
    go_on.set()
    teacher.settle()

    assert "Deleted." in teacher.text and "Ana" not in teacher.text
