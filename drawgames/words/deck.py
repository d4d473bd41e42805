"""What a deck is."""

from dataclasses import dataclass, field

LEVELS = {1: "easy", 2: "medium", 3: "hard", 4: "very hard"}
CATEGORIES = ("objects", "actions", "nature", "people", "technical", "sayings")


class DeckError(ValueError):
    """A list cannot be used. The message names the cause and the next step."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One word as the teacher wrote it, with its article, notes and alternatives."""

    word: str
    meaning: str = ""
    category: str = ""
    level: int | None = None
    picture: str | None = None
    topic: str = ""


@dataclass(frozen=True)
class Deck:
    name: str
    language: str
    entries: list[Entry]
    warnings: list[str] = field(default_factory=list)
