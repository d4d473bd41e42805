"""Lists that were typed rather than saved from a table. Each line splits at its own first gap."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from drawgames.words.importing.cells import BULLET, without_markdown
from drawgames.words.importing.clues import in_two_languages, writing_of
from drawgames.words.importing.grid import SAMPLE, Row, share, without_blanks
from drawgames.words.importing.labels import names_a_unit
from drawgames.words.spelling import HAN, KANA

Lines = list[tuple[int, str]]

_LOOKED_AT = 500  # A gap is looked for in this many characters of a line.
_SPACED = 0.8  # With this share of lines after a blank one, blank lines say nothing.
_HEADING = re.compile(r"(#{1,6}) |#(?=[^\W\d_][^\t]*$)|//")
_ENCLOSED = re.compile(
    r'\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]|\{[^{}]*\}|"[^"\t-][^"\t]*"|[“„«「][^“”»「」]*[”“»」]|</?\w[^<>]*>|https?://\S+'
)
_MORE_SIGNS = r"(?:\s*(?:[=:：>→]|[-–—](?=\s)))*\s*"
# After a comma, a dash or an equals sign is a plural: "der Lehrer, -".
_SIGNS = re.compile(
    r"(?:\t|[._·]{4,}|…{2,}|<?-+>|<>|>>|[→⇒＝：]|(?<!, )<?=|(?<!, )(?<=\s)[-–—−]+(?=\s)|:(?!\d\d|in(?:nen)?\b)"
    rf"|(?<=\s)(?P<sounds>/[^/\s][^/]*(?<!\s)/)(?=[\s:])){_MORE_SIGNS}"
)
# These are also found inside words and phrases.
_WEAK_SIGNS = re.compile(
    r"\s{2,}|\u3000|(?<=\w)(?:[–—]|- (?!(?:und|oder|and|or) )| -(?=\w{4}))(?=\w)|(?<=\s)(?P<sounds>\[[^\]]*\])\s"
)
_WORD_START = re.compile(rf"(?:(?<=\s)|(?<=[a-z]{{3}}|..[.\])])(?=[{HAN}{KANA}]))(?=(\S+)(.?))")
_PINYIN = re.compile("[āēīōūǖǎěǐǒǔǚáéíóúǘàèìòùǜ]")


def split_line(line: str, weak: bool = True, again: bool = False) -> list[str]:
    """At its first gap outside quotes and brackets, and with `again` at the later signs too."""
    letter = next(filter(str.isalpha, line), "x")
    masked = _ENCLOSED.sub(lambda one: one[0][0] + letter * (len(one[0]) - 2) + one[0][-1], line[:_LOOKED_AT])
    signs = [sign for sign in _SIGNS.finditer(masked) if sign.start() and sign.end() < len(line)]
    if len(signs) > 2 and signs[0][0] == signs[1][0] != signs[-1][0] and signs[-1][0][0] in "=\t":
        signs = signs[-1:]  # "go - went - gone = gehen"
    gap = signs[0] if signs else _WEAK_SIGNS.search(masked) if weak else None
    if weak and (change := _change_of_script(masked[: signs[0].start()] if signs else masked)):
        if masked[: change.start()].isascii():
            gap = gap if gap and gap.start() <= change.start() else change
        elif not signs and (not gap or gap[0].isspace()):
            gap = change  # A reading may come first, as in "猫 māo - cat" and "猫  ねこ  cat".
    if not gap:
        return [line]
    word, rest = line[: gap.start()].strip(), line[gap.end() :].strip()
    sounds = [line[slice(*gap.span("sounds"))]] if gap.groupdict().get("sounds") else []
    if not again or len(line) > _LOOKED_AT:
        return [word, rest, *sounds]
    return [word, *(split_line(re.sub(r"\s{2,}", "\t", rest), weak=False, again=True)), *sounds]


def mostly_split(lines: list[str], weak: bool = True) -> bool:
    return share(len(split_line(line, weak)) > 1 for line in lines) >= 0.5


def _change_of_script(line: str) -> re.Match[str] | None:
    own = writing_of(line)
    for start in _WORD_START.finditer(line) if not line.isascii() else ():
        is_reading = own == "Han" and start[2] and _PINYIN.search(start[1])
        if writing_of(start[1]) not in (own, "", "other") and not is_reading:
            return start
    return None


def unsplit_row(number: int, line: str) -> Row:
    """Takes a line's bullet, its mark as a heading and its Markdown off, and notes them."""
    line = line.strip(" \t,;\xa0\u3000")
    if re.fullmatch(r'"(?:[^"]|"")*+"', line):
        line = line[1:-1].replace('""', '"')
    if marked := _HEADING.match(line):
        return Row(number, [line[marked.end() :].strip("# ")], heading=True, level=len(marked[1] or ""))
    bullet = BULLET.match(line)
    line = line[bullet.end() :] if bullet else line
    # The end of a bold word is a gap too.
    text = without_markdown(re.sub(r"^\*\*[^*]+\*\* (?=[\w(])", r"\g<0> ", line))
    kind = "" if not bullet else "1" if any(map(str.isdigit, bullet[0])) else "-"
    return Row(number, [text], bold=bool(re.fullmatch(r"\*\*[^*]+\*\*:?", line)), bullet=kind)


def unsplit_rows(lines: Lines) -> list[Row]:
    rows = without_blanks(unsplit_row(number, line) for number, line in lines)
    numbers = [int(found[0]) for row in rows[:SAMPLE] if (found := re.match(r"[0-9]{1,5}(?=\s)", row.cells[0]))]
    if len(numbers) <= max(2, len(rows[:SAMPLE]) / 2) or numbers[1:3] != [numbers[0] + 1, numbers[0] + 2]:
        return rows
    # The lines are counted, unless the numbers jump and are all that a word has beside it, as in "10 - zehn".
    bare = [row._replace(cells=[re.sub(r"^[0-9]+\s+(?:[-–] +)?", "", row.cells[0])]) for row in rows]
    jump = share(after - number > 2 for number, after in pairwise(numbers)) > 0.1
    return rows if jump and not mostly_split([row.cells[0] for row in bare[:SAMPLE]]) else bare


def split_rows(rows: list[Row], sign: str | None = None) -> list[Row]:
    """`sign` is the one that the teacher chose, or that Quizlet was given. A line without it has a gap of its own."""
    lines = [row.cells[0] for row in rows[:SAMPLE] if not row.heading]
    weak = mostly_split(lines)
    # Unless most lines have one, a second dash belongs to the meaning.
    again = share(len(split_line(line, weak, again=True)) > 2 for line in lines) > 0.5
    all_in_units = share(map(names_a_unit, lines)) > 0.5 and again

    def cells(row: Row) -> list[str]:
        line = row.cells[0]
        if row.heading or (names_a_unit(line) and not all_in_units):
            return [line]
        return line.split(sign, 1) if sign and sign in line else split_line(line, weak, again)

    return [row._replace(cells=[_unquoted(cell.strip()) for cell in cells(row)]) for row in _across_signs(rows)]


def _unquoted(cell: str) -> str:
    return cell[1:-1] if re.fullmatch('"[^"]+"', cell) else cell


def _across_signs(rows: list[Row]) -> list[Row]:
    """A sign on a line of its own is the gap between the lines above and below it."""
    joined: list[Row] = []
    for row in rows:
        joined.append(row)
        if len(joined) > 2 and re.fullmatch(r"[?=:>-]{1,3}", joined[-2].cells[0]) and not row.after_blank:
            joined[-3:] = [joined[-3]._replace(cells=[f"{joined[-3].cells[0]}\t{row.cells[0]}"])]
    return joined


def in_pairs(rows: list[Row]) -> Iterator[Row]:
    """Each word with the line under it. Headings part the list into blocks, and an odd block has a title."""
    spaced = share(row.after_blank for row in rows) > _SPACED
    blocks: list[list[Row]] = [[]]
    for row in rows:
        if row.heading or names_a_unit(row.cells[0]):
            blocks += [[row], []]
        elif row.after_blank and not spaced:
            blocks.append([row])
        else:
            blocks[-1].append(row)
    for block in blocks:
        titles = [place for place, row in enumerate(block) if not place or _may_be_title(row)]
        for start, end in zip(titles, [*titles[1:], len(block)], strict=False):
            if (end - start) % 2:
                yield block[start]
                start += 1
            for word, meaning in zip(block[start:end:2], block[start + 1 : end : 2], strict=True):
                yield word._replace(cells=[word.cells[0], meaning.cells[0]])


def _may_be_title(row: Row) -> bool:
    """It is one only where the lines from it to the next would not come out even."""
    return row.bold or row.cells[0].endswith(":") or (row.cells[0].isupper() and len(row.cells[0]) > 3)


def alternates(rows: list[Row]) -> bool:
    """Whether words and meanings are on alternate lines: two by two between blank lines, or in two languages."""
    opening = rows[: 2 * SAMPLE]
    pairs = [row for row in in_pairs(opening) if len(row.cells) == 2]
    touch = share(row.after_blank for row in opening) <= _SPACED
    two_by_two = touch and len(pairs) > 2 and share(row.after_blank for row in pairs[1:]) >= 0.7
    return two_by_two or in_two_languages([row.cells[0] for row in pairs], [row.cells[1] for row in pairs])


def own_sign(lines: list[str]) -> str | None:
    """Quizlet lets its user type any separator. It is the sign that nearly every line has."""
    between = re.compile(r"(?<=[\w).?!]) ?[^\w\s()\"'’¿¡.?!,（）\[\]{}・]+ ?(?=[\w¿¡(])")
    signs = Counter(sign for line in lines for sign in set(between.findall(line[:_LOOKED_AT])))
    for sign, count in signs.most_common(1):
        sides = [line.split(sign, 1) for line in lines if sign in line]
        # A slash also parts two answers in one language.
        if count >= max(3, 0.9 * len(lines)) and ("/" not in sign or in_two_languages(*zip(*sides, strict=True))):
            return str(sign)
    return None


def cards_of(line: str) -> list[str]:
    """Quizlet can also put all cards on one line, as in "dog,perro;cat,gato". Gives none for any other line."""
    signs = Counter(re.findall(r"\t| [-–—] |[^\w\s()\"'’¿¡.?!/]+", line[:20_000]))
    likely = [sign for sign, _ in signs.most_common(5)]
    for between, inside in ((one, other) for one in likely for other in likely if one != "-" and other not in one):
        pieces = line.split(inside)
        # A meaning may hold the sign that ends a card, so the last one before the next word counts.
        if len(pieces) > (3 if inside == "-" else 2) and between not in pieces[0].strip(between):
            if all(between in piece for piece in pieces[1:-1]):
                cut = ["\n".join(piece.rsplit(between, 1)) for piece in pieces[1:-1]]
                return "\t".join([pieces[0], *cut, pieces[-1].removesuffix(between)]).split("\n")
            cards = [card for card in line.split(between) if card.strip()]
            if len(cards) > 1 and share(inside in card for card in cards) >= 0.9:
                return [card.replace(inside, "\t", 1) for card in cards]
    return []
