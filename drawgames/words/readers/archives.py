"""Unpacks a part of a zip file without trusting the size that it declares."""

from copy import copy
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile


def unzip(archive: ZipFile, name: str) -> bytes:
    """`ZipFile.read` would unpack a gigabyte before cutting it down to the declared size."""
    part = copy(archive.getinfo(name))
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile("zipfile sets no limit on the other methods, and neither Office nor Anki uses them")
    part.file_size += 1
    with archive.open(part) as file:
        content = file.read(part.file_size)
    if len(content) == part.file_size:
        raise BadZipFile("A part is larger than it says")
    return content
