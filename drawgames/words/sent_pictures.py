"""How the teacher's own pictures travel with a deck: in a zip, beside its CSV file."""

import io
import re
import zipfile
from base64 import b64decode
from pathlib import Path
from typing import BinaryIO

from drawgames.words.deck import DeckError
from drawgames.words.own_pictures import name_of

LARGEST_SENT = 100 * 2**20  # About 2,000 photos. A reader has the memory to hold it three times over.
# Release 0.1.0 sent one CSV file, with each picture as base64 in the column "enclosed".
_OLD_HEADER = re.compile(rb'[^\n]*language"?[,;\t]"?enclosed')
_OLD_PICTURE = re.compile(rb"UklGR[A-Za-z0-9+/]{6}XRUJQ[A-Za-z0-9+/]*=*")


def with_pictures(file_name: str, words: bytes, pictures: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(file_name, words, zipfile.ZIP_DEFLATED)
        for name, content in pictures.items():
            archive.writestr(f"pictures/{name}", content)
    if file.tell() + len(words) > LARGEST_SENT:
        raise DeckError("This deck's pictures come to more than 100 MB. Split it into smaller decks, and send those.")
    return file.getvalue()


def take_pictures(source: bytes | str | Path, called: str) -> tuple[bytes | str | Path, dict[str, bytes]]:
    """The words of a colleague's file, and its pictures by name. Any other source comes back as it is."""
    if isinstance(source, str):
        return source, {}
    try:
        with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file:
            words, pictures = _from_csv(file) if _OLD_HEADER.match(file.read(200)) else _from_zip(file, called)
    except DeckError:
        raise
    except (OSError, ValueError, OverflowError, NotImplementedError, zipfile.BadZipFile):
        return source, {}  # It is some other file, or the readers say why it cannot be opened.
    # Each is named after its content, so that none can take another picture's place.
    named = {name_of(content): content for content in pictures if content[8:12] == b"WEBP"}
    used = {name.decode() for name in re.findall(rb"[0-9a-f]{16}\.webp", words)}
    return words or source, {name: named[name] for name in used & named.keys()}


def _from_csv(file: BinaryIO) -> tuple[bytes, list[bytes]]:
    if file.seek(0, io.SEEK_END) > LARGEST_SENT:
        return b"", []
    file.seek(0)
    content = file.read()
    # Excel cuts a long cell anywhere, and base64 comes in fours.
    return _OLD_PICTURE.sub(b"", content), [b64decode(c[: len(c) // 4 * 4]) for c in _OLD_PICTURE.findall(content)]


def _from_zip(file: BinaryIO, called: str) -> tuple[bytes, list[bytes]]:
    with zipfile.ZipFile(file) as archive:
        # A Mac unzips what it downloads, and adds a folder and hidden files when it is zipped again.
        parts = [part for part in archive.infolist() if not re.search(r"(^|/)(\.[^/]*)?$", part.filename)]
        lists = [part for part in parts if not part.filename.endswith(".webp")]
        if len(lists) != 1 or not lists[0].filename.endswith(".csv"):
            return b"", []
        if sum(part.file_size for part in parts) > LARGEST_SENT:
            raise DeckError(f"{called} holds more than 100 MB. Ask your colleague to send it as smaller decks.")
        try:
            # With the size given, a part that lies about it cannot fill the memory.
            contents = {part: archive.open(part).read(part.file_size) for part in parts}
        except Exception as error:  # Each kind of compression has its own errors.
            raise DeckError(f"{called} is damaged or has a password. Ask your colleague to send it again.") from error
    return contents.pop(lists[0]), list(contents.values())
