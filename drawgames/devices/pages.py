"""The pages of those who have joined: a pupil's, with its guesses, and the teacher's private remote."""

from dataclasses import replace
from typing import Any

from drawgames.devices.connection import Connection, Page, Relay, Shown
from drawgames.devices.own_results import OwnResults
from drawgames.engine import commands as c
from drawgames.engine.drawing import spelling
from drawgames.engine.ink import Wipe
from drawgames.engine.rules import Rules
from drawgames.engine.values import TEACHER, PupilId, Refused, TurnId
from drawgames.games.questions import QuestionCommand
from drawgames.lesson.powers import Powers
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.scenes import RoomControls, scene_of, template_values
from drawgames.lesson.seating import Device
from drawgames.translation import ENGLISH, translatable
from drawgames.ui.actions import Action, Ink, Obey, handles
from drawgames.ui.rendering import render, template_of
from drawgames.words.files import readable_stem

AnyGuess = c.TypeGuess | c.SayGuess

NO_SEAT = translatable("That guess was not counted: your seat was freed. Join again.")
GAME_OVER = translatable("That guess was not counted: its game is over.")
NOT_GUESSING = translatable("That guess was not counted: nobody is guessing just now.")


class Guesses:
    """A guess is either stored or refused in words, and gets the same answer each time that it is sent.

    They are kept for the room, since a guess can be sent again after its connection, its seat or its game has gone.
    """

    def __init__(self) -> None:
        self._counted: dict[tuple[PupilId | None, str], bool] = {}  # By guesser, and the id of the press.

    def take(self, guess: AnyGuess, press: str, device: Device | None = None, table: RunningGame | None = None) -> None:
        """Returns only if the guess is in the record. Otherwise raises `Refused`, with the reason."""
        key = guess.guesser, press
        if device and table and key not in self._counted:
            command_id = f"{device.id} {press}"
            # After a restart, only the table knows what it has stored.
            stored = table.has_obeyed(command_id) or _store(guess, command_id, device, table)
            self._counted[key] = stored or _repeats_right_answer(guess, device, table)
        if not self._counted.get(key):
            raise Refused(NO_SEAT if not device else GAME_OVER if not table else NOT_GUESSING)


def _store(guess: AnyGuess, command_id: str, device: Device, table: RunningGame) -> bool:
    """Whether the rules took the guess."""
    table.tick()
    if not table.allows(device.pupils[0], guess):
        return False
    if isinstance(guess, c.SayGuess) and table.game.turn(guess.turn).ending and not table.takes_late_taps:
        # The word is on the phones by now. The rules cannot tell, if a pause or the end has stopped the game's clock.
        return False
    return table.obey(guess, command_id)


def _repeats_right_answer(guess: AnyGuess, device: Device, table: RunningGame) -> bool:
    """The right word typed twice, or the same name tapped twice, has counted the first time."""
    right = [one for turn in table.game.turns if turn.id == guess.turn for one in turn.guesses if one.right]
    if isinstance(guess, c.SayGuess):
        return any(one.guesser == guess.guesser for one in right)
    typed = (one.text for one in right if one.text and one.guesser in device.pupils)
    return any(spelling(text) == spelling(guess.text) for text in typed)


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
            self.connection.send(
                "download", name=f"{readable_stem(self.room.names[pupil])} - drawgames.html", html=html
            )

        self._results.save(self.device, pupil, send)

    @handles
    def lay_card(self, action: LayCard) -> None:
        self._card_down = (action.game, action.turn) if action.down else None

    @handles
    def obey(self, action: Obey) -> None:
        table, command, press = self._table_for(action), action.command, f"{self.device.id} {action.id}"
        if isinstance(command, c.TypeGuess | c.SayGuess):
            self._guesses.take(command, action.id, self.device, table)
        elif table and action.id and table.allows(self.device.pupils[0], command):
            table.obey(command, press)
        elif isinstance(command, QuestionCommand) and not (table and table.has_obeyed(press)):
            # As after a restart, when the game is paused. The page would take silence to mean that it had counted.
            raise Refused(NOT_GUESSING if table else GAME_OVER)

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
