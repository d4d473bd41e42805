"""The record: one SQLite file of classes, games, events and ink."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, cast

import msgspec
from msgspec import structs

from drawgames.engine import events as e
from drawgames.engine.ink import Stroke, picture
from drawgames.engine.rules import Rules
from drawgames.engine.state import Game
from drawgames.engine.values import PupilId, TurnId
from drawgames.games import GAMES
from drawgames.record import automatic_backups, database
from drawgames.record.home import RECORD, Home
from drawgames.record.packed_ink import TimedChange, outline, pack, unpack

LESSON_GAP = 45 * 60
"""A class that has not played for this many seconds is in a new lesson."""


@dataclass(frozen=True)
class Stretch:
    """The part of a game that was played in one lesson."""

    lesson_id: int
    first_utc: float
    last_utc: float


@dataclass(frozen=True)
class GameRow:
    id: int
    lesson_id: int
    class_id: int
    class_name: str
    table_number: int
    kind: str
    utc: float
    clock: float
    finished: bool
    stretches: tuple[Stretch, ...]  # Oldest first.

    def __post_init__(self) -> None:
        if self.kind not in GAMES:
            raise ValueError(self.kind)

    @property
    def rules(self) -> Rules[Any]:
        return GAMES[self.kind]

    @property
    def last_played(self) -> float:
        return self.stretches[-1].last_utc

    def stretch_at(self, utc: float) -> Stretch:
        return next((stretch for stretch in self.stretches[::-1] if stretch.first_utc <= utc), self.stretches[0])


class Stored(msgspec.Struct, frozen=True, gc=False):
    utc: float
    at: float
    command_id: str | None
    event: e.Event


def rebuild(history: Sequence[Stored]) -> Game:
    start = history[0].event
    assert isinstance(start, e.GameStarted)
    rules = GAMES[start.settings.kind]
    game: Game = rules.begin(start)
    for stored in history[1:]:
        game = rules.apply(game, stored.event, stored.at)
    return game


class Record:
    """A connection to the record, for one thread at a time."""

    def __init__(self, home: Home, *, create: bool = False) -> None:
        """Without `create` it cannot write, and a home that has no record reads as an empty one."""
        self.home = home
        self._db = database.open_to_write(home) if create else database.open_to_read(home)
        self._files = home.record_identity()
        self._writing = False
        self.before_writing: Callable[[], object] = lambda: None

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def released(self) -> Iterator[None]:
        """The writer lets go of the file meanwhile, so that it can be moved aside and replaced."""
        self._db.close()
        try:
            yield
        finally:
            self._db = database.open_to_write(self.home)
            self._files = self.home.record_identity()

    def on_disk(self) -> bool:
        """Whether the home folder still holds the files that this connection writes to."""
        return self._files == self.home.record_identity()

    def move_to_disk(self, utc: float) -> None:
        """The file was deleted or moved while it was open. The system still holds it for this connection."""
        with database.plain_errors(self.home), automatic_backups.draft(self.home) as draft:
            automatic_backups.write_copy(self._db, draft / RECORD)
            with self.released():
                if any(file.exists() for file in self.home.record_files):
                    automatic_backups.set_aside(self.home, utc)
                (draft / RECORD).replace(self.home.record)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. Inside another, it is part of that one."""
        if self._writing:
            yield self._db
            return
        self.before_writing()
        self._writing = True
        try:
            with database.plain_errors(self.home), self._db:
                yield self._db
        finally:
            self._writing = False

    def read(self, query: str, *values: object) -> list[Any]:
        with database.plain_errors(self.home):
            return self._db.execute(query, values).fetchall()

    def add_game(self, class_id: int, table_number: int, start: e.GameStarted, utc: float) -> int:
        with self.writing() as db:
            lesson = _lesson_at(db, class_id, utc)
            added = db.execute(
                "INSERT INTO games (lesson_id, class_id, table_number, kind, utc) VALUES (?, ?, ?, ?, ?)",
                (lesson, class_id, table_number, start.settings.kind, utc),
            )
            game = cast(int, added.lastrowid)
            self._insert(game, [Stored(utc, 0, None, start)])
            _note_play(db, lesson, game, utc)
        return game

    def append(self, game: int, history: Sequence[Stored], clock: float, finished: bool) -> None:
        with self.writing() as db:
            self._insert(game, history)
            db.execute("UPDATE games SET clock = ?, finished = ? WHERE id = ?", (clock, finished, game))
            if any(stored.event.is_play for stored in history):
                ((class_id,),), utc = self.read("SELECT class_id FROM games WHERE id = ?", game), history[-1].utc
                _note_play(db, _lesson_at(db, class_id, utc), game, utc)

    def _insert(self, game: int, history: Sequence[Stored]) -> None:
        self._db.executemany(
            "INSERT INTO events (game_id, utc, at, command_id, body) VALUES (?, ?, ?, ?, ?)",
            [(game, s.utc, s.at, s.command_id, msgspec.json.encode(s.event).decode()) for s in history],
        )

    def append_ink(self, game: int, ink: dict[TurnId, list[TimedChange]]) -> None:
        with self.writing() as db:
            db.executemany(
                "INSERT INTO ink (game_id, turn, marks) VALUES (?, ?, ?)",
                [(game, turn, pack(changes)) for turn, changes in ink.items()],
            )

    def pack_ink(self, game: int, turn: TurnId) -> None:
        """A drawing is stored in many rows while it is drawn. This makes them one."""
        # A damaged drawing stays as it is, and must not stop the game.
        with self.writing() as db, suppress(msgspec.DecodeError):
            if len(rows := self._ink_rows(game, turn)) > 1:
                changes = [change for row in rows for change in unpack(row)]
                db.execute("DELETE FROM ink WHERE game_id = ? AND turn = ?", (game, turn))
                self.append_ink(game, {turn: changes})

    def games(self) -> list[GameRow]:
        """Oldest first."""
        return self._games("")

    def last_played(self) -> GameRow | None:
        return max(self.games()[::-1], key=lambda row: row.last_played, default=None)

    def game(self, game: int) -> GameRow:
        return next(iter(self._games("WHERE games.id = ?", game)))

    def _games(self, clause: str, *values: object) -> list[GameRow]:
        rows = self.read(
            "SELECT games.id, lesson_id, class_id, name, table_number, kind, utc, clock, finished"
            f" FROM games JOIN classes ON classes.id = class_id {clause} ORDER BY games.id",
            *values,
        )
        stretches = defaultdict(list)
        for game, *stretch in self.read(
            "SELECT game_id, played.lesson_id, first_utc, last_utc FROM lesson_games AS played"
            f" JOIN games ON games.id = game_id {clause} ORDER BY first_utc",
            *values,
        ):
            stretches[game].append(Stretch(*stretch))
        fields = [dict(zip(GameRow.__annotations__, (*row, stretches[row[0]]), strict=True)) for row in rows]
        with database.plain_errors(self.home):
            return msgspec.convert(fields, list[GameRow], strict=False)

    def history(self, game: int) -> list[Stored]:
        rows = self.read("SELECT utc, at, command_id, body FROM events WHERE game_id = ? ORDER BY id", game)
        read = self.game(game).rules.read_event
        with database.plain_errors(self.home):
            if merges := self.merges():
                return [Stored(utc, at, by, _with_merges(read(body), merges)) for utc, at, by, body in rows]
            return [Stored(utc, at, by, read(body)) for utc, at, by, body in rows]

    def has_play(self, game: GameRow) -> bool:
        """Whether any word was played to its end. It reads no further than the first."""
        with database.plain_errors(self.home):
            rows = self._db.execute("SELECT body FROM events WHERE game_id = ? ORDER BY id", (game.id,))
            with closing(rows):
                return any(game.rules.read_event(body).is_result for (body,) in rows)

    def ink(self, game: int, turn: TurnId) -> list[TimedChange]:
        with database.plain_errors(self.home):
            return [change for row in self._ink_rows(game, turn) for change in unpack(row)]

    def outline(self, game: int, turn: TurnId, finest_step: float, about: int) -> list[Stroke]:
        """The finished picture, in about so many points."""
        with database.plain_errors(self.home):
            return picture(outline(self._ink_rows(game, turn), finest_step, about))

    def _ink_rows(self, game: int, turn: TurnId) -> list[bytes]:
        return [
            row for (row,) in self.read("SELECT marks FROM ink WHERE game_id = ? AND turn = ? ORDER BY id", game, turn)
        ]

    def names(self) -> dict[PupilId, str]:
        return dict(self.read("SELECT id, name FROM pupils"))

    def merges(self) -> dict[PupilId, PupilId]:
        """`history` applies these. Whoever reads events by SQL must do so too."""
        return dict(self.read("SELECT id, pupil_id FROM merges"))

    def recall(self, name: str) -> Any:
        rows = self.read("SELECT value FROM preferences WHERE name = ?", name)
        try:
            return msgspec.json.decode(rows[0][0]) if rows else None
        except msgspec.DecodeError:
            return None  # No lesson should stop for a preference.

    def remember(self, name: str, value: object) -> None:
        with self.writing() as db:
            db.execute("REPLACE INTO preferences VALUES (?, ?)", (name, msgspec.json.encode(value).decode()))


def _lesson_at(db: sqlite3.Connection, class_id: int, utc: float) -> int:
    """The latest lesson if it is this class's and still going on, and else a new one."""
    latest = db.execute(
        "SELECT played.lesson_id, class_id, max(last_utc) FROM lesson_games AS played JOIN games ON games.id = game_id"
        " WHERE played.lesson_id = (SELECT max(id) FROM lessons)"
    ).fetchone()
    if latest[1] == class_id and abs(utc - latest[2]) < LESSON_GAP:
        return int(latest[0])
    return cast(int, db.execute("INSERT INTO lessons (utc) VALUES (?)", (utc,)).lastrowid)


def _note_play(db: sqlite3.Connection, lesson: int, game: int, utc: float) -> None:
    db.execute("INSERT OR IGNORE INTO lesson_games VALUES (?, ?, ?, ?)", (lesson, game, utc, utc))
    db.execute("UPDATE lesson_games SET last_utc = ? WHERE lesson_id = ? AND game_id = ?", (utc, lesson, game))


def _with_merges(event: e.Event, merges: Mapping[PupilId, PupilId]) -> e.Event:
    """Merging two pupils changes no stored event. The entry that went is read as the one that stayed."""

    def own(*pupils: PupilId) -> tuple[PupilId, ...]:
        return tuple(merges.get(pupil, pupil) for pupil in pupils)

    changes: dict[str, object] = {}
    for name in event.__struct_fields__:
        value = getattr(event, name)
        if name in ("pupil", "guesser", "drawer") and value in merges:
            changes[name] = merges[value]
        elif name == "beside":
            changes[name] = own(*value)
        elif name == "seats":
            changes[name] = tuple(replace(seat, pupil=own(seat.pupil)[0]) for seat in value)
    if isinstance(event, e.GameStarted):
        changes["sides"] = tuple(own(*side) for side in event.sides)
        changes["drawn_before"] = {word: own(*drawers) for word, drawers in event.drawn_before.items()}
    return structs.replace(event, **changes) if changes else event
