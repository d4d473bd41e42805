"""The thread that owns a lesson. A busy notebook cell would freeze timers on the kernel's own loop."""

import asyncio
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, TypeVar

from drawgames.engine.values import Refused
from drawgames.lesson.jobs import JobRunner
from drawgames.lesson.lesson import Lesson
from drawgames.record.home import Home, HomeError
from drawgames.words.deck import DeckError

TICK_SECONDS = 0.1
REPEAT_SECONDS = 5  # Less than a notice stays on the screen, so a lasting trouble stays in sight.
T = TypeVar("T")


class Log:
    """The file of unexpected errors, which holds no pupil's name."""

    def __init__(self, home: Home) -> None:
        self._file = home.log
        self._written: set[str] = set()

    def write(self, error: BaseException) -> None:
        """Once for each place that fails, since a timer can fail ten times a second."""
        # The error's own text is left out, because it can quote a name or a guess.
        failure = "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
        if failure not in self._written:
            with suppress(OSError), self._file.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC\nTraceback:\n{failure}\n\n")
                self._written.add(failure)


class LessonThread:
    """Runs jobs one at a time and ticks the lesson. A job that fails is reported, and the lesson goes on."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.on_trouble: list[Callable[[str], None]] = []
        self.on_tick: list[Callable[[], None]] = [lesson.tick]
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="drawgames", daemon=True)
        self.runner = JobRunner(self.submit)
        lesson.progress.aside = self.runner.start
        self._log = Log(lesson.home)
        self._closed = False
        self._told_at: dict[str, float] = {}
        self._loop.set_exception_handler(self._stray)
        self._loop.call_soon(self._tick)
        self._thread.start()

    def submit(self, job: Callable[[], object]) -> None:
        """Safe from any thread."""
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self.run, job)

    def in_background(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do slow work on another thread, with a `Record` of its own, and hand its result back to this one."""
        self.runner.start(work, then)

    def stop(self) -> None:
        """Finish the jobs handed in so far, and close the lesson."""
        if self._loop.is_closed():
            return
        self.runner.stop()
        self.submit(self._close)
        self._thread.join()
        self._loop.close()

    def _close(self) -> None:
        self._closed = True  # The loop still runs the jobs that are due, and they would find the record shut.
        self._loop.call_soon(self._loop.stop)  # After the last messages to devices.
        self.lesson.close()

    def _tick(self) -> None:
        self._loop.call_later(TICK_SECONDS, self._tick)
        self.tick()

    def tick(self) -> None:
        for tick in self.on_tick:
            self.run(tick)

    def run(self, job: Callable[[], object]) -> None:
        """At once. Only for code that is already on this thread."""
        if self._closed:
            return
        try:
            job()
        except (Refused, DeckError) as error:
            self._tell(str(error))
        except HomeError as error:
            self._tell_sparingly(str(error))
        except Exception as error:
            self._fail(error)

    def _stray(self, _: object, context: dict[str, Any]) -> None:
        """An error in one of the loop's callbacks that is not a job. A lost connection is no error of ours."""
        error = context.get("exception")
        if error and not isinstance(error, OSError):
            self._fail(error)

    def _fail(self, error: BaseException) -> None:
        self._log.write(error)
        self._tell_sparingly(
            "Something went wrong, and that step was left out. The game so far is saved. "
            f"Try again, or reload the page. The details are in {self.lesson.home.log.name}."
        )

    def _tell_sparingly(self, message: str) -> None:
        """A full disk fails every tick and every pupil's guess."""
        now = self.lesson.clock()
        self._told_at = {told: at for told, at in self._told_at.items() if 0 <= now - at < REPEAT_SECONDS}
        if message not in self._told_at:
            self._told_at[message] = now
            self._tell(message)

    def _tell(self, message: str) -> None:
        for tell in self.on_trouble:
            try:
                tell(message)
            except Exception as error:
                self._log.write(error)
