from contextlib import closing

import pytest

from drawgames.record.home import Home, HomeError
from drawgames.record.store import Record, rebuild
from tests.lesson.bench import drawing, lesson_in


def test_a_game_opens_again_from_the_record_alone_and_its_events_hold_no_names(tmp_path):
    with lesson_in(tmp_path) as lesson:
        table = drawing(lesson)

    with closing(Record(Home(tmp_path))) as record:
        assert rebuild(record.history(table.id)) == table.game
        assert "Ana" not in repr(record.read("SELECT body FROM events"))
        assert record.read("PRAGMA journal_mode") == [("wal",)]


def test_reading_a_home_without_a_record_leaves_it_as_it_is(tmp_path):
    with closing(Record(Home(tmp_path))) as record:
        assert (record.games(), record.recall("deck"), list(tmp_path.iterdir())) == ([], None, [])


def test_a_newer_record_is_refused_and_unchanged(tmp_path):
    home = Home(tmp_path)
    with closing(Record(home, create=True)) as record:
        record.read("PRAGMA user_version=99")
    before = home.record.read_bytes()

    with pytest.raises(HomeError, match="newer drawgames"):
        Record(home)
    assert home.record.read_bytes() == before


def test_a_damaged_record_gets_a_plain_message(tmp_path):
    Home(tmp_path).record.write_bytes(b"not a record" * 99)

    with pytest.raises(HomeError, match="is damaged"):
        Record(Home(tmp_path))
