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


@pytest.mark.parametrize("names", [["Ana", "Ben", "Cy", "Dee"], ["Ana;Roth", "Ben;Ito", "Cy;Abe", "Dee;Kay"]])
def test_a_first_pupil_with_several_unknown_remarks_is_not_dropped_in_silence(names):
    marks = "\n".join(map(";".join, zip(names, ["Dentist;Trip", "3;1", "4;4", "2;5"], strict=True)))

    with pytest.raises(DeckError, match="could be a pupil or a heading"):
        read_names(marks)
    assert read_names("Name\n" + marks) == [name.replace(";", " ") for name in names]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{first} {last}|{mark}|{other_mark}"),
        ("", "{first}|{last}|{mark}|{number}"),
        ("", "{first}|{last}|Student"),
        ("", "{first}||{last}|{verdict}"),
        ("", "{first[0]}{last}@example.org|{word}|{first}|{last}"),
        ("", "{number}|{first} {last}|{word}"),
        ("Kid|Password", "{first} {last}|{word}"),
        ("Password|Kid", "{word}|{first} {last}"),
        ("Student|Name", "{number}|{first} {last}"),
        ("Name|Full name", "{word}{number}|{first} {last}"),
        ("Display name|Name", "{seldom}|{first} {last}"),
        ("Preferred first name|Name", "|{first} {last}"),
        ("Preferred first name|First name|Last name", "n/a|{first}|{last}"),
        ("Known as|Surname", "{first}|{last}"),
        ("Student Last|Student First|Last access", "{last}|{first}|{word}"),
        ("Parent name|Middle name|Pupil", "Jo {word}|{word}|{first} {last}"),
        ("Nom|Cognoms", "{first}|{last}"),
        ("NOM|Prenom", "{last}|{first}"),
        ("Nom de l'élève|Prénom de l'élève", "{last}|{first}"),
        ("ADI|SOYADI", "{first}|{last}"),
        ("Jméno a příjmení|Známka", "{first} {last}|{mark}"),
        ("Enw|Marc", "{first} {last}|{mark}"),
        ("학생|점수", "{first} {last}|{mark}"),
        ("Namba|Jina|Ukoo", "{number}|{first}|{last}"),
        ("Mwanafunzi|Alama", "{first} {last}|{number}"),
    ],
)
def test_each_column_is_known_by_its_cells_as_well_as_its_header(loaded, header, row, separator):
    columns = {
        "first": FIRST_NAMES,
        "last": [last for _, last in PUPILS],
        "number": range(101, 107),
        "mark": ["Dentist", "7", "Holiday", "12", "", "9"],
        "other_mark": ["Trip", "3", "4", "5", "1", "2"],
        "verdict": ["Good", "Fair", "Excellent", "Poor", "Superb", "Good"],
        "word": ["Pond", "Kite", "Frog", "Lamp", "Moss", "Drum"],
        "seldom": ["", NAMES[1], "", "", "", ""],
    }
    lines = [row.format(**dict(zip(columns, cells, strict=True))) for cells in zip(*columns.values(), strict=True)]

    assert loaded([line.split("|") for line in [header, *lines] if line], separator) == NAMES


def test_the_export_of_an_empty_class_has_no_pupils():
    with pytest.raises(DeckError, match="no names"):
        read_names(b"ID,First name,Last name,Born")


@pytest.mark.parametrize("line", ["{} {}", "{} - {}", "{}: {}", "{}, {}", "{} plum{}", "{1}. {0}", "{1} {0}"])
def test_a_mark_or_password_typed_beside_a_name_is_no_part_of_it(line):
    assert read_names("\n".join(line.format(name, mark) for mark, name in enumerate(NAMES, 8))) == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Mia,Roth\nLucy,Child\nSam,Ito", "Mia Roth|Lucy Child|Sam Ito"),
        ("John,Mark\nAnn,Good\nSam,Ito\nLena,Wu", "John Mark|Ann Good|Sam Ito|Lena Wu"),
        ("Name\nRoth, Mia\nIto, Sam", "Mia Roth|Sam Ito"),
        ("First name, Last name\nMia, Roth\nSam, Ito", "Mia Roth|Sam Ito"),
        ('"Roth, Mia" <m@example.org>, "Ito, Sam" <s@example.org>', "Mia Roth|Sam Ito"),
        ("Table 1: Ana, Ben\nTable 2: Cy, Dee, Eve", "Ana|Ben|Cy|Dee|Eve"),
        ("Class 7b\nAna; Ben; Cy", "Ana|Ben|Cy"),
        ("李明、王芳、张伟", "李明|王芳|张伟"),
        ("Ana 1\nAna 2\nAna (3)\nBen", "Ana 1|Ana 2|Ana (3)|Ben"),
        ("Ana\t12\nBen\nCy\nDee", "Ana|Ben|Cy|Dee"),
        ("Ana,3,Superb\nBen,4,Lazy\nCy,1,Chatty", "Ana|Ben|Cy"),
        ("Ana 7b\nBen 7c\nTeam 1\nGroup A", "Ana 7b|Ben 7c|Team 1|Group A"),
        ("Kid,Q1,Q2\nAna,3,4\nBen,4,5\nCy,3,3", "Ana|Ben|Cy"),
        ("Ana, Ben, Cy\nDee, Eve\nFlo, Gus, Hal", "Ana|Ben|Cy|Dee|Eve|Flo|Gus|Hal"),
        ("Girls:\nAna (dyslexia)\nDee [EAL]\nBoys:\nBen", "Ana|Dee|Ben"),
        ("Name,Age\nAna,9\nName,Age\nBen,8", "Ana|Ben"),
    ],
)
def test_lists_in_other_shapes(text, names):
    assert read_names(text) == names.split("|")


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("s11,Sunshine,Mia,Roth\ns12,Rainbow,Sam,Ito\ns13,Teapot,Lena,Wu", "could be names or passwords"),
        ("Lucy,Child\nMia,Roth\nSam,Ito\nLena,Wu", "could be a pupil or a heading"),
    ],
)
def test_what_could_cost_a_pupil_or_show_a_password_is_asked_about(text, asked):
    with pytest.raises(DeckError, match=asked):
        read_names(text)


def test_a_password_between_a_user_name_and_a_whole_name_is_left_out():
    assert read_names("s11,Sunshine,Mia Roth\ns12,Rainbow,Sam Ito\ns13,Teapot,Li Wu") == [
        "Mia Roth",
        "Sam Ito",
        "Li Wu",
    ]
