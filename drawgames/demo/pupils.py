"""Simulated pupils: what they know, how they draw and how they go wrong. The numbers are made up."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp
from random import Random
from statistics import fmean

from drawgames.engine.values import PupilId
from drawgames.words.deck import Entry
from drawgames.words.languages import language
from drawgames.words.notation import headword, key
from drawgames.words.spelling import unaccented

Tries = list[tuple[float, str]]
"""What a pupil would answer, and after how many seconds, if there were time enough."""

LANGUAGE = "de"
ARTICLES = ("der", "die", "das")
USUAL_SECONDS = 21  # While a drawing grows.
SECONDS_TO_RETYPE = 6
SOONER = 3  # A finished drawing is read so many times as fast.
READ_IF_HARD_TO_DRAW = 0.2
LEARNT_A_LESSON = 1.3  # In log odds.
KEPT_A_WEEK = 0.85
KEPT_A_MINUTE = 0.6  # The chance of recalling a word that was not known, but has just been shown.


@dataclass(frozen=True)
class Pupil:
    vocabulary: float
    drawing: float
    spelling: float  # The chance of a slip.
    keenness: float  # The chance of trying a word at all.


class SimulatedClass:
    def __init__(self, pupils: Sequence[PupilId], words: Sequence[Entry], chance: Random) -> None:
        self.chance = chance
        self.pupils = {
            pupil: Pupil(
                chance.gauss(0, 1), chance.gauss(0, 1), chance.uniform(0.03, 0.3), 0.15 if place % 12 == 7 else 0.97
            )
            for place, pupil in enumerate(pupils)
        }
        self.difficulty = {entry: chance.gauss(0, 1) for entry in words}
        self.hard_to_draw: set[Entry] = set()
        self._learnt: defaultdict[tuple[PupilId, Entry], float] = defaultdict(float)
        self._traps = {entry: chance.choice(["article", "spelling", "", ""]) for entry in words}
        self._neighbours = {}
        for entry in words:
            others = [other for other in words if other != entry]
            alike = [other for other in others if other.topic == entry.topic] or others
            self._neighbours[entry] = chance.sample(alike, len(alike))

    def neighbours(self, entry: Entry) -> list[Entry]:
        """Words of the same topic, the most easily confused first."""
        return self._neighbours[entry]

    def quality(self, drawer: PupilId) -> float:
        return _squashed(0.9 + 0.9 * self.pupils[drawer].drawing + self.chance.gauss(0, 0.9))

    def learn(self, pupils: Iterable[PupilId], entry: Entry) -> None:
        for pupil in pupils:
            self._learnt[pupil, entry] += LEARNT_A_LESSON

    def forget_for_a_week(self) -> None:
        for met in self._learnt:
            self._learnt[met] *= KEPT_A_WEEK

    def share_who_know(self, entry: Entry) -> float:
        return fmean(self._chance_of_knowing(pupil, entry) for pupil in self.pupils)

    def knows(self, pupil: PupilId, entry: Entry) -> bool:
        return self.chance.random() < self._chance_of_knowing(pupil, entry)

    def guesses(self, pupil: PupilId, entry: Entry, quality: float) -> Tries:
        """At a drawing that grows."""
        if not self._takes_part(pupil):
            return []
        seconds = self._seconds_to_read(pupil, entry, quality)
        return self._from_drawing(pupil, entry, seconds, self.knows(pupil, entry))

    def answers(self, pupil: PupilId, entry: Entry, quality: float) -> tuple[Tries, Tries]:
        """At a finished drawing, and then at the meaning, in case that is needed."""
        if not self._takes_part(pupil):
            return [], []
        knows = self.knows(pupil, entry)
        tries = self._from_drawing(pupil, entry, self._seconds_to_read(pupil, entry, quality), knows)
        return [(seconds / SOONER, text) for seconds, text in tries], self.from_meaning(pupil, entry, knows)

    def from_meaning(self, pupil: PupilId, entry: Entry, knows: bool) -> Tries:
        seconds = 2 + 2.5 * exp(self.chance.gauss(0, 0.45))
        if knows:
            return self._written(pupil, entry, seconds, SECONDS_TO_RETYPE / SOONER)
        return [(seconds, self._other_word(entry))] if self.chance.random() < 0.5 else []

    def reply(self, pupil: PupilId, entry: Entry, just_seen: bool) -> str | None:
        """The first try at a question. None is "I don't know"."""
        knows = self.knows(pupil, entry) or (just_seen and self.chance.random() < KEPT_A_MINUTE)
        return next((text for _, text in self.from_meaning(pupil, entry, knows)), None)

    def _chance_of_knowing(self, pupil: PupilId, entry: Entry) -> float:
        ease = 1.5 + 0.8 * self.pupils[pupil].vocabulary - self.difficulty[entry]
        return _squashed(ease + self._learnt[pupil, entry])

    def _takes_part(self, pupil: PupilId) -> bool:
        return self.chance.random() <= self.pupils[pupil].keenness

    def _seconds_to_read(self, pupil: PupilId, entry: Entry, quality: float) -> float:
        slowness = 0.45 * self.difficulty[entry] - 0.2 * self.pupils[pupil].vocabulary + 1.6 * (0.7 - quality)
        return 4 + USUAL_SECONDS * exp(slowness - 0.1 * self._learnt[pupil, entry] + self.chance.gauss(0, 0.45))

    def _from_drawing(self, pupil: PupilId, entry: Entry, seconds: float, knows: bool) -> Tries:
        chance, tries = self.chance, []
        reads = entry not in self.hard_to_draw or chance.random() < READ_IF_HARD_TO_DRAW
        if chance.random() < (0.15 if knows and reads else 0.6):
            other = self._other_word(entry)
            tries.append((chance.uniform(0.4, 0.9) * min(seconds, 60), other))
        if not reads:
            return tries
        if not knows:
            return tries + [(seconds, entry.meaning)] * (chance.random() < 0.2)
        return tries + self._written(pupil, entry, seconds, SECONDS_TO_RETYPE)

    def _other_word(self, entry: Entry) -> str:
        alike = self.neighbours(entry)
        return key(alike[0] if self.chance.random() < 0.5 else self.chance.choice(alike), LANGUAGE)

    def _written(self, pupil: PupilId, entry: Entry, seconds: float, to_retype: float) -> Tries:
        """By a pupil who knows the word. Some slips are put right."""
        right, slip = headword(entry, LANGUAGE), self._slip(self.pupils[pupil], entry)
        if not slip:
            return [(seconds, right)]
        return [(seconds, slip)] if self.chance.random() < 0.35 else [(seconds, slip), (seconds + to_retype, right)]

    def _slip(self, traits: Pupil, entry: Entry) -> str | None:
        chance, trap = self.chance, self._traps[entry]
        article, _, noun = headword(entry, LANGUAGE).partition(" ")
        if article in ARTICLES and chance.random() < (0.35 if trap == "article" else 0.02):
            return f"{chance.choice([other for other in ARTICLES if other != article])} {noun}"
        if chance.random() > traits.spelling * (2.5 if trap == "spelling" else 0.3):
            return None
        word = key(entry, LANGUAGE)
        bare = unaccented(word, language(LANGUAGE)).capitalize()
        place = len(word) // 2 + chance.randint(-1, 0)
        return bare if bare != word and " " not in word else word[:place] + word[place + 1 :]


def _squashed(value: float) -> float:
    return 1 / (1 + exp(-value))
