"""The stages that expand an entry. Each knows one kind of notation, and turns a form into those that it stands for.

`notation.py` lists them in order. Between stages, (brackets) hold what may be left out and {a|b} is a choice of words.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from drawgames.words.grammar import (
    BETWEEN_FORMS,
    BRACKET,
    OUTSIDE_BRACKETS,
    WORD_CLASSES,
    are_three_forms,
    genders_of,
    is_note,
    is_one_phrase,
    noted_genders,
    split_article,
    take_notes,
    with_ending,
)
from drawgames.words.languages import Language, every_language
from drawgames.words.spelling import HAN, KANA, UNSPACED

# Stand-ins that no stage takes for notation: a slash that is part of the word ("km/h"), and a saying's comma.
KEPT_SLASH, KEPT_COMMA = "\0", "\1"
AS_WRITTEN = str.maketrans(f"{KEPT_SLASH}{KEPT_COMMA}|", "/,/", "{}")
HAS_HAN = re.compile(f"[{HAN}]")
ALL_KANA = re.compile(f"[{KANA} ~～〜]+")
TONES = re.compile("[āēīōūǖǎěǐǒǔǚáéíóúǘàèìòùǜ]|[aeiouüvngr][1-5]")

# Emoji and sense numbers.
_DECORATION = re.compile(
    r"[\u2600-\u27bf\u2b50\U0001f300-\U0001faff][\ufe0f\u200d]*|(?<=\w) ?\([1-9]\)|(?<=[^\W\d]{3})[¹²³⁴](?!\w)"
)
# These two become notes: "cat /kæt/" and "groß ≠ klein".
_SOUNDS = re.compile(r" /([^/ ][^/]*)(?<! )/(?=[ ,;]|$)")
_RELATED = re.compile(r"(?<=[^,]) ((?:(?:[≠↔]|<-?>|><) ?|=|(?:vs|opp|syn)\.:? )[^\W\d][^();]*?)(?= \(|;|$)")
_BETWEEN_ALTERNATIVES = r";|、(?=[^、]{1,4}(?:、|$))| /|/ |(?<![,\d])(?<!^[A-Za-z]) = (?=[^\d\s])"
_SLASHED = re.compile(r"(?<![^\s/(){}])[^\s/(){}]+(?:/[^\s/(){}]+)+" + OUTSIDE_BRACKETS)
_LATIN = "A-Za-zÀ-ɏḀ-ỿ"
_ROMANISED = rf"[{_LATIN}][{_LATIN}\u0300-\u036f\d' -]*[a-zà-ɏḀ-ỿ\u0300-\u036f\d]"
_OWN_SCRIPT = rf"[A-Z]{{0,3}}[^\W\d{_LATIN}](?:[^{_LATIN}(),]|\([^{_LATIN}()]*\))*?"
# Kana that reads only the characters just before it.
_RUBY = re.compile(rf"([{HAN}]+)\(([{KANA}]+)\)")


class Form(NamedTuple):
    """One right answer, or one that is still being expanded."""

    body: str
    article: str = ""
    # The genders that an article must fit. Empty when the entry does not tell.
    genders: frozenset[str] = frozenset()
    # With a note written out: right if typed so, but nothing to be one slip away from.
    annotated: bool = False
    notes: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.article + self.body

    def becomes(self, *bodies: str) -> list["Form"]:
        return [self._replace(body=" ".join(body.split())) for body in bodies]


def marks(form: Form, language: Language) -> Iterable[Form]:
    """Writes the many ways to mark a word in the few that later stages know: "Schüler*in" is "Schüler(in)"."""
    text = _DECORATION.sub("", form.body).strip().replace("|", "/").replace(" / -", "/-")
    text = _SOUNDS.sub(r" (\1)", _RELATED.sub(r" (\1)", text))
    text = re.sub(r"(?<=\w)[*:·.](\w+)", lambda m: f"({m[1]})" if m[1] in language.endings else m[0], text)
    optional, choice, shared_stem = _small_words(language)
    text = optional.sub(lambda found: f" ({found['words']})", text)
    if "/" in text:
        text = choice.sub(lambda found: "{" + re.sub(" ?/ ?", "|", found[0].strip()) + "} ", text)
        text = shared_stem.sub(lambda found: re.sub("- ?/ ?", f"{found[3]}/", found[1]) + found[2] + found[3], text)
        text = _SLASHED.sub(lambda run: _within_words(run, language), text)
    return form.becomes(text)


@cache
def _small_words(language: Language) -> tuple[re.Pattern[str], ...]:
    """Patterns for "sb/sth" or ", sich"; for "le / la" or "he/she"; and for "ein-/ausschalten"."""

    def one_of(words: Iterable[str]) -> str:
        return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"

    placeholder, article = one_of(language.placeholders) + r"\.?", one_of(language.articles)
    pronoun, reflexive = one_of(every_language("pronouns").split()), one_of(language.reflexives)
    optional = rf"{placeholder}(?: ?/ ?{placeholder})*|(?<=, ){reflexive}(?= ?(?:$|[,;/(+]))"
    choice = rf"(?:^|(?<=[;/=] )){article}(?: ?/ ?{article})+(?: |(?<='))(?=\w)"
    return (
        re.compile(rf"(?:^|,? )(?P<words>{optional})(?![\w']){OUTSIDE_BRACKETS}"),
        re.compile(rf"{choice}|(?<!\S){pronoun}(?: ?/ ?{pronoun})+(?!\S)", re.IGNORECASE),
        re.compile(rf"\b((?:\w+- ?/ ?)+)({one_of(language.prefixes)})/?(\w{{3,}})", re.IGNORECASE),
    )


def _within_words(run: re.Match[str], language: Language) -> str:
    """Rewrites the slashes that stand inside a word: "ab/holen", "todo/a" and "km/h"."""
    text, *others = run[0].split("/")
    for other in others:
        left, word = text.rpartition("/")[2], other.rstrip(",;.!?")
        begins_phrase = len(left) > 1 and word in language.common and run.string.startswith(" ", run.end())
        if left.lower() in language.prefixes and len(word) > 2 and word.lower() not in language.prefixes:
            text += other
        elif len(left) > 1 and with_ending(left.partition("(")[0], word.lstrip("-"), language):
            text += f"({word.lstrip('-')}){other[len(word) :]}"
        else:
            one_letter = any(len(side) == 1 and not UNSPACED.match(side) for side in (left, word))
            text += (KEPT_SLASH if (one_letter or word.isdigit()) and not begins_phrase else "/") + other
    return text


def alternatives(form: Form, language: Language) -> Iterable[Form]:
    """Parts "sofa / couch", "sofa; couch" and "sofa = couch"."""
    return form.becomes(*_sides(form.body, _BETWEEN_ALTERNATIVES, language))


def _sides(text: str, between: str, language: Language) -> list[str]:
    first, *others = map(str.strip, re.split(f"(?:{between}){OUTSIDE_BRACKETS}", text))
    words = (side for side in others if not is_note(side, language) and side not in language.plurals)
    return [first, *(side for side in words if not side.startswith("-"))]


def slashes(form: Form, language: Language) -> Iterator[Form]:
    """A slash with no spaces is a choice within a phrase ("ins Kino/Theater gehen"), or else parts alternatives."""
    text = form.body
    if (run := _SLASHED.search(text)) and (swap := _swap(text, run, language)):
        options = run[0].rstrip(",")
        chosen = text[: run.start()] + "{" + options.replace("/", "|") + "}" + text[run.start() + len(options) :]
        yield from slashes(form._replace(body=chosen), language)
        yield from form.becomes(*options.split("/")[1:]) if swap == "or alone" else ()
    else:
        first, *others = _sides(text, "/", language)
        yield from form.becomes(first, *others, *filter(None, (_other_end(first, end, language) for end in others)))


def _other_end(phrase: str, end: str, language: Language) -> str:
    """ "go by bus/by train" also means "go by train"."""
    words, opening = phrase.split(), end.partition(" ")[0]
    alike = [place for place, word in enumerate(words) if word == opening]
    kind = next((kind for kind in (language.articles, language.common) if opening in kind), ())
    places = alike or [place for place, word in enumerate(words) if word in kind]
    return " ".join([*words[: places[-1]], end]) if places and places[-1] and " " in end else ""


def _swap(text: str, run: re.Match[str], language: Language) -> str:
    """Empty if the slash parts alternatives. In "ice cream/gelato" the last word may also stand alone."""
    first, *_, last = run[0].split("/")
    sides = BETWEEN_FORMS.split(text[: run.start()] + first)[-1], BETWEEN_FORMS.split(last + text[run.end() :])[0]
    left, right = (" ".join(take_notes(BRACKET.sub("", side), language)[0]) for side in sides)
    if split_article(right, language)[0] or "," in run[0][:-1]:
        return ""
    before, after = split_article(left, language)[1].split()[:-1], right.split()[1:]
    small_words = {*language.common, *language.articles}
    small = "{" in left or not small_words.isdisjoint(word.lower() for word in before + after)
    if before and after:
        new_end = first not in small_words and _other_end(left, right, language)
        repeats = before[0] == last or after[-1] == first or "/" in right or new_end
        return "swap" if not repeats and (small or (first[0].isupper() and last[0].isupper())) else ""
    if before:
        return "" if before[0] == last else "swap" if small else "or alone"
    if after:
        return "swap" if first not in after and "/" not in after[0] else ""
    # Two verbs share the "(sich)" or "(sb)" beside them.
    beside = {inside.rstrip(".") for _, inside in BRACKET.findall("".join(sides))}
    return "swap" if beside & (language.placeholders | language.reflexives) else ""


def commas(form: Form, language: Language) -> Iterator[Form]:
    """Parts "big, large" and "go - went - gone", and takes the notes off "Hund, -e" and "helfen + Dat."."""
    text = form.body
    if len(re.findall(r"\w[–—→](?=\w)", text)) == 2 or are_three_forms(text):
        text = re.sub("-" if text.isascii() else "[–—→]", " - ", text)
    if text[1:2] == " " and text[0] in language.short_articles and text[2:3].isupper():
        text = language.short_articles[text[0]] + text[1:]
    parts, found = take_notes(text, language)
    if len(parts) > 1 and is_one_phrase(parts, bool(found), language):
        parts = [", ".join(parts) if found else text.strip(" ,")]
    yield from form._replace(notes=tuple(found)).becomes(*parts)
    if len(parts) > 1:
        yield Form(", ".join(parts), annotated=True)


def choices(form: Form, language: Language) -> Iterator[Form]:
    """The phrase with each word of each choice: "{er|sie} malt"."""
    pieces = re.split(r"\{([^{}]*)\}", form.body)
    for chosen in product(*(piece.split("|") for piece in pieces)):
        yield from form.becomes("".join(chosen))


def scripts(form: Form, language: Language) -> Iterable[Form]:
    """Puts what is in a second script in brackets: "猫 māo", "māo 猫" and "māo (猫)" all become "猫 (māo)"."""
    if language.script in ("", "Latin"):
        return [form]
    text = re.sub(f"(?<=[{HAN}])(?=[a-z]*(?:{TONES.pattern}))", " ", form.body, count=1)
    if (found := re.match(rf"({_OWN_SCRIPT}) ({_ROMANISED})(?=$| ?\()", text)) and not is_note(found[2]):
        text = f"{found[1]} ({found[2]}){text[found.end() :]}"
    elif found := re.match(rf"({_ROMANISED})(?: ({_OWN_SCRIPT})| ?\(({_OWN_SCRIPT})\))(?=$| ?\()", text):
        text = f"{found[2] or found[3]} ({found[1]}){text[found.end() :]}"
    # A lone kana may be a particle.
    found = re.match(rf"([{HAN}{KANA}()]+?)[ ・]([{KANA}]{{2,}}|(?![がはをにへでとのもな])[{KANA}])(?=$| ?\()", text)
    if found and HAS_HAN.search(found[1]) and _could_spell(found[2], found[1]):
        text = f"{found[1]}({found[2]}){text[found.end() :]}"
    return form.becomes(text)


def _could_spell(kana: str, written: str) -> bool:
    pattern = ".+".join(map(re.escape, re.split(f"[{HAN}]+", re.sub(r"[ ~～〜]|\(.*\)", "", written))))
    return len(written) < 16 and bool(re.fullmatch(pattern, re.sub("[ ~～〜]", "", kana[:40])))


def readings(form: Form, language: Language) -> Iterable[Form]:
    """Kana or pinyin in brackets is the word again, and not a note: "猫 (māo)", "七(なな/しち)", "食(た)べる"."""
    text = form.body
    for found in BRACKET.finditer(text) if HAS_HAN.search(text) else ():
        word, rest, read = text[: found.start()], text[found.end() :], re.split(" ?[/,;、・] ?", found[2])
        kana = ALL_KANA.fullmatch(read[0])
        spoken = HAS_HAN.search(word) and (kana or TONES.search(found[2]))
        if found[2] not in language.endings and (spoken or (ALL_KANA.fullmatch(word) and HAS_HAN.search(found[2]))):
            ways = [one + rest for one in (word, *read)]
            if kana and _RUBY.search(text) and (_RUBY.search(rest) or not _could_spell(read[0], word)):
                ways = [_RUBY.sub(r"\1", text), _RUBY.sub(r"\2", text)]
            return [*form.becomes(*ways), form._replace(body=re.sub("[()]", " ", text), annotated=True)]
    return [form]


def notes(form: Form, language: Language) -> Iterator[Form]:
    """Reads the gender in "Hund (m)", the article in "Hund, der" and the second form in "sportif, -ive"."""
    written, bare = " ".join([form.body, *form.notes]), [BRACKET.sub("", note) for note in form.notes]
    remarks = [*bare, *(inside.strip() for _, inside in BRACKET.findall(written))]
    article = next((f"{note} " for note in remarks if genders_of(note, language)), "")
    yield Form(form.body, article, noted_genders(remarks, language), form.annotated)
    for note in bare:
        if ended := with_ending(split_article(BRACKET.sub("", form.body), language)[1], note.lstrip("-–"), language):
            yield Form(ended)
    if form.notes:
        yield Form(written, annotated=True)


def brackets(form: Form, language: Language) -> Iterator[Form]:
    """Each bracket is left out, or put in whole or in part: "colo(u)r", "voisin(e)", "warten (auf + Akk.)"."""
    if not (found := BRACKET.search(form.body)):
        yield form
        return
    before, (space, inside), after = form.body[: found.start()], found.groups(), form.body[found.end() :]
    ways = form.becomes(before + space * after[:1].isalpha() + after)
    parts = (word for side in inside.split("/") for word in take_notes(side, language)[0][:1])
    for word in dict.fromkeys([inside, *parts]):
        ended = before and not after[:1].isalpha() and with_ending(before, word.lstrip("-"), language)
        small = ended or word.rstrip(".") in language.placeholders | language.common | language.reflexives
        remark = "/" in word or (space and not small and (is_note(word) or len(word) < 4 or not inside[0].isalpha()))
        put_in = form._replace(annotated=form.annotated or bool(remark))
        ways += put_in.becomes(f"{word} {before}{after}") if word in language.reflexives else []
        ways += put_in.becomes((ended or before + space + word) + after)
    for way in dict.fromkeys(ways):
        yield from brackets(way, language)


def articles(form: Form, language: Language) -> Iterator[Form]:
    """Takes the article off the word. Its genders narrow those that a note gave."""
    article, body = split_article(form.body.translate(AS_WRITTEN), language)
    article = (article or form.article).replace("' ", "'")
    own = genders_of(article, language)
    yield Form(body.strip(), article, own & form.genders or own or form.genders, form.annotated)


def spellings(form: Form, language: Language) -> Iterable[Form]:
    """Adds the language's other ways to write the same, such as "somebody" for "sb"."""
    ways = [unicodedata.normalize("NFD", form.body)]
    for pattern, *others in language.also_written:
        ways = list(dict.fromkeys([*ways, *(re.sub(pattern, other, way) for way in ways for other in others)]))
    # "bank 2" and "apple noun" have notes, but "Formula 1" and "proper noun" have none, so the first form stays whole.
    labelled = re.fullmatch(rf"(\D{{3,}}?)(?: ?[1-9]| {WORD_CLASSES.pattern})|(\S{{3,}}) (?:UK|US|U)", form.body)
    ways += [labelled[1] or labelled[2]] if labelled and language.script != "Han" else []
    return [form, *form.becomes(*(unicodedata.normalize("NFC", way) for way in ways[1:]))]
