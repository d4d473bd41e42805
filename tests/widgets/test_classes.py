"""The home screen, Classes and backups, and the screen that stands in for both, without a browser."""

import threading

import pytest

import drawgames
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Seating
from drawgames.record.home import Home
from drawgames.widgets import notebook
from tests.analysis.played import words_on
from tests.lesson.bench import drawing, lesson_in


class Teacher:
    def __init__(self, folder):
        self.folder, self.told, self.downloads = folder, [], []
        self.widget = drawgames.play(folder)

    @property
    def stage(self):
        return notebook._stages.get(self.folder)

    @property
    def panel(self):
        return self.widget.children[-1].children[0]

    def wait(self, job=lambda: None):
        for step in (job, lambda: None) if self.stage else ():
            done = threading.Event()
            self.stage.thread.aside(lambda: None, lambda _, step=step, done=done: (step(), done.set()))
            assert done.wait(10)

    def do(self, do, content=b"", **values):
        """Returns the text of the screen, and of any message."""
        self.told.clear()
        self.panel.send = self.receive
        self.panel._handle_custom_msg({"do": do, "tab": "a", "id": "1", **values}, [content])
        self.wait()
        return " ".join([words_on(self.panel.html), *self.told])

    def receive(self, message, buffers=()):
        self.told.append(message.get("text", ""))
        self.downloads.extend(buffers)

    def upload(self, content):
        return self.do("restore", content, file={"name": "mine", "size": len(content), "offset": 0})


@pytest.fixture
def sit_down(tmp_path, monkeypatch):
    """Three unfinished games of Ana and Ben, and an automatic backup."""
    monkeypatch.setattr(notebook, "ORPHAN_SECONDS", 0)
    with lesson_in(tmp_path) as lesson:
        for _ in range(3):
            lesson.clock.now += 86400
            drawing(lesson)
        lesson.keep_safe()
    yield lambda: Teacher(tmp_path)
    if stage := notebook._stages.pop(tmp_path, None):
        stage.close()
    assert not Home(tmp_path).log.exists()


def test_every_unfinished_game_is_named_and_can_be_resumed_or_dismissed(sit_down):
    teacher = sit_down()

    assert "Draw Out, 7b" in teacher.do("hello")
    assert all(f"&#34;resume&#34;, &#34;game&#34;: {game}" in teacher.panel.html for game in (1, 2, 3))
    assert "Unfinished games (2)" in teacher.do("dismiss", game=2)
    assert "Resume" in teacher.do("resume", game=1)
    assert [table.id for table in teacher.stage.desk.lesson.tables] == [1]


def test_deleting_asks_first_and_closes_the_room(sit_down):
    teacher = sit_down()
    desk = teacher.stage.desk
    teacher.wait(lambda: desk.hub.open(Room(desk.lesson, Seating(1, listed=True))))
    teacher.do("classes")

    assert "Delete Ana for good?" in (asked := teacher.do("delete_pupil", pupil=1))
    assert "devices will have to join again" in asked
    assert "Ana Ben" in teacher.do("cancel")
    assert "Ana Ben" in teacher.do("confirm")
    teacher.do("delete_pupil", pupil=1)
    assert "Ana" not in teacher.do("confirm")
    assert desk.hub.room is None
    teacher.do("delete_game", game=2)
    assert teacher.do("confirm").count("Draw Out") == 2
    assert "Deleted pupil 1" in teacher.do("home") + teacher.do("resume", game=1)
    teacher.do("home"), teacher.do("classes"), teacher.do("delete_class", class_id=1)
    assert "No classes yet" in teacher.do("confirm")


def test_renaming_and_merging_give_their_reasons(sit_down):
    teacher = sit_down()
    teacher.do("classes")

    assert "already has a ben" in teacher.do("rename", pupil=1, name="ben")
    assert "<i>Ann" in teacher.do("rename", pupil=1, name="<i>Ann")
    assert "other entry first" in teacher.do("merge", pupil=1, into="")
    assert "both played in one game" in teacher.do("merge", pupil=1, into="2")


def test_a_downloaded_backup_brings_back_a_deleted_class(sit_down):
    teacher = sit_down()
    teacher.do("classes")
    assert "is in your downloads" in teacher.do("back_up")
    teacher.do("delete_class", class_id=1), teacher.do("confirm")

    assert "mine is not a drawgames backup" in teacher.upload(b"nonsense")
    assert "Restore this backup?" in teacher.upload(teacher.downloads[0])
    assert "Ana Ben" in teacher.do("confirm")


@pytest.mark.parametrize(("way", "games_back"), [("restore_copy", True), ("set_aside", False)])
def test_a_damaged_record_offers_a_backup_or_a_new_start_and_is_kept(sit_down, tmp_path, way, games_back):
    home = Home(tmp_path)
    home.record.write_bytes(b"damaged" * 99)
    (copy,) = home.backups.iterdir()
    teacher = sit_down()

    assert "is damaged" in teacher.upload(b"nonsense")
    assert home.record.read_bytes() == b"damaged" * 99
    screen = teacher.do(way, copy=copy.name)
    assert ("Classes and backups" in screen, "Resume" in screen) == (True, games_back)
    assert [file.read_bytes() for file in home.backups.glob("*set aside/*")] == [b"damaged" * 99]


def test_a_second_lesson_is_told_of_the_first_and_starts_once_that_has_stopped(sit_down, tmp_path):
    with lesson_in(tmp_path):
        teacher = sit_down()
        assert "Another drawgames is already using" in teacher.do("retry")

    assert "Resume" in teacher.do("retry")
