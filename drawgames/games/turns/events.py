"""The commands and events that turns add to the engine's."""

from drawgames.engine.commands import Command, TurnCommand
from drawgames.engine.events import Dealt, Event, GameStarted, TurnEvent
from drawgames.engine.values import PupilId, TurnId

Card = dict[str, int]
"""A card maps each of its colours to a word's place in the game's word list."""


class Next(Command, frozen=True):
    """Roll, deal or show the next page. `turn` is the turn that has just ended, or 0 at the start."""

    turn: TurnId


class GiveHint(TurnCommand, frozen=True):
    pass


class NobodyGotIt(TurnCommand, frozen=True):
    """Declines the hint, or gives up before the timer ends."""


class AddAlternative(TurnCommand, frozen=True):
    guess: int


class AddTime(TurnCommand, frozen=True):
    pass


class Skip(TurnCommand, frozen=True):
    pass


class SayYes(TurnCommand, frozen=True):
    """The artist's Yes. The timer stops while the teacher finds the name."""


class CardsShuffled(GameStarted, frozen=True, kw_only=True, tag="GameStarted"):
    cards: tuple[Card, ...]  # Top card first.


class CardDealt(Dealt, frozen=True, kw_only=True, tag="Dealt"):
    card: int
    colour: str


class YesSaid(Event, frozen=True):
    pass


class DrawerPicked(Event, frozen=True):
    pupil: PupilId


class RulingUndone(Event, frozen=True):
    pass


class GuessWithdrawn(TurnEvent, frozen=True):
    """The teacher tapped a name by mistake, so there never was such a guess."""

    guess: int


COMMANDS = (Next, GiveHint, NobodyGotIt, AddAlternative, AddTime, Skip, SayYes)
EVENTS = (CardDealt, YesSaid, DrawerPicked, RulingUndone, GuessWithdrawn)
