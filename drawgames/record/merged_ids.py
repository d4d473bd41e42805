"""Merging two pupils touches no event. The entry that went is read as the one that stayed."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from drawgames.engine import events as e
from drawgames.engine.values import PupilId


def resolved(event: e.Event, merges: Mapping[PupilId, PupilId]) -> e.Event:
    def own(*pupils: PupilId) -> tuple[PupilId, ...]:
        return tuple(merges.get(pupil, pupil) for pupil in pupils)

    changes: dict[str, object] = {}
    for name in event.__struct_fields__:
        value = getattr(event, name)
        if name in ("pupil", "guesser", "drawer") and value in merges:
            changes[name] = merges[value]
        elif name == "seats":
            changes[name] = tuple(replace(seat, pupil=own(seat.pupil)[0]) for seat in value)
    if isinstance(event, e.GameStarted):
        changes["sides"] = tuple(own(*side) for side in event.sides)
        changes["drawn_before"] = {word: own(*drawers) for word, drawers in event.drawn_before.items()}
    return structs.replace(event, **changes) if changes else event
