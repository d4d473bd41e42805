"""A game that has begun is kept, in the lessons in which it was played, also if it has no turns."""

import json

import pytest

import drawgames
from drawgames.jupyter import notebook
from drawgames.words.files import shipped
from tests.classroom import WORDS
from tests.jupyter.test_from_python import InNotebook, _closes_the_lesson  # noqa: F401
from tests.pages import name_of

CELL = {"game": "everyone_plays", "class_name": "7B"}


def hear_it(teacher):
    teacher.set_up("Everyone Plays", "Ana Ben Cy", WORDS, How_the_class_plays="Whiteboards: hear it, draw it")
    return teacher.fill("Class name", "7B").fill("The screen is private", True).press("Start")


def to_answer(teacher):
    while "Most" not in teacher.buttons():
        teacher.press(name_of(teacher._soup().select_one(".dg-go[data-focus]")))
    return teacher


def guess_right(teacher):
    word = teacher.draw()
    return teacher.types(teacher._field(teacher._soup(), "Who is guessing").select("option")[-1].text.strip(), word)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("cell", [CELL, CELL | {"game": "draw_out"}])
def test_a_cell_that_runs_again_keeps_the_marks(cell, restart):
    teacher = hear_it(InNotebook()).go_home().run(**CELL)
    to_answer(teacher).press("Most")
    if restart:
        notebook._hosts.popitem()[1].close()
    teacher.run(**cell)

    assert drawgames.board_marks().mark.tolist() == ["most"]
    assert ("Most" in teacher.text) == (cell == CELL or not restart)


@pytest.mark.parametrize("stops_at_answer", [False, True])
def test_marks_given_a_week_later_are_in_a_new_lesson(teacher, stops_at_answer):
    to_answer(hear_it(teacher)).press("Most", "Next")
    if stops_at_answer:
        to_answer(teacher)
    to_answer(teacher.restart(days=7).press("Resume").press("Resume")).press("Few")

    assert drawgames.board_marks(teacher.folder).lesson_id.tolist() == [1, 2]


def test_ending_it_a_week_later_is_no_lesson(teacher):
    to_answer(hear_it(teacher)).press("Most", "Next")
    teacher.restart(days=7).press("Resume", "End the game")

    (game,) = teacher._on_thread(teacher.stage.app.lesson.record.games)
    assert game.finished and len(game.stretches) == 1


def test_the_play_notebook_leaves_the_last_real_class_alone():
    teacher = InNotebook(game="draw_out", words=WORDS, pupils=["Mia", "Noah"], class_name="7B")
    guess_right(teacher).go_home()
    cells = json.loads((shipped("notebooks") / "play.ipynb").read_bytes())["cells"]
    words, game, guesses, *_ = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    names = {}
    exec("\n".join([words, game]), names)
    assert eval(guesses, names).empty

    teacher.settle()
    guess_right(teacher)
    assert eval(guesses, names).guesser.isin(["Ana", "Ben", "Cleo"]).tolist() == [True]
    assert [game.class_name for game in teacher.games()] == ["7B", "Try-out"]
