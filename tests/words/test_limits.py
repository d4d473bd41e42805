"""Input past a limit is refused before it can fill the memory. Each is read by a process under a cap."""

import io
import json
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest
from PIL import Image

from tests.words.conftest import zstd

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on a process's memory.")

MB = 2**20
CAP = 256 * MB
SWELLS = "too much memory"
READ_UNDER_A_CAP = f"""
import json, pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({CAP}, {CAP}))
from drawgames.words.class_list import read_names
from drawgames.words.deck import DeckError
from drawgames.words.importing.pipeline import read_list
from drawgames.words.own_pictures import store_picture

said = {{}}
for file in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    try:
        if file.suffix in (".png", ".webp", ".jpg"):
            store_picture(file.read_bytes(), file.parent)
        elif file.stem == "class":
            read_names(file.read_bytes(), file.name)
        else:
            read_list(file, file.name)
    except DeckError as error:
        said[file.name] = "out of memory" if isinstance(error.__cause__, MemoryError) else str(error)
print(json.dumps(said))
"""


def deflated_zeros(size):
    """After a full flush a block stands alone, so one can be repeated."""
    packer = zlib.compressobj(wbits=-15)
    return (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH)) * (size // MB) + packer.flush()


def zip_of(files, name, packed, declared):
    """Says that its one part unpacks to this many zeros."""
    archive = bytearray(files.zipped({name: packed}, zipfile.ZIP_STORED))
    checksum = zlib.crc32(bytes(min(declared, MB)))
    for header in (8, archive.rindex(b"PK\1\2") + 10):
        struct.pack_into("<H4xIII", archive, header, zipfile.ZIP_DEFLATED, checksum, len(packed), declared)
    return archive


def png_of(side, pixels):
    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    header = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", b"\x78\x9c" + pixels) + chunk(b"IEND", b"")


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def progressive_jpeg_of(side):
    photo = bytearray(saved(Image.new("RGB", (8, 8)), "JPEG", progressive=True))
    struct.pack_into(">HH", photo, photo.index(b"\xff\xc2") + 5, side, side)
    return photo


def test_a_large_picture_is_held_in_memory_only_once(tmp_path):
    (tmp_path / "large.png").write_bytes(saved(Image.new("RGBA", (6000, 6000)), "PNG", compress_level=1))

    assert json.loads(subprocess.check_output([sys.executable, "-c", READ_UNDER_A_CAP, tmp_path], timeout=120)) == {}


def test_input_past_each_limit_is_refused_under_a_memory_cap(files, tmp_path):
    bomb = deflated_zeros(1024 * MB)
    refusals = {
        "large.txt": (b"dog\n" * (5 * MB + 1), "20 MB"),
        "entries.txt": (b"dog\n" * 50_001, "50,000"),
        "lines.txt": (b"ox\n" * (6 * MB), "50,000"),
        "commas.txt": (b"ox," * 60_000, "50,000"),
        "line.txt": (b"ox," * (6 * MB), "a line of more than 2 MB"),
        "class.txt": (b"Jo\n" * (6 * MB), "more than"),
        "notes.apkg": (files.apkg([["dog"]] * 50_001), "50,000"),
        "paragraphs.docx": (
            files.zipped({"word/document.xml": b"<d>" + b"<p><t>ox</t></p>" * 60_000 + b"</d>"}),
            "50,000",
        ),
        "honest.docx": (zip_of(files, "word/document.xml", bomb, 1024 * MB), SWELLS),
        "lying.docx": (zip_of(files, "word/document.xml", bomb, 100), SWELLS),
        "lying.xlsx": (zip_of(files, "xl/workbook.xml", bomb, 100), "cannot read"),
        "lying.apkg": (zip_of(files, "collection.anki2", bomb, 100), SWELLS),
        "zstd.apkg": (files.zipped({"collection.anki21b": zstd.compress(bytes(MB)) * 1024}), SWELLS),
        "far.xlsx": (files.xlsx(Words=[["dog"]], far_cell="XFD1048576"), SWELLS),
        "repeated.ods": (files.ods([["dog"]], repeated=10**9), SWELLS),
        "wide.png": (png_of(9_000, bomb), "64 megapixels"),
        "wide.webp": (saved(Image.new("RGB", (4200, 4200)), "WEBP", lossless=True, method=0), "too large"),
        "passes.jpg": (progressive_jpeg_of(30_000), "too large"),
        "vast.png": (png_of(100_000, bomb), "64 megapixels"),
    }
    for name, (content, _) in refusals.items():
        (tmp_path / name).write_bytes(content)
    with (tmp_path / "video.txt").open("wb") as sparse:
        sparse.truncate(4 * CAP)
    causes = {name: cause for name, (_, cause) in refusals.items()} | {"video.txt": "20 MB"}

    said = json.loads(subprocess.check_output([sys.executable, "-c", READ_UNDER_A_CAP, tmp_path], timeout=120))

    assert {name: said.get(name, "")[:70] for name, cause in causes.items() if cause not in said.get(name, "")} == {}
