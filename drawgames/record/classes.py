"""Class lists. Events hold only pupils' ids, so a name lives here and nowhere else."""

from collections.abc import Sequence

from drawgames.record.store import Record
from drawgames.rules.terms import PupilId, Refused

MOST_PUPILS = 400
LONGEST_NAME = 60


def tidy_name(typed: str) -> str:
    # Control and direction marks could hide a name, or turn the text round it. Joiners are part of some scripts.
    name = " ".join("".join(c for c in typed if c.isprintable() or c.isspace() or c in "\u200c\u200d").split())
    if not name:
        raise Refused("Type the name first.")
    if len(name) > LONGEST_NAME:
        raise Refused(f"That name is longer than {LONGEST_NAME} letters. Type a shorter one.")
    return name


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
    classmates = members(record, class_of(record, pupil))
    if any(other != pupil and own.casefold() == name.casefold() for other, own in classmates.items()):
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


def tell_apart(names: Sequence[str]) -> list[str]:
    """A second Ana becomes "Ana (2)", so that the teacher can tap the right one."""
    found: dict[str, str] = {}
    for name in names:
        label, count = name, 1
        while label.casefold() in found:
            count += 1
            label = f"{name} ({count})"
        found[label.casefold()] = label
    return list(found.values())


def find_class(record: Record, name: str) -> int:
    with record.writing() as db:
        db.execute("INSERT OR IGNORE INTO classes (name) VALUES (?)", (name,))
    return int(record.read("SELECT id FROM classes WHERE name = ?", name)[0][0])


def enrol(record: Record, class_id: int, names: Sequence[str], respell: bool = True) -> list[PupilId]:
    """The pupils with these names, new ones included. A pupil who is known keeps their id."""
    known = {name.casefold(): pupil for pupil, name in members(record, class_id).items()}
    with record.writing() as db:
        for name in names:
            if name.casefold() not in known:
                added = db.execute("INSERT INTO pupils (class_id, name) VALUES (?, ?)", (class_id, name))
                known[name.casefold()] = added.lastrowid or 0
            elif respell:
                db.execute("UPDATE pupils SET name = ? WHERE id = ?", (name, known[name.casefold()]))
    return [known[name.casefold()] for name in names]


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
