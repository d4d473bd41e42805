"""Slow work on the record. It runs aside, so that no press waits for it, and shows how far it has come."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from drawgames.record import automatic_backups, backups, erasing
from drawgames.record.home import HomeError, Progress

if TYPE_CHECKING:
    from drawgames.lesson.thread import LessonThread

T = TypeVar("T")


class JobRunner:
    """Does slow work in order, on one background thread. `hand_back` runs what follows it on the owner's thread."""

    def __init__(self, hand_back: Callable[[Callable[[], object]], object]) -> None:
        self._hand_back = hand_back
        self._executor = ThreadPoolExecutor(1, thread_name_prefix="drawgames-background")

    def start(self, work: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """If `work` fails, its error is raised inside `hand_back`."""

        def finish(done: Future[T]) -> None:
            if not done.cancelled():
                self._hand_back(lambda: then(done.result()))

        with suppress(RuntimeError):  # It has been stopped.
            self._executor.submit(work).add_done_callback(finish)

    def stop(self) -> None:
        """Waits for the job that is running, and drops the others."""
        self._executor.shutdown(cancel_futures=True)


@dataclass
class Job:
    title: str
    share: float = 0

    def progress(self, share: float) -> None:
        self.share = share


class Jobs:
    """The lesson's jobs that have a title and a progress bar on the screen."""

    def __init__(self, thread: "LessonThread") -> None:
        self._thread, self._lesson = thread, thread.lesson
        self._jobs: list[Job] = []

    @property
    def shown(self) -> tuple[str, int] | None:
        """What is being done, and its per cent."""
        return (self._jobs[0].title, int(100 * self._jobs[0].share)) if self._jobs else None

    def aside(
        self, title: str, work: Callable[[Progress], T], then: Callable[[T], object], *, alone: bool = False
    ) -> None:
        """The job opens its own connection. With `alone=True` it borrows the lesson's, and the screens wait."""
        job = Job(title)
        self._jobs.append(job)
        self._lesson.lent |= alone

        def finish() -> None:
            self._jobs.remove(job)
            self._lesson.lent &= not alone

        def run() -> T:
            try:
                return work(job.progress)
            finally:
                self._thread.submit(finish)

        self._thread.in_background(run, then)

    def tidy_up(self) -> None:
        """Between games: finish a deletion that was cut short, and bring today's automatic backup up to date."""
        record, utc = self._lesson.record, self._lesson.clock()

        def back_up(progress: Progress) -> None:
            automatic_backups.clear_drafts(record.home)
            with suppress(HomeError):  # The lesson can do without it.
                backups.keep_daily(record.home, utc, progress)

        if not erasing.is_swept(record):
            self.aside("Deleting", lambda progress: erasing.sweep(record, utc, progress), bool, alone=True)
        self.aside("Backing up", back_up, bool)
