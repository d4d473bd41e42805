"""The teacher's private remote."""

from typing import Any

from drawgames.devices.connection import Page, Shown
from drawgames.engine.values import TurnId
from drawgames.engine.view import TEACHER
from drawgames.lesson.powers import Powers
from drawgames.lesson.room import Room
from drawgames.lesson.room_controls import RoomControls
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.step_scenes import step_scene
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
        if table and table.game.rules.flow:
            steps = step_scene(room, table, TEACHER)
            html = self._render(f"{steps.rules.kind}/remote.html", table, scene=steps)
            return Shown(html, table, steps.view.page, steps.view.clock)
        scene = table and TeachersScene(
            view=table.view(TEACHER, self._looking.page),
            names=room.names,
            scores_hidden=False,
            late=table.takes_late_taps,
            table=table.id,
        )
        for_all = powers(paused=all(one.game.paused or one.game.end for one in tables))
        html = self._render("remote.html", table, scene=scene, for_all=for_all)
        return Shown.of_turn(html, table, scene.view) if table and scene else Shown(html)

    @handles
    def look(self, action: Look) -> None:
        self._looking = action

    def _render(self, template: str, table: RunningGame | None, **values: Any) -> str:
        values |= {"controls": RoomControls.of(self.room), "language": table.game.start.language if table else ""}
        return render(template, actions=self.actions, locale=ENGLISH, pictures=self.room.lesson.home.decks, **values)
