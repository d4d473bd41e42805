"""What a page can ask for. An action is a typed value, checked when it is rendered and when it comes back."""

import re
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from inspect import signature
from typing import Annotated, Any, ClassVar, TypeVar, get_args, get_type_hints

from msgspec import NODEFAULT, Meta, Struct, ValidationError, convert, defstruct

from drawgames.engine.commands import AnyCommand
from drawgames.engine.ink import InkChange
from drawgames.engine.rules import NO_GAME, Rules
from drawgames.engine.values import PupilId, TurnId

Method = TypeVar("Method", bound=Callable[..., str | None])


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Action(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do", tag=_snake_case):
    """A field with a default can be filled in by the form around its button. The name "a.b" fills b of a."""

    id: Annotated[str, Meta(max_length=64)] = ""  # One for each press, so that a repeated one changes nothing.
    tab: str = ""  # The teacher's browser tab that it came from.
    game: int = 0  # The game that a device was showing. Turns are numbered from 1 in every game.


class Obey(Action, frozen=True):
    """A player's command, for the game that the page shows."""

    command: AnyCommand


class Rule(Action, frozen=True):
    """The teacher's command, for one table. With none, it is for the current turn of each."""

    command: AnyCommand
    table: int = 0


class BringBack(Action, frozen=True):
    """A pupil who is away, or was removed."""

    pupil: PupilId = 0


class Ink(Action, frozen=True):
    turn: TurnId
    mark: InkChange


class Upload(Action, frozen=True):
    """A file that the teacher has chosen."""

    name: str = ""
    content: bytes = b""


@dataclass(frozen=True)
class Button:
    """ui/rendering.py turns it into HTML."""

    label: str
    action: Action
    _: KW_ONLY
    why_not: str = ""  # If it cannot work now.
    look: str = ""  # CSS classes.
    name: str = ""  # For screen readers, where the label is not enough.
    id: str = ""
    focus: bool = False  # The keyboard's next step.
    repeats: bool = False  # It may be pressed several times running, and leaves its dialog open.
    pressed: bool | None = None


def handles(method: Method) -> Method:
    """Marks a `Handler`'s method as the answer to an action. It can return a notice.

    The method's name and arguments make the action: `def show_class(self, value: int)` is `do.ShowClass(value)`.
    An action that several handlers share, or whose `id`, `tab` or `game` is needed, is the method's one argument.
    """
    method.handles = True  # type: ignore[attr-defined]
    return method


def _answers(method: Callable[..., str | None]) -> dict[type[Action], "Response"]:
    name, hints = method.__name__, get_type_hints(method, include_extras=True)
    _, *arguments = signature(method).parameters.values()
    kinds = [kind for one in arguments for kind in get_args(hints[one.name]) or [hints[one.name]]]
    if kinds and all(isinstance(kind, type) and issubclass(kind, Action) for kind in kinds):
        return dict.fromkeys(kinds, lambda handler, action: getattr(handler, name)(action))
    fields = [(one.name, hints[one.name], NODEFAULT if one.default is one.empty else one.default) for one in arguments]
    kind: Any = defstruct(name.title().replace("_", ""), fields, bases=(Action,), frozen=True)
    return {kind: lambda handler, action: getattr(handler, name)(*(getattr(action, one.name) for one in arguments))}


Response = Callable[["Handler", Action], str | None]


class Handler:
    """A screen or a page, with the actions that it may render and receive."""

    actions: ClassVar[dict[str, type[Action]]] = {}  # By class name.
    _answers: ClassVar[dict[type[Action], Response]] = {}
    _by_tag: ClassVar[dict[object, type[Action]]] = {}
    _every_tag: ClassVar[set[object]] = set()

    def __init_subclass__(cls) -> None:
        inherited = (vars(base).get("_answers", {}) for base in cls.__mro__[::-1])
        own = (_answers(method) for method in vars(cls).values() if getattr(method, "handles", False))
        cls._answers = {kind: answer for answers in (*inherited, *own) for kind, answer in answers.items()}
        cls.actions = {kind.__name__: kind for kind in cls._answers}
        cls._by_tag = {kind.__struct_config__.tag: kind for kind in cls._answers}
        cls._every_tag.update(cls._by_tag)

    @property
    def game_rules(self) -> Rules[Any]:
        """Of the game whose commands it takes."""
        return NO_GAME

    def read(self, fields: Mapping[str, Any]) -> Action | None:
        """None for an action of a screen that has since been left. Raises `ValidationError` for any other."""
        tag = str(fields.get("do"))
        if tag not in self._every_tag:
            raise ValidationError("No screen has this action.")
        if tag not in self._by_tag:
            return None
        return convert(_nested(fields), self._by_tag[tag], strict=False, dec_hook=self.game_rules.read_command)

    def handle(self, action: Action) -> str | None:
        return self._answers[type(action)](self, action)


def _nested(fields: Mapping[str, Any]) -> dict[str, Any]:
    found = {name: value for name, value in fields.items() if "." not in name}
    for name, value in fields.items():
        if "." in name:
            outer, inner = name.split(".", 1)
            around = found.get(outer)
            found[outer] = {**(around if isinstance(around, dict) else {}), inner: value}
    return {name: _nested(value) if isinstance(value, dict) else value for name, value in found.items()}
