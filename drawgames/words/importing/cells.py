"""What one cell says, without the markup around it."""

import html
import re
import unicodedata

from drawgames.words.deck import CATEGORIES, LEVELS

SAVED_COLUMNS = ("word", "meaning", "category", "level", "picture", "topic", "language")
NO_PICTURE = "none"
SENTENCE_ENDS = (".", "!", "?", "。")
BULLET = re.compile(
    r"(?:[-*+–—>]\s+(?:\[[ xX]\] +)?|[•◦▪▫●○■□☐·‣・\uf0b7\uf0a7]\s*|\(?\d{1,5}(?:[.):]|\.-|[．）、])\s*(?!\d)"
    r"|[a-z]\)\s+|[QA]: +|[①-⑳]\s*)(?=\S)"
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
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,2}|`)([^\s*_`][^*_`]*)\1(?![A-Za-z\d_])")
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:https?:|[#./])[^()]*\)")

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


def without_bullet(text: str) -> str:
    return text[bullet.end() :] if (bullet := BULLET.match(text)) else text


def without_markdown(text: str) -> str:
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text)) if _MARKUP.search(text) else text


def plain(cell: str, between_lines: str = " ") -> str:
    """Without HTML, Anki's marks, Markdown, line breaks or a separator left at the end."""
    if _MARKUP.search(cell):
        cell = re.split(r"<hr id=.?answer.?>", cell)[-1]  # The back of an Anki card repeats its front.
        cell = _TAG.sub("", _LINE_BREAK.sub("\n", _CLOZE.sub(r"\1", cell)))
        # html.unescape alone would also take "&copy" in "cut&copy" for an entity.
        cell = re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), cell)
        cell = re.sub(r"\\([!#()*+.<>\[\]_`{|}~-])", r"\1", without_markdown(cell))
    if "\n" in cell:
        lines = [line for one in re.sub(r"\n(?=[(\[（])", " ", cell).split("\n") if (line := one.strip().strip(";"))]
        cell = (" " if _is_wrapped(lines) else between_lines).join(lines)
    return unicodedata.normalize("NFC", " ".join(cell.split()).rstrip(",;，، "))


def _is_wrapped(lines: list[str]) -> bool:
    """Whether they are one sentence, rather than a word with its plural or an example under it."""
    ends = [line.endswith(SENTENCE_ENDS) for line in lines]
    return any(ends) and not any(ends[:-1]) and " " in lines[0] and not lines[0][0].islower()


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
