"""A lesson: the games that are running on one home folder."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from drawgames.engine import commands as c
from drawgames.engine import new_game
from drawgames.engine.events import GameStarted
from drawgames.engine.rules import NO_GAME
from drawgames.engine.values import PupilId, Refused, Settings
from drawgames.games import GAMES
from drawgames.lesson.deck_index import DeckIndex
from drawgames.lesson.decks import DeckLibrary
from drawgames.lesson.memory import CLASS_LISTS, ClassMemories, ClassMemory
from drawgames.lesson.running_game import Clock, RunningGame
from drawgames.record import classes, erasing, folder
from drawgames.record.drawers import class_past
from drawgames.record.home import Home, HomeError
from drawgames.record.store import GameRow, Record
from drawgames.words.deck import Deck

SAVED_AGAIN = (
    "The record in {folder} was deleted or moved. All classes and games are saved there again, and play goes on. "
    "Only this game's words are saved with them, and no other deck or notebook: look in the bin."
)


@dataclass(frozen=True)
class TablePlan:
    settings: Settings
    sides: list[list[PupilId]]


@dataclass(frozen=True)
class GamePlan:
    """All that it takes to start a game, on one screen or at many tables."""

    class_id: int
    deck: Deck
    tables: list[TablePlan]


class Lesson:
    def __init__(
        self, home: Home, clock: Clock = time.time, chance: Random | None = None, *, patience: float = 0
    ) -> None:
        """Waits up to `patience` seconds for another lesson to let go of the home."""
        self.home = home
        self.clock = clock
        self.chance = chance or Random()
        self.decks = DeckLibrary(home)
        self.tables: list[RunningGame] = []
        self.rules = NO_GAME  # Of the last games, whose pages can still send a late press.
        self._lock = home.lock(patience)
        try:
            self.record = Record(home, create=True)
        except BaseException:
            self._lock.release()
            raise
        self.deck_index = DeckIndex(self.record, self.decks)
        self.progress = ClassMemories(self.record)
        self._earlier: ClassMemory | None = None
        self._looked_back_on: list[RunningGame] | None = None
        self.lent = False  # Another thread has the record, to delete from it or to restore it.
        self.on_news: list[Callable[[str], None]] = []
        self._launched = (home.folder / folder.THROWAWAY).exists()
        self.record.before_writing = self._stay_on_disk

    def start(self, plan: GamePlan) -> list[RunningGame]:
        memory = self.progress.of(plan.class_id)
        past = memory.past(class_past(self.record, plan.class_id, plan.deck.language), plan.deck, self.clock())
        starts = [
            new_game.new_game(GAMES[table.settings.kind], table.settings, table.sides, plan.deck, self.chance, past)
            for table in plan.tables
        ]
        self.lay_out(plan.class_id, *starts)
        self._earlier = memory
        return self.tables

    def lay_out(self, class_id: int, *starts: GameStarted) -> list[RunningGame]:
        """Puts a game that is already shuffled on each table."""
        self.put_away()
        with self.record.writing():
            utc = self.clock()
            games = [self.record.add_game(class_id, n, start, utc) for n, start in enumerate(starts, 1)]
        self.tables = [RunningGame(self.record, game, self.clock, self.chance) for game in games]
        self.rules = self.tables[0].game.rules
        return self.tables

    @property
    def earlier(self) -> ClassMemory:
        """The class that is playing, as it stood when its games were started or resumed."""
        self._earlier = self._earlier or self.progress.of(self.tables[0].class_id)
        return self._earlier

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

    def resume(self, game: int) -> list[RunningGame]:
        """The game comes back paused, with the other tables that started with it."""
        self.put_away()
        tables, deleted = [], classes.deleted(self.record)
        for row in self.sitting(game):
            table = RunningGame(self.record, row.id, self.clock, self.chance)
            table.obey(c.Pause())
            for pupil in sorted(deleted.intersection(table.game.pupils)):
                table.obey(c.Leave(pupil))
                table.obey(c.TakeDevice(pupil, None))
                table.obey(c.Pause())  # Leaving can end a turn, and the pause with it.
            tables.append(table)
        self.tables, self.rules = tables, tables[0].game.rules
        return tables

    def dismiss(self, game: int) -> None:
        """End an unfinished game as it stands. Its results are kept."""
        try:
            for table in self.resume(game):
                table.obey(c.EndGame())
        finally:
            self.put_away()

    def take_back(self) -> None:
        """Forget games that have just been started, if nothing has been played."""
        if not any(table.game.begun for table in self.tables):
            tables, self.tables = self.tables, []
            with self.record.writing() as db:
                erasing.delete_games(db, [table.id for table in tables])

    @property
    def waits_for_devices(self) -> bool:
        """Whether every game that is not over does."""
        return {table.game.waiting for table in self.tables if not table.game.end} == {True}

    def put_away(self) -> None:
        """Stop running the games. An unfinished one can be resumed."""
        tables, self.tables, self._earlier = self.tables, [], None
        for table in tables:
            with suppress(HomeError):  # A full disk must not trap the teacher in a game, and resuming pauses too.
                table.obey(c.Pause())

    def tick(self) -> None:
        """One table's failure does not stop the others."""
        if self.lent:
            return
        self._stay_on_disk()
        failure = None
        for table in self.tables:
            try:
                table.tick()
            except Exception as error:
                failure = error
        if failure:
            raise failure
        if self.tables and self.tables is not self._looked_back_on and all(table.game.end for table in self.tables):
            self._looked_back_on = self.tables
            self.progress.prepare(self.tables[0].class_id)  # The next game may be one press away.

    def close(self) -> None:
        try:
            self.put_away()
        finally:
            self.record.close()
            self._lock.release()

    def _stay_on_disk(self) -> None:
        """Writing to a file that has been deleted does not fail, so it has to be looked for."""
        if self.record.on_disk():
            return
        self._lock.release()
        self._lock = self.home.lock()
        self.record.move_to_disk(self.clock())
        for start in (table.game.start for table in self.tables):
            if not self.decks.has(start.deck) and start.deck not in CLASS_LISTS:
                self.decks.save(Deck(start.deck, start.language, list(start.words)))
        if self._launched:
            folder.prepare(self.home)
        for tell in self.on_news:
            tell(SAVED_AGAIN.format(folder=self.home.folder))
