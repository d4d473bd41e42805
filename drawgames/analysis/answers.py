"""What one guesser's chance at one drawing shows about what they know."""

from enum import StrEnum

from drawgames.engine.values import Mode
from drawgames.record.answers import is_slip
from drawgames.record.drawings import Attempt, Drawing, Ended


class Answer(StrEnum):
    GOT = "got"
    HINTED = "hinted"
    NEARLY = "nearly"  # Known, but misspelt or with the wrong article.
    MISSED = "missed"
    UNTESTED = "untested"  # Silent in a spoken game, offline, or beaten to it.


def answer(attempt: Attempt) -> Answer:
    if attempt.right:
        return Answer.HINTED if attempt.right.hinted else Answer.GOT
    if any(map(is_slip, attempt.guesses)):
        return Answer.NEARLY
    return Answer.MISSED if attempt.whole and (attempt.on_device or attempt.guesses) else Answer.UNTESTED


def tested(drawing: Drawing) -> list[Attempt]:
    """The attempts that can be counted as shares of the class. In a race only the quickest gets to answer."""
    if drawing.mode is Mode.FIRST:
        return []
    if drawing.put:
        return drawing.attempts  # The count that the class saw.
    # A count of the quick ones alone would make any word look easy.
    if any(not attempt.whole and attempt.ended in (Ended.BEATEN, Ended.STOPPED) for attempt in drawing.attempts):
        return []
    return [attempt for attempt in drawing.attempts if attempt.whole or attempt.right]
