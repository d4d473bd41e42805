import pytest

import drawgames
from drawgames.engine.values import Refused
from drawgames.lesson.room import Room
from drawgames.record import classes
from drawgames.record.drawers import class_past


def play(school, name):
    school.game(name, "Ben", devices=f"{name} Ben").draw().at(5).types("Ben", "Hund").draw().at(9).types(name, "Katze")
    school.drops(name)
    return school.next_week().id(name)


def test_merged_entries_are_one_pupil_everywhere_and_no_event_changes(school):
    anna, anne, ana = (play(school, name) for name in ("Anna", "Anne", "Ana"))
    classes.set_list(school.record, school.class_id, [school.id("Ben"), anna])
    events, attempts = school.record.read("SELECT * FROM events"), drawgames.attempts(school.home.folder)
    classes.merge(school.record, anna, anne)
    classes.merge(school.record, anne, ana)

    assert school.record.read("SELECT * FROM events") == events
    assert drawgames.attempts(school.home.folder).equals(attempts.replace(["Anna", "Anne"], "Ana"))
    assert classes.class_lists(school.record) == {"7B": ["Ben", "Ana"]}
    assert class_past(school.record, school.class_id, "de").drawers["Hund"] == {ana}
    with school.study() as study:
        assert len(study.classes[0].pupils_by_name(study.names)) == 2
    (table,) = school.lesson.resume(1)
    assert (table.game.sides[0], table.game.offline, table.game.devices[ana]) == ((ana,), {ana}, 0)


def test_two_who_played_in_one_game_cannot_be_merged_even_by_way_of_a_third(school):
    anna, ana = play(school, "Anna"), play(school, "Ana")
    school.lesson.resume(1)
    Room.without_devices(school.lesson, school.class_id).admit("Late")
    classes.merge(school.record, anna, ana)

    for other in ("Ben", "Late"):
        with pytest.raises(Refused, match=f"{other} and Ana both played in one game on"):
            classes.merge(school.record, school.id(other), ana)


def test_only_two_pupils_of_one_class_can_be_merged(school):
    ana, eve = play(school, "Ana"), school.game("Eve", "Fay", class_name="8C").id("Eve")

    for other in (ana, eve):
        with pytest.raises(Refused, match="two different pupils of the same class"):
            classes.merge(school.record, ana, other)
