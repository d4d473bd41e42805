"""The teacher's powers over a room, the same from the shared screen and from the remote."""

from typing import Any, Literal

from msgspec import Struct, convert

from drawgames.lesson.room import Room
from drawgames.lesson.table import Table
from drawgames.rules import commands as c
from drawgames.rules.terms import Refused


class Order(Struct):
    order: Literal["command", "lock", "hide_scores", "admit", "rename", "move", "free", "remove", "bring_back"]
    id: str = ""
    table: int = 0  # A game's id, or 0 for all tables.
    pupil: int = 0
    name: str = ""
    on: bool = False


def carry_out(room: Room, fields: dict[str, Any]) -> None:
    order = convert({name: value for name, value in fields.items() if value != ""}, Order, strict=False)
    tables = [table for table in room.lesson.tables if order.table in (0, table.id)]
    match order.order:
        case "command":
            _command(tables, fields, order.id)
        case "lock":
            room.seating.locked = order.on
            room.changed()
        case "hide_scores":
            room.seating.scores_hidden = order.on
            room.changed()
        case "admit":
            room.admit(order.name)
        case _ if order.pupil not in room.roster():
            raise Refused("Choose a pupil first.")
        case "rename":
            room.rename(order.pupil, order.name)
        case "move" if order.table and tables:
            room.move(order.pupil, tables[0])
        case "free":
            room.free_seat(order.pupil)
        case "remove":
            room.remove(order.pupil)
        case "bring_back":
            room.bring_back(order.pupil)


def _command(tables: list[Table], fields: dict[str, Any], command_id: str) -> None:
    """A command that names no turn is for each table's own. One table's refusal does not stop the others."""
    refusals = []
    for table in tables:
        try:
            command = c.read_command({"turn": table.game.current} | fields)
            if isinstance(command, c.Arrive | c.Leave | c.TakeDevice | c.Drop | c.Return):
                # The rules cannot know who is in the class, and a stranger's id would spoil the game for good.
                raise Refused("Use the Room controls to add, move or remove a pupil.")
            table.obey(command, command_id or None)
        except Refused as refusal:
            refusals.append(refusal)
    if refusals:
        raise refusals[0]
