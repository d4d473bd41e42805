"""What the Room controls show, on the projector and on the remote."""

from dataclasses import dataclass

from drawgames.engine.values import PupilId
from drawgames.lesson.room import Room


@dataclass(frozen=True)
class RoomControls:
    locked: bool
    scores_hidden: bool
    pupils: dict[PupilId, str]
    joined: dict[PupilId, str]  # Those whose device another could share.
    tables: dict[int, str]  # By game.

    @classmethod
    def of(cls, room: Room) -> "RoomControls":
        seating = room.seating
        pupils = {pupil: room.names[pupil] for pupil in room.roster()}
        for pupil in seating.removed:
            name = f"{seating.hidden[pupil][0]}…" if pupil in seating.hidden else pupils[pupil]
            pupils[pupil] = f"{name} (removed)"
        tables = {table.id: f"Table {table.number}" for table in room.lesson.tables}
        owners = {pupil for device in seating.devices.values() for pupil in device.owners}
        joined = {pupil: name for pupil, name in pupils.items() if pupil in owners}
        return cls(seating.locked, seating.scores_hidden, pupils, joined, tables)
