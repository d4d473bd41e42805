"""The teacher's private remote."""

from typing import Any

from drawgames.devices.connection import Page, Shown
from drawgames.engine.values import TEACHER, TurnId
from drawgames.lesson.powers import Powers
from drawgames.lesson.room import Room
from drawgames.lesson.scenes import RoomControls, scene_of, template_values
from drawgames.translation import ENGLISH
from drawgames.ui.actions import Action, handles
from drawgames.ui.rendering import render, template_of


class Look(Action, frozen=True):
    table: int = 0
    page: TurnId = 0


class RemotePage(Powers, Page):
    def __init__(self, room: Room) -> None:
        self.room = room
        self._looking = Look()

    def show(self) -> Shown:
        room, tables = self.room, self.room.lesson.tables
        table = next((one for one in tables if one.id == self._looking.table), tables[0] if tables else None)
        values: dict[str, Any] = {"actions": self.actions, "locale": ENGLISH, "controls": RoomControls.of(room)}
        if not table:
            return Shown(render("remote.html", view=None, **values))
        scene = scene_of(room, table, TEACHER, self._looking.page)
        html = render(
            template_of(scene.rules, "remote.html"),
            all_paused=all(one.game.paused or one.game.end for one in tables),
            pictures=room.lesson.home.decks,
            **template_values(scene),
            **values,
        )
        return Shown(html, table, scene.view.page, scene.view.clock)

    @handles
    def look(self, action: Look) -> None:
        self._looking = action
