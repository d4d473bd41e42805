"""A game as one screen shows it: its view, with the names and whatever else only the room knows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from drawgames.engine.commands import Command
from drawgames.engine.ink import Stroke
from drawgames.engine.result import Result, Standing
from drawgames.engine.rules import Rules
from drawgames.engine.values import PupilId, SideId, TurnId
from drawgames.engine.view import PictureChoice, View
from drawgames.translation import gettext as _
from drawgames.ui.actions import Action, Obey, Rule

V = TypeVar("V", bound=View)


def side_name(teams: bool, side: SideId, members: Sequence[PupilId], names: Mapping[PupilId, str]) -> str:
    if teams:
        return _("Team %(number)d") % {"number": side + 1}
    *others, last = [names[pupil] for pupil in members] or [""]
    return _("%(some)s and %(last)s") % {"some": ", ".join(others), "last": last} if others else last


@dataclass(frozen=True)
class ChosenPicture:
    url: str | None
    is_own: bool = False
    is_drawing: bool = False


@dataclass(frozen=True, kw_only=True)
class Scene(Generic[V]):
    """A game whose templates need more worked out has subclasses of its own."""

    rules: Rules[Any]
    view: V
    result: Result | None  # Once the game has ended.
    names: Mapping[PupilId, str]
    scores_hidden: bool
    ink: Callable[[TurnId, int], list[Stroke]]
    pictures: Callable[[PictureChoice], ChosenPicture]
    late: bool  # The bell has ended the turn, and a name can still be tapped.
    table: int  # The game's id.
    table_number: int
    # On a phone
    me: list[PupilId] = field(default_factory=list)
    card_down: bool = False  # The artist has laid the card down to draw.
    # On the projector and the remote
    away: Mapping[PupilId, bool] = field(default_factory=dict)  # For everyone in the class, by name.
    on_devices: frozenset[PupilId] = frozenset()
    lenders: Mapping[PupilId, PupilId] = field(default_factory=dict)
    has_room: bool = False
    peeked: bool = False  # The drawer on the shared screen has seen the word.

    @property
    def winners(self) -> list[str]:
        return list(map(self.title_of, self.result.winners)) if self.result else []

    def named(self, pupils: Sequence[PupilId]) -> list[str]:
        return [self.names[pupil] for pupil in pupils]

    def title_of(self, standing: Standing) -> str:
        return side_name(self.view.settings.teams, standing.side, standing.pupils, self.names)

    def sketch(self, turn: TurnId, points: int) -> list[Stroke]:
        return self.ink(turn, points) if turn in self.view.sketches else []

    def send(self, command: Command) -> Action:
        return Obey(command) if self.me else Rule(command, self.table)
