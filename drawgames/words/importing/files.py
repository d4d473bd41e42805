"""Tells what kind of file this is by its content, whatever it is called, and hands it to its reader."""

import io
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from drawgames.words.deck import DeckError
from drawgames.words.importing.grid import LARGEST_FILE, Grid, not_a_list, too_large
from drawgames.words.importing.text import read_text

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
CONTAINERS = (b"PK\x03\x04", b"PK\x05\x06", _OLD_OFFICE)
_OTHER_FILES = {"application/pdf": "a PDF", "image": "a picture"}
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = {
    "cp1252": "Western European (Windows)",
    "mac-roman": "Western European (Mac)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1253": "Greek",
    "cp1251": "Cyrillic (Windows)",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp1258": "Vietnamese",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
}
# What a teacher can choose in place of a wrong guess. Guessing among the rare ones would spoil more than it mends.
ENCODINGS = _CODE_PAGES | {
    "cp850": "Western European (DOS)",
    "koi8-r": "Cyrillic (KOI8)",
    "euc_jp": "Japanese (EUC)",
    "utf-8": "Unicode (UTF-8)",
}


def read_source(
    source: bytes | str | Path,
    name: str,
    separator: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Grid:
    if isinstance(source, str):
        return read_text(source, name, separator)
    try:
        with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file:
            content = file.read(LARGEST_FILE + 1)
            if content.startswith(CONTAINERS):
                return _from_container(file, content, name, separator, sheet)
        return _from_text_file(content, name, separator, encoding if encoding in ENCODINGS else None)
    except OSError as error:
        raise DeckError(f"{name} could not be opened ({error.strerror}). Close it elsewhere first.") from error
    except ImportError as error:
        raise DeckError(
            f"{name} may be fine, but the part of drawgames that reads it could not be loaded ({error}). "
            "Paste the words for now, and install drawgames again."
        ) from error


def _from_text_file(content: bytes, name: str, separator: str | None, chosen: str | None) -> Grid:
    import chardet

    if len(content) > LARGEST_FILE:
        raise too_large(name)
    found = chardet.detect(
        content, max_bytes=LARGEST_FILE, include_encodings=[*_UNICODE, *_CODE_PAGES], compat_names=False
    )
    if not (encoding := chosen or found["encoding"]):
        kinds = (kind for start, kind in _OTHER_FILES.items() if str(found["mime_type"]).startswith(start))
        raise not_a_list(name, f"is {next(kinds, 'not text or a spreadsheet')}, so it cannot be read as a list")
    grid = read_text(content.decode(encoding, errors="replace"), name, separator)
    guessed = not chosen and encoding in _CODE_PAGES and not content.isascii()
    if guessed:
        grid.warnings.append(
            f"{name} does not say how its letters are stored, and was read as {_CODE_PAGES[encoding]}. "
            'If any look wrong, choose another way in the preview, or save it as "CSV UTF-8".'
        )
    return replace(grid, encoding=encoding if chosen or guessed else None)


def _from_container(file: BinaryIO, content: bytes, name: str, separator: str | None, sheet: str | None) -> Grid:
    from python_calamine import PasswordError, ZipError

    from drawgames.words.importing import anki, office

    try:
        archive = None if content.startswith(_OLD_OFFICE) else zipfile.ZipFile(file)
        parts = archive.namelist() if archive else []
        if archive and set(parts) & set(anki.COLLECTIONS):
            return anki.read_package(archive)  # Of any size, since its media are not read.
        if len(content) > LARGEST_FILE:
            raise too_large(name)
        if archive and office.DOCUMENT in parts:
            return read_text(office.document_text(archive), name, separator)
        if archive and "content.xml" not in parts and not any(part.startswith("xl/") for part in parts):
            raise not_a_list(name, "is an archive or a kind of document that cannot be read")
        return office.read_workbook(content, archive, name, separator, sheet)
    except (DeckError, ImportError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError as error:
        raise DeckError(f"{name} has a password. Save a copy without one, or paste the words.") from error
    except (zipfile.BadZipFile, zlib.error, ZipError) as error:
        raise not_a_list(name, "is damaged or was not copied whole") from error
    except BaseException as error:  # Each library has its own errors, and a Rust panic is no Exception.
        if "limit exceeded" in str(error):  # calamine's own cap on cells.
            raise MemoryError from error
        raise not_a_list(name, "may be fine, but is in a form that drawgames cannot read") from error
