"""A seated device's page."""

from dataclasses import replace
from typing import Any

from drawgames.devices.connection import Connection, Page, Shown
from drawgames.devices.guesses import Guesses
from drawgames.devices.own_results import OwnResults
from drawgames.devices.relay import Relay
from drawgames.engine import commands as c
from drawgames.engine.ink import Wipe
from drawgames.engine.rules import Rules
from drawgames.engine.values import PupilId, TurnId
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.scenes import scene_of, template_values
from drawgames.lesson.seating import Device
from drawgames.ui.actions import Action, Ink, Obey, handles
from drawgames.ui.rendering import render, template_of
from drawgames.words.files import file_stem


class LayCard(Action, frozen=True):
    """The artist lays the card down to draw, or picks it up again."""

    turn: TurnId
    down: bool


class PupilPage(Page):
    def __init__(
        self, room: Room, connection: Connection, device: Device, relay: Relay, results: OwnResults, guesses: Guesses
    ) -> None:
        self.room, self.connection, self.device = room, connection, device
        self._relay, self._results, self._guesses = relay, results, guesses
        self._table = room.table_of(device.pupils[0])
        self._card_down: tuple[int, TurnId] | None = None

    def show(self) -> Shown:
        room, pupils = self.room, self.device.pupils
        self._table = table = room.table_of(pupils[0])
        results = [(pupil, room.names[pupil], html) for pupil, html in self._results.of(self.device).items()]
        if not table or table.game.absent.issuperset(pupils):
            names = [room.names[pupil] for pupil in pupils]
            return Shown(render("waiting.html", actions=self.actions, results=results, out=bool(table), names=names))
        scene = scene_of(room, table, pupils[0])
        scene = replace(scene, card_down=self._card_down == (table.id, scene.view.page))
        html = render(
            template_of(scene.rules, "phone.html"),
            actions=self.actions,
            results=results,
            pictures=room.lesson.home.decks,
            **template_values(scene),
        )
        return Shown(html, table, scene.view.page, scene.view.clock)

    @property
    def game_rules(self) -> Rules[Any]:
        return self.room.lesson.rules

    @handles
    def not_me(self) -> None:
        if not self.room.table_of(self.device.pupils[0]):
            for pupil in list(self.device.pupils):
                self.room.free_seat(pupil)

    @handles
    def save_my_page(self, pupil: PupilId) -> None:
        def send(html: str) -> None:
            self.connection.send("download", name=f"{file_stem(self.room.names[pupil])} - drawgames.html", html=html)

        self._results.save(self.device, pupil, send)

    @handles
    def lay_card(self, action: LayCard) -> None:
        self._card_down = (action.game, action.turn) if action.down else None

    @handles
    def obey(self, action: Obey) -> None:
        table, command = self._table_for(action), action.command
        if isinstance(command, c.TypeGuess | c.SayGuess):
            self._guesses.take(command, action.id, self.device, table)
        elif table and action.id and table.allows(self.device.pupils[0], command):
            table.obey(command, f"{self.device.id} {action.id}")

    @handles
    def draw(self, action: Ink) -> None:
        table, ink = self._table_for(action), action.mark
        if not table or (isinstance(ink, Wipe) and ink.how == "blank"):
            return
        mine = any(turn.id == action.turn and turn.deal.drawer in self.device.pupils for turn in table.game.open_turns)
        drawn = False
        try:
            drawn = mine and self._relay.draw(self.connection, table, action.turn, ink)
        finally:
            # The pen showed its own line, so the page is told the truth.
            if not drawn and (isinstance(ink, Wipe) or ink.done):
                self.connection.send_picture()

    def _table_for(self, action: Action) -> RunningGame | None:
        table = self._table
        return table if table and table.id == action.game and table in self.room.lesson.tables else None
