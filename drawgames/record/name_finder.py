"""Finds pupils' names in what others have typed. Hiding names and deleting a pupil both ask here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from unicodedata import normalize

import regex

from drawgames.words import languages
from drawgames.words.deck import Entry
from drawgames.words.languages import UNKNOWN, Language
from drawgames.words.notation import key
from drawgames.words.picture_names import named_pictures
from drawgames.words.spelling import unaccented

# Parts of family names that name nobody by themselves.
_PARTICLES = regex.compile(r"v[ao]n|d[aeio]s?|de[lnr]|della|du|l[aeo]s?|[ae]l|te[nr]?|het|zu[mr]?|bint?|ibn")
_WRITTEN_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "æ": "ae"})
_EAST_ASIAN = regex.compile(r"[\p{Han}\p{Hangul}]{3,}")
# A letter of a script that puts spaces between a name and the next word.
_SPACED = r"[[\p{L}\p{M}]--[\p{Han}\p{scx=Hiragana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]]"
# Arabic and Hebrew join "and", "to" and the like to the front of a name. "Jans Mutter" has an ending.
_NAME = (
    rf"(?V1)(?:(?<!{_SPACED})|(?!{_SPACED})|(?<=\b[وبلفבלמשוכ]))"
    rf"(?P<name>\L<names>)(?:(?<=[a-z]{{3}})(?P<ending>s))?(?:(?!{_SPACED})|(?<!{_SPACED}))"
)


class NameFinder:
    """Finds any part of a name, whatever its case and accents. A word that is spelt like a name is left alone."""

    def __init__(self, names: Iterable[str], word_lists: Mapping[str, Sequence[Entry]]) -> None:
        """`word_lists` has the words that have been taught, by language."""
        forms = {form for name in names for spelling in _spellings(name) for form in _forms(spelling.text)}
        self._names = regex.compile(_NAME, names=forms) if forms else None
        self._word_lists = word_lists
        self._taught: dict[str, set[str]] = {}

    def holds_name(self, text: str, language: str = UNKNOWN) -> bool:
        return any(self._spans(normalize("NFC", text), language))

    def blank(self, text: str, language: str) -> str:
        """The text with "[name]" for each name."""
        composed, pieces, done = normalize("NFC", text), [], 0
        for start, end in sorted(self._spans(composed, language)):
            if start >= done:
                pieces += [composed[done:start], "[name]"]
            done = max(done, end)
        return "".join([*pieces, composed[done:]]) if pieces else text

    def _spans(self, text: str, language: str) -> Iterator[tuple[int, int]]:
        if not self._names:
            return
        for spelling in _spellings(text):
            for found in self._names.finditer(spelling.text):
                start, end = spelling.places[found.start()], spelling.places[found.end("name")]
                if not self._is_word(found, text, text[start].isupper(), language):
                    yield start, end

    def _is_word(self, found: regex.Match[str], guess: str, capital: bool, code: str) -> bool:
        language, word = languages.language(code), found[0]
        before, after = found.string[: found.start()].split()[-1:], found.string[found.end() :].strip()
        if after and (word in language.articles or word in language.common):
            return True
        taught = self._taught_in(code)
        if taught and (answer := _plain(key(guess, code))) in taught and word in answer:
            return True
        # "la luna" is the moon. "la Luna" may be a pupil, and "die Anna" is one, since no dictionary has her.
        has_article = any(article in language.articles or f"{article}'" in language.articles for article in before)
        like_noun = found["ending"] or (has_article and (language.capital_nouns or not capital))
        return bool(like_noun) and (word in taught or word in _everyday_words(language))

    def _taught_in(self, language: str) -> set[str]:
        if language not in self._taught:
            self._taught[language] = {_plain(key(entry, language)) for entry in self._word_lists.get(language, ())}
        return self._taught[language]


class _Spelling:
    """A text in lower case with no accents or punctuation, and the place in the text of each of its letters."""

    def __init__(self, text: str, written_out: bool = False) -> None:
        letters = [(found.start(), _plain_letter(found[0], written_out)) for found in regex.finditer(r"\X", text)]
        self.text = "".join(plain for _, plain in letters)
        self.places = [place for place, plain in letters for _ in plain] + [len(text)]


def _spellings(text: str) -> list[_Spelling]:
    """Müller is typed as muller, or as mueller."""
    text = normalize("NFC", text)
    has_umlaut = text.lower().translate(_WRITTEN_OUT) != text.lower()
    return [_Spelling(text), _Spelling(text, written_out=True)] if has_umlaut else [_Spelling(text)]


@lru_cache(maxsize=8192)
def _plain_letter(letter: str, written_out: bool) -> str:
    if regex.match(r"\p{So}", letter):  # A pupil may go by an emoji.
        return letter[0]
    letter = letter.casefold().translate(_WRITTEN_OUT) if written_out else letter.casefold()
    return unaccented(letter, languages.language(UNKNOWN)) or " "


def _plain(text: str) -> str:
    return " ".join(_Spelling(text).text.split())


def _forms(name: str) -> set[str]:
    """The whole name, and each part with and without the particles before it."""
    forms = {" ".join(name.split())}
    particles: list[str] = []
    for place, part in enumerate(regex.findall(r"[\p{L}\p{M}]+", name)):
        is_particle = _PARTICLES.fullmatch(part)
        if len(part) > 1 and (place == 0 or not is_particle):
            forms.add(part)
            if len(particles) > 1:  # After only one, "la luna" would be found as a name.
                forms.add(" ".join([*particles, part]))
        if _EAST_ASIAN.fullmatch(part):  # Nothing marks where the family name ends.
            forms |= {part[-2:], part[:-2]} if len(part) > 3 else {part[-2:]}
        particles = [*particles, part] if is_particle else []
    return (forms | {form.replace(" ", "") for form in forms}) - {""}


@cache
def _everyday_words(language: Language) -> set[str]:
    """The pictures' names are the nearest thing to a dictionary that drawgames has."""
    cards, others = named_pictures(language)
    return {word for _, name in cards + others for word in _plain(name).split()}
