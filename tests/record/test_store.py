from contextlib import closing

from drawgames.record.home import Home
from drawgames.record.store import Record, rebuild
from tests.play import RecordedPlay, ana_draws


def test_a_game_opens_again_from_the_record_alone_and_its_events_hold_no_names(tmp_path):
    with RecordedPlay(tmp_path) as school:
        table = ana_draws(school)

    with closing(Record(Home(tmp_path))) as record:
        assert rebuild(record.history(table.id)) == table.game
        assert "Ana" not in repr(record.read("SELECT body FROM events"))
        assert record.read("PRAGMA journal_mode") == [("wal",)]


def test_reading_a_home_without_a_record_leaves_it_as_it_is(tmp_path):
    with closing(Record(Home(tmp_path))) as record:
        assert (record.games(), record.recall("deck"), list(tmp_path.iterdir())) == ([], None, [])
