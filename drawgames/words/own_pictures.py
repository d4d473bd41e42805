"""The teacher's own pictures, which are kept in the decks folder."""

import hashlib
import io
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from drawgames.words.deck import DeckError
from drawgames.words.files import write_whole

if TYPE_CHECKING:
    from PIL import Image, JpegImagePlugin

LARGEST_UPLOAD = 60 * 2**20
MOST_PIXELS = 64_000_000
# Its decoder holds four copies, so these take the same 256 MB.
MOST_WEBP_PIXELS = MOST_PIXELS // 4
MOST_PIXELS_IN_A_LINE = 2**16
LONGEST_SIDE = 512
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


def small_copy(data: bytes) -> bytes:
    """As WebP, without the camera's details."""
    from PIL import Image, ImageOps, JpegImagePlugin

    too_large = DeckError(
        "That picture is too large. The limits are 60 MB and 64 megapixels, or less for WebP and some JPEGs. "
        "Choose a smaller one, or take a screenshot of it."
    )
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
        raise DeckError("That is a HEIC photo, which cannot be read. Save it as JPEG, or take a screenshot of it.")
    if len(data) > LARGEST_UPLOAD:
        raise too_large
    copy, file = io.BytesIO(), io.BytesIO(data)
    try:
        photo = JpegImagePlugin.JpegImageFile(file) if data.startswith(b"\xff\xd8") else None
        with photo or Image.open(file, formats=("PNG", "GIF", "WEBP", "BMP")) as image:
            held = _held_while_unpacking(photo, data[: file.tell()]) if photo else 0
            # A JPEG can be unpacked at an eighth of its size, so a phone's largest photos are far below the limit.
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            most = MOST_WEBP_PIXELS if image.format == "WEBP" else MOST_PIXELS
            if held + image.width * image.height > most or max(image.size) > MOST_PIXELS_IN_A_LINE:
                raise Image.DecompressionBombError
            small = _reduced(image)
            small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            ImageOps.exif_transpose(small).convert("RGBA").save(copy, "WEBP", quality=85)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file.
        raise DeckError("That file is not a picture that can be read. Choose a PNG, JPEG or WebP.") from error
    return copy.getvalue()


def _held_while_unpacking(photo: "JpegImagePlugin.JpegImageFile", header: bytes) -> int:
    """In pixels of four bytes. A JPEG that comes in several passes is held whole, at two bytes a sample."""
    colours_in_first_pass = header[header.rindex(b"\xff\xda") + 4]
    if not photo.info.get("progressive") and colours_in_first_pass == photo.layers:
        return 0
    samples = [across * down for _, across, down, _ in photo.layer]
    return photo.width * photo.height * sum(samples) // max(samples) // 2


def _reduced(image: "Image.Image") -> "Image.Image":
    """To about twice the size that is kept. Strip by strip, because Pillow would first copy the whole picture."""
    from PIL import Image

    factor = max(image.size) // (2 * LONGEST_SIDE)
    if factor < 2:
        return image
    small = Image.new("RGBA", (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    for row in range(small.height):
        strip = image.crop((0, row * factor, image.width, min(image.height, (row + 1) * factor)))
        small.paste(strip.convert("RGBA").reduce(factor), (0, row))
    small.info["exif"] = image.getexif().tobytes()  # It says which way is up.
    return small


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


def keep_enclosed(pictures: dict[str, bytes], folder: Path) -> None:
    for name, content in pictures.items():
        if not (folder / "pictures" / name).exists():
            write_whole(folder / "pictures" / name, content)
