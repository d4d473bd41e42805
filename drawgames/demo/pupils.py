"""Simulated pupils: what they know, how they draw and how they go wrong. The numbers are made up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from random import Random

from drawgames.engine.values import PupilId
from drawgames.words.deck import Entry
from drawgames.words.languages import language
from drawgames.words.notation import headword, key
from drawgames.words.spelling import unaccented

LANGUAGE = "de"
ARTICLES = ("der", "die", "das")
USUAL_SECONDS = 21
LEARNT_A_MEETING = 0.4
SECONDS_TO_RETYPE = 6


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
        self.met: Counter[Entry] = Counter()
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

    def knows(self, pupil: PupilId, entry: Entry) -> bool:
        ease = 1.5 + 0.8 * self.pupils[pupil].vocabulary - self.difficulty[entry] + LEARNT_A_MEETING * self.met[entry]
        return self.chance.random() < _squashed(ease)

    def guesses(self, pupil: PupilId, entry: Entry, quality: float) -> list[tuple[float, str]]:
        """What the pupil would answer, and after how many seconds, if the turn went on long enough."""
        chance, traits = self.chance, self.pupils[pupil]
        if chance.random() > traits.keenness:
            return []
        slowness = 0.45 * self.difficulty[entry] - 0.2 * traits.vocabulary + 1.6 * (0.7 - quality)
        slowness -= 0.08 * min(self.met[entry], 5)
        seconds = 4 + USUAL_SECONDS * exp(slowness + chance.gauss(0, 0.45))
        knows, tries = self.knows(pupil, entry), []
        if chance.random() < (0.15 if knows else 0.6):
            other = self.neighbours(entry)[0] if chance.random() < 0.5 else chance.choice(self.neighbours(entry))
            tries.append((chance.uniform(0.4, 0.9) * min(seconds, 60), key(other, LANGUAGE)))
        if not knows:
            return tries + [(seconds, entry.meaning)] * (chance.random() < 0.2)
        if slip := self._slip(traits, entry):
            tries.append((seconds, slip))
            if chance.random() < 0.35:
                return tries
            seconds += SECONDS_TO_RETYPE
        return [*tries, (seconds, headword(entry, LANGUAGE))]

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
