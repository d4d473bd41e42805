"""Tells what kind of file this is by its content, whatever it is called."""

import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from drawgames.words.deck import DeckError
from drawgames.words.importing.encoding import decode, mend
from drawgames.words.importing.grid import LARGEST_FILE, Grid, not_a_list, not_loaded, too_large
from drawgames.words.importing.text import read_text
from drawgames.words.languages import Language

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
CONTAINERS = (b"PK\x03\x04", b"PK\x05\x06", _OLD_OFFICE)
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"{\\rtf": "a rich text document",
    b"\x1f\x8b": "a compressed file",
    b"SQLite format": "a database",
}
_CODE = re.compile(r'\s*(?:<\?xml|<!doctype|<html|<svg|#!/|\{\s*"[^"\n]*"\s*:|\[\s*[{["])', re.IGNORECASE)


def read_source(
    source: bytes | str | Path,
    name: str,
    language: Language | None = None,
    separator: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Grid:
    if isinstance(source, str):
        return _from_text(source, name, separator, [])
    try:
        with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file:
            return _from_file(file, name, language, separator, sheet, encoding)
    except OSError as error:
        raise DeckError(f"{name} could not be opened ({error.strerror}). Close it elsewhere first.") from error


def _from_text(text: str, name: str, separator: str | None, warnings: list[str]) -> Grid:
    text = mend(text, warnings)
    if _CODE.match(text):
        raise not_a_list(name, "is a web page or a program's file, not a word list")
    grid = read_text(text, name, separator)
    grid.warnings[:0] = warnings
    return grid


def _from_file(
    file: BinaryIO, name: str, language: Language | None, separator: str | None, sheet: str | None, encoding: str | None
) -> Grid:
    content = file.read(LARGEST_FILE + 1)
    if content.startswith(CONTAINERS):
        try:
            return _from_container(file, content, name, separator, sheet)
        except (DeckError, MemoryError, KeyboardInterrupt, SystemExit):
            raise
        except ImportError as error:
            raise not_loaded(name, error) from error
        except BaseException as error:  # Each library has its own errors, and a Rust panic is no Exception.
            if "limit exceeded" in str(error):  # calamine's own cap on cells.
                raise MemoryError from error
            raise not_a_list(name, "is damaged, has a password, or is an old Word file") from error
    for start, kind in _OTHER_FILES.items():
        if content.startswith(start):
            raise not_a_list(name, f"is {kind}, which cannot be read as a word list")
    if len(content) > LARGEST_FILE:
        raise too_large(name)
    warnings: list[str] = []
    text, encoding = decode(content, name, language, encoding, warnings)
    return replace(_from_text(text, name, separator, warnings), encoding=encoding)


def _from_container(file: BinaryIO, content: bytes, name: str, separator: str | None, sheet: str | None) -> Grid:
    from drawgames.words.importing import anki, documents, workbooks

    if content.startswith(_OLD_OFFICE):
        if len(content) > LARGEST_FILE:
            raise too_large(name)
        return workbooks.read_workbook(content, name, separator, sheet)
    with zipfile.ZipFile(file) as archive:
        parts = set(archive.namelist())
        if parts.intersection(anki.COLLECTIONS):
            return anki.read_package(archive, name)
        if len(content) > LARGEST_FILE:
            raise too_large(name)
        if documents.BODY in parts:
            return _from_text(documents.document_text(archive), name, separator, [])
        if "content.xml" not in parts and not any(part.startswith("xl/") for part in parts):
            raise not_a_list(name, "is an archive or a kind of document that cannot be read")
    return workbooks.read_workbook(content, name, separator, sheet)
