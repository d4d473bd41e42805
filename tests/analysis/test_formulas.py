"""No CSV file holds a formula, wherever a spreadsheet splits its lines."""

import csv
import io
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import drawgames
from drawgames.analysis.pages import take_home_zip
from drawgames.analysis.spreadsheets import guesses_csv
from drawgames.words.deck import Deck, Entry
from drawgames.words.deck_files import deck_csv, save_deck
from drawgames.words.importing.cells import formula_safe, unguarded

TEXTS = ["x;=1+1;", 'x;"=1+1";', "x,y;@SUM(1)", "x; =1+1", "x|+1", "x;-1+1", "x;＝1", "x;'=1"]


def formulas(text):
    lines = (csv.reader(io.StringIO(text, newline=""), delimiter=separator) for separator in ",;\t|")
    cells = [cell for rows in lines for row in rows for cell in row]
    return [cell for cell in cells if cell.startswith(tuple("+-@＝")) or cell.lstrip(" ").startswith("=")]


@pytest.mark.parametrize("text", TEXTS)
def test_a_guess_is_no_formula_in_the_teachers_file_or_the_pupils(school, text):
    school.game("Ana", "Ben", devices="Ana Ben").draw().at(3).types("Ben", text).run_out()
    with school.study() as study:
        files = [
            guesses_csv(study),
            ZipFile(io.BytesIO(take_home_zip(study, study.classes[0]))).read("Ben/my_words.csv"),
        ]

    for file in files:
        assert text[-1].encode() in file and formulas(file.decode("utf-8-sig")) == []


def test_a_saved_deck_has_none_and_opens_as_it_was(tmp_path):
    deck = Deck("mine", "de", [Entry(f"Wort{number}", text) for number, text in enumerate(TEXTS)])
    file = save_deck(deck, tmp_path)

    assert formulas(file.read_text("utf-8-sig")) == []
    assert [entry.meaning for entry in drawgames.load_deck(file).entries] == TEXTS


@given(st.lists(st.text("x=+-@,;|\t\r\n\"' ", max_size=8), min_size=2, max_size=2))
def test_no_text_makes_one_and_the_guard_comes_off_again(texts):
    assert formulas(deck_csv(Deck("mine", "de", [Entry(*texts)]))) == []
    assert [unguarded(formula_safe(text)) for text in texts] == texts
