"""Who has drawn which word, and when. Plain queries, quick enough for the start of a game."""

from collections import Counter, defaultdict

import msgspec

from drawgames.record.store import Record
from drawgames.rules.box import Past
from drawgames.rules.terms import PupilId
from drawgames.words.deck import Entry
from drawgames.words.notation import key

# An event's type comes first in its JSON, so a prefix finds it without parsing the rest.
_DEALS = """
    SELECT json_extract(deal.body, '$.entry'), json_extract(deal.body, '$.drawer'), games.id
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
    merges, deals = record.merges(), _deals(record, class_id, language)
    for word, _, drawer, _ in deals:
        if drawer:
            drawers[word].add(merges.get(drawer, drawer))
    drawn = Counter(merges.get(drawer, drawer) for (drawer,) in record.read(_DRAWERS, class_id))
    return Past(dict(drawers), Counter(word for word, _ in {(word, game) for word, *_, game in deals}), drawn)


def longest_unmet(record: Record, class_id: int, language: str) -> dict[str, Entry]:
    """Every word that the class has been dealt, by key, beginning with the one it met longest ago."""
    entries: dict[str, Entry] = {}
    for word, entry, *_ in _deals(record, class_id, language):
        entries.pop(word, None)
        entries[word] = entry
    return entries


def games_with(record: Record, class_id: int, language: str, word: str) -> list[int]:
    """Those in which the word with this key was dealt, the latest last."""
    return sorted({game for dealt, *_, game in _deals(record, class_id, language) if dealt == word})


def _deals(record: Record, class_id: int, language: str) -> list[tuple[str, Entry, PupilId | None, int]]:
    rows = record.read(_DEALS, class_id, language)
    entries = {stored: msgspec.json.decode(stored, type=Entry) for stored in {stored for stored, *_ in rows}}
    return [(key(entries[stored], language), entries[stored], drawer, game) for stored, drawer, game in rows]
