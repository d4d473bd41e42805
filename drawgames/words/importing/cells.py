"""What one cell says, without the markup around it."""

import html
import re
import unicodedata

from drawgames.words.deck import CATEGORIES, LEVELS

SAVED_COLUMNS = ("word", "meaning", "category", "level", "picture", "topic", "language")
NO_PICTURE = "none"
BULLET = re.compile(
    r"(?:[-*+–—>] +(?:\[[ xX]\] +)?|[•◦▪▫●○■□☐·‣・\uf0b7\uf0a7] *|\(?\d{1,5}(?:[.):]|\.-|[．）、]) *(?!\d)"
    r"|[a-z]\) +|[①-⑳] *)(?=\S)"
)

# A spreadsheet splits a line at its own country's separator, and then heeds no quotation marks inside the line.
_CELL_START = r"(?<![^,;؛|\t\r\n])"
_FORMULA = r"""(?=['"]*[-+@\t\r－＋＠]|['" ]*[=＝])"""
_TO_GUARD, _GUARD = re.compile(_CELL_START + _FORMULA), re.compile(f"{_CELL_START}'{_FORMULA}")
_MARKUP = re.compile(r"[<&\[{*_`\\]")
_LINE_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(
    r"<rt>[^<]*</rt>|\[sound:[^\[\]]*\]|<!--[^<>]*-->|</?(?:a|b|i|u|s|em|strong|span|font|img|ul|ol|sub|sup|ruby"
    r"|r[bp]|small|big|h[1-6r]|table|tbody|t[dr]|center|code|mark|audio|details|summary|kbd)\b[^<>]*>",
    re.IGNORECASE,
)
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,2}|`)([^\s*_`][^*_`]*)\1(?!\w)")
_LINK = re.compile(r"\[([^\[\]]+)\]\(https?:[^()]*\)")

_CATEGORY_NAMES = (
    "red|object|things",
    "green|action|events and actions|events",
    "blue",
    "yellow|person|persons|persons characters and professions|professions",
    "black|technical terms|technical terms and objects",
    "white|saying|proverbs|proverbs and sayings",
)
_CATEGORIES = {
    name: category
    for category, names in zip(CATEGORIES, _CATEGORY_NAMES, strict=True)
    for name in (category, *names.split("|"))
}
_LEVELS = {name: level for level, title in LEVELS.items() for name in (title, str(level), "?" * level)}


def plain(cell: str, between_lines: str = " ") -> str:
    """Without HTML, Anki's marks, Markdown, line breaks or a separator left at the end."""
    if _MARKUP.search(cell):
        cell = re.split(r"<hr id=.?answer.?>", cell)[-1]  # The back of an Anki card repeats its front.
        cell = _TAG.sub("", _LINE_BREAK.sub("\n", _CLOZE.sub(r"\1", cell)))
        # html.unescape alone would also take "&copy" in "cut&copy" for an entity.
        cell = re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), cell)
        cell = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", cell))
        cell = re.sub(r"\\([!#()*+.<>\[\]_`{|}~-])", r"\1", cell)
    if "\n" in cell:
        cell = re.sub(r"\n(?=[(\[（])", " ", cell)
        cell = between_lines.join(filter(None, (line.strip().strip(";") for line in cell.split("\n"))))
    return unicodedata.normalize("NFC", " ".join(cell.split()).rstrip(",; "))


def spaces_in(cell: str) -> int:
    """How long a phrase is. Its alternatives and notes do not make it longer."""
    return max(len(part.split()) for part in re.sub(r"\([^()]*\)", "", cell).replace(";", "/").split("/")) - 1


def _keyword(cell: str) -> str:
    return re.sub(r"[-_,.\s]+", " ", unicodedata.normalize("NFKC", cell).lower()).strip()


def category_of(cell: str) -> str | None:
    return _CATEGORIES.get(_keyword(cell.replace("&", "and")))


def level_of(cell: str) -> int | None:
    return _LEVELS.get(re.sub("^level |(?<=[0-9]) 0+$", "", _keyword(cell)))


def formula_safe(cell: str) -> str:
    """A spreadsheet would run "=A1" or "-ing" as a formula, and the second half of "x;=A1" too."""
    return _TO_GUARD.sub("'", cell)


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell
