"""An Anki .apkg. Its media are never read."""

import io
import json
import sqlite3
import sys
import zipfile
from contextlib import closing, suppress

from drawgames.words.importing.grid import MOST_ENTRIES, Grid, Row, without_blanks

# Newest first: beside a newer collection, the oldest holds only a note that asks for an update.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")


def _unpack(packed: bytes) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    with zstd.ZstdFile(io.BytesIO(packed)) as file:
        return file.read()


def read_package(archive: zipfile.ZipFile) -> Grid:
    part = next(part for part in COLLECTIONS if part in archive.namelist())
    collection = bytearray(_unpack(archive.read(part)) if part.endswith("b") else archive.read(part))
    # SQLite cannot open a database from memory while these two bytes say that it has a write-ahead log.
    collection[18:20] = b"\1\1"
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(bytes(collection))
        database.create_collation("unicase", lambda left, right: (left > right) - (left < right))
        database.row_factory = sqlite3.Row
        notes = list(map(dict, database.execute("SELECT * FROM notes ORDER BY id LIMIT ?", (MOST_ENTRIES + 1,))))
        fields = _field_names(database)
    rows = (Row(place, one["flds"].split("\x1f"), part=str(one.get("mid"))) for place, one in enumerate(notes, 1))
    return Grid(without_blanks(rows), is_anki=True, fields=fields)


def _field_names(database: sqlite3.Connection) -> dict[str, list[str]]:
    """Newer collections keep them in a table, and older ones as JSON."""
    names: dict[str, list[str]] = {}
    with suppress(sqlite3.Error):
        for kind, name in database.execute("SELECT ntid, name FROM fields NOT INDEXED ORDER BY ntid, ord"):
            names.setdefault(str(kind), []).append(name)
    with suppress(sqlite3.Error, ValueError, LookupError, TypeError):
        kinds = json.loads(database.execute("SELECT models FROM col").fetchone()[0])
        names |= {kind: [field["name"] for field in about["flds"]] for kind, about in kinds.items()}
    return names
