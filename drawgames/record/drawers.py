"""Who has drawn which word, so that a word that comes up again goes to a different drawer."""

from collections import defaultdict

from drawgames.record.store import Record
from drawgames.rules.terms import PupilId

# An event's type comes first in its JSON, so a prefix finds it without parsing the rest.
_DEALS = """
    SELECT json_extract(deal.body, '$.key'), json_extract(deal.body, '$.drawer')
    FROM games
    JOIN events AS start ON start.id = (SELECT min(id) FROM events WHERE game_id = games.id)
    CROSS JOIN events AS deal ON deal.game_id = games.id
    WHERE class_id = ? AND json_extract(start.body, '$.language') = ? AND deal.body GLOB '{"type":"Dealt"*'
"""


def drawers_by_word(record: Record, class_id: int, language: str) -> dict[str, set[PupilId]]:
    """The pupils who have been dealt each word in either game, by the word's key."""
    drawers: dict[str, set[PupilId]] = defaultdict(set)
    for key, drawer in record.read(_DEALS, class_id, language):
        drawers[key].add(drawer)
    return dict(drawers)
