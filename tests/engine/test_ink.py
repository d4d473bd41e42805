import msgspec
import pytest

from drawgames.engine.ink import Stroke, Wipe, picture


def stroke(name, across=0.5, done=True):
    return Stroke(name, "pen", "#000000", 0.01, ((across, 0.5, 0),), done)


def test_the_pieces_of_a_stroke_are_joined():
    (whole,) = picture([stroke("a", 0.1, done=False), stroke("a", 0.2)])

    assert (whole.points, whole.done) == (((0.1, 0.5, 0), (0.2, 0.5, 0)), True)


@pytest.mark.parametrize(
    ("steps", "left"),
    [
        ("a b b undo", "a"),
        ("undo a", "a"),
        ("a b clear c", "c"),
        ("a b clear clear undo", "ab"),
        ("a b blank undo undo", ""),
        ("a blank b", "b"),
    ],
)
def test_undo_takes_back_a_stroke_or_a_clear_but_never_the_teachers_blank(steps, left):
    marks = [stroke(step) if len(step) == 1 else Wipe(step) for step in steps.split()]

    assert "".join(mark.id for mark in picture(marks)) == left


@pytest.mark.parametrize("fault", [{"colour": "red"}, {"width": 0}, {"points": [[2, 0, 0]]}, {"tool": "text"}])
def test_a_malformed_stroke_is_not_read(fault):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(msgspec.to_builtins(stroke("a")) | fault, Stroke)
