"""What the teacher made, typed or chose is theirs."""

import shutil
import signal
import subprocess
import sys
import tempfile
from io import BytesIO

import pytest
from xlsxwriter import Workbook

import drawgames
from drawgames.cli import main
from tests.record.disk import holding

OWN = "Word,Meaning,Example\nel perro,dog,El perro ladra\nla casa,house,Mi casa\nel sol,sun,Hace sol\nel pan,bread,\n"
UNITS = "Unit 1\nel perro - dog\nla casa - house\nel sol - sun\n\nUnit 2\nel pan - bread\nla sal - salt\nel mar - sea"


def workbook(*sheets):
    file = BytesIO()
    with Workbook(file) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows.splitlines()):
                sheet.write_row(number, 0, row.split(","))
    return file.getvalue()


def own_file(teacher, name="unit4.csv", content=None):
    file = teacher.folder / "decks" / name
    file.write_bytes(content or (OWN.encode() if name.endswith(".csv") else workbook(OWN)))
    teacher.set_up(words=None, Deck="unit4")
    return file, file.read_bytes()


def words_of(teacher, deck):
    return " ".join(entry.word for entry in drawgames.load_deck(teacher.folder / "decks" / f"{deck}.csv").entries)


def add_answer(teacher, guess):
    teacher.draw()
    guesser = "Cy" if "Cy" in teacher.buttons() else "Ana"
    teacher.types(guesser, guess).press(f"Accept {guess}", f"Add “ {guess} ” to the deck")


@pytest.mark.parametrize("name", ["unit4.csv", "unit4.xlsx"])
def test_added_answers_go_into_one_copy_of_the_teachers_file_which_is_played_from_then_on(teacher, name):
    file, before = own_file(teacher, name)
    add_answer(teacher.press("Start"), "chucho")
    assert "Your own file is unchanged" in teacher.notice
    add_answer(teacher.restart().press("Resume"), "cosita")

    assert file.read_bytes() == before
    assert {one.name for one in file.parent.iterdir()} == {name, "unit4 (edited).csv"}
    assert {"chucho", "cosita"} <= set(words_of(teacher, "unit4 (edited)").split())
    assert teacher.go_home().press("Draw Out").value("Deck") == "unit4 (edited)"


def test_an_edit_goes_into_a_copy_and_looking_makes_none(teacher):
    file, before = own_file(teacher)
    assert teacher.press("Check and edit", "Use these words").value("Deck") == "unit4"
    teacher.press("Check and edit").fill("Meaning 1", "hound").press("Use these words")
    teacher.press("Check and edit").fill("Word 2", "la casita").press("Use these words")

    assert (file.read_bytes(), teacher.value("Deck")) == (before, "unit4 (edited)")
    assert "la casita" in words_of(teacher, "unit4 (edited)")


def test_a_saved_deck_that_the_teacher_has_added_a_column_to_is_theirs_too(teacher):
    teacher.set_up().press("Start").go_home()
    (file,) = (teacher.folder / "decks").iterdir()
    file.write_bytes(mine := file.read_bytes().replace(b"language", b"language,notes").replace(b",en\r", b",en,hard\r"))
    add_answer(teacher.press("Draw Out", "Start"), "thingy")

    assert file.read_bytes() == mine


def test_a_file_in_the_decks_folder_has_the_swap_column_and_sheet_controls(teacher):
    own_file(teacher, "unit4.xlsx", workbook(OWN, "Word,Meaning\nel mar,sea\nla sal,salt\nel té,tea"))
    teacher.press("Check and edit").fill("Sheet", "Sheet2").press("Swap columns")

    assert teacher.value("Word 1") == "sea"


@pytest.mark.parametrize("second_thought", ["Reject chucho", "Undo ruling"])
def test_an_answer_that_is_taken_back_leaves_the_deck(teacher, second_thought):
    add_answer(teacher.set_up().press("Start"), "chucho")
    assert "chucho" in words_of(teacher, "Words 2026-09-01")
    teacher.press(second_thought)

    assert "chucho" not in words_of(teacher, "Words 2026-09-01")


@pytest.mark.parametrize("game", ["Draw Out", "What's Missing?"])
def test_names_and_words_outlast_the_home_screen(teacher, game):
    teacher.set_up(names="Ana Ben Cy", words=UNITS.splitlines(), Class_name="7B", Cy=True).press("Home", game)

    assert [teacher.value(label) for label in ("Class name", "Players", "Cy")] == ["7B", "Ana\nBen\nCy", True]
    assert (teacher.value("Paste your words"), teacher.value("Deck")) == (UNITS, "")


def test_a_half_typed_class_outlasts_a_look_at_another(teacher):
    teacher.set_up(Class_name="7B").press("Start").go_home().press("Draw Out", "New class")
    teacher.fill("Players", "Eve\nFay").press("7B")
    assert teacher.value("Players") == "Ana\nBen\nCy"

    assert teacher.press("New class").value("Players") == "Eve\nFay"


def test_what_was_typed_does_not_bring_back_a_deleted_pupil(teacher):
    teacher.set_up().press("Start").go_home().press("Draw Out").fill("Players", "Ana\nBen\nCy\nDee").press("Home")
    teacher.press("Classes and backups", "Ben", "Delete pupil…", "Delete for good", "Home", "Draw Out")

    assert teacher.value("Players") == "Ana\nCy\nDee"


def test_swapping_columns_keeps_edits_and_unticks(teacher):
    teacher.press("Draw Out").upload("Open a file…", "unit4.csv", OWN.encode())
    teacher.fill("Meaning 1", "hound").fill("Level 3", "hard").fill("Play la casa", False).press("Swap columns")

    assert [teacher.value(label) for label in ("Word 1", "Meaning 1", "Play house", "Level 3")] == [
        "hound",
        "el perro",
        False,
        "3",
    ]


def test_check_and_edit_keeps_the_chosen_unit(teacher):
    teacher.press("Draw Out").fill("Paste your words", UNITS).fill("Unit 2", True)
    for _ in ("the pasted list", "the deck that it became"):
        assert teacher.press("Check and edit").value("Show topic") == "Unit 2"
        assert "3 words" in teacher.press("Use these words").shown
        assert teacher.value("Unit 2") is True


def test_a_second_class_with_no_name_is_a_second_class(teacher):
    teacher.set_up().press("Start").go_home().press("Draw Out", "New class").fill("Players", "Eve\nFay").press("Start")
    teacher.go_home().press("Draw Out")

    assert (teacher.value("Class name"), teacher.value("Players")) == ("My class 2", "Eve\nFay")
    assert teacher.press("My class").value("Players") == "Ana\nBen\nCy"


def test_a_new_class_cannot_take_the_place_of_an_old_one_of_its_name(teacher):
    teacher.set_up(Class_name="7B").press("Start").go_home().press("Draw Out", "New class")
    teacher.fill("Players", "Eve\nFay").fill("Class name", "7B").press("Start")

    assert "already a class 7B" in teacher.notice
    assert teacher.restart().press("Draw Out").value("Players") == "Ana\nBen\nCy"


def test_typing_a_name_that_begins_like_another_classs_does_not_switch_to_that_class(teacher):
    teacher.set_up(Class_name="7B").press("Start").go_home().press("Draw Out", "New class").fill("Class name", "7B")
    teacher.fill("Class name", "7B French").fill("Players", "Eve\nFay").press("Start").go_home()

    assert teacher.press("Draw Out", "7B").value("Players") == "Ana\nBen\nCy"


def test_renaming_a_class_in_set_up_spoils_no_other_draft(teacher):
    teacher.set_up(Class_name="7B").press("Start").go_home().press("Draw Out", "New class").fill("Players", "Eve\nFay")
    teacher.press("7B").fill("Class name", "7Bx")

    assert teacher.press("7B").value("Class name") == "7B"
    assert teacher.press("New class").value("Players") == "Eve\nFay"


@pytest.mark.parametrize(("typed", "kept"), [("7b", "7B"), ("\u3164", "My class")])
def test_a_classs_name_is_read_like_a_pupils(teacher, typed, kept):
    teacher.set_up(Class_name="7B").press("Start").go_home().press("Draw Out", "New class")
    teacher.fill("Players", "Ana\nBen\nCy").fill("Class name", typed).press("Start").go_home()

    assert teacher.press("Draw Out").value("Class name") == kept


def test_a_refused_latecomer_renames_nobody(teacher):
    teacher.set_up().press("Start").fill("A latecomer's name", "ana").press("Add pupil")

    assert "Ana is already playing" in teacher.notice
    assert teacher.restart().press("Draw Out").value("Players") == "Ana\nBen\nCy"


def test_a_refused_join_adds_nobody(teacher):
    teacher.set_up(names="").press("Pupils' devices").phone("Ana")

    assert "Ana is taken" in teacher.phone("Ana", "Newt").notice
    assert holding(teacher.folder, "Newt") == []


@pytest.mark.parametrize(("keep", "word"), [(False, "walrus"), (True, "narwhal")])
def test_a_restore_names_the_decks_that_it_would_roll_back_and_can_leave_them(teacher, keep, word):
    teacher.set_up().press("Start").go_home().press("Classes and backups", "Back up everything", "Home")
    teacher.press("Draw Out", "Check and edit").fill("Word 1", "narwhal").press("Use these words", "Home")
    teacher.press("Classes and backups").upload("Restore from a backup file…", "mine", *teacher.downloads.values())
    assert "These decks and notebooks go back too: Words 2026-09-01.csv" in teacher.text
    assert "narwhal" in words_of(teacher, "Words 2026-09-01")

    assert "Restored." in teacher.fill("Keep my decks", keep).press("Restore").text
    assert words_of(teacher, "Words 2026-09-01").startswith(word)


@pytest.fixture
def damaged(teacher):
    """Ana's class played yesterday and Zenobia's today. A damaged record was set aside before that."""
    teacher.set_up(Class_name="7B").press("Start").go_home().restart(days=1)
    teacher.press("Draw Out", "New class").fill("Players", "Zenobia\nYan").press("Start")
    teacher.draw()
    teacher.types("Yan", "quagga").go_home()
    file = teacher.folder / "backups" / "2026-08-01 09.00.00, set aside" / "record.sqlite"
    file.parent.mkdir()
    file.write_bytes(b"damaged" * 99)
    return file


def days_backed_up(teacher):
    return sorted(folder.name[:10] for folder in (teacher.folder / "backups").glob("*daily*"))


@pytest.mark.parametrize(
    ("presses", "trace"),
    [
        (["Delete Draw Out of 2 Sep 2026, 09:00"], "quagga"),
        (["Zenobia", "Delete pupil…"], "Zenobia"),
        (["Delete class…"], "Yan"),
    ],
)
def test_a_deletion_removes_only_the_backups_that_hold_it(teacher, damaged, presses, trace):
    asked = teacher.press("Classes and backups", *presses).text
    teacher.press("Delete for good")

    assert "those that hold this are erased: 2 Sep 2026, 09:00 (daily)." in asked
    assert "is kept unless you tick the box: 1 Aug 2026" in asked
    assert (holding(teacher.folder, trace), damaged.exists()) == ([], True)
    assert days_backed_up(teacher) == ["2026-09-01", "2026-09-02"]


def test_a_record_that_cannot_be_read_goes_if_the_teacher_says_so(teacher, damaged):
    teacher.press("Classes and backups", "Delete class…").fill("Also erase", True).press("Delete for good")

    assert not damaged.parent.exists()


def test_no_backup_goes_until_there_is_a_fresh_one(teacher, damaged, monkeypatch):
    def no_room(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr("drawgames.record.automatic_backups.write_copy", no_room)
        teacher.press("Classes and backups", "Delete class…", "Delete for good")
        assert "traces are still on the disk" in teacher.notice
        assert days_backed_up(teacher) == ["2026-09-01", "2026-09-02"]

    assert holding(teacher.restart().folder, "Zenobia") == []


def test_copies_from_the_future_do_not_hold_the_daily_places(teacher):
    teacher.set_up().press("Start").go_home()
    for days in (3650, 1, 1, -3651, 1, 1):
        teacher.restart(days)

    assert days_backed_up(teacher)[:3] == ["2026-09-02", "2026-09-03", "2026-09-04"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be deleted.")
@pytest.mark.parametrize("mishap", [shutil.rmtree, lambda folder: folder.rename(folder.with_name("bin"))])
def test_a_home_folder_that_goes_in_mid_turn_is_noticed_and_the_lesson_saved_again(teacher, mishap):
    teacher.set_up().press("Start").draw()
    teacher.types("Ben", "before")._on_thread(lambda: mishap(teacher.folder))
    teacher.types("Ben", "after")

    assert any("saved there again" in message.get("text", "") for message in teacher.messages)
    assert list(teacher.guesses().guess) == ["before", "after"]
    assert "after" in teacher.restart().press("Resume").shown
    assert "walrus" in words_of(teacher, "Words 2026-09-01")


KILLED_BACKUP = """
import os, signal, sys, zipfile
from drawgames.cli import main
zipfile.ZipFile.close = lambda _: os.kill(os.getpid(), signal.SIGKILL)
main(["backup", *sys.argv[1:]])
"""


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="It kills with a POSIX signal.")
def test_a_killed_backup_leaves_no_half_file_and_nothing_that_outlives_a_deletion(teacher, tmp_path, monkeypatch):
    teacher.set_up(names="Zenobia Ben").press("Start").go_home()
    (tmp_path / "temp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temp"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    arguments = [str(tmp_path / "june.drawgames"), "--home", str(teacher.folder)]
    assert subprocess.run([sys.executable, "-c", KILLED_BACKUP, *arguments]).returncode == -signal.SIGKILL
    assert {one.name for one in tmp_path.iterdir()} == {"home", "temp"}

    teacher.press("Classes and backups", "Zenobia", "Delete pupil…", "Delete for good")
    assert holding(tmp_path, "Zenobia") == list(tmp_path.rglob(".draft-*")) == []
    assert main(["backup", *arguments]) == 0
