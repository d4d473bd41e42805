"""What happened to one word in one kind of task, and why it was missed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median

from drawgames.analysis.answers import Answer, answer, tested
from drawgames.analysis.signs import Sign, signs
from drawgames.engine.result import clarity
from drawgames.engine.state import Guess
from drawgames.engine.values import Mode
from drawgames.games import GAMES
from drawgames.record.answers import ARTICLE, SPELLING, is_slip
from drawgames.record.drawings import Drawing, WordId
from drawgames.words.judge import Reason, Verdict
from drawgames.words.notation import key

# How much each sign weighs when words are put in order, from 0 to 1.
WORRY = {Sign.UNGUESSED: 1.0, Sign.SWAPPED: 0.9, Sign.HINTED: 0.7, Sign.MEANING: 0.5, Sign.SLOW: 0.35}
SLIP_WORRY = 0.6
LEAST_WORRY = 0.3
ANSWER_WORRY = {Answer.MISSED: 1.0, Answer.HINTED: WORRY[Sign.HINTED], Answer.NEARLY: SLIP_WORRY}


@dataclass(frozen=True, order=True)
class Task:
    """Drawings are compared only within one of these."""

    kind: str
    for_opponents: bool
    language: str
    around: bool  # In a game that can be played with a card or without.

    @classmethod
    def of(cls, drawing: Drawing) -> "Task":
        return cls(drawing.game.kind, drawing.turn.deal.for_opponents, drawing.language, drawing.turn.deal.around)

    @property
    def label(self) -> str:
        rules = GAMES[self.kind]
        return rules.for_opponents if self.for_opponents else rules.title + ", drawn around" * self.around


@dataclass(frozen=True)
class Rating:
    """The model's row for a word."""

    drawings: int
    drawers: int
    difficulty: float
    difficulty_lo: float
    difficulty_hi: float
    solve_share: float
    solve_share_lo: float
    solve_share_hi: float
    verdict: str


@dataclass(eq=False)
class WordFacts:
    task: Task
    drawings: list[Drawing]  # Oldest first.
    rating: Rating | None = None

    @property
    def latest(self) -> Drawing:
        return self.drawings[-1]

    @property
    def verdict(self) -> str:
        return self.rating.verdict if self.rating else ""

    @property
    def judged(self) -> bool:
        """Whether the model had enough evidence for a verdict."""
        return self.verdict in ("hard", "typical", "easy")

    @cached_property
    def played(self) -> list[Drawing]:
        return [drawing for drawing in self.drawings if drawing.played and (drawing.put or not drawing.turn.blanked)]

    @cached_property
    def unreadable(self) -> list[Drawing]:
        """Drawings that nobody got, although most of the others were fine. A word shown all at once has one count."""
        unguessed = [drawing for drawing in self.played if not drawing.first_right and not drawing.put]
        others = [drawing for drawing in self.played if drawing.first_right and _is_fresh(drawing)]
        fine = sum(map(_was_fine, others))
        return unguessed if fine >= len(unguessed) and 2 * fine > len(others) else []

    @cached_property
    def evidence(self) -> list[Drawing]:
        """The turns that speak of the word. Getting it again minutes after it was shown says nothing."""
        blamed = {drawing.id for drawing in self.unreadable}
        return [
            drawing
            for drawing in self.drawings
            if drawing.id not in blamed
            and not (drawing.played and drawing.turn.blanked and not drawing.put)
            and (_is_fresh(drawing) or signs(drawing.turn))
        ]

    @cached_property
    def signs(self) -> Counter[Sign]:
        return Counter(sign for drawing in self.evidence for sign in signs(drawing.turn))

    @cached_property
    def answers(self) -> Counter[Answer]:
        """Only from turns in which everyone could answer."""
        return Counter(answer(attempt) for drawing in self.evidence for attempt in tested(drawing) if attempt.fresh)

    @cached_property
    def seconds(self) -> float | None:
        """The usual time to the first right guess."""
        times = [first.seconds for drawing in self.played if _is_fresh(drawing) and (first := drawing.first_right)]
        return median(times) if times else None

    @cached_property
    def erased_slips(self) -> int:
        """Near misses whose text went with a deleted pupil."""
        attempts = (attempt for drawing in self.played for attempt in drawing.all_attempts)
        return sum(any(guess.text == "" and is_slip(guess) for guess in attempt.guesses) for attempt in attempts)

    @cached_property
    def spellings(self) -> Counter[str]:
        return self._written(lambda guess: is_slip(guess) and guess.reason in SPELLING)

    @cached_property
    def articles(self) -> Counter[str]:
        return self._written(lambda guess: is_slip(guess) and guess.reason in ARTICLE)

    @cached_property
    def translated(self) -> int:
        """How often its meaning was given instead."""
        return self._written(lambda guess: guess.reason == Reason.MEANING and not guess.right).total()

    @cached_property
    def confusions(self) -> Counter[str]:
        """Other words of the list, and any wrong guess that came more than once."""
        listed = self._written(lambda guess: guess.verdict is Verdict.NO and guess.reason == Reason.OTHER_WORD)
        wrong = self._written(lambda guess: guess.verdict is Verdict.NO and guess.reason == Reason.DIFFERENT)
        bodies: dict[str, str] = {}
        merged: Counter[str] = Counter()
        for text, count in (listed + wrong).most_common():
            merged[bodies.setdefault(key(text, self.task.language).casefold(), text)] += count
        return Counter({text: count for text, count in merged.items() if count > 1 or text in listed})

    @cached_property
    def worry(self) -> float:
        """From 0, no trouble at all, to 1, never guessed."""
        return fmean(map(_worry, self.evidence)) if self.evidence else 0

    @property
    def gave_trouble(self) -> bool:
        """A word that everyone got in time gave none, however slowly or after however many tries."""
        return self.worry >= LEAST_WORRY and set(self.answers) != {Answer.GOT}

    def _written(self, wanted: Callable[[Guess], bool]) -> Counter[str]:
        """Each guesser counts once a drawing, however often they sent the same thing."""
        return Counter(
            text
            for drawing in self.played
            for attempt in drawing.all_attempts
            if attempt.guesses
            for text in dict.fromkeys(guess.text.strip() for guess in attempt.guesses if guess.text and wanted(guess))
        )


def word_facts(drawings: Iterable[Drawing]) -> list[WordFacts]:
    """For each task and word that was played, or swapped by a drawer who did not know it."""
    found: dict[tuple[Task, str], list[Drawing]] = defaultdict(list)
    for drawing in drawings:
        if drawing.played or signs(drawing.turn):
            found[Task.of(drawing), drawing.key].append(drawing)
    return [WordFacts(task, own) for (task, _), own in found.items()]


def troubled(words: Iterable[WordFacts]) -> list[WordFacts]:
    """The words that gave trouble, the worst first. Every screen and page that speaks of trouble asks here."""
    tasks: dict[WordId, list[WordFacts]] = defaultdict(list)
    for facts in words:
        tasks[facts.latest.word].append(facts)
    # A word is judged in the task that says most about it: one odd page does not outweigh ten drawings.
    judged = (max(own, key=lambda facts: (len(facts.evidence), facts.worry)) for own in tasks.values())
    # At equal worry, the word that was seen to give trouble more often comes first.
    return sorted(
        (facts for facts in judged if facts.gave_trouble),
        key=lambda facts: -facts.worry * len(facts.evidence) / (len(facts.evidence) + 0.5),
    )


def clearest(drawings: list[Drawing]) -> Drawing | None:
    """The best drawing across games. A repeat is guessed from memory, and a page drawn round a card lacks it."""
    return max(
        (drawing for drawing in drawings if drawing.played and drawing.has_picture),
        key=lambda one: (bool(one.first_right), not one.has_card, _is_fresh(one), clarity(one.turn)),
        default=None,
    )


def share_in_time(drawing: Drawing) -> float:
    return fmean([answer(attempt) is Answer.GOT for attempt in drawing.attempts] or [0])


def _is_fresh(drawing: Drawing) -> bool:
    fresh = [attempt.fresh for attempt in drawing.attempts]
    return bool(fresh) and (all(fresh) if drawing.mode is Mode.FIRST else any(fresh))


def _was_fine(drawing: Drawing) -> bool:
    first, attempts = drawing.first_right, tested(drawing)
    return bool(first and not first.hinted) and 2 * sum(bool(attempt.right) for attempt in attempts) >= len(attempts)


def _worry(drawing: Drawing) -> float:
    worries = [0.0, *(WORRY[sign] for sign in signs(drawing.turn))]
    if attempts := [attempt for attempt in tested(drawing) if attempt.whole or attempt.right]:
        worries.append(fmean(ANSWER_WORRY.get(answer(attempt), 0) for attempt in attempts))
    if tried := [attempt for attempt in drawing.all_attempts if attempt.guesses]:
        worries.append(min(SLIP_WORRY, sum(any(map(is_slip, attempt.guesses)) for attempt in tried) / len(tried)))
    return max(worries)
