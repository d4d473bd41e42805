"""The built-in decks and the teacher's saved ones."""

import csv
import io
import os
from contextlib import suppress
from dataclasses import replace as changed
from functools import cache
from itertools import count
from pathlib import Path
from unicodedata import normalize

from drawgames.words import languages
from drawgames.words.deck import Deck, DeckError, Entry
from drawgames.words.files import deck_name, file_stem, readable_stem, shipped, write_whole
from drawgames.words.importing.cells import NO_PICTURE, SAVED_COLUMNS, formula_safe
from drawgames.words.importing.pipeline import Choices, read_list
from drawgames.words.own_pictures import keep_enclosed, name_of, small_copy
from drawgames.words.picture_names import picture_for
from drawgames.words.pictures import UPLOAD
from drawgames.words.sent_pictures import with_pictures

LIST_SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".apkg", ".zip")


def built_in_decks() -> list[str]:
    return sorted(path.stem for path in shipped("decks").glob("*.csv"))


def load_deck(name_or_path: str | os.PathLike[str], language: str | None = None) -> Deck:
    """Reads a built-in deck by its name, or any word-list file. Raises DeckError if it cannot."""
    languages.check(language, DeckError)
    if isinstance(name_or_path, str) and name_or_path in built_in_decks():
        return Deck(name_or_path, name_or_path.rpartition("-")[2], list(_built_in_entries(name_or_path)))
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 (Path's own raises for "~nobody")
    if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises for a name that is too long)
        raise DeckError(
            f'There is no deck or file called "{name_or_path}". '
            f"Give the path of a word list, or one of: {', '.join(built_in_decks())}."
        )
    return read_list(path, path.name, Choices(language=language)).deck


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@cache
def _built_in_entries(name: str) -> tuple[Entry, ...]:
    rows, language = _rows(shipped("decks") / f"{name}.csv"), name.rpartition("-")[2]
    if "picture" in rows[0]:
        levels = {row["picture"]: row["level"] for row in _rows(shipped("decks") / "pictures" / "levels.csv")}
        rows = [row | {"level": levels[row["picture"]]} for row in rows]
    return tuple(
        Entry(
            word=row["word"],
            meaning=row["meaning"],
            category=row.get("category", ""),
            level=int(row["level"]) if row["level"] else None,
            picture=row.get("picture") or picture_for(row["word"], row["meaning"], language),
            topic=row.get("topic", ""),
        )
        for row in rows
    )


def saved_decks(folder: Path) -> dict[str, Path]:
    """Every word list in the folder by name, whether saved from the game or dropped there."""
    decks: dict[str, Path] = {}
    paths = [path for path in folder.glob("*") if path.suffix.lower() in LIST_SUFFIXES and path.is_file()]
    for path in sorted(paths, key=lambda path: (path.stem.casefold(), path.suffix != ".csv", path.name)):
        # Office keeps a lock file beside an open document.
        if not path.name.startswith((".", "~$")):
            name = deck_name(path.name)
            decks[path.name if name in decks else name] = path
    return decks


def deck_csv(deck: Deck) -> str:
    return _csv(deck_rows(deck, no_picture=""), "\n")


def deck_rows(deck: Deck, no_picture: str = NO_PICTURE) -> list[list[str]]:
    """With the header."""
    rows = (
        [one.word, one.meaning, one.category, str(one.level or ""), one.picture or no_picture, one.topic, deck.language]
        for one in deck.entries
    )
    return [list(SAVED_COLUMNS), *rows]


def deck_to_send(deck: Deck, folder: Path) -> tuple[str, bytes]:
    """A file's name and content: the saved deck, in a zip with the teacher's own pictures if it has any."""
    names, pictures, stem = {}, {}, readable_stem(deck.name)
    for name in {entry.picture for entry in deck if entry.picture and UPLOAD.fullmatch(entry.picture)}:
        with suppress(OSError, DeckError):
            content = (folder / "pictures" / name).read_bytes()
            content = content if name.endswith(name_of(content)) else small_copy(content)
            names[name] = name_of(content)
            pictures[names[name]] = content
    entries = [changed(entry, picture=names.get(entry.picture or "", entry.picture)) for entry in deck]
    words = _content(changed(deck, entries=entries))
    return (f"{stem}.zip", with_pictures(f"{stem}.csv", words, pictures)) if pictures else (f"{stem}.csv", words)


def _csv(rows: list[list[str]], line_end: str) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(map(formula_safe, row) for row in rows)
    return text.getvalue()


def save_deck(deck: Deck, folder: Path, replace: bool = False) -> Path:
    """Where a different deck has the name, this one becomes "name (2)" unless it is to replace it.

    A file that the teacher made or changed is never replaced.
    """
    if not deck.entries:
        raise DeckError("The deck has no words. Add at least one before saving it.")
    keep_enclosed(deck.enclosed, folder)
    content = _content(deck)
    taken = {_blurred(path.name): path for path in folder.glob("*")}
    for copy in count(1):
        name = file_stem(deck.name) + (f" ({copy})" if copy > 1 else "") + ".csv"
        path = taken.get(_blurred(name), folder / name)
        if not path.exists() or (path.is_file() and path.read_bytes() == content):
            break
        if replace and copy == 1 and is_own_format(path):
            break
    write_whole(path, content)
    return path


def _blurred(file_name: str) -> str:
    """Windows and macOS ignore case in a file's name, and macOS also how its accents are stored."""
    return normalize("NFC", file_name).casefold()


def is_own_format(path: Path) -> bool:
    """Whether saving the deck that a file holds would write back all that the file holds."""
    try:
        return path.suffix.lower() == ".csv" and path.read_bytes() == _content(load_deck(path))
    except (DeckError, OSError):
        return False


def _content(deck: Deck) -> bytes:
    # Without the byte order mark, Excel reads UTF-8 as the computer's old code page.
    return _csv(deck_rows(deck), "\r\n").encode("utf-8-sig", errors="replace")
