"""The questions that pupils answered on their devices."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from drawgames.engine.values import PupilId
from drawgames.games.questions import Answered, AskingStarted
from drawgames.record.store import GameRow, Stored, Stretch
from drawgames.words.deck import Entry
from drawgames.words.notation import key


@dataclass(slots=True)
class Question:
    game: GameRow
    utc: float
    lesson: Stretch
    word: tuple[str, str]  # Its language and its key.
    entry: Entry
    pupils: tuple[PupilId, ...]
    tries: list[Answered]  # The last one ended it.
    picked: bool  # It is an older word that was chosen for them, and not for the class.
    fresh: bool = True  # The word had not been shown to them earlier in the lesson.


def questions_in(row: GameRow, history: Sequence[Stored]) -> Iterator[Question]:
    """One that was put away after a Close counts as nothing."""
    start = history[0].event
    if not isinstance(start, AskingStarted):
        return
    words: dict[int, tuple[str, str]] = {}
    earlier: dict[PupilId, list[Answered]] = {}
    for stored in history:
        if not isinstance(event := stored.event, Answered):
            continue
        tries = [*(one for one in earlier.pop(event.guesser, ()) if one.word == event.word), event]
        if not event.ends:
            earlier[event.guesser] = tries
            continue
        entry = start.every_word[event.word]
        if event.word not in words:
            words[event.word] = start.language, key(entry, start.language)
        pupils = tuple(dict.fromkeys((event.guesser, *event.beside)))
        picked = event.word >= len(start.words)
        yield Question(row, stored.utc, row.stretch_at(stored.utc), words[event.word], entry, pupils, tries, picked)
