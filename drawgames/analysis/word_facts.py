"""What happened to one word's drawings in one kind of task, and what was typed for them and in its questions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from drawgames.engine.result import clarity
from drawgames.engine.state import Guess
from drawgames.engine.values import Mode, Outcome
from drawgames.games import GAMES
from drawgames.record.answers import ARTICLE, SPELLING, Answer, is_slip
from drawgames.record.drawings import Drawing, WordId
from drawgames.words.judge import Reason, Verdict
from drawgames.words.notation import key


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
class Written:
    """What was typed for one word."""

    language: str
    goes: list[list[Guess]]  # Each guesser's at one drawing, or at one lesson's questions.

    @cached_property
    def erased_slips(self) -> int:
        """Near misses whose text went with a deleted pupil."""
        return sum(any(guess.text == "" and is_slip(guess) for guess in guesses) for guesses in self.goes)

    @cached_property
    def spellings(self) -> Counter[str]:
        return self._texts(lambda guess: is_slip(guess) and guess.reason in SPELLING)

    @cached_property
    def articles(self) -> Counter[str]:
        return self._texts(lambda guess: is_slip(guess) and guess.reason in ARTICLE)

    @cached_property
    def translated(self) -> int:
        """How often its meaning was given instead."""
        return self._texts(lambda guess: guess.reason == Reason.MEANING and not guess.right).total()

    @cached_property
    def confusions(self) -> Counter[str]:
        """Other words of the list, and any wrong guess that came more than once."""
        listed = self._texts(lambda guess: guess.verdict is Verdict.NO and guess.reason == Reason.OTHER_WORD)
        wrong = self._texts(lambda guess: guess.verdict is Verdict.NO and guess.reason == Reason.DIFFERENT)
        bodies: dict[str, str] = {}
        merged: Counter[str] = Counter()
        for text, count in (listed + wrong).most_common():
            merged[bodies.setdefault(key(text, self.language).casefold(), text)] += count
        return Counter({text: count for text, count in merged.items() if count > 1 or text in listed})

    def _texts(self, wanted: Callable[[Guess], bool]) -> Counter[str]:
        """Each counts once a go, however often it was sent."""
        return Counter(
            text
            for guesses in self.goes
            for text in dict.fromkeys(guess.text.strip() for guess in guesses if guess.text and wanted(guess))
        )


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

    @property
    def all_answered(self) -> bool:
        """In a race only the quickest gets to answer, so there is no share of the class to estimate."""
        return any(drawing.mode is Mode.EVERYONE for drawing in self.played)

    @property
    def swapped(self) -> int:
        return sum(drawing.turn.outcome is Outcome.SWAPPED for drawing in self.drawings)

    @property
    def looked_up(self) -> int:
        """How often its drawer asked for the meaning."""
        return sum(drawing.turn.meaning_seen for drawing in self.drawings)

    @cached_property
    def written(self) -> Written:
        attempts = (attempt for drawing in self.played for attempt in drawing.all_attempts)
        return Written(self.task.language, [attempt.guesses for attempt in attempts if attempt.guesses])


def word_facts(drawings: Iterable[Drawing]) -> list[WordFacts]:
    """For each task and word that was played, or swapped by a drawer who did not know it."""
    found: dict[tuple[Task, str], list[Drawing]] = defaultdict(list)
    for drawing in drawings:
        if drawing.played or drawing.turn.outcome is Outcome.SWAPPED:
            found[Task.of(drawing), drawing.key].append(drawing)
    return [WordFacts(task, own) for (task, _), own in found.items()]


def written_in_questions(answers: Iterable[Answer]) -> dict[WordId, Written]:
    """Practice too, since a spelling that comes back is worth knowing of."""
    goes: dict[WordId, dict[object, list[Guess]]] = defaultdict(lambda: defaultdict(list))
    for one in answers:
        if one.drawing is None and one.counted:
            goes[one.word][one.lesson.lesson_id, one.pupils] += one.typed
    return {word: Written(word[0], list(own.values())) for word, own in goes.items()}


def clearest(drawings: list[Drawing]) -> Drawing | None:
    """The best drawing across games. A repeat is guessed from memory, and a page drawn round a card lacks it."""
    return max(
        (drawing for drawing in drawings if drawing.played and drawing.has_picture),
        key=lambda one: (bool(one.first_right), not one.has_card, _is_fresh(one), clarity(one.turn)),
        default=None,
    )


def _is_fresh(drawing: Drawing) -> bool:
    fresh = [attempt.fresh for attempt in drawing.attempts]
    return bool(fresh) and (all(fresh) if drawing.mode is Mode.FIRST else any(fresh))
