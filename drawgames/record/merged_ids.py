"""Merging two pupils touches no event. The entry that went is read as the one that stayed."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from drawgames.engine import events as e
from drawgames.engine.values import PupilId, Seat


def resolved(event: e.Event, merges: Mapping[PupilId, PupilId]) -> e.Event:
    def own(*pupils: PupilId) -> tuple[PupilId, ...]:
        return tuple(merges.get(pupil, pupil) for pupil in pupils)

    def seated(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(replace(s, pupil=merges[s.pupil]) if s.pupil in merges else s for s in seats)

    match event:
        case e.Guessed() if event.guesser and event.guesser in merges:
            return structs.replace(event, guesser=merges[event.guesser])
        case e.Arrived() | e.Left() | e.Seated() | e.Dropped() | e.GraceEnded() | e.Returned():
            return structs.replace(event, pupil=own(event.pupil)[0])
        case e.DrawerPicked() | e.BoardMissed():
            return structs.replace(event, pupil=own(event.pupil)[0])
        case e.ShownTo():
            return structs.replace(event, seats=seated(event.seats))
        case e.Dealt():
            return structs.replace(event, drawer=own(event.drawer)[0], seats=seated(event.seats))
        case e.GameStarted():
            drawn = {word: own(*drawers) for word, drawers in event.drawn_before.items()}
            return structs.replace(event, sides=tuple(own(*side) for side in event.sides), drawn_before=drawn)
    return event
