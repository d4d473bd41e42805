"""Gives each column its role."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from drawgames.words.grammar import BETWEEN_FORMS, WORD_CLASSES, is_afterword
from drawgames.words.importing.cells import category_of, plain, spaces_in
from drawgames.words.importing.clues import column_script, guess_language, is_written_in, likeness, script_of
from drawgames.words.importing.grid import Grid, Row, quoted, sample, some
from drawgames.words.importing.headers import label_of
from drawgames.words.languages import Language, languages
from drawgames.words.spelling import HAN, KANA

# Ids, guids, web addresses, file names and phonetic script. A word with a number on it is still a word.
_CODE = re.compile(
    r"(?![A-Za-z][a-z]{3,}_?\d+[a-z]*$)\S*(?:\d|[#$%^{}|@=<>_`]|[a-z][A-Z]\S*[A-Z])\S*|https?:.*|\S+\.(?:mp3|jpg|png)|/.+/|\[.+\]"
)


@dataclass(eq=False)
class Column:
    index: int
    header: str
    cells: list[str]
    role: str | None
    named_language: Language | None

    def mostly(self, test: Callable[[str], object], share: float = 0.7) -> bool:
        return bool(self.cells) and sum(bool(test(cell)) for cell in self.cells) >= share * len(self.cells)

    @cached_property
    def repeats(self) -> bool:
        return len(set(self.cells)) <= len(self.cells) / 2

    @cached_property
    def script(self) -> str:
        return column_script(self.cells)

    @cached_property
    def language(self) -> Language | None:
        return self.named_language or guess_language(self.cells)

    @cached_property
    def has_sentences(self) -> bool:
        return self.mostly(
            lambda cell: _words_in(cell) > 4 or (_words_in(cell) > 2 and cell[-1] == ".") or "。" in cell
        )

    @cached_property
    def length(self) -> float:
        return sum(map(_words_in, self.cells)) / max(len(self.cells), 1)

    @property
    def title(self) -> str:
        return quoted(self.header) if self.header else f"column {self.index + 1} ({quoted(self.cells[0])})"

    @property
    def label(self) -> str:
        examples = ", ".join(cell if len(cell) <= 20 else cell[:19] + "…" for cell in self.cells[:3])
        return f"{self.header[:30] or f'Column {self.index + 1}'}: {examples or '(empty)'}"


def _words_in(cell: str) -> int:
    """Up to the first comma or dash, since further forms do not make an entry longer."""
    return spaces_in(BETWEEN_FORMS.split(cell)[0]) + 1


def describe(grid: Grid, header: list[str], rows: list[Row]) -> list[Column]:
    words = [row for row in rows if not row.heading]
    looked_at = sample(words)
    columns = []
    for index in range(max(len(header), *(len(row.cells) for row in rows))):
        title = plain(header[index]) if index < len(header) else ""
        cells = [text for row in looked_at if (text := plain(row.cell(index)[:500]))]
        columns.append(Column(index, title, cells, *label_of(title)))
    fullest = max(len(column.cells) for column in columns)
    leading = [column for column in columns if column.named_language or column.role in ("word", "meaning")]
    for column in columns:
        # "Term" over Autumn and Spring is the school's term, when two other columns hold the entries.
        misnamed = column.role == "word" and len(leading) > 2 and column.repeats
        if column.named_language is None and (column.role is None or misnamed):
            column.role = _role_by_content(column, fullest, grid.roles.get(column.index))
    return columns


def _role_by_content(column: Column, fullest: int, stated: str | None) -> str | None:
    """None for a column that could hold the words or their meanings."""
    cells, repeats = column.cells, column.repeats
    # Anki's column numbers can be wrong, so a column of ordinary words is not given up on their say-so.
    if stated and (repeats or len(cells) < 4):
        return stated
    runs = len(list(groupby(cells)))
    grouped = 1 < len(set(cells)) >= runs / 2 and len(cells) >= 0.8 * fullest and cells[0] == cells[1]
    if not column.mostly(script_of, 0.5):
        return "topic" if grouped and repeats and runs == len(set(cells)) else "other"
    if column.mostly(category_of, 0.9) and (repeats or column.index > 1):
        return "category"
    if any(column.mostly(known.articles.__contains__, 0.9) for known in languages() if known.articles):
        return "article"
    if column.mostly(lambda cell: is_afterword(cell) or WORD_CLASSES.fullmatch(cell)):
        return "other"
    if (repeats and len(cells) > 3) or (len(set(cells)) == 1 and len(cells) > 1):
        return "topic" if grouped else "other"
    if column.mostly(lambda cell: cell.isascii() and _CODE.fullmatch(cell[:60]), 0.6) or column.mostly(
        lambda cell: cell[0] + cell[-1] in ("//", "[]")
    ):
        return "other"
    return "sparse" if len(cells) < fullest / 2 else None


def with_role(columns: list[Column], role: str) -> Column | None:
    return next((column for column in columns if column.role == role and column.cells), None)


def _is_reading(column: Column, word: Column) -> bool:
    if column is word or word.script not in ("Han", "Kana"):
        return False
    kana = column.mostly(lambda cell: re.search(f"[{KANA}]", cell) and not re.search(f"[{HAN}]", cell), 0.9)
    pinyin = column.mostly(lambda cell: re.search("[āēīōūǖǎěǐǒǔǚàìòù]|[a-z][1-4]", cell), 0.4)
    return column.role == "reading" or (kana and bool(re.search(f"[{HAN}]", "".join(word.cells)))) or pinyin


def kana_column(columns: list[Column], word: Column) -> Column | None:
    readings = (column for column in columns if column.role in (None, "reading", "sparse"))
    return next((column for column in readings if column.script == "Kana" and _is_reading(column, word)), None)


def article_column(columns: list[Column], word: Column) -> Column | None:
    """A column of articles may belong to the other language of the list."""
    column = with_role(columns, "article")
    if column is None or column.index + 1 == word.index:
        return column
    return column if word.language and column.mostly(word.language.articles.__contains__, 0.5) else None


def _candidates(columns: list[Column]) -> list[Column]:
    filled = [column for column in columns if column.cells]
    texts = [column for column in filled if column.role in (None, "word", "meaning")]
    texts = [column for column in texts if column.role or not any(_is_reading(column, word) for word in texts)]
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


def pick_meaning(columns: list[Column], word: Column, warnings: list[str]) -> Column | None:
    others = [column for column in columns if column.cells and column is not word]
    others = [column for column in others if not _is_reading(column, word)]
    texts = [column for column in others if column.role in (None, "word")]
    named = [column for column in texts if column.named_language not in (None, word.named_language)]
    chosen = with_role(others, "meaning") or next(iter(named), None)
    if chosen is None and texts:
        # Left of the word is its prompt, and what follows it is then its plural or an example.
        # Beside another script, Latin letters in no known language spell out its sounds.
        foreign = word.script != "Latin"
        chosen = min(
            texts,
            key=lambda one: (foreign and one.script == word.script, one.has_sentences, foreign and not one.language),
        )
    unread = [column.title for column in texts if column is not chosen and not column.header]
    if unread:
        warnings.append(f"Not used: {some(unread)}. Choose another column if the words or meanings are there.")
    unnamed = (column for column in others if not column.header)
    last_resort = (one for one in unnamed if one.role == "sparse" or (len(columns) == 2 and _are_numerals(one)))
    return chosen or next(last_resort, None)


def _are_numerals(column: Column) -> bool:
    """ "uno, 1" and "dos, 2". A row's own number stands before its word, and a unit's repeats."""
    numbers = [int(cell) for cell in column.cells if cell.isdecimal() and len(cell) < 9]
    return column.index == 1 and len(numbers) == len(column.cells) > 2 and numbers == sorted(set(numbers))
