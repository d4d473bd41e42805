"""Which entries a teacher should look at, since the rules may have read them wrongly."""

import re
from functools import lru_cache

from drawgames.words import languages
from drawgames.words.deck import Entry
from drawgames.words.grammar import BETWEEN_FORMS
from drawgames.words.languages import every_language
from drawgames.words.marks import are_three_forms
from drawgames.words.notation import forms, shown
from drawgames.words.spelling import UNSPACED

MOST_LOOKED_AT = 3000
LONG_PHRASE = 6
_LEFT_OVER = re.compile(r"[\ufffd<>=_#*\\|@{}():;]|\?\w|[^\W\d]\d|\b[a-z]{1,4}\.(?= |$)")


@lru_cache(maxsize=2 * MOST_LOOKED_AT)
def doubt(entry: Entry, language: str) -> str:
    """Why, or "" if it looks plain."""
    known = languages.language(language)
    first, *others = [form for form in forms(entry, known) if not form.annotated] or forms(entry, known)
    words, sentence = first.body.split(), entry.category == "sayings" or first.body[0].isupper()
    latin = [bool(re.match("[A-Za-z]{2}", word)) for word in words]
    if _LEFT_OVER.search(first.body.removesuffix("." * sentence)):
        return "Part of this looks like a note."
    if any(latin) and (UNSPACED.search(first.body) or known.script not in ("", "Latin")):
        return "Part of this is in another script."
    if len(words) >= LONG_PHRASE and entry.category != "sayings":
        return "This is long for a word to draw."
    if "/" in shown(entry, language) and others:
        return "The slash was taken to swap one word."
    if len(words) > 1 and others and (BETWEEN_FORMS.search(entry.word) or re.search(r"\w{3}/\w+ ", entry.word)):
        return "This was read as several answers."
    either = not set(words[1:-1]).isdisjoint(every_language("or_words").split())
    if entry.category != "sayings" and (either or (len(words) == 3 and are_three_forms("-".join(words)))):
        return "This was read as one answer. Put / between several."
    return "This was read as one saying." if "," in first.body and entry.category != "sayings" else ""


def doubtful(entries: list[Entry], language: str) -> dict[int, str]:
    """By place, among the first few thousand."""
    found = (doubt(entry, language) if entry.word else "" for entry in entries[:MOST_LOOKED_AT])
    return {place: why for place, why in enumerate(found) if why}
