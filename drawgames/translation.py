"""What pupils read is marked for gettext. The language is chosen for each render, since classes differ."""

import gettext as catalogues
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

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


def translatable(text: str) -> str:
    """For a text that is translated later, when it is shown."""
    return text


def gettext(text: str) -> str:
    return _catalogue(_locale.get()).gettext(text)


def pgettext(use: str, text: str) -> str:
    """For an English word with two uses, such as Start on a button and on the board."""
    return _catalogue(_locale.get()).pgettext(use, text)


def ngettext(one: str, several: str, number: int) -> str:
    return _catalogue(_locale.get()).ngettext(one, several, number)


def day(utc: float) -> str:
    from babel.dates import format_date

    known = babel_locale(_locale.get()) or ENGLISH
    return format_date(datetime.fromtimestamp(utc), "d MMM y" if str(known) == ENGLISH else "medium", known)


def weekday(utc: float) -> str:
    from babel.dates import format_date

    return format_date(datetime.fromtimestamp(utc), "EEEE", babel_locale(_locale.get()) or ENGLISH)


@cache
def babel_locale(locale: str) -> "Locale | None":
    """The nearest that Babel has dates and names for. A catalogue's file may be called anything."""
    from babel import Locale, UnknownLocaleError

    parts = locale.replace("-", "_").split("_")
    for length in range(len(parts), 0, -1):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse("_".join(parts[:length]))
    return None


@cache
def _catalogue(locale: str) -> catalogues.NullTranslations:
    """Compiled here, so that there is no build step and a corrected .po file works at once."""
    if not (LOCALES / f"{locale}.po").is_file():
        return catalogues.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    # The file's name gives its language. Babel would refuse a header that names it in words.
    source = re.sub(rb'(?m)^"Language:.*\n', b"", (LOCALES / f"{locale}.po").read_bytes())
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source), babel_locale(locale)))
    return catalogues.GNUTranslations(io.BytesIO(compiled.getvalue()))


def available() -> list[str]:
    return [ENGLISH, *sorted(file.stem for file in LOCALES.glob("*.po"))]
