"""An Anki .apkg. Its media are never read."""

import io
import sqlite3
import sys
import zipfile
from contextlib import closing

from .grid import MOST_ENTRIES, Grid, rows_of, too_long

# Newest first: beside a newer collection, the oldest holds only a note that asks for an update.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")


def _unpack(packed: bytes) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    with zstd.ZstdFile(io.BytesIO(packed)) as file:
        return file.read()


def read_package(archive: zipfile.ZipFile, name: str) -> Grid:
    part = next(part for part in COLLECTIONS if part in archive.namelist())
    collection = bytearray(_unpack(archive.read(part)) if part.endswith("b") else archive.read(part))
    # SQLite cannot open a database from memory while these two bytes say that it has a write-ahead log.
    collection[18:20] = b"\1\1"
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(bytes(collection))
        database.create_collation("unicase", lambda left, right: (left > right) - (left < right))
        notes = database.execute("SELECT flds FROM notes ORDER BY id LIMIT ?", (MOST_ENTRIES + 1,)).fetchall()
    if len(notes) > MOST_ENTRIES:
        raise too_long(name)
    return Grid(rows_of([(number, fields.split("\x1f")) for number, (fields,) in enumerate(notes, 1)]))
