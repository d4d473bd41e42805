"""What the lesson remembers of each class: what it knows, and its best drawings. It is worked out ahead of need."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from threading import Lock

from drawgames.analysis.next_deck import REVIEW
from drawgames.analysis.progress import Check, ClassProgress, How
from drawgames.analysis.sketches import KeptDrawing
from drawgames.analysis.word_facts import clearest
from drawgames.engine.new_game import FEWEST_WORDS, EarlierCount, Past
from drawgames.engine.values import Outcome, PupilId
from drawgames.games import REVIEW_GAME
from drawgames.record.answers import read_answers
from drawgames.record.drawings import BoardMark, Drawing, WordId, read_marks, read_play
from drawgames.record.home import DamagedRecord, HomeError
from drawgames.record.questions import Question
from drawgames.record.scope import Scope
from drawgames.record.store import Record
from drawgames.words.deck import Deck, Entry
from drawgames.words.notation import key

DUE, DRAWN_LAST = "The words that are due", "The words that were drawn last"
CLASS_LISTS = (DUE, DRAWN_LAST)
"""Names of lists that are made from a class's history whenever they are played, and are never saved as decks."""

# Together these change whenever a class's history does: by play, a merge, a deletion or a restore.
_VERSION = (
    "SELECT id, utc, (SELECT max(id) FROM events WHERE game_id = games.id) FROM games WHERE class_id = ? ORDER BY id",
    "SELECT merges.* FROM merges JOIN pupils ON pupils.id = pupil_id WHERE class_id = ? ORDER BY merges.id",
    "SELECT id FROM pupils WHERE class_id = ? AND deleted IS NOT NULL ORDER BY id",
)


class ClassMemory:
    """The part of a class's progress that games need. Words are in the order of `ClassProgress`."""

    def __init__(
        self, drawings: Sequence[Drawing] = (), questions: Sequence[Question] = (), marks: Sequence[BoardMark] = ()
    ) -> None:
        answers = read_answers(drawings, questions, marks)
        self._progress = ClassProgress(answers, drawings, marks)
        self._need_work = [one.word for one in self._progress.need_work]
        self.entries = {word: one.entry for word, one in self._progress.words.items()}
        choices: dict[tuple[WordId, PupilId | None], list[Drawing]] = defaultdict(list)
        for drawing in drawings:
            choices[drawing.word, None].append(drawing)
            choices[drawing.word, drawing.drawer].append(drawing)
        self._best = {whose: KeptDrawing.of(best) for whose, own in choices.items() if (best := _best(own))}
        self._drawn_last = _drawn_last(drawings, marks)
        for answer in answers:
            # These hold every turn and guess of the year, and all that depends on them has been worked out.
            answer.drawing, answer.typed, answer.device_of = None, (), {}

    def need_work(self, deck: Deck) -> list[str]:
        """The keys of the words to play first, beginning with the least known."""
        words = [word for language, word in self._need_work if language == deck.language]
        if deck.name.startswith(REVIEW):
            # Results promised this order. It can come from one lesson, and so differ from the whole year's.
            return [word for entry in deck.entries if (word := key(entry, deck.language)) in words]
        return words

    def due(self, now: float) -> list[WordId]:
        """For the class."""
        return [one.word for one in self._progress.due(now)]

    def due_to_review(self, now: float) -> list[WordId]:
        """Those that can be asked, in the language that came up last: a game has only one."""
        due = [word for word in self.due(now) if self._can_review(word)]
        latest = max(due, key=lambda word: self._progress.words[word].latest.utc, default=None)
        met = [word for word in self.entries if latest and word[0] == latest[0] and self._can_review(word)]
        # A game needs a few words, and only those that the class has met can fill its list.
        return [word for word in due if word[0] == met[0][0]] if len(met) >= FEWEST_WORDS else []

    def deck(self, name: str, now: float) -> Deck | None:
        """One of `CLASS_LISTS`, unless it is empty. The least known other words fill one that is too short to play."""
        words = {word: self.entries[word] for word in self.due_to_review(now)} if name == DUE else {**self._drawn_last}
        if not words:
            return None
        language, _ = next(iter(words))
        for one in sorted(self._progress.words.values(), key=lambda one: one.chance):
            if len(words) < FEWEST_WORDS and one.word[0] == language and self._can_review(one.word):
                words.setdefault(one.word, one.entry)
        return Deck(name, language, list(words.values()))

    def _can_review(self, word: WordId) -> bool:
        return REVIEW_GAME.plan.can_play(self.entries[word], (word, None) in self._best)

    def past(self, drawn: Past, deck: Deck, now: float) -> Past:
        """For a new game with this deck. `drawn` says who has drawn what."""

        def keys(words: Iterable[WordId]) -> list[str]:
            return [word for language, word in words if language == deck.language]

        def count(check: Check) -> EarlierCount:
            days_ago = (date.fromtimestamp(now) - date.fromtimestamp(check.utc)).days
            return EarlierCount(check.utc, days_ago, check.knew, check.asked, check.mark)

        pupils = self._progress.pupils
        words = {word: one for (language, word), one in self._progress.words.items() if language == deck.language}
        lessons = {word: len({check.lesson for check in one.checks}) for word, one in words.items()}
        return replace(
            drawn,
            met={**lessons, **drawn.met},  # A word can have been asked, and never drawn.
            need_work=self.need_work(deck),
            due=keys(self.due(now)),
            due_for={pupil: keys(own.due(now)) for pupil, own in pupils.items()},
            weakest={pupil: keys(one.word for one in own.weakest_first) for pupil, own in pupils.items()},
            entries={word: one.entry for word, one in words.items()},
            pictured=set(keys(word for word, _ in self._best)),
            counts={word: count(one.latest) for word, one in words.items() if one.latest.how is not How.SPOKEN},
        )

    def best_drawing(self, word: WordId, by: PupilId | None = None) -> KeptDrawing | None:
        """The class's, or one pupil's own. Never one that was flagged, fouled, blanked or deleted."""
        return self._best.get((word, by))


@dataclass(frozen=True)
class _Kept:
    version: object
    memory: ClassMemory


class ClassMemories:
    """`prepare` hands its work to `aside`, which a lesson's thread sets. With no thread, nothing is done ahead."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self.aside: Callable[[Callable[[], None]], None] | None = None
        self._kept: dict[int, _Kept] = {}
        self.worked_out = 0  # How often, so that a screen can tell when there is news.
        self._wanted: set[int] = set()
        self._working = Lock()  # Waiting for work that is under way is quicker than doing it again.

    def of(self, class_id: int, record: Record | None = None) -> ClassMemory:
        """Up to date, and worked out on the spot if it is not ready. Another thread passes its own `record`."""
        record = record or self._record
        if memory := self._if_fresh(class_id, record):
            return memory
        with self._working:
            self._wanted.discard(class_id)
            if not (memory := self._if_fresh(class_id, record)):
                version, scope = _version(record, class_id), Scope(class_id)
                try:
                    memory = ClassMemory(*read_play(record, scope), read_marks(record, scope))
                except DamagedRecord:
                    memory = ClassMemory()  # Results say what is wrong. An old game must not stop today's.
                self._kept[class_id] = _Kept(version, memory)
                self.worked_out += 1
            return memory

    def prepare(self, class_id: int) -> None:
        """Cheap when there is nothing to do, so a screen can call it whenever it shows the class."""
        if self.aside and class_id not in self._wanted and not self._if_fresh(class_id, self._record):
            self._wanted.add(class_id)
            self.aside(partial(self._work_out, class_id))

    def if_ready(self, class_id: int) -> ClassMemory | None:
        """Never waits. What is not ready is prepared."""
        if not (memory := self._if_fresh(class_id, self._record)):
            self.prepare(class_id)
        return memory

    def _work_out(self, class_id: int) -> None:
        if class_id in self._wanted:  # Or a game has started meanwhile, and should have the processor.
            with suppress(HomeError), closing(Record(self._record.home)) as record:
                self.of(class_id, record)
            self._wanted.discard(class_id)

    def _if_fresh(self, class_id: int, record: Record) -> ClassMemory | None:
        kept = self._kept.get(class_id)
        return kept.memory if kept and kept.version == _version(record, class_id) else None


def _drawn_last(drawings: Sequence[Drawing], marks: Sequence[BoardMark]) -> dict[WordId, Entry]:
    """The words of the last game that had drawing, at all its tables."""
    shown = [(one.game, one.word, one.entry) for one in drawings if one.played or one.mark]
    shown += [(one.game, (one.language, one.key), one.shown.entry) for one in marks if not one.game.rules.plan.reviews]
    last = max((game.utc for game, *_ in shown), default=0)
    return {word: entry for game, word, entry in shown if game.utc == last}


def _best(drawings: list[Drawing]) -> Drawing | None:
    """One that the class answered on whiteboards has only the teacher's mark to go by."""
    marked = (one for one in drawings if one.has_picture and one.mark is not None)
    fair = (one for one in marked if one.turn.outcome is not Outcome.FOUL)
    return clearest(drawings) or max(fair, key=lambda one: one.mark or 0, default=None)


def _version(record: Record, class_id: int) -> object:
    return [record.read(query, class_id) for query in _VERSION]
