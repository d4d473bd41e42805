import io
from contextlib import closing
from random import Random
from zipfile import ZipFile

import pandas as pd
import pytest

import drawgames
from drawgames.analysis import pages, spreadsheets
from drawgames.analysis.results import Analysis
from drawgames.cli import main
from drawgames.demo.pupils import LANGUAGE, SimulatedClass
from drawgames.demo.term import HARD_TO_DRAW, play_term
from drawgames.engine.values import Refused
from drawgames.lesson.form import SetUpForm
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.set_up import keep_class
from drawgames.record.classes import class_lists
from drawgames.record.home import Home, HomeError
from drawgames.record.scope import Scope
from drawgames.record.store import Record
from tests.pages import words_on
from tests.play import FIRST_DAY


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("demo"))
    play_term(home, 5, pupils=12, ends=FIRST_DAY.timestamp())
    return home


def test_a_term_has_three_games_both_modes_and_drawings_to_look_at(home):
    attempts = drawgames.attempts(home.folder)

    assert attempts["lesson_id"].nunique() == 5
    assert (attempts["game"].nunique(), attempts["mode"].nunique()) == (3, 2)
    assert {"slip", "article", "other_word", "spoken"} <= set(drawgames.guesses(home.folder)["reason"])
    with closing(Record(home)) as record:
        drawn = [game for game in record.games() if game.rules.kind != "quick_recall"]
        assert all(game.finished for game in record.games())
        assert all(record.read("SELECT 1 FROM ink WHERE game_id = ?", game.id) for game in drawn)


def test_most_lessons_begin_with_quick_recall(home):
    answers = drawgames.answers(home.folder)

    assert answers[answers["game"] == "quick_recall"]["lesson_id"].nunique() == 3


def test_every_page_and_export_says_that_it_is_simulated(home):
    with closing(Record(home)) as record:
        study = Analysis(record, home, Scope())
        (findings,) = study.classes
        archive = ZipFile(io.BytesIO(pages.take_home_zip(study, findings)))
        for page in (
            pages.report_html(study, nameless=True),
            pages.dictionary_html(study, findings),
            pages.practice_html(study, findings),
            archive.read("Ada (simulated)/my_words.html").decode(),
        ):
            assert "Simulated class. A program made" in words_on(page)
        for table in (
            pd.read_csv(io.BytesIO(spreadsheets.guesses_csv(study, anonymous=True))),
            pd.read_csv(archive.open("Ada (simulated)/my_words.csv")),
            *pd.read_excel(io.BytesIO(spreadsheets.workbook(study)), sheet_name=None, engine="calamine").values(),
        ):
            assert table["simulated"].all()


def test_a_second_term_is_not_played_on_top_of_the_first(home):
    with pytest.raises(HomeError, match="already holds a simulated class"):
        play_term(home, 1)


def test_the_command_needs_a_folder_of_its_own(tmp_path, capsys):
    assert main(["demo"]) == 1
    assert "folder of its own" in capsys.readouterr().err
    assert main(["demo", "--home", str(tmp_path), "--lessons", "1"]) == 0
    assert set(drawgames.attempts(tmp_path)["lesson_id"]) == {1}


def test_no_real_pupil_can_play_in_a_demos_folder(home):
    with closing(Lesson(home)) as lesson:
        ((class_name, names),) = class_lists(lesson.record).items()
        keep_class(lesson, SetUpForm(class_name=class_name, names="\n".join(names)))
        for real in (
            SetUpForm(class_name=class_name, names="Somebody Real"),
            SetUpForm(class_name="7B", names=names[0]),
        ):
            with pytest.raises(Refused, match="only the simulated class"):
                keep_class(lesson, real)
        assert class_lists(lesson.record) == {class_name: names}


def test_words_come_back_and_some_are_only_hard_to_draw(home):
    with closing(Record(home)) as record:
        (findings,) = Analysis(record, home, Scope()).classes
        progress = findings.progress
    typed_twice = [one for one in progress.then_and_now if one.latest.answers]

    assert len(typed_twice) >= 5 and len(progress.need_work) >= 2
    assert any(pupil.needs_help for pupil in progress.pupils.values())
    assert {one.entry.meaning for one in progress.hard_to_draw} & set(HARD_TO_DRAW)


def test_pupils_learn_a_word_in_a_lesson_and_slowly_forget_it():
    word, *others = drawgames.load_deck(f"beginners-{LANGUAGE}").entries[:3]
    pupils = SimulatedClass(range(10), [word, *others], Random(0))
    before = pupils.share_who_know(word)
    pupils.learn(range(10), word)
    learnt = pupils.share_who_know(word)
    pupils.forget_for_a_week()

    assert before < pupils.share_who_know(word) < learnt
