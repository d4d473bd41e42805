"""Deleting a pupil or a class clears the results that notebooks have saved."""

import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from drawgames.words.deck import DeckError
from tests.classroom import Teacher
from tests.record.disk import holding

CLASSES = "Classes and backups"
DELETE_PUPIL = (CLASSES, "Zenobia", "Delete pupil…")
CHART = {"image/png": "AAAA+Zenobia/AAA"}


def save(file, code, shown, widgets=None):
    cell = new_code_cell(code, execution_count=1, outputs=[new_output("display_data", shown)])
    notebook = new_notebook(cells=[new_markdown_cell("Für Montag"), cell])
    if widgets:
        notebook.metadata["widgets"] = widgets
    file.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, file)
    return file


def cells(file):
    notebook = nbformat.read(file, 4)
    nbformat.validate(notebook)
    return [(cell.source, cell.get("outputs")) for cell in notebook.cells]


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.set_up(names="Zenobia Ben Cy").press("Start").draw()
    yield teacher.press("Ben").go_home()
    teacher.close()


@pytest.mark.parametrize("presses", [DELETE_PUPIL, (CLASSES, "Delete class…")])
def test_outputs_go_from_notebooks_checkpoints_and_backups_and_cells_stay(teacher, tmp_path, presses):
    table = {"text/plain": "0  Zenobia  cat"}
    files = {
        "mine.ipynb": ("drawgames.guesses()", table, {"state": {"html": "Zenobia"}}),
        ".ipynb_checkpoints/mine-checkpoint.ipynb": ("drawgames.guesses()", table),
        "backups/2026-08-01 09.00.00, before a restore/mine.ipynb": ("drawgames.guesses()", table),
        "term/chart.ipynb": ("drawgames.attempts().plot()", CHART),
        "term/export.ipynb": ("pd.read_csv('guesses.csv')", table),
    }
    for name, content in files.items():
        save(tmp_path / name, *content)

    assert "backups: mine.ipynb, chart.ipynb, export.ipynb" in teacher.press(*presses).text
    assert "Deleted." in teacher.press("Delete for good").text
    assert holding(tmp_path, "Zenobia") == []
    for name, (code, *_) in files.items():
        assert cells(tmp_path / name) == [("Für Montag", None), (code, [])]


def test_other_notebooks_and_broken_ones_are_left_as_they_are(teacher, tmp_path):
    widget = {"application/vnd.jupyter.widget-view+json": {"model_id": "1"}, "text/plain": "Box()"}
    files = [save(tmp_path / "physics.ipynb", "plot()", CHART), save(tmp_path / "on.ipynb", "drawgames.play()", widget)]
    for number, broken in enumerate(["{", "[]", json.dumps({"cells": [1], "metadata": {}})]):
        files.append(tmp_path / f"{number}.ipynb")
        files[-1].write_text(broken)
    before = [file.read_bytes() for file in files]

    assert "Deleted." in teacher.press(*DELETE_PUPIL, "Delete for good").text
    assert [file.read_bytes() for file in files] == before


def test_a_notebook_that_cannot_be_written_is_named_and_cleared_at_the_next_start(teacher, tmp_path, monkeypatch):
    def refuse(*_):
        raise DeckError("It is read-only.")

    save(tmp_path / "mine.ipynb", "table", {"text/plain": "Zenobia"})
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr("drawgames.record.folder.write_whole", refuse)
        assert "Delete mine.ipynb in the home folder" in teacher.press(*DELETE_PUPIL, "Delete for good").notice
    teacher.restart()

    assert holding(tmp_path, "Zenobia") == []
