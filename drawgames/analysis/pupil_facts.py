"""The teacher's view of the pupils: who took little part, and the class's progress."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import median

from drawgames.analysis.answers import Answer, answer, tested
from drawgames.analysis.pupil import KNOWN, Step, Story, stories
from drawgames.engine.values import PupilId
from drawgames.record.drawings import Drawing, WordId

FEWEST_CHANCES = 3
QUIET_SHARE = 1 / 3
"""Of how often the middle pupil of the class guesses."""


@dataclass
class PupilFacts:
    pupil: PupilId
    story: Story
    marks: dict[WordId, str]  # An answer, or "drew".
    steps: dict[int, Step]  # By lesson.
    attempts: int  # Turns in which they had a device and time to use it.
    tries: int  # Those in which they guessed.
    heard: bool  # Any guess at all is recorded.
    quiet: bool = False

    def count(self, *answers: str) -> int:
        return sum(mark in answers for mark in self.marks.values())


@dataclass(frozen=True)
class LessonFacts:
    id: int
    utc: float
    drawings: int
    guessed: int  # Without the hint.
    answers: int  # In turns where everyone could answer.
    right: int


def pupil_facts(drawings: list[Drawing]) -> list[PupilFacts]:
    pupils = [_facts(pupil, story) for pupil, story in stories(drawings).items()]
    typing = [facts for facts in pupils if facts.attempts >= FEWEST_CHANCES]
    if typing:
        usual = median(facts.tries / facts.attempts for facts in typing)
        for facts in typing:
            facts.quiet = not facts.tries or facts.tries / facts.attempts < usual * QUIET_SHARE
    return pupils


def lesson_facts(drawings: list[Drawing]) -> list[LessonFacts]:
    lessons: dict[int, list[Drawing]] = defaultdict(list)
    for drawing in drawings:
        if drawing.played:
            lessons[drawing.lesson.lesson_id].append(drawing)
    found = []
    for lesson, played in lessons.items():
        answers = [answer(attempt) for drawing in played for attempt in tested(drawing)]
        guessed = sum(bool((first := drawing.first_right) and not first.hinted) for drawing in played)
        right = sum(given in KNOWN for given in answers)
        found.append(LessonFacts(lesson, played[0].lesson.first_utc, len(played), guessed, len(answers), right))
    return found


def _facts(pupil: PupilId, story: Story) -> PupilFacts:
    marks = {drawing.word: "drew" for drawing in story.drawn}
    for word, meeting in story.latest().items():
        if meeting.answer is not Answer.UNTESTED:
            marks[word] = meeting.answer.value
    attempts = [meeting.attempt for meeting in story.meetings if meeting.attempt]
    typed = [attempt for attempt in attempts if attempt.on_device and (attempt.whole or attempt.guesses)]
    return PupilFacts(
        pupil=pupil,
        story=story,
        marks=marks,
        steps={step.lesson: step for step in story.progress()},
        attempts=len(typed),
        tries=sum(bool(attempt.guesses) for attempt in typed),
        heard=any(attempt.guesses for attempt in attempts),
    )
