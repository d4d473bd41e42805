import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

import drawgames
from drawgames.cli import main
from drawgames.engine.values import Placement
from drawgames.games.everyone_plays import scoring
from drawgames.games.steps import GoOn
from drawgames.lesson import saved_lessons
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.room import Room
from drawgames.record import automatic_backups, classes, erasing, migrations
from drawgames.record.home import Home, HomeError
from drawgames.record.store import Record, rebuild
from tests.classroom import WORDS, Teacher
from tests.record.formats.make import UNITS

FORMATS = Path(__file__).with_name("formats")


def stored(folder, version):
    home = Home(folder)
    with closing(sqlite3.connect(home.record)) as db:
        db.executescript((FORMATS / f"{version}.sql").read_text(encoding="utf-8"))
    return home


def dump(home):
    with closing(sqlite3.connect(home.record)) as db:
        return migrations.version_of(db), list(db.iterdump())


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_record_of_each_format_version_opens_whole(tmp_path, version):
    home = stored(tmp_path, version)
    assert main(["report", str(tmp_path / "report.html"), "--home", str(tmp_path)]) == 0
    guesses = drawgames.guesses(tmp_path)

    assert (len(guesses), guesses.correct.sum(), len(drawgames.attempts(tmp_path))) == (13, 8, 16)
    assert guesses.loc[6, ["word", "guesser", "guess", "verdict", "seconds"]].tolist() == [
        "Löwe",
        "Ana",
        "Lowe",
        "close",
        30,
    ]
    assert guesses.loc[2, ["guesser", "guess"]].tolist() == ["Deleted pupil 1", ""]
    with closing(Lesson(home)) as lesson:
        record = lesson.record
        assert classes.class_lists(record) == {"7B": ["Ana", "Ben", "Cy", "Eli"]}
        assert (
            len({type(one.event).__struct_config__.tag for row in record.games() for one in record.history(row.id)})
            == 32
        )
        assert rebuild(record.history(1)).squares == {0: 3, 1: 4, 2: 1, 3: 1}
        assert [rows[0].id for rows in lesson.unfinished()] == [3, 2]

        (table,) = lesson.resume(2)
        game = table.game
        assert (table.now, game.won, game.start.words[0].word) == (27, {2: (1,)}, "der Hund / Köter")
        assert game.sides[0] == (1,)  # Stored as a second entry, which was merged into Ana.
        assert game.turn(1).placement == Placement(0.3, 0.6, 45, 0.4)
        assert [stroke.points[1] for stroke in table.picture(1)] == [(0.5, 0.8, 400)]
        assert Room.reopen(lesson).seating.key == record.recall("room")["key"]


@pytest.fixture
def old(tmp_path, monkeypatch):
    """A record that is two made-up steps behind."""
    version, home = migrations.newest_version(), stored(tmp_path, 2)
    Record(home, create=True).close()
    shutil.rmtree(home.backups)
    for number, step in enumerate(["ALTER TABLE classes ADD room", "UPDATE classes SET room = 'A1'"], version + 1):
        monkeypatch.setitem(migrations.MIGRATIONS, number, lambda db, *_, step=step: db.execute(step))
    return home


def test_an_older_record_is_backed_up_and_then_upgraded_in_order_once(old):
    before = dump(old)
    for _ in range(2):
        with closing(Record(old, create=True)) as record:
            assert record.read("SELECT room FROM classes") == [("A1",)]

    (copy,) = automatic_backups.restorable(old)
    assert (copy.why, dump(Home(copy.folder)), dump(old)[0]) == (automatic_backups.Why.UPGRADE, before, before[0] + 2)


def test_a_step_that_fails_takes_back_the_steps_before_it(old, monkeypatch):
    before = dump(old)
    monkeypatch.setitem(migrations.MIGRATIONS, migrations.newest_version(), lambda db, *_: db.execute("nonsense"))

    with pytest.raises(HomeError, match="is as it was"):
        Record(old, create=True)
    assert dump(old) == before


def test_there_is_no_upgrade_without_a_backup(old):
    before = dump(old)
    old.backups.write_text("a file in the folder's place")

    with pytest.raises(HomeError, match="cannot write"):
        Record(old, create=True)
    assert dump(old) == before


def test_stored_games_of_everyone_plays_and_a_saved_lesson_open_whole(tmp_path):
    home = stored(tmp_path, "2-everyone-plays")
    attempts = drawgames.attempts(tmp_path)

    assert (len(attempts), attempts.correct.sum()) == (6, 4)
    assert drawgames.board_marks(tmp_path).mark.tolist() == ["few", "all"]
    with closing(Lesson(home)) as lesson:
        (table,) = lesson.resume(2)
        assert (table.game.paused, len(table.picture(1))) == (True, 1)
        assert [(name, one.kind) for _, name, one in saved_lessons.saved_lessons(lesson.record)] == [("7B", "draw_out")]
        assert classes.locale(lesson.record, 1) == "de"


def test_a_game_of_format_2_that_was_left_in_a_second_chance_goes_on_to_its_last_minute(tmp_path):
    home = stored(tmp_path, "2-second-chance")
    answers = drawgames.answers(tmp_path)

    evidence, practice = answers[answers["first"]], answers[~answers["first"]]
    assert (len(evidence), evidence.correct.sum(), set(evidence.cue)) == (12, 10, {"drawing", "letter"})
    assert practice[["cue", "result", "seconds"]].values.tolist() == [["drawing", "knew", 0.21]]
    with closing(Lesson(home)) as lesson:
        (table,) = lesson.resume(1)
        assert (table.game.step, table.view(None).total) == ("reveal", 1820)
        table.obey(GoOn(table.game.step_number))
        assert table.game.step == "questions" and table.view(1).desk.question


def test_a_second_chance_that_was_played_out_keeps_its_guesses_and_their_points(tmp_path):
    home = stored(tmp_path, "2-second-chance")
    with closing(sqlite3.connect(home.record)) as db:
        seats = db.execute("""SELECT body FROM events WHERE body GLOB '{"type":"Seated"*'""").fetchall()
    device = next(seat["device"] for (body,) in seats if (seat := json.loads(body))["device"] != 1900310470)
    step = {"type": "StepBegan", "seconds": None, "word": 1, "again": True, "drawing": 2}
    guess = {"type": "Practised", "device": device, "verdict": "no", "reason": "different", "points": 0}
    right = guess | {"verdict": "yes", "reason": "exact", "points": 50}
    add_events(home, 1, guess, step | {"step": "letter"}, right, step | {"step": "reveal"}, utc=1788253250)

    assert drawgames.answers(tmp_path).query("not first").result.tolist() == ["knew", "with help"]
    with closing(Lesson(home)) as lesson:
        (table,) = lesson.resume(1)
        assert scoring.scored(table.game).total == 1820 + 149 + 50


def test_a_stored_record_of_format_3_opens_whole(tmp_path):
    home = stored(tmp_path, 3)
    assert main(["report", str(tmp_path / "report.html"), "--home", str(tmp_path)]) == 0
    guesses = drawgames.guesses(tmp_path)

    assert guesses.groupby("game").correct.sum().to_dict() == {"whats_missing": 1, "draw_out": 1, "everyone_plays": 2}
    assert drawgames.answers(tmp_path).query("game == 'quick_recall'").result.tolist() == ["not known", "knew"]
    assert guesses[~guesses.correct].guess.tolist() == ["Löffel"]
    assert drawgames.board_marks(tmp_path).mark.tolist() == ["most"]
    with closing(Lesson(home)) as lesson:
        assert classes.class_lists(lesson.record) == {"7B": ["Ana", "Ben", "Cy", "Dee"]}
        assert [rows[0].id for rows in lesson.unfinished()] == [5, 3]
        for game in (5, 3):
            (table,) = lesson.resume(game)
            assert table.game.paused and len(table.picture(2)) == 1


def with_deck(folder, version, name):
    """A dump holds no decks."""
    home = stored(folder, version)
    home.decks.mkdir()
    (home.decks / f"{name}.txt").write_text("\n".join(UNITS), "utf-8")
    return home


def words_in_play(teacher):
    return {entry.word for entry in teacher.stage.app.lesson.tables[0].game.start.words}


@pytest.mark.parametrize("name", ["Sea and land", "Renamed since"])
def test_the_saved_lessons_of_format_3_start(tmp_path, name):
    with closing(Teacher(with_deck(tmp_path, 3, name).folder)) as teacher:
        assert "Room code" in teacher.press("7B · German for beginners · Quick Recall").text
        assert "Würfeln" in teacher.restart().press("7B · Unit 2 · Draw Out").buttons()
        assert words_in_play(teacher) == set(list(WORDS)[5:])


def test_a_saved_lesson_of_format_2_starts_in_its_classs_language_and_follows_its_unit(tmp_path):
    home = with_deck(tmp_path, "2-everyone-plays", "Words 2026-09-01")
    with closing(sqlite3.connect(home.record)) as db, db:
        ticked = "json_set(value, '$.saved[0].form.topics', json_array('Unit 2'))"
        db.execute(f"UPDATE preferences SET value = {ticked} WHERE name = 'set-up of class 1'")

    with closing(Teacher(tmp_path)) as teacher:
        teacher.press("My words", "Check and edit").fill("Show topic", "Unit 2").fill("Topic's name", "Land")
        teacher.press("Rename topic", "Use these words", "Home", "7B · Land · Draw Out")
        assert "Würfeln" in teacher.buttons() and words_in_play(teacher) == set(list(WORDS)[5:])


def test_the_last_choices_of_format_1_are_still_offered(tmp_path):
    with closing(sqlite3.connect(stored(tmp_path, 1).record)) as db, db:
        db.execute("UPDATE preferences SET value = replace(value, 'draw-out-en', 'beginners-de')")

    with closing(Teacher(tmp_path)) as teacher:
        assert teacher.press("Draw Out").value("Deck") == "beginners-de"


def test_the_newest_format_has_a_stored_record(tmp_path):
    assert dump(stored(tmp_path, migrations.newest_version()))[0] == migrations.newest_version()


def add_events(home, game, *events, utc):
    with closing(sqlite3.connect(home.record)) as db, db:
        rows = [(game, utc, json.dumps(event, separators=(",", ":"))) for event in events]
        db.executemany("INSERT INTO events (game_id, utc, at, body) VALUES (?, ?, 0, ?)", rows)


def copy_start(home, game, **settings):
    """Adds a game that starts as another did. Returns its id."""
    with closing(sqlite3.connect(home.record)) as db, db:
        columns = "lesson_id, class_id, table_number, kind, utc"
        new = db.execute(f"INSERT INTO games ({columns}) SELECT {columns} FROM games WHERE id = ?", (game,)).lastrowid
        utc, body = db.execute("SELECT utc, body FROM events WHERE game_id = ? ORDER BY id", (game,)).fetchone()
        db.execute("INSERT INTO lesson_games VALUES (1, ?, ?, ?)", (new, utc, utc))
    start = json.loads(body)
    add_events(home, new, start | {"settings": start["settings"] | settings}, utc=utc)
    return new, start, utc


def test_sides_that_a_picked_drawer_renumbered_keep_the_numbers_that_they_were_played_with(tmp_path):
    home = stored(tmp_path, 2)
    game, start, utc = copy_start(home, 1)
    a, b, *others = start["sides"]
    arrived, picked = {"type": "Arrived", "pupil": 99, "side": 0}, {"type": "DrawerPicked", "pupil": b[0]}
    add_events(home, game, arrived, picked, {"type": "PieceMoved", "side": 0, "square": 4}, utc=utc)

    with closing(Record(home)) as record:
        played = rebuild(record.history(game))
    assert list(map(list, played.sides)) == [b, *others, [*a, 99]]
    assert played.points(played.side_of(b[0])) == 4


def test_a_stored_game_with_no_turns_that_was_resumed_a_week_later_is_in_both_lessons(tmp_path):
    home = stored(tmp_path, "2-everyone-plays")
    game, start, utc = copy_start(home, 2, way="hear")
    for word, later in ((0, 60), (1, 7 * 86400)):
        shown = {"type": "BoardsShown", "word": word, "entry": start["words"][word], "key": "", "job": "hear"}
        add_events(home, game, shown | {"again": False}, {"type": "BoardsMarked", "mark": 3}, utc=utc + later)

    assert drawgames.board_marks(tmp_path).query(f"game_id == {game}").lesson_id.tolist() == [1, 2]


def test_an_upgrade_that_is_short_of_space_says_how_much_it_needs(old, monkeypatch):
    before = dump(old)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))

    with pytest.raises(HomeError, match="needs 1 MB of free disk space"):
        Record(old, create=True)
    assert dump(old) == before


def test_a_deletion_that_format_1_left_unfinished_is_finished_in_every_backup(tmp_path):
    home = stored(tmp_path, 1)
    with closing(sqlite3.connect(home.record)) as db:
        db.executescript("UPDATE preferences SET value = 'true' WHERE name = 'unswept'")
        automatic_backups.keep(db, home, automatic_backups.Why.RESTORE, 10**9)

    with closing(Record(home, create=True)) as record:
        erasing.sweep(record, 2 * 10**9)
        assert erasing.is_swept(record)
    assert [copy.why for copy in automatic_backups.every_copy(home)] == [automatic_backups.Why.DAILY]
