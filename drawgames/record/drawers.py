"""Who has drawn which word, and when. Plain queries, quick enough for the start of a game."""

from collections import defaultdict

import msgspec

from drawgames.record.store import Record
from drawgames.rules.terms import PupilId
from drawgames.words.deck import Entry

# An event's type comes first in its JSON, so a prefix finds it without parsing the rest.
_DEALS = """
    SELECT json_extract(deal.body, '$.key'), json_extract(deal.body, '$.' || ?)
    FROM games
    JOIN events AS start ON start.id = (SELECT min(id) FROM events WHERE game_id = games.id)
    CROSS JOIN events AS deal ON deal.game_id = games.id
    WHERE class_id = ? AND json_extract(start.body, '$.language') = ? AND deal.body GLOB '{"type":"Dealt"*'
    ORDER BY deal.id
"""


def drawers_by_word(record: Record, class_id: int, language: str) -> dict[str, set[PupilId]]:
    """The pupils who have been dealt each word in either game, by the word's key."""
    drawers: dict[str, set[PupilId]] = defaultdict(set)
    merges = record.merges()
    for key, drawer in record.read(_DEALS, "drawer", class_id, language):
        drawers[key].add(merges.get(drawer, drawer))
    return dict(drawers)


def longest_unmet(record: Record, class_id: int, language: str) -> dict[str, Entry]:
    """Every word that the class has been dealt, by key, beginning with the one it met longest ago."""
    entries: dict[str, str] = {}
    for key, entry in record.read(_DEALS, "entry", class_id, language):
        entries.pop(key, None)
        entries[key] = entry
    return {key: msgspec.json.decode(entry, type=Entry) for key, entry in entries.items()}
