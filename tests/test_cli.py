import csv
import os
import subprocess
import sys

import pytest

from drawgames.cli import main

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}


@pytest.mark.parametrize("locale", [{}, ASCII_LOCALE], ids=["own locale", "ASCII locale"])
def test_deck_prints_csv_and_warns_on_standard_error(tmp_path, locale):
    file = tmp_path / "unit4.csv"
    file.write_bytes("German;English\nder Bär;bear\ndie Tür;door\ndie Tür;door\n".encode("cp1252"))

    command = [sys.executable, "-m", "drawgames", "deck", str(file), "--language", "de"]
    run = subprocess.run(command, env=os.environ | locale, capture_output=True, check=True)

    rows = csv.DictReader(run.stdout.decode("utf-8-sig").splitlines())
    assert [(row["word"], row["meaning"]) for row in rows] == [("der Bär", "bear"), ("die Tür", "door")]
    assert b"Merged" in run.stderr


@pytest.mark.parametrize(("content", "cause"), [(b"%PDF-1.7", "is a PDF"), (b"", "no words"), (None, "words.csv")])
def test_deck_refuses_with_the_cause_and_prints_no_rows(tmp_path, capsys, content, cause):
    file = tmp_path / "words.csv"
    if content is not None:
        file.write_bytes(content)

    assert main(["deck", str(file)]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert cause in printed.err


def test_a_home_that_is_a_file_is_refused_before_anything_starts(tmp_path, capsys):
    (tmp_path / "file").touch()

    assert main(["--home", str(tmp_path / "file"), "--no-browser"]) == 1
    assert "choose another folder" in capsys.readouterr().err


def test_a_port_that_is_no_port_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["--port", "70000"])

    assert "70000 is not a port" in capsys.readouterr().err


def test_a_name_that_the_terminal_cannot_show_is_no_error(tmp_path):
    command = [sys.executable, "-m", "drawgames", "report", str(tmp_path / "日本語.html")]
    run = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)

    assert run.stdout.startswith(b"Wrote")
