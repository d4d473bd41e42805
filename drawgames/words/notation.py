"""Reads an entry as teachers write it: articles, notes, brackets, slashes and alternatives."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from . import languages
from .languages import Language, every_language
from .spelling import HAN, KANA, UNSPACED, even, spell, unaccented

# Brackets and endings multiply, so an entry full of them is cut short.
MOST_FORMS = 32

# Stand-ins for a slash that is part of the word ("km/h"), and for one between two articles.
_KEPT_SLASH, _OR = "\0", "\1"
_NO_STAND_INS = str.maketrans("", "", _KEPT_SLASH + _OR)
_MARKS = str.maketrans("[]{}（）［］【】／；，؛،’‘ʼ´`", "()()()()()/;,;,'''''")
_NOTATION = re.compile(r"[()/;,|.、*:]| [-–¨]")
_BRACKET = re.compile(r"( ?)\(([^()]*)\)")
_SLASHED = re.compile(r"[^\s/()]+(?:/[^\s/()]+)+")
_INSIDE_BRACKETS = r"(?![^()]*\))"
_PLURAL_MARKS = ("-", "–", "—", "¨", '"', "=", "⸚")
_TONES = re.compile("[āēīōūǖǎěǐǒǔǚáéíóúǘàèìòùǜ]")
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


@cache
def _notes(dotted: bool) -> frozenset[str]:
    return frozenset(f"{every_language('notes')} {every_language('dotted_notes') if dotted else ''}".split())


def is_note(text: str) -> bool:
    """Whether this is only grammar, like "m", "n.f." or "adj/adv"."""
    if text.isupper() and "." not in text:
        return False
    parts = re.findall(r"[^\s./,+]+", text.lower())
    return bool(parts) and _notes("." in text).issuperset(parts)


def _noted_genders(notes: list[str], language: Language) -> frozenset[str]:
    notes = [note for note in notes if not note.startswith(_PLURAL_MARKS)]
    known = frozenset().union(*language.articles.values()) if notes else frozenset()
    genders: set[str] = set()
    for note in notes:
        parts = re.findall(r"[^\s./,]+", note.lower())
        genders.update(*(genders_of(part, language) for part in parts if len(parts) == 1))
        if is_note(note.lower() + "."):
            noted = {every_language("gender_notes").get(part, "") for part in parts} - {""}
            # In "n.m." the n is for noun.
            noted = noted - {"n"} if len(noted) > 1 and "/" not in note else noted
            genders |= ({gender[0] + "p" for gender in noted} | {"p"}) if "pl" in parts else noted
    return frozenset(genders) & known


def _with_ending(text: str, ending: str, language: Language) -> str | None:
    """In the table, "o" is what the ending replaces, and "és>es" also respells the stem."""
    for rule in language.endings.get(ending.lower(), ()):
        old, _, new = rule.partition(">")
        if text.lower().endswith(old):
            return text[: len(text) - len(old)] + new + ending
    return None


def _slash(run: re.Match[str], language: Language) -> str:
    """Rewrites the slashes that do not part alternatives, so that every one left does."""
    text, *others = run[0].split("/")
    for other in others:
        left = text.rpartition("/")[2]
        word = other.rstrip(",;.!?")
        if left.lower() in language.prefixes and len(word) > 2 and word.lower() not in language.prefixes:
            text += other
        elif len(left) > 1 and _with_ending(left.partition("(")[0], word.lstrip("-"), language):
            text += f"({word.lstrip('-')}){other[len(word) :]}"
        elif any(len(side) == 1 and not UNSPACED.match(side) for side in (left, word)) or word.isdigit():
            text += _KEPT_SLASH + other
        else:
            text += "/" + other
    return text


def _settle_marks(text: str, language: Language) -> str:
    if language.articles and "/" in text:
        article = "|".join(map(re.escape, language.articles))
        shared = rf"(?:^|(?<=[;/] ))((?:{article})(?: ?/ ?(?:{article}))+)(?=(?: |(?<='))\w)"
        text = re.sub(shared, lambda found: re.sub(" ?/ ?", _OR, found[1]), text, flags=re.IGNORECASE)
    if any(placeholder in text for placeholder in language.placeholders):
        placeholder = rf"(?:{'|'.join(sorted(language.placeholders))})\b\.?"
        either = rf"(?<!\S){placeholder}(?:/{placeholder})?{_INSIDE_BRACKETS}"
        text = re.sub(either, lambda found: f"({found[0].replace('/', ') (')})", text)
    text = re.sub(r"(?<=\w)\|(?=\w)", "/", text).replace("|", "/")
    text = re.sub(r"(?<=\w)[*:](\w+)", lambda m: f"({m[1]})" if m[1] in language.endings else m[0], text)
    return _SLASHED.sub(lambda run: _slash(run, language), text) if "/" in text else text


def _alternatives(text: str, language: Language) -> Iterator[str]:
    for part in re.split(rf"(?:;|、(?=[^、]{{1,4}}(?:、|$))| /|/ ){_INSIDE_BRACKETS}", text):
        sides = [side.strip() for side in re.split(f"/{_INSIDE_BRACKETS}", part)]
        yield from sides
        if len(sides) == 2:
            # In "make/take photos" the slash may part only the two words beside it.
            left, right = (split_article(side, language)[1].split() for side in sides)
            if len(left) == 1 and len(right) > 1:
                yield " ".join([sides[0], *right[1:]])
            elif len(right) == 1 and len(left) > 1:
                yield " ".join([*sides[0].split()[:-1], sides[1]])


def _take_notes(text: str, language: Language) -> tuple[list[str], list[str]]:
    """Parts an alternative at its commas, into words and the grammar notes that follow them."""
    words: list[str] = []
    notes: list[str] = []
    for part in re.split(f",{_INSIDE_BRACKETS}", text):
        part = part.strip()
        short = part in language.plurals or part in language.endings or part.lower() in language.articles
        marked = short or part.startswith(_PLURAL_MARKS) or is_note(part)
        if words and (marked or _is_plural_of(words[0], part, language)):
            notes.append(part)
        elif part:
            tokens = part.split(" ")
            kept = len(tokens)
            while kept > 1 and (is_note(last := tokens[kept - 1]) or _is_plural(last)):
                kept -= 1
            words.append(" ".join(tokens[:kept]))
            notes += [" ".join(tokens[kept:])] if tokens[kept:] else []
    return words, notes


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
    return token.startswith(("-", "–", "¨")) and len(token) <= 6 and ")" not in token


def _is_saying(parts: list[str], language: Language) -> bool:
    """Commas part single words ("big, large"). Anything that reads like a sentence stays whole."""
    bodies = [split_article(_BRACKET.sub("", part).strip(), language)[1] for part in parts]
    if any(len(body) > 3 and not _KANA.search(body) for body in bodies if UNSPACED.search(body)):
        return True
    several_words = any(len(set(body.split()) - language.auxiliaries) > 1 for body in bodies)
    sentence = bodies[0][:1].isupper() and bodies[-1][:1].islower()
    repeated = len(set(bodies)) == 1 and len(set(parts)) == 1
    return several_words or sentence or repeated or parts[-1].endswith((".", "!", "?", "。"))


def _readings(text: str, language: Language) -> list[str]:
    """Kana or pinyin in brackets after Chinese characters is the word again, not a note."""
    word, _, inside = text.removesuffix(")").partition("(")
    if text.endswith(")") and "(" not in inside and inside not in language.endings:
        reads = _HAN.search(word) and (_KANA.fullmatch(inside) or _TONES.search(inside))
        writes = _KANA.fullmatch(word) and _HAN.search(inside)
        return re.split(" ?[/,;、・] ?", inside) if reads or writes else []
    if _RUBY.search(text) and inside not in language.endings:
        return [_RUBY.sub(r"\2", text)]
    return []


def _brackets(text: str, language: Language) -> Iterator[tuple[str, bool]]:
    """The text with each bracket left out or put in, and whether a note was put in."""
    if "(" not in text:
        yield text, False
        return
    pieces = _BRACKET.split(text)
    spaces, insides, afters = pieces[1::3], pieces[2::3], pieces[3::3]
    for chosen in islice(product((False, True), repeat=len(insides)), MOST_FORMS):
        written, annotated = pieces[0], False
        for put_in, space, inside, after in zip(chosen, spaces, insides, afters, strict=True):
            ended = None if after[:1].isalpha() else _with_ending(written, inside.lstrip("-"), language)
            if put_in and ended and written:
                written = ended
            elif put_in:
                written += space + inside
                annotated |= bool(space) and (is_note(inside) or len(inside) < 4 or not inside[0].isalpha())
            elif after[:1].isalpha():
                written += space
            written += after
        yield " ".join(written.split()), annotated


def _forms_of(alternative: str, language: Language) -> Iterator[Form]:
    parts, notes = _take_notes(alternative, language)
    whole = ", ".join(parts)
    listed = len(parts) > 1 and not _is_saying(parts, language)
    for part in parts if listed else [whole]:
        remarks = [*notes, *(inside.strip() for _, inside in _BRACKET.findall(part))]
        noted = _noted_genders(remarks, language) if remarks else frozenset()
        # Dictionaries put the article last ("Hund, der") or in brackets.
        late = next((f"{note} ".replace("' ", "'") for note in remarks if genders_of(note, language)), "")
        for text, annotated in _brackets(part, language):
            articles = re.match(f"[^ ]*{_OR}[^ ']*[ ']", text) if _OR in text else None
            for article in articles[0].split(_OR) if articles else [""]:
                opening = f"{article.strip()} ".replace("' ", "'") if article else ""
                article, body = split_article(opening + text[articles.end() if articles else 0 :], language)
                own = genders_of(article or late, language)
                yield Form(article or late, body, own & noted or own or noted, annotated)
                if notes:
                    yield Form(article, f"{body} {' '.join(notes)}", own, annotated=True)
                for note in notes:
                    if ended := _with_ending(body, note.lstrip("-–"), language):
                        yield Form("", ended)
        for reading in _readings(part, language):
            yield Form("", reading)
    if listed:
        yield Form(*split_article(whole, language), annotated=True)


def _each_form(word: str, language: Language) -> Iterator[Form]:
    text = " ".join(unicodedata.normalize("NFC", word).translate(_MARKS).translate(_NO_STAND_INS).split())
    if not _NOTATION.search(text) and not (" " in text and _has_loose_note(text, language)):
        article, body = split_article(text, language)
        yield Form(article, body, genders_of(article, language))
        return
    found = False
    for alternative in _alternatives(_settle_marks(text, language), language):
        if found and is_note(alternative):
            continue
        for form in islice(_forms_of(alternative, language), MOST_FORMS):
            if any(map(str.isalnum, form.body)):
                found = True
                yield form._replace(body=form.body.replace(_KEPT_SLASH, "/").replace(_OR, "/").strip())
    if not found:
        yield Form("", text)


@lru_cache(maxsize=8192)
def forms(word: str, language: Language) -> tuple[Form, ...]:
    """Every right answer to an entry, its first form first. There is always one."""
    return tuple(dict.fromkeys(_each_form(word, language)))


def first_form(word: str, language: Language) -> Form:
    """Cheaper than `forms`, for a pass over a whole list."""
    return next(_each_form(word, language))


def _has_loose_note(text: str, language: Language) -> bool:
    words = text.split()
    return words[-1] in _notes(False) or not language.placeholders.isdisjoint(words)


def key(word: str, language: str) -> str:
    """The first form, without article or notes: "der Hund, -e" gives "Hund"."""
    return first_form(word, languages.language(language)).body


def headword(word: str, language: str) -> str:
    """The first form with its article: "der Hund, -e" gives "der Hund"."""
    return first_form(word, languages.language(language)).text


def first_letter(word: str, language: str) -> str | None:
    """The hint, or None where it would be the whole word."""
    import regex

    graphemes: list[str] = [found for found in regex.findall(r"\X", key(word, language)) if found[0].isalnum()]
    return graphemes[0] if len(graphemes) > 1 else None


def with_alternative(word: str, guess: str, language: str) -> str:
    """The entry with the guess as one more right answer."""
    known = languages.language(language)
    spelling = spell(guess, known)
    if not spelling.letters or any(spell(form.text, known).same_as(spelling) for form in forms(word, known)):
        return word
    # The judge ignores punctuation, so the guess can do without any that would be read as notation.
    plain = " ".join(re.sub(r"[()/;,|.、*:\"¨=]|(?<!\w)[-–—]", " ", even(guess).translate(_MARKS)).split())
    start, _, last = plain.rpartition(" ")
    if start and _has_loose_note(plain, known):
        plain = plain.replace(" ", "-")
    return f"{word.strip()} / {plain.upper() if not start and is_note(last) else plain}"


def is_afterword(text: str) -> bool:
    """Whether this is what follows a word in some language's dictionaries: "-e", "der" or "m"."""
    text = text.strip()
    listed = any(text in known.plurals or text in known.articles for known in languages.languages())
    return listed or text.startswith(_PLURAL_MARKS) or is_note(text)
