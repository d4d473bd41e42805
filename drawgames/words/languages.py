"""What belongs to each language, as read from languages.toml."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from drawgames.translation import ENGLISH, babel_locale, current_locale

UNKNOWN = "und"


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """docs/word-lists.md explains each field."""

    code: str
    name: str
    script: str = "Latin"
    rtl: bool = False
    letters: str = ""
    names: frozenset[str] = frozenset()
    common: frozenset[str] = frozenset()
    ambiguous: frozenset[str] = frozenset()
    # Each article's genders. An empty set fits any noun.
    articles: dict[str, frozenset[str]] = field(default_factory=dict)
    joined_article: str = ""
    infinitive: str = ""
    capital_nouns: bool = False
    bare_capitals: bool = False
    lower: dict[int, str] = field(default_factory=dict)
    # What each letter is compared as. Of these, the stand-ins are right only one way round: ae for ä.
    equal: dict[int, str] = field(default_factory=dict)
    stand_ins: dict[str, str] = field(default_factory=dict)
    optional_marks: str = ""
    endings: dict[str, list[str]] = field(default_factory=dict)
    plurals: frozenset[str] = frozenset()
    prefixes: frozenset[str] = frozenset()
    placeholders: frozenset[str] = frozenset()
    reflexives: frozenset[str] = frozenset()
    conjunctions: frozenset[str] = frozenset()
    notes: frozenset[str] = frozenset()
    labels: frozenset[str] = frozenset()
    short_articles: dict[str, str] = field(default_factory=dict)
    spaced_forms: bool = False
    also_written: Sequence[list[str]] = ()

    def __repr__(self) -> str:
        return f"language({self.code!r})"


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def every_language(part: str) -> Any:
    """One part of the table that all languages share."""
    return _tables()["every"][part]


def _build(code: str, table: dict[str, Any]) -> Language:
    lists = {part.name for part in fields(Language) if part.default == frozenset()}
    parts: dict[str, Any] = {
        part: frozenset(value.split()) if part in lists else value for part, value in table.items()
    }
    parts["articles"] = {word: frozenset(genders.split()) for word, genders in table.get("articles", {}).items()}
    parts["lower"] = str.maketrans(table.get("lower", {}))
    parts["equal"] = str.maketrans(table.get("equal", {}) | table.get("stand_ins", {}))
    parts["optional_marks"] = "|".join(filter(None, [every_language("optional_marks"), table.get("optional_marks")]))
    return Language(code, **parts)


@cache
def _by_code() -> dict[str, Language]:
    return {code: _build(code, table) for code, table in _tables().items() if code != "every"}


def _unaccented(name: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name.strip().casefold()))


@cache
def _by_name() -> dict[str, Language]:
    return {_unaccented(name): known for known in languages() for name in (known.name, *known.names)}


def languages() -> list[Language]:
    """Every language with rules of its own, by English name."""
    return sorted(_by_code().values(), key=lambda known: known.name)


def language_named(name: str) -> Language | None:
    """The language that "German", "Deutsch", "de" or "de-AT" names."""
    plain = _unaccented(name)
    if coded := re.fullmatch(r"([a-z]{2})(?:[-_][a-z0-9]{2,4})*", name.strip().lower()):
        return _by_code().get(coded[1]) or _by_name().get(coded[1])
    return _by_name().get(plain)


@lru_cache(maxsize=256)
def language(code: str | None) -> Language:
    """An unknown language has no articles or equal spellings, so nothing wrong is let through."""
    code = (code or "").strip() or UNKNOWN
    return language_named(code) or _build(code, {"name": "the language of the list", "script": ""})


def check(name: str | None, error: type[ValueError] = ValueError) -> None:
    """Refuses a mistyped language. A real one passes, whether or not it has rules here."""
    if isinstance(name, str) and re.fullmatch("[a-z]{3}", name):
        return  # ISO 639 has thousands of three-letter codes, and Babel knows only some of them.
    if name is None or (isinstance(name, str) and (not name.strip() or language_named(name) or _is_real(name))):
        return
    similar = get_close_matches(str(name).title(), [known.name for known in languages()], n=1)
    raise error(
        f"There is no language {name!r}. {f'Did you mean {similar[0]!r}? ' if similar else ''}"
        f"Give its English name or its code, such as 'de', or {UNKNOWN!r} for no language's rules."
    )


@lru_cache(maxsize=256)
def _is_real(name: str) -> bool:
    from babel import Locale

    english_names = Locale(ENGLISH).languages
    code = re.split("[-_]", name.strip().lower())[0]
    return code in english_names or _unaccented(name) in map(_unaccented, english_names.values())


def shown_name(code: str) -> str:
    """In the language of the page that is being rendered."""
    if current_locale() == ENGLISH or not (known := babel_locale(current_locale())):
        return language(code).name
    return str(known.languages.get(code, language(code).name))
