"""Evens out the many ways to decorate an entry, and parts it into alternatives."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from drawgames.words.grammar import BETWEEN_FORMS, OUTSIDE_BRACKETS, is_note, split_article, take_notes, with_ending
from drawgames.words.languages import Language, every_language
from drawgames.words.spelling import HAN, KANA, UNSPACED

# Stand-ins for a slash that is part of the word ("km/h"), one between two articles, and a saying's comma.
KEPT_SLASH, OR, KEPT_COMMA = "\0", "\1", "\2"
AS_WRITTEN = str.maketrans(KEPT_SLASH + OR + KEPT_COMMA, "//,")
EVEN_MARKS = str.maketrans("[]{}（）［］【】／；，؛،’‘ʼ´`＋", "()()()()()/;,;,'''''+")
BRACKET = re.compile(r"( ?)\(([^()]*)\)")
_SLASHED = re.compile(r"[^\s/()]+(?:/[^\s/()]+)+")
_SENSE_NUMBER = re.compile(r"(?<=\w)(?: ?\([1-9]\)|(?<=[^\W\d]{3})[¹²³⁴](?!\w))")
_PHONETIC = re.compile(r" /([^/ ][^/]*)(?<! )/(?= |$)")
TONES = re.compile("[āēīōūǖǎěǐǒǔǚáéíóúǘàèìòùǜ]")
_RELATED = re.compile(r"(?<=[^\W\d]{2}) ((?:[=≠↔]|<-?>|><) ?|(?:vs|opp|syn)\.:? )([^\W\d][^()/;]*)$")
_EMOJI = re.compile("[\u2600-\u27bf\u2b50\U0001f300-\U0001faff][\ufe0f\u200d]*")
_LATIN = "A-Za-zÀ-ɏḀ-ỿ"
_ROMANISED = rf"[{_LATIN}][{_LATIN}\u0300-\u036f\d' -]*[a-zà-ɏḀ-ỿ\u0300-\u036f\d]"
_OWN_SCRIPT = rf"[A-Z]{{0,3}}[^\W\d{_LATIN}][^{_LATIN}(),;/]*"


def evened(word: str) -> str:
    text = unicodedata.normalize("NFC", word).translate(EVEN_MARKS)
    return " ".join(re.sub("[\0-\2]", "", text).split())


def is_reading_of(reading: str, written: str) -> bool:
    """Whether kana could spell out all of a Japanese word."""
    pattern = ".+".join(map(re.escape, re.split(f"[{HAN}]+", re.sub("[ ~～〜]", "", written))))
    return len(written) < 16 and bool(re.fullmatch(pattern, re.sub("[ ~～〜]", "", reading[:40])))


def _reading_in_brackets(text: str, language: Language) -> str:
    """ "猫 māo", "māo 猫" and "māo (猫)" all become "猫 (māo)"."""
    if language.script in ("", "Latin"):
        return text
    text = re.sub(f"(?<=[{HAN}])(?=[a-z]*{TONES.pattern})", " ", text[:200], count=1) + text[200:]
    if found := re.match(rf"({_OWN_SCRIPT}) ({_ROMANISED})(?= ?(?:$|[(,;/]))", text[:200]):
        text = text if is_note(found[2]) else f"{found[1]} ({found[2]}){text[found.end() :]}"
    elif found := re.match(rf"({_ROMANISED})(?: ({_OWN_SCRIPT})| ?\(({_OWN_SCRIPT})\))(?=$| /|[,;])", text[:200]):
        text = f"{found[2] or found[3]} ({found[1]}){text[found.end() :]}"
    found = re.match(rf"([{KANA}]*[{HAN}][{HAN}{KANA}]*?)[ ・]([{KANA}]{{2,}})(?= ?(?:$|\())", text[:200])
    if not found or not is_reading_of(found[2], found[1]):
        return text
    return f"{found[1]}({found[2]}){re.sub(r'^ [(][^()]*[)]', '', text[found.end() :])}"


def _slash(run: re.Match[str], language: Language) -> str:
    """Rewrites the slashes that do not part alternatives, so that every one left does."""
    text, *others = run[0].split("/")
    for other in others:
        left = text.rpartition("/")[2]
        word = other.rstrip(",;.!?")
        if left.lower() in language.prefixes and len(word) > 2 and word.lower() not in language.prefixes:
            text += other
        elif len(left) > 1 and with_ending(left.partition("(")[0], word.lstrip("-"), language):
            text += f"({word.lstrip('-')}){other[len(word) :]}"
        elif len(left) > 1 and word in language.common and run.string[run.end() :].startswith(" "):
            text += "/" + other
        elif any(len(side) == 1 and not UNSPACED.match(side) for side in (left, word)) or word.isdigit():
            text += KEPT_SLASH + other
        else:
            text += "/" + other
    return text


def are_three_forms(text: str) -> bool:
    """Like "go-went-gone", and unlike "side-by-side" or "tic-tac-toe"."""
    if not (found := re.fullmatch("([a-z]{2,})-([a-z]{3,})-([a-z]{3,})", text)) or found[2] in ("and", "the", "for"):
        return False
    first, second, last = found.groups()
    return first[0] == last[0] and (second == last or len(set(first) & set(last)) > 1)


@cache
def _spaced_pronouns() -> re.Pattern[str]:
    pronoun = f"(?:{'|'.join(every_language('pronouns').split())})"
    return re.compile(rf"(?<!\S){pronoun}(?: ?/ ?{pronoun})+(?= \w)", re.IGNORECASE)


def settled(text: str, language: Language) -> str:
    text = _RELATED.sub(r" (\1\2)", _EMOJI.sub("", text).strip())
    if "/" in text:
        text = _spaced_pronouns().sub(lambda found: found[0].replace(" ", ""), text)
    text = _PHONETIC.sub(r" (\1)", _reading_in_brackets(_SENSE_NUMBER.sub("", text), language))
    if text[1:2] == " " and text[0] in language.short_articles and text[2:3].isupper():
        text = language.short_articles[text[0]] + text[1:]
    if len(re.findall(r"\w[–—→](?=\w)", text)) == 2 or are_three_forms(text):
        text = re.sub("[–—→]" if not text.isascii() else "-", " - ", text)
    if language.articles and "/" in text:
        article = "|".join(map(re.escape, language.articles))
        shared = rf"(?:^|(?<=[;/] ))((?:{article})(?: ?/ ?(?:{article}))+)(?=(?: |(?<='))\w)"
        text = re.sub(shared, lambda found: re.sub(" ?/ ?", OR, found[1]), text, flags=re.IGNORECASE)
    if any(placeholder in text for placeholder in language.placeholders):
        placeholder = rf"(?:{'|'.join(sorted(language.placeholders))})\b\.?"
        either = rf"(?<!\S){placeholder}(?:/{placeholder})?{OUTSIDE_BRACKETS}"
        text = re.sub(either, lambda found: f"({found[0].replace('/', ') (')})", text)
    text = re.sub(r"(?<=\w)\|(?=\w)", "/", text).replace("|", "/")
    text = re.sub(r"(?<=\w)[*:·.](\w+)", lambda m: f"({m[1]})" if m[1] in language.endings else m[0], text)
    return _SLASHED.sub(lambda run: _slash(run, language), text) if "/" in text else text


def alternatives(text: str) -> list[str]:
    """Those that a semicolon or a spaced slash sets apart."""
    return re.split(rf"(?:;|、(?=[^、]{{1,4}}(?:、|$))| /|/ ){OUTSIDE_BRACKETS}", text)


def without_slashes(text: str, language: Language) -> Iterator[str]:
    """A slash swaps one word of a phrase ("ins Kino/Theater gehen"), and otherwise parts alternatives."""
    run = next((run for run in _SLASHED.finditer(text) if re.match(OUTSIDE_BRACKETS, text[run.start() :])), None)
    if run and (swap := _swap(text, run, language)):
        options = run[0].split("/")
        for option in options:
            yield from without_slashes(text[: run.start()] + option + text[run.end() :], language)
        yield from options[1:] if swap == "or alone" else ()
    else:
        first, *others = (side.strip() for side in re.split(f"/{OUTSIDE_BRACKETS}", text))
        yield from (first, *others)
        yield from filter(None, (_with_other_end(first, other, language) for other in others))


def _with_other_end(phrase: str, end: str, language: Language) -> str:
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
    small = not small_words.isdisjoint(word.lower() for word in before + after)
    if before and after:
        new_end = first not in small_words and _with_other_end(left, right, language)
        repeats = before[0] == last or after[-1] == first or "/" in right or new_end
        return "swap" if not repeats and (small or (first[0].isupper() and last[0].isupper())) else ""
    if before:
        return "" if before[0] == last else "swap" if small else "or alone"
    return "swap" if after and first not in after and "/" not in after[0] else ""
