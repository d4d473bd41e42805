"""The model's shortcuts give what the textbook formulas give."""

from itertools import product

import numpy as np
import pytest

from drawgames.analysis import effects


def by_the_textbook(design, score, luck_guess):
    """One dense system for each pair of spreads. Gives the means and deviations of the words and their levels."""
    sizes = [design.task.max() + 1, design.words, design.drawer.max() + 1]
    codes, weight = (design.task, design.word, design.drawer), design.weight
    x = np.hstack([np.eye(size)[code] for size, code in zip(sizes, codes, strict=True)])
    centre = np.average(score, weights=weight)
    pull, freedom = x.T @ (weight * (score - centre)), len(score) - 1 + effects.GUESS_WEIGHT
    word = np.eye(sum(sizes))[sizes[0] : sizes[0] + sizes[1]]
    usual = np.r_[np.bincount(design.task, weight) / weight.sum(), np.zeros(sizes[1]), np.ones(sizes[2]) / sizes[2]]
    asked, evidence, means, variances = np.vstack([word, word + usual]), [], [], []
    for of_word, of_drawer in product(effects.WORD_SPREADS, effects.DRAWER_SPREADS):
        prior = np.repeat([effects.TASK_SPREAD, of_word, of_drawer], sizes) ** -2
        inverse = np.linalg.inv(x.T * weight @ x + np.diag(prior))
        left = weight @ (score - centre) ** 2 + effects.GUESS_WEIGHT * luck_guess**2 - pull @ inverse @ pull
        belief = np.log(of_word / (1 + (of_word / 2) ** 2) * of_drawer / (1 + (of_drawer / 0.7) ** 2))
        evidence.append(belief + (np.log(prior).sum() + np.linalg.slogdet(inverse)[1] - freedom * np.log(left)) / 2)
        means.append(asked @ inverse @ pull + np.repeat([0, centre], design.words))
        variances.append(left / (freedom - 2) * np.diag(asked @ inverse @ asked.T))
    chances = np.exp(evidence - np.max(evidence))
    mean = np.average(means, 0, chances)
    return mean, np.sqrt(np.average(variances + (means - mean) ** 2, 0, chances))


@pytest.mark.parametrize(("words", "drawers"), [(1, 1), (25, 6), (6, 25), (1, 9)])
def test_whichever_group_is_the_larger(words, drawers):
    chance = np.random.default_rng(0)
    word, drawer, task = (chance.integers(size, size=40) for size in (words, drawers, 2))
    design, score = effects.Design(word, drawer, task, chance.uniform(0.3, 1, 40), words), chance.normal(word % 3)
    found, (mean, sd) = effects.fit(design, score, 0.6), by_the_textbook(design, score, 0.6)

    assert np.r_[found.word.mean, found.level.mean] == pytest.approx(mean, abs=1e-8)
    assert np.r_[found.word.sd, found.level.sd] == pytest.approx(sd, abs=1e-8)
