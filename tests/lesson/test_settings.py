"""A game's settings, given by name or read from a form that an earlier release stored."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from drawgames.games import GAMES
from drawgames.lesson import saved_lessons
from drawgames.lesson.decks import DeckLibrary
from drawgames.lesson.form import SetUpForm
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.proposal import propose
from drawgames.record.home import Home


def settings_of(tmp_path, kind, **given):
    form = SetUpForm.first_time(GAMES[kind]).with_settings(GAMES[kind], given)
    return propose(GAMES[kind], form, DeckLibrary(Home(tmp_path)), players=6).settings


@pytest.mark.parametrize(
    ("kind", "given"),
    [
        ("draw_out", {"draw_seconds": 12.0, "own_team_guesses": True, "strictness": "exact", "warm_up": True}),
        ("whats_missing", {"rounds": 2, "private_screen": True, "word_sheet": True, "minutes": 7}),
        ("everyone_plays", {"way": "around", "by_itself": True}),
    ],
)
def test_settings_that_are_given_by_name_reach_the_game(tmp_path, kind, given):
    settings = settings_of(tmp_path, kind, **given)

    assert {name: getattr(settings, name) for name in given} == given


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"rounds": 3}, "Draw Out has no setting 'rounds'. Its settings are: minutes, squares"),
        ({"minutes": True}, "minutes must be a whole number from 1 to 600"),
        ({"squares": "9"}, "squares must be a whole number from 6 to 30"),
        ({"teams": 1}, "Choose one of: 0, 2, 3"),
        ({"strictness": ["exact"]}, "Choose one of: .*'exact'"),
    ],
)
def test_a_wrong_setting_is_named_with_what_would_do(tmp_path, given, message):
    with pytest.raises(ValueError, match=message):
        settings_of(tmp_path, "draw_out", **given)


def test_a_choice_of_another_way_of_playing_is_left_out(tmp_path):
    assert not settings_of(tmp_path, "everyone_plays", way="hear", word_sheet=True).word_sheet


def test_forms_and_saved_lessons_of_format_2_keep_their_ticks(tmp_path):
    home, rules = Home(tmp_path), GAMES["draw_out"]
    old = {"deck": "draw-out-en", "own_team_guesses": True, "word_sheet": True, "private_screen": False}
    of_class = {"forms": {"draw_out": old}, "words": None, "saved": [{"kind": "draw_out", "form": old}]}
    with closing(sqlite3.connect(home.record)) as db:
        db.executescript((Path(__file__).parents[1] / "record/formats/2.sql").read_text(encoding="utf-8"))
        stored = [("set-up draw_out", json.dumps(old)), ("set-up of class 1", json.dumps(of_class))]
        db.executemany("REPLACE INTO preferences VALUES (?, ?)", stored)
        db.commit()

    with closing(Lesson(home)) as lesson:
        forms = [saved_lessons.last_form(lesson, rules, class_id) for class_id in (None, 1)]
        forms += [saved.form for saved in saved_lessons.of_class(lesson.record, 1).saved]

    assert [form.choices for form in forms] == [{"own_team_guesses": "true", "word_sheet": "true"}] * 3
