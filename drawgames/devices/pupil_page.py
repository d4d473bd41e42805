"""A seated device's page."""

from dataclasses import dataclass
from typing import Any

from drawgames.devices.connection import Connection, Page, Shown
from drawgames.devices.guesses import Guesses
from drawgames.devices.own_results import OwnResults
from drawgames.devices.relay import Relay
from drawgames.engine import commands as c
from drawgames.engine.ink import Wipe
from drawgames.engine.permissions import allowed
from drawgames.engine.state import Guess
from drawgames.engine.values import Phase, PupilId, TurnId
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.seating import Device
from drawgames.lesson.step_scenes import step_scene
from drawgames.ui.actions import Action, Ink, Obey, handles
from drawgames.ui.rendering import render
from drawgames.ui.scene import Scene, Step
from drawgames.words.files import file_stem


class LayCard(Action, frozen=True):
    """The artist lays the card down to draw, or picks it up again."""

    turn: TurnId
    down: bool


@dataclass(frozen=True, kw_only=True)
class PupilScene(Scene):
    me: list[PupilId]
    table_number: int
    card_down: bool

    @property
    def draws(self) -> bool:
        return self.turn is not None and self.turn.drawer in self.me and not self.turn.outcome

    @property
    def listens(self) -> bool:
        """The teacher cannot listen at every table, so there the artist taps who said the word."""
        return self.view.settings.at_tables and self.turn is not None and self.turn.drawer in self.me

    @property
    def placing(self) -> bool:
        return self.turn is not None and self.draws and self.turn.card_moves and not self.card_down

    @property
    def has_page(self) -> bool:
        return self.turn is not None and self.turn.page_shown and (self.step is not Step.READY or self.placing)

    @property
    def has_pen(self) -> bool:
        return (
            self.turn is not None and self.draws and self.turn.phase in (Phase.LIVE, Phase.DRAWING) and not self.placing
        )

    @property
    def has_it(self) -> bool:
        return self.turn is not None and not set(self.me).isdisjoint(self.turn.got_it + self.turn.also_right)

    @property
    def scores_by_it(self) -> bool:
        return self.turn is not None and not set(self.me).isdisjoint(self.turn.got_it)

    @property
    def my_guesses(self) -> list[Guess]:
        guessing = self.turn.guesses if self.turn and self.step is Step.GUESSING else ()
        return [guess for guess in guessing if guess.guesser in self.me and guess.text]

    @property
    def to_answer(self) -> list[Guess]:
        """The wrong guesses that an artist can raise to Close."""
        return [guess for guess in self.turn.guesses if guess.text and self.raise_button(guess)] if self.turn else []

    @property
    def my_names(self) -> list[str]:
        return self.named(self.me)

    @property
    def my_teams(self) -> list[str]:
        sides = (side.id for side in self.view.sides if not set(self.me).isdisjoint(side.members))
        return list(map(self.side_name, sides)) if self.view.settings.teams else []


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
        values: dict[str, Any] = {
            "results": results,
            "language": table.game.start.language,
            "pictures": room.lesson.home.decks,
        }
        if table.game.rules.flow:
            steps = step_scene(room, table, pupils[0])
            down = self._card_down == (table.id, steps.view.page)
            html = render(f"{steps.rules.kind}/pupil.html", actions=self.actions, scene=steps, card_down=down, **values)
            return Shown(html, table, steps.view.page, steps.view.clock)
        view = table.view(pupils[0])
        scene = PupilScene(
            view=view,
            names=room.names,
            scores_hidden=room.seating.scores_hidden,
            late=table.takes_late_taps,
            me=pupils,
            table_number=table.number,
            card_down=view.turn is not None and self._card_down == (table.id, view.turn.id),
        )
        html = render(
            "pupil_over.html" if view.end and not scene.late else "pupil.html",
            actions=self.actions,
            scene=scene,
            **values,
        )
        return Shown.of_turn(html, table, view)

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
        elif table and action.id and allowed(table.game, self.device.pupils[0], command):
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
