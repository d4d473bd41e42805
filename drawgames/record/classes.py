"""Class lists. Events hold only pupils' ids, so a name lives here and nowhere else."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

import msgspec

from drawgames.engine.values import PupilId, Refused
from drawgames.record.store import Record
from drawgames.translation import ENGLISH, translatable
from drawgames.words.deck import Entry
from drawgames.words.names import LONGEST_NAME, name_key, shown


def find(record: Record, class_id: int, name: str) -> PupilId | None:
    return next((p for p, own in members(record, class_id).items() if name_key(own) == name_key(name)), None)


def listed(record: Record, class_id: int) -> list[PupilId]:
    rows = record.read("SELECT id FROM pupils WHERE class_id = ? AND place IS NOT NULL ORDER BY place", class_id)
    return [pupil for (pupil,) in rows]


def deleted(record: Record) -> set[PupilId]:
    """The nameless seats that deleted pupils have left."""
    return {pupil for (pupil,) in record.read("SELECT id FROM pupils WHERE deleted")}


def class_of(record: Record, pupil: PupilId) -> int:
    rows = record.read("SELECT class_id FROM pupils WHERE id = ? AND deleted IS NULL", pupil)
    if not rows:
        raise Refused("That pupil is no longer in the record. Choose another.")
    return int(rows[0][0])


def class_names(record: Record) -> dict[int, str]:
    return dict(record.read("SELECT id, name FROM classes ORDER BY name"))


def members(record: Record, class_id: int) -> dict[PupilId, str]:
    """In alphabetical order, with those who are off the class list."""
    rows = record.read("SELECT id, name FROM pupils WHERE class_id = ? AND deleted IS NULL", class_id)
    return dict(sorted(rows, key=lambda row: row[1].casefold()))


def rename(record: Record, pupil: PupilId, typed: str) -> None:
    name = tidy_name(typed)
    if find(record, class_of(record, pupil), name) not in (None, pupil):
        raise Refused(f"The class already has a {name}. Add an initial.")
    with record.writing() as db:
        db.execute("UPDATE pupils SET name = ? WHERE id = ?", (name, pupil))


def class_lists(record: Record) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {name: [] for name in class_names(record).values()}
    for class_name, pupil in record.read(
        "SELECT classes.name, pupils.name FROM pupils JOIN classes ON classes.id = class_id"
        " WHERE place IS NOT NULL ORDER BY place"
    ):
        lists[class_name].append(pupil)
    return lists


def find_class(record: Record, name: str) -> int:
    with record.writing() as db:
        db.execute("INSERT OR IGNORE INTO classes (name) VALUES (?)", (name,))
    return int(record.read("SELECT id FROM classes WHERE name = ?", name)[0][0])


def enrol(record: Record, class_id: int, names: Sequence[str], respell: bool = True) -> list[PupilId]:
    """The pupils with these names, new ones included. A pupil who is known keeps their id."""
    # Where an older record has two entries that look alike, the one on the class list is meant.
    everyone, on_list = members(record, class_id), listed(record, class_id)
    known = {name_key(everyone[pupil]): pupil for pupil in (*everyone, *on_list)}
    with record.writing() as db:
        for name in names:
            if name_key(name) not in known:
                added = db.execute("INSERT INTO pupils (class_id, name) VALUES (?, ?)", (class_id, name))
                known[name_key(name)] = added.lastrowid or 0
            elif respell:
                db.execute("UPDATE pupils SET name = ? WHERE id = ?", (name, known[name_key(name)]))
    return [known[name_key(name)] for name in names]


def forget(record: Record, pupil: PupilId) -> None:
    """Only for a pupil who has been in no game."""
    with record.writing() as db:
        db.execute("DELETE FROM pupils WHERE id = ?", (pupil,))


def set_list(record: Record, class_id: int, pupils: Sequence[PupilId]) -> None:
    """Pupils who are taken off the list keep their past games."""
    with record.writing() as db:
        db.execute("UPDATE pupils SET place = NULL WHERE class_id = ?", (class_id,))
        db.executemany("UPDATE pupils SET place = ? WHERE id = ?", enumerate(pupils))


def add_to_list(record: Record, class_id: int, pupil: PupilId) -> None:
    with record.writing() as db:
        db.execute(
            "UPDATE pupils SET place = (SELECT coalesce(max(place) + 1, 0) FROM pupils WHERE class_id = ?)"
            " WHERE id = ? AND place IS NULL AND deleted IS NULL",
            (class_id, pupil),
        )


def unlisted(record: Record) -> set[PupilId]:
    """Those who are off the list of a class that has one."""
    rows = record.read(
        "SELECT id FROM pupils WHERE place IS NULL AND deleted IS NULL"
        " AND class_id IN (SELECT class_id FROM pupils WHERE place IS NOT NULL)"
    )
    return {pupil for (pupil,) in rows}


def word_lists(record: Record) -> dict[str, list[Entry]]:
    """The words of every game's list, by language."""
    rows = record.read(
        "SELECT DISTINCT json_extract(body, '$.language'), word.value FROM games"
        " JOIN events ON events.id = (SELECT min(id) FROM events WHERE game_id = games.id),"
        " json_each(body, '$.words') AS word"
    )
    lists = defaultdict(list)
    for language, entry in rows:
        lists[language].append(msgspec.json.decode(entry, type=Entry))
    return lists


def tidy_name(typed: str) -> str:
    """One name that a teacher or a pupil has typed."""
    if not (name := shown(typed)):
        raise Refused(translatable("Type the name first."))
    if len(name) > LONGEST_NAME:
        raise Refused(translatable("That name is longer than %(most)d letters. Type a shorter one."), most=LONGEST_NAME)
    return name


def locale(record: Record, class_id: int) -> str:
    """The language of what this class's pupils read."""
    return str(record.recall(locale_key(class_id)) or ENGLISH)


def locale_key(class_id: int) -> str:
    return f"locale of class {class_id}"


def choices_key(class_id: int) -> str:
    return f"set-up of class {class_id}"


_PLAYERS = """
    SELECT games.id, member.value FROM games
    JOIN events ON events.id = (SELECT min(id) FROM events WHERE game_id = games.id),
    json_tree(body, '$.sides') AS member
    WHERE class_id = ?1 AND member.type = 'integer'
    UNION
    SELECT games.id, json_extract(body, '$.pupil') FROM games CROSS JOIN events ON game_id = games.id
    WHERE class_id = ?1 AND body GLOB '{"type":"Arrived"*'
"""


def check_merge(record: Record, pupil: PupilId, into: PupilId) -> None:
    """One pupil cannot have two seats in a game."""
    class_id, names = class_of(record, pupil), record.names()
    if pupil == into or class_of(record, into) != class_id:
        raise Refused("Choose two different pupils of the same class.")
    merges = record.merges()
    players = {(game, merges.get(player, player)) for game, player in record.read(_PLAYERS, class_id)}
    if shared := [game for game, player in players if player == pupil and (game, into) in players]:
        day = datetime.fromtimestamp(record.game(max(shared)).utc)
        raise Refused(
            f"{names[pupil]} and {names[into]} both played in one game on {day.day} {day:%b %Y}, so they cannot be "
            "merged. If they are one pupil, delete that game first."
        )


def merge(record: Record, pupil: PupilId, into: PupilId) -> None:
    """`into` keeps its name, and gains the other's games."""
    check_merge(record, pupil, into)
    with record.writing() as db:
        db.execute("UPDATE merges SET pupil_id = ? WHERE pupil_id = ?", (into, pupil))
        db.execute("INSERT INTO merges VALUES (?, ?)", (pupil, into))
        db.execute(
            "UPDATE pupils SET place = coalesce(place, (SELECT place FROM pupils WHERE id = ?)) WHERE id = ?",
            (pupil, into),
        )
        db.execute("DELETE FROM pupils WHERE id = ?", (pupil,))
        db.execute("DELETE FROM preferences WHERE name = 'room'")
