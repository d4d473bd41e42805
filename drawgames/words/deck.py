"""What a deck is."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, fields, replace
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

LEVELS = {1: "easy", 2: "medium", 3: "hard", 4: "very hard"}
CATEGORIES = ("objects", "actions", "nature", "people", "technical", "sayings")
BETWEEN_TOPICS = " | "


class DeckError(ValueError):
    """A word list or class list cannot be used. The message names the cause and the next step.

    Example:
        >>> try:
        ...     deck = drawgames.load_deck("no such list.csv")
        ... except drawgames.DeckError as error:
        ...     problem = str(error)
    """


@dataclass(frozen=True)
class Entry:
    """One word as the teacher wrote it, with its article, notes and alternatives."""

    word: str
    meaning: str = ""
    category: str = ""
    level: int | None = None
    picture: str | None = field(default_factory=lambda: None)  # A plain default would hide __getattr__.
    topic: str = ""

    def __hash__(self) -> int:
        return hash((self.word, self.meaning))

    def pictured_by(self, match: Callable[[str, str], str | None]) -> "Entry":
        """A copy whose picture is `match(word, meaning)`, worked out only if it is ever shown, dealt or saved."""
        copy = replace(self)
        del vars(copy)["picture"]
        vars(copy)["_match"] = match
        return copy

    if not TYPE_CHECKING:  # Or mypy would take any name for an attribute.

        def __getattr__(self, name: str) -> object:
            if name == "picture" and "_match" in vars(self):
                vars(self)["picture"] = self._match(self.word, self.meaning)
            return object.__getattribute__(self, name)

    @property
    def topics(self) -> list[str]:
        return self.topic.split(BETWEEN_TOPICS) if self.topic else []


@dataclass(frozen=True)
class Deck:
    """A word list. `len` counts its entries, `for` goes through them, and a notebook shows them as cards."""

    name: str
    language: str
    entries: list[Entry]
    warnings: list[str] = field(default_factory=list)
    # The pictures that came inside a colleague's file, by name, until they are put in a decks folder.
    enclosed: dict[str, bytes] = field(default_factory=dict, repr=False, compare=False)

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(topic for entry in self.entries for topic in entry.topics))

    def to_frame(self) -> "pd.DataFrame":
        """One row for each entry. `load_deck` takes it back."""
        import pandas as pd

        frame = pd.DataFrame(map(asdict, self.entries), columns=[part.name for part in fields(Entry)])
        return frame.astype({"level": "Int64"}).assign(language=self.language)

    def _repr_html_(self) -> str:
        # By name, because the templates lie in a layer above this one.
        return str(import_module("drawgames.ui.rendering").render("deck.html", deck=self, language=self.language))
