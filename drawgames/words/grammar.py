"""The grammar that is written around a word: articles, endings, genders, plurals and other notes."""

import re
from functools import cache

from drawgames.words import languages
from drawgames.words.languages import Language, every_language
from drawgames.words.spelling import KANA, UNSPACED, unaccented

PLURAL_MARKS = ("-", "–", "—", "¨", '"', "=", "⸚")
OUTSIDE_BRACKETS = r"(?![^()]*\))"
BRACKET = re.compile(r"( ?)\(([^()]*)\)")
BETWEEN_FORMS = re.compile(rf"(?:,|(?<=[^,]) [-–—>→] (?=\w)){OUTSIDE_BRACKETS}")
WORD_CLASSES = re.compile(r"(?:noun|verb|adjective|adverb|preposition|pronoun|phrase)s?", re.IGNORECASE)
_STEM_CHANGE = re.compile(r"[aeiou][:>→][aeiouäö]{1,2}")
_LEVEL = re.compile(r"[ABC][12]\+?|(?:HSK|JLPT ?N)\d")
_ABBREVIATION = re.compile(r"(?:[^\W\d]{1,4}\.){2,}|[b-df-hj-np-tv-xz]{1,4}\.")


@cache
def _opening_article(language: Language) -> re.Pattern[str]:
    words = sorted(filter(None, [*language.articles, language.infinitive]), key=len, reverse=True)
    articles = [re.escape(word) + (" ?" if word.endswith("'") else " ") for word in words]
    # One joined letter (Hebrew) begins too many ordinary words to be taken for an article.
    if len(language.joined_article) > 1:
        marked = "".join(letter + "[\u064b-\u0652]?" for letter in language.joined_article)
        articles.append(marked + "(?=...)")
    return re.compile(rf"(?:{'|'.join(articles) or '(?!)'})(?=.*\w)", re.IGNORECASE)


def split_article(text: str, language: Language) -> tuple[str, str]:
    """The article (or "to") with its space, and the rest."""
    found = _opening_article(language).match(text)
    return (found[0], text[found.end() :]) if found else ("", text)


def genders_of(article: str, language: Language) -> frozenset[str]:
    return language.articles.get(article.strip().lower(), frozenset())


def with_ending(text: str, ending: str, language: Language) -> str | None:
    """In the table, "o" is what the ending replaces, and "és>es" also respells the stem."""
    for rule in language.endings.get(ending.lower(), ()):
        old, _, new = rule.partition(">")
        if text.lower().endswith(old):
            return text[: len(text) - len(old)] + new + ending
    return None


@cache
def _notes(dotted: bool) -> frozenset[str]:
    return frozenset(f"{every_language('notes')} {every_language('dotted_notes') if dotted else ''}".split())


def is_note(text: str, language: Language | None = None) -> bool:
    """Whether this is only grammar, like "m", "n.f." or "adj/adv"."""
    if _LEVEL.fullmatch(text):
        return True
    if text.isupper() and "." not in text:
        return False
    parts = re.findall(r"[^\s./,+:\0]+", text.lower())
    known = _notes("." in text or ":" in text)
    return bool(parts) and all(part in known or (language and part in language.notes) for part in parts)


def _opens_notes(token: str, language: Language) -> bool:
    """A label such as "pl." also makes a note of what follows it. An initial, as in "J. F. Kennedy", does not."""
    labelled = token.endswith((".", ":")) and not (len(token) == 2 and token.isupper())
    return (
        token.startswith("+")
        or token in ("(v)", "(v.)")
        or token.lower() in language.labels
        or (labelled and is_note(token, language))
    )


def take_notes(text: str, language: Language) -> tuple[list[str], list[str]]:
    """Parts an alternative at its commas and dashes, into words and the grammar notes that follow them."""
    words: list[str] = []
    notes: list[str] = []
    for part in filter(None, map(str.strip, BETWEEN_FORMS.split(text))):
        tokens = re.findall(r"(?:\([^()]*\)|\S)+", part)
        bare = BRACKET.sub("", part)
        short = bare in language.plurals or bare in language.endings or bare.lower() in language.articles
        marked = short or part.startswith(PLURAL_MARKS) or is_note(part, language) or tokens[0].lower() == "pl"
        if words and (marked or _opens_notes(tokens[0], language) or _is_plural_of(words[0], part, language)):
            notes.append(part)
            continue
        labels = (n for n in range(1, len(tokens)) if _opens_notes(tokens[n], language) and not tokens[n - 1].isdigit())
        kept = next(labels, len(tokens))
        if kept > 2 and tokens[kept - 1][0] == "(" and is_note(tokens[kept - 2], language):
            kept -= 2
        while kept > 1 and _is_last_note(tokens[kept - 1], tokens[0], language):
            kept -= 1
        one_stem = language.spaced_forms and len({unaccented(token, language)[:2] for token in tokens[:kept]}) == 1
        words += tokens[:kept] if one_stem else [" ".join(tokens[:kept])]
        notes += [" ".join(tokens[kept:])] if tokens[kept:] else []
    return words, notes


def _is_last_note(token: str, first: str, language: Language) -> bool:
    unlisted = first[0].islower() and token.islower() and _ABBREVIATION.fullmatch(token)
    return is_note(token, language) or _is_plural(token) or bool(unlisted or _STEM_CHANGE.fullmatch(token))


def is_one_phrase(parts: list[str], noted: bool, language: Language) -> bool:
    """Whether commas are only punctuation: in a list with "and", a sentence, or phrases that begin alike."""
    bodies = [split_article(BRACKET.sub("", part).strip(), language)[1] or part for part in parts]
    joined = [not language.conjunctions.isdisjoint(body.lower().split()[:-1]) for body in bodies]
    abbreviated = parts[0].isupper() and not parts[-1].isupper()  # "B&B, bed and breakfast"
    if joined[-1] and not any(joined[:-1]) and not abbreviated:
        return True
    unspaced = any(len(UNSPACED.findall(body)) > 3 and not re.search(f"[{KANA}]", body) for body in bodies)
    noun = language.capital_nouns and (" " not in bodies[0] or bodies[0] != parts[0])
    sentence = parts[0][0].isupper() and not parts[0].split()[0][1:].isupper() and not noun and parts[-1][0].islower()
    same_start = len({body.split()[0].lower() for body in bodies}) == 1
    echoes = same_start and (len(set(parts)) == 1 if len(parts) == 2 and " " not in bodies[0] else len(set(bodies)) > 1)
    ends = parts[-1].endswith((".", "!", "?", "。")) and not parts[0].endswith(("!", "?"))
    return not noted and (unspaced or sentence or echoes or ends)


def are_three_forms(text: str) -> bool:
    """Like "go-went-gone", and unlike "side-by-side" or "tic-tac-toe"."""
    if not (found := re.fullmatch("([a-z]{2,})-([a-z]{3,})-([a-z]{3,})", text)) or found[2] in ("and", "the", "for"):
        return False
    first, second, last = found.groups()
    return first[0] == last[0] and (second == last or len(set(first) & set(last)) > 1)


def noted_genders(notes: list[str], language: Language) -> frozenset[str]:
    notes = [note for note in notes if not note.startswith(PLURAL_MARKS)]
    known = frozenset().union(*language.articles.values()) if notes else frozenset()
    genders: set[str] = set()
    for note in notes:
        parts = re.findall(r"[^\s./,]+", note.lower())
        genders.update(*(genders_of(part, language) for part in parts if len(parts) == 1))
        if is_note(note.lower() + ".", language) or _ABBREVIATION.fullmatch(note):
            noted = {every_language("gender_notes").get(part, "") for part in parts} - {""}
            # In "n.m." the n is for noun.
            noted = noted - {"n"} if len(noted) > 1 and "/" not in note else noted
            genders |= ({gender[0] + "p" for gender in noted} | {"p"}) if "pl" in parts else noted
    return frozenset(genders) & known


def _is_plural_of(word: str, other: str, language: Language) -> bool:
    """As in "das Haus, die Häuser"."""
    if not language.plurals or len(bodies := {split_article(text, language)[1] for text in (word, other)}) < 2:
        return False
    one, many = sorted((unaccented(body, language) for body in bodies), key=len)
    return many.removeprefix(one) in {"", *language.plurals}


def without_notes(guess: str) -> str:
    """A guess without the grammar note that a careful pupil added: "Hund (m)", "Hund, -e"."""
    found = re.fullmatch(r"(.+?)(?: ?\(([^()]+)\)|, ?(\S+)| (\S+\.))", guess[:200])
    note = (found[2] or found[3] or found[4]) if found else ""
    return found[1] if found and (is_note(note) or _is_plural(note)) else guess


def _is_plural(token: str) -> bool:
    return token.startswith(("-", "–", "¨", '"-')) and len(token) <= 6 and ")" not in token


def is_afterword(text: str) -> bool:
    """Whether this is what follows a word in some language's dictionaries: "-e", "der" or "m"."""
    text = text.strip()
    listed = any(text in known.plurals or text in known.articles for known in languages.languages())
    return listed or text.startswith(PLURAL_MARKS) or is_note(text)
