"""The teacher's powers over a room and its games. The projector and the remote both come through here."""

from typing import Any

from msgspec import structs

from drawgames.engine import commands as c
from drawgames.engine.rules import Rules
from drawgames.engine.values import PupilId, Refused
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.ui.actions import BringBack, Handler, Rule, handles
from drawgames.words.deck import Entry

TIME_LIMIT_SET = "Play will stop at the end of a round, when every side has had equal turns."
WAITING = "Play is waiting for devices. It goes on when they are back, or when you press Carry on without devices."
TABLE_WAITING = "A game is waiting for devices. It goes on when they are back. Or move its pupils, or end it."
TYPED_LATE = "That guess was not counted, since the timer had stopped. If it came in time, tap the name."


class Powers(Handler):
    """Each returns what to tell the teacher, where the screen may not show what happened."""

    room: Room

    @property
    def game_rules(self) -> Rules[Any]:
        return self.room.lesson.rules

    @handles
    def lock(self, on: bool) -> None:
        self.room.seating.locked = on
        self.room.changed()

    @handles
    def hide_scores(self, on: bool) -> None:
        self.room.seating.scores_hidden = on
        self.room.changed()

    @handles
    def carry_on(self) -> str:
        """Without the devices that are offline."""
        self.room.go_on_without_devices()
        return "Pupils now guess aloud and draw on the shared screen. A device that comes back can join again."

    @handles
    def admit(self, name: str = "") -> str:
        return whereabouts(self.room, self.room.admit(name))

    @handles
    def rename(self, pupil: PupilId = 0, name: str = "") -> str:
        self.room.rename(self._check(pupil), name)
        return f"The name is now {self.room.names[pupil]}."

    @handles
    def move(self, pupil: PupilId = 0, table: int = 0) -> str:
        self._check(pupil, removed=False)
        for one in self.room.lesson.tables:
            if one.id == table:
                self.room.move(pupil, one)
        return whereabouts(self.room, pupil)

    @handles
    def seat_with(self, pupil: PupilId = 0, neighbour: PupilId = 0) -> str:
        self.room.seat_with(self._check(pupil, removed=False), neighbour)
        return f"{self.room.names[pupil]} shares a device with {self.room.names[neighbour]}."

    @handles
    def mark_away(self, pupil: PupilId = 0) -> None:
        self.room.mark_away(self._check(pupil))

    @handles
    def free_seat(self, pupil: PupilId = 0) -> str:
        self.room.free_seat(self._check(pupil, removed=False))
        if pupil in self.room.seating.typed:
            return f"That name is out of the game. Typing it again brings its score back{_once_unlocked(self.room)}."
        return f"{self.room.names[pupil]} can join again on any device{_once_unlocked(self.room)}."

    @handles
    def remove(self, pupil: PupilId = 0) -> str:
        self.room.remove(self._check(pupil))
        return "Removed. Bring back undoes that."

    @handles
    def bring_back(self, action: BringBack) -> str:
        self.room.bring_back(self._check(action.pupil))
        return whereabouts(self.room, action.pupil)

    @handles
    def rule(self, action: Rule) -> str:
        """One table's refusal does not stop the others."""
        tables = [t for t in self.room.lesson.tables if action.table in (0, t.id) and not t.has_obeyed(action.id)]
        refusals, told, changed = [], "", False
        for table in tables:
            before = table.game
            try:
                self._obey(table, action)
            except Refused as refusal:
                refusals.append(refusal)
            changed |= table.game is not before
            for old, new in zip(before.start.words, table.game.start.words, strict=True):
                if old is not new:
                    told = _amend_deck(self.room.lesson, table, old, new)
        if refusals:
            raise refusals[0]
        return told or (_answer(action.command, tables, changed) if tables else "")

    def _obey(self, table: RunningGame, action: Rule) -> None:
        command = action.command
        if not action.table and hasattr(command, "turn"):
            command = structs.replace(command, turn=table.game.current)
        table.obey(command, action.id or None)

    def _check(self, pupil: PupilId, removed: bool = True) -> PupilId:
        if pupil not in self.room.roster():
            raise Refused("Choose a pupil first.")
        if not removed and pupil in self.room.seating.removed:
            raise Refused("That pupil was removed. Press Bring back first.")
        return pupil


def _answer(command: c.Command, tables: list[RunningGame], changed: bool) -> str:
    if changed and not isinstance(command, c.Resume):
        return TIME_LIMIT_SET if isinstance(command, c.EndIn) else ""
    for table in tables:
        if table.game.waiting and not table.game.end:
            return TABLE_WAITING if table.game.settings.at_tables else WAITING
    turn = tables[0].game.current_turn
    if changed or (isinstance(command, c.SayGuess) and turn and turn.winner and turn.winner.guesser == command.guesser):
        return ""
    return TYPED_LATE if isinstance(command, c.TypeGuess) else "There is nothing for that to change just now."


def _once_unlocked(room: Room) -> str:
    return ", once you unlock the room" if room.seating.locked else ""


def whereabouts(room: Room, pupil: PupilId) -> str:
    table, tables, places = room.table_of(pupil), room.lesson.tables, []
    if tables and all(one.game.end for one in ([table] if table else tables)):
        return f"The game is over. {room.names[pupil]} can play in the next one."
    if tables and not room.is_playing(pupil):
        return f"{room.names[pupil]} is away until they join on a device{_once_unlocked(room)}, or share a neighbour's."
    if table and table.game.settings.at_tables:
        places.append(f"at table {table.number}")
    if table and table.game.settings.teams:
        places.append(f"in Team {(table.game.side_of(pupil) or 0) + 1}")
    place = ", ".join(places) or ("in the game" if table else "in the room")
    joins = (
        f", and can join on a device{_once_unlocked(room)}" if room.has_devices and pupil not in room.taken() else ""
    )
    return f"{room.names[pupil]} is {place}{joins}."


def _amend_deck(lesson: Lesson, table: RunningGame, old: Entry, new: Entry) -> str:
    """The deck follows the game's answers. Where that takes a copy, this game and the next play on from the copy."""
    if not (name := lesson.deck_index.of_game(table.id, table.game.start)):
        return "That holds in this game only, since its deck is no longer there."
    saved = lesson.decks.amend(table.game.rules, name, old, new)
    told = (
        "Added. That answer is right from now on."
        if len(new.word) > len(old.word)
        else "That answer is out of the deck."
    )
    if saved == name:
        return told
    lesson.deck_index.moved(name, saved)
    lesson.deck_index.played(table.id, saved)
    return f'{told} Your own file is unchanged: play goes on from a copy, "{saved}".'
