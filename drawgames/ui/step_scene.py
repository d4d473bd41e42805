"""A game that goes step by step, as one screen shows it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from drawgames.engine import commands as c
from drawgames.engine.ink import Stroke
from drawgames.engine.rulebook import Rulebook, StepView
from drawgames.engine.values import PupilId, TurnId
from drawgames.ui.actions import Action, Obey, Rule


@dataclass(frozen=True, kw_only=True)
class StepScene:
    rules: Rulebook
    view: StepView
    names: Mapping[PupilId, str]
    scores_hidden: bool
    ink: Callable[[TurnId, int], list[Stroke]]
    me: list[PupilId] = field(default_factory=list)
    table: int = 0  # On the teacher's screens,
    away: Mapping[PupilId, bool] = field(default_factory=dict)  # with everyone in the class.

    def sketch(self, turn: TurnId, points: int) -> list[Stroke]:
        return self.ink(turn, points) if turn in self.view.sketches else []

    def named(self, pupils: list[PupilId]) -> list[str]:
        return [self.names[pupil] for pupil in pupils]

    def send(self, command: c.Pressed) -> Action:
        return Rule(command, self.table) if self.table else Obey(command)
