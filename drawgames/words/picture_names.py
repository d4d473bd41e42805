"""Finds a picture by its name. decks/pictures/tags.csv has OpenMoji's own names and tags."""

import csv
import json
import re
from functools import cache
from importlib.util import find_spec
from itertools import chain, combinations
from pathlib import Path
from typing import Any

from drawgames.words import languages
from drawgames.words.files import shipped
from drawgames.words.grammar import is_note
from drawgames.words.languages import Language
from drawgames.words.notation import first_form, forms
from drawgames.words.pictures import code_of, openmoji
from drawgames.words.spelling import UNSPACED, letters, spell, unaccented

BOXES = ("whats-missing", "whats-missing-2")
_GLOSS = re.compile(r" \(([^\W\d][^)]{3,})\)")
# Flags, skin tones, keycaps, star signs and lettered buttons, and what does not belong in a school.
_UNFIT = re.compile(
    "(?i)[\U0001f170-\U0001f251\U0001f3fb-\U0001f3ff\u20e3\u2648-\u2653\u26ce]|"
    r"\b(flags?|middle finger|cigarette|smoking|pistol|bomb|dagger|beer|wine|cocktail|clinking|sake|tumbler"
    r"|popping cork|tropical drink|poo|love hotel|bikini|briefs|kiss|biting lip|slot machine|eighteen"
    r"|coffin|funeral|headstone|blood|symbols on mouth|sweat droplets|pregnant|breast|button)\b"
)


def _rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def _emoji(table: str) -> dict[str, Any]:
    # Importing `emoji` would parse and index all of its tables, to no use here.
    package = find_spec("emoji")
    assert package and package.origin
    path = Path(package.origin).parent / "unicode_codes" / f"{table}.json"
    return dict(json.loads(path.read_bytes())) if path.is_file() else {}


@cache
def _fit_for_school() -> dict[str, str]:
    """Each usable emoji's English name."""
    names = {symbol: about["en"] for symbol, about in _emoji("emoji").items() if about["status"] == 2}
    return {symbol: name for symbol, name in names.items() if not _UNFIT.search(symbol + name.replace("_", " "))}


@cache
def named_pictures(language: Language) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """Codes with the built-in cards' entries, and codes with Unicode's names."""
    paths = (shipped("decks") / f"{box}-{language.code}.csv" for box in BOXES if language.script)
    cards = [(row["picture"], row["word"]) for path in paths if path.is_file() for row in _rows(path)]
    names = _fit_for_school() if language.code == "en" else _emoji(f"emoji_{language.code}") if language.script else {}
    fit = (symbol for symbol in _fit_for_school() if symbol in names)
    return cards, [(code_of(symbol), names[symbol].strip(":").replace("_", " ")) for symbol in fit]


@cache
def _labels(language: Language) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """Codes with names, and codes with tags. The cards' everyday words come first, and then their alternatives."""
    entries, official = named_pictures(language)
    names = [(code, first_form(word, language).body) for code, word in entries]
    names += [(code, form.body) for code, word in entries for form in forms(word, language)[1:] if not form.annotated]
    rows = _rows(shipped("decks") / "pictures" / "tags.csv") if language.code == "en" else []
    names += official + [(row["picture"], row["name"]) for row in rows if row["name"]]
    return names, [(row["picture"], tag) for row in rows for tag in row["tags"].split(";")]


@cache
def _words_for(code: str, language: Language) -> set[str]:
    """The words of all that a picture is called or tagged."""
    same = {code, code.replace("-FE0F", "")}
    return _stems(" ".join(text for other, text in chain(*_labels(language)) if other in same), language)


def _stems(text: str, language: Language) -> set[str]:
    words = re.findall(f"{UNSPACED.pattern}|\\w+", text.lower())
    kept = (word for word in words if word not in language.common and word not in language.articles)
    return {unaccented(word, language).removesuffix("s")[:6] for word in kept}


@cache
def _by_name(language: Language) -> dict[str, str]:
    return {letters(name, language): code for code, name in reversed(_labels(language)[0])}


def _may_be_named(text: str, language: Language) -> bool:
    """Spares most of a long list the reading of its notation: in plain text, the name would be a run of its words."""
    if language.script != "Latin" or not re.sub("[ ,-]", "", text).isalpha():
        return True
    whole, names = spell(text, language), _by_name(language)
    return any(whole.letters[start:end] in names for start, end in combinations(sorted({0, *whole.gaps}), 2))


def _named(text: str, language: Language) -> str | None:
    if not _may_be_named(text, language):
        return None
    # A gloss, as in "bat (for cricket)", says that the usual sense may not be meant.
    if " (" in text and any(not is_note(gloss) for gloss in _GLOSS.findall(text)):
        return None
    form = first_form(text, language)
    if form.article and form.article.strip().lower() == language.infinitive:
        return None
    if language.capital_nouns and form.body[:1].islower() and not form.article and " " not in form.body:
        return None
    code = _by_name(language).get(letters(form.body, language))
    return code if code and openmoji(code) else None


def picture_for(word: str, meaning: str, language: str, meaning_language: str = "en") -> str | None:
    """The picture that one side of the entry names exactly, if the other side leaves no doubt of the sense.

    Each text is looked up in its own language only: "pain" is bread. A meaning in no known language may be English.
    """
    taught, home, english = map(languages.language, (language, meaning_language, "en"))
    # "to watch" tells that the word is a verb, whatever noun is spelt like it.
    if any(known.infinitive and meaning.startswith(known.infinitive + " ") for known in (home, english)):
        return None
    code = _named(word, taught)
    translated = _named(meaning, home) if meaning and home is not taught else None
    if code and translated and " " in first_form(meaning, home).body:
        # "computer mouse" is more exact than "la souris".
        return code if _stems(meaning, home) <= _words_for(code, home) else translated
    if code:
        return code if _is_meant(code, word, meaning, taught, home if home.script or not meaning else english) else None
    if not translated or _is_ambiguous(meaning, home):
        return None
    # The word must be a noun, as far as its language shows that or has a name of its own for the picture.
    form = first_form(word, taught)
    if taught.capital_nouns:
        return translated if form.body[:1].isupper() else None
    is_noun = form.genders or form.article.strip().lower() in taught.articles
    return translated if is_noun or not _words_for(translated, taught) else None


def _is_meant(code: str, word: str, meaning: str, taught: Language, home: Language) -> bool:
    known = _words_for(code, home)
    if home is taught:
        # The word itself proves nothing, but another name for the picture does: "lift / elevator".
        known, meaning = known - _stems(first_form(word, home).body, home), f"{word} {meaning}"
    gloss = " ".join(found for found in _GLOSS.findall(meaning) if not is_note(found))
    if home is not taught and not gloss and _is_ambiguous(word, taught):
        # A part of the picture's name is too little here: 鼠标 has the character for a mouse, but is no animal.
        return any(set() < _stems(sense.body, home) <= known for sense in forms(meaning, home))
    if known & _stems(gloss or meaning, home):
        return True
    if gloss or _is_ambiguous(word, taught):
        return False
    # A definition need not hold the picture's name. A translation must, if its language has names to compare.
    # If it has none, only the cards' words are trusted, since those with other senses are all listed.
    return not meaning or home is taught or (not known and code in dict(named_pictures(taught)[0]))


def _is_ambiguous(text: str, language: Language) -> bool:
    return first_form(text, language).body.lower() in language.ambiguous


@cache
def _searchable(language: Language) -> list[tuple[str, str, str, bool]]:
    """Each with the text to look in, its code, its name, and whether that text is only a tag."""
    names, tags = _labels(language)
    called = {code.replace("-FE0F", ""): name for code, name in reversed(names)}
    found = [(unaccented(name, language), code, name, False) for code, name in names]
    return found + [(unaccented(tag, language), code, called[code], True) for code, tag in tags if code in called]


def search_pictures(text: str, language: str, limit: int = 24) -> list[tuple[str, str]]:
    """Codes and names of the pictures that are named or tagged so, in this language or English, best first."""
    matches = []
    for known in dict.fromkeys((languages.language(language), languages.language("en"))):
        wanted = unaccented(first_form(text, known).body, known)
        for plain, code, name, tag in _searchable(known) if wanted else ():
            if plain.removesuffix("s") == wanted.removesuffix("s") if tag else wanted in plain:
                words = [unaccented(word, known) for word in name.split()]
                begins = any(word.startswith(wanted) for word in words)
                matches.append(((tag or plain != wanted, wanted not in words, not tag, not begins), code, name))
    found: dict[Path, tuple[str, str]] = {}
    for _, code, name in sorted(matches, key=lambda match: match[0]):
        if len(found) < limit and (drawing := openmoji(code)):
            found.setdefault(drawing, (code, name))
    return list(found.values())
