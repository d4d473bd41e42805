"""The teacher's private remote."""

from typing import Any

from msgspec import Struct, convert

from drawgames.analysis.summary import side_names
from drawgames.devices.visitor import Message, Shown, Visitor
from drawgames.lesson.orders import carry_out
from drawgames.lesson.room import Room
from drawgames.look.html import render
from drawgames.rules.view import TEACHER


class Looking(Struct):
    table: int = 0
    page: int = 0


class RemotePage:
    def __init__(self, room: Room, visitor: Visitor) -> None:
        self.room, self.visitor = room, visitor
        self.looking = Looking()

    def show(self) -> Shown:
        room, tables = self.room, self.room.lesson.tables
        table = next((one for one in tables if one.id == self.looking.table), tables[0] if tables else None)
        view = table.view(TEACHER, self.looking.page) if table else None
        html = render(
            "remote.html",
            room=room,
            names=room.names,
            table=table,
            view=view,
            turn=view.turn if view else None,
            language=view.language if view else "",
            side_names=side_names(view, room.names) if view else [],
            pictures=room.lesson.home.decks,
        )
        return Shown(html, table, view)

    def act(self, message: Message, fields: dict[str, Any]) -> None:
        if message.do == "look":
            self.looking = convert(fields, Looking, strict=False)
        elif message.do == "order" and (outcome := carry_out(self.room, fields)):
            self.visitor.tell(outcome)
