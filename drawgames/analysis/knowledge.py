"""How likely each pupil is to know each word that they have met. docs/difficulty.md has the method and its figures."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, TypeVar

import numpy as np

if TYPE_CHECKING:
    import pandas as pd

Pupil = TypeVar("Pupil", bound=Hashable)
Word = TypeVar("Word", bound=Hashable)

FADING = 0.7  # What an answer still counts for once the pupil has answered that word again.
# The weights of: any answer, having met the word, earlier right answers, earlier wrong ones. A class that has met each
# word only once cannot show them, so the fit starts from these, which are typical of a real course.
USUAL_WEIGHTS = np.array([0.0, 0.8, 0.6, -0.4])
WEIGHT_PRECISION = np.array([0.2, 20, 20, 20])
PUPIL_PRECISION, WORD_PRECISION = 2.0, 1.0
ROUNDS = 15


def chances(answers: Sequence[tuple[Pupil, Word, bool]]) -> dict[tuple[Pupil, Word], float]:
    """A logistic model that adds up the pupil, the word, and the pupil's earlier answers to it."""
    if not answers:
        return {}
    so_far: dict[tuple[Pupil, Word], tuple[float, ...]] = {}
    before = []
    for pupil, word, correct in answers:
        _, _, right, wrong = history = so_far.get((pupil, word), (1, 0, 0, 0))
        before.append(history)
        so_far[pupil, word] = 1, 1, FADING * right + correct, FADING * wrong + (not correct)
    # The last rows are the next answers, which are foretold and not fitted.
    pupils, words = (_numbered([row[column] for row in (*answers, *so_far)]) for column in (0, 1))
    features, given = np.array([*before, *so_far.values()], dtype=float), len(answers)
    fitted = np.arange(len(features)) < given
    outcomes = np.array([correct for *_, correct in answers] + [False] * len(so_far))
    weights, ability, ease = USUAL_WEIGHTS.copy(), np.zeros(pupils.max() + 1), np.zeros(words.max() + 1)

    def foretold() -> np.ndarray:
        return np.asarray(1 / (1 + np.exp(-(features @ weights + ability[pupils] + ease[words]))))

    def misfit() -> tuple[np.ndarray, np.ndarray]:
        chance = foretold()
        return (outcomes - chance) * fitted, chance * (1 - chance) * fitted

    for _ in range(ROUNDS):  # Newton's method, on one group of terms at a time.
        error, spread = misfit()
        slope = features.T @ error - WEIGHT_PRECISION * (weights - USUAL_WEIGHTS)
        weights += np.linalg.solve((features.T * spread) @ features + np.diag(WEIGHT_PRECISION), slope).clip(-1, 1)
        for terms, which, precision in ((ability, pupils, PUPIL_PRECISION), (ease, words, WORD_PRECISION)):
            error, spread = misfit()
            step = (np.bincount(which, error) - precision * terms) / (np.bincount(which, spread) + precision)
            terms += step.clip(-1, 1)
    return dict(zip(so_far, foretold()[given:].tolist(), strict=True))


def _numbered(values: Sequence[Hashable]) -> np.ndarray:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values])


def knowledge(answers: "pd.DataFrame") -> "pd.DataFrame":
    """How likely each pupil's next answer to each word is to be right.

    Args:
        answers: Rows in order of time, with `pupil`, `word` and `correct`, as from `drawgames.answers()`. If it has
            `first`, practice counts only where there is nothing else. `class_name` and `language` are kept.

    Returns:
        One row for each pupil and each word that they have met, with `pupil`, `word` and `chance`, from 0 to 1.

    Raises:
        ValueError: A column is missing, has gaps, or `correct` is not True or False.

    Example:
        >>> chances = drawgames.knowledge(drawgames.answers())
        >>> least_known = chances.groupby("word").chance.mean().sort_values()
    """
    import pandas as pd

    for column in ("pupil", "word", "correct"):
        if column not in getattr(answers, "columns", ()):
            raise ValueError(f"The answers have no column {column}. See drawgames.answers() for the shape.")
        if answers[column].isna().any():
            raise ValueError(f"Some answers have no {column}. Fill those rows in, or drop them.")
    if not answers["correct"].isin([True, False]).all():
        raise ValueError("correct must be True or False in every row. Convert that column first.")
    who = [column for column in ("class_name", "pupil") if column in answers]
    what = [column for column in ("language", "word") if column in answers]
    pupils, words = (answers.groupby(names, dropna=False, observed=True).ngroup().tolist() for names in (who, what))
    rows = list(zip(pupils, words, answers["correct"].astype(bool).tolist(), strict=True))
    is_evidence = answers["first"].tolist() if "first" in answers else [True] * len(rows)
    # A word that a pupil has only practised is foretold from that practice.
    tested = {row[:2] for row, first in zip(rows, is_evidence, strict=True) if first}
    found = chances([row for row, first in zip(rows, is_evidence, strict=True) if first or row[:2] not in tested])
    places = {row[:2]: place for place, row in enumerate(rows)}
    table = answers.iloc[[places[pair] for pair in found]][[*who, *what]].reset_index(drop=True)
    return table.assign(chance=pd.Series(list(found.values()), dtype="float64"))
