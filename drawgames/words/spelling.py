"""Takes out of a piece of writing whatever does not count as spelling."""

import re
import unicodedata
from itertools import accumulate
from typing import NamedTuple

from drawgames.words.languages import Language, every_language

HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
KANA = "\u3041-\u30ff"
# Scripts that put no spaces between words, or leave them to taste: also Thai and Hangul.
UNSPACED = re.compile(f"[{HAN}{KANA}\u0e00-\u0e7f\uac00-\ud7a3]")

# Not every combining mark is an accent: the vowels of Hindi and Thai are letters.
_ACCENTS = re.compile("[\u0300-\u036f\u3099\u309a\u0653-\u0655\u0901\u0902\u093c\u0e47-\u0e4c]")
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`′", "'"))
_GAP = "-"
# In pinyin the tone stands on a, e or o, and otherwise on the last vowel. The fifth has no mark.
_TONE_NUMBER = re.compile("([aeo]|[iuü](?![aeiou]))([iou]?(?:ng?)?r?)([0-5])")
_TONE_MARKS = ("", "\u0304", "\u0301", "\u030c", "\u0300", "")


class _Characters(dict[int, str]):
    """A translation table that learns each character when it first meets it."""

    def __missing__(self, point: int) -> str:
        character = chr(point)
        kind = unicodedata.category(character)
        if character.isspace():
            self[point] = " "
        elif kind[0] == "P" or kind in ("So", "Sk") or character in "~<>=|\u200c":
            self[point] = _GAP
        elif kind in ("Cc", "Cf") or 0xFE00 <= point <= 0xFE0F:
            self[point] = ""
        elif "ァ" <= character <= "ヶ":
            self[point] = chr(point - ord("ァ") + ord("ぁ"))
        else:
            self[point] = character
        return self[point]


_CHARACTERS = _Characters()


class Spelling(NamedTuple):
    letters: str
    # Places in `letters` where words must part (a space), and where they may (any punctuation too).
    spaces: frozenset[int]
    gaps: frozenset[int]

    def same_as(self, other: "Spelling") -> bool:
        return self.letters == other.letters and self.spaces <= other.gaps and other.spaces <= self.gaps


def even(text: str) -> str:
    """One width, one composition, one apostrophe and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).split())


def fold(text: str, language: Language) -> str:
    """Lower case with no optional marks, one kana, and all punctuation alike."""
    if language.script == "Han":
        text = re.sub("v|u:", "ü", even(text).lower())
        text = _TONE_NUMBER.sub(lambda found: found[1] + _TONE_MARKS[int(found[3])] + found[2], text)
    if text.isascii():
        return text.translate(language.lower).lower().translate(_CHARACTERS)
    text = re.sub(language.optional_marks, "", unicodedata.normalize("NFD", even(text)))
    text = unicodedata.normalize("NFC", text).translate(language.lower).casefold()
    return unicodedata.normalize("NFC", text).translate(_CHARACTERS)


def _joined(folded: str) -> str:
    return folded.replace(" ", "").replace(_GAP, "")


def letters(text: str, language: Language) -> str:
    """The same for any two right ways to write a word."""
    return _joined(fold(text, language).translate(language.equal))


def spell(text: str, language: Language) -> Spelling:
    folded = fold(text, language).translate(language.equal).strip(" " + _GAP)
    words = [_joined(word) for word in folded.split()]
    spaces = () if language.script == "Han" or UNSPACED.search(folded) else accumulate(map(len, words[:-1]))
    gaps = accumulate(map(len, folded.replace(_GAP, " ").split()))
    return Spelling("".join(words), frozenset(spaces), frozenset(gaps))


def special_letters(text: str, language: Language) -> set[tuple[int, str]]:
    """Those that `letters` turns into their stand-ins, such as ä and ß, each with its place there."""
    small = even(text).translate(language.lower).lower()
    return {
        (len(letters(small[:place], language)), letter)
        for place, letter in enumerate(small)
        if letter in language.stand_ins or len(letter.casefold()) > 1
    }


def unaccented(text: str, language: Language) -> str:
    """The letters as someone would type them with no accent keys."""
    joined = _joined(fold(text, language))
    if joined.isascii():
        return joined
    bare = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", joined)))
    unmarked = every_language("unmarked")
    return "".join(unmarked.get(letter, letter) for letter in bare).translate(language.equal)
