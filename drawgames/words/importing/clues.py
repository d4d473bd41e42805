"""What a column's own words tell about its script and language."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import ne

from drawgames.words.grammar import split_article
from drawgames.words.importing.grid import share
from drawgames.words.languages import Language, language, languages
from drawgames.words.picture_names import named_pictures
from drawgames.words.spelling import HAN, KANA

_SCRIPTS = {
    "Latin": "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ",
    "Greek": "\u0370-\u03ff\u1f00-\u1fff",
    "Cyrillic": "\u0400-\u052f",
    "Hebrew": "\u0590-\u05ff",
    "Arabic": "\u0600-\u06ff",
    "Devanagari": "\u0900-\u097f",
    "Thai": "\u0e00-\u0e7f",
    "Hangul": "\uac00-\ud7a3\u1100-\u11ff",
    "Kana": KANA + "\uff66-\uff9f",
    "Han": HAN,
}
# Looking words up costs a table for each language, so only the most taught ones get it.
_WITH_VOCABULARY = ("en", "es", "fr", "de", "it", "pt")
_LOOKED_AT = 120


@cache
def _scripts() -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{script}>[{ranges}])" for script, ranges in _SCRIPTS.items()) + r"|[^\W\d_]")


def script_of(text: str) -> str:
    """The script of the first letter, "other" for an unlisted one, and "" with no letters."""
    found = _scripts().search(text)
    return (found.lastgroup or "other") if found else ""


def writing_of(text: str) -> str:
    """As `script_of`, with kana and Chinese characters as one, since Japanese mixes them."""
    return script_of(text).replace("Kana", "Han")


def column_script(cells: Sequence[str]) -> str:
    counts = Counter(filter(None, map(script_of, cells)))
    if not counts:
        return ""
    script = counts.most_common(1)[0][0]
    # Japanese mixes the two, and Chinese never has kana.
    return "Kana" if script == "Han" and re.search(f"[{KANA}]", "".join(cells).replace("・", "")) else script


def is_written_in(script: str, known: Language) -> bool:
    return script == known.script or (known.script, script) == ("Kana", "Han")


@cache
def _vocabulary(known: Language) -> frozenset[str]:
    cards, official = named_pictures(known) if known.code in _WITH_VOCABULARY else ([], [])
    return frozenset(re.findall(r"\w{3,}", " ".join(name for _, name in cards + official).lower()))


def likeness(cells: Sequence[str], known: Language) -> float:
    """From about -1 to 2: how much these cells look like the language, by articles, letters and words."""
    own = {*known.letters.lower(), *(map(chr, known.equal) if known.script == "Latin" else ())}
    score = 0.0
    cells = cells[:_LOOKED_AT]
    for cell in cells:
        text = cell.lower().replace("’", "'")
        words = re.findall(r"\w+", text)
        score += bool(split_article(text, known)[0]) * 0.8 + 0.4 * (not known.common.isdisjoint(words))
        score += bool(words) and max(words, key=len) in _vocabulary(known)
        if not text.isascii():
            unusual = {letter for letter in text if letter.isalpha() and not letter.isascii()}
            score += 0.7 * bool(unusual & own) - (known.script == "Latin" and bool(unusual - own))
    return score / max(len(cells), 1)


def guess_language(cells: Sequence[str]) -> Language | None:
    """None where nothing tells."""
    script = column_script(cells)
    candidates = [known for known in languages() if known.script == script]
    # Between equals, the language that is taught more.
    order = [*_WITH_VOCABULARY, "ru", "ar", "da"]
    candidates.sort(key=lambda known: order.index(known.code) if known.code in order else len(order))
    if script != "Latin":
        return max(candidates, key=lambda known: likeness(cells, known), default=None)
    # Most lists hold English, and recognising it early saves reading the other languages' tables.
    english = language("en")
    if likeness(cells, english) >= 0.7:
        return english
    scores = {known: likeness(cells, known) for known in candidates}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= 0.12 else None


def in_two_languages(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether these could be words and their meanings, rather than two halves of one list."""
    scripts = {column_script(first), column_script(second)}
    if len(scripts) == 2 and scripts != {"Han", "Kana"}:
        return len(first) > 1 and share(map(ne, map(writing_of, first), map(writing_of, second))) >= 0.9
    one, other = guess_language(first), guess_language(second)
    if len(first) < 3 or scripts != {"Latin"} or not one or not other or one is other:
        return False
    if all(split_article(word, one)[0] for word in first) and not any(split_article(text, one)[0] for text in second):
        return True
    # A short list can look like two languages by chance, so it needs stronger signs.
    margin = max(0.05 + 1.8 / len(first), 0.4 if len(first) < 15 else 0)
    return min(likeness(first, one) - likeness(second, one), likeness(second, other) - likeness(first, other)) > margin
