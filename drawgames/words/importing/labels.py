"""What the words of a header or a heading say, in any of the languages that languages.toml knows."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from drawgames.words.importing.cells import plain
from drawgames.words.languages import Language, every_language, language_named

# The first that fits wins: "Word type" and "English example" are not the word, but "Target language" is.
_ROLES = ("other", "form", "reading", "picture", "level", "category", "meaning", "topic", "word", "article", "language")


class Label(NamedTuple):
    role: str | None
    language: Language | None

    @property
    def names_entries(self) -> bool:
        return bool(self.language) or self.role in ("word", "meaning")


@cache
def _roles() -> dict[str, str]:
    return {name.casefold(): role for role, names in every_language("headers").items() for name in names.split()}


@lru_cache(maxsize=512)
def label_of(cell: str) -> Label:
    """What a header such as "Deutsch", "Word (Spanish)" or "example_sentence" says of its column."""
    words = re.findall(r"[^\s\d_()\[\]/.:,*?-]+", plain(cell[:80]).casefold())
    if not 0 < len(words) <= 4:
        return Label(None, None)
    named = [language_named(word) for word in words if len(word) > 2 or not word.isascii() or len(words) == 1]
    roles = {_roles().get(word) for word in words if len(words) == 1 or len(word) > 3 or word in ("id", "#")}
    language = next(filter(None, named), None)
    role = "other" if words == ["part", "of", "speech"] else next((role for role in _ROLES if role in roles), None)
    if language and role in (None, "language"):
        return Label(None, language)
    return Label(role, language if role in ("word", "meaning") else None)


def names_a_column(cell: str) -> bool:
    return any(label_of(cell))


def is_header_line(line: str, sign: str) -> bool:
    cells = [cell.strip('" ') for cell in line[:2000].split(sign)]
    return sum(map(names_a_column, cells)) >= max(2, len(cells) / 2)


def names_a_unit(text: str) -> bool:
    """Like "Unit 4" or "Vokabeln Lektion 2: Essen"."""
    return len(text) < 80 and bool(_unit().match(text))


@cache
def _unit() -> re.Pattern[str]:
    units = "|".join(every_language("headers")["topic"].split())
    return re.compile(rf"\W*(?:[^\W\d]+ ){{0,3}}(?:{units}) ?\d|第.{{1,3}}(?:[課课]|单元)", re.IGNORECASE)


def is_total(cells: list[str]) -> bool:
    """Like "Total, 24" or "Gesamt: 24 Wörter". "total, total" is a word and its meaning."""
    first, _, rest = " ".join(cells)[:80].partition(" ")
    return _roles().get(first.strip("*:").casefold()) == "total" and (not rest or any(map(str.isdigit, rest)))
