"""Which games a report is about."""

from dataclasses import dataclass
from datetime import date

from drawgames.record.home import HomeError
from drawgames.record.store import GameRow, Record, Stretch


@dataclass(frozen=True)
class Scope:
    """What is left out narrows nothing. Both dates are included, and are the teacher's local ones."""

    class_id: int | None = None
    lesson_id: int | None = None
    game_ids: tuple[int, ...] = ()
    first_day: date | None = None
    last_day: date | None = None

    def holds(self, game: GameRow) -> bool:
        return bool(self.stretches(game))

    def stretches(self, game: GameRow) -> list[Stretch]:
        """The parts of a game that it holds."""
        if self.class_id not in (None, game.class_id) or (self.game_ids and game.id not in self.game_ids):
            return []
        return [
            stretch
            for stretch in game.stretches
            if self.lesson_id in (None, stretch.lesson_id)
            and (self.first_day or date.min) <= date.fromtimestamp(stretch.first_utc) <= (self.last_day or date.max)
        ]


def class_named(record: Record, name: str) -> int:
    classes = {game.class_name: game.class_id for game in record.games()}
    folded = {known.casefold(): class_id for known, class_id in classes.items()}
    if found := classes.get(name) or folded.get(" ".join(name.split()).casefold()):
        return found
    choice = f"Choose one of: {', '.join(sorted(classes))}." if classes else "Check the folder given with --home."
    raise HomeError(f'No class called "{name}" has played a game. {choice}')


def is_simulated(record: Record) -> bool:
    return bool(record.recall("simulated"))


def mark_simulated(record: Record) -> None:
    record.remember("simulated", True)
