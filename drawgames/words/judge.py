"""Marks a guess as a language teacher would."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from drawgames.translation import gettext, translatable
from drawgames.words import languages
from drawgames.words.deck import Entry
from drawgames.words.grammar import genders_of, split_article, without_notes
from drawgames.words.languages import Language
from drawgames.words.notation import forms
from drawgames.words.spelling import HAN, even, letters, special_letters, spell, unaccented
from drawgames.words.stages import Form

SHORTEST_WITH_ONE_SLIP = 4
SHORTEST_WITH_TWO_SLIPS = 8

# Another digit or Chinese character makes another word, however long the rest is.
_NEVER_A_SLIP = re.compile(rf"[\d{HAN}]")


class Verdict(StrEnum):
    YES = "yes"
    CLOSE = "close"
    NO = "no"


class Strictness(StrEnum):
    STANDARD = "standard"
    EXACT = "exact"
    RELAXED = "relaxed"


class Reason(StrEnum):
    """Why a guess got its verdict, from best to worst. The record stores these values."""

    EXACT = "exact"
    ALTERNATIVE = "alternative"
    CAPITAL = "capital"
    MISSING_ARTICLE = "missing_article"
    ARTICLE = "article"
    ACCENT = "accent"
    SLIP = "slip"
    MEANING = "meaning"
    OTHER_WORD = "other_word"
    DIFFERENT = "different"


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    reason: Reason


class JudgeAnswer(str):
    """What `judge` gives to programs: "yes", "close" or "no", of which only "yes" is true."""

    reason: str

    def __bool__(self) -> bool:
        return self == Verdict.YES.value


_RANK = {reason: rank for rank, reason in enumerate(Reason)}
_RIGHT = (Reason.EXACT, Reason.ALTERNATIVE)
_MISSPELT = (Reason.ACCENT, Reason.SLIP)
_ADVICE = {
    "capital": translatable("Nearly: nouns begin with a capital letter"),
    "missing_article": translatable("Nearly: add the article"),
    "article": translatable("Nearly: check the article"),
    "accent": translatable("Nearly: check the accents"),
    "slip": translatable("Nearly: check the spelling"),
    "meaning": translatable("Right idea, now in %(language)s"),
}


def judge(guess: str, word: str, language: str = "en", strictness: str = "standard") -> JudgeAnswer:
    """Mark a guess as the games do.

    Args:
        guess: What the pupil typed. A missing value, as a spoken guess has in `guesses()`, is judged "no".
        word: The entry as the teacher wrote it, with any article, notes and alternatives.
        language: A code or a name, such as "de" or "German".
        strictness: "standard", "exact" (articles and capitals count) or "relaxed" (misspellings pass).

    Returns:
        The string "yes", "close" or "no". Only "yes" is true in an `if`. Its `reason` says why.

    Raises:
        ValueError: There is no such language or strictness.

    Example:
        >>> answer = drawgames.judge("das Hund", "der Hund, -e", language="de")
        >>> answer, answer.reason, bool(answer)
        ('close', 'article', False)
    """
    languages.check(language)
    if strictness not in list(Strictness):
        raise ValueError(f"There is no strictness {strictness!r}. Choose one of: {', '.join(Strictness)}.")
    if not isinstance(word, str):
        raise ValueError(f'word must be text, such as "der Hund", not {word!r:.40}. For an entry, give entry.word.')
    judgement = assess(guess if isinstance(guess, str) else "", Entry(word), language, strictness)
    answer = JudgeAnswer(judgement.verdict.value)
    answer.reason = judgement.reason.value
    return answer


def assess(
    guess: str, entry: Entry, language: str, strictness: str = "standard", deck: Sequence[Entry] = ()
) -> Judgement:
    """Judges a guess in a game, where the entry's meaning and the deck's other words are known."""
    known, strictness = languages.language(language), Strictness(strictness)
    guess = even(guess)
    reason = _compare(guess, entry, known, strictness)
    if reason in _RIGHT:
        return Judgement(Verdict.YES, reason)
    if deck and _is_another_word(guess, reason, entry, known, deck):
        return Judgement(Verdict.NO, Reason.OTHER_WORD)
    # "elephant" is two slips from "elefante", but whoever types it has not tried the Spanish.
    if reason in (Reason.SLIP, Reason.DIFFERENT) and _is_meaning(guess, entry.meaning):
        return Judgement(Verdict.CLOSE, Reason.MEANING)
    if reason is Reason.DIFFERENT:
        return Judgement(Verdict.NO, reason)
    forgiven = strictness is Strictness.RELAXED and reason in _MISSPELT
    return Judgement(Verdict.YES if forgiven else Verdict.CLOSE, reason)


def advice(reason: str, language: str) -> str:
    """A line for the pupil that never gives the word away, or "" if there is nothing to say."""
    return gettext(_ADVICE[reason]) % {"language": languages.shown_name(language)} if reason in _ADVICE else ""


def _compare(guess: str, entry: Entry, language: Language, strictness: Strictness) -> Reason:
    word = entry.word
    if guess and guess.replace(" ", "") == even(word).replace(" ", "") and not guess.isalpha():
        # The entry copied out whole, with its notes and alternatives.
        copied = spell(guess, language).same_as(spell(word, language))
        if copied or "/" in guess:
            return Reason.EXACT
    if not letters(guess, language):
        return Reason.DIFFERENT
    answers = forms(entry, language)
    best = Reason.DIFFERENT
    for form in answers:
        for article, body in _ways_to_read(guess, form, language):
            reason = _compare_form(article, body, form, language, strictness)
            if reason is Reason.EXACT:
                return reason if form.body == answers[0].body or form.annotated else Reason.ALTERNATIVE
            best = min(best, reason, key=_RANK.__getitem__)
    if (bare := without_notes(guess)) != guess and without_notes(bare) == bare:
        return min(best, _compare(bare, entry, language, strictness), key=_RANK.__getitem__)
    return best


def _ways_to_read(guess: str, form: Form, language: Language) -> Iterator[tuple[str, str]]:
    """The guess as an article and a word. What looks like an article may be part of the word."""
    if not form.article and not form.body[:1].isalnum():
        yield "", guess  # In "$5" or "€ coin", the sign is no stray mark.
    guess = re.sub(r"^[^\w']+|^'(?=.*'$)", "", guess)
    article, body = split_article(guess, language)
    yield article, body
    if article and not form.article:
        yield "", guess
    if not article and (joined := form.article.rstrip("' ") or language.joined_article):
        # "l eau", "a-lot" and "leau": only the punctuation differs. "thesun" lacks a space.
        gap = r"\W+" if form.article.endswith(" ") else r"\W*"
        if found := re.match(re.escape(joined) + gap, guess, re.IGNORECASE):
            yield form.article, guess[found.end() :]


def _compare_form(article: str, body: str, form: Form, language: Language, strictness: Strictness) -> Reason:
    reason = _compare_spelling(body, form, language)
    if reason is Reason.EXACT and not _stand_ins_fit(body, form.body, language, strictness):
        reason = Reason.SLIP
    if reason is Reason.DIFFERENT:
        return reason
    if article and not _article_fits(article, form, language):
        return Reason.ARTICLE
    if strictness is Strictness.EXACT and reason is Reason.EXACT:
        if not article and form.article.strip().lower() not in ("", language.infinitive):
            return Reason.MISSING_ARTICLE
        if language.capital_nouns and _lacks_capital(body, form, language):
            return Reason.CAPITAL
    return reason


def _compare_spelling(body: str, form: Form, language: Language) -> Reason:
    typed, wanted = spell(body, language), spell(form.body, language)
    if not typed.letters or not wanted.letters:
        return Reason.DIFFERENT
    if typed.same_as(wanted):
        return Reason.EXACT
    if form.annotated:
        return Reason.DIFFERENT
    if typed.letters == wanted.letters:
        return Reason.SLIP
    bare_typed, bare_wanted = unaccented(body, language), unaccented(form.body, language)
    if bare_typed == bare_wanted:
        return Reason.EXACT if language.bare_capitals and body.isupper() else Reason.ACCENT
    if _NEVER_A_SLIP.findall(bare_typed) != _NEVER_A_SLIP.findall(bare_wanted):
        return Reason.DIFFERENT
    # "cat, a" is one letter from "cats", but it is two guesses.
    if len(re.findall("[,;/]", body.strip(",;/ "))) > len(re.findall("[,;/]", form.body)):
        return Reason.DIFFERENT

    if typed.letters in (letters(part, language) for part in re.split("[ -]", form.body)):
        return Reason.DIFFERENT

    from rapidfuzz.distance import OSA

    # Counted as written: "Fuß" has three letters, though it is compared as "fuss".
    length = min(len(bare_wanted), sum(not letter.isspace() and letter not in "-'" for letter in form.body))
    allowed = (length >= SHORTEST_WITH_ONE_SLIP) + (length >= SHORTEST_WITH_TWO_SLIPS)
    pairs = ((bare_typed, bare_wanted), (typed.letters, wanted.letters))
    slips = min(OSA.distance(*pair, score_cutoff=allowed) for pair in pairs)
    return Reason.SLIP if slips <= allowed else Reason.DIFFERENT


def _stand_ins_fit(typed: str, wanted: str, language: Language, strictness: Strictness) -> bool:
    """ "Strasse" may stand for "Straße", but not "Waßer" for "Wasser"."""
    in_typed, in_wanted = special_letters(typed, language), special_letters(wanted, language)
    # In capitals SS is the right way to write ß, so such an entry does not tell which it has.
    if any(letter != "ß" or not wanted.isupper() for _, letter in in_typed - in_wanted):
        return False
    needs_sharp_s = strictness is Strictness.EXACT and not typed.isupper()
    return not (needs_sharp_s and any(letter == "ß" for _, letter in in_wanted - in_typed))


def _article_fits(article: str, form: Form, language: Language) -> bool:
    typed, wanted = article.strip().lower(), form.article.strip().lower()
    if wanted and (typed == language.infinitive) != (wanted == language.infinitive):
        return False
    genders = genders_of(article, language)
    return not genders or not form.genders or bool(genders & form.genders)


def _lacks_capital(body: str, form: Form, language: Language) -> bool:
    words = form.body.split()
    # A phrase's first word may have its capital only because it comes first.
    nouns = words[1:] if len(words) > 1 and not form.article else words
    small = {letters(word, language) for word in body.split() if word[0].islower()}
    return any(noun[0].isupper() and letters(noun, language) in small for noun in nouns)


def _is_meaning(guess: str, meaning: str) -> bool:
    if not meaning:
        return False
    # A deck does not say what language its meanings are in, so their own article has to tell.
    senses = [meaning, *meaning.split(",")] if "," in meaning else [meaning]
    english = languages.language("en")
    other = next((known for known in languages.languages() if split_article(meaning, known)[0]), english)
    return any(
        _compare(guess, Entry(sense), known, Strictness.STANDARD) in _RIGHT
        for sense in senses[:4]
        for known in dict.fromkeys((english, other))
    )


def _is_another_word(guess: str, reason: Reason, entry: Entry, language: Language, deck: Sequence[Entry]) -> bool:
    if reason in (Reason.CAPITAL, Reason.MISSING_ARTICLE):
        return False
    answers = _answers(frozenset([other.word for other in deck]), language)
    # With the wrong article it is another word only if the deck has it so: "die See" for "der See".
    ways = [guess] if reason is Reason.ARTICLE else [guess, split_article(guess, language)[1]]
    return any(word != entry.word for way in ways for word in answers.get(letters(way, language), ()))


@lru_cache(maxsize=8)
def _answers(words: frozenset[str], language: Language) -> dict[str, list[str]]:
    answers: dict[str, list[str]] = {}
    for word in words:
        for form in forms(word, language):
            for text in {form.body, form.text}:
                answers.setdefault(letters(text, language), []).append(word)
    return answers
