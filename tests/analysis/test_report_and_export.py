"""drawgames report and drawgames export."""

import codecs
import re
from zipfile import ZipFile

import pandas as pd
import pytest

from drawgames.cli import main
from tests.pages import words_on
from tests.play import small_game


@pytest.fixture
def run(school, tmp_path):
    small_game(school).next_week().game(
        "Ümit", "美咲", devices="Ümit 美咲", class_name="8C", language="ja", words=["猫", "犬", "鳥"]
    )
    school.draw().at(3).types("美咲", "{=A1}").at(4).types("美咲", "ümitは猫").at(5).types("美咲", "猫")

    def run(command, name, *flags):
        assert main([command, str(tmp_path / name), "--home", str(school.home.folder), *flags]) == 0
        return tmp_path / name

    return run


def test_a_csv_opens_in_excel_with_its_letters_and_without_formulas(run):
    file = run("export", "guesses.csv")
    table = pd.read_csv(file)

    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    assert {"'=1+1", "Löwe", "猫"} <= set(table["guess"])
    assert (len(table), table["time"][0]) == (13, "2026-09-01 09:00:05")


def test_a_workbook_has_the_other_tables_and_no_formula(run):
    file = run("export", "results.XLSX")
    sheets = pd.read_excel(file, sheet_name=None, engine="calamine")

    assert {title: len(sheet) for title, sheet in sheets.items()} == {
        "Guesses": 13,
        "Answers": 13,
        "Attempts": 13,
        "Drawings": 5,
        "Words": 5,
        "Pupils": 6,
    }
    assert [str(sheets[title]["time"][0])[:16] for title in ("Attempts", "Drawings")] == ["2026-09-01 09:00"] * 2
    ana = sheets["Pupils"].set_index("pupil").loc["Ana"]
    assert ana["words_got":"words_drew"].to_dict() == {
        "words_got": 1,
        "words_hinted": 0,
        "words_nearly": 1,
        "words_missed": 1,
        "words_drew": 1,
    }
    assert {"=1+1", "{=A1}"} <= set(sheets["Guesses"]["guess"])
    assert not re.search(rb"<f[ >]", ZipFile(file).read("xl/worksheets/sheet1.xml"))


def test_no_sheet_of_an_anonymous_workbook_has_a_time_of_day(run):
    sheets = pd.read_excel(run("export", "a.xlsx", "--anonymous"), sheet_name=None, engine="calamine")
    times = pd.concat([sheet["time"] for sheet in sheets.values() if "time" in sheet])

    assert set(map(str, times)) == {"2026-09-01 00:00:00", "2026-09-08 00:00:00"}


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.html"])
def test_an_anonymous_file_has_no_name_even_in_a_guess(run, name):
    file = run("report" if name == "a.html" else "export", name, "--anonymous")
    content = b" ".join(map(ZipFile(file).read, ZipFile(file).namelist())) if name == "a.xlsx" else file.read_bytes()
    text = words_on(content.decode())

    assert "Pupil 1" in text
    assert not re.search(r"\b(Ana|Ben|Cy|Dee|7B|8C)\b|ümit|美咲", text, re.IGNORECASE)


@pytest.mark.parametrize(
    ("flags", "classes"),
    [
        (["--class", "7b"], {"7B"}),
        (["--from", "2026-09-08"], {"8C"}),
        (["--to", "2026-09-01"], {"7B"}),
        (["--from", "2027-01-01"], set()),
    ],
)
def test_files_can_be_narrowed_to_a_class_and_dates(run, flags, classes):
    page = words_on(run("report", "report.html", *flags).read_text(encoding="utf-8"))

    assert set(pd.read_csv(run("export", "guesses.csv", *flags))["class_name"]) == classes
    assert set(pd.read_excel(run("export", "all.xlsx", *flags), engine="calamine")["class_name"]) == classes
    assert {name for name in ("7B", "8C") if name in page} == classes


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["report", "a.pdf"], "ends in .html"),
        (["export", "a.csv", "--class", "9Z"], "Choose one of: 7B"),
        (["export", "a.csv", "--from", "1.9.26"], "year-month-day"),
        (["export", "a.csv", "--from", "2026-10-01", "--to", "2026-09-01"], "Swap the two dates"),
        (["report", "a.html", "--home", "nowhere"], "There is no folder"),
        (["report", "home/record.sqlite/a.html"], "could not be saved"),
        (["demo", "--lessons", "0"], "from 1 to"),
        (["demo"], "holds real games"),
    ],
)
def test_a_mistake_gets_a_plain_message(school, tmp_path, monkeypatch, capsys, arguments, message):
    school.game("Ana", "Ben").next()
    monkeypatch.chdir(tmp_path)
    try:
        status = main(["--home", "home", *arguments])
    except SystemExit as stop:
        status = stop.code

    assert status and message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    assert len(school.record.games()) == 1
