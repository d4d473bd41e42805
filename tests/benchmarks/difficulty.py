"""The difficulty model beside percent correct, on the demo's simulated class, whose true answers are known.

Run it by hand: python tests/benchmarks/difficulty.py
"""

from random import Random

import pandas as pd

from drawgames import word_difficulty
from drawgames.demo.pupils import LANGUAGE, SimulatedClass
from drawgames.words.deck_files import load_deck
from drawgames.words.notation import headword

SEEDS, PUPILS, WORDS, LIMIT = 20, 26, 48, 60
TRUTH_DRAWINGS = 60


def solve_times(pupils, entry, drawer):
    quality, right = pupils.quality(drawer), headword(entry.word, LANGUAGE)
    return {
        pupil: min((at for at, text in pupils.guesses(pupil, entry, quality) if text == right), default=LIMIT + 1)
        for pupil in pupils.pupils
        if pupil != drawer
    }


def simulate(seed, drawings, equal):
    """The attempts in each mode, and each word's true share from many more drawings."""
    chance = Random(seed)
    # Equal words are one word under many names, so that not even their spelling differs.
    words = chance.sample(load_deck(f"beginners-{LANGUAGE}").entries, WORDS)
    pupils = SimulatedClass(range(PUPILS), words, chance)
    rows, truth = {"everyone": [], "first": []}, {}
    for word, entry in enumerate([words[0]] * WORDS if equal else words):
        many = [solve_times(pupils, entry, n % PUPILS) for n in range(1 if equal else TRUTH_DRAWINGS)]
        truth[word] = sum(at <= LIMIT for times in many for at in times.values()) / len(many) / (PUPILS - 1)
        for drawer in chance.sample(range(PUPILS), drawings):
            times = solve_times(pupils, entry, drawer)
            for mode, end in (("everyone", LIMIT), ("first", min(LIMIT, *times.values()))):
                rows[mode] += [(f"{word}-{drawer}", word, drawer, min(at, end), at <= end) for at in times.values()]
    columns = ["turn_id", "word", "drawer", "seconds", "correct"]
    frames = {mode: pd.DataFrame(rows[mode], columns=columns).assign(hinted=False, time_limit=LIMIT) for mode in rows}
    return frames, pd.Series(truth)


def percent_correct(attempts, mode):
    """Wilson's interval. A word is flagged when that leaves out the share of all the words."""
    right = attempts.groupby("word")["correct"]
    share, count, overall, z = right.mean(), right.size(), attempts["correct"].mean(), 1.96
    centre = (count * share + z**2 / 2) / (count + z**2)
    half = z * (count * share * (1 - share) + z**2 / 4) ** 0.5 / (count + z**2)
    fit = pd.DataFrame({"difficulty": -share, "solve_share": share, "verdict": "typical"})
    fit.loc[centre + half < overall, "verdict"], fit.loc[centre - half > overall, "verdict"] = "hard", "easy"
    return fit.assign(solve_share_lo=centre - half, solve_share_hi=centre + half)


def figures(fit, truth, equal_fit):
    ease = truth.rank(pct=True)
    return {
        "rank": -fit["difficulty"].rank().corr(ease),
        "error": ((fit["solve_share"] - truth) ** 2).mean() ** 0.5,
        "coverage": truth.between(fit["solve_share_lo"], fit["solve_share_hi"]).mean(),
        "width": (fit["solve_share_hi"] - fit["solve_share_lo"]).mean(),
        "found": pd.concat([fit["verdict"][ease <= 0.2] == "hard", fit["verdict"][ease > 0.8] == "easy"]).mean(),
        "false alarms": equal_fit["verdict"].isin(["hard", "easy"]).mean(),
    }


def main():
    rows = []
    for drawings in (1, 4):
        for seed in range(SEEDS):
            (attempts, truth), (equal, _) = simulate(seed, drawings, False), simulate(seed, drawings, True)
            for mode in attempts:
                for method in (word_difficulty, percent_correct):
                    found = figures(method(attempts[mode], mode), truth, method(equal[mode], mode))
                    rows.append({"drawings": drawings, "mode": mode, "method": method.__name__} | found)
    print(f"Simulated: {PUPILS} pupils, {WORDS} words, means of {SEEDS} seeds")
    print(pd.DataFrame(rows).groupby(["drawings", "mode", "method"], sort=False).mean().round(2).to_string())


if __name__ == "__main__":
    main()
