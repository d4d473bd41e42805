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

    # Each of these has a row for each drawer spread, so that one step solves for them all.
    prior = np.array([np.repeat([TASK_SPREAD**-2, spread**-2], [tasks, drawers]) for spread in DRAWER_SPREADS])
    drawer_belief = _log_prior(DRAWER_SPREADS, 0.7) + np.log(prior).sum(1) / 2
    evidence, means, variances = [], [], []
    for word_spread in WORD_SPREADS:
        precision = word_weight + word_spread**-2
        lean = across / precision[:, None]
        reduced, reduced_pull = among - across.T @ lean, pull - lean.T @ word_pull
        system = reduced + prior[:, :, None] * np.eye(size)
        covariance = np.linalg.inv(system)
        others = covariance @ reduced_pull
        effect = word_pull / precision - others @ lean.T
        left = squares - word_pull @ (word_pull / precision) - others @ reduced_pull
        volume = np.log(precision * word_spread**2).sum() + np.linalg.slogdet(system)[1]
        evidence += list(_log_prior(word_spread, 2.0) + drawer_belief - volume / 2 - freedom / 2 * np.log(left))
        luck = left[:, None] / max(freedom - 2, 1)
        means += list(zip(effect, centre + (others @ usual)[:, None] + effect, strict=True))
        own, shared = 1 / precision + (lean @ covariance * lean).sum(2), covariance @ usual
        of_level = own - 2 * shared @ lean.T + (shared @ usual)[:, None]
        variances += list(zip(luck * own, luck * of_level, strict=True))

    chances = np.exp(np.array(evidence) - max(evidence))
    mean = np.average(means, axis=0, weights=chances)
    sd = np.sqrt(np.average(np.array(variances) + (np.array(means) - mean) ** 2, axis=0, weights=chances))
    return Effects(Estimate(mean[0], sd[0]), Estimate(mean[1], sd[1]))


def _log_prior(spread: Numbers, scale: float) -> Numbers:
    """A half-Cauchy, on a grid that is even in the logarithm."""
    return np.log(spread / (1 + (spread / scale) ** 2))
