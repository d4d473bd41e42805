"""Each pupil's results at the end of a game, worked out in the background."""

from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial

from drawgames.analysis.pupil import lesson_results_html
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Device
from drawgames.lesson.table import Table
from drawgames.lesson.thread import LessonThread
from drawgames.record.store import Record
from drawgames.rules.terms import DeviceId, PupilId


class OwnResults:
    """Kept by device, so that whoever takes a name afterwards, or has lent it a device, does not get its results."""

    def __init__(self, thread: LessonThread, room: Room, on_ready: Callable[[Iterable[DeviceId]], None]) -> None:
        self._thread, self._room, self._on_ready = thread, room, on_ready
        self._pages: dict[tuple[DeviceId, PupilId], str] = {}
        self._finished: list[Table] = []

    def of(self, device: Device) -> dict[PupilId, str]:
        return {pupil: self._pages[device.id, pupil] for pupil in device.owners if (device.id, pupil) in self._pages}

    def clear(self) -> None:
        self._pages.clear()

    def finished(self, table: Table) -> None:
        self._finished.append(table)

    def tick(self) -> None:
        """Tables that end together share one reading of the lesson, or the gallery would wait behind them all."""
        tables, self._finished = self._finished, []
        playing = {device for table in tables for device in table.game.devices.values()}
        devices = (device for device in self._room.seating.devices.values() if device.id in playing)
        if owners := {pupil: device.id for device in devices for pupil in device.owners}:
            self._thread.in_background(partial(self._work_out, tables[0].id, list(owners)), partial(self._take, owners))

    def _work_out(self, game: int, pupils: list[PupilId]) -> dict[PupilId, str]:
        home = self._room.lesson.home
        with closing(Record(home)) as record:
            lesson = record.game(game).stretches[-1].lesson_id
            return lesson_results_html(record, home, lesson, pupils, self._room.locale)

    def _take(self, owners: dict[PupilId, DeviceId], pages: dict[PupilId, str]) -> None:
        self._pages |= {(owners[pupil], pupil): html for pupil, html in pages.items()}
        self._on_ready(set(owners.values()))
