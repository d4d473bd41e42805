"""On a server in UTC, dates and times are the teacher's."""

import sys
import time
from datetime import UTC, datetime
from queue import SimpleQueue

import pytest

import drawgames
from drawgames.devices.network import HUB_VARIABLE
from drawgames.jupyter import notebook
from drawgames.record import automatic_backups
from drawgames.record.home import Home
from tests.classroom import Teacher

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="A Hub does not run on Windows.")


@pytest.fixture
def back_to_utc():
    with pytest.MonkeyPatch.context() as patch:

        def back_to_utc():
            patch.setenv("TZ", "UTC")
            time.tzset()

        patch.setenv(HUB_VARIABLE, "teacher")
        back_to_utc()
        yield back_to_utc
    time.tzset()


@pytest.fixture
def teacher(back_to_utc):
    teacher = Teacher(Home.find().folder)
    teacher.now = datetime(2026, 9, 1, 21, 30, tzinfo=UTC).timestamp()
    teacher.set_up().press("Start")
    teacher.types("Ben", teacher.draw()).go_home()
    yield teacher
    teacher.close()


def test_screens_exports_and_backups_follow_the_browser(teacher):
    assert "1 Sep 2026, 21:30" in teacher.text
    teacher.deliver({"do": "hello", "zone": "Pacific/Auckland"})

    assert "2 Sep 2026, 09:30" in teacher.text
    assert "2 Sep 2026" in teacher.press("Results").text
    teacher.press("Print and save", "Save as CSV")
    assert b"2026-09-02 09:30" in teacher.downloads.popitem()[1]
    teacher.go_home().press("Resume").go_home()
    assert automatic_backups.every_copy(Home.find())[0].folder.name.startswith("2026-09-02 09")


def test_the_next_start_knows_the_zone_before_a_page_opens(teacher, back_to_utc):
    teacher.deliver({"do": "hello", "zone": "Asia/Calcutta"})
    back_to_utc()
    teacher.close()
    drawgames.play()
    notebook._hosts.popitem()[1].close()
    teacher._open()

    assert "2 Sep 2026, 03:00" in teacher.text


@pytest.mark.parametrize("zone", ["", "Mars/Olympus", "../zones", None])
def test_a_zone_that_is_not_known_changes_nothing(teacher, zone):
    teacher.deliver({"do": "hello", "zone": "Pacific/Auckland"})
    teacher.deliver({"do": "hello", "zone": zone})

    assert "2 Sep 2026, 09:30" in teacher.text


def test_review_in_a_notebook_follows_the_browser(teacher):
    (panel,) = drawgames.review().children
    shown = SimpleQueue()
    panel.observe(lambda change: shown.put(change.new), "html")
    assert "1 Sep 2026" in panel.html
    panel._handle_custom_msg({"do": "hello", "zone": "Pacific/Auckland"}, [])

    while "2 Sep 2026" not in (page := shown.get(timeout=60)):
        pass
    assert "1 Sep 2026" not in page
