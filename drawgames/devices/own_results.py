"""Each pupil's results at the end of a game, worked out in the background."""

from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial

from drawgames.analysis.own_pages import OwnPages
from drawgames.analysis.pupil import OwnWords, WordsByPupil
from drawgames.engine.values import DeviceId, PupilId
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.seating import Device
from drawgames.lesson.thread import LessonThread
from drawgames.record.answers import read_answers
from drawgames.record.drawings import read_play
from drawgames.record.scope import Scope
from drawgames.record.store import Record

Reader = tuple[DeviceId, PupilId]


class OwnResults:
    """Kept by device, so that whoever takes a name afterwards, or has lent it a device, does not get its results."""

    def __init__(self, thread: LessonThread, room: Room, on_ready: Callable[[Iterable[DeviceId]], None]) -> None:
        self._thread, self._room, self._on_ready = thread, room, on_ready
        self._told: dict[Reader, tuple[OwnWords, str]] = {}
        self._saving: set[Reader] = set()
        self._finished: list[RunningGame] = []

    def of(self, device: Device) -> dict[PupilId, str]:
        return {pupil: self._told[device.id, pupil][1] for pupil in device.owners if (device.id, pupil) in self._told}

    def save(self, device: Device, pupil: PupilId, then: Callable[[str], None]) -> None:
        """Makes the page to keep. Presses that come meanwhile are dropped."""
        seat, home = (device.id, pupil), self._room.lesson.home
        if pupil not in self.of(device) or seat in self._saving:
            return
        own, name = self._told[seat][0], self._room.names[pupil]
        self._saving.add(seat)

        def page() -> str:
            try:
                with closing(Record(home)) as record:
                    return OwnPages(record, home, self._room.locale).to_keep(own, name)
            finally:
                self._thread.submit(partial(self._saving.discard, seat))

        self._thread.in_background(page, then)

    def clear(self) -> None:
        self._told.clear()

    def finished(self, table: RunningGame) -> None:
        self._finished.append(table)

    def tick(self) -> None:
        """Tables that end together share one reading of the lesson, or the gallery would wait behind them all."""
        tables, self._finished = self._finished, []
        playing = {device for table in tables for device in table.game.devices.values()}
        devices = (device for device in self._room.seating.devices.values() if device.id in playing)
        if seats := [(device.id, pupil) for device in devices for pupil in device.owners]:
            self._thread.in_background(partial(self._work_out, tables[0].id, seats), self._take)

    def _work_out(self, game: int, seats: list[Reader]) -> dict[Reader, tuple[OwnWords, str]]:
        home = self._room.lesson.home
        with closing(Record(home)) as record:
            drawings, questions = read_play(record, Scope(lesson_id=record.game(game).stretches[-1].lesson_id))
            words = WordsByPupil(read_answers(drawings, questions, marks=()), drawings)
            told = {(device, pupil): words[pupil].on_device(device) for device, pupil in seats}
            pages = OwnPages(record, home, self._room.locale)
            return {seat: (own, pages.on_device(own)) for seat, own in told.items()}

    def _take(self, told: dict[Reader, tuple[OwnWords, str]]) -> None:
        self._told |= told
        self._on_ready({device for device, _ in told})
