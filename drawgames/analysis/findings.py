"""What one class's games show. Each part is worked out when a page first asks for it."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from msgspec import convert

from drawgames.analysis.aliases import name_order
from drawgames.analysis.difficulty import estimate
from drawgames.analysis.progress import ClassProgress, WordProgress
from drawgames.analysis.pupil_facts import PupilFacts, pupil_facts
from drawgames.analysis.word_facts import Rating, Task, WordFacts, Written, clearest, word_facts, written_in_questions
from drawgames.engine.result import clarity
from drawgames.engine.values import PupilId
from drawgames.record.answers import Answer
from drawgames.record.drawings import BoardMark, Drawing, WordId, latest_marks
from drawgames.record.frames import attempt_table
from drawgames.record.scope import Scope
from drawgames.record.store import GameRow
from drawgames.words.languages import language
from drawgames.words.spelling import unaccented

# By whether a word needed work then, and whether it does now.
CHANGES = {(True, True): "Not yet", (False, True): "Forgotten", (True, False): "Learnt", (False, False): "Still known"}


class Findings:
    def __init__(
        self,
        games: list[GameRow],
        drawings: list[Drawing],
        marks: list[BoardMark],
        answers: list[Answer],
        scope: Scope,
        unlisted: set[PupilId],
    ) -> None:
        self.games, self._unlisted = games, unlisted
        self._marks = [one for one in marks if one.game.class_id == games[0].class_id]
        self.answers = [one for one in answers if one.game.class_id == games[0].class_id]
        self.marks = latest_marks(self._marks)
        days = [stretch.first_utc for game in games for stretch in scope.stretches(game)]
        self.first_utc, self.last_utc = min(days), max(days)
        # The word of a turn that has not ended is still secret.
        self.drawings = [drawing for drawing in drawings if drawing.turn.ending]

    @property
    def class_name(self) -> str:
        return self.games[0].class_name

    @property
    def last(self) -> Drawing | BoardMark | Answer | None:
        """Of the last game. A few minutes of review count only if nothing else was played."""
        played: list[Drawing | BoardMark | Answer] = [*self.marks, *self.drawings[-1:]]
        played = played or [*self.answers[-1:]]
        return max(played, key=lambda one: (not one.game.rules.plan.reviews, one.utc), default=None)

    @cached_property
    def progress(self) -> ClassProgress:
        return ClassProgress(self.answers, self.drawings, self._marks)

    @cached_property
    def played(self) -> list[Drawing]:
        return [drawing for drawing in self.drawings if drawing.played]

    @cached_property
    def on_boards(self) -> list[Drawing]:
        """Drawn on the shared screen for a class with whiteboards."""
        return [drawing for drawing in self.drawings if drawing.turn.share_by_eye is not None and drawing.has_picture]

    @property
    def shown(self) -> list[Drawing]:
        """The latest first."""
        return sorted([*self.played, *self.on_boards], key=lambda drawing: drawing.utc)[::-1]

    @property
    def weakest_words_first(self) -> list[WordProgress]:
        known = (one for one in self.progress.words.values() if not one.needs_work)
        return self.progress.need_work + sorted(known, key=lambda one: (one.latest.share, one.word))

    @cached_property
    def unchecked(self) -> list[Drawing]:
        """A drawing of each word that came up, but of which the progress can say nothing."""
        words = {facts.latest.word: facts.latest for facts in word_facts(self.drawings)}
        return [words[word] for word in sorted(words.keys() - self.progress.words.keys())]

    def changes(self, so_far: ClassProgress) -> dict[str, list[WordProgress]]:
        """Of the words that were last checked in these games. `so_far` has the earlier lessons too."""
        found: dict[str, list[WordProgress]] = {change: [] for change in CHANGES.values()}
        for one in so_far.then_and_now:
            here = self.progress.words.get(one.word)
            if one.then and here and here.latest.lesson == one.latest.lesson:
                found[CHANGES[one.then.low, one.latest.low]].append(one)
        return {change: words for change, words in found.items() if words}

    @cached_property
    def tasks(self) -> dict[Task, list[WordFacts]]:
        """The most played task first, and in each the hardest word first."""
        tasks: dict[Task, list[WordFacts]] = defaultdict(list)
        for facts in word_facts(self.drawings):
            tasks[facts.task].append(facts)
        most_played = sorted(tasks, key=lambda task: -sum(len(facts.drawings) for facts in tasks[task]))
        return {task: _rated(tasks[task]) for task in most_played}

    @cached_property
    def by_word(self) -> dict[WordId, list[WordFacts]]:
        found: dict[WordId, list[WordFacts]] = defaultdict(list)
        for words in self.tasks.values():
            for facts in words:
                found[facts.latest.word].append(facts)
        return dict(found)

    @cached_property
    def in_questions(self) -> dict[WordId, Written]:
        return written_in_questions(self.answers)

    @cached_property
    def dictionary(self) -> dict[WordId, Drawing]:
        """Each word's clearest drawing, in alphabetical order."""
        best = {drawing.word: drawing for drawing in sorted(self.on_boards, key=lambda drawing: clarity(drawing.turn))}
        drawn: dict[WordId, list[Drawing]] = defaultdict(list)
        for drawing in self.played:
            if drawing.put or not drawing.turn.blanked:
                drawn[drawing.word].append(drawing)
        best |= {word: found for word, own in drawn.items() if (found := clearest(own))}
        order = sorted(best, key=lambda word: (word[0], unaccented(word[1], language(word[0])), word[1]))
        return {word: best[word] for word in order}

    @cached_property
    def pupils(self) -> list[PupilFacts]:
        """A name that is on no list, and never drew or guessed, was a mistake or a joke."""
        found = pupil_facts(self.played, self.progress)
        return [facts for facts in found if facts.heard or facts.drawn or facts.pupil not in self._unlisted]

    def pupils_in_need(self, names: Mapping[PupilId, str]) -> list[PupilFacts]:
        """The weakest first. Equals go by name, since the order of the class list would give hidden names away."""
        in_need = (facts for facts in self.pupils_by_name(names) if facts.progress.needs_help or facts.quiet)
        return sorted(in_need, key=lambda facts: len(facts.progress.known) / max(len(facts.progress.evidence), 1))

    def pupils_by_name(self, names: Mapping[PupilId, str]) -> list[PupilFacts]:
        return sorted(self.pupils, key=lambda facts: name_order(names[facts.pupil]))


def by_class(
    games: list[GameRow],
    drawings: list[Drawing],
    marks: list[BoardMark],
    answers: list[Answer],
    scope: Scope,
    unlisted: set[PupilId],
) -> list[Findings]:
    classes: dict[int, tuple[list[GameRow], list[Drawing]]] = defaultdict(lambda: ([], []))
    for game in games:
        classes[game.class_id][0].append(game)
    for drawing in drawings:
        classes[drawing.game.class_id][1].append(drawing)
    return sorted(
        (Findings(*found, marks, answers, scope, unlisted) for found in classes.values()),
        key=lambda findings: findings.class_name,
    )


class _Ids(dict[PupilId, str]):
    """The model knows pupils by id, so that no naming or renaming can merge two of them."""

    def __missing__(self, pupil: PupilId) -> str:
        return self.setdefault(pupil, str(pupil))


def _rated(words: list[WordFacts]) -> list[WordFacts]:
    rated = estimate(attempt_table([drawing for facts in words for drawing in facts.played], _Ids()))
    ratings = convert(rated.to_dict("index"), dict[str, Rating])
    for facts in words:
        facts.rating = ratings.get(facts.latest.key)
    words = sorted(words, key=lambda facts: facts.latest.key)  # The order of play would say who drew first.
    return sorted(words, key=lambda facts: -round(facts.rating.difficulty, 6) if facts.rating else 0)
