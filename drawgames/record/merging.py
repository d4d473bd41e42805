"""Two entries for one pupil become one."""

from datetime import datetime

from drawgames.engine.values import PupilId, Refused
from drawgames.record import classes
from drawgames.record.store import Record

_PLAYERS = """
    SELECT games.id, member.value FROM games
    JOIN events ON events.id = (SELECT min(id) FROM events WHERE game_id = games.id),
    json_tree(body, '$.sides') AS member
    WHERE class_id = ?1 AND member.type = 'integer'
    UNION
    SELECT games.id, json_extract(body, '$.pupil') FROM games CROSS JOIN events ON game_id = games.id
    WHERE class_id = ?1 AND body GLOB '{"type":"Arrived"*'
"""


def check(record: Record, pupil: PupilId, into: PupilId) -> None:
    """One pupil cannot have two seats in a game."""
    class_id, names = classes.class_of(record, pupil), record.names()
    if pupil == into or classes.class_of(record, into) != class_id:
        raise Refused("Choose two different pupils of the same class.")
    merges = record.merges()
    players = {(game, merges.get(player, player)) for game, player in record.read(_PLAYERS, class_id)}
    if shared := [game for game, player in players if player == pupil and (game, into) in players]:
        day = datetime.fromtimestamp(record.game(max(shared)).utc)
        raise Refused(
            f"{names[pupil]} and {names[into]} both played in one game on {day.day} {day:%b %Y}, so they cannot be "
            "merged. If they are one pupil, delete that game first."
        )


def merge(record: Record, pupil: PupilId, into: PupilId) -> None:
    """`into` keeps its name, and gains the other's games."""
    check(record, pupil, into)
    with record.writing() as db:
        db.execute("UPDATE merges SET pupil_id = ? WHERE pupil_id = ?", (into, pupil))
        db.execute("INSERT INTO merges VALUES (?, ?)", (pupil, into))
        db.execute(
            "UPDATE pupils SET place = coalesce(place, (SELECT place FROM pupils WHERE id = ?)) WHERE id = ?",
            (pupil, into),
        )
        db.execute("DELETE FROM pupils WHERE id = ?", (pupil,))
        db.execute("DELETE FROM preferences WHERE name = 'room'")
