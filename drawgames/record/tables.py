"""The record as tidy pandas tables."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from typing import Any

import pandas as pd

from drawgames.record.classes import tell_apart
from drawgames.record.drawings import Drawing, read_drawings
from drawgames.record.home import Home, HomePath
from drawgames.record.scope import Scope, is_simulated
from drawgames.record.store import Record
from drawgames.rules.terms import PupilId

Names = Mapping[PupilId, str]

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
ATTEMPT = {
    "guesser": "string",
    "seconds": "float64",
    "correct": "bool",
    "hinted": "bool",
    "time_limit": "float64",
    "fresh": "bool",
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
    """One row for each guesser of each drawing that was played: guessed, or given a fair chance, with no foul."""
    return _whole_record(home, attempt_table)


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
        (
            *(d.game.id, d.id, d.turn.deal.key, names[d.drawer]),
            *(d.turn.outcome and d.turn.outcome.value, d.entry.word, d.entry.meaning, d.entry.category),
            *(d.mode.value, d.game.class_name, d.lesson.lesson_id, d.game.kind.value, d.language),
            *(d.turn.deal.for_opponents, d.word_bank),
        )
        for d in drawings
    ]
    return _frame(rows, TURN | ENTRY | ABOUT_TURN)


def guess_table(drawings: list[Drawing], names: Names) -> pd.DataFrame:
    rows = (
        (
            place,
            *(None if guess.guesser is None else names[guess.guesser], guess.text, guess.verdict.value, guess.reason),
            *(guess.right, guess.hinted, round(guess.seconds, 2), guess.text is None),
            *(guess.verdict is not guess.judged, drawing.guess_times[guess.id]),
        )
        for place, drawing in enumerate(drawings)
        for guess in drawing.turn.guesses
        if not guess.withdrawn
    )
    table = _beside(drawing_table(drawings, names), rows, GUESS)[[*TURN, *GUESS, *ENTRY, *ABOUT_TURN]]
    table = table.assign(time=pd.to_datetime(table["time"], unit="s", utc=True).astype("datetime64[ns, UTC]"))
    return table.sort_values("time", kind="stable", ignore_index=True)


def attempt_table(drawings: list[Drawing], names: Names) -> pd.DataFrame:
    rows = (
        (
            place,
            " & ".join([names[pupil] for pupil in chance.pupils]),
            *(round(chance.seconds, 2), chance.correct, bool(chance.correct and chance.right and chance.right.hinted)),
            *(drawing.turn.time_limit, chance.fresh),
        )
        for place, drawing in enumerate(drawings)
        for chance in drawing.attempts
    )
    *contract, fresh = ATTEMPT
    return _beside(drawing_table(drawings, names), rows, ATTEMPT)[[*TURN, *contract, *ABOUT_TURN, fresh]]


def _beside(drawings: pd.DataFrame, rows: Iterable[tuple[Any, ...]], columns: dict[str, str]) -> pd.DataFrame:
    """Each row begins with the place of its drawing, whose columns it gains."""
    return _frame(list(rows), {"place": "int64"} | columns).join(drawings, on="place")


def _frame(rows: list[Any], columns: dict[str, str]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(columns)).astype(columns)
