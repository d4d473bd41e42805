"""Seeded lessons in which anything can happen next. After each step, the room and its games must agree."""

from contextlib import closing, suppress
from random import Random

import pytest

from drawgames.engine.values import Refused
from drawgames.games import GAMES
from drawgames.lesson.form import SetUpForm
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Seating
from drawgames.lesson.set_up import keep_class
from drawgames.record.home import Home
from tests.devices.school import WORDS, start_in, use_power


class Walk:
    def __init__(self, folder, seed):
        self.now, self.chance = 1_800_000_000.0, Random(seed)
        self.lesson = Lesson(Home(folder), lambda: self.now, Random(seed))
        self.form = SetUpForm(names="\n".join("ABCDEFGHIJ"), words="\n".join(WORDS), language="en")
        self.room = Room(self.lesson, Seating(keep_class(self.lesson, self.form), listed=True))

    def join(self):
        free = [pupil for pupil in self.room.roster() if pupil not in self.room.taken()]
        self.room.join(self.chance.sample(free, min(len(free), self.chance.choice([1, 1, 1, 2]))))

    def come_or_go(self):
        for device in self.room.seating.devices.values():
            if device.id not in self.room.online and self.chance.random() < 0.7:
                self.room.returned(device)
            elif self.chance.random() < 0.15:
                self.room.dropped(device)

    def order(self):
        order = self.chance.choice(["free_seat", "remove", "bring_back", "bring_back", "move", "seat_with"])
        table = self.chance.choice([table.id for table in self.lesson.tables] or [0])
        pupil, neighbour = self.chance.choices(self.room.roster(), k=2)
        use_power(self.room, order, pupil=pupil, neighbour=neighbour, table=table)

    def play(self):
        for name in ("Resume", self.chance.choice(["Next", "StartDrawing", "Skip", "NobodyGotIt", "Undo"])):
            use_power(self.room, "rule", type=name)
        for _ in range(6):
            self.now += 4
            self.lesson.tick()
            for table in self.lesson.tables:
                table.keep_going()

    def change_game(self):
        self.now += 1
        if self.lesson.tables:
            self.lesson.put_away()
        elif self.lesson.unfinished() and self.chance.random() < 0.5:
            self.lesson.resume(self.chance.choice(self.lesson.unfinished())[0].id)
            self.room = Room.reopen(self.lesson)
            assert all(table.game.paused or table.game.end for table in self.lesson.tables)
        else:
            kind = self.chance.choice(list(GAMES))
            start_in(self.room, self.form, kind, at_tables=self.chance.random() < 0.7 and GAMES[kind].plan.has_tables)

    def check(self):
        room, playing = self.room, [table for table in self.lesson.tables if not table.game.end]
        devices = room.seating.devices.values()
        seated = [pupil for device in devices for pupil in device.pupils]
        assert len(seated) == len(set(seated)) and not room.seating.removed.intersection(seated)
        for device in devices:
            assert device.pupils[0] not in device.borrowers, "a device has an owner"
            assert len(set(map(room.table_of, device.pupils))) == 1, "a device is at one table"
        for table in playing:
            game = table.game
            here = {pupil for side in game.sides for pupil in side} - game.absent
            assert {pupil for pupil in seated if room.table_of(pupil) is table} <= here
            for pupil in here:
                device = room.seating.device_of(pupil)
                assert room.table_of(pupil) is table and pupil not in room.seating.removed
                assert game.devices.get(pupil) == (device and device.id)
                assert (pupil in game.offline) == bool(device and device.id not in room.online)
                assert device or not game.needs_devices
        if playing and len(playing) == len(self.lesson.tables):
            assert all(map(room.table_of, seated)), "nobody who has joined is left waiting"


@pytest.mark.parametrize("seed", range(12))
def test_the_room_and_its_games_always_agree(tmp_path, seed):
    walk = Walk(tmp_path, seed)
    steps = [walk.join] * 3 + [walk.order] * 3 + [walk.come_or_go, walk.play, walk.play, walk.change_game]
    with closing(walk.lesson):
        for step in [walk.join] * 6 + walk.chance.choices(steps, k=120):
            with suppress(Refused):
                step()
            walk.check()
