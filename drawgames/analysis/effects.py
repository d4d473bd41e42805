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


@dataclass(frozen=True)
class _Group:
    """The words, or the drawers."""

    codes: Codes
    size: int
    spreads: Numbers
    usual_spread: float


def fit(design: Design, score: Numbers, luck_guess: float) -> Effects:
    """The posterior of score = task + word + drawer + luck, all Gaussian.

    No two words share a drawing, and no two drawers do, so each group's block of the equations is diagonal. The larger
    group is eliminated, and the cost grows only in step with it. Luck's own variance is integrated exactly.
    """
    weight = design.weight
    centre = float(np.average(score, weights=weight))
    score = score - centre
    tasks = int(design.task.max()) + 1
    words = _Group(design.word, design.words, WORD_SPREADS, 2.0)
    drawers = _Group(design.drawer, int(design.drawer.max()) + 1, DRAWER_SPREADS, 0.7)
    many, few = (words, drawers) if words.size >= drawers.size else (drawers, words)

    # What remains is one system for the tasks and the smaller group.
    size = tasks + few.size
    columns = (design.task, tasks + few.codes)
    among, across, pull = np.zeros((size, size)), np.zeros((many.size, size)), np.zeros(size)
    for column in columns:
        np.add.at(across, (many.codes, column), weight)
        np.add.at(pull, column, weight * score)
        for other in columns:
            np.add.at(among, (column, other), weight)
    many_weight, many_pull = (np.bincount(many.codes, values, many.size) for values in (weight, weight * score))
    # The usual drawing has the average task and the average drawer.
    usual_few, usual_many = (np.full(group.size, (group is drawers) / group.size) for group in (few, many))
    usual = np.concatenate([np.bincount(design.task, weight) / weight.sum(), usual_few])
    freedom = len(score) - 1 + GUESS_WEIGHT
    squares = float(weight @ score**2) + GUESS_WEIGHT * luck_guess**2
    few_belief = _log_prior(few.spreads, few.usual_spread) - few.size * np.log(few.spreads)

    evidence, means, variances = [], [], []
    for spread in many.spreads:
        precision = many_weight + spread**-2
        lean, alone = across / precision[:, None], many_pull / precision
        axes, shrink, volume = _solve_for_each_spread(among - across.T @ lean, tasks, few.spreads)
        reduced_pull = (pull - lean.T @ many_pull) @ axes
        solution = shrink * reduced_pull  # Along the axes, with a row for each spread of the smaller group.
        left = squares - many_pull @ alone - solution @ reduced_pull
        volume += np.log(precision * spread**2).sum()
        evidence += list(_log_prior(spread, many.usual_spread) + few_belief - volume / 2 - freedom / 2 * np.log(left))

        # Each estimate is a part that lies along the axes, and an independent part from the eliminated group.
        word, own_mean, own_variance = (-lean @ axes, alone, 1 / precision) if many is words else (axes[tasks:], 0, 0)
        level = word + (usual - usual_many @ lean) @ axes
        level_mean = centre + own_mean + usual_many @ alone
        level_variance = own_variance + usual_many**2 @ (1 / precision)
        luck = left[:, None] / max(freedom - 2, 1)
        means.append((own_mean + solution @ word.T, level_mean + solution @ level.T))
        variances.append((luck * (own_variance + shrink @ word.T**2), luck * (level_variance + shrink @ level.T**2)))

    chances = np.exp(np.array(evidence) - max(evidence))
    each_mean, each_variance = np.concatenate(means, axis=1), np.concatenate(variances, axis=1)
    mean = np.average(each_mean, axis=1, weights=chances)
    sd = np.sqrt(np.average(each_variance + (each_mean - mean[:, None]) ** 2, axis=1, weights=chances))
    return Effects(Estimate(mean[0], sd[0]), Estimate(mean[1], sd[1]))


def _solve_for_each_spread(system: Numbers, tasks: int, spreads: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """Adds the prior to the system. One eigendecomposition then serves every spread, in place of an inverse for each.

    For spread i, the inverse is `axes @ diag(shrink[i]) @ axes.T`, and `volume[i]` is the determinant's logarithm.
    """
    weakest = spreads.max() ** -2
    root = np.linalg.cholesky(system + np.diag(np.repeat([TASK_SPREAD**-2, weakest], [tasks, len(system) - tasks])))
    whitened = np.linalg.inv(root).T
    values, vectors = np.linalg.eigh(whitened[tasks:].T @ whitened[tasks:])
    shrink = 1 / (1 + np.outer(spreads**-2 - weakest, values))
    return whitened @ vectors, shrink, 2 * np.log(root.diagonal()).sum() - np.log(shrink).sum(1)


def _log_prior(spread: Numbers, scale: float) -> Numbers:
    """A half-Cauchy, on a grid that is even in the logarithm."""
    return np.log(spread / (1 + (spread / scale) ** 2))
