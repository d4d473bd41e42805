"""Finds a picture by its name. decks/pictures/tags.csv has OpenMoji's own names and tags."""

import csv
import json
import re
from functools import cache
from importlib.util import find_spec
from itertools import combinations
from pathlib import Path

from drawgames.words import languages
from drawgames.words.files import shipped
from drawgames.words.grammar import is_note
from drawgames.words.languages import Language, every_language
from drawgames.words.notation import first_form, forms
from drawgames.words.pictures import code_of, openmoji
from drawgames.words.spelling import UNSPACED, letters, spell, unaccented

BOXES = ("whats-missing", "whats-missing-2")
_GLOSS = re.compile(r" \(([^\W\d][^)]{3,})\)")
# Flags, skin tones, keycaps, star signs and lettered buttons.
_SYMBOLS = re.compile("[\U0001f170-\U0001f251\U0001f3fb-\U0001f3ff\u20e3\u2648-\u2653\u26ce]")
_UNFIT = re.compile(
    r"\b(flags?|middle finger|cigarette|smoking|pistol|bomb|dagger|beer|wine|cocktail|clinking|sake|tumbler"
    r"|popping cork|tropical drink|poo|love hotel|bikini|briefs|kiss|biting lip|slot machine|eighteen"
    r"|coffin|funeral|headstone|blood|symbols on mouth|sweat droplets|pregnant|breast|button)\b"
)


def _package(name: str) -> Path:
    # Importing `emoji` would parse and index all of its tables, to no use here.
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    return Path(spec.origin).parent


def _table(name: str) -> dict[str, object]:
    path = _package("emoji") / "unicode_codes" / f"{name}.json"
    table: dict[str, object] = json.loads(path.read_bytes()) if path.is_file() else {}
    return table


def _spaced(name: object) -> str:
    return str(name).strip(":").replace("_", " ")


@cache
def _fit_for_school() -> dict[str, tuple[str, str]]:
    """Each usable emoji's code and English name."""
    names = {
        symbol: _spaced(about["en"])
        for symbol, about in _table("emoji").items()
        if isinstance(about, dict) and about["status"] == 2 and not _SYMBOLS.search(symbol)
    }
    return {symbol: (code_of(symbol), name) for symbol, name in names.items() if not _UNFIT.search(name.lower())}


@cache
def named_pictures(language: Language) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """Codes with the built-in cards' entries, and codes with Unicode's names."""
    if not language.script:
        return [], []
    cards = []
    for box in BOXES:
        if (path := shipped("decks") / f"{box}-{language.code}.csv").is_file():
            with path.open(encoding="utf-8-sig", newline="") as file:
                cards += [(row["picture"], row["word"]) for row in csv.DictReader(file)]
    fit = _fit_for_school()
    local = _table(f"emoji_{language.code}")
    return cards, [
        (code, _spaced(local.get(symbol, name)))
        for symbol, (code, name) in fit.items()
        if symbol in local or language.code == "en"
    ]


def _picture_names(language: Language) -> list[tuple[str, str]]:
    """Best first: the built-in cards' everyday words, their alternatives, then Unicode's names."""
    entries, official = named_pictures(language)
    cards = [(code, forms(word, language)) for code, word in entries]
    names = [(code, answers[0].body) for code, answers in cards]
    names += [(code, form.body) for code, answers in cards for form in answers[1:] if not form.annotated]
    extras = [(code, name) for code, (name, _) in _tags().items() if name and language.code == "en"]
    return names + official + extras


@cache
def _tags() -> dict[str, tuple[str, list[str]]]:
    """By code: the name of a picture that is OpenMoji's own, and the English tags of any."""
    with (shipped("decks") / "pictures" / "tags.csv").open(encoding="utf-8", newline="") as file:
        return {code: (name, tags.split(";")) for code, name, tags in list(csv.reader(file))[1:]}


@cache
def _words_for(language: Language) -> dict[str, set[str]]:
    """By code, the words of all that a picture is called."""
    tagged = [(code, tag) for code, (_, tags) in _tags().items() for tag in tags if language.code == "en"]
    found: dict[str, set[str]] = {}
    for code, name in _picture_names(language) + tagged:
        found.setdefault(code.replace("-FE0F", ""), set()).update(_stems(name, language))
    return found


def _stems(text: str, language: Language) -> set[str]:
    words = re.findall(f"{UNSPACED.pattern}|\\w+", text.lower())
    kept = (word for word in words if word not in language.common and word not in language.articles)
    return {unaccented(word, language).removesuffix("s")[:6] for word in kept}


@cache
def _by_name(language: Language) -> dict[str, str]:
    return {letters(name, language): code for code, name in reversed(_picture_names(language))}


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
    """The picture named exactly so, if the other side of the entry does not speak against it.

    Each text is looked up in its own language only: "pain" is bread. A meaning in no known language may be English.
    """
    taught, home, english = map(languages.language, (language, meaning_language, "en"))
    # "to watch" tells that the word is a verb, whatever noun is spelt like it.
    if any(known.infinitive and meaning.startswith(known.infinitive + " ") for known in (home, english)):
        return None
    if code := _named(word, taught):
        # "computer mouse" is more exact than "la souris".
        if home is not taught and " " in first_form(meaning or word, home).body and (other := _named(meaning, home)):
            code = (
                other if not _stems(meaning, home) <= _words_for(home).get(code.replace("-FE0F", ""), set()) else code
            )
        return code if not meaning or _agrees(code, word, meaning, taught, home if home.script else english) else None
    if not meaning or home is taught or not (code := _named(meaning, home)) or _is_ambiguous(meaning, home):
        return None
    # Where the language has a name of its own for the picture, another word for it must at least be a noun.
    form = first_form(word, taught)
    is_noun = (
        form.genders or form.article.strip().lower() in taught.articles or (taught.capital_nouns and word[0].isupper())
    )
    return code if is_noun or code.replace("-FE0F", "") not in _words_for(taught) else None


def _agrees(code: str, word: str, meaning: str, taught: Language, home: Language) -> bool:
    known = _words_for(home).get(code.replace("-FE0F", ""))
    if gloss := " ".join(found for found in _GLOSS.findall(meaning) if not is_note(found)):
        return bool(known and known & _stems(gloss, home))
    if known and (known - _stems(word, home) if home is taught else known) & _stems(meaning, home):
        return True
    # A definition need not hold the picture's name, and some languages have no names to compare.
    return (home is taught or not known) and not _is_ambiguous(word, taught)


def _is_ambiguous(text: str, language: Language) -> bool:
    return language.code == "en" and first_form(text, language).body.lower() in every_language("ambiguous").split()


@cache
def _searchable(language: Language) -> list[tuple[str, str, str, bool]]:
    """Each with the text to look in, its code, its name, and whether that text is only a tag."""
    names = _picture_names(language)
    called = {code.replace("-FE0F", ""): name for code, name in reversed(names)}
    tags = [
        (tag, code) for code, (_, tags) in _tags().items() for tag in tags if language.code == "en" and code in called
    ]
    found = [(unaccented(name, language), code, name, False) for code, name in names]
    return found + [(unaccented(tag, language), code, called[code], True) for tag, code in tags]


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
