"""Each test searches the bytes of every file in the home folder."""

import io
from contextlib import closing
from zipfile import ZipFile

import pytest

import drawgames
from drawgames.analysis.pages import report_html, take_home_zip
from drawgames.analysis.spreadsheets import workbook
from drawgames.engine.ink import Stroke
from drawgames.engine.values import Refused
from drawgames.lesson.room import Room
from drawgames.record import automatic_backups, backups, classes, erasing
from drawgames.record.home import HomeError
from drawgames.record.packed_ink import pack
from drawgames.record.store import Record
from tests.play import c, tidy_up
from tests.record.disk import holding

STROKE = Stroke("s", "pen", "#000000", 0.01, ((0.123457, 0.5, 0),))
TRACES = ("Zenobia", "quagga", pack([(0.0, STROKE)]))


def play(school, name="Zenobia", class_name="7B"):
    school.game(name, "Ben", "Cy", devices=f"{name} Ben Cy", class_name=class_name).next().press(c.StartDrawing)
    school.table.draw(1, STROKE)
    school.at(3).types("Cy", f"{name} smells").at(4).types("Cy", "Haus").at(5).types("Ben", "Hund").run_out()
    school.draw().at(5).types(name, "quagga").at(6).types(name, "Katze").at(7).types("Cy", "Katze")
    return school.id(name)


@pytest.fixture
def zenobia(school):
    """She is in the record, its log, a daily copy, a copy from before a restore, and a record that was set aside."""
    pupil, home = play(school), school.home
    school.lesson.put_away()
    tidy_up(school.lesson)
    with school.record.released():
        automatic_backups.set_aside(home, school.now)
        for _ in range(2):
            backups.Backup.kept_in(home, automatic_backups.restorable(home)[0].folder.name).restore(home, school.now)
    classes.rename(school.record, pupil, "Zenobia K")
    classes.rename(school.record, pupil, "Zenobia")
    assert len(holding(home.folder, "Zenobia")) == 5
    assert all(holding(home.folder, trace) for trace in TRACES)
    return pupil


def delete_pupil(school, pupil):
    erasing.delete(school.record, erasing.of_pupil(school.record, pupil), school.now)


def traces(school, *more):
    return [file for trace in (*TRACES, *more) for file in holding(school.home.folder, trace)]


def test_a_deleted_pupil_is_gone_and_the_others_results_are_the_same(school, zenobia):
    attempts = drawgames.attempts(school.home.folder)
    delete_pupil(school, zenobia)

    assert traces(school) == []
    assert drawgames.attempts(school.home.folder).equals(attempts.replace("Zenobia", "Deleted pupil 1"))
    guesses = drawgames.guesses(school.home.folder)
    assert list(guesses.guess) == ["", "Haus", "Hund", "", "", "Katze"]
    assert not guesses.spoken.any()
    assert school.record.read("SELECT DISTINCT turn FROM ink WHERE game_id = ?", school.table.id) == [(2,)]


def test_reports_work_with_nameless_seats_and_send_nothing_home_for_them(school, zenobia):
    for pupil in (zenobia, school.id("Ben")):
        delete_pupil(school, pupil)

    with school.study() as study:
        assert sorted(study.names.values()) == ["Cy", "Deleted pupil 1", "Deleted pupil 2"]
        assert "Katze" in report_html(study)
        assert workbook(study).startswith(b"PK")
        pages = ZipFile(io.BytesIO(take_home_zip(study, study.classes[0]))).namelist()
    assert {page.split("/")[0] for page in pages} == {"Cy"}


def test_a_game_is_resumed_without_its_deleted_pupil_who_cannot_come_back(school, zenobia):
    delete_pupil(school, zenobia)
    (table,) = school.lesson.resume(school.table.id)

    assert (table.game.paused, table.game.absent) == (True, {zenobia})
    assert zenobia not in Room.reopen(school.lesson).roster()
    assert zenobia not in (school.id("Zenobia"), school.id("Deleted pupil 1"))
    with pytest.raises(Refused, match="no longer"):
        classes.rename(school.record, zenobia, "Zenobia")


def test_deleting_a_merged_pupil_erases_both_entries(school):
    first, second = play(school), play(school, "Zenobia K")
    school.lesson.put_away()
    classes.merge(school.record, first, second)
    delete_pupil(school, second)

    assert traces(school) == []


def test_a_deleted_game_is_gone_and_its_class_and_other_games_stay(school, zenobia):
    game = school.table.id
    school.game("Ben", "Cy").draw().at(4).says("Cy").next_week()
    erasing.delete(school.record, erasing.of_games([school.record.game(game)]), school.now)

    assert traces(school) == holding(school.home.folder, "Zenobia")
    assert "Zenobia" in school.record.names().values()
    assert list(drawgames.guesses(school.home.folder).guesser) == ["Cy"]


def test_a_deleted_class_is_gone_and_the_others_stay(school, zenobia):
    class_id = school.class_id
    school.record.remember("room", {"class_id": class_id, "key": "the-rooms-key"})
    school.game("Eve", "Fay", class_name="8C").draw().at(4).says("Fay").next_week()
    erasing.delete(school.record, erasing.of_class(school.record, class_id), school.now)

    assert traces(school, "the-rooms-key", "Haus") == []
    assert classes.class_names(school.record) == {school.class_id: "8C"}
    assert list(drawgames.guesses(school.home.folder).guesser) == ["Fay"]


def test_a_deletion_that_a_reader_holds_up_says_so_and_is_finished_later(school, zenobia):
    school.record.read("PRAGMA busy_timeout=0")
    with closing(Record(school.home)) as reader:
        reader.read("BEGIN")
        reader.names()
        with pytest.raises(HomeError, match="traces are still on the disk"):
            delete_pupil(school, zenobia)
    tidy_up(school.lesson)

    assert traces(school) == []
    assert len(automatic_backups.restorable(school.home)) == 1
