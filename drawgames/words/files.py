"""Finds the folders that ship with the package, and names and writes the files in a teacher's decks folder."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal
from unicodedata import normalize
from urllib.parse import unquote

from drawgames.words.deck import DeckError

LONGEST_NAME_IN_BYTES = 180

# What Windows forbids, a dot or space at either end, and a per cent sign that would read as an escape.
_UNSAFE = re.compile(
    r'[<>:"/\\|?*\x00-\x1f]|^[. ~]|[. ]$|%(?=[0-9a-f]{2})|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)).',
    re.IGNORECASE,
)


def file_stem(deck_name: str) -> str:
    """Escapes instead of dropping, so that the file's name gives the deck's name back."""
    stem = _UNSAFE.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", deck_name or "My words")
    return stem.encode(errors="replace")[:LONGEST_NAME_IN_BYTES].decode(errors="ignore")


def readable_stem(name: str) -> str:
    """For a file that is handed to a person: "Unit 3: Food" becomes "Unit 3 - Food"."""
    dashed = re.sub(r"[:/\\|]", "-", name.replace(": ", " - ").replace('"', "'"))
    return file_stem(re.sub(r"[<>?*\x00-\x1f]", "", dashed).strip(". ~"))


def deck_name(file_name: str) -> str:
    # macOS can hand over a name with its accents apart from their letters.
    return normalize("NFC", unquote(re.sub(r"\.[A-Za-z][A-Za-z0-9]{1,5}$", "", file_name)))


def write_whole(path: Path, content: bytes) -> None:
    """A crash leaves the old file or the new one, never half of either."""
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise DeckError(
            f"{path.name} could not be saved ({error.strerror}). If it is open elsewhere, close it."
        ) from error


def shipped(folder: Literal["decks", "notebooks"]) -> Path:
    """A wheel holds the folder inside the package, and a checkout beside it."""
    package = Path(__file__).resolve().parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder
