"""Right answers written out, for pages that have no judge."""

import re
import unicodedata
from dataclasses import dataclass

from drawgames.words import languages
from drawgames.words.deck import Entry
from drawgames.words.judge import Strictness, Verdict, assess
from drawgames.words.notation import forms
from drawgames.words.spelling import even


@dataclass(frozen=True)
class Accepted:
    """ui/static/practice.js evens out what was typed, and looks it up in `answers`."""

    answers: list[str]
    # Exceptions to lower case, such as the Turkish I. None where capitals count.
    lower: dict[str, str] | None


def accepted(word: Entry, code: str, strictness: str = Strictness.STANDARD) -> Accepted:
    """The likely ways to type an entry, as far as the judge says yes to them."""
    language = languages.language(code)
    strictness = Strictness.EXACT if strictness == Strictness.EXACT else Strictness.STANDARD
    cased = strictness is Strictness.EXACT and language.capital_nouns
    ways: set[str] = set()
    for form in (form for form in forms(word, language) if not form.annotated):
        body, is_noun = even(form.body), form.article or form.genders or " " not in form.body
        articles = [f"{article} ".replace("' ", "'") for article in language.articles if is_noun]
        bodies = {body, re.sub(r"[^\w\s'-]", "", body).strip(), body.replace("-", " "), body.replace(" ", "-")}
        bodies |= {
            unicodedata.normalize("NFC", re.sub(language.optional_marks, "", unicodedata.normalize("NFD", one)))
            for one in bodies
        }
        for letter, stand_in in language.stand_ins.items():
            bodies |= {one.replace(letter, stand_in).replace(letter.upper(), stand_in.title()) for one in bodies}
        bodies |= {one.translate(language.lower).casefold().translate(language.equal) for one in bodies}
        bodies |= {"".join(chr(ord(c) - 0x60) if "ァ" <= c <= "ヶ" else c for c in one) for one in bodies}
        ways |= {article + one for article in ("", even(form.article + "x")[:-1], *articles) for one in bodies}
    if cased:
        ways |= {way[:1].upper() + way[1:] for way in ways}
    else:
        ways = {way.translate(language.lower).lower() for way in ways}
    answers = sorted(way for way in ways if way and assess(way, word, code, strictness).verdict is Verdict.YES)
    return Accepted(answers, None if cased else {chr(capital): small for capital, small in language.lower.items()})
