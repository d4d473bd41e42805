"""One pupil's answer shows few pages again, and the Teacher dialog catches up without holding up the ink."""

import re
from contextlib import closing

import pytest

from drawgames.devices.pages import PupilPage, RemotePage
from drawgames.screens.play.projector import ProjectorScreen
from tests.classroom import Teacher

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]


@pytest.fixture
def teacher(tmp_path):
    with closing(Teacher(tmp_path)) as teacher:
        yield teacher


@pytest.fixture
def shown(monkeypatch):
    """Whose page was rendered, each time."""
    names, show, html = [], PupilPage.show, ProjectorScreen.html
    monkeypatch.setattr(
        PupilPage, "show", lambda page: names.append(page.room.names[page.device.pupils[0]]) or show(page)
    )
    monkeypatch.setattr(ProjectorScreen, "html", lambda screen: names.append("projector") or html(screen))
    return names


def seat_class(teacher, game):
    teacher.set_up(game, " ".join(NAMES))
    teacher.press("Pupils' devices" if "Pupils' devices" in teacher.buttons() else "Start")
    phones = {name: teacher.phone(name) for name in NAMES}
    teacher.press("Start")
    return phones


def listed_guesses(teacher):
    return sum(name.startswith("Accept") for name in teacher.buttons())


def test_a_wrong_guess_in_draw_out_redraws_only_the_guesser_and_the_drawer_who_reads_it(teacher, shown):
    phones = seat_class(teacher, "Draw Out")
    phones["Ana"].press("Roll the die").press("Start drawing")
    shown.clear()

    phones["Ben"].guess("teapot")

    assert sorted(shown) == ["Ana", "Ben", "projector"]
    assert listed_guesses(teacher) == 1


def test_while_the_pen_moves_the_teacher_dialog_catches_up_once_a_second(teacher, shown):
    phones = seat_class(teacher, "Draw Out")
    phones["Ana"].press("Roll the die").press("Start drawing").scribble()
    shown.clear()

    for name in NAMES[1:3]:
        phones["Ana"].scribble()
        phones[name].guess(f"teapot of {name}")
    assert "projector" not in shown

    for _ in range(5):  # A phone sends something every fifth of a second.
        phones["Ana"].scribble()
    assert shown.count("projector") == 1
    assert listed_guesses(teacher) == 2


def test_an_answer_in_everyone_plays_redraws_only_the_guesser_and_the_drawer(teacher, shown):
    phones = seat_class(teacher, "Everyone Plays")
    teacher.press("Start")
    for phone in phones.values():
        phone.scribble()
    teacher.press("Pens down")
    for _ in range(10):
        teacher.wait(0.3)
    name = next(name for name, phone in phones.items() if "What is it?" in phone.text)
    drawers = {name for name, phone in phones.items() if "You know this one" in phone.text}
    shown.clear()

    phones[name].guess("teapot")

    assert shown.count(name) == 1
    assert len(shown) <= 2
    assert set(shown) <= {name, *drawers}


def test_an_answer_to_a_question_redraws_only_its_own_phone_and_if_right_the_wall(teacher, shown):
    ben = seat_class(teacher, "Quick Recall")["Ben"]
    teacher.press("Start")
    words = teacher.stage.app.lesson.tables[0].game.start.every_word

    def redrawn_by(text=None):
        word = words[int(re.search(r'data-for="\d+-(\d+)"', ben.html)[1])].word
        shown.clear()
        ben.fill("Your answer", text or word).press("Check")
        return sorted(shown)

    assert redrawn_by() == ["Ben", "projector"]
    assert redrawn_by("teapot") == ["Ben"]
    assert [name for name in redrawn_by() if name != "projector"] == ["Ben"]


def test_the_remote_catches_up_with_many_answers_at_once(teacher, monkeypatch):
    phones, times, show = seat_class(teacher, "Quick Recall"), [], RemotePage.show
    teacher.remote()
    teacher.press("Start")
    monkeypatch.setattr(RemotePage, "show", lambda page: times.append(teacher.now) or show(page))

    for phone in phones.values():
        phone.press("I don't know")
    answered = teacher.now
    teacher.wait(3)

    assert len(times) <= 2
    assert times[-1] > answered
