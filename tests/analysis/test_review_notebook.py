"""review.ipynb on a teacher's own games. The notebook's run on the demo is checked by nbval."""

import json

import matplotlib.pyplot as plt
import pytest

from drawgames.words.files import shipped
from tests.classroom import Teacher
from tests.screens.test_everyone_plays import FOUR, NAMES, asked, draw


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    monkeypatch.setenv("DRAWGAMES_HOME", str(tmp_path))
    teacher = Teacher(tmp_path)
    yield teacher
    teacher.close()
    plt.close("all")


def run_tables_and_charts():
    cells = json.loads((shipped("notebooks") / "review.ipynb").read_bytes())["cells"]
    *code, _results_screen = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    names = {}
    with plt.rc_context():
        exec("\n".join(cell for cell in code if "drawgames.replay(" not in cell), names)
    return names


def test_one_chart_tells_hard_to_draw_from_not_known(teacher, capsys):
    words = [f"{word} = {meaning}" for word, meaning in FOUR.items()]
    teacher.set_up("Everyone Plays", " ".join(NAMES), words).press("Start")
    phones = [teacher.phone(name) for name in NAMES]
    drawers = draw(teacher.press("Start", "Start"), phones)
    word = asked(teacher, drawers)
    quick, knows, does_not = (phone for phone in drawers.values() if phone is not drawers[word])
    quick.guess(word)
    teacher.press("Give help")
    knows.guess(word), does_not.guess("zzz")
    teacher.press("Show the word", "End the game")
    shares = run_tables_and_charts()["shares"].loc[word]

    assert list(shares[["knew it from the drawing", "hard to draw", "not known"]]) == pytest.approx([1 / 3] * 3)
    assert "simulation" not in capsys.readouterr().out


def test_the_quickest_answer_of_a_spoken_game_is_no_share_of_the_class(teacher, capsys):
    teacher.set_up().press("Start").types("Ben", teacher.draw())

    assert run_tables_and_charts()["shares"].empty
    assert "The whole class has not answered a word yet" in capsys.readouterr().out
