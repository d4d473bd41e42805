import asyncio
import threading

import pytest

from drawgames.engine.values import Refused
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.thread import LessonThread
from drawgames.record.home import Home


def run(home, *jobs):
    """What the teacher is told."""
    thread, told = LessonThread(Lesson(home)), []
    thread.on_trouble.append(told.append)
    for job in jobs:
        thread.submit(job)
    thread.stop()
    return told


def failing(error):
    def job():
        raise error

    return job


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def test_a_failing_job_is_reported_and_logged_once_without_names_and_the_lesson_goes_on(home):
    done = []
    told = run(home, failing(KeyError("Zenobia")), failing(KeyError("Zenobia")), lambda: done.append(True))
    log = home.log.read_text(encoding="utf-8")

    assert (len(told), log.count("KeyError"), done) == (1, 1, [True])
    assert "The game so far is saved" in told[0]
    assert "Zenobia" not in log + told[0]


def test_a_refusal_is_told_in_its_own_words_and_not_logged(home):
    assert run(home, failing(Refused("Add a name."))) == ["Add a name."]
    assert not home.log.exists()


def test_jobs_run_in_order_on_the_lessons_thread_and_stopping_frees_the_home(home):
    done = []
    for job in (1, 2):
        run(home, lambda job=job: done.append(job), lambda: done.append(threading.current_thread().name))

    assert done == [1, "drawgames", 2, "drawgames"]


def test_an_error_in_a_timer_or_a_stray_callback_is_told_and_logged_and_the_timers_go_on(home):
    thread, told, ticked = LessonThread(Lesson(home)), [], threading.Semaphore(0)
    thread.on_trouble.append(told.append)
    thread.submit(lambda: asyncio.get_running_loop().call_soon(failing(IndexError("Zenobia"))))
    name = "Zenobia"
    thread.on_tick += [lambda: {}[name], lambda: int(name), ticked.release]
    assert all(ticked.acquire(timeout=10) for _ in range(3))
    thread.stop()
    log = home.log.read_text(encoding="utf-8")

    assert [log.count(text) for text in ("IndexError", "KeyError", "ValueError", "Zenobia")] == [1, 1, 1, 0]
    assert "Something went wrong" in told[0]
