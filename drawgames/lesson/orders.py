"""The teacher's powers over a room, the same from the shared screen and from the remote."""

from typing import Any, Literal

from msgspec import Struct, convert

from drawgames.lesson.room import Room
from drawgames.lesson.table import Table
from drawgames.rules import commands as c
from drawgames.rules.terms import PupilId, Refused

TIME_LIMIT_SET = "Play will stop at the end of a round, when every side has had equal turns."


class Order(Struct):
    order: Literal["command", "lock", "hide_scores", "admit", "rename", "move", "free", "remove", "bring_back"]
    id: str = ""
    table: int = 0  # A game's id, or 0 for all tables.
    pupil: int = 0
    name: str = ""
    on: bool = False


def carry_out(room: Room, fields: dict[str, Any]) -> str:
    """Returns what to tell the teacher, where the screen may not show what happened."""
    order = convert({name: value for name, value in fields.items() if value != ""}, Order, strict=False)
    tables = [table for table in room.lesson.tables if order.table in (0, table.id)]
    match order.order:
        case "command":
            return _command(tables, fields, order.id)
        case "lock":
            room.seating.locked = order.on
            room.changed()
        case "hide_scores":
            room.seating.scores_hidden = order.on
            room.changed()
        case "admit":
            pupil = room.admit(order.name)
            return _whereabouts(room, pupil)
        case _ if order.pupil not in room.roster():
            raise Refused("Choose a pupil first.")
        case "rename":
            before = room.names[order.pupil]
            room.rename(order.pupil, order.name)
            return f"{before} is now {room.names[order.pupil]}."
        case "move" | "free" if order.pupil in room.seating.removed:
            raise Refused(f"{room.names[order.pupil]} was removed. Press Bring back first.")
        case "move" if order.table and tables:
            room.move(order.pupil, tables[0])
            return _whereabouts(room, order.pupil)
        case "free":
            room.free_seat(order.pupil)
            return f"{room.names[order.pupil]} can join again on any device{_once_unlocked(room)}."
        case "remove":
            room.remove(order.pupil)
            return f"{room.names[order.pupil]} is removed. Bring back undoes that."
        case "bring_back":
            room.bring_back(order.pupil)
            return _whereabouts(room, order.pupil)
    return ""


def _once_unlocked(room: Room) -> str:
    return ", once you unlock the room" if room.seating.locked else ""


def _whereabouts(room: Room, pupil: PupilId) -> str:
    table = room.table_of(pupil)
    place = f"at table {table.number}" if table and table.game.settings.at_tables else "in the room"
    joins = "" if pupil in room.taken() else f", and can join on a device{_once_unlocked(room)}"
    return f"{room.names[pupil]} is {place}{joins}."


def _command(tables: list[Table], fields: dict[str, Any], command_id: str) -> str:
    """A command that names no turn is for each table's own. One table's refusal does not stop the others."""
    tables = [table for table in tables if not table.has_obeyed(command_id)]
    refusals, changed = [], False
    for table in tables:
        before = table.game
        try:
            command = c.read_command({"turn": table.game.current} | fields)
            if isinstance(command, c.Arrive | c.Leave | c.TakeDevice | c.Drop | c.Return):
                # The rules cannot know who is in the class, and a stranger's id would spoil the game for good.
                raise Refused("Use the Room controls to add, move or remove a pupil.")
            table.obey(command, command_id or None)
        except Refused as refusal:
            refusals.append(refusal)
        changed |= table.game is not before
    if refusals:
        raise refusals[0]
    if changed:
        return TIME_LIMIT_SET if fields["type"] == "EndIn" else ""
    if any(table.game.waiting for table in tables):
        return "Play is waiting for devices. It goes on when they are back, or when you free their seats under Room."
    return "There is nothing for that to change just now." if tables else ""
