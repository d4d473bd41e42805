"""Reads an entry as teachers write it: articles, notes, brackets, slashes and alternatives."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from drawgames.words import languages
from drawgames.words.deck import Entry
from drawgames.words.grammar import (
    PLURAL_MARKS,
    WORD_CLASSES,
    genders_of,
    is_note,
    noted_genders,
    split_article,
    take_notes,
    with_ending,
)
from drawgames.words.languages import Language
from drawgames.words.marks import (
    AS_WRITTEN,
    BRACKET,
    EVEN_MARKS,
    KEPT_COMMA,
    OR,
    TONES,
    alternatives,
    evened,
    is_reading_of,
    settled,
    without_slashes,
)
from drawgames.words.spelling import HAN, KANA, UNSPACED, even, special_letters, spell

# Brackets and endings multiply, so an entry full of them is cut short.
MOST_FORMS = 32

Word = str | Entry
"""An `Entry` also tells whether it is a saying, whose commas part nothing."""

_HAN = re.compile(f"[{HAN}]")
_KANA = re.compile(f"[{KANA} ~～〜]+")
_RUBY = re.compile(rf"([{HAN}]+)\(([{KANA}]+)\)")


class Form(NamedTuple):
    """One right answer."""

    article: str
    body: str
    # The genders that an article must fit. Empty when the entry does not tell.
    genders: frozenset[str] = frozenset()
    # With a note written out: right if typed so, but nothing to be one slip away from.
    annotated: bool = False

    @property
    def text(self) -> str:
        return self.article + self.body


def _is_saying(parts: list[str], language: Language) -> bool:
    """Commas part answers, unless the entry reads like a sentence or its phrases begin alike ("no pain, no gain")."""
    bodies = [split_article(BRACKET.sub("", part).strip(), language)[1] or part for part in parts]
    if any(len(body) > 3 and not _KANA.search(body) for body in bodies if UNSPACED.search(body)):
        return True
    noun = language.capital_nouns and (" " not in bodies[0] or bodies[0] != parts[0])
    sentence = parts[0][0].isupper() and not parts[0].split()[0][1:].isupper() and not noun
    same_start = len({body.split()[0].lower() for body in bodies}) == 1
    echoes = same_start and (len(set(parts)) == 1 if len(parts) == 2 and " " not in bodies[0] else len(set(bodies)) > 1)
    ends = parts[-1].endswith((".", "!", "?", "。")) and not parts[0].endswith(("!", "?"))
    return (sentence and parts[-1][0].islower()) or echoes or ends


def _readings(text: str, language: Language) -> list[str]:
    """Kana or pinyin in brackets after Chinese characters is the word again, not a note."""
    word, _, inside = text.removesuffix(")").partition("(")
    if inside in language.endings:
        return []
    if text.endswith(")") and "(" not in inside:
        found = re.split(" ?[/,;、・] ?", inside)
        kana = _KANA.fullmatch(found[0]) and (not _RUBY.search(text) or is_reading_of(found[0], word))
        if (_HAN.search(word) and (kana or TONES.search(inside))) or (_KANA.fullmatch(word) and _HAN.search(inside)):
            return found
    return [_RUBY.sub(r"\2", text)] if _RUBY.search(text) else []


def _brackets(text: str, language: Language) -> Iterator[tuple[str, bool]]:
    """The text with each bracket left out or put in, and whether a note was put in."""
    if "(" not in text:
        yield text, False
        return
    pieces = BRACKET.split(text)
    spaces, insides, afters = pieces[1::3], pieces[2::3], pieces[3::3]
    for chosen in islice(product((False, True), repeat=len(insides)), MOST_FORMS):
        written, annotated = pieces[0], False
        for put_in, space, inside, after in zip(chosen, spaces, insides, afters, strict=True):
            ended = None if after[:1].isalpha() else with_ending(written, inside.lstrip("-"), language)
            if put_in and ended and written:
                written = ended
            elif put_in:
                written += space + inside
                annotated |= bool(space) and (is_note(inside) or len(inside) < 4 or not inside[0].isalpha())
            elif after[:1].isalpha():
                written += space
            written += after
        yield " ".join(written.split()), annotated


def _parts(alternative: str, language: Language) -> tuple[list[str], list[str]]:
    """The answers that commas or dashes set apart, and the notes."""
    parts, notes = take_notes(alternative, language)
    if len(parts) > 1 and not notes and _is_saying(parts, language):
        return [alternative.strip(" ,")], notes
    return parts, notes


def _forms_of(alternative: str, language: Language) -> Iterator[Form]:
    parts, notes = _parts(alternative, language)
    for part in parts:
        remarks = [*notes, *(inside.strip() for _, inside in BRACKET.findall(part))]
        noted = noted_genders(remarks, language) if remarks else frozenset()
        # Dictionaries put the article last ("Hund, der") or in brackets.
        late = next((f"{note} ".replace("' ", "'") for note in remarks if genders_of(note, language)), "")
        readings = _readings(part, language)
        for text, annotated in _brackets(part, language):
            annotated |= bool(readings) and text != " ".join(BRACKET.sub("", part).split())
            articles = re.match(f"[^ ]*{OR}[^ ']*[ ']", text) if OR in text else None
            for article in articles[0].split(OR) if articles else [""]:
                opening = f"{article.strip()} ".replace("' ", "'") if article else ""
                article, body = split_article(opening + text[articles.end() if articles else 0 :], language)
                own = genders_of(article or late, language)
                yield Form(article or late, body, own & noted or own or noted, annotated)
                if notes:
                    yield Form(article, f"{body} {' '.join(notes)}", own, annotated=True)
                for note in notes:
                    if ended := with_ending(body, note.lstrip("-–"), language):
                        yield Form("", ended)
        for reading in readings:
            yield Form("", reading)
    if len(parts) > 1:
        yield Form(*split_article(", ".join(parts), language), annotated=True)


def _text(word: Word) -> str:
    if isinstance(word, str):
        return evened(word)
    return evened(word.word).replace(",", KEPT_COMMA) if word.category == "sayings" else evened(word.word)


def _each_form(text: str, language: Language) -> Iterator[Form]:
    if split_article(text, language)[1].isalpha() and text[-1] not in "¹²³⁴" and not _HAN.match(text):
        article, body = split_article(text, language)
        yield Form(article, body, genders_of(article, language))
        return
    found = False
    sides = (side for one in alternatives(settled(text, language)) for side in without_slashes(one, language))
    for alternative in islice(sides, 4 * MOST_FORMS):
        if found and (is_note(alternative, language) or alternative.startswith("-")):
            continue
        for form in islice(_forms_of(alternative, language), MOST_FORMS):
            if any(map(str.isalnum, form.body)):
                found = True
                yield form._replace(body=form.body.translate(AS_WRITTEN).strip())
    if not found:
        yield Form("", text.translate(AS_WRITTEN))


def _other_spellings(form: Form, language: Language) -> Iterator[Form]:
    spellings = [unicodedata.normalize("NFD", form.body)]
    for pattern, instead in language.also_written:
        spellings = list(dict.fromkeys([*spellings, *(re.sub(pattern, instead, one) for one in spellings)]))
    yield from (form._replace(body=unicodedata.normalize("NFC", one)) for one in spellings[1:])
    # "bank 2" and "apple noun" have notes, but "Formula 1" and "proper noun" have none, so the first form stays whole.
    if numbered := re.fullmatch(rf"(\D{{3,}}?)(?: ?[1-9]| {WORD_CLASSES.pattern})", form.body):
        yield form._replace(body=numbered[1])
    if labelled := re.fullmatch(r"(\S{3,}) (?:UK|US|U)", form.body):
        yield form._replace(body=labelled[1])


def forms(word: Word, language: Language) -> tuple[Form, ...]:
    """Every right answer to an entry, its first form first. There is always one."""
    return _forms(_text(word), language)


@lru_cache(maxsize=8192)
def _forms(text: str, language: Language) -> tuple[Form, ...]:
    found = list(_each_form(text, language))
    return tuple(dict.fromkeys([*found, *(other for form in found for other in _other_spellings(form, language))]))


@lru_cache(maxsize=8192)
def first_form(word: Word, language: Language) -> Form:
    """Cheaper than `forms`, for a pass over a whole list."""
    return next(_each_form(_text(word), language))


def key(word: Word, language: str) -> str:
    """The first form, without article or notes: "der Hund, -e" gives "Hund"."""
    return first_form(word, languages.language(language)).body


def headword(word: Word, language: str) -> str:
    """The first form with its article: "der Hund, -e" gives "der Hund"."""
    return first_form(word, languages.language(language)).text


@lru_cache(maxsize=8192)
def shown(word: Word, language: str) -> str:
    """The headword with its sense, its reading, and the choices within a phrase: "die Bank (Geld)"."""
    known = languages.language(language)
    first, *others = forms(word, known)
    alternative = alternatives(settled(_text(word), known))[0]
    side, *more = islice(without_slashes(alternative, known), 2)
    # Alternatives are the pieces of the entry as it stands, and swaps are not.
    swaps = bool(more) and not alternative.replace(" ", "").startswith(f"{side}/{more[0]}".replace(" ", ""))
    parts, notes = _parts(alternative if swaps else side, known)
    part = "".join([*parts[:1], *(bracket[0] for note in notes for bracket in BRACKET.finditer(note) if bracket[1])])
    plain = (one.body for one in others if not one.annotated and not _HAN.search(one.body))
    if _HAN.search(first.body) and (read := [one for one in plain if _KANA.fullmatch(one) or TONES.search(one)]):
        return f"{first.text}（{read[0]}）"

    def if_telling(bracket: re.Match[str]) -> str:
        inside, apart = bracket[2].strip(), bracket[1] or not bracket.start()
        grammar = inside.startswith((*PLURAL_MARKS, "+")) or len(take_notes(f"x, {inside}", known)[0]) == 1
        return (
            bracket[0]
            if apart and not (grammar or inside == known.infinitive or WORD_CLASSES.fullmatch(inside))
            else ""
        )

    text = BRACKET.sub(if_telling, part).translate(AS_WRITTEN).strip()
    if not swaps and "(" not in text:
        return first.text
    return text if split_article(text, known)[0] or OR in part else first.article + text


def right_answers(word: Word, language: str) -> list[str]:
    return list(dict.fromkeys(form.text for form in forms(word, languages.language(language)) if not form.annotated))


def first_letter(word: Word, language: str) -> str | None:
    """The hint, or None where it would be the whole word."""
    import regex

    graphemes: list[str] = [found for found in regex.findall(r"\X", key(word, language)) if found[0].isalnum()]
    return graphemes[0] if len(graphemes) > 1 else None


def with_alternative(word: str, guess: str, language: str) -> str:
    """The entry with the guess as one more right answer."""
    known = languages.language(language)
    spelling, special = spell(guess, known), special_letters(guess, known)
    alike = (form.text for form in forms(word, known) if spell(form.text, known).same_as(spelling))
    if not spelling.letters or any(special_letters(text, known) == special for text in alike):
        return word
    # The judge ignores punctuation, so the guess can do without any that would be read as notation.
    plain = " ".join(re.sub(r"[()/;,|.、*:·+>→\"¨=]|(?<!\w)[-–—]", " ", even(guess).translate(EVEN_MARKS)).split())
    start, _, last = plain.rpartition(" ")
    if start and first_form(plain, known).text != plain:
        plain = plain.replace(" ", "-")
    return f"{word.strip()} / {plain.upper() if not start and is_note(last) else plain}"
