"""The teacher's rough marks for words that were played on whiteboards."""

from dataclasses import dataclass, field

from drawgames.engine import events as e
from drawgames.engine.values import PupilId
from drawgames.games.whiteboards import ABOUT_HALF, BoardMissed, BoardsMarked, BoardsShown
from drawgames.record.scope import Scope
from drawgames.record.store import GameRow, Record
from drawgames.words.notation import key


@dataclass
class BoardMark:
    game: GameRow
    utc: float
    language: str
    shown: BoardsShown
    mark: int = 0
    missed: set[PupilId] = field(default_factory=set)

    @property
    def key(self) -> str:
        return key(self.shown.entry, self.language)

    @property
    def low(self) -> bool:
        return 0 < self.mark <= ABOUT_HALF


def read_marks(record: Record, scope: Scope) -> list[BoardMark]:
    """Oldest first. A word that the teacher just went on from leaves none."""
    found: list[BoardMark] = []
    for game in record.games():
        if BoardsShown not in game.rules.events or not scope.holds(game):
            continue
        first, *history = record.history(game.id)
        assert isinstance(first.event, e.GameStarted)
        for stored in history:
            match stored.event:
                case BoardsShown() as shown:
                    found.append(BoardMark(game, stored.utc, first.event.language, shown))
                case BoardsMarked(mark):
                    # A game can stop between an answer and its mark, and go on in another lesson.
                    found[-1].mark, found[-1].utc = mark, stored.utc
                case BoardMissed(pupil, on):
                    found[-1].missed = found[-1].missed | {pupil} if on else found[-1].missed - {pupil}
    marks = (
        one for one in found if (one.mark or one.missed) and one.game.stretch_at(one.utc) in scope.stretches(one.game)
    )
    return sorted(marks, key=lambda one: one.utc)


def latest_marks(marks: list[BoardMark]) -> list[BoardMark]:
    """Each word's last mark in each task, the lowest first. A second chance is practice, and no evidence."""
    latest = {(one.language, one.key, one.shown.job): one for one in marks if one.mark and not one.shown.again}
    return sorted(latest.values(), key=lambda one: one.mark)
