"""The contract that every game meets. Nothing else asks which game, or which kind of game, it has."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import cached_property, reduce
from math import isfinite
from operator import or_
from random import Random
from typing import Any, ClassVar, Generic

import msgspec

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after, apply
from drawgames.engine.drawing import unpause
from drawgames.engine.new_game import Past
from drawgames.engine.plan import Plan
from drawgames.engine.result import Result, Showing, by_device, standings
from drawgames.engine.state import G, Turn
from drawgames.engine.values import PROJECTOR, PupilId, Refused, SideId, Viewer
from drawgames.engine.view import View, in_every_view
from drawgames.words.deck import Entry
from drawgames.words.judge import Verdict


def decide(game: G, command: c.Command, now: float, chance: Random) -> list[e.Event]:
    """The way into the rules. A command that comes too late gives no events, and one not allowed raises `Refused`."""
    events = due(game, now)
    events += game.rules.decide(after(game, events, now), command, now, chance)
    return events + due(after(game, events, now), now)


def due(game: G, now: float) -> list[e.Event]:
    """All that follows from the time and the state alone."""
    events: list[e.Event] = []
    while not game.end:
        if game.paused:
            more: list[e.Event] = [e.Resumed()] if game.waiting and not game.rules.stranded(game) else []
        else:
            more = game.rules.due(game, now)
        if not more:
            break
        events += more
        game = after(game, more, now)
    return events


class Rules(Generic[G]):
    """A game is a subclass. What it does not handle, it passes on to the method here.

    Its templates are in the `templates` folder beside it: docs/architecture.md lists them.
    """

    kind: str  # Stored in the record.
    title: str
    plan: Plan[Any]
    state: type[G]
    events: tuple[type[e.Event], ...] = e.EVENTS  # A later one takes the place of an earlier one with its tag.
    commands: tuple[type[c.Command], ...] = c.PRESSED  # Those that a page may send.
    teachers_scene: type[Any] | None = None  # Subclasses of `ui.scene.Scene`, if its templates need more.
    pupils_scene: type[Any] | None = None
    has_card = False  # The secret is a picture card that lies on the page.
    guessed_while_drawn = False
    prints_cards = False  # With `cards` and its cards.html.
    for_opponents = ""  # What Results calls the turns that were drawn for another team.

    _every_command: ClassVar[set[str]] = set()

    def __init_subclass__(cls) -> None:
        cls._every_command.update(kind.__name__ for kind in cls.commands)

    # Starting

    def set_out(self, start: e.GameStarted, chance: Random, past: Past) -> e.GameStarted:
        """Adds whatever else is shuffled or laid out."""
        return start

    def begin(self, start: e.GameStarted) -> G:
        minutes = start.settings.minutes
        return self.state(rules=self, start=start, sides=start.sides, time_limit=minutes and minutes * 60)

    # Playing

    def decide(self, game: G, command: c.Command, now: float, chance: Random) -> list[e.Event]:
        if game.end:
            return []
        match command:
            case c.Arrive() | c.Leave() | c.TakeDevice() | c.Drop() | c.Return():
                return self.move(game, command)
            case c.Pause() if not game.paused or game.waiting:
                return [e.Paused()]
            case c.Resume() if not game.waiting:
                return unpause(game)
            case c.EndIn():
                if not isfinite(command.minutes * 60) or command.minutes < 0:
                    raise Refused("That is not a number of minutes. Type one such as 10.")
                return [e.TimeLimitSet(now + self.playing_time(game, command.minutes))]
            case c.TurnCommand() if 1 <= command.turn <= len(game.turns):
                return _on_the_page(game.turn(command.turn), command)
        return []

    def due(self, game: G, now: float) -> list[e.Event]:
        """The next thing that follows from the time and the state alone. Not asked in a pause, or after the end."""
        return [e.Paused(waiting=True)] if game.needs_devices and self.stranded(game) else self.end_grace(game, now)

    def apply(self, game: G, event: e.Event, at: float) -> G:
        return apply(game, event, at)

    def allows(self, game: G, pupils: Set[PupilId], command: c.Command) -> bool:
        """Whether the device that these pupils are on may ask for this. Everything else is the teacher's."""
        return isinstance(command, c.TypeGuess) and command.private and command.guesser in pupils

    def by_itself(self, game: G, now: float, delivered: bool) -> c.Command | None:
        """What the game does without a press. `delivered` says that every device has its latest page."""
        return None

    def playing_time(self, game: G, minutes: float) -> float:
        """The time limit for a game that should end in so many minutes. No round begins after it."""
        sides = sum(not game.away.issuperset(side) for side in game.sides)
        return max(minutes * 60 - self.plan.round_seconds(game.settings, sides, bool(game.devices)), 0)

    def late_seconds(self, game: G) -> float:
        """How long the screens keep the word back, if a tap that is a little late would still count."""
        return 0

    # Who is playing

    def move(self, game: G, command: c.Move) -> list[e.Event]:
        match command:
            case c.Arrive():
                side = self.side_for(game, command.pupil, command.beside)
                if command.pupil in game.absent or side != game.side_of(command.pupil):
                    return [e.Arrived(command.pupil, side)]
            case c.Leave() if command.pupil not in game.absent and command.pupil in game.pupils:
                return [e.Left(command.pupil)]
            case c.TakeDevice() if game.devices.get(command.pupil) != command.device:
                return [e.Seated(command.pupil, command.device)]
            case c.Drop():
                on_it = (pupil for pupil, own in game.devices.items() if own == command.device)
                return [e.Dropped(pupil) for pupil in on_it if pupil not in game.offline]
            case c.Return():
                return [e.Returned(pupil) for pupil in sorted(game.offline) if game.devices[pupil] == command.device]
        return []

    def side_for(self, game: G, pupil: PupilId, beside: PupilId | None) -> SideId:
        """Where a pupil who arrives plays. Here each keeps their own points, whichever device they are on."""
        return len(game.sides) if (side := game.side_of(pupil)) is None else side

    def joins_turn(self, game: G, turn: Turn, pupil: PupilId) -> bool:
        """Whether a pupil who arrives may guess at a turn that has begun."""
        return False

    def stranded(self, game: G) -> bool:
        """Whether so many devices have dropped that play has to wait for them."""
        gone = game.offline | game.absent
        return bool(game.offline - game.absent) and sum(not gone.issuperset(side) for side in game.sides) < 2

    def end_grace(self, game: G, now: float) -> list[e.Event]:
        late = next((pupil for pupil, until in game.grace.items() if now >= until), None)
        return [] if late is None else [e.GraceEnded(late)]

    # Showing

    def view(self, game: G, viewer: Viewer, page: int = 0) -> View:
        """The only place that decides who sees a secret. The teacher can ask for any open `page`."""
        return View(**in_every_view(game))

    def concerns(self, game: G, event: e.Event) -> set[Viewer] | None:
        """Whose view the event can have changed. None is everyone's.

        The remote always catches up. `TEACHER` stands for the projector's Teacher dialog, which can wait a second.
        """
        match event:
            case e.Guessed():
                public = event.device is None or event.verdict is Verdict.YES
                return {game.turn(event.turn).deal.drawer, *filter(None, [event.guesser]), *[PROJECTOR] * public}
            case e.CardPlaced() | e.InkBegan() | e.InkGone() | e.MeaningSeen():
                deal = game.turn(event.turn).deal
                return {deal.drawer, PROJECTOR} if deal.device is None else {deal.drawer}
            case e.Dropped() | e.Returned():
                return {PROJECTOR}
        return None

    def cards(self, words: Sequence[Entry]) -> object:
        return words

    # Reporting

    def result(self, game: G) -> Result:
        return Result(standings(game, by_device(game)), game.turns[-1].deal.entry if game.turns else None)

    def showings(self, game: G) -> list[Showing]:
        """Every turn, for the tables and Results."""
        return [Showing([turn], turn.was_played) for turn in game.turns]

    # Reading what was stored or sent

    @cached_property
    def read_event(self) -> Callable[[str], e.Event]:
        by_tag = {kind.__struct_config__.tag: kind for kind in self.events}
        return msgspec.json.Decoder(reduce(or_, by_tag.values())).decode

    @cached_property
    def commands_by_name(self) -> Mapping[str, type[c.Command]]:
        return {kind.__name__: kind for kind in self.commands}

    @cached_property
    def _any_command(self) -> Any:
        return reduce(or_, self.commands)

    def read_command(self, _: type, fields: object) -> c.Command:
        """The `dec_hook` for `AnyCommand`. One that comes late, from a game of another kind, asks for nothing."""
        name = str(fields.get("type")) if isinstance(fields, dict) else ""
        if name in self._every_command and name not in self.commands_by_name:
            return c.Command()
        command: c.Command = msgspec.convert(fields, self._any_command, strict=False)
        return command


def _on_the_page(turn: Turn, command: c.TurnCommand) -> list[e.Event]:
    match command:
        case c.PenDown() if turn.pen_works and not turn.inked:
            return [e.InkBegan(turn.id)]
        case c.PageEmptied() if turn.pen_works and turn.inked:
            return [e.InkGone(turn.id)]
        case c.SeeMeaning() if not turn.ending and turn.deal.entry.meaning and not turn.meaning_seen:
            return [e.MeaningSeen(turn.id)]
    return []


NO_GAME: Rules[Any] = Rules()
"""For a page that shows no game."""
