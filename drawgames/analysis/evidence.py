"""Turns attempts into one piece of evidence for each drawing: 27 guessers of one bad drawing are not 27 facts."""

import numpy as np
import pandas as pd

from drawgames.engine.values import Mode
from drawgames.record.drawings import Ended

NEEDED = ["turn_id", "word", "drawer", "seconds", "correct", "hinted", "time_limit"]
# Where these columns differ, times are not compared directly: each mix of them gets a baseline of its own.
TASK = ["class_name", "language", "game", "task", "for_opponents", "word_bank"]
LARGEST_TABLE = 7


def checked(attempts: pd.DataFrame, mode: str | None) -> pd.DataFrame:
    """A copy with a `mode` column and plain types. Raises ValueError."""
    modes = [known.value for known in Mode]
    if missing := [column for column in NEEDED if column not in attempts]:
        raise ValueError(f"The attempts have no column {', '.join(missing)}. See drawgames.attempts() for the shape.")
    if mode is None and "mode" not in attempts:
        raise ValueError('The attempts have no mode column. Give mode="everyone" or mode="first".')
    given = attempts["mode"].unique() if mode is None else [mode]
    if unknown := [found for found in given if not (isinstance(found, str) and found in modes)]:
        raise ValueError(f'The mode must be "everyone" or "first", not {unknown[0]!r}.')
    if gaps := [column for column in NEEDED if attempts[column].isna().any()]:
        raise ValueError(f"Some attempts have no {', '.join(gaps)}. Fill those rows in, or drop them.")
    kept = [column for column in (*NEEDED, *TASK, "mode", "fresh", "ended") if column in attempts]
    try:
        attempts = attempts[kept].astype({"seconds": float, "time_limit": float}).reset_index(drop=True)
    except ValueError as error:
        raise ValueError(f"seconds and time_limit must be numbers ({error}).") from error
    if not (attempts["seconds"].ge(0) & attempts["time_limit"].between(0, np.inf, inclusive="neither")).all():
        raise ValueError("seconds cannot be negative, and time_limit must be above 0. Mend those rows, or drop them.")
    for column in {"correct", "hinted", "fresh"}.intersection(kept):
        if not attempts[column].isin([True, False]).all():
            raise ValueError(f"{column} must be True or False in every row. Convert that column first.")
        attempts[column] = attempts[column].astype(bool)
    attempts["word"] = attempts["word"].astype(object)
    return attempts if mode is None else attempts.assign(mode=str(mode))


def drawing_scores(attempts: pd.DataFrame) -> pd.DataFrame:
    """`time` is a share of the limit: the guessers' capped mean, or the winner's in a `race`."""
    rows = pd.DataFrame(
        {
            "turn": pd.factorize(attempts["turn_id"])[0],
            "time": (attempts["seconds"] / attempts["time_limit"]).clip(upper=1),
            "solved": attempts["correct"] & ~attempts["hinted"],
            "race": (attempts["mode"] == Mode.FIRST.value).astype(bool),
            "fresh": attempts.get("fresh", True),
            "beaten": attempts["ended"].isin([Ended.BEATEN.value]) if "ended" in attempts else False,
        }
    )
    rows.loc[attempts["correct"] & attempts["hinted"], "time"] = 1.0
    rows["solved_at"] = rows["time"].where(rows["solved"])
    # An answer called out stops those still thinking, so that drawing tells only of its first right guess.
    rows["race"] |= rows["beaten"] & (rows["time"] < 1)
    turns = rows.groupby("turn").agg(
        race=("race", "any"),
        all_fresh=("fresh", "all"),
        guessers=("fresh", "sum"),
        first=("solved_at", "min"),
    )
    turns = turns.join(_survival(rows[rows["fresh"]]))
    turns["time"] = turns["time"].mask(turns["race"], turns["first"].fillna(1))

    about = attempts[~rows["turn"].duplicated()].reset_index(drop=True)
    about = about.assign(race=turns["race"], crowd=turns["race"] & (turns["guessers"] > LARGEST_TABLE))
    turns["word"] = about["word"]
    turns["drawer"] = _codes(about, ["class_name", "drawer"])
    turns["task"] = _codes(about, [*TASK, "race", "crowd"])
    # One guesser who remembers the word spoils a race for all.
    spoilt = (turns["race"] & ~turns["all_fresh"]) | (turns["guessers"] == 0)
    return turns.loc[~spoilt, ["word", "drawer", "task", "race", "guessers", "time", "share"]].reset_index(drop=True)


def _codes(about: pd.DataFrame, columns: list[str]) -> "pd.Series[int]":
    return about.groupby([column for column in columns if column in about], dropna=False, observed=True).ngroup()


def _survival(rows: pd.DataFrame) -> pd.DataFrame:
    """Kaplan and Meier's estimate, so that a guesser counts only for as long as they were there."""
    rows = rows.sort_values(["turn", "time", "solved"], ascending=[True, True, False])
    turn = rows["turn"]
    still_guessing = rows.groupby("turn").cumcount(ascending=False) + 1
    unsolved = (1 - rows["solved"] / still_guessing).groupby(turn).cumprod()
    until_next = rows["time"].groupby(turn).shift(-1).fillna(1) - rows["time"]
    time = rows["time"].groupby(turn).first() + (unsolved * until_next).groupby(turn).sum()
    return pd.DataFrame({"time": time, "share": 1 - unsolved.groupby(turn).last()})
