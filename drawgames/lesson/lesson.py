"""A lesson: the games that are running on one home folder."""

import time
from random import Random

from filelock import FileLock, Timeout

from drawgames.lesson.table import Clock, Table
from drawgames.record import classes
from drawgames.record.home import Home, HomeError
from drawgames.record.store import GameRow, Record
from drawgames.rules import commands as c
from drawgames.rules.events import GameStarted
from drawgames.rules.terms import Refused

LESSON_GAP = 45 * 60
"""A class that has not played for this many seconds is in a new lesson."""


class Lesson:
    def __init__(self, home: Home, clock: Clock = time.time, chance: Random | None = None) -> None:
        home.create()
        self.home = home
        self.clock = clock
        self.chance = chance or Random()
        self.tables: list[Table] = []
        self._lock = FileLock(home.lock, thread_local=False)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise HomeError(
                f"Another drawgames is already using {home.folder}. "
                "Go back to its window, or stop it and then reload this page."
            ) from None
        except OSError as error:
            raise home.unwritable(error) from error
        try:
            self.record = Record(home, create=True)
        except HomeError:
            self._lock.release()
            raise

    def start(self, class_id: int, *starts: GameStarted) -> list[Table]:
        """Start a game at each table."""
        self.put_away()
        lesson, utc = self._lesson_for(class_id), self.clock()
        games = [self.record.add_game(lesson, class_id, n, start, utc) for n, start in enumerate(starts, 1)]
        self.tables = [Table(self.record, game, self.clock, self.chance) for game in games]
        return self.tables

    def unfinished(self) -> list[GameRow]:
        """Newest first. Tables that started together count once."""
        together = {(row.lesson_id, row.utc): row for row in self.record.games() if not row.finished}
        return list(together.values())[::-1]

    def resume(self, game: int) -> list[Table]:
        """The game comes back paused, with the other tables that started with it."""
        self.put_away()
        one = self.record.game(game)
        rows = [row for row in self.record.games() if (row.lesson_id, row.utc) == (one.lesson_id, one.utc)]
        self.tables = [Table(self.record, row.id, self.clock, self.chance) for row in rows]
        self._pause()
        return self.tables

    def put_away(self) -> None:
        """Stop running the games. An unfinished one can be resumed."""
        self._pause()
        self.tables = []

    def admit(self, table: Table, name: str) -> None:
        """A latecomer joins, or a pupil who left comes back."""
        name = classes.tidy_name(name)
        (pupil,) = classes.enrol(self.record, table.class_id, [name])
        if table.game.side_of(pupil) is not None and pupil not in table.game.absent:
            raise Refused(f"{name} is already playing. For another {name}, add an initial.")
        classes.add_to_list(self.record, table.class_id, pupil)
        table.obey(c.Arrive(pupil))

    def tick(self) -> None:
        for table in self.tables:
            table.tick()

    def close(self) -> None:
        try:
            self.put_away()
        finally:
            self.record.close()
            self._lock.release()

    def _pause(self) -> None:
        for table in self.tables:
            table.obey(c.Pause())

    def _lesson_for(self, class_id: int) -> int:
        games = self.record.games()
        if games and games[-1].class_id == class_id:
            last_played = games[-1].utc + games[-1].clock
            if self.clock() - last_played < LESSON_GAP:
                return games[-1].lesson_id
        return self.record.add_lesson(self.clock())
