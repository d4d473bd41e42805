"""Reads an entry as teachers write it, by expanding its notation in stages, each on the results of the last."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice

from drawgames.words import languages, stages
from drawgames.words.deck import Entry
from drawgames.words.grammar import BRACKET, PLURAL_MARKS, WORD_CLASSES, split_article, take_notes
from drawgames.words.languages import Language
from drawgames.words.spelling import even, special_letters, spell
from drawgames.words.stages import ALL_KANA, AS_WRITTEN, HAS_HAN, KEPT_COMMA, TONES, Form

Stage = Callable[[Form, Language], Iterable[Form]]
STAGES: list[Stage] = [
    stages.marks,  # Schüler*in → Schüler(in); help sb → help (sb); le/la → {le|la}
    stages.alternatives,  # sofa / couch → sofa, couch
    stages.slashes,  # ins Kino/Theater gehen → ins {Kino|Theater} gehen
    stages.commas,  # Hund, -e → Hund, with the note -e
    stages.choices,  # {le|la} pilote → le pilote, la pilote
    stages.scripts,  # 猫 māo → 猫 (māo)
    stages.readings,  # 猫 (māo) → 猫, māo
    stages.notes,  # Hund (m) → a masculine noun
    stages.brackets,  # umdrehen (sich) → umdrehen, sich umdrehen
    stages.articles,  # der Hund → Hund, with the article der
    stages.spellings,  # help sb → help sb, help somebody
]
# The first stages part an entry into its answers. A plain word needs only the last ones.
_PARTING, _FOR_PLAIN_WORDS = STAGES[:4], STAGES[-2:]
# Notations multiply, so an entry full of them is cut short, and a very long one is taken as it stands.
MOST_FROM_A_STAGE, MOST_FORMS, LONGEST_EXPANDED = 48, 400, 400

Word = str | Entry
"""An `Entry` also tells whether it is a saying, whose commas part nothing."""

_EVEN_MARKS = str.maketrans("[]{}（）［］【】／；，؛،’‘ʼ´`＋＝", "()()()()()/;,;,'''''+=", "\0\1")


def _text(word: Word) -> str:
    if isinstance(word, str):
        return " ".join(unicodedata.normalize("NFC", word).translate(_EVEN_MARKS).split())
    return _text(word.word).replace(",", KEPT_COMMA) if word.category == "sayings" else _text(word.word)


def _through(remaining: list[Stage], form: Form, language: Language) -> Iterator[Form]:
    if not remaining:
        yield form
        return
    for result in islice(remaining[0](form, language), MOST_FROM_A_STAGE):
        yield from _through(remaining[1:], result, language)


def _expanded(text: str, language: Language, chosen: list[Stage] = STAGES) -> Iterator[Form]:
    if len(text) > LONGEST_EXPANDED or (split_article(text, language)[1].isalpha() and not HAS_HAN.match(text)):
        chosen = [stage for stage in _FOR_PLAIN_WORDS if stage in chosen]
    found = _through(chosen, Form(text), language)
    return (form for form in islice(found, MOST_FORMS) if any(map(str.isalnum, form.body)))


def forms(word: Word, language: Language) -> tuple[Form, ...]:
    """Every right answer to an entry, its first form first. There is always one."""
    return _forms(_text(word), language)


@lru_cache(maxsize=8192)
def _forms(text: str, language: Language) -> tuple[Form, ...]:
    return tuple(dict.fromkeys(_expanded(text, language))) or (Form(text.replace(KEPT_COMMA, ",")),)


@lru_cache(maxsize=8192)
def first_form(word: Word, language: Language) -> Form:
    """Cheaper than `forms`, for a pass over a whole list."""
    return next(_expanded(_text(word), language), None) or forms(word, language)[0]


def parted(word: Word, language: Language) -> list[Form]:
    """The entry's separate answers, still with their brackets and choices."""
    return [form for form in _expanded(_text(word), language, _PARTING) if not form.annotated] or [Form("")]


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
    plain = (one.body for one in others if not one.annotated and not HAS_HAN.search(one.body))
    if HAS_HAN.search(first.body) and (read := [one for one in plain if ALL_KANA.fullmatch(one) or TONES.search(one)]):
        return f"{first.text}（{read[0]}）"

    def if_telling(bracket: re.Match[str]) -> str:
        inside, apart = bracket[2].strip(), bracket[1] or not bracket.start()
        grammar = inside.startswith((*PLURAL_MARKS, "+")) or len(take_notes(f"x, {inside}", known)[0]) == 1
        tells = apart and not (grammar or inside == known.infinitive or WORD_CLASSES.fullmatch(inside))
        return bracket[0] if tells else ""

    [answer] = stages.scripts(parted(word, known)[0], known)
    senses = [bracket[0] for note in answer.notes for bracket in BRACKET.finditer(note) if bracket[1]]
    text = BRACKET.sub(if_telling, "".join([answer.body, *senses])).strip()
    if not re.search("[({]", text):
        return first.text
    has_article = text.startswith("{") or split_article(text, known)[0]
    return ("" if has_article else first.article) + text.translate(AS_WRITTEN)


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

    def takes_guess(entry: str) -> bool:
        alike = (form.text for form in forms(entry, known) if spell(form.text, known).same_as(spelling))
        return key(entry, language) == key(word, language) and any(special_letters(t, known) == special for t in alike)

    # The judge ignores punctuation and case, so the guess is written in the first way that is not read as notation.
    plain = " ".join(re.sub(r"[()/;,|.、*:·+>→\"¨=]|(?<!\w)[-–—]", " ", _text(even(guess))).split())
    texts = plain, plain.replace(" ", "-"), plain.upper()
    ways = [word.strip() + sign + text for text in texts for sign in (" / ", "; ")]
    return next(filter(takes_guess, [word, *ways]), ways[0]) if spelling.letters else word
