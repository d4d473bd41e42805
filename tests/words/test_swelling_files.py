"""Small files that would unpack to gigabytes, or take minutes."""

import io
import subprocess
import sys
import time
import zipfile
from contextlib import suppress

import psutil
import pytest
from xlsxwriter import Workbook

from drawgames import DeckError
from drawgames.words import child_process
from drawgames.words.class_list import read_names
from drawgames.words.importing.pipeline import read_list

WORDS = ["cat", "dog", "owl", "bee"]


def shared_string_xlsx(_):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.add_worksheet().write_column(0, 0, ["x" * 30_000] * 80_000)
    return file.getvalue()


def repeated_ods(_):
    text = f"<text:p>{'x' * 30000}</text:p>"
    cell = f'<table:table-cell table:number-columns-repeated="99" office:value-type="string">{text}</table:table-cell>'
    rows = f'<table:table-row table:number-rows-repeated="5000">{cell}</table:table-row>'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml", f'<office:spreadsheet><table:table table:name="a">{rows}</table:table></office:spreadsheet>'
        )
    return file.getvalue()


def far_cells_xlsx(files):
    return files.xlsx(far_cell="CA1048576", **{f"Sheet{number}": [["cat"]] for number in range(20)})


@pytest.mark.parametrize("swelling", [far_cells_xlsx, repeated_ods, shared_string_xlsx])
def test_a_file_that_swells_gets_a_message(files, swelling):
    with pytest.raises(DeckError, match="too much memory to read"):
        read_list(swelling(files), "words")


@pytest.mark.parametrize("read", [read_list, read_names])
def test_a_file_that_takes_too_long_gets_a_message(read, monkeypatch):
    monkeypatch.setattr(child_process, "MOST_SECONDS", 0)

    with pytest.raises(DeckError, match="takes too long"):
        read(b"a - " * 2**20, "words.txt")


def test_a_reader_ends_by_itself_when_drawgames_is_killed(tmp_path):
    # One call into C that never returns, during which no thread of Python's can run.
    (tmp_path / "endless.py").write_text(
        "import pathlib, re\ndef read(source, name):\n    pathlib.Path(name).touch()\n    re.match('(a+)+b', source)\n"
    )
    program = (
        "import sys; sys.path.append(sys.argv[1]); import endless; from drawgames.words import child_process;"
        "child_process.MOST_SECONDS = 4; child_process.capped(endless.read, 'a' * 2**20, sys.argv[1] + '/reading')"
    )
    with subprocess.Popen([sys.executable, "-c", program, tmp_path]) as parent:
        while not (tmp_path / "reading").exists():
            assert parent.poll() is None
            time.sleep(0.02)
        reader = psutil.Process(parent.pid).children(recursive=True)[-1]
        parent.kill()

    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if reader.status() == psutil.STATUS_ZOMBIE:
                return
            time.sleep(0.05)
        reader.kill()
        pytest.fail("The reader was still running.")


@pytest.mark.parametrize("column", "AC")
def test_a_stray_space_in_the_last_row_leaves_an_ordinary_list(files, column):
    content = files.xlsx(far_cell=f"{column}1048576", far_text=" ", Words=[[word] for word in WORDS])

    assert [entry.word for entry in read_list(content, "words.xlsx").deck.entries] == WORDS
