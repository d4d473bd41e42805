"""Pupils' names: what a class may hold, and when two names are the same."""

from collections.abc import Sequence
from unicodedata import normalize

import regex

MOST_PUPILS = 400
LONGEST_NAME = 60


_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
_KEPT = "\u200c\u200d\ufe0f"  # Joiners are part of some scripts, and of emoji.


def shown(typed: str) -> str:
    """The name without what cannot be seen, which may leave nothing."""
    # Control and direction marks could hide a name, or turn the text round it.
    letters = (c for c in typed if c in _KEPT or c.isspace() or (c.isprintable() and not _UNSEEN.match(c)))
    name = normalize("NFC", " ".join("".join(letters).split()))
    return name if _VISIBLE.search(name) else ""


def name_key(name: str) -> str:
    """The same for names that look the same, whatever their case and however their accents are stored."""
    return " ".join(normalize("NFKC", _UNSEEN.sub("", name)).casefold().split())


def tell_apart(names: Sequence[str]) -> list[str]:
    """A second Ana becomes "Ana (2)", so that the teacher can tap the right one."""
    found: dict[str, str] = {}
    for name in names:
        label, count = name, 1
        while name_key(label) in found:
            count += 1
            label = f"{name} ({count})"
        found[name_key(label)] = label
    return list(found.values())
