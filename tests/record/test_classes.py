from contextlib import closing

import pytest

from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.record.store import Record
from drawgames.words.names import tell_apart


@pytest.fixture
def record(tmp_path):
    with closing(Record(Home(tmp_path), create=True)) as record:
        yield record


def keep(record, name, pupils):
    class_id = classes.find_class(record, name)
    ids = classes.enrol(record, class_id, pupils)
    classes.set_list(record, class_id, ids)
    return ids


def test_a_class_list_is_remembered_in_order_and_as_text(record):
    names = ["Zoë", "O'Neil'); DROP TABLE pupils; --", "明"]
    keep(record, "7'b", names)

    assert classes.class_lists(record) == {"7'b": names}


def test_a_known_pupil_keeps_their_id_but_only_in_their_own_class(record):
    ana, ben = keep(record, "7b", ["ana", "Ben"])

    assert keep(record, "7b", ["Ana"]) == [ana] != keep(record, "8a", ["Ana"])
    assert (classes.class_lists(record)["7b"], record.names()[ben]) == (["Ana"], "Ben")


def test_pupils_with_the_same_name_are_told_apart():
    assert tell_apart(["Ana", "ana", "Ana"]) == ["Ana", "ana (2)", "Ana (3)"]
