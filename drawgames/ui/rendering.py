"""Renders the package's templates. Users' text is escaped everywhere."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from datetime import datetime
from functools import cache, lru_cache
from inspect import getfile
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup, escape

from drawgames import translation
from drawgames.engine.ink import Stroke, Wipe
from drawgames.engine.rules import NO_GAME, Rules
from drawgames.ui.actions import Action, Button
from drawgames.ui.hyphens import hyphenated
from drawgames.words.deck import LEVELS
from drawgames.words.judge import advice
from drawgames.words.languages import language
from drawgames.words.notation import headword, right_answers, shown
from drawgames.words.pictures import picture_url

PACKAGE = Path(__file__).resolve().parents[1]
PAGE = (1200, 900)
"""The size in pixels at which a page of ink is painted."""
PAGE_SCRIPTS = [
    f"ui/static/{name}.js" for name in ("morph", "measure", "controls", "guard", "pen", "card", "announcer", "page")
]
GAME_STYLES = sorted(file.relative_to(PACKAGE).as_posix() for file in PACKAGE.glob("games/*/static/*.css"))
MACROS = ("parts", "forms", "easel")
"""The files of macros that every template has by name."""

_GAME_FOLDERS = {folder.parent.name: FileSystemLoader(folder) for folder in PACKAGE.glob("games/*/templates")}
_page: ContextVar[dict[str, Any]] = ContextVar("page")


def render(
    template: str, *, actions: Mapping[str, type[Action]] | None = None, locale: str | None = None, **values: Any
) -> str:
    """`actions` are those that the page may offer, and `locale` is the language of what pupils read on it.

    Shared macros read three of the values: the game's `rules`, the words' `language`, and the folder of `pictures`.
    They get them from here and not from an import "with context", which Jinja would run again for every page.
    """
    token = _page.set({**values, "actions": actions or {}})
    try:
        with translation.in_locale(locale or translation.current_locale()):
            return _templates().get_template(template).render(values)
    finally:
        _page.reset(token)


@cache
def template_of(rules: Rules[Any], name: str) -> str:
    """A game's template: its own, or else that of the part which it is built on, or else the shell."""
    folders = (Path(getfile(kind)).parent / "templates" for kind in type(rules).__mro__ if issubclass(kind, Rules))
    if not (folder := next((folder for folder in folders if (folder / name).exists()), None)):
        return name
    _GAME_FOLDERS.setdefault(folder.parent.name, FileSystemLoader(folder))
    return f"{folder.parent.name}/{name}"


def source(*files: str) -> str:
    """Files of the package, joined. Scripts lose the imports between them, so that no bundler is needed."""
    text = "\n".join((PACKAGE / file).read_text(encoding="utf-8") for file in files)
    return re.sub(r'^import .* from "\.[^"]*";\n', "", text, flags=re.MULTILINE)


class _OfThePage:
    """`do.Name` in a template is the page's action of that name, and `command.Name` is its game's command."""

    def __init__(self, names: Callable[[dict[str, Any]], Mapping[str, type]]) -> None:
        self._names = names

    def __getattr__(self, name: str) -> type:
        if name.startswith("_") or name not in (found := self._names(_page.get({}))):
            raise AttributeError(name)
        return found[name]


def _press(action: Action, attribute: str = "data-do") -> Markup:
    """The attribute that makes a button, a field or a form send an action."""
    if type(action) not in _page.get()["actions"].values():
        raise TypeError(f"This page has no handler for {type(action).__name__}.")
    encoded = msgspec.json.encode(action)
    rules = _page.get().get("rules") or NO_GAME
    msgspec.json.decode(encoded, type=type(action), dec_hook=rules.read_command)  # Making a Struct checks no types.
    return Markup(f'{attribute}="{escape(encoded.decode())}"')


def _shown(value: object) -> object:
    if not isinstance(value, Button):
        return value
    texts = {"class": value.look, "id": value.id, "aria-label": value.name, "title": value.why_not}
    texts["aria-pressed"] = "" if value.pressed is None else str(value.pressed).lower()
    flags = {"disabled": value.why_not, "data-focus": value.focus, "data-repeats": value.repeats}
    attributes = [f'{name}="{escape(text)}"' for name, text in texts.items() if text]
    attributes += [name for name, on in flags.items() if on]
    attributes.append(_press(value.action))
    return Markup(f'<button type="button" {" ".join(attributes)}>{escape(value.label)}</button>')


def _isolated(*texts: str) -> Markup:
    """A name keeps its own direction inside a sentence."""
    return Markup(", ".join(f"<bdi>{escape(text)}</bdi>" for text in texts))


def _in_locale() -> Markup:
    """The attributes of an element that pupils read."""
    locale = translation.current_locale()
    return Markup('lang="{}" dir="{}"').format(locale.replace("_", "-"), "rtl" if language(locale).rtl else "ltr")


def _picture(picture: str | None, line_art: bool = False) -> str | None:
    return picture and picture_url(picture, _page.get().get("pictures"), line_art)


@lru_cache(maxsize=16)
def _ink(strokes: tuple[Stroke, ...], replays: bool) -> Markup:
    """Kept, because a whole class is shown the same few drawings at each step of a word."""
    return Markup(_templates().get_template("parts.html").module.ink(strokes, replays))  # type: ignore[attr-defined]


def _points(stroke: Stroke) -> str:
    # A lone point is given twice, since a line of no length still gets its round caps.
    points = stroke.points if len(stroke.points) > 1 else stroke.points * 2
    return " ".join(f"{x * PAGE[0]:.0f},{y * PAGE[1]:.0f}" for x, y, _ in points)


def _breadth(text: str) -> int:
    """About how many Latin letters wide a text is."""
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else not unicodedata.combining(letter) for letter in text
    )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _time(utc: float) -> str:
    return f"{datetime.fromtimestamp(utc):%H:%M}"


def _date(utc: float) -> str:
    """For the teacher, in English and without waiting for Babel."""
    moment = datetime.fromtimestamp(utc)
    return f"{moment.day} {moment:%b %Y, %H:%M}"


@cache
def _templates() -> Environment:
    shared = sorted(folder for folder in PACKAGE.glob("**/templates") if folder.parents[1].name != "games")
    templates = Environment(
        loader=ChoiceLoader([FileSystemLoader(shared), PrefixLoader(_GAME_FOLDERS)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_shown,
        extensions=["jinja2.ext.i18n"],
    )
    templates.install_gettext_callables(  # type: ignore[attr-defined]
        translation.gettext, translation.ngettext, newstyle=True, pgettext=translation.pgettext
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.globals.update(
        Button=Button,
        do=_OfThePage(lambda page: page.get("actions", {})),
        command=_OfThePage(lambda page: page.get("rules", NO_GAME).commands_by_name),
        Wipe=Wipe,
        enumerate=enumerate,
        press=_press,
        parts_of=lambda rules: templates.get_template(template_of(rules, "parts.html")).module,
        language_of=language,
        page_language=lambda: _page.get()["language"],
        in_locale=_in_locale,
        source=lambda *files: Markup(source(*files)),
        LEVELS=LEVELS,
        PAGE=PAGE,
    )
    templates.filters.update(
        advice=advice,
        bdi=_isolated,
        bdis=lambda texts: _isolated(*texts),
        breadth=_breadth,
        count=_count,
        date=_date,
        day=translation.day,
        weekday=translation.weekday,
        time=_time,
        headword=headword,
        hyphenated=hyphenated,
        right_answers=right_answers,
        shown=shown,
        ink=lambda strokes, replays: _ink(tuple(strokes), replays),
        picture=_picture,
        points=_points,
    )
    for name in MACROS:
        templates.globals[name] = templates.get_template(f"{name}.html").module
    return templates
