"""What keeps a third game from touching the other two, and a screen from ignoring a press."""

from pathlib import Path

import pytest
from jinja2 import UndefinedError

import drawgames
from drawgames.screens.home import HomeScreen
from drawgames.screens.play.projector import ProjectorScreen
from drawgames.ui.rendering import render

PACKAGE = Path(drawgames.__file__).parent


def test_no_template_needs_scrolling_sideways():
    lines = [line for file in PACKAGE.rglob("*.html") for line in file.read_text("utf-8").splitlines()]

    assert max(map(len, lines)) <= 120


def test_a_button_that_its_screen_cannot_answer_does_not_render():
    actions = {name: kind for name, kind in HomeScreen.actions.items() if name != "OpenResults"}

    with pytest.raises(UndefinedError, match="OpenResults"):
        render("home.html", actions=actions, games=[], unfinished=[], saved=[], due={}, open_room=None, on_hub=False)


@pytest.mark.parametrize("action", [{"do": "open_rezults"}, {"do": "resume_game", "game_id": "one"}])
def test_a_misspelt_action_is_not_ignored(teacher, action):
    teacher.deliver(action)
    teacher.stage.app.lesson.home.log.unlink(missing_ok=True)

    assert teacher.notice


def test_one_press_renders_its_page_once(teacher, monkeypatch):
    teacher.set_up().press("Start")
    renders, html = [], ProjectorScreen.html
    monkeypatch.setattr(ProjectorScreen, "html", lambda screen: renders.append(1) or html(screen))
    teacher.press("Roll the die")

    assert len(renders) == 1
