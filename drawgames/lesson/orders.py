"""The teacher's powers over a room, the same from the shared screen and from the remote."""

from typing import Any, Literal

from msgspec import Struct, convert

from drawgames.lesson.lesson import Lesson
from drawgames.lesson.room import Room
from drawgames.lesson.table import Table
from drawgames.rules import commands as c
from drawgames.rules.rulings import left_before_drawing
from drawgames.rules.terms import PupilId, Refused
from drawgames.words.deck import Entry

TIME_LIMIT_SET = "Play will stop at the end of a round, when every side has had equal turns."
WAITING = "Play is waiting for devices. It goes on when they are back, or when you press Carry on without devices."
TABLE_WAITING = "A table is waiting for devices. It goes on when they are back. Or move its pupils, or end its game."


class Order(Struct):
    order: Literal[
        "command", "lock", "hide_scores", "admit", "rename", "move", "free", "remove", "bring_back", "away", "carry_on"
    ]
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
            return _command(room, tables, fields, order.id)
        case "lock":
            room.seating.locked = order.on
            room.changed()
        case "hide_scores":
            room.seating.scores_hidden = order.on
            room.changed()
        case "carry_on":
            room.go_on_without_devices()
            return "Pupils now guess aloud and draw on this screen. A device that comes back can join again."
        case "admit":
            return whereabouts(room, room.admit(order.name))
        case _ if order.pupil not in room.roster():
            raise Refused("Choose a pupil first.")
        case "rename":
            room.rename(order.pupil, order.name)
            return f"The name is now {room.names[order.pupil]}."
        case "move" | "free" if order.pupil in room.seating.removed:
            raise Refused("That pupil was removed. Press Bring back first.")
        case "move" if order.table and tables:
            room.move(order.pupil, tables[0])
            return whereabouts(room, order.pupil)
        case "away":
            room.mark_away(order.pupil)
        case "free":
            room.free_seat(order.pupil)
            if order.pupil in room.seating.typed:
                return f"That name is out of the game. Typing it again brings its score back{_once_unlocked(room)}."
            return f"{room.names[order.pupil]} can join again on any device{_once_unlocked(room)}."
        case "remove":
            room.remove(order.pupil)
            return "Removed. Bring back undoes that."
        case "bring_back":
            room.bring_back(order.pupil)
            return whereabouts(room, order.pupil)
    return ""


def _once_unlocked(room: Room) -> str:
    return ", once you unlock the room" if room.seating.locked else ""


def whereabouts(room: Room, pupil: PupilId) -> str:
    table, places = room.table_of(pupil), []
    if table and table.game.settings.at_tables:
        places.append(f"at table {table.number}")
    if table and table.game.settings.teams:
        places.append(f"in Team {(table.game.side_of(pupil) or 0) + 1}")
    place = ", ".join(places) or ("in the game" if table else "in the room")
    joins = (
        f", and can join on a device{_once_unlocked(room)}" if room.has_devices and pupil not in room.taken() else ""
    )
    return f"{room.names[pupil]} is {place}{joins}."


def _command(room: Room, tables: list[Table], fields: dict[str, Any], command_id: str) -> str:
    """A command that names no turn is for each table's own. One table's refusal does not stop the others."""
    tables = [table for table in tables if not table.has_obeyed(command_id)]
    refusals, told, changed = [], "", False
    for table in tables:
        before = table.game
        try:
            command = c.read_command({"turn": before.current} | fields)
            if isinstance(command, c.Arrive | c.Leave | c.TakeDevice | c.Drop | c.Return | c.GoOnWithoutDevices):
                # The rules cannot know who is in the class, and a stranger's id would spoil the game for good.
                raise Refused("Use the Room controls to add, move or remove a pupil.")
            if command == c.Undo(before.current) and (drawer := left_before_drawing(before)) in room.roster():
                room.bring_back(drawer or 0)
            else:
                table.obey(command, command_id or None)
        except Refused as refusal:
            refusals.append(refusal)
        changed |= table.game is not before
        for old, new in zip(before.start.words, table.game.start.words, strict=True):
            if old is not new:
                told = _amend_deck(room.lesson, table, old, new)
    if refusals:
        raise refusals[0]
    if fields["type"] == "EndIn" and changed:
        return TIME_LIMIT_SET
    for table in tables:
        if table.game.waiting and not table.game.end and (not changed or fields["type"] == "Resume"):
            return TABLE_WAITING if table.game.settings.at_tables else WAITING
    return told if changed or not tables else "There is nothing for that to change just now."


def _amend_deck(lesson: Lesson, table: Table, old: Entry, new: Entry) -> str:
    """The deck follows the game's answers. Where that takes a copy, this game and the next play on from the copy."""
    record, start = lesson.record, table.game.start
    name = record.recall(f"deck of game {table.id}") or start.deck
    saved = lesson.bookcase.amend(name, old, new)
    told = (
        "Added. That answer is right from now on."
        if len(new.word) > len(old.word)
        else "That answer is out of the deck."
    )
    if saved == name:
        return told
    record.remember(f"deck of game {table.id}", saved)
    if set_up := record.recall(f"set-up {start.settings.kind}"):
        record.remember(f"set-up {start.settings.kind}", set_up | {"deck": saved})
    return f'{told} Your own file is unchanged: play goes on from a copy, "{saved}".'
