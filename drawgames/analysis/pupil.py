"""One pupil's own results. Nothing here names or ranks a classmate."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from drawgames.analysis.answers import Answer, answer, tested
from drawgames.engine.values import DeviceId, Outcome, PupilId
from drawgames.record.answers import is_slip
from drawgames.record.drawings import Attempt, Drawing, WordId

KNOWN = (Answer.GOT, Answer.HINTED)


@dataclass(slots=True)
class Meeting:
    """A pupil and a word that someone else drew."""

    drawing: Drawing
    attempt: Attempt | None  # None for one who was there but not among the guessers.
    answer: Answer

    @property
    def spellings(self) -> list[str]:
        guesses = self.attempt.guesses if self.attempt else []
        return list(dict.fromkeys(guess.text for guess in guesses if guess.text and is_slip(guess)))


@dataclass(frozen=True)
class Reading:
    """How well one of the pupil's own drawings was read."""

    drawing: Drawing
    got: int
    guessers: int  # 0 where the first right guess ended the turn.


@dataclass(frozen=True)
class Step:
    """One lesson's progress."""

    lesson: int
    utc: float
    got: int
    tried: int
    so_far: int  # Different words got in this lesson or an earlier one.


@dataclass
class Story:
    """All that happened to one pupil, oldest first."""

    meetings: list[Meeting] = field(default_factory=list)
    drawn: list[Drawing] = field(default_factory=list)

    def latest(self) -> dict[WordId, Meeting]:
        """For each word, the last meeting that showed anything."""
        found: dict[WordId, Meeting] = {}
        for meeting in self.meetings:
            word = meeting.drawing.word
            if meeting.answer is not Answer.UNTESTED or word not in found or found[word].answer is Answer.UNTESTED:
                found[word] = meeting
        return found

    def words(self, *answers: str) -> list[Meeting]:
        return [meeting for meeting in self.latest().values() if meeting.answer in answers]

    def others(self) -> list[Meeting]:
        """The words that came up, and that they neither answered nor drew."""
        drawn = {drawing.word for drawing in self.drawn}
        return [meeting for meeting in self.words(Answer.UNTESTED) if meeting.drawing.word not in drawn]

    def slips(self) -> list[Meeting]:
        return list({meeting.drawing.word: meeting for meeting in self.meetings if meeting.spellings}.values())

    def readings(self) -> list[Reading]:
        counted = [(drawing, tested(drawing)) for drawing in self.drawn]
        return [Reading(drawing, sum(bool(c.right) for c in attempts), len(attempts)) for drawing, attempts in counted]

    def progress(self) -> list[Step]:
        lessons: dict[int, list[Meeting]] = defaultdict(list)
        for meeting in self.meetings:
            lessons[meeting.drawing.lesson.lesson_id].append(meeting)
        steps, known = [], set[WordId]()
        for lesson, meetings in lessons.items():
            got = {meeting.drawing.word for meeting in meetings if meeting.answer in KNOWN}
            tried = {meeting.drawing.word for meeting in meetings if meeting.answer is not Answer.UNTESTED}
            known |= got
            steps.append(Step(lesson, meetings[0].drawing.lesson.first_utc, len(got), len(tried), len(known)))
        return steps


def stories(drawings: Iterable[Drawing]) -> dict[PupilId, Story]:
    """Only turns that a pupil saw played to their end, so no word in a story is secret from them."""
    found: dict[PupilId, Story] = defaultdict(Story)
    for drawing in drawings:
        if drawing.played:
            found[drawing.drawer].drawn.append(drawing)
        elif drawing.turn.outcome is not Outcome.FOUL:  # Its word came up, though no answer to it is evidence.
            continue
        watching = set(drawing.room) - {drawing.drawer}
        for attempt in drawing.all_attempts:
            meeting = Meeting(drawing, attempt, answer(attempt))
            for pupil in attempt.pupils:
                found[pupil].meetings.append(meeting)
            watching.difference_update(attempt.pupils)
        for pupil in watching:
            found[pupil].meetings.append(Meeting(drawing, None, Answer.UNTESTED))
    return dict(found)


def on_device(story: Story, pupil: PupilId, device: DeviceId) -> Story:
    """Anyone can tap a free name, so a device is told only what was played on it."""
    return Story(
        [one for one in story.meetings if one.drawing.devices.get(pupil) == device],
        [drawing for drawing in story.drawn if drawing.devices.get(pupil) == device],
    )
