"""A seated device's page."""

from typing import TYPE_CHECKING, Any

from drawgames.analysis.summary import side_names
from drawgames.devices.visitor import Message, Shown, Visitor
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Device
from drawgames.look.html import render
from drawgames.rules import commands as c
from drawgames.rules.ink import Wipe
from drawgames.rules.permissions import allowed
from drawgames.rules.terms import Refused, TurnId

if TYPE_CHECKING:
    from drawgames.devices.hub import Hub


class PupilPage:
    def __init__(self, hub: "Hub", room: Room, visitor: Visitor, device: Device) -> None:
        self.hub, self.room, self.visitor, self.device = hub, room, visitor, device
        self.table = room.table_of(device.pupils[0])
        self.placed: tuple[int, TurnId] | None = None  # The page whose card the artist has laid down.

    def show(self) -> Shown:
        room, pupils = self.room, self.device.pupils
        self.table = table = room.table_of(pupils[0])
        results = {p: html for p, html in self.hub.results.get(self.device.id, {}).items() if p in self.device.owners}
        known = {"names": room.shown_names, "me": pupils, "pictures": room.lesson.home.decks}
        if not table or table.game.absent.issuperset(pupils):
            return Shown(render("waiting.html", results=results, out=bool(table), **known))
        view = table.view(pupils[0])
        html = render(
            "pupil.html",
            view=view,
            turn=view.turn,
            language=view.language,
            side_names=side_names(view, room.shown_names),
            table_number=table.number,
            scores_hidden=room.seating.scores_hidden,
            placed=view.turn is not None and self.placed == (table.id, view.turn.id),
            results=results if view.end else {},
            **known,
        )
        return Shown(html, table, view)

    def act(self, message: Message, fields: dict[str, Any]) -> None:
        table = self.table
        if message.do == "leave" and not self.room.table_of(self.device.pupils[0]):
            for pupil in list(self.device.pupils):
                self.room.free_seat(pupil)
        elif not table or table.id != message.game or table not in self.room.lesson.tables:
            if fields.get("type") == c.TypeGuess.__name__:
                raise Refused("That guess was not counted: its game is over.")
        elif message.do == "ink":
            self._draw(message)
        elif message.do == "place":
            self.placed = (table.id, message.turn) if fields.get("done") else None
        elif message.do == "command" and message.id:
            command, command_id = c.read_command(fields), f"{self.device.id} {message.id}"
            if table.has_obeyed(command_id):
                return
            before = table.game
            if allowed(table.game, self.device.pupils[0], command):
                table.obey(command, command_id)
            if isinstance(command, c.TypeGuess) and table.game is before and not self._has_counted(command):
                raise Refused("That guess was not counted: nobody is guessing just now.")

    def _has_counted(self, guess: c.TypeGuess) -> bool:
        """A right word that is sent twice has counted."""
        turns = [turn for turn in self.table.game.turns if turn.id == guess.turn] if self.table else []
        right = (own.text for turn in turns for own in turn.guesses if own.right and own.guesser in self.device.pupils)
        return any(text and text.strip().casefold() == guess.text.strip().casefold() for text in right)

    def _draw(self, message: Message) -> None:
        table, mark = self.table, message.mark
        assert table
        if not mark or (isinstance(mark, Wipe) and mark.how == "blank"):
            return
        mine = any(turn.id == message.turn and turn.deal.drawer in self.device.pupils for turn in table.game.open_turns)
        drawn = False
        try:
            drawn = mine and self.hub.relay.draw(self.visitor, table, message.turn, mark)
        finally:
            # The pen showed its own line, so the page is told the truth.
            if not drawn and (isinstance(mark, Wipe) or mark.done):
                self.visitor.send_picture()
