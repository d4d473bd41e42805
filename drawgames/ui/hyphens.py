"""Marks where a very long word may break. Browsers fetch their own dictionaries from the internet, or have none."""

from functools import lru_cache

import regex
from markupsafe import Markup, escape

from drawgames.translation import current_locale

# Shorter words fit every card. Only these scripts break with a hyphen.
_VERY_LONG = regex.compile(r"((?:[\p{Latin}\p{Cyrillic}\p{Greek}]\p{M}*){16,})")
_LONGEST_PIECE = 10
_VOWEL = "[aeiouyàáâãäåæèéêëìíîïıòóôõöøùúûüýаеёиіоуыэюяαεηιουωάέήίόύώ]"
# Before the last consonant of those that lead to a vowel, as Finnish and Turkish do, with three letters on each side.
_SYLLABLE = regex.compile(rf"\X{{3,}}?(?=(?!{_VOWEL})(?:sch|[cpst]h|\X){_VOWEL}\X)|.+", regex.IGNORECASE)
# The styles give it a soft hyphen, which is then no part of the text that is copied.
_BREAK = Markup('<span class="dg-break"></span>')


def hyphenated(text: str, language: str | None = None) -> Markup:
    """A meaning comes with no language, and is taken to be in the one that the pupils read."""
    pieces, language = _VERY_LONG.split(text), language or current_locale()
    return Markup().join(
        _with_breaks(piece, language) if place % 2 else escape(piece) for place, piece in enumerate(pieces)
    )


@lru_cache(maxsize=1024)
def _with_breaks(word: str, language: str) -> Markup:
    import pyphen

    known = pyphen.language_fallback(language)
    # Some languages spell a word differently when it is broken. Those breaks have `data`, and are not used.
    places = [at for at in pyphen.Pyphen(lang=known, left=3, right=3).positions(word) if not at.data] if known else []
    pieces = (word[start:end] for start, end in zip([0, *places], [*places, None], strict=True))
    short = (part for one in pieces for part in (_SYLLABLE.findall(one) if len(one) > _LONGEST_PIECE else [one]))
    return Markup('<span class="dg-breakable">{}</span>').format(_BREAK.join(short))
