"""The teacher's private remote."""

from drawgames.devices.connection import Page, Shown
from drawgames.lesson.powers import Powers
from drawgames.lesson.room import Room
from drawgames.lesson.room_controls import RoomControls
from drawgames.rules.terms import TurnId
from drawgames.rules.view import TEACHER
from drawgames.translation import ENGLISH
from drawgames.ui.actions import Action, handles
from drawgames.ui.rendering import render
from drawgames.ui.scene import TeachersScene, powers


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
        scene = table and TeachersScene(
            view=table.view(TEACHER, self._looking.page),
            names=room.names,
            scores_hidden=False,
            late=table.takes_late_taps,
            table=table.id,
        )
        html = render(
            "remote.html",
            actions=self.actions,
            locale=ENGLISH,
            scene=scene,
            controls=RoomControls.of(room),
            for_all=powers(paused=all(one.game.paused or one.game.end for one in tables)),
            language=scene.view.language if scene else "",
            pictures=room.lesson.home.decks,
        )
        return Shown(html, table, scene.view if scene else None)

    @handles
    def look(self, action: Look) -> None:
        self._looking = action
