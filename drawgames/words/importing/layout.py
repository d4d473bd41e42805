"""Chooses the column that each part of an entry comes from, and the language of the words."""

import re
from dataclasses import dataclass

from drawgames.words import languages
from drawgames.words.files import deck_name
from drawgames.words.grammar import split_article
from drawgames.words.importing.cells import unguarded
from drawgames.words.importing.clues import is_written_in, likeness
from drawgames.words.importing.columns import Column, with_role
from drawgames.words.importing.grid import some
from drawgames.words.languages import UNKNOWN, Language, language_named
from drawgames.words.spelling import HAN, KANA


@dataclass(frozen=True)
class Layout:
    word: Column
    meaning: Column | None
    parts: dict[str, list[int]]  # For each part, the first of these columns that is filled counts.
    forms: list[int]

    def reads_as_meaning(self, text: str) -> bool:
        """Rather than as a word, by its language or its lack of an article."""
        taught, home = self.word.language, self.meaning and self.meaning.language
        if not taught or split_article(text, taught)[0]:
            return False
        has_articles = self.word.mostly(lambda cell: split_article(cell, taught)[0], 0.6)
        return has_articles or bool(home and likeness([text], home) > likeness([text], taught))


def layout_of(columns: list[Column], word: Column, meaning: Column | None, warnings: list[str]) -> Layout:
    forms = _verb_forms(columns, word) if meaning not in _verb_forms(columns, word) else []
    rest = [column for column in columns if (column.cells or column.header) and column not in (word, meaning, *forms)]

    def with_stand_ins(first: Column, *roles: str) -> list[Column]:
        """An empty cell falls back on the next column in its language, or with such a role."""
        same = first.named_language
        return [
            first,
            *(one for one in rest if (one.named_language is same if one.named_language else one.role in roles)),
        ]

    parts = {
        role: [one for one in rest if one.role == role]
        for role in ("category", "level", "picture", "topic", "language")
    }
    parts |= {
        "word": with_stand_ins(word, "word", "form"),
        "meaning": with_stand_ins(meaning, "meaning", "sparse") if meaning else [],
        "article": [one for one in rest if one.role == "article" and _has_articles_of(one, word)],
        "reading": [one for one in rest if one.script == "Kana" and _is_reading(one, word)],
    }
    unread = [one for one in rest if not one.header and one.role in (None, "sparse") and not _is_reading(one, word)]
    if titles := [column.title for column in unread]:
        warnings.append(f"Not used: {some(titles)}. Choose another column if the words or meanings are there.")
    places = {part: [column.index for column in found] for part, found in parts.items()}
    return Layout(word, meaning, places, [column.index for column in forms])


def _verb_forms(columns: list[Column], word: Column) -> list[Column]:
    """With no header, "go, went, gone" is one entry."""
    after = [column for column in columns[word.index + 1 : word.index + 3] if not column.header and not column.role]
    return after if len(after) == 2 and word.mostly(str.islower) and all(one.resembles(word) for one in after) else []


def _has_articles_of(column: Column, word: Column) -> bool:
    """A column of articles may belong to the other language of the list."""
    fits = word.language and column.mostly(word.language.articles.__contains__, 0.5)
    return column.index + 1 == word.index or bool(fits)


def _is_reading(column: Column, word: Column) -> bool:
    if column is word or word.script not in ("Han", "Kana") or column.role not in (None, "reading", "sparse"):
        return False
    kana = column.mostly(lambda cell: re.search(f"[{KANA}]", cell) and not re.search(f"[{HAN}]", cell), 0.9)
    pinyin = column.mostly(lambda cell: re.search("[āēīōūǖǎěǐǒǔǚàìòù]|[a-z][1-4]", cell), 0.4)
    return column.role == "reading" or (kana and bool(re.search(f"[{HAN}]", "".join(word.cells)))) or pinyin


def _candidates(columns: list[Column]) -> list[Column]:
    filled = [column for column in columns if column.cells]
    texts = [column for column in filled if column.role in (None, "word", "meaning") and column.script]
    texts = [column for column in texts if not any(_is_reading(column, word) for word in texts)]
    return texts or [column for column in filled if column.script][:1]


def pick_word(columns: list[Column], language: Language | None, typed: bool, warnings: list[str]) -> Column | None:
    texts = _candidates(columns)
    if len(texts) < 2:
        return texts[0] if texts else None
    if language:
        named = [column for column in texts if column.named_language is language]
        texts = named or [column for column in texts if is_written_in(column.script, language)] or texts
        texts = [column for column in texts if column.named_language in (None, language)] or texts
    if stated := with_role(texts, "word"):
        rival = with_role(texts, "meaning")
        if (
            language
            and rival
            and rival.length < 3
            and likeness(rival.cells, language) > likeness(stated.cells, language) + 0.4
        ):
            warnings.append(f"{rival.title} looks more like {language.name} than {stated.title}. If so, swap them.")
        return stated
    texts = [column for column in texts if column.role != "meaning"] or texts
    short = [column for column in texts if not column.has_sentences]
    if len(short) > 1:
        texts = short
    elif short and not typed:
        # Definitions beside a word look just like sayings beside their meaning, so both stay in the running.
        texts = sorted(texts, key=lambda column: column.has_sentences)
    first = texts[0]
    if len(texts) == 1 or (language and first.named_language is language):
        return first
    chosen, sure = first, typed
    if language and language.script:
        scores = {column: likeness(column.cells, language) for column in texts}
        chosen = _most_like(scores, language)
        lead = scores[chosen] - max(score for column, score in scores.items() if column is not chosen)
        sure = chosen is first and (lead > 0.25 or typed)
    elif not language and first.language and first.language.code == "en":
        # The screens are in English, so English is more often the class's own language.
        chosen = texts[1] if first.named_language else first
        sure = typed and texts[1].language in (None, first.language)
    elif not language:
        sure = typed or bool(texts[1].language and texts[1].language.code == "en" and not first.header)
    if not sure:
        other = next(column for column in texts if column is not chosen)
        warnings.append(f"The words to draw were taken from {chosen.title}. If you meant {other.title}, swap them.")
    return chosen


def _most_like(scores: dict[Column, float], language: Language) -> Column:
    """The first of the short columns that are in no other language, unless another is clearly more like this one."""

    def is_foreign(column: Column) -> bool:
        return column.language is not None and likeness(column.cells, column.language) > max(scores[column], 0) + 0.25

    fitting = [column for column in scores if not is_foreign(column)] or list(scores)
    shortest = min(column.length for column in fitting)
    first, *others = [column for column in fitting if column.length < max(3.2, 2 * shortest)]
    # A longer text has more small words to look like the language with.
    best = max((one for one in others if one.length < first.length + 1.2), key=scores.__getitem__, default=first)
    return best if scores[best] > max(scores[first], 0) + 0.12 else first


def pick_meaning(columns: list[Column], word: Column) -> Column | None:
    taken = (word, *_verb_forms(columns, word))
    others = [column for column in columns if column.cells and column not in taken and not _is_reading(column, word)]
    texts = [column for column in others if column.role in (None, "word")]
    in_another = [column for column in texts if column.named_language not in (None, word.named_language)]
    if stated := [column for column in others if column.role == "meaning" or column in in_another]:
        return stated[0]
    if len(texts) < 2:
        last_resort = [one for one in others if (one.role == "sparse" and not one.header) or _are_numerals(one)]
        return next(iter(texts + last_resort), None)
    foreign = word.script != "Latin"

    def doubts(column: Column) -> tuple[bool, ...]:
        # Beside another script, Latin letters in no known language spell out its sounds.
        same_script, spells_sounds = foreign and column.script == word.script, foreign and not column.language
        return same_script, column.has_sentences, column.resembles(word), spells_sounds

    return min(texts, key=doubts)


def _are_numerals(column: Column) -> bool:
    """ "uno, 1" and "dos, 2". A row's own number stands before its word, and a unit's repeats."""
    numbers = [int(cell) for cell in column.cells if cell.isdecimal() and len(cell) < 9]
    return column.index == 1 and len(numbers) == len(column.cells) > 2 and numbers == sorted(set(numbers))


def language_of(
    columns: list[Column], layout: Layout, given: Language | None, name: str, warnings: list[str]
) -> Language:
    word, meaning, stated = layout.word, layout.meaning, with_role(columns, "language")
    if not given and stated and word.header.lower() == "word":
        return languages.language(unguarded(stated.cells[0]))
    if given:
        wrong_script = given.script and word.script and not is_written_in(word.script, given)
        if wrong_script or word.named_language not in (None, given):
            warnings.append(f"The words do not look like {given.name}. Check the language and the word column.")
        return given
    if word.named_language:
        return word.named_language
    if word.script == "Han" and any(column.script == "Kana" and column.role != "topic" for column in columns):
        return next(known for known in languages.languages() if known.script == "Kana")
    # "German unit 4.csv" or "food-de.txt", unless the words speak against it.
    parts = re.findall(r"[^\W\d_]+", deck_name(name))
    for known in filter(None, (language_named(part) for part in parts if len(part) > 2 or part is parts[-1])):
        rival = likeness(word.cells, word.language) if word.language else 0
        if is_written_in(word.script, known) and likeness(word.cells, known) >= rival - 0.1:
            return known
    # Short meanings are translations, so if both sides look alike, one of them has been mistaken.
    if word.language and not (meaning and meaning.language is word.language and meaning.length < 2):
        return word.language
    plain_letters = all(cell.isascii() for cell in word.cells)
    if not plain_letters or len(columns) > 1:
        warnings.append("The language could not be told from the words. Choose it, so that articles are judged.")
    return languages.language("en" if plain_letters and len(columns) == 1 else UNKNOWN)
