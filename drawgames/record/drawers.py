"""Who has drawn which word, and when. Plain queries, quick enough for the start of a game."""

from collections import Counter, defaultdict
from typing import NamedTuple

import msgspec

from drawgames.engine.new_game import Past
from drawgames.engine.values import PupilId, TurnId
from drawgames.record.store import Record
from drawgames.words.deck import Entry
from drawgames.words.notation import key

# An event's type comes first in its JSON, so a prefix finds it without parsing the rest.
_DEALS = """
    SELECT json_extract(deal.body, '$.entry'), json_extract(deal.body, '$.drawer'), games.id,
        json_extract(deal.body, '$.turn'), deal.id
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
_UNASKED = """
    SELECT games.id, json_extract(body, '$.turn') FROM games CROSS JOIN events ON game_id = games.id
    WHERE class_id = ? AND body GLOB '{"type":"TurnEnded"*"outcome":"unasked"*'
"""
_ASKED = """
    SELECT games.id, json_extract(body, '$.word'), max(events.id) FROM games CROSS JOIN events ON game_id = games.id
    WHERE class_id = ? AND body GLOB '{"type":"Answered"*' GROUP BY 1, 2
"""
_START = "SELECT body FROM events WHERE game_id = ? ORDER BY id LIMIT 1"


class _Words(msgspec.Struct):
    """The part of a game's start that a question's word is a place in."""

    language: str
    words: list[Entry]
    older: list[Entry] = []


class Deal(NamedTuple):
    word: str
    entry: Entry
    drawer: PupilId | None
    game: int
    turn: TurnId | None
    event: int


def class_past(record: Record, class_id: int, language: str) -> Past:
    """Words count in this language, and drawings in any. A word that only its drawers saw has not been met."""
    drawers: dict[str, set[PupilId]] = defaultdict(set)
    merges, deals = record.merges(), _deals(record, class_id, language)
    for deal in deals:
        if deal.drawer:
            drawers[deal.word].add(merges.get(deal.drawer, deal.drawer))
    drawn = Counter(merges.get(drawer, drawer) for (drawer,) in record.read(_DRAWERS, class_id))
    unasked = set(record.read(_UNASKED, class_id))
    met = {(deal.word, deal.game) for deal in deals if (deal.game, deal.turn) not in unasked}
    return Past(dict(drawers), Counter(word for word, _ in met), drawn)


def longest_unmet(record: Record, class_id: int, language: str) -> dict[str, Entry]:
    """Every word that the class has been dealt or asked, by key, beginning with the one it met longest ago."""
    met = {deal.event: deal.entry for deal in _deals(record, class_id, language)}
    asked = record.read(_ASKED, class_id)
    games = {game for game, *_ in asked}
    starts = {game: msgspec.json.decode(record.read(_START, game)[0][0], type=_Words) for game in games}
    words = {game: start.words + start.older for game, start in starts.items() if start.language == language}
    met |= {event: words[game][place] for game, place, event in asked if game in words}
    entries: dict[str, Entry] = {}
    for event in sorted(met):
        entries.pop(word := key(met[event], language), None)
        entries[word] = met[event]
    return entries


def _deals(record: Record, class_id: int, language: str) -> list[Deal]:
    rows = record.read(_DEALS, class_id, language)
    entries = {stored: msgspec.json.decode(stored, type=Entry) for stored in {stored for stored, *_ in rows}}
    return [Deal(key(entries[stored], language), entries[stored], *rest) for stored, *rest in rows]
