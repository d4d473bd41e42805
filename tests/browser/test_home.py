import pytest


@pytest.mark.parametrize(("game", "first_step"), [("Draw Out", "Roll the die"), ("What's Missing?", "Take a card")])
def test_start_works_with_nothing_typed(teacher, game, first_step):
    teacher.press(game, "Start", first_step)

    teacher.sees("look away!")
