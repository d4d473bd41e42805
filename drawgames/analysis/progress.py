"""What one class knows, word by word and pupil by pupil. docs/rules.md says what counts as knowing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property
from itertools import takewhile
from statistics import fmean

from drawgames.analysis.knowledge import chances
from drawgames.engine.values import PupilId
from drawgames.games.whiteboards import ALL, BoardTask
from drawgames.record.answers import Answer, Cue, Grade
from drawgames.record.drawings import BoardMark, Drawing, WordId
from drawgames.record.store import LESSON_GAP
from drawgames.words.deck import Entry

TO_TEACH = 5
NEARLY_KNOWN = 0.25  # What a misspelt or helped answer counts for when words are put in order.
DAYS_UNTIL_DUE = (2, 7, 21, 60)  # After the first, second, third and later lessons in a row in which a word was known.
FEWEST_TO_JUDGE_A_PUPIL = 3


class How(StrEnum):
    """How a class was asked. Only checks of one kind are compared."""

    TYPED = "typed"
    SPOKEN = "spoken"  # Or any other turn that the first right guess ends.
    WRITTEN = "written"  # On whiteboards.
    HEARD = "heard"  # On whiteboards.


class Why(StrEnum):
    """The one reason that a word needs work."""

    NOT_KNOWN = "not known"
    MISSPELT = "misspelt"
    HELPED = "with help"
    NOT_GOT = "not got"
    NEARLY = "nearly"  # With those who only misspelt it, enough of the class has the word.
    UNGUESSED = "unguessed"
    MARKED_LOW = "marked low"


@dataclass
class Check:
    """One word in one lesson. It has `answers` if it was typed, `turns` if spoken, and a `mark` on whiteboards."""

    how: How
    lesson: int
    utc: float
    entry: Entry
    answers: list[Answer] = field(default_factory=list)
    turns: list[Drawing] = field(default_factory=list)
    mark: int = 0
    of_the_class: bool = True  # Or only a few of those who were there were asked.
    of_a_picked_few: bool = False  # They were asked because it is weak for them, so it puts no word on the list.

    @cached_property
    def grades(self) -> Counter[Grade]:
        return Counter(answer.grade for answer in self.answers if not answer.untested)

    @property
    def asked(self) -> int:
        """Guessers, or spoken turns."""
        return len(self.answers or self.turns)

    @property
    def tested(self) -> int:
        """Those of them who had a fair chance to show that they know it."""
        return self.grades.total() or len(self.turns)

    @property
    def knew(self) -> int:
        return self.grades[Grade.KNEW] + sum(drawing.first_right is not None for drawing in self.turns)

    @property
    def from_drawing(self) -> int:
        return sum(answer.correct and answer.cue is Cue.DRAWING for answer in self.answers)

    @property
    def share(self) -> float:
        return self.mark / ALL if self.mark else self.knew / (self.tested or 1)

    @property
    def parts(self) -> dict[str, int]:
        """The parts of its bar. A mark is so many quarters of the class."""
        knew, tested = (self.mark, ALL) if self.mark else (self.knew, self.tested)
        parts = {"knew": knew, "misspelt": self.grades[Grade.MISSPELT], "helped": self.grades[Grade.HELPED]}
        return parts | {"missed": tested - sum(parts.values()), "untested": self.asked - self.tested}

    @property
    def spellings(self) -> Counter[str]:
        """Of those who never got it right."""
        return Counter(text for answer in self.answers if answer.grade is Grade.MISSPELT for text in answer.spellings)

    @property
    def low(self) -> bool:
        return self.share < 2 / 3 and not self.of_a_picked_few

    @cached_property
    def drawing_only(self) -> bool:
        """Nobody was asked from the meaning, so a miss may be the drawing's fault."""
        return self.how is not How.HEARD and all(answer.cue is not Cue.MEANING for answer in self.answers)

    @property
    def had_drawings(self) -> bool:
        return 2 * sum(answer.drawing is not None for answer in self.answers) > len(self.answers)

    @property
    def hard_to_draw(self) -> bool:
        return self.had_drawings and not self.low and 2 * self.from_drawing < self.knew


@dataclass(eq=False)
class WordProgress:
    word: WordId
    checks: list[Check]  # Oldest first.
    chance: float = 0  # That a pupil knows it. It orders words, and is not shown.

    @property
    def entry(self) -> Entry:
        return self.checks[-1].entry

    @cached_property
    def telling(self) -> list[Check]:
        """A few pupils do not speak for the class. Failing to read a word that is hard to draw is no news."""
        found: list[Check] = []
        fair = [check for check in self.checks if not check.of_a_picked_few] or self.checks
        for check in [check for check in fair if check.of_the_class] or fair:
            known_as_hard = any(earlier.hard_to_draw for earlier in found) and not found[-1].low
            if not (known_as_hard and check.low and check.drawing_only):
                found.append(check)
        return found

    @property
    def latest(self) -> Check:
        """The check that says where the word stands."""
        return self.telling[-1]

    @property
    def then(self) -> Check | None:
        """The first check of the latest one's kind, if that was in an earlier lesson."""
        alike = (check for check in self.telling if check.how is self.latest.how)
        # A word that is hard to draw may have been known all along.
        first = next(check for check in alike if not (self.hard_to_draw and check.low and check.drawing_only))
        return None if first is self.latest else first

    @property
    def needs_work(self) -> bool:
        return self.latest.low

    @property
    def hard_to_draw(self) -> bool:
        drawn = [check for check in self.telling if check.had_drawings and not check.low]
        return not self.needs_work and bool(drawn) and drawn[-1].hard_to_draw

    @property
    def reason(self) -> Why | None:
        check = self.latest
        if not check.low:
            return None
        if not check.answers:
            return Why.MARKED_LOW if check.mark else Why.UNGUESSED
        misses = (Grade.NOT_KNOWN, Grade.MISSPELT, Grade.HELPED, Grade.NOT_GOT)
        commonest, slips = max(misses, key=check.grades.__getitem__), check.grades[Grade.MISSPELT]
        if commonest is not Grade.MISSPELT and 3 * (check.knew + slips) >= 2 * check.tested:
            return Why.NEARLY
        return Why(commonest.value)


@dataclass(frozen=True)
class Growth:
    """One pupil in one lesson."""

    lesson: int
    utc: float
    knew: int
    asked: int
    known_so_far: int  # The words that they knew when last asked, by the end of this lesson.


@dataclass(eq=False)
class PupilProgress:
    pupil: PupilId
    answers: list[Answer]  # All of theirs, practice too. Oldest first.
    chances: dict[WordId, float] = field(default_factory=dict)
    hard_for_all: Set[WordId] = frozenset()  # The words that need work, or are hard to draw.

    @cached_property
    def evidence(self) -> dict[WordId, list[Answer]]:
        found: dict[WordId, list[Answer]] = defaultdict(list)
        for answer in self.answers:
            if answer.first:
                found[answer.word].append(answer)
        return dict(found)

    @cached_property
    def weakest_first(self) -> list[Answer]:
        """Their latest evidence of each word."""
        latest = (own[-1] for own in self.evidence.values())
        return sorted(latest, key=lambda answer: (answer.correct, self.chances.get(answer.word, 0), answer.word))

    @property
    def known(self) -> list[Answer]:
        """The latest first."""
        return sorted((answer for answer in self.weakest_first if answer.correct), key=lambda answer: -answer.utc)

    @property
    def to_practise(self) -> list[Answer]:
        return [answer for answer in self.weakest_first if not answer.correct]

    @property
    def needs_help(self) -> bool:
        """They missed more words than they knew. A slip is no miss, nor is a drawing that few could read."""
        unread = (one for one in self.to_practise if one.grade is Grade.NOT_GOT and one.word in self.hard_for_all)
        excused = len(list(unread)) + sum(one.grade is Grade.MISSPELT for one in self.to_practise)
        return len(self.evidence) >= FEWEST_TO_JUDGE_A_PUPIL and len(self.to_practise) - excused > len(self.known)

    @cached_property
    def growth(self) -> list[Growth]:
        lessons: dict[int, list[Answer]] = defaultdict(list)
        for answer in self.answers:
            if answer.first:
                lessons[answer.lesson.lesson_id].append(answer)
        found, knows = [], dict[WordId, bool]()
        for lesson, answers in lessons.items():
            knows |= {answer.word: answer.correct for answer in answers}
            knew = sum(answer.correct for answer in answers)
            found.append(Growth(lesson, answers[0].lesson.first_utc, knew, len(answers), sum(knows.values())))
        return found

    def due(self, now: float) -> list[WordId]:
        """The weakest first."""
        asked = ((one.word, self.evidence[one.word]) for one in self.weakest_first)
        return [word for word, own in asked if _is_due([answer.correct for answer in own], own[-1].utc, now)]


def _is_due(knew: Sequence[bool], last_utc: float, now: float) -> bool:
    """`knew` has each lesson in which the word was asked."""
    in_a_row = len(list(takewhile(bool, reversed(knew))))
    if not in_a_row:
        return now - last_utc >= LESSON_GAP
    days = (date.fromtimestamp(now) - date.fromtimestamp(last_utc)).days
    return days >= DAYS_UNTIL_DUE[min(in_a_row, len(DAYS_UNTIL_DUE)) - 1]


class ClassProgress:
    """Results, pupils' pages and the choice of the next words all ask this, so they cannot disagree."""

    def __init__(self, answers: list[Answer], drawings: Iterable[Drawing], marks: Iterable[BoardMark]) -> None:
        own: dict[PupilId, list[Answer]] = defaultdict(list)
        for answer in answers:
            for pupil in answer.pupils:
                own[pupil].append(answer)
        self.pupils = {pupil: PupilProgress(pupil, theirs) for pupil, theirs in own.items()}
        by_word: dict[WordId, dict[PupilId, float]] = defaultdict(dict)
        evidence = [(pupil, one.word, one.correct) for one in answers if one.first for pupil in one.pupils]
        for (pupil, word), chance in chances(evidence).items():
            self.pupils[pupil].chances[word] = by_word[word][pupil] = chance
        self.words = {word: WordProgress(word, checks) for word, checks in _checks(answers, drawings, marks).items()}
        for word, one in self.words.items():
            asked = [by_word[word][pupil] for answer in one.latest.answers for pupil in answer.pupils]
            one.chance = fmean(asked) if asked else one.latest.share
        hard_for_all = {word for word, one in self.words.items() if one.needs_work or one.hard_to_draw}
        for own_progress in self.pupils.values():
            own_progress.hard_for_all = hard_for_all

    @cached_property
    def need_work(self) -> list[WordProgress]:
        """The least known first. Where only a drawing was missed, the word may be known, so it counts for less."""

        def known(one: WordProgress) -> float:
            check = one.latest
            nearly = check.grades[Grade.MISSPELT] + check.grades[Grade.HELPED]
            chance = one.chance + NEARLY_KNOWN * nearly / (check.tested or 1)
            return (1 + chance) / 2 if check.drawing_only and not check.mark else chance

        return sorted((one for one in self.words.values() if one.needs_work), key=lambda one: (known(one), one.word))

    @property
    def to_teach(self) -> list[WordProgress]:
        return self.need_work[:TO_TEACH]

    @property
    def hard_to_draw(self) -> list[WordProgress]:
        return sorted((one for one in self.words.values() if one.hard_to_draw), key=lambda one: one.word)

    @property
    def then_and_now(self) -> list[WordProgress]:
        """The words that have been checked in the same way in two lessons."""
        return sorted((one for one in self.words.values() if one.then), key=lambda one: one.word)

    @cached_property
    def weakest_pupils_first(self) -> list[PupilProgress]:
        judged = (one for one in self.pupils.values() if one.chances)
        return sorted(judged, key=lambda one: (not one.needs_help, fmean(one.chances.values())))

    def due(self, now: float) -> list[WordProgress]:
        """The words that need work, and then those that are due for a third of the pupils who have met them."""
        met = Counter(word for one in self.pupils.values() for word in one.evidence)
        due = Counter(word for one in self.pupils.values() for word in one.due(now))

        def is_due(one: WordProgress) -> bool:
            if one.latest.answers:
                return 3 * due[one.word] >= met[one.word]
            return _is_due([not check.low for check in one.telling], one.latest.utc, now)  # No pupil was counted.

        known = (one for one in self.words.values() if not one.needs_work and is_due(one))
        return self.need_work + sorted(known, key=lambda one: (one.chance, one.word))


def _checks(
    answers: list[Answer], drawings: Iterable[Drawing], marks: Iterable[BoardMark]
) -> dict[WordId, list[Check]]:
    found: dict[tuple[WordId, int, How], Check] = {}
    there: dict[int, set[PupilId]] = defaultdict(set)

    def check(word: WordId, lesson: int, how: How, utc: float, entry: Entry) -> Check:
        if (word, lesson, how) not in found:
            found[word, lesson, how] = Check(how, lesson, utc, entry)
        return found[word, lesson, how]

    counted = set()
    for one in answers:
        if one.counted:
            counted.add(id(one.drawing))
            there[one.lesson.lesson_id].update(one.pupils)
            if one.first:
                check(one.word, one.lesson.lesson_id, How.TYPED, one.utc, one.entry).answers.append(one)
    for drawing in drawings:
        fresh = all(attempt.fresh for attempt in drawing.attempts)
        if drawing.played and fresh and not drawing.showing.together and id(drawing) not in counted:
            check(drawing.word, drawing.lesson.lesson_id, How.SPOKEN, drawing.utc, drawing.entry).turns.append(drawing)
    for mark in marks:
        if mark.mark and mark.first:
            how = How.HEARD if mark.shown.job is BoardTask.HEAR else How.WRITTEN
            lesson = mark.game.stretch_at(mark.utc).lesson_id
            check((mark.language, mark.key), lesson, how, mark.utc, mark.shown.entry).mark = mark.mark
    words: dict[WordId, list[Check]] = defaultdict(list)
    for (word, lesson, how), one_check in sorted(found.items(), key=lambda item: item[1].utc):
        revealed = bool(words[word]) and words[word][-1].lesson == lesson and words[word][-1].how is not How.HEARD
        if (how is How.WRITTEN and revealed) or (how is How.SPOKEN and (word, lesson, How.TYPED) in found):
            continue  # Practice, or less than is known from the other tables.
        if one_check.answers and not one_check.had_drawings:
            asked, missed = _heads(one_check.answers), _heads(one for one in one_check.answers if not one.correct)
            one_check.of_the_class = 2 * asked >= len(there[lesson])
            # Those who were picked are the likeliest to miss it, so their misses must be a third of the whole class.
            unproven = one_check.low and 3 * missed <= len(there[lesson])
            if all(one.picked for one in one_check.answers) and (unproven or not one_check.of_the_class):
                one_check.of_the_class, one_check.of_a_picked_few = False, True
        words[word].append(one_check)
    return dict(words)


def _heads(answers: Iterable[Answer]) -> int:
    return sum(len(one.pupils) for one in answers)
