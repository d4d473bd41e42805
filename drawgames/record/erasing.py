"""Deletes a pupil, a game or a class, so that no byte of it is left in the record's files or automatic backups."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from drawgames.record import classes, copies
from drawgames.record.database import plain_errors
from drawgames.record.home import HomeError
from drawgames.record.store import Record
from drawgames.rules.terms import PupilId

UNSWEPT = "unswept"
"""A preference that is set with each deletion, so that one cut short by a crash is finished at the next start."""

_IDS = "(SELECT :pupil UNION SELECT id FROM merges WHERE pupil_id = :pupil)"
_OF_CLASS = "game_id IN (SELECT id FROM games WHERE class_id = :class)"
_ERASE_PUPIL = (
    f"""DELETE FROM ink WHERE (game_id, turn) IN (
        SELECT game_id, json_extract(body, '$.turn') FROM events
        WHERE {_OF_CLASS} AND body GLOB '{{"type":"Dealt"*' AND json_extract(body, '$.drawer') IN {_IDS})""",
    f"""UPDATE events SET body = json_set(body, '$.text', '')
        WHERE {_OF_CLASS} AND body GLOB '{{"type":"Guessed"*' AND json_extract(body, '$.text') IS NOT NULL
        AND (json_extract(body, '$.guesser') IN {_IDS}
            OR json_extract(body, '$.verdict') = 'no' AND holds_name(json_extract(body, '$.text')))""",
    "UPDATE pupils SET deleted = (SELECT coalesce(max(deleted), 0) + 1 FROM pupils), place = NULL WHERE id = :pupil",
    "UPDATE pupils SET name = 'Deleted pupil ' || deleted WHERE id = :pupil",
)


def delete_pupil(record: Record, pupil: PupilId) -> None:
    """Leaves a nameless seat, whose verdicts and scores keep the others' results whole."""
    values = {"pupil": pupil, "class": classes.class_of(record, pupil)}
    name = _as_typed(record.names()[pupil])
    with _erasing(record) as db:
        db.create_function("holds_name", 1, lambda guess: bool(name.search(guess or "")))
        for statement in _ERASE_PUPIL:
            db.execute(statement, values)


def delete_games(record: Record, games: Iterable[int]) -> None:
    with _erasing(record) as db:
        _delete_games(db, [(game,) for game in games])


def delete_class(record: Record, class_id: int) -> None:
    with _erasing(record) as db:
        _delete_games(db, record.read("SELECT id FROM games WHERE class_id = ?", class_id))
        db.execute("DELETE FROM merges WHERE pupil_id IN (SELECT id FROM pupils WHERE class_id = ?)", (class_id,))
        db.execute("DELETE FROM pupils WHERE class_id = ?", (class_id,))
        db.execute("DELETE FROM classes WHERE id = ?", (class_id,))


def sweep(record: Record) -> None:
    """Destroys the traces of what has been deleted, if any are left."""
    if not record.recall(UNSWEPT):
        return
    try:
        with plain_errors(record.home):
            copies.destroy_records(record.home)
        record.read("VACUUM")
        ((busy, _, _),) = record.read("PRAGMA wal_checkpoint(TRUNCATE)")
    except HomeError as error:
        raise _traces_left("Free some disk space and close other programs") from error
    if busy:
        raise _traces_left("Close the notebooks and programs that are reading the record")
    record.remember(UNSWEPT, False)


@contextmanager
def _erasing(record: Record) -> Iterator[sqlite3.Connection]:
    with record.writing() as db:
        yield db
        db.execute("DELETE FROM preferences WHERE name = 'room'")
        record.remember(UNSWEPT, True)
    sweep(record)


def _delete_games(db: sqlite3.Connection, games: list[tuple[int]]) -> None:
    db.executemany("DELETE FROM ink WHERE game_id = ?", games)
    db.executemany("DELETE FROM events WHERE game_id = ?", games)
    db.executemany("DELETE FROM games WHERE id = ?", games)
    db.execute("DELETE FROM lessons WHERE id NOT IN (SELECT lesson_id FROM games)")


def _as_typed(name: str) -> re.Pattern[str]:
    """Pupils type one another's names as guesses, and mostly the first name alone."""
    first = name.split()[0]
    return re.compile(rf"(?<!\w){re.escape(first if len(first) > 2 else name)}(?!\w)", re.IGNORECASE)


def _traces_left(step: str) -> HomeError:
    return HomeError(f"It is deleted, but traces are still on the disk. {step}, then start drawgames again.")
