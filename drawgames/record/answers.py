"""The one table of evidence: who was asked which word, from what cue, and how it went."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from statistics import median

from drawgames.engine.state import Guess, Turn
from drawgames.engine.values import DeviceId, Mode, PupilId
from drawgames.games.questions import Practised
from drawgames.games.whiteboards import BoardTask
from drawgames.record.drawings import Attempt, BoardMark, Drawing, Ended, WordId
from drawgames.record.questions import Question
from drawgames.record.store import GameRow, Stretch
from drawgames.words.deck import Entry
from drawgames.words.judge import Reason, Verdict

SPELLING = frozenset({Reason.ACCENT, Reason.SLIP, Reason.CAPITAL})
ARTICLE = frozenset({Reason.ARTICLE, Reason.MISSING_ARTICLE})
FAIR_SHARE_OF_HELP = 0.75  # Silence at the meaning says something only after this much of its time.
FEWEST_CHANCES = 3  # Before anyone is called quiet.
QUIET_SHARE = 1 / 3  # Of how often the middle pupil of the class joins in.
MOST_IDLE = 1 / 5  # With more of a class silent than this, the words are the likelier cause.


class Cue(StrEnum):
    """The most that the pupil had been given."""

    DRAWING = "drawing"
    LETTER = "letter"
    MEANING = "meaning"
    HEARD = "heard"


class Grade(StrEnum):
    KNEW = "knew"
    MISSPELT = "misspelt"  # Or with the wrong article.
    HELPED = "with help"  # Right after the first letter.
    NOT_GOT = "not got"  # From the drawing, with no fair look at the meaning.
    NOT_KNOWN = "not known"


@dataclass(slots=True)
class Answer:
    """One guesser, asked one word. Pupils who share a device answer together."""

    utc: float
    game: GameRow
    lesson: Stretch
    word: WordId
    entry: Entry
    pupils: tuple[PupilId, ...]
    cue: Cue
    grade: Grade
    first: bool  # It is evidence. Any other answer is practice, or was to a drawing that was fouled.
    counted: bool = False  # Those who did not know had their turn too, so it is part of a fair count.
    untested: bool = False  # A miss in that count which does not show whether they know the word.
    picked: bool = False  # They were asked because it is one of their own weak or due words.
    seconds: float | None = None
    typed: Sequence[Guess] = ()
    drawing: Drawing | None = None
    device_of: Mapping[PupilId, DeviceId] = field(default_factory=dict)

    @property
    def language(self) -> str:
        return self.word[0]

    @property
    def correct(self) -> bool:
        return self.grade is Grade.KNEW

    @property
    def spellings(self) -> list[str]:
        return list(dict.fromkeys(guess.text for guess in self.typed if guess.text and is_slip(guess)))


def is_slip(guess: Guess) -> bool:
    """The right word, written wrongly. Whatever the teacher has ruled right or wrong is just that."""
    if guess.text is None or (guess.reason not in SPELLING and guess.reason not in ARTICLE):
        return False
    return guess.verdict is guess.judged or guess.verdict is Verdict.CLOSE


def read_answers(
    drawings: Sequence[Drawing], questions: Sequence[Question], marks: Sequence[BoardMark]
) -> list[Answer]:
    """In order of time."""
    showings: dict[int, list[Drawing]] = defaultdict(list)
    for drawing in drawings:
        showings[id(drawing.showing)].append(drawing)
    by_showing = [list(_to_drawings(together)) for together in showings.values()]
    _mark_untested([own for own in by_showing if own and own[0].drawing and own[0].drawing.put])
    found = [answer for own in by_showing for answer in own]
    found += map(_to_question, questions)
    found += (_on_a_board(mark, pupil) for mark in marks for pupil in sorted(mark.missed))
    return sorted(found, key=attrgetter("utc"))


def _to_drawings(drawings: list[Drawing]) -> Iterator[Answer]:
    """To the drawings of one word that were guessed at the same time."""
    counted = _is_fair_count(drawings)
    for drawing in drawings:
        played = drawing.played
        for attempt in drawing.all_attempts or drawing.fouled_attempts:
            cue, grade = _graded(drawing.turn, attempt)
            in_count = counted and attempt.on_device and (drawing.put or attempt.whole or attempt.right is not None)
            # Silence is no answer from a pupil who had no way, or no time, to give one.
            missed = attempt.whole and (attempt.on_device or bool(attempt.guesses))
            if grade is Grade.NOT_GOT and not (in_count or missed):
                continue
            right = attempt.right
            yield Answer(
                utc=drawing.guess_times[right.id] if right else drawing.utc,
                game=drawing.game,
                lesson=drawing.lesson,
                word=drawing.word,
                entry=drawing.entry,
                pupils=attempt.pupils,
                cue=cue,
                grade=grade,
                first=attempt.fresh and played,
                counted=in_count,
                seconds=right.seconds if right else min(attempt.seconds, drawing.turn.length),
                typed=attempt.guesses,
                drawing=drawing,
                device_of=drawing.devices,
            )


def _mark_untested(showings: list[list[Answer]]) -> None:
    """The silence of a pupil who was not playing, and a miss from one who had no fair look at the meaning."""
    counts = [[one for one in answers if one.counted] for answers in showings]
    idle = _idle([one for answers in counts for one in answers])
    for answers in counts:
        # Those who know a word answer first, so without this any word that was cut short would look known.
        most_knew = 2 * sum(one.correct for one in answers) > len(answers)
        for one in answers:
            hurried = one.grade is Grade.NOT_GOT and one.cue is Cue.DRAWING and bool(one.entry.meaning)
            one.untested = (hurried and most_knew) or (not one.typed and (one.game.id, one.pupils) in idle)


def _idle(answers: list[Answer]) -> set[tuple[int, tuple[PupilId, ...]]]:
    """The guessers of each game who hardly typed. One who is there and knows little still copies the words."""
    asked = Counter((one.game.id, one.pupils) for one in answers)
    typed = Counter(
        (one.game.id, one.pupils)
        for one in answers
        if one.typed or (one.drawing and not one.drawing.copied_by.isdisjoint(one.pupils))
    )
    shares: dict[int, dict[tuple[PupilId, ...], float]] = defaultdict(dict)
    for (game, pupils), times in asked.items():
        if times >= FEWEST_CHANCES:
            shares[game][pupils] = typed[game, pupils] / times
    found: set[tuple[int, tuple[PupilId, ...]]] = set()
    for game, own in shares.items():
        usual = median(own.values())
        idle = {(game, pupils) for pupils, share in own.items() if share < usual * QUIET_SHARE}
        if len(idle) <= len(own) * MOST_IDLE:
            found |= idle
    return found


def _is_fair_count(drawings: list[Drawing]) -> bool:
    """A count of the quick ones alone would make any word look easy, and one that was cut short would look hard."""
    attempts = [(drawing, attempt) for drawing in drawings for attempt in drawing.attempts]
    if not attempts or any(drawing.mode is Mode.FIRST for drawing, _ in attempts):
        return False
    unfair = [
        attempt
        for drawing, attempt in attempts
        if not attempt.whole and _graded(drawing.turn, attempt)[1] is Grade.NOT_GOT
    ]
    if drawings[0].showing.together:
        return 2 * len(unfair) < len(attempts)
    return not any(attempt.ended in (Ended.BEATEN, Ended.STOPPED) for attempt in unfair)


def _graded(turn: Turn, attempt: Attempt) -> tuple[Cue, Grade]:
    if attempt.right:
        if not attempt.right.hinted:
            return Cue.DRAWING, Grade.KNEW
        return (Cue.MEANING, Grade.KNEW) if turn.meaning_given else (Cue.LETTER, Grade.HELPED)
    saw_meaning = turn.meaning_given and _had_time_after_help(turn, attempt)
    cue = Cue.MEANING if saw_meaning else Cue.LETTER if turn.hint else Cue.DRAWING
    if any(map(is_slip, attempt.guesses)):
        return cue, Grade.MISSPELT
    return cue, Grade.NOT_KNOWN if saw_meaning else Grade.NOT_GOT


def _had_time_after_help(turn: Turn, attempt: Attempt) -> bool:
    if any(guess.hinted for guess in attempt.guesses):
        return True
    allowed = (turn.deadline or turn.since) - turn.since
    seen = max(turn.seconds_present(one, turn.length) - turn.seconds_present(one, turn.spent) for one in attempt.pupils)
    return seen >= allowed * FAIR_SHARE_OF_HELP > 0


def _to_question(question: Question) -> Answer:
    last, pupils = question.tries[-1], question.pupils
    typed = [
        Guess(place, one.guesser, one.text, one.verdict, one.verdict, one.reason, 0, one.seconds, False, one.device)
        for place, one in enumerate(question.tries)
        if one.text is not None
    ]
    cue, missed = (Cue.MEANING, Grade.NOT_KNOWN) if question.entry.meaning else (Cue.DRAWING, Grade.NOT_GOT)
    got, second_chance = Grade.KNEW, isinstance(last, Practised)
    if isinstance(last, Practised):
        cue, got = (Cue.LETTER, Grade.HELPED) if last.hinted else (Cue.DRAWING, Grade.KNEW)
        missed = Grade.NOT_GOT
    return Answer(
        utc=question.utc,
        game=question.game,
        lesson=question.lesson,
        word=question.word,
        entry=question.entry,
        pupils=pupils,
        cue=cue,
        grade=got if last.verdict is Verdict.YES else Grade.MISSPELT if any(map(is_slip, typed)) else missed,
        first=question.fresh and not second_chance,
        counted=not second_chance,
        picked=question.picked,
        seconds=last.seconds,
        typed=typed,
        device_of=dict.fromkeys(pupils, last.device),
    )


def _on_a_board(mark: BoardMark, pupil: PupilId) -> Answer:
    """The teacher can name those who missed a word. No time is invented for them."""
    cue, grade = Cue.DRAWING, Grade.NOT_GOT
    if mark.shown.job is BoardTask.HEAR:
        cue, grade = Cue.HEARD, Grade.NOT_KNOWN
    elif mark.shown.job is BoardTask.RECALL and mark.shown.entry.meaning:
        cue, grade = Cue.MEANING, Grade.NOT_KNOWN
    lesson, word = mark.game.stretch_at(mark.utc), (mark.language, mark.key)
    return Answer(mark.utc, mark.game, lesson, word, mark.shown.entry, (pupil,), cue, grade, first=mark.first)
