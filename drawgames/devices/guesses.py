"""A guess from a device is either stored or refused in words, and gets the same answer each time that it is sent."""

from drawgames.engine import commands as c
from drawgames.engine.drawing import spelling
from drawgames.engine.values import PupilId, Refused
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.seating import Device
from drawgames.translation import translatable

AnyGuess = c.TypeGuess | c.SayGuess

NO_SEAT = translatable("That guess was not counted: your seat was freed. Join again.")
GAME_OVER = translatable("That guess was not counted: its game is over.")
NOT_GUESSING = translatable("That guess was not counted: nobody is guessing just now.")


class Guesses:
    """Of one room, since a guess can be sent again after its connection, its seat or its game has gone."""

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
