"""What a pupil sees and takes home."""

import io
import json
import re
import sys
from zipfile import ZipFile

import pandas as pd
import pytest

from drawgames.analysis.own_pages import OwnPages
from drawgames.analysis.pages import practice_html, take_home_zip
from drawgames.analysis.pupil import WordsByPupil
from drawgames.words.files import shipped
from tests.pages import words_on
from tests.play import small_game


def page_of(school, name):
    pupil = school.id(name)
    with school.study() as study:
        own = WordsByPupil(study.answers, study.drawings)[pupil]
    return words_on(OwnPages(school.record, school.home, "en").on_device(own))


def take_home(school):
    with school.study() as study:
        return ZipFile(io.BytesIO(take_home_zip(study, study.classes[0])))


def test_a_pupil_sees_their_own_lesson_and_nobody_elses(school):
    page = page_of(small_game(school), "Ana")

    assert page.startswith("Practise my words")
    assert "Words I know 1 die Katze cat" in page
    assert "Words to practise 2 der Löwe lion das Pferd horse" in page
    assert "How I have grown Known at the first try: 1 of 3." in page
    assert "Lowe der Löwe" in page
    assert "Your drawings der Hund 3 of 3 got it, the first in 5 s" in page
    assert not any(other in page for other in ("Ben", "Cy", "Dee", "der Katze", "=1+1"))


def test_a_pupil_sees_no_word_from_another_table_or_an_open_turn(school):
    school.game("Cy", "Dee", words=["Maus", "Vogel", "Fisch"]).draw().at(5).says("Dee")
    school.game("Ana", "Ben", devices="Ana Ben").draw().at(5).types("Ben", "Hund").draw().at(5).types("Ana", "Katse")
    page = page_of(school, "Ana")

    assert "Hund" in page
    assert not any(secret in page for secret in ("Maus", "Katze", "Katse"))
    assert "No words yet" in page_of(school, "Latecomer")


def test_a_silent_pupil_in_a_spoken_game_has_missed_nothing(school):
    school.game("Ana", "Ben").draw().run_out()

    assert "Other words that came up der Hund dog" in page_of(school, "Ben")
    assert "to practise" not in page_of(school, "Ben")


def test_each_pupil_takes_home_their_own_rows_and_progress(school):
    small_game(school).next_week().game("Ana", "Dee", devices="Ana Dee", words=["die Katze", "x", "y"])
    school.draw().at(9).types("Dee", "Katze")
    archive = take_home(school)
    rows = pd.read_csv(archive.open("Dee/my_words.csv")).fillna({"seconds": 0, "my_guesses": ""})

    assert rows[["lesson", "word", "result", "seconds", "my_guesses"]].to_numpy().tolist() == [
        [1, "der Hund", "got", 11, "Hund"],
        [1, "die Katze", "missed", 0, "Löwe"],
        [1, "der Löwe", "missed", 0, "'=1+1"],
        [1, "das Pferd", "drew", 0, ""],
        [2, "die Katze", "got", 9, "Katze"],
    ]
    page = words_on(archive.read("Dee/my_words.html").decode())
    assert "Words known: 1 after your first lesson, and 2 now. Missed at first, then got right 1 die Katze" in page
    assert "Words to practise 1 der Löwe" in page
    assert "1 Sep 2026 1/3 1 8 Sep 2026 1/1 2" in page
    assert not any(name in page for name in ("Ana", "Ben", "Cy"))


def test_a_word_that_a_pupil_only_watched_has_no_row(school):
    school.game("Ana", "Ben", "Cy").draw().at(5).says("Ben")
    archive = take_home(school)
    results = [list(pd.read_csv(archive.open(f"{name}/my_words.csv")).result) for name in ("Ana", "Ben", "Cy")]

    assert results == [["drew"], ["got"], []]


def test_a_name_cannot_lead_out_of_its_folder(school):
    school.game("../Ana", "CON").draw().at(5).says("CON")

    assert {name.rpartition("/")[0] for name in take_home(school).namelist()} == {"%2E.%2FAna", "%43ON"}


def run_notebook(name):
    """Returns what its last cell shows."""
    cells = json.loads((shipped("notebooks") / name).read_bytes())["cells"]
    *first, last = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code").splitlines()
    names = {}
    exec("\n".join(first), names)
    return eval(last, names)


@pytest.mark.parametrize("installed", [True, False])
@pytest.mark.parametrize(
    ("folder", "to_practise"), [("Dee", {"die Katze", "der Löwe"}), (".", {"el paraguas", "el árbol"})]
)
def test_my_stats_needs_neither_the_pupils_file_nor_drawgames(
    school, tmp_path, monkeypatch, installed, folder, to_practise
):
    take_home(small_game(school)).extractall(tmp_path)
    monkeypatch.chdir(tmp_path / folder)
    if not installed:
        monkeypatch.setitem(sys.modules, "drawgames", None)
    table = run_notebook("my_stats.ipynb")

    assert set(table.index) == to_practise
    assert ("chance" in table) == installed


def test_the_practice_page_names_nobody_and_leads_with_the_trouble(school):
    with small_game(school).study() as study:
        html = practice_html(study, study.classes[0])

    page = words_on(html.partition("<script")[0])
    assert re.findall('data-word="(.*?)"', html)[:4] == ["das Pferd", "der Löwe", "die Katze", "der Hund"]
    assert "der Vogel" in page
    assert not any(name in page for name in ("Ana", "Ben", "Cy", "Dee", "7B"))
