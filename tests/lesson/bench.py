"""A lesson in a temporary home, on a clock that the test moves."""

from contextlib import closing, contextmanager

from drawgames.lesson.lesson import Lesson
from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.words.deck import Deck
from tests.commands import c, settings_of
from tests.games.driver import Dice, made_up
from tests.starting import new_game


class Clock:
    now = 1e9

    def __call__(self):
        return self.now


@contextmanager
def lesson_in(folder):
    with closing(Lesson(Home(folder), Clock(), Dice())) as lesson:
        yield lesson


def wait(lesson, seconds):
    for _ in range(seconds):
        lesson.clock.now += 1
        lesson.tick()


def drawing(lesson):
    """A table at which Ana has just begun to draw for Ben."""
    class_id = classes.find_class(lesson.record, "7b")
    sides = [[pupil] for pupil in classes.enrol(lesson.record, class_id, ["Ana", "Ben"])]
    start = new_game(settings_of("draw_out"), sides, Deck("test", "en", made_up(12)), lesson.chance)
    (table,) = lesson.lay_out(class_id, start)
    table.obey(c.Next(0))
    table.obey(c.StartDrawing(1))
    return table
