"""The record as tidy pandas tables."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any

import pandas as pd

from drawgames.engine.drawing import ACCEPTED
from drawgames.engine.values import PupilId
from drawgames.games.whiteboards import MARKS
from drawgames.record.answers import Answer, read_answers
from drawgames.record.drawings import BoardMark, Drawing, read_drawings, read_marks, read_play
from drawgames.record.home import Home, HomePath
from drawgames.record.scope import Scope, is_simulated
from drawgames.record.store import GameRow, Record, rebuild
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
ANSWER = {
    "time": "float64",
    "lesson_id": "int64",
    "game_id": "int64",
    "game": "string",
    "class_name": "string",
    "language": "string",
    "pupil": "string",
    "word": "string",
    "meaning": "string",
    "cue": "string",
    "result": "string",
    "correct": "bool",
    "first": "bool",
    "counted": "bool",
    "seconds": "float64",
    "shared": "bool",
    "turn_id": "string",
}
SCORE = {"game_id": "int64", "player": "string", "points": "int64", "won": "bool"}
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
    """Every guess, typed or spoken, in the order they were made.

    Args:
        home: The home folder. Left out, it is the one that the games use.

    Returns:
        One row for each guess, with `word`, `drawer`, `guesser`, `guess`, `verdict`, `reason`, `correct`, `seconds`,
        `time` (UTC), `class_name` and more.

    Raises:
        ValueError: The `home` that was given holds no record.

    Example:
        >>> guesses = drawgames.guesses()
        >>> misspelt = guesses[guesses.reason == "slip"].groupby("word").guess.unique()
    """
    return read_table(Home.to_read(home), guess_table)


def attempts(home: HomePath = None) -> pd.DataFrame:
    """Each guesser's chance at each drawing that was played, whether or not they guessed. Fouls are left out.

    Args:
        home: The home folder. Left out, it is the one that the games use.

    Returns:
        One row for each guesser of each drawing, with `word`, `drawer`, `guesser`, `correct`, `seconds`, `hinted`,
        `ended`, `time` (UTC), `class_name` and more. `word_difficulty` takes it.

    Raises:
        ValueError: The `home` that was given holds no record.

    Example:
        >>> attempts = drawgames.attempts()
        >>> share_by_day = attempts.groupby(attempts.time.dt.date).correct.mean()
    """
    return read_table(Home.to_read(home), dated_attempts)


def answers(home: HomePath = None) -> pd.DataFrame:
    """Each time that a pupil was asked a word, in any game, in order of time.

    Args:
        home: The home folder. Left out, it is the one that the games use.

    Returns:
        One row for each, with `time` (UTC), `pupil`, `word`, `meaning`, `cue`, `result`, `correct` (the word was
        known), `first` (it is evidence, and not practice), `seconds`, `class_name` and more. `knowledge` takes it.

    Raises:
        ValueError: The `home` that was given holds no record.

    Example:
        >>> evidence = drawgames.answers().query("first")
        >>> known_by_lesson = evidence.pivot_table("correct", "word", "lesson_id")
    """
    with closing(Record(Home.to_read(home))) as record:
        found = read_answers(*read_play(record, Scope()), read_marks(record, Scope()))
        return _labelled(record, answer_table(found, distinct_names(record)))


def board_marks(home: HomePath = None) -> pd.DataFrame:
    """The teacher's marks from games on mini whiteboards.

    Args:
        home: The home folder. Left out, it is the one that the games use.

    Returns:
        One row for each word that was marked, with `word`, `task`, `mark`, `points` (1 to 4), `missed_by` and more.

    Raises:
        ValueError: The `home` that was given holds no record.

    Example:
        >>> weakest_first = drawgames.board_marks().groupby("word").points.mean().sort_values()
    """
    with closing(Record(Home.to_read(home))) as record:
        return _labelled(record, mark_table(read_marks(record, Scope()), distinct_names(record)))


def read_table(
    home: Home, make: Callable[[list[Drawing], Names], pd.DataFrame], games: Sequence[GameRow] | None = None
) -> pd.DataFrame:
    """A table of the whole record, or of these games."""
    with closing(Record(home)) as record:
        ids = None if games is None else _still_stored(record, games)
        # Games before names: a lesson may be running, and its pupils are stored before their events.
        drawings = [] if ids == () else read_drawings(record, Scope(game_ids=ids or ()))
        return _labelled(record, make(drawings, distinct_names(record)))


def read_scores(home: Home, games: Sequence[GameRow]) -> pd.DataFrame:
    with closing(Record(home)) as record:
        states = {game_id: rebuild(record.history(game_id)) for game_id in _still_stored(record, games)}
        names = distinct_names(record)
        rows = [
            {
                "game_id": game_id,
                "player": " & ".join(names[pupil] for pupil in standing.pupils),
                "points": standing.points,
                "won": standing.won,
            }
            for game_id, game in states.items()
            for standing in game.rules.result(game).standings
        ]
        return _labelled(record, _frame(rows, SCORE))


def _still_stored(record: Record, games: Sequence[GameRow]) -> tuple[int, ...]:
    """A game may have been deleted, and its number given to another."""
    stored = set(record.read("SELECT id, utc FROM games"))
    return tuple(game.id for game in games if (game.id, game.utc) in stored)


def _labelled(record: Record, table: pd.DataFrame) -> pd.DataFrame:
    return table.assign(simulated=True) if is_simulated(record) else table


def answer_table(found: list[Answer], names: Names) -> pd.DataFrame:
    rows = [
        {
            "time": one.utc,
            "lesson_id": one.lesson.lesson_id,
            "game_id": one.game.id,
            "game": one.game.kind,
            "class_name": one.game.class_name,
            "language": one.word[0],
            "pupil": names[pupil],
            "word": one.word[1],
            "meaning": one.entry.meaning,
            "cue": one.cue.value,
            "result": one.grade.value,
            "correct": one.correct,
            "first": one.first,
            "counted": one.counted and not one.untested,
            "seconds": one.seconds and round(one.seconds, 2),
            "shared": len(one.pupils) > 1,
            "turn_id": one.drawing and one.drawing.id,
        }
        for one in found
        for pupil in one.pupils
    ]
    table = _frame(rows, ANSWER)
    return table.assign(time=_utc(table["time"]))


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
    return table.assign(time=_utc(table["time"])).sort_values("time", kind="stable", ignore_index=True)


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


def dated_attempts(drawings: list[Drawing], names: Names) -> pd.DataFrame:
    return dated(attempt_table(drawings, names), drawings)


def dated(table: pd.DataFrame, drawings: list[Drawing]) -> pd.DataFrame:
    """Each row gains the `time` at which its drawing's turn ended."""
    return table.assign(time=_utc(table["turn_id"].map({drawing.id: drawing.utc for drawing in drawings})))


def _utc(seconds: "pd.Series[Any]") -> "pd.Series[Any]":
    return pd.to_datetime(seconds.astype("float64"), unit="s", utc=True).astype("datetime64[ns, UTC]")


def _beside(drawings: pd.DataFrame, rows: list[Row], columns: dict[str, str]) -> pd.DataFrame:
    """Each row gains the columns of its `drawing`."""
    return _frame(rows, {"drawing": "int64"} | columns).join(drawings, on="drawing")


def _frame(rows: list[Row], columns: dict[str, str]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(columns)).astype(columns)
