"""A lesson: the games that are running on one home folder."""

import time
from collections import defaultdict
from contextlib import suppress
from random import Random

from drawgames.lesson.table import Clock, Table
from drawgames.record import classes, erasing
from drawgames.record.home import Home, HomeError
from drawgames.record.store import GameRow, Record
from drawgames.rules import commands as c
from drawgames.rules.events import GameStarted
from drawgames.rules.terms import Refused

LESSON_GAP = 45 * 60
"""A class that has not played for this many seconds is in a new lesson."""


class Lesson:
    def __init__(
        self, home: Home, clock: Clock = time.time, chance: Random | None = None, *, patience: float = 0
    ) -> None:
        """Waits up to `patience` seconds for another lesson to let go of the home."""
        self.home = home
        self.clock = clock
        self.chance = chance or Random()
        self.tables: list[Table] = []
        self._lock = home.lock(patience)
        try:
            self.record = Record(home, create=True)
        except BaseException:
            self._lock.release()
            raise

    def start(self, class_id: int, *starts: GameStarted) -> list[Table]:
        """Start a game at each table."""
        self.put_away()
        with self.record.writing():
            lesson, utc = self._lesson_for(class_id), self.clock()
            games = [self.record.add_game(lesson, class_id, n, start, utc) for n, start in enumerate(starts, 1)]
        self.tables = [Table(self.record, game, self.clock, self.chance) for game in games]
        return self.tables

    def sittings(self) -> list[list[GameRow]]:
        """The games whose tables started together, newest first. To the teacher each list is one game."""
        together: dict[tuple[int, float], list[GameRow]] = defaultdict(list)
        for row in self.record.games():
            together[row.lesson_id, row.utc].append(row)
        return list(together.values())[::-1]

    def sitting(self, game: int) -> list[GameRow]:
        for rows in self.sittings():
            if any(row.id == game for row in rows):
                return rows
        raise Refused("That game is no longer in the record. Choose another.")

    def unfinished(self) -> list[list[GameRow]]:
        return [rows for rows in self.sittings() if not all(row.finished for row in rows)]

    def resume(self, game: int) -> list[Table]:
        """The game comes back paused, with the other tables that started with it."""
        self.put_away()
        tables, deleted = [], classes.deleted(self.record)
        for row in self.sitting(game):
            table = Table(self.record, row.id, self.clock, self.chance)
            table.obey(c.Pause())
            for pupil in sorted(deleted.intersection(pupil for side in table.game.sides for pupil in side)):
                table.obey(c.Leave(pupil))
                table.obey(c.TakeDevice(pupil, None))
                table.obey(c.Pause())  # Leaving can end a turn, and the pause with it.
            tables.append(table)
        self.tables = tables
        return tables

    def dismiss(self, game: int) -> None:
        """End an unfinished game as it stands. Its results are kept."""
        try:
            for table in self.resume(game):
                table.obey(c.EndGame())
        finally:
            self.put_away()

    def put_away(self) -> None:
        """Stop running the games. An unfinished one can be resumed."""
        tables, self.tables = self.tables, []
        for table in tables:
            with suppress(HomeError):  # A full disk must not trap the teacher in a game, and resuming pauses too.
                table.obey(c.Pause())

    def keep_safe(self) -> None:
        """Between games: finish a deletion that was cut short, and bring today's automatic backup up to date."""
        erasing.sweep(self.record)
        if classes.class_names(self.record):
            with suppress(HomeError):  # The lesson can do without it.
                self.record.keep_daily_copy(self.clock())

    def admit(self, table: Table, name: str) -> None:
        """A latecomer joins, or a pupil who left comes back."""
        name = classes.tidy_name(name)
        (pupil,) = classes.enrol(self.record, table.class_id, [name])
        if table.game.side_of(pupil) is not None and pupil not in table.game.absent:
            raise Refused(f"{name} is already playing. For another {name}, add an initial.")
        if classes.listed(self.record, table.class_id):
            classes.add_to_list(self.record, table.class_id, pupil)
        table.obey(c.Arrive(pupil))

    def tick(self) -> None:
        """One table's failure does not stop the others."""
        failure = None
        for table in self.tables:
            try:
                table.tick()
            except Exception as error:
                failure = error
        if failure:
            raise failure

    def close(self) -> None:
        try:
            self.put_away()
        finally:
            self.record.close()
            self._lock.release()

    def _lesson_for(self, class_id: int) -> int:
        games = self.record.games()
        if games and games[-1].class_id == class_id:
            last_played = games[-1].utc + games[-1].clock
            if self.clock() - last_played < LESSON_GAP:
                return games[-1].lesson_id
        return self.record.add_lesson(self.clock())
