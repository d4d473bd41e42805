"""Which deck a game was played from, whatever that deck is called by now."""

from drawgames.engine.events import GameStarted
from drawgames.record.backups import DECK_INDEX
from drawgames.record.store import Record
from drawgames.words.deck import Deck


def remember(record: Record, game: int, deck_id: str) -> None:
    record.remember(f"deck of game {game}", {"id": deck_id})


def name_now(record: Record, game: int, start: GameStarted) -> str:
    """Empty if the deck has been deleted. The games of the first release know only a name."""
    noted = record.recall(f"deck of game {game}")
    if not isinstance(noted, dict):
        return str(noted or start.deck)
    known = (record.recall(DECK_INDEX) or {}).get(noted["id"])
    return known["name"] if known and not known.get("gone") else ""


def fits(deck: Deck, start: GameStarted) -> bool:
    """A file can be filled with other words. A third will do, since half of a game's can be from a second box."""
    shared = {entry.word for entry in start.words} & {entry.word for entry in deck.entries}
    return deck.language == start.language and 3 * len(shared) >= len(start.words)
