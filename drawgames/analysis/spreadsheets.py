"""Tables as files that Excel opens with the right letters, and in which no guess can become a formula."""

from dataclasses import asdict, fields
from datetime import datetime
from functools import cache

import pandas as pd

from drawgames.analysis.aliases import in_order
from drawgames.analysis.difficulty import TOO_LITTLE
from drawgames.analysis.results import Study
from drawgames.analysis.word_facts import Rating
from drawgames.analysis.workbook import workbook_bytes
from drawgames.record.frames import Names, attempt_table, drawing_table, guess_table, mark_table
from drawgames.record.home import HomeError
from drawgames.words.importing.cells import formula_safe
from drawgames.words.judge import Reason

MOST_ROWS = 1_048_575
ANSWERS = ["got", "hinted", "nearly", "missed", "drew"]


def guesses_csv(study: Study, *, anonymous: bool = False) -> bytes:
    table = _guesses(study, study.aliases if anonymous else study.names)
    return csv_bytes(_anonymous(study, table) if anonymous else table, study.simulated)


def workbook(study: Study, *, anonymous: bool = False) -> bytes:
    names = study.aliases if anonymous else study.names
    tables = {
        "Guesses": _guesses(study, names),
        "Attempts": attempt_table(study.drawings, names),
        "Drawings": drawing_table(study.drawings, names),
        "Words": _words(study),
        "Pupils": pd.DataFrame(
            [
                (findings.class_name, names[facts.pupil], *map(facts.count, ANSWERS))
                for findings in study.classes
                for facts in findings.pupils_by_name(names)
            ],
            columns=["class_name", "pupil", *(f"words_{answer}" for answer in ANSWERS)],
        ),
    }
    if study.marks:
        tables["Board marks"] = mark_table(study.marks, names)
    if max(map(len, tables.values())) > MOST_ROWS:
        raise HomeError(
            "That is more rows than a workbook holds. Choose one class or fewer dates, or export a CSV file."
        )
    if anonymous:
        # Words that are equally hard come in the order they were played.
        tables["Words"] = tables["Words"].sort_values(["class_name", "language", "game", "word"], kind="stable")
        tables = {title: _anonymous(study, table) for title, table in tables.items()}
    return workbook_bytes({title: _marked(table, study.simulated) for title, table in tables.items()})


def csv_bytes(table: pd.DataFrame, simulated: bool) -> bytes:
    table = _marked(table, simulated)
    texts = [column for column in table if table[column].dtype.kind == "O"]
    safe = table.assign(**{str(column): table[column].map(_safe, na_action="ignore") for column in texts})
    # Without the byte order mark, Excel reads UTF-8 as the computer's old code page.
    return safe.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig", errors="replace")


def _safe(cell: object) -> object:
    return formula_safe(cell) if isinstance(cell, str) else cell


def _marked(table: pd.DataFrame, simulated: bool) -> pd.DataFrame:
    return table.assign(simulated=True) if simulated else table


def _guesses(study: Study, names: Names) -> pd.DataFrame:
    table = guess_table(study.drawings, names)
    # Excel has no time zones, and the teacher's own clock is the one that means something.
    table["time"] = pd.to_datetime([datetime.fromtimestamp(ns // 10**9) for ns in table["time"].astype("int64")])
    return table


def _words(study: Study) -> pd.DataFrame:
    about = ["class_name", "language", "game", "for_opponents", "word", "meaning"]
    rows = [
        {
            "class_name": findings.class_name,
            "language": task.language,
            "game": task.kind,
            "for_opponents": task.for_opponents,
            "word": facts.latest.key,
            "meaning": facts.latest.entry.meaning,
            "task": "around" if facts.latest.has_card else "draw",
            **(asdict(facts.rating) if facts.rating else {"verdict": TOO_LITTLE}),
        }
        for findings in study.classes
        for task, words in findings.tasks.items()
        for facts in words
    ]
    return pd.DataFrame(rows, columns=[*about, *(field.name for field in fields(Rating)), "task"]).round(3)


def _anonymous(study: Study, table: pd.DataFrame) -> pd.DataFrame:
    """Takes out what would still tell who the numbered pupils are."""
    # A class is often named after its teacher or its school.
    numbers = {findings.class_name: f"Class {number}" for number, findings in enumerate(study.classes, 1)}
    table = table.assign(class_name=table["class_name"].map(numbers))
    if "guess" in table:
        table = table.assign(guess=_without_names(study, table), time=table["time"].dt.normalize())
    if "guesser" in table:
        table = _by_guesser(table)
    if "turn_id" in table:
        places = {drawing.id: place for place, drawing in enumerate(study.out_of_turn(study.drawings), 1)}
        table = table.assign(turn_id=table["turn_id"].map(places)).sort_values("turn_id", kind="stable")
        table["turn_id"] = table["turn_id"].map("Drawing {}".format).astype("string")
    return table


def _without_names(study: Study, guesses: pd.DataFrame) -> "pd.Series[str]":
    """A right guess is the word itself, even where a pupil is called Rose."""
    loose = guesses["guess"].notna() & ~guesses["reason"].isin([Reason.EXACT, Reason.ALTERNATIVE])
    blank, texts = cache(study.finder.blank), guesses["guess"].copy()
    texts[loose] = list(map(blank, texts[loose], guesses["language"][loose]))
    return texts


def _by_guesser(table: pd.DataFrame) -> pd.DataFrame:
    """In the order of their numbers, also where several share a device."""
    guessers = {seats: " & ".join(in_order(seats.split(" & "))) for seats in table["guesser"].dropna().unique()}
    places = {guesser: place for place, guesser in enumerate(in_order(set(guessers.values())))}
    table = table.assign(guesser=table["guesser"].map(guessers).astype("string"))
    return table.sort_values("guesser", key=lambda column: column.map(places), kind="stable")
