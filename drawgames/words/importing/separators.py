"""Finds what stands between a word and its meaning."""

import csv
import re
from collections import Counter
from itertools import groupby

from drawgames.words.grammar import is_afterword, split_article
from drawgames.words.importing.cells import plain, spaces_in
from drawgames.words.importing.clues import SCRIPTS, column_script, guess_language, likeness, script_of
from drawgames.words.importing.grid import PROSE
from drawgames.words.importing.headers import names_a_column

NONE, LIST, ALTERNATE, SCRIPT, SPACES = "none", "list", "alternate", "script", "spaces"
DELIMITERS = ("\t", ";", ",", "|")
TYPED = (" - ", "=", ":")
SEPARATORS = {
    NONE: "Nothing: one word a line",
    "\t": "Tab",
    ",": "Comma",
    ";": "Semicolon",
    " - ": "Dash (word - meaning)",
    "=": "Equals sign (word = meaning)",
    ":": "Colon (word: meaning)",
    "|": "Bar (word | meaning)",
    SPACES: "Several spaces",
    SCRIPT: "A change of script (猫 cat)",
    ALTERNATE: "Word and meaning on alternate lines",
    LIST: "Many words a line, with commas",
}

_PATTERNS = {
    # Not the dash of a plural, as in "der Lehrer, - - teacher".
    " - ": re.compile(r"(?<![,\s])\s+(?:-{1,2}>?|[–—−→])\s+|(?<=\w)(?:[–—→]|->|- (?!(?:und|oder|and|or) ))(?=\w)"),
    "=": re.compile("=>?|＝"),
    ":": re.compile(r":(?!\d\d|//|in(?:nen)?\b|:)(?<!::)|："),
    SPACES: re.compile(r"(?<!\s)(?:\s{2,}|\u3000)"),
}
_BRACKETED = re.compile(r"\([^()]*\)")
_SIGNS = re.compile(r"(?<=[\w).?!] )[^\w\s()\"'¿¡]+(?= ?[\w¿¡(])|(?<=[\w)])[^\w\s()\"'¿¡.?!]+(?= ?[\w¿¡(])")


def split_line(line: str, separator: str, most: int = 0) -> list[str]:
    """Splits a line that has no CSV quoting."""
    if separator in (NONE, LIST, ALTERNATE, ""):
        return [line]
    if separator == SCRIPT:
        return _split_scripts(line)
    if separator not in _PATTERNS:
        return [cell.strip() for cell in line.split(separator, most or -1)]
    # People who type a list do not keep to one sign.
    for sign in (separator, *TYPED):
        if len(cells := _PATTERNS[sign].split(line, most)) > 1:
            break
    return [cell.strip() for cell in (cells if len(cells) > 1 else re.split(r"\t|(?<=\w) -(?=\w{4})", line))]


def _split_scripts(line: str) -> list[str]:
    cells: list[str] = []
    last = ""
    for token in re.findall(r"(?:[(（][^()（）]*[)）]|\S)+", line):
        script = "" if token[0] in "(（" else script_of(token).replace("Han", "Kana")
        if not cells or (script and last and script != last and len(cells) < 2):
            cells.append(token)
        else:
            cells[-1] += " " + token
        last = script or last
    if len(cells) == 2 and re.match(f"[{SCRIPTS['Han']}]", cells[0]):
        # A reading may stand between the word and its meaning: "猫 ねこ cat", "猫 māo cat".
        if read := re.fullmatch(rf"(\S+) ([{SCRIPTS['Kana']}]+)", cells[0]):
            return [f"{read[1]}（{read[2]}）", cells[1]]
        if read := re.fullmatch(r"((?:\S*[āēīōūǖǎěǐǒǔǚáéíóúǘàèìòùǜ]\S* )+)(.+)", cells[1]):
            return [f"{cells[0]} ({read[1].strip()})", read[2]]
    return cells


def _split_all(lines: list[str], separator: str) -> list[list[str]]:
    if separator in DELIMITERS:
        try:
            return list(csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True))
        except csv.Error:
            return []
    if separator in _PATTERNS:
        return [_PATTERNS[separator].split(line) for line in lines]
    return [split_line(line, separator) for line in lines]


def _evenness(lines: list[str], separator: str) -> float:
    """The share of lines that it splits, less a little where they split unevenly."""
    rows = _split_all(lines, separator)
    if len(rows) < len(lines) / 3:
        rows = [line.split(separator) for line in lines]
    split = [row for row in rows if sum(bool(cell.strip()) for cell in row) > 1]
    if not split:
        return 0
    spaced = sum(f"{separator} " in line for line in lines) > len(lines) / 2
    # "der Hund, -e" is one entry.
    if separator == "," and spaced and sum(is_afterword(row[-1]) for row in split) > len(split) / 2:
        return 0
    even = Counter(map(len, split)).most_common(1)[0][1]
    return (0.8 * len(split) + 0.2 * even) / len(rows)


def find_separator(body: list[str], warnings: list[str]) -> str:
    lines = [_BRACKETED.sub("()", line[:2000]) for line in body if line.strip(" \t,;")]
    if not lines:
        return NONE
    if stated := next((sign for line in lines[:6] for sign in DELIMITERS if is_header(line, sign)), None):
        return stated
    if _is_prose(lines):
        return NONE
    if _is_word_run(lines):
        if len(lines) > 1:
            warnings.append("Every item between commas was read as a word. If they are columns, choose Comma.")
        return LIST
    # Between near equals, the sign that is less likely to be part of an entry.
    favour = {"\t": 0.3, " - ": 0.12, "=": 0.12, "|": 0.1, ";": 0.06, ":": 0.04, ",": 0.0, SPACES: -0.05}
    if sum(line.count(",") > line.count(", ") for line in lines) > len(lines) / 2:
        favour[","] = 0.05 if any("; " not in line and ";" in line for line in lines) else 0.13
    scores = {sign: _evenness(lines, sign) for sign in favour}
    own = _own_sign(lines)
    typed = sum(len(split_line(line, TYPED[0])) > 1 for line in lines) / len(lines)
    best = max(scores, key=lambda sign: scores[sign] and scores[sign] + favour[sign])
    if own and scores[best] < (0.5 if own == "-" else 0.9):
        warnings.append(f'Each line was split at "{own}". If that is part of the words, choose another separator.')
        return own
    scripts = _evenness(lines, SCRIPT)
    # In "кот cat, tomcat" the comma is only part of the meaning.
    if scripts > 0.6 and (scores[best] < 0.5 or (best in ",;" and _splits_late(lines, best))):
        return SCRIPT
    if scores[best] > (0.5 if best in (",", ";", SPACES) else 0.25 if best != "\t" else 0):
        return best
    if typed >= 0.5:
        return TYPED[0]
    # A spreadsheet pads its short rows, even if no row has two cells.
    for sign in DELIMITERS:
        bare = sum(bool(re.search(rf"{re.escape(sign)}(?! )", line)) for line in lines if '"' not in line)
        if bare > len(lines) / 4:
            return sign
    if all(line.count(" / ") == 1 for line in lines) and _alternates(" / ".join(lines).split(" / ")):
        warnings.append('Each line was split at "/". If both sides are the word, choose another separator.')
        return " / "
    if _alternates(body):
        warnings.append("Every second line was read as a meaning. If all are words, choose another separator.")
        return ALTERNATE
    if typed:
        return TYPED[0] if scores[" - "] or scores["="] else NONE
    return NONE


def is_header(line: str, sign: str) -> bool:
    cells = [cell.strip('" ') for cell in line.split(sign)]
    return sum(map(names_a_column, cells)) >= max(2, len(cells) / 2)


def _is_prose(lines: list[str]) -> bool:
    long = [line for line in lines if line.count(" ") >= PROSE and not re.search(r"\t|[=|]|[,;]\S", line)]
    clauses = [[spaces_in(clause) for clause in re.split("[,;:]| [-–—] ", line)] for line in long]
    wordy = sum(min(lengths[0], sum(lengths) / len(lengths)) for lengths in clauses) >= 3.5 * len(long)
    return len(long) >= 0.6 * len(lines) and wordy


def _splits_late(lines: list[str], sign: str) -> bool:
    return sum(len(_split_scripts(line.partition(sign)[0])) > 1 for line in lines) > len(lines) / 2


def _is_word_run(lines: list[str]) -> bool:
    """Whether commas part words rather than columns: one line of them, or ragged lines of them."""
    counts = [len(re.findall(r"[,;，、،\t]\s*\w", line)) for line in lines]
    if len(lines) == 1 or (len(lines) == 2 and not counts[0] and counts[1] > 2):
        typed = len(_PATTERNS[" - "].split(lines[-1])) > 1 or "=" in lines[-1]
        pair = counts[-1] == 1 and (", " not in lines[-1] or is_afterword(lines[-1].rpartition(",")[2]))
        return counts[-1] > 0 and not typed and not pair
    if any(re.search(r"\t|[;=|]| [-–—] |,[^ ]", line) for line in lines):
        return False
    ragged = Counter(counts).most_common(1)[0][1] <= len(lines) / 2 or all(":" in line for line in lines)
    return ragged and sum(count >= 2 for count in counts) >= 0.7 * len(lines) and max(counts) >= 3


def _own_sign(lines: list[str]) -> str | None:
    """Quizlet lets its user type any separator. It is the sign that nearly every line has."""
    signs = Counter(sign for line in lines for sign in set(_SIGNS.findall(plain(line))))
    for sign, count in signs.most_common(3):
        usual = sign in (*DELIMITERS, "=", ":", "：", "＝", "/", "–", "—", "→", "->", "=>", "--", "’", "・")
        markup = bool(set(sign) & set(",;<&[]{}（）*_`")) and not (len(set(sign)) == 1 and sign[0] in ";&")
        spaced_dash = sign == "-" and any(re.search(" -|- ", line) for line in lines)
        if count >= max(3, 0.9 * len(lines)) and not usual and not markup and not spaced_dash:
            return str(sign)
    return None


def split_cards(lines: list[str]) -> list[str] | None:
    """Quizlet can also put all cards on one line, as in "dog,perro;cat,gato"."""
    if not lines or (len(lines) == 2 and len(lines[1]) < 3 * len(lines[0])):
        return None
    line = lines[-1]
    signs = Counter(re.findall(r"\t| [-–—] |[^\w\s()\"'’¿¡.?!]+", line[:20_000]))
    likely = [sign for sign, _ in signs.most_common(5)]
    # A tab is in no meaning, so the last other sign before each tab ends a card, even if meanings hold that sign too.
    pieces = line.split("\t")
    for between in likely if len(pieces) > 3 else ():
        if between not in "\t/-" and all(between in piece for piece in pieces[1:-1]):
            cut = ["\n".join(piece.rsplit(between, 1)) for piece in pieces[1:-1]]
            return [*lines[:-1], *"\t".join([pieces[0], *cut, pieces[-1].removesuffix(between)]).split("\n")]
    for between in likely:
        cards = [card.strip() for card in line.split(between) if card.strip()]
        for inside in likely:
            # A slash parts alternatives, and a hyphen is too often inside a word to part cards.
            if (
                "." in inside
                or (inside == "," and inside in between)
                or "/" in (inside, between)
                or between in (inside, "-")
                or len(cards) < (3 if inside == "-" else 2)
            ):
                continue
            opening = cards[:200]
            if inside in cards[0] and sum(inside in card.strip(inside) for card in opening) >= 0.9 * len(opening):
                return [*lines[:-1], *(card.replace(inside, "\t", 1) for card in cards)]
    return None


def _alternates(body: list[str]) -> bool:
    blocks = [list(block) for written, block in groupby(body, key=bool) if written]
    sizes = Counter(map(len, blocks))
    if sizes[2] >= max(3, 0.75 * len(blocks)):
        return True
    if len(blocks) > 1 and len(blocks[0]) == 1 and len(blocks[1]) > 1:
        del blocks[0]
    lines = [line for block in blocks for line in block]
    odd, even = lines[::2], lines[1::2]
    if len(even) < 2:
        return False
    first, second = column_script(odd), column_script(even)
    if first != second and {first, second} != {"Han", "Kana"}:
        changes = sum(script_of(word) != script_of(meaning) for word, meaning in zip(odd, even, strict=False))
        return changes >= 0.9 * len(even)
    if len(even) < 3 or first != "Latin":
        return False
    one, other = guess_language(odd), guess_language(even)
    if one and [bool(split_article(line, one)[0]) for line in lines] == [True, False] * len(even):
        return other is not one and other is not None
    if one is None or other is None or one is other:
        return False
    # A short list can look like two languages by chance, so it needs stronger signs.
    margin = max(0.05 + 1.8 / len(even), 0.4 if len(even) < 15 else 0)
    return min(likeness(odd, one) - likeness(even, one), likeness(even, other) - likeness(odd, other)) > margin
