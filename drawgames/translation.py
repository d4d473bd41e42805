"""What pupils read is marked for gettext. The language is chosen for each render, since classes differ."""

import gettext as catalogues
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from functools import cache
from pathlib import Path

ENGLISH = "en"
LOCALES = Path(__file__).with_name("locales")
"""Holds a `<locale>.po` for each language but English."""

_locale = ContextVar("locale", default=ENGLISH)


@contextmanager
def in_locale(locale: str) -> Iterator[None]:
    token = _locale.set(locale)
    try:
        yield
    finally:
        _locale.reset(token)


def current_locale() -> str:
    return _locale.get()


def mark(text: str) -> str:
    """For a text that is translated later, when it is shown."""
    return text


def gettext(text: str) -> str:
    return _catalogue(_locale.get()).gettext(text)


def ngettext(one: str, several: str, number: int) -> str:
    return _catalogue(_locale.get()).ngettext(one, several, number)


def day(utc: float) -> str:
    from babel.dates import format_date

    return format_date(datetime.fromtimestamp(utc), "d MMM y" if _locale.get() == ENGLISH else "medium", _locale.get())


@cache
def _catalogue(locale: str) -> catalogues.NullTranslations:
    """Compiled here, so that there is no build step and a corrected .po file works at once."""
    if not (LOCALES / f"{locale}.po").is_file():
        return catalogues.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO((LOCALES / f"{locale}.po").read_bytes()), locale))
    return catalogues.GNUTranslations(io.BytesIO(compiled.getvalue()))


def available() -> list[str]:
    return [ENGLISH, *sorted(file.stem for file in LOCALES.glob("*.po"))]
