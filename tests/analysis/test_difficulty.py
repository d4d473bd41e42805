import numpy as np
import pandas as pd
import pytest

from drawgames import word_difficulty
from drawgames.analysis.effects import Design, fit
from drawgames.analysis.evidence import checked, drawing_scores

NUMBERS = ["difficulty", "solve_share", "solve_share_lo", "solve_share_hi"]


def drawing(word, drawer, times, limit=60, **columns):
    """A time is seconds to the right guess, or minus the seconds that an unsuccessful guesser had."""
    frame = pd.DataFrame({"guesser": range(len(times)), "seconds": np.abs(times), "correct": np.array(times) > 0})
    about = {"turn_id": f"{word}-{drawer}", "word": word, "drawer": drawer, "time_limit": limit}
    return frame.assign(hinted=frame["correct"] & (frame["seconds"] > limit), **about, **columns)


def term(words, mode="everyone", seed=0, drawers=5):
    """`words` gives each word's usual seconds."""
    chance, frames = np.random.default_rng(seed), []
    skill = chance.normal(0, 0.25, 12)
    for word, usual in words.items():
        for drawer in chance.choice(12, drawers, replace=False):
            times = usual * np.exp(skill[drawer] + chance.normal(0, 0.25) + chance.normal(0, 0.5, 20))
            end = min(60, times.min()) if mode == "first" else 60
            frames.append(drawing(word, drawer, np.where(times <= end, times, -end)))
    return pd.concat(frames)


def ordinary(count=12):
    return {f"word {number}": 28 for number in range(count)}


@pytest.mark.parametrize("mode", ["everyone", "first"])
def test_hard_and_easy_words_stand_out(mode):
    found = word_difficulty(term(ordinary() | {"hard": 110, "easy": 8}, mode), mode=mode)

    assert list(found.columns) == ["drawings", "drawers", *NUMBERS, "verdict"]
    assert (found["difficulty"].idxmax(), found["difficulty"].idxmin()) == ("hard", "easy")
    assert found.loc[["hard", "easy"], "verdict"].tolist() == ["hard", "easy"]
    assert (found["verdict"] == "typical").sum() >= 10


def test_equal_words_get_no_flags():
    assert set(word_difficulty(term(ordinary(30)), mode="everyone")["verdict"]) == {"typical"}


def test_a_race_says_much_less_about_the_share():
    widths = {
        mode: word_difficulty(term(ordinary(), mode), mode=mode).eval("solve_share_hi - solve_share_lo").mean()
        for mode in ("everyone", "first")
    }
    assert widths["everyone"] < 0.2 < 0.4 < widths["first"]


def test_a_bad_drawer_is_not_blamed_on_the_word():
    words = ordinary(8)
    scribbles = [drawing(word, "scribbler", [-60] * 20) for word in [*words, "unlucky"]]
    attempts = pd.concat(
        [term(words | {"unlucky": 28}, drawers=2), *scribbles, drawing("only", "scribbler", [-60] * 20)]
    )
    found = word_difficulty(attempts, mode="everyone")

    assert found.loc["only", "solve_share"] > 0.6
    assert found.loc["only", "verdict"] == "not enough evidence"


@pytest.mark.parametrize("mode", ["everyone", "first"])
@pytest.mark.parametrize(
    "attempts",
    [
        pytest.param(term(ordinary(15), drawers=1), id="15 words drawn once each"),
        pytest.param(drawing("a", "Ana", [5]), id="one turn"),
        pytest.param(pd.concat(drawing(w, d, [-80] * 9) for w in "abc" for d in "xyz"), id="nobody right"),
        pytest.param(pd.concat(drawing(w, d, [3] * 9) for w in "abc" for d in "xyz"), id="everybody right"),
        pytest.param(drawing("a", "Ana", [5, 6], fresh=False), id="nothing fresh"),
    ],
)
def test_thin_evidence_gives_numbers_and_no_flags(attempts, mode):
    found = word_difficulty(attempts, mode=mode)

    assert np.isfinite(found[NUMBERS]).all(axis=None)
    assert found.eval("0 <= solve_share_lo <= solve_share <= solve_share_hi <= 1").all()
    assert set(found["verdict"]) == {"not enough evidence" if found["drawers"].max() < 2 else "typical"}


def test_a_drawing_is_scored_by_those_who_were_still_there():
    attempts = pd.concat(
        [
            drawing("all", "Ana", [15, 30, -60, 70]),
            # One of three has it at 15 s. One of the others leaves, and the last has it at 45 s.
            drawing("offline", "Ana", [15, -30, 45]),
            drawing("called out", "Ana", [12, -18, -18], ended=["right", "beaten", "beaten"]),
            drawing("teacher went on", "Ana", [12, -18, -18], ended=["right", "stopped", "stopped"]),
        ]
    )
    scores = drawing_scores(checked(attempts, "everyone")).set_index("word")

    assert scores["race"].to_dict() == {"all": False, "offline": False, "called out": True, "teacher went on": False}
    assert (scores["time"] * 60).tolist() == pytest.approx([(15 + 30 + 60 + 60) / 4, 15 + 30 * 2 / 3, 12, 132 / 3])
    assert scores["share"].drop("called out").tolist() == pytest.approx([0.5, 1, 1 / 3])


def test_a_word_remembered_from_minutes_ago_changes_nothing():
    fresh = term(ordinary() | {"hard": 110}).assign(fresh=True)
    again = pd.concat([fresh, drawing("hard", "Zoë", [2] * 20, fresh=False)])

    pd.testing.assert_frame_equal(word_difficulty(again, "everyone"), word_difficulty(fresh, "everyone"))


def test_a_mixed_record_is_read_by_its_mode_column():
    races = term(ordinary() | {"raced": 28}, "first", seed=1).assign(mode="first")
    attempts = pd.concat([term(ordinary()).assign(mode="everyone"), races.assign(turn_id=races["turn_id"] + " again")])
    found = word_difficulty(attempts)

    assert found.loc["raced", "verdict"] == "typical"
    assert found.loc["word 0", "drawings"] == 10


def test_the_fit_finds_plain_effects_when_there_is_little_luck():
    word, drawer = np.repeat(np.arange(3), 20), np.tile(np.arange(20), 3)
    score = np.array([4.0, 5, 6])[word] + np.linspace(-0.1, 0.1, 20)[drawer]
    effects = fit(Design(word, drawer, np.zeros(60, int), np.ones(60), 3), score, luck_guess=0.5)

    assert effects.word.mean == pytest.approx([-1, 0, 1], abs=0.02)
    assert effects.level.mean == pytest.approx([4, 5, 6], abs=0.02)


@pytest.mark.parametrize(
    ("change", "mode", "message"),
    [
        (lambda a: a, None, "Give mode="),
        (lambda a: a, "all", "not 'all'"),
        (lambda a: a.drop(columns="drawer"), "first", "no column drawer"),
        (lambda a: a.assign(seconds=np.nan), "first", "no seconds"),
        (lambda a: a.assign(time_limit=0), "first", "above 0"),
        (lambda a: a.assign(correct="False"), "first", "True or False"),
    ],
)
def test_bad_input_is_named(change, mode, message):
    with pytest.raises(ValueError, match=message):
        word_difficulty(change(drawing("a", "Ana", [5])), mode)
