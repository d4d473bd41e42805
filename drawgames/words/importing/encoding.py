"""From bytes to text."""

import codecs
import re
from contextlib import suppress

from drawgames.words.importing.grid import not_a_list
from drawgames.words.languages import Language, languages

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What a teacher can choose in place of a wrong guess, by Python's own name for it.
ENCODINGS = {
    "cp1252": "Western European (Windows)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1253": "Greek",
    "cp1251": "Cyrillic (Windows)",
    "koi8-r": "Cyrillic (KOI8)",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp1258": "Vietnamese",
    "cp932": "Japanese (Shift JIS)",
    "euc_jp": "Japanese (EUC)",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
    "utf-8": "Unicode (UTF-8)",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_SNIFFED = 50_000


def decode(
    content: bytes, name: str, language: Language | None, chosen: str | None, warnings: list[str]
) -> tuple[str, str | None]:
    """A byte order mark decides, then strict UTF-8, and only then a choice or a guess, which is returned too."""
    doubtful = None
    encoding = next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None)
    if encoding is None and (_is_wide(content) or not _is_utf8(content)):
        encoding = chosen if chosen and chosen in ENCODINGS else _guess(content, name, language)
        doubtful = codecs.lookup(encoding).name
        if encoding != chosen and not encoding.lower().startswith("utf"):
            warnings.append(
                f"{name} does not say how its letters are stored, and was read as {encoding}. "
                'If any look wrong, choose another way in the preview, or save it as "CSV UTF-8".'
            )
    text = content.decode(encoding or "utf-8", errors="replace").rstrip("\0\x1a")
    if len(_CONTROL.findall(text[:_SNIFFED])) > len(text[:_SNIFFED]) // 100 + 2:
        raise not_a_list(name, "is not text or a spreadsheet")
    return text, doubtful


def _is_wide(content: bytes) -> bool:
    """UTF-16 and UTF-32 have zero bytes in every line, where other text has at most a stray one."""
    start = content.rstrip(b"\0")[:_SNIFFED]
    return start.count(0) > max(1, start.count(b"\n") // 2)


def _is_utf8(content: bytes) -> bool:
    """A stray byte or a cut-off end does not make the rest of a file something else."""
    text = content.decode(errors="replace")
    damaged = text.count("\ufffd") - content.count("\ufffd".encode())
    return 10 * damaged <= len(text) - len(text.encode("ascii", errors="ignore"))


def _guess(content: bytes, name: str, language: Language | None) -> str:
    import chardet

    # Only the lines with something to tell: the first accent may come late in a long list.
    start = content[:_SNIFFED]
    if not _is_wide(content):
        start = b"\n".join(line for line in content.splitlines() if not line.isascii())[:_SNIFFED]
    ranked = [found["encoding"] for found in chardet.detect_all(start, ignore_threshold=True)]
    best = ranked[0]
    if best is None:
        raise not_a_list(name, "is not text or a spreadsheet")
    if _is_wide(content):
        return best
    read = start.decode(best, errors="replace")
    other_script = len(read) < len(start) or re.search("[^\0-\x7f]{2}", read)
    if other_script and not re.search("[a-zA-Z][^\0-\x7f]|[À-ɏ]", read):
        return best
    # A short list in Latin letters gives chardet little to go on. The commonest code page that spells
    # some one language is the better guess.
    candidates = ["Windows-1252", "MacRoman", *filter(None, ranked[:12])]
    for spelt in ([language] if language and language.letters else [], languages()):
        for encoding in candidates:
            if _spells(start.decode(encoding, errors="replace"), spelt):
                return encoding
    # One loanword, like "piñata" in French, should not rule out the commonest code page.
    western = start.decode(candidates[0], errors="replace")
    return candidates[0] if _spells(western, languages(), share=0.75) else best


def _spells(text: str, candidates: list[Language], share: float = 1) -> bool:
    unusual = re.sub("[\0-\x7f\xa0‘’“”„«»–—…•€°¨]", "", text).lower()
    # A capital inside a word is the mark of the wrong code page.
    odd_capital = any(pair[1].isupper() for pair in re.findall("[a-z][^\0-\x7f]", text))
    alphabets = ({*known.letters.lower(), *map(chr, known.equal)} for known in candidates)
    return not odd_capital and any(sum(map(own.__contains__, unusual)) >= share * len(unusual) for own in alphabets)


def mend(text: str, warnings: list[str]) -> str:
    """One kind of line end, and no invisible characters."""
    text = re.sub("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", _undo_double_encoding(text, warnings))
    text = re.sub("[\x00-\x08\x0e-\x1f\ufeff\u200b\xad\u200e\u200f\u202a-\u202e]", "", text)
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def _undo_double_encoding(text: str, warnings: list[str]) -> str:
    if re.search("[ÃÄÅÐÑÎâ][^\0-\x7f]", text):
        for encoding in ("cp1252", "latin-1"):
            with suppress(UnicodeError):
                mended = text.lstrip("\ufeff").encode(encoding).decode()
                warnings.append('Garbled letters such as "Ã©" for "é" were put right. Check them.')
                return mended
    return text
