"""Deletes a pupil, a game or a class, so that no byte of it is left in the record's files or automatic backups."""

import re
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from msgspec import convert

from drawgames.engine.values import PupilId
from drawgames.record import automatic_backups, classes, folder
from drawgames.record.automatic_backups import Copy
from drawgames.record.database import check_sound, open_as_stored, plain_errors
from drawgames.record.home import Home, HomeError, Progress, part_of, unwatched
from drawgames.record.name_finder import NameFinder
from drawgames.record.store import GameRow, Record
from drawgames.words.deck import DeckError
from drawgames.words.names import name_key
from drawgames.words.own_pictures import pupils_pictures

UNSWEPT = "unswept"
"""A preference that names the backups and notebooks, so that the next start finishes a deletion that was cut short."""

_IDS = "(SELECT :pupil UNION SELECT id FROM merges WHERE pupil_id = :pupil)"
_OF_CLASS = "game_id IN (SELECT id FROM games WHERE class_id = :class)"
_LANGUAGE = """(SELECT json_extract(start.body, '$.language') FROM events AS start
    WHERE start.game_id = events.game_id ORDER BY start.id LIMIT 1)"""
_ERASE_PUPIL = (
    f"""DELETE FROM ink WHERE (game_id, turn) IN (
        SELECT game_id, json_extract(body, '$.turn') FROM events
        WHERE {_OF_CLASS} AND body GLOB '{{"type":"Dealt"*' AND json_extract(body, '$.drawer') IN {_IDS})""",
    f"""UPDATE events SET body = json_set(body, '$.text', '')
        WHERE {_OF_CLASS} AND (body GLOB '{{"type":"Guessed"*' OR body GLOB '{{"type":"Answered"*')
        AND json_extract(body, '$.text') IS NOT NULL
        AND (json_extract(body, '$.guesser') IN {_IDS}
            OR json_extract(body, '$.verdict') != 'yes' AND holds_name(json_extract(body, '$.text'), {_LANGUAGE}))""",
    "UPDATE pupils SET deleted = (SELECT coalesce(max(deleted), 0) + 1 FROM pupils), place = NULL WHERE id = :pupil",
    "UPDATE pupils SET name = 'Deleted pupil ' || deleted WHERE id = :pupil",
)


@dataclass(frozen=True)
class _Traces:
    """The backups and notebooks that still hold something deleted."""

    backups: tuple[str, ...] = ()
    notebooks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Deletion:
    erase: Callable[[sqlite3.Connection], None]
    is_in: Callable[[sqlite3.Connection], bool]
    """Whether a copy of the record holds it. Ids alone do not say, since a copy can be of another record."""
    is_named_in: Callable[[str], bool] | None = None
    """Whether a text holds a name that goes with it. A game has none."""


@dataclass(frozen=True)
class Reach:
    """The automatic backups that a deletion removes, and those of which nobody can say whether it should."""

    holding: list[Copy]
    unreadable: list[Copy]
    notebooks: list[Path]
    """Those whose outputs it clears, from the home folder down."""


def of_pupil(record: Record, pupil: PupilId) -> Deletion:
    """Leaves a nameless seat, whose verdicts and scores keep the others' results whole."""
    class_id, name = classes.class_of(record, pupil), record.names()[pupil]
    ids = {pupil, *(entry for entry, into in record.merges().items() if into == pupil)}
    class_name, finder = classes.class_names(record)[class_id], NameFinder([name], classes.word_lists(record))

    def erase(db: sqlite3.Connection) -> None:
        db.create_function("holds_name", 2, lambda guess, language: finder.holds_name(guess or "", language))
        for statement in _ERASE_PUPIL:
            db.execute(statement, {"pupil": pupil, "class": class_id})

    def is_in(db: sqlite3.Connection) -> bool:
        classmates = db.execute(
            "SELECT pupils.id, pupils.name FROM pupils JOIN classes ON classes.id = class_id"
            " WHERE classes.name = ? AND deleted IS NULL",
            (class_name,),
        )
        return any(own in ids or name_key(called) == name_key(name) for own, called in classmates)

    return Deletion(erase, is_in, finder.holds_name)


def of_games(rows: Sequence[GameRow]) -> Deletion:
    def is_in(db: sqlite3.Connection) -> bool:
        return not set(db.execute("SELECT id, utc FROM games")).isdisjoint((row.id, row.utc) for row in rows)

    return Deletion(lambda db: delete_games(db, [row.id for row in rows]), is_in)


def of_class(record: Record, class_id: int) -> Deletion:
    name, pupils = classes.class_names(record)[class_id], NameFinder(classes.members(record, class_id).values(), {})

    def erase(db: sqlite3.Connection) -> None:
        delete_games(db, [game for (game,) in db.execute("SELECT id FROM games WHERE class_id = ?", (class_id,))])
        db.execute("DELETE FROM merges WHERE pupil_id IN (SELECT id FROM pupils WHERE class_id = ?)", (class_id,))
        db.execute("DELETE FROM pupils WHERE class_id = ?", (class_id,))
        db.execute("DELETE FROM classes WHERE id = ?", (class_id,))
        keys = classes.locale_key(class_id), classes.choices_key(class_id)
        db.execute("DELETE FROM preferences WHERE name IN (?, ?)", keys)

    def is_named_in(text: str) -> bool:
        return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)) or pupils.holds_name(text)

    return Deletion(erase, lambda db: (name,) in db.execute("SELECT name FROM classes").fetchall(), is_named_in)


def reach(home: Home, deletion: Deletion) -> Reach:
    found = Reach([], [], folder.may_show(home, deletion.is_named_in) if deletion.is_named_in else [])
    for copy in automatic_backups.every_copy(home):
        place = Home(copy.folder)
        try:
            with closing(open_as_stored(place)) as db, plain_errors(place):
                if copy.why is automatic_backups.Why.SET_ASIDE:
                    check_sound(db, place)
                if deletion.is_in(db):
                    found.holding.append(copy)
        except HomeError:
            found.unreadable.append(copy)
    return found


def delete(
    record: Record, deletion: Deletion, utc: float, *, unreadable_too: bool = False, progress: Progress = unwatched
) -> None:
    found = reach(record.home, deletion)
    earlier, copies = _left_to_sweep(record), found.holding + (found.unreadable if unreadable_too else [])
    backups = (*earlier.backups, *(copy.folder.name for copy in copies))
    notebooks = (*earlier.notebooks, *(file.as_posix() for file in found.notebooks))
    with record.writing() as db:
        deletion.erase(db)
        db.execute("DELETE FROM preferences WHERE name = 'room'")
        record.remember(UNSWEPT, _Traces(backups, notebooks))
    sweep(record, utc, progress)


def is_swept(record: Record) -> bool:
    return not record.recall(UNSWEPT)


def sweep(record: Record, utc: float, progress: Progress = unwatched) -> None:
    """Destroys the traces of what has been deleted, if any are left. No backup goes until there is a fresh one."""
    automatic_backups.clear_drafts(record.home)
    if is_swept(record):
        return
    traces = _left_to_sweep(record)
    try:
        _remove_pictures(record)
        progress(0.2)
        record.read("VACUUM")
        progress(0.6)
        ((busy, _, _),) = record.read("PRAGMA wal_checkpoint(TRUNCATE)")
        if not busy:
            old = [copy for copy in automatic_backups.every_copy(record.home) if copy.folder.name in traces.backups]
            with plain_errors(record.home), closing(open_as_stored(record.home)) as db:
                automatic_backups.keep(db, record.home, automatic_backups.Why.DAILY, utc, part_of(progress, 0.7, 1))
                for copy in old:
                    automatic_backups.remove_record(copy.folder)
    except HomeError as error:
        raise _traces_left("Free some disk space and close other programs") from error
    if busy:
        raise _traces_left("Close the notebooks and programs that are reading the record")
    _clear_notebooks(record, traces.notebooks)
    record.remember(UNSWEPT, False)


def _clear_notebooks(record: Record, names: Sequence[str]) -> None:
    """One that cannot be written holds up none of the others."""
    stuck = []
    for name in names:
        try:
            folder.clear_outputs(record.home.folder / name)
        except DeckError:
            stuck.append(name)
    if stuck:
        record.remember(UNSWEPT, _Traces(notebooks=tuple(stuck)))
        raise _traces_left(f"Delete {', '.join(stuck)} in the home folder, or make it writable")


def _remove_pictures(record: Record) -> None:
    """A pupil's drawing that became a deck's picture goes with its ink."""
    with plain_errors(record.home):
        for file, game, turn in pupils_pictures(record.home.decks):
            if not record.ink(game, turn):
                file.unlink()


def delete_games(db: sqlite3.Connection, games: Sequence[int]) -> None:
    """From this record alone."""
    for table, column in (("ink", "game_id"), ("events", "game_id"), ("lesson_games", "game_id"), ("games", "id")):
        db.executemany(f"DELETE FROM {table} WHERE {column} = ?", [(game,) for game in games])
    db.execute("DELETE FROM lessons WHERE id NOT IN (SELECT lesson_id FROM lesson_games)")


def _left_to_sweep(record: Record) -> _Traces:
    return convert(record.recall(UNSWEPT) or {}, _Traces)


def _traces_left(step: str) -> HomeError:
    return HomeError(f"It is deleted, but traces are still on the disk. {step}, then start drawgames again.")
