"""Renders the package's templates. Users' text is escaped everywhere."""

import json
import re
import unicodedata
from contextvars import ContextVar
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from drawgames.look.board import layout
from drawgames.rules.box import COLOURS
from drawgames.rules.ink import Stroke
from drawgames.words.deck import LEVELS
from drawgames.words.judge import advice
from drawgames.words.languages import language
from drawgames.words.notation import headword
from drawgames.words.pictures import CREDIT, picture_url

PACKAGE = Path(__file__).resolve().parents[1]
PAGE = (1200, 900)
"""The size in pixels at which a page of ink is painted."""

PAGE_SCRIPTS = [f"look/static/{name}.js" for name in ("morph", "controls", "guard", "pen", "card", "announcer", "page")]

CATEGORY_TITLES = {
    "objects": "objects",
    "actions": "events and actions",
    "nature": "nature",
    "people": "people and characters",
    "technical": "technical terms",
    "sayings": "proverbs and sayings",
}


_page: ContextVar[dict[str, Any]] = ContextVar("page")


def render(template: str, **values: Any) -> str:
    """Shared macros read two of the values: the words' `language`, and the folder of the teacher's `pictures`.

    They get them from here and not from an import "with context", which Jinja would run again for every page.
    """
    token = _page.set(values)
    try:
        return _templates().get_template(template).render(values)
    finally:
        _page.reset(token)


def source(*files: str) -> str:
    """Files of the package, joined. Scripts lose the imports between them, so that no bundler is needed."""
    text = "\n".join((PACKAGE / file).read_text(encoding="utf-8") for file in files)
    return re.sub(r'^import .* from "\.[^"]*";\n', "", text, flags=re.MULTILINE)


def _action(name: str, **values: object) -> Markup:
    """The attribute that makes a button or a form send an action."""
    return Markup('data-do="{}"').format(json.dumps({"do": name, **values}))


def _command(name: str, **values: object) -> Markup:
    return _action("command", type=name, **values)


def _picture(picture: str | None, line_art: bool = False) -> str | None:
    return picture and picture_url(picture, _page.get().get("pictures"), line_art)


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


def _date(utc: float) -> str:
    moment = datetime.fromtimestamp(utc)
    return f"{moment.day} {moment:%b %Y, %H:%M}"


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(sorted(PACKAGE.glob("*/templates"))),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        action=_action,
        command=_command,
        board_layout=layout,
        language_of=language,
        page_language=lambda: _page.get()["language"],
        source=lambda *files: Markup(source(*files)),
        COLOURS=COLOURS,
        CREDIT=CREDIT,
        LEVELS=LEVELS,
        PAGE=PAGE,
    )
    templates.filters.update(
        advice=advice,
        breadth=_breadth,
        category=lambda name: CATEGORY_TITLES.get(name, name),
        count=_count,
        date=_date,
        headword=headword,
        picture=_picture,
        points=_points,
    )
    return templates
