"""Who has drawn which word, and when. Plain queries, quick enough for the start of a game."""

from collections import Counter, defaultdict

import msgspec

from drawgames.record.store import Record
from drawgames.rules.box import Past
from drawgames.rules.terms import PupilId
from drawgames.words.deck import Entry

# An event's type comes first in its JSON, so a prefix finds it without parsing the rest.
_DEALS = """
    SELECT json_extract(deal.body, '$.key'), json_extract(deal.body, '$.' || ?), games.id
    FROM games
    JOIN events AS start ON start.id = (SELECT min(id) FROM events WHERE game_id = games.id)
    CROSS JOIN events AS deal ON deal.game_id = games.id
    WHERE class_id = ? AND json_extract(start.body, '$.language') = ?
        AND (deal.body GLOB '{"type":"Dealt"*' OR deal.body GLOB '{"type":"BoardsShown"*')
    ORDER BY deal.id
"""
_DRAWERS = """
    SELECT json_extract(body, '$.drawer') FROM games CROSS JOIN events ON game_id = games.id
    WHERE class_id = ? AND body GLOB '{"type":"Dealt"*'
"""


def class_past(record: Record, class_id: int, language: str) -> Past:
    """Words count in this language, and drawings in any."""
    drawers: dict[str, set[PupilId]] = defaultdict(set)
    merges, deals = record.merges(), record.read(_DEALS, "drawer", class_id, language)
    for key, drawer, _ in deals:
        if drawer:
            drawers[key].add(merges.get(drawer, drawer))
    drawn = Counter(merges.get(drawer, drawer) for (drawer,) in record.read(_DRAWERS, class_id))
    return Past(dict(drawers), Counter(key for key, _ in {(key, game) for key, _, game in deals}), drawn)


def longest_unmet(record: Record, class_id: int, language: str) -> dict[str, Entry]:
    """Every word that the class has been dealt, by key, beginning with the one it met longest ago."""
    entries: dict[str, str] = {}
    for key, entry, _ in record.read(_DEALS, "entry", class_id, language):
        entries.pop(key, None)
        entries[key] = entry
    return {key: msgspec.json.decode(entry, type=Entry) for key, entry in entries.items()}
