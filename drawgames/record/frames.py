"""The record as tidy pandas tables."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import closing
from typing import Any

import pandas as pd

from drawgames.engine.drawing import ACCEPTED
from drawgames.engine.values import PupilId
from drawgames.games.whiteboards import MARKS
from drawgames.record.board_marks import BoardMark, read_marks
from drawgames.record.drawings import Drawing, read_drawings
from drawgames.record.home import Home, HomePath
from drawgames.record.scope import Scope, is_simulated
from drawgames.record.store import Record
from drawgames.words.names import tell_apart

Names = Mapping[PupilId, str]
Row = dict[str, Any]

TURN = {"game_id": "int64", "turn_id": "string", "word": "string", "drawer": "string"}
ABOUT_TURN = {
    "mode": "string",
    "class_name": "string",
    "lesson_id": "int64",
    "game": "string",
    "language": "string",
    "for_opponents": "bool",
    "word_bank": "bool",
}
ENTRY = {"outcome": "string", "entry": "string", "meaning": "string", "category": "string"}
ATTEMPT = {"guesser": "string", "seconds": "float64", "correct": "bool", "hinted": "bool", "time_limit": "float64"}
FRESH = {"fresh": "bool"}
TASK = {"task": "string"}
ENDED = {"ended": "string"}
BOARD_MARK = {
    "game_id": "int64",
    "word": "string",
    "task": "string",
    "mark": "string",
    "points": "int64",
    "second_chance": "bool",
    "missed_by": "string",
    "entry": "string",
    "meaning": "string",
    "class_name": "string",
    "lesson_id": "int64",
    "language": "string",
}
GUESS = {
    "guesser": "string",
    "guess": "string",
    "verdict": "string",
    "reason": "string",
    "correct": "bool",
    "hinted": "bool",
    "seconds": "float64",
    "spoken": "bool",
    "overruled": "bool",
    "time": "float64",
}


def guesses(home: HomePath = None) -> pd.DataFrame:
    """One row for each guess, typed or spoken, in the order they were made."""
    return _whole_record(home, guess_table)


def attempts(home: HomePath = None) -> pd.DataFrame:
    """One row for each guesser of each drawing that was played: guessed, or given a fair attempt, with no foul."""
    return _whole_record(home, attempt_table)


def board_marks(home: HomePath = None) -> pd.DataFrame:
    """One row for each word that the teacher marked on whiteboards."""
    with closing(Record(Home.find(home))) as record:
        found = mark_table(read_marks(record, Scope()), distinct_names(record))
        return found.assign(simulated=True) if is_simulated(record) else found


def mark_table(marks: list[BoardMark], names: Names) -> pd.DataFrame:
    rows = [
        {
            "game_id": one.game.id,
            "word": one.key,
            "task": one.shown.job.value,
            "mark": MARKS.get(one.mark),
            "points": one.mark,
            "second_chance": one.shown.again,
            "missed_by": ", ".join(sorted(names[pupil] for pupil in one.missed)) or None,
            "entry": one.shown.entry.word,
            "meaning": one.shown.entry.meaning,
            "class_name": one.game.class_name,
            "lesson_id": one.game.stretch_at(one.utc).lesson_id,
            "language": one.language,
        }
        for one in marks
    ]
    return _frame(rows, BOARD_MARK)


def _whole_record(home: HomePath, table: Callable[[list[Drawing], Names], pd.DataFrame]) -> pd.DataFrame:
    with closing(Record(Home.find(home))) as record:
        # Games before names: a lesson may be running, and its pupils are stored before their events.
        drawings = read_drawings(record, Scope())
        found = table(drawings, distinct_names(record))
        return found.assign(simulated=True) if is_simulated(record) else found


def distinct_names(record: Record) -> dict[PupilId, str]:
    """No two pupils of a class get the same name, even if they have been renamed alike."""
    classmates: dict[int, list[PupilId]] = defaultdict(list)
    for pupil, class_id in record.read("SELECT id, class_id FROM pupils ORDER BY id"):
        classmates[class_id].append(pupil)
    names = record.names()
    return {
        pupil: name
        for pupils in classmates.values()
        for pupil, name in zip(pupils, tell_apart([names[pupil] for pupil in pupils]), strict=True)
    }


def drawing_table(drawings: list[Drawing], names: Names) -> pd.DataFrame:
    rows = [
        {
            "game_id": drawing.game.id,
            "turn_id": drawing.id,
            "word": drawing.key,
            "drawer": names[drawing.drawer],
            "outcome": drawing.turn.outcome and drawing.turn.outcome.value,
            "entry": drawing.entry.word,
            "meaning": drawing.entry.meaning,
            "category": drawing.entry.category,
            "mode": drawing.mode.value,
            "class_name": drawing.game.class_name,
            "lesson_id": drawing.lesson.lesson_id,
            "game": drawing.game.kind,
            "language": drawing.language,
            "for_opponents": drawing.turn.deal.for_opponents,
            "word_bank": drawing.word_bank,
            "task": "around" if drawing.has_card else "draw",
        }
        for drawing in drawings
    ]
    return _frame(rows, TURN | ENTRY | ABOUT_TURN | TASK)


def guess_table(drawings: list[Drawing], names: Names) -> pd.DataFrame:
    rows = [
        {
            "drawing": place,
            "guesser": None if guess.guesser is None else names[guess.guesser],
            "guess": guess.text,
            "verdict": guess.verdict.value,
            "reason": guess.reason,
            "correct": guess.right and not guess.copied,
            "hinted": guess.hinted,
            "seconds": round(guess.seconds, 2),
            "spoken": guess.text is None,
            "overruled": guess.verdict is not guess.judged or guess.reason == ACCEPTED,
            "time": drawing.guess_times[guess.id],
        }
        for place, drawing in enumerate(drawings)
        for guess in drawing.turn.guesses
        if not guess.withdrawn
    ]
    table = _beside(drawing_table(drawings, names), rows, GUESS)[[*TURN, *GUESS, *ENTRY, *ABOUT_TURN]]
    table = table.assign(time=pd.to_datetime(table["time"], unit="s", utc=True).astype("datetime64[ns, UTC]"))
    return table.sort_values("time", kind="stable", ignore_index=True)


def attempt_table(drawings: list[Drawing], names: Names) -> pd.DataFrame:
    rows = [
        {
            "drawing": place,
            "guesser": " & ".join([names[pupil] for pupil in attempt.pupils]),
            "seconds": round(attempt.seconds, 2),
            "correct": attempt.correct,
            "hinted": bool(attempt.correct and attempt.right and attempt.right.hinted),
            "time_limit": drawing.turn.time_limit,
            "fresh": attempt.fresh,
            "ended": attempt.ended.value,
        }
        for place, drawing in enumerate(drawings)
        for attempt in drawing.attempts
    ]
    table = _beside(drawing_table(drawings, names), rows, ATTEMPT | FRESH | ENDED)
    return table[[*TURN, *ATTEMPT, *ABOUT_TURN, *FRESH, *TASK, *ENDED]]


def _beside(drawings: pd.DataFrame, rows: list[Row], columns: dict[str, str]) -> pd.DataFrame:
    """Each row gains the columns of its `drawing`."""
    return _frame(rows, {"drawing": "int64"} | columns).join(drawings, on="drawing")


def _frame(rows: list[Row], columns: dict[str, str]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(columns)).astype(columns)
