"""The teacher's own pictures, which are kept in the decks folder."""

import base64
import hashlib
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .deck import DeckError
from .files import write_whole

LARGEST_UPLOAD = 60 * 2**20
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 512
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


def small_copy(data: bytes) -> bytes:
    """As WebP, without the camera's details."""
    from PIL import Image, ImageOps, JpegImagePlugin

    too_large = DeckError("That picture is too large (over 60 MB or 64 megapixels). Choose a smaller one.")
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
        raise DeckError("That is a HEIC photo, which cannot be read. Save it as JPEG, or take a screenshot of it.")
    if len(data) > LARGEST_UPLOAD:
        raise too_large
    copy, file = io.BytesIO(), io.BytesIO(data)
    try:
        # A JPEG can be unpacked at an eighth of its size, so a phone's largest photos are far below the limit.
        photo = data.startswith(b"\xff\xd8")
        with (
            JpegImagePlugin.JpegImageFile(file)
            if photo
            else Image.open(file, formats=("PNG", "GIF", "WEBP", "BMP")) as image
        ):
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            ImageOps.exif_transpose(image).convert("RGBA").save(copy, "WEBP", quality=85)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file.
        raise DeckError("That file is not a picture that can be read. Choose a PNG, JPEG or WebP.") from error
    return copy.getvalue()


def name_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16] + ".webp"


def store_picture(data: bytes, folder: Path, drawn_in: tuple[int, int] | None = None) -> str:
    """Keeps a small copy, and returns its name. That of a pupil's drawing tells its game and turn."""
    content = small_copy(data)
    name = ("drawing-{}-{}-".format(*drawn_in) if drawn_in else "") + name_of(content)
    write_whole(folder / "pictures" / name, content)
    return name


def pupils_pictures(folder: Path) -> Iterator[tuple[Path, int, int]]:
    """Each with its game and turn."""
    for file in (folder / "pictures").glob("drawing-*.webp"):
        if found := re.fullmatch(r"drawing-(\d+)-(\d+)-[0-9a-f]{16}", file.stem):
            yield file, int(found[1]), int(found[2])


def enclosed_pictures(encoded: dict[str, str]) -> dict[str, bytes]:
    """Only those that are named after their content, so that none can take another picture's place."""
    found = {}
    for name, text in encoded.items():
        with suppress(ValueError):
            content = base64.b64decode(text)
            if name == name_of(content) and content[8:12] == b"WEBP":
                found[name] = content
    return found


def keep_enclosed(pictures: dict[str, bytes], folder: Path) -> None:
    for name, content in pictures.items():
        if not (folder / "pictures" / name).exists():
            write_whole(folder / "pictures" / name, content)
