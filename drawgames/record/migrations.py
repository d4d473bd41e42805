"""The record's format, and the numbered steps from each older version of it."""

import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import DecodeError
from msgspec.json import Decoder, encode

from drawgames.record import automatic_backups
from drawgames.record.home import Home, Progress
from drawgames.record.packed_ink import TimedChange, pack, unpack

# The steps share no queries with store.py, which follows the newest format.
_LESSON_GAP = 45 * 60
_PLAY = """
    SELECT games.id, lesson_id, class_id, events.utc, body GLOB '{"type":"GameStarted"*'
    FROM events JOIN games ON games.id = game_id
    WHERE body GLOB '{"type":"GameStarted"*' OR body GLOB '{"type":"Dealt"*'
        OR body GLOB '{"type":"TurnEnded"*' AND json_extract(body, '$.outcome') IN ('guessed', 'missed', 'foul')
    ORDER BY events.id
"""
_STARTS = "SELECT game_id, body FROM events WHERE id IN (SELECT min(id) FROM events GROUP BY game_id)"
_LESSON_NEAR = """
    SELECT played.lesson_id FROM lesson_games AS played JOIN games ON games.id = game_id
    WHERE class_id = (SELECT class_id FROM games WHERE id = :game) AND :utc BETWEEN first_utc - :gap AND last_utc + :gap
    ORDER BY game_id != :game
"""


def _to_version_2(db: sqlite3.Connection, *_: object) -> None:
    """Lists each lesson's games. Lessons keep their ids, and play that was resumed outside any gets a new one."""
    db.execute(
        "CREATE TABLE lesson_games (lesson_id INTEGER NOT NULL REFERENCES lessons,"
        " game_id INTEGER NOT NULL REFERENCES games, first_utc REAL NOT NULL, last_utc REAL NOT NULL,"
        " PRIMARY KEY (game_id, lesson_id))"
    )
    latest: dict[int, tuple[int, float]] = {}  # Each class's lesson, and when it last played.
    for game, first_lesson, class_id, utc, starts in db.execute(_PLAY).fetchall():
        lesson, last = latest.get(class_id, (first_lesson, utc))
        if starts:
            lesson = first_lesson
        elif abs(utc - last) >= _LESSON_GAP:
            lesson = db.execute("INSERT INTO lessons (utc) VALUES (?)", (utc,)).lastrowid
        latest[class_id] = lesson, utc
        _note_play(db, lesson, game, utc)


def _note_play(db: sqlite3.Connection, lesson: int, game: int, utc: float) -> None:
    db.execute("INSERT OR IGNORE INTO lesson_games VALUES (?, ?, ?, ?)", (lesson, game, utc, utc))
    db.execute("UPDATE lesson_games SET last_utc = ? WHERE lesson_id = ? AND game_id = ?", (utc, lesson, game))


def _to_version_3(db: sqlite3.Connection, home: Home, progress: Progress) -> None:
    _pack_text_ink(db, progress)
    # An unfinished deletion of format 1 did not say which backups hold what was deleted, so they all have to go.
    traces = {"backups": [copy.folder.name for copy in automatic_backups.restorable(home)]}
    db.execute("UPDATE preferences SET value = ? WHERE name = 'unswept' AND value = 'true'", (json.dumps(traces),))
    _gather_games_own_ticks(db)
    _point_lessons_at_ids(db)
    for game, body in db.execute(_STARTS).fetchall():
        start = json.loads(body)
        if start["settings"]["kind"] != "everyone_plays":
            _write_out_renumbered_sides(db, game)
            continue
        # A drawing that was blanked while it was guessed ended as a foul, which took its viewers out of the count.
        db.execute(
            """UPDATE events SET body = json_set(body, '$.outcome', 'missed')
            WHERE game_id = ? AND body GLOB '{"type":"TurnEnded"*"outcome":"foul"*'""",
            (game,),
        )
        db.execute(
            """UPDATE events SET body = json_set(body, '$.step', 'help')
            WHERE game_id = ? AND body GLOB '{"type":"StepBegan"*"step":"letter"*'""",
            (game,),
        )
        if start["settings"]["way"] in ("draw", "around"):
            _keep_second_chances(db, game)
        if start["settings"]["way"] == "hear":
            _list_lessons_without_turns(db, game)


def _keep_second_chances(db: sqlite3.Connection, game: int) -> None:
    """Their steps are no longer played. So each guess is given the word, the pupils and the time that those implied."""
    devices: dict[int, int | None] = {}
    absent: set[int] = set()
    guesses: dict[int, dict[str, object]] = {}
    word, began, hinted = None, 0.0, False
    for row, at, body in db.execute(
        "SELECT id, at, body FROM events WHERE game_id = ? ORDER BY id", (game,)
    ).fetchall():
        match event := json.loads(body):
            case {"type": "Seated", "pupil": pupil}:
                devices[pupil] = event["device"]
            case {"type": "Left", "pupil": pupil}:
                absent.add(pupil)
            case {"type": "Arrived", "pupil": pupil}:
                absent.discard(pupil)
            case {"type": "StepBegan", "again": True, "step": step}:
                word, began, hinted = event["word"], at if step == "guess" else began, step == "help"
                db.execute("DELETE FROM events WHERE id = ?", (row,))
            case {"type": "Practised", "device": device}:
                seated = {one for one, own in devices.items() if own == device}
                guesser, *beside = sorted(seated - absent or seated)  # A merged pupil can come back by another id.
                asked = {"guesser": guesser, "beside": beside, "word": word, "hinted": hinted}
                guesses[row] = event | asked | {"text": "", "seconds": round(at - began, 2)}
    last = {(guess["word"], guess["device"]): row for row, guess in guesses.items()}.values()
    for row, guess in guesses.items():
        db.execute("UPDATE events SET body = ? WHERE id = ?", (encode(guess | {"ends": row in last}).decode(), row))


def _gather_games_own_ticks(db: sqlite3.Connection) -> None:
    """Stored set-up forms had a field for each of these, and now hold them among their `choices`."""

    def gather(form: dict[str, object]) -> dict[str, object]:
        ticks = ("own_team_guesses", "word_sheet", "private_screen", "by_itself")
        ticked = {name: "true" for name in ticks if form.pop(name, False)}
        return {**form, "choices": ticked} if ticked else form

    for key, value in db.execute("SELECT * FROM preferences WHERE name GLOB 'set-up *'").fetchall():
        db.execute("REPLACE INTO preferences VALUES (?, ?)", (key, json.dumps(json.loads(value, object_hook=gather))))


def _point_lessons_at_ids(db: sqlite3.Connection) -> None:
    """Stored forms named their deck and topics. Those names become ids, so every backup of a record gets the same."""
    stored = {key: json.loads(value) for key, value in db.execute("SELECT * FROM preferences WHERE json_valid(value)")}
    index: dict[str, dict[str, Any]] = {
        name: {"name": name, "unread" if isinstance(noted, list) else "looked_at": noted}
        for name, noted in stored.get("checked decks", {}).items()
    }

    def ids(words: dict[str, Any] | None) -> dict[str, Any] | None:
        if not (words and words.get("deck")):
            return None
        name, topics = words["deck"], words.get("topics", [])
        deck = index.setdefault(name, {"name": name})
        deck |= {"pointed_at": True, "units": deck.get("units", {}) | {topic: {"name": topic} for topic in topics}}
        return {"deck": name, "units": topics, "levels": words.get("levels", [])}

    def lesson(kind: str, form: dict[str, Any], locale: str) -> dict[str, Any]:
        settings = form | {"deck": "", "topics": [], "levels": [], "language": "", "locale": locale}
        # Only the order of the times is used: a class with no form of its own takes the latest.
        return {"kind": kind, "form": settings, "words": ids(form), "utc": int(form == anyones.get(kind))}

    anyones = {kind: stored.get(f"set-up {kind}") for kind in ("draw_out", "whats_missing", "everyone_plays")}
    db.execute("DELETE FROM preferences WHERE name GLOB 'set-up *' OR name = 'checked decks'")
    for (class_id,) in db.execute("SELECT id FROM classes").fetchall():
        own, locale = stored.get(f"set-up of class {class_id}", {}), stored.get(f"locale of class {class_id}", "en")
        last = {kind: lesson(kind, form, locale) for kind, form in (anyones | own.get("forms", {})).items() if form}
        saved = [lesson(one["kind"], one["form"], locale) for one in own.get("saved", [])]
        choices = {"last": last, "words": ids(own.get("words")), "saved": saved}
        db.execute("INSERT INTO preferences VALUES (?, ?)", (f"set-up of class {class_id}", json.dumps(choices)))
    db.execute("INSERT INTO preferences VALUES ('deck index', ?)", (json.dumps(index),))


def _pack_text_ink(db: sqlite3.Connection, progress: Progress) -> None:
    """Format 1 stored ink as JSON. Format 2 still holds some if its own upgrade was cut short."""
    read_text, where = Decoder(list[TimedChange]).decode, "WHERE game_id = ? AND turn = ?"
    drawings = db.execute("SELECT DISTINCT game_id, turn FROM ink WHERE typeof(marks) = 'text'").fetchall()
    for done, drawing in enumerate(drawings):
        progress(done / len(drawings))
        rows = [row for (row,) in db.execute(f"SELECT marks FROM ink {where} ORDER BY id", drawing)]
        try:
            changes = [change for row in rows for change in (read_text(row) if isinstance(row, str) else unpack(row))]
        except DecodeError:
            # One damaged drawing must not keep the rest shut. Its bytes stay, and still read as damaged.
            db.execute(f"UPDATE ink SET marks = CAST(marks AS BLOB) {where}", drawing)
        else:
            db.execute(f"DELETE FROM ink {where}", drawing)
            db.execute("INSERT INTO ink (game_id, turn, marks) VALUES (?, ?, ?)", (*drawing, pack(changes)))
    db.execute("DELETE FROM preferences WHERE name = 'unpacked ink'")


def _write_out_renumbered_sides(db: sqlite3.Connection, game: int) -> None:
    """Picking the first drawer used to renumber the sides, so the game is given the numbers that it was played with."""
    opening = []
    for row, body in db.execute("SELECT id, body FROM events WHERE game_id = ? ORDER BY id", (game,)):
        if (event := json.loads(body))["type"] == "Dealt":
            break
        opening.append((row, event))
    start = opening[0][1]
    sides = [list(side) for side in start["sides"]]
    settled = []
    for place, (_, event) in enumerate(opening):
        if event["type"] == "Arrived":
            sides += [[]] * (event["side"] == len(sides))
            if event["pupil"] not in sides[event["side"]]:
                sides = [[pupil for pupil in side if pupil != event["pupil"]] for side in sides]
                sides[event["side"]].append(event["pupil"])
        elif event["type"] == "DrawerPicked":
            first = next((number for number, side in enumerate(sides) if event["pupil"] in side), 0)
            sides = sides[first:] + sides[:first]
            start["sides"], settled = [list(side) for side in sides], opening[: place + 1]
    for row, event in settled:
        if event["type"] == "Arrived":
            event["side"] = next(number for number, side in enumerate(start["sides"]) if event["pupil"] in side)
        db.execute("UPDATE events SET body = ? WHERE id = ?", (encode(event).decode(), row))


def _list_lessons_without_turns(db: sqlite3.Connection, game: int) -> None:
    """A game with no turns used to stay in the lesson that it began in."""
    shown = """SELECT utc FROM events WHERE game_id = ? AND body GLOB '{"type":"BoardsShown"*' ORDER BY id"""
    for (utc,) in db.execute(shown, (game,)).fetchall():
        near = db.execute(_LESSON_NEAR, {"game": game, "utc": utc, "gap": _LESSON_GAP}).fetchone()
        lesson = near[0] if near else db.execute("INSERT INTO lessons (utc) VALUES (?)", (utc,)).lastrowid
        _note_play(db, lesson or 0, game, utc)


MIGRATIONS: dict[int, Callable[[sqlite3.Connection, Home, Progress], object]] = {2: _to_version_2, 3: _to_version_3}
"""By the version that each step leads to, from 2. schema.sql is always the newest version.

A step must not commit, and so must not call `executescript`.
"""


def newest_version() -> int:
    return max(MIGRATIONS, default=1)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def create_tables(db: sqlite3.Connection) -> None:
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    db.executescript(f"BEGIN; {schema} PRAGMA user_version={newest_version()}; COMMIT")


def upgrade(db: sqlite3.Connection, home: Home, progress: Progress) -> None:
    """One transaction, so a failure or a kill leaves the record as it was. An empty database is version 0."""
    version = version_of(db)
    if version == 0:
        create_tables(db)
    elif version < newest_version():
        with db:
            db.execute("BEGIN IMMEDIATE")
            for step in range(version + 1, newest_version() + 1):
                MIGRATIONS[step](db, home, progress)
            db.execute(f"PRAGMA user_version={newest_version()}")
