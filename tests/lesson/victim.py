"""A lesson with a simulated teacher, in a process of its own that is there to be killed."""

import socket
import threading
from pathlib import Path
from random import Random

from drawgames.devices.room_server import RoomServer
from drawgames.engine.values import Phase
from drawgames.games.steps import GoOn, SteppedGame
from drawgames.lesson.form import SetUpForm
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Seating
from drawgames.lesson.set_up import keep_class
from drawgames.lesson.thread import LessonThread
from drawgames.record.home import Home
from tests.devices.school import start_in
from tests.play import c, tidy_up

NAMES = [f"Pupil {number}" for number in range(35)]
FORM = SetUpForm(names="\n".join(NAMES), deck="beginners-en", numbers={"squares": "30"})
TURN_SECONDS = 1


def teach(folder, kind, at_tables, seed, pipe):
    """Resumes the unfinished game, or starts one. Sends the port and the code, and then "playing"."""
    lesson = Lesson(Home(Path(folder)), chance=Random(seed))
    thread = LessonThread(lesson)
    thread.on_trouble.append(lambda trouble: pipe.send(("trouble", trouble)))
    hub, playing = RoomServer(thread), False

    def open_room():
        tidy_up(lesson)
        if unfinished := lesson.unfinished():
            tables = lesson.resume(unfinished[0][0].id)
            assert all(table.game.paused or table.game.end for table in tables)
            hub.open(Room.reopen(lesson))
        else:
            hub.open(Room(lesson, Seating(keep_class(lesson, FORM), listed=True, port=_free_port())))
        pipe.send(("open", hub.room.seating.port, hub.room.seating.key))
        thread.on_tick.append(tick)

    def tick():
        nonlocal playing
        if playing:
            for table in lesson.tables:
                _go_on(table, lesson.chance)
        elif len(hub.room.online) == len(NAMES):
            if not lesson.tables:
                start_in(hub.room, FORM, kind, at_tables=at_tables, size=5, seed=seed)
            for table in lesson.tables:
                table.obey(c.Resume())
                _go_on(table, lesson.chance)
            playing = True
            pipe.send(("playing",))

    thread.submit(open_room)
    threading.Event().wait(120)


def _go_on(table, chance):
    if isinstance(table.game, SteppedGame):
        table.obey(GoOn(0))  # The teacher's Start. Later it changes nothing.
        return
    turn = table.game.current_turn
    if turn and not turn.ending and turn.seconds(table.now) > TURN_SECONDS:
        guessed = chance.random() < 0.3
        table.obey(c.SayGuess(turn.id, table.game.scorers(turn)[0]) if guessed else c.NobodyGotIt(turn.id))
    if not table.game.open_turns:
        table.obey(c.Next(table.game.current))
    if table.game.current_turn.phase is Phase.READY:
        table.obey(c.StartDrawing(table.game.current))


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
