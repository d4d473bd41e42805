"""How hard each word is, apart from who drew it. docs/difficulty.md gives the method and its limits."""

from typing import Any

import numpy as np
import pandas as pd

from drawgames.analysis.effects import Design, Estimate, Numbers, fit
from drawgames.analysis.evidence import checked, drawing_scores

COLUMNS = ["drawings", "drawers", "difficulty", "solve_share", "solve_share_lo", "solve_share_hi", "verdict"]
TOO_LITTLE = "not enough evidence"
Z = 1.96
# A word stands out when there are 19 chances in 20 that it lies on that side of the average.
Z_VERDICT = 1.645
DRAWERS_TO_STAND_OUT = 2
DRAWERS_TO_BE_TYPICAL = 3
FURTHEST_TYPICAL = 0.25  # From the average word's share. Beyond it, a word may well stand out with more evidence.
# Keeps a drawing that nobody got, or that everyone got at once, at a finite score.
MARGIN = 0.03
# A drawing's own luck is taken to vary as much as the mean of this many guessers.
GUESSERS_LIKE_LUCK = 3
# After the first right guess, the odds of a pupil having the word are taken to grow with this power of the time.
# That is only a rule of thumb, and its doubt, in radians of the arcsine-root share, never shrinks.
ODDS_GROWTH = 2.5
RULE_OF_THUMB_DOUBT = 0.18


def word_difficulty(attempts: pd.DataFrame, mode: str | None = None) -> pd.DataFrame:
    """Estimate how hard each word is, allowing for who drew it. docs/difficulty.md has the model and its limits.

    Args:
        attempts: The table from `drawgames.attempts`, or some of its rows.
        mode: "everyone" or "first". Left out, it is read from the `mode` column.

    Returns:
        One row for each word, with `drawings`, `drawers`, `difficulty`, `solve_share` between `solve_share_lo` and
        `solve_share_hi`, and a `verdict`: "hard", "easy", "typical" or "not enough evidence".

    Raises:
        ValueError: The table lacks a column, or holds values that attempts cannot have.

    Example:
        >>> hardest = drawgames.word_difficulty(drawgames.attempts()).nlargest(5, "difficulty")
    """
    return estimate(attempts, mode)[COLUMNS]


def estimate(attempts: pd.DataFrame, mode: str | None = None) -> pd.DataFrame:
    """Also has `difficulty_lo` and `difficulty_hi`, the 90% interval that decides the verdict."""
    attempts = checked(attempts, mode)
    words = pd.Index(attempts["word"].unique(), name="word").sort_values()
    drawings = drawing_scores(attempts)
    drawings["word"] = words.get_indexer(pd.Index(drawings["word"]))
    by_word, places = drawings.groupby("word"), range(len(words))
    drawers = by_word["drawer"].nunique().reindex(places, fill_value=0).to_numpy()
    if drawings.empty:
        difficulty = Estimate(np.zeros(len(words)), np.ones(len(words)))
        angle = Estimate(np.full(len(words), np.pi / 4), np.ones(len(words)))
    else:
        difficulty, angle = _fit(drawings, len(words))
    low, high = difficulty.mean - Z_VERDICT * difficulty.sd, difficulty.mean + Z_VERDICT * difficulty.sd
    judged = (drawers >= DRAWERS_TO_STAND_OUT) & (np.count_nonzero(drawers) > 1)
    share = _share(angle.mean)
    usual = np.abs(share - np.average(share, weights=drawers + 1e-9)) < FURTHEST_TYPICAL if len(words) else judged
    verdicts = {"hard": low > 0, "easy": high < 0, "typical": (drawers >= DRAWERS_TO_BE_TYPICAL) & usual}
    columns: dict[str, Any] = {
        "drawings": by_word.size().reindex(places, fill_value=0).to_numpy(),
        "drawers": drawers,
        "difficulty": difficulty.mean,
        "difficulty_lo": low,
        "difficulty_hi": high,
        "solve_share": share,
        "solve_share_lo": _share(angle.mean - Z * angle.sd),
        "solve_share_hi": _share(angle.mean + Z * angle.sd),
        "verdict": np.select([judged & holds for holds in verdicts.values()], list(verdicts), TOO_LITTLE),
    }
    return pd.DataFrame(columns, index=words)


def _fit(drawings: pd.DataFrame, words: int) -> tuple[Estimate, Estimate]:
    """Each word's difficulty, and the arcsine root of its share."""
    difficulty = fit(_design(drawings, words), _on_one_scale(drawings), luck_guess=0.6).word
    races, answered = drawings[drawings["race"]], drawings[~drawings["race"]]
    if races.empty:
        return difficulty, _counted_angle(answered, words)
    guessed = _guessed_angle(races, words)
    if answered.empty:
        return difficulty, guessed
    counted = _counted_angle(answered, words)
    has_count = np.isin(np.arange(words), answered["word"])
    return difficulty, Estimate(
        np.where(has_count, counted.mean, guessed.mean), np.where(has_count, counted.sd, guessed.sd)
    )


def _design(drawings: pd.DataFrame, words: int) -> Design:
    guessers = drawings["guessers"].to_numpy(float)
    return Design(
        word=drawings["word"].to_numpy(),
        drawer=pd.factorize(drawings["drawer"])[0],
        task=pd.factorize(drawings["task"])[0],
        weight=guessers / (guessers + GUESSERS_LIKE_LUCK),
        words=words,
    )


def _slowness(drawings: pd.DataFrame) -> Numbers:
    time = drawings["time"].to_numpy(float)
    slowness: Numbers = np.log((time + MARGIN) / (1 - time + MARGIN))
    return slowness


def _on_one_scale(drawings: pd.DataFrame) -> Numbers:
    """A winner's time and a class's mean time spread differently, so each task is stretched to match the rest."""
    score, task = pd.Series(_slowness(drawings)), drawings["task"].to_numpy()
    offset = score - score.groupby(task).transform("mean")
    pooled = (offset**2).mean() + 1e-9
    squares = (offset**2).groupby(task)
    # A task with few drawings says little about its own spread.
    own = (squares.transform("sum") + 10 * pooled) / (squares.transform("size") + 10)
    return np.asarray(offset * np.sqrt(pooled / own), dtype=float)


def _counted_angle(drawings: pd.DataFrame, words: int) -> Estimate:
    """The arcsine root is taken as a tangent at the word's own share, which keeps a table of three unbiased."""
    design, share = _design(drawings, words), drawings["share"].to_numpy(float)
    level = Estimate(np.full(words, np.arcsin(np.sqrt(share.mean()))), np.ones(words))
    for _ in range(3):
        near = np.clip(level.mean[design.word], 0.25, np.pi / 2 - 0.25)
        level = fit(design, near + (share - np.sin(near) ** 2) / np.sin(2 * near), luck_guess=0.2).level
    return level


def _guessed_angle(races: pd.DataFrame, words: int) -> Estimate:
    """The first of n guessers comes when about one in n has the word. The rest is the rule of thumb."""
    level = fit(_design(races, words), _slowness(races), luck_guess=0.6).level
    first_odds = 2 ** (1 / races["guessers"].median()) - 1

    def angle(slowness: Numbers) -> Numbers:
        time = np.clip((1 + 2 * MARGIN) / (1 + np.exp(-slowness)) - MARGIN, 1e-3, 1)
        found: Numbers = np.arctan(np.sqrt(first_odds * time**-ODDS_GROWTH))
        return found

    spread = (angle(level.mean - level.sd) - angle(level.mean + level.sd)) / 2
    return Estimate(angle(level.mean), np.hypot(spread, RULE_OF_THUMB_DOUBT))


def _share(angle: Numbers) -> Numbers:
    share: Numbers = np.sin(np.clip(angle, 0, np.pi / 2)) ** 2
    return share
