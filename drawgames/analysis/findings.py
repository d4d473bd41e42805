"""What one class's games show. Each part is worked out when a page first asks for it."""

from collections import defaultdict
from functools import cached_property

from drawgames.analysis.difficulty import estimate
from drawgames.analysis.pupil_facts import LessonFacts, PupilFacts, lesson_facts, pupil_facts
from drawgames.analysis.signs import signs
from drawgames.analysis.word_facts import Rating, Task, WordFacts, clearest
from drawgames.record.drawings import Drawing, WordId
from drawgames.record.store import GameRow
from drawgames.record.tables import attempt_table
from drawgames.rules.terms import PupilId
from drawgames.words.languages import language
from drawgames.words.spelling import unaccented

TO_TEACH = 5
LEAST_WORRY = 0.3


class Findings:
    def __init__(self, games: list[GameRow], drawings: list[Drawing]) -> None:
        self.games = games
        # The word of a turn that has not ended is still secret.
        self.drawings = [drawing for drawing in drawings if drawing.turn.ending]

    @property
    def class_name(self) -> str:
        return self.games[0].class_name

    @cached_property
    def played(self) -> list[Drawing]:
        return [drawing for drawing in self.drawings if drawing.played]

    @cached_property
    def tasks(self) -> dict[Task, list[WordFacts]]:
        """The most played task first, and in each the hardest word first."""
        drawings: dict[Task, list[Drawing]] = defaultdict(list)
        for drawing in self.drawings:
            if drawing.played or signs(drawing.turn):
                drawings[Task.of(drawing)].append(drawing)
        return {task: _words(task, drawings[task]) for task in sorted(drawings, key=lambda task: -len(drawings[task]))}

    @cached_property
    def by_word(self) -> dict[WordId, list[WordFacts]]:
        found: dict[WordId, list[WordFacts]] = defaultdict(list)
        for words in self.tasks.values():
            for facts in words:
                found[facts.latest.word].append(facts)
        return dict(found)

    @cached_property
    def troubled(self) -> list[WordFacts]:
        """The words that the model calls hard, then those that the plain facts speak against."""
        # A word is judged in the task that says most about it: one odd page does not outweigh ten drawings.
        words = [
            max(tasks, key=lambda facts: (facts.verdict == "hard", len(facts.evidence), facts.worry))
            for tasks in self.by_word.values()
        ]
        hard = [facts for facts in words if facts.verdict == "hard"]
        rest = [facts for facts in words if facts.verdict not in ("hard", "easy") and facts.worry >= LEAST_WORRY]
        hard.sort(key=lambda facts: -facts.rating.difficulty_lo if facts.rating else 0)
        # At equal worry, the word that was seen to give trouble more often comes first.
        rest.sort(key=lambda facts: -facts.worry * len(facts.evidence) / (len(facts.evidence) + 0.5))
        return hard + rest

    @property
    def to_teach(self) -> list[WordFacts]:
        return self.troubled[:TO_TEACH]

    @cached_property
    def dictionary(self) -> dict[WordId, Drawing]:
        """Each word's clearest drawing, in alphabetical order."""
        order = sorted(self.by_word, key=lambda word: (word[0], unaccented(word[1], language(word[0])), word[1]))
        best = {word: clearest([d for facts in self.by_word[word] for d in facts.played]) for word in order}
        return {word: drawing for word, drawing in best.items() if drawing}

    @cached_property
    def pupils(self) -> list[PupilFacts]:
        return pupil_facts(self.played)

    def pupils_by_name(self, names: dict[PupilId, str]) -> list[PupilFacts]:
        """Pupil 2 comes before Pupil 10."""
        return sorted(
            self.pupils,
            key=lambda facts: [w.zfill(4) if w.isdecimal() else w for w in names[facts.pupil].casefold().split()],
        )

    @cached_property
    def lessons(self) -> list[LessonFacts]:
        return lesson_facts(self.played)


def by_class(games: list[GameRow], drawings: list[Drawing]) -> list[Findings]:
    classes: dict[int, tuple[list[GameRow], list[Drawing]]] = defaultdict(lambda: ([], []))
    for game in games:
        classes[game.class_id][0].append(game)
    for drawing in drawings:
        classes[drawing.game.class_id][1].append(drawing)
    return sorted((Findings(*found) for found in classes.values()), key=lambda findings: findings.class_name)


class _Ids(dict[PupilId, str]):
    """The model knows pupils by id, so that no naming or renaming can merge two of them."""

    def __missing__(self, pupil: PupilId) -> str:
        return self.setdefault(pupil, str(pupil))


def _words(task: Task, drawings: list[Drawing]) -> list[WordFacts]:
    rated = estimate(attempt_table([drawing for drawing in drawings if not drawing.turn.blanked], _Ids()))
    ratings = {word: Rating(*row) for word, *row in rated.itertuples(name=None)}
    by_key: dict[str, list[Drawing]] = defaultdict(list)
    for drawing in drawings:
        by_key[drawing.turn.deal.key].append(drawing)
    words = [WordFacts(task, own, ratings.get(key)) for key, own in by_key.items()]
    return sorted(words, key=lambda facts: (-round(facts.rating.difficulty, 6) if facts.rating else 0, -facts.worry))
