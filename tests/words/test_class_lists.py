"""A school's export gives every pupil's name, and nothing else that it holds."""

import pytest

from drawgames import DeckError, load_class
from drawgames.words.class_list import read_names

PUPILS = [("Mia", "Roth"), ("Noah", "McKay"), ("Zoë", "Abe"), ("Sam", "Ito"), ("Lena", "Wu"), ("Omar", "Said")]
NAMES = [" ".join(pupil) for pupil in PUPILS]
FIRST_NAMES = [first for first, _ in PUPILS]


@pytest.fixture
def loaded(tmp_path):
    def load(rows, separator=","):
        (tmp_path / "class.csv").write_text("\n".join(map(separator.join, rows)), encoding="utf-8")
        return load_class(tmp_path / "class.csv")

    return load


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("name", ["{0}|{1}", "{0} {1}"])
@pytest.mark.parametrize(
    "login",
    [
        lambda first, last, word: [f"{first[0]}{last}".lower(), f"{word}4"],
        lambda first, last, word: [f"{first}.{last}", word.title()],
        lambda first, last, word: [f"{last}{first[0]}".upper(), word.upper()],
        lambda first, last, word: [f"u{word[::-1]}", word],
        lambda first, last, word: [f"st_{word[:3]}", f"Big{word.title()}!", f"{word}@example.org"],
    ],
)
def test_user_names_and_passwords_are_no_names(loaded, login, name, separator):
    words = ["pond", "kite", "frog", "lamp", "moss", "drum"]
    rows = [[*login(*pupil, word), *name.format(*pupil).split("|")] for pupil, word in zip(PUPILS, words, strict=True)]

    assert loaded(rows, separator) == NAMES


def test_passwords_after_first_names_are_no_family_names(loaded):
    rows = [[first, f"plum{place}"] for place, first in enumerate(FIRST_NAMES)]

    assert loaded(rows) == loaded(rows, ", ") == FIRST_NAMES


@pytest.mark.parametrize("header", [[], [["Name", "Quiz"]], [["Kid", "Score"]]])
@pytest.mark.parametrize("names", [NAMES, FIRST_NAMES])
@pytest.mark.parametrize("separator", [",", ", ", "\t"])
@pytest.mark.parametrize("first", [("absent", "abs"), ("Krank", "7"), ("dentist", "trip"), ("?", "N/A"), ("X", "X")])
def test_a_pupil_with_no_mark_is_a_pupil(loaded, header, names, separator, first):
    rows = [list(row) for row in zip(names, [*first, "14", "9", "17", "12"], strict=True)]

    assert loaded(header + rows, separator) == names


def test_a_remark_with_a_capital_does_not_make_a_header_of_a_full_name(loaded):
    assert loaded(zip(NAMES, ["Dentist", "3", "14", "9", "17", "12"], strict=True)) == NAMES


@pytest.mark.parametrize("above", [[["Name", "Quiz"], ["Due", "12 Sept"]], [["Roster Name", "Quiz"]]])
def test_the_rows_above_a_column_of_marks_are_still_no_pupils(loaded, above):
    assert loaded([*above, *([name, "12"] for name in NAMES)]) == NAMES


def test_a_preferred_name_counts_where_there_is_one(loaded):
    rows = [["Preferred first name", "First name", "Surname"], ["", "Mia", "Roth"], ["Sam", "Samuel", "Ito"]]

    assert loaded(rows) == ["Mia Roth", "Sam Ito"]


@pytest.mark.parametrize("header", ["Ad,Soyad", "Prenume,Nume", "Όνομα,Επώνυμο", "Ім'я,Прізвище", "ชื่อ,นามสกุล"])
def test_a_header_in_a_taught_language_is_no_pupil(loaded, header):
    assert loaded([[header], *PUPILS]) == NAMES


def test_numbered_pupils_are_all_read_when_the_numbers_reach_three_digits():
    names = [f"Pupil{number}" for number in range(95, 105)]

    assert read_names("\n".join(names)) == names


def test_a_first_line_that_could_be_a_pupil_or_a_heading_is_asked_about():
    marks = "Ana;Poorly\nBen;3\nCy;4\nDee;2\nEve;5"

    with pytest.raises(DeckError, match='"Ana, Poorly" could be a pupil or a heading'):
        read_names(marks)
    assert read_names("Name\n" + marks) == ["Ana", "Ben", "Cy", "Dee", "Eve"]
