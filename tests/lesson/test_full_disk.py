"""The disk fills up in the middle of a game on devices."""

from contextlib import closing, contextmanager

import pytest

from drawgames.record.store import rebuild
from tests.devices.school import School
from tests.play import c
from tests.record.disk import fill, small_disk


@contextmanager
def really_full(school):
    filler = fill(school.lesson.home.folder)
    # The log's last page may still have room.
    with pytest.raises(Exception, match="is full"):
        school.call(lambda: [school.lesson.record.remember("n", n) for n in range(9)])
    yield
    filler.unlink()


@contextmanager
def refusing_writes(school):
    school.call(lambda: school.lesson.record.read("PRAGMA query_only=ON"))
    yield
    school.call(lambda: school.lesson.record.read("PRAGMA query_only=OFF"))


@pytest.fixture(params=[really_full, refusing_writes])
def full(request, tmp_path):
    if request.param is really_full:
        with small_disk(tmp_path):
            yield request.param
    else:
        yield request.param


def test_the_game_stands_still_says_so_sparingly_and_goes_on_when_there_is_room(full, tmp_path):
    with closing(School(tmp_path, ("Ana", "Ben", "Cy", "Dee"))) as school:
        ana, ben, cy = map(school.join, ["Ana", "Ben", "Cy"])
        school.start(joined_only=True)
        (table,) = school.lesson.tables
        ana.press("Next")
        ana.press("StartDrawing")
        ben.guess("before")
        cy.drop()

        with full(school):
            ben.guess("during")
            stopped_at = table.now
            cy.connect()
            school.join("Dee")
            school.wait(30)
            assert table.now == stopped_at
            assert table.game == school.call(lambda: rebuild(school.lesson.record.history(table.id)))
            assert "could not save that" in ben.notices[-1]
            assert 1 <= len(school.trouble) <= 7
            assert "space" in school.trouble[0]

        school.wait(1)
        assert (table.game.paused, table.game.offline, table.now) == (True, set(), stopped_at)
        school.call(lambda: table.obey(c.Resume()))
        school.settle()
        cy.guess("after")
        assert school.join("Dee").token
        assert [guess.text for guess in school.turn.guesses] == ["before", "after"]
        assert table.game == school.call(lambda: rebuild(school.lesson.record.history(table.id)))
        assert not school.lesson.home.log.exists()


def test_the_teacher_can_leave_a_game_that_cannot_be_saved(tmp_path):
    with closing(School(tmp_path)) as school:
        for name in ("Ana", "Ben"):
            school.join(name)
        school.start()
        with refusing_writes(school):
            school.call(school.lesson.put_away)
        assert school.lesson.tables == []
