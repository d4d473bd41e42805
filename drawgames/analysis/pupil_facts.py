"""The teacher's view of each pupil: what they know, what they drew, and whether they took part."""

from dataclasses import dataclass, field
from statistics import median

from drawgames.analysis.progress import ClassProgress, PupilProgress
from drawgames.engine.values import PupilId
from drawgames.record.answers import FEWEST_CHANCES, QUIET_SHARE
from drawgames.record.drawings import Drawing


@dataclass(eq=False)
class PupilFacts:
    pupil: PupilId
    progress: PupilProgress
    drawn: list[Drawing] = field(default_factory=list)
    attempts: int = 0  # Turns in which they had a device and time to use it.
    tries: int = 0  # Those in which they guessed.
    heard: bool = False  # Any guess at all is recorded.
    quiet: bool = False


def pupil_facts(played: list[Drawing], progress: ClassProgress) -> list[PupilFacts]:
    """Of everyone who was in the room, or was asked a word."""
    there = set(progress.pupils).union(*(drawing.room | {drawing.drawer} for drawing in played))
    there.update(pupil for drawing in played for attempt in drawing.all_attempts for pupil in attempt.pupils)
    found = {pupil: PupilFacts(pupil, progress.pupils.get(pupil) or PupilProgress(pupil, [])) for pupil in there}
    for drawing in played:
        found[drawing.drawer].drawn.append(drawing)
        for attempt in drawing.all_attempts:
            for facts in map(found.__getitem__, attempt.pupils):
                facts.heard |= bool(attempt.guesses)
                if attempt.on_device and (attempt.whole or attempt.guesses):
                    facts.attempts += 1
                    facts.tries += bool(attempt.guesses)
    for facts in found.values():
        facts.heard |= any(answer.typed for answer in facts.progress.answers)
    if typing := [facts for facts in found.values() if facts.attempts >= FEWEST_CHANCES]:
        usual = median(facts.tries / facts.attempts for facts in typing)
        for facts in typing:
            facts.quiet = not facts.tries or facts.tries / facts.attempts < usual * QUIET_SHARE
    return list(found.values())
