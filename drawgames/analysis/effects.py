"""Splits each drawing's score into its word, its drawer and luck, with the sizes of the three left uncertain."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Codes = NDArray[np.intp]

# Standard deviations, as multiples of luck's. The grids are even in the logarithm.
WORD_SPREADS = np.geomspace(0.04, 8, 22)
DRAWER_SPREADS = np.geomspace(0.08, 3, 7)
TASK_SPREAD = 10.0
# The guess at luck's size weighs as much as this many drawings. It matters only while there are very few.
GUESS_WEIGHT = 3.0


@dataclass(frozen=True)
class Estimate:
    mean: Numbers
    sd: Numbers


@dataclass(frozen=True)
class Effects:
    """One value for each word."""

    word: Estimate  # Against the average word.
    level: Estimate  # The score to expect from the average drawer.


@dataclass(frozen=True)
class Design:
    """The codes of each drawing's word, drawer and task, and how much the drawing weighs."""

    word: Codes
    drawer: Codes
    task: Codes
    weight: Numbers
    words: int


def fit(design: Design, score: Numbers, luck_guess: float) -> Effects:
    """The posterior of score = task + word + drawer + luck, all Gaussian.

    Words are eliminated first, since their block is diagonal. That leaves one small system a grid point, so the
    cost grows only in step with the drawings. Luck's own variance is integrated exactly.
    """
    weight, words = design.weight, design.words
    centre = float(np.average(score, weights=weight))
    score = score - centre
    tasks, drawers = int(design.task.max()) + 1, int(design.drawer.max()) + 1
    size = tasks + drawers
    columns = (design.task, tasks + design.drawer)
    among, across, pull = np.zeros((size, size)), np.zeros((words, size)), np.zeros(size)
    for column in columns:
        np.add.at(across, (design.word, column), weight)
        np.add.at(pull, column, weight * score)
        for other in columns:
            np.add.at(among, (column, other), weight)
    word_weight = np.bincount(design.word, weight, words)
    word_pull = np.bincount(design.word, weight * score, words)
    usual = np.concatenate([np.bincount(design.task, weight) / weight.sum(), np.full(drawers, 1 / drawers)])
    freedom = len(score) - 1 + GUESS_WEIGHT
    squares = float(weight @ score**2) + GUESS_WEIGHT * luck_guess**2

    evidence, means, variances = [], [], []
    for word_spread in WORD_SPREADS:
        precision = word_weight + word_spread**-2
        lean = across / precision[:, None]
        reduced, reduced_pull = among - across.T @ lean, pull - lean.T @ word_pull
        for drawer_spread in DRAWER_SPREADS:
            prior = np.repeat([TASK_SPREAD**-2, drawer_spread**-2], [tasks, drawers])
            system = reduced + np.diag(prior)
            covariance = np.linalg.inv(system)
            others = covariance @ reduced_pull
            effect = word_pull / precision - lean @ others
            left = squares - word_pull @ (word_pull / precision) - reduced_pull @ others
            volume = np.log(precision * word_spread**2).sum() + np.linalg.slogdet(system)[1] - np.log(prior).sum()
            belief = _log_prior(word_spread, 2.0) + _log_prior(drawer_spread, 0.7)
            evidence.append(belief - volume / 2 - freedom / 2 * np.log(left))
            luck = left / max(freedom - 2, 1)
            means.append([effect, centre + usual @ others + effect])
            variances.append([luck * (1 / precision + (way @ covariance * way).sum(1)) for way in (lean, lean - usual)])

    chances = np.exp(np.array(evidence) - max(evidence))
    mean = np.average(means, axis=0, weights=chances)
    sd = np.sqrt(np.average(np.array(variances) + (np.array(means) - mean) ** 2, axis=0, weights=chances))
    return Effects(Estimate(mean[0], sd[0]), Estimate(mean[1], sd[1]))


def _log_prior(spread: float, scale: float) -> float:
    """A half-Cauchy, on a grid that is even in the logarithm."""
    return float(np.log(spread / (1 + (spread / scale) ** 2)))
