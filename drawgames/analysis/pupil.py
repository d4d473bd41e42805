"""One pupil's own results. Nothing here names or ranks a classmate."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from drawgames.analysis.progress import PupilProgress
from drawgames.engine.values import DeviceId, Outcome, PupilId
from drawgames.record.answers import Answer
from drawgames.record.drawings import Drawing, WordId


@dataclass(frozen=True)
class Reading:
    """How well one of the pupil's own drawings was read."""

    drawing: Drawing
    got: int
    guessers: int  # 0 where the first right guess ended the turn.


@dataclass
class OwnWords:
    """What one pupil answered, drew and saw, oldest first."""

    progress: PupilProgress
    readings: list[Reading] = field(default_factory=list)
    seen: list[Drawing] = field(default_factory=list)  # They were there when its word was shown.

    @property
    def learnt(self) -> list[Answer]:
        """Missed the first time, and right the last. The latest first."""
        earliest = {answer.word: answer for answer in self.progress.answers[::-1]}
        missed = {word for word, answer in earliest.items() if not answer.correct}
        latest = {answer.word: answer for answer in self.progress.answers}
        return sorted((one for one in latest.values() if one.correct and one.word in missed), key=lambda one: -one.utc)

    @property
    def slips(self) -> list[Answer]:
        return list({answer.word: answer for answer in self.progress.answers if answer.spellings}.values())

    @property
    def others(self) -> list[Answer | Drawing]:
        """The words that came up, and that they neither drew nor gave evidence of."""
        listed = {*self.progress.evidence, *(reading.drawing.word for reading in self.readings)}
        met: list[Answer | Drawing] = [*self.seen, *self.progress.answers]
        return list({one.word: one for one in met if one.word not in listed}.values())

    def on_device(self, device: DeviceId) -> "OwnWords":
        """Anyone can tap a free name, so a device is told only what was played on it."""
        pupil = self.progress.pupil
        return OwnWords(
            PupilProgress(pupil, [one for one in self.progress.answers if one.device_of.get(pupil) == device]),
            [one for one in self.readings if one.drawing.devices.get(pupil) == device],
            [one for one in self.seen if one.devices.get(pupil) == device],
        )


class WordsByPupil(dict[PupilId, OwnWords]):
    """Only from turns that a pupil saw played to their end, so none of their words is secret from them."""

    def __init__(
        self,
        answers: Sequence[Answer],
        drawings: Iterable[Drawing],
        chances: Mapping[PupilId, dict[WordId, float]] | None = None,
    ) -> None:
        self._chances = chances or {}
        counted: dict[int, list[Answer]] = defaultdict(list)
        for answer in answers:
            if answer.counted:
                counted[id(answer.drawing)].append(answer)
            # An answer to a fouled drawing says nothing about the pupil, and its word may never have been shown.
            if answer.drawing is None or answer.drawing.played:
                for pupil in answer.pupils:
                    self[pupil].progress.answers.append(answer)
        for drawing in drawings:
            if drawing.played:
                self[drawing.drawer].readings.append(_reading(drawing, counted[id(drawing)]))
            if drawing.played or drawing.turn.outcome is Outcome.FOUL:
                for pupil in drawing.room:
                    self[pupil].seen.append(drawing)

    def __missing__(self, pupil: PupilId) -> OwnWords:
        return self.setdefault(pupil, OwnWords(PupilProgress(pupil, [], self._chances.get(pupil, {}))))


def _reading(drawing: Drawing, counted: list[Answer]) -> Reading:
    if drawing.put:
        return Reading(drawing, *drawing.count)  # The count that the class saw.
    return Reading(drawing, sum(any(guess.right for guess in one.typed) for one in counted), len(counted))
