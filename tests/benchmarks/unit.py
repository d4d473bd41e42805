"""A unit's list and the simulated class that meets it, for teach_again.py and version 0.1's side of it."""

from math import log

from drawgames.demo.pupils import LANGUAGE, SimulatedClass
from drawgames.words.deck_files import load_deck
from drawgames.words.notation import key

PUPILS, WORDS, HARD_TO_DRAW, UNKNOWN = 30, 24, 8, 5
SHARE_WHO_KNOW = [0.9] * HARD_TO_DRAW + [0.4] * UNKNOWN + [0.85] * (WORDS - HARD_TO_DRAW - UNKNOWN)
# The seconds that each teacher leaves for the drawing and for the help.
TEACHERS = {"waits": None, "goes on at 18 s": (18, 8), "goes on at 12 s": (12, 6)}


class Unit:
    def __init__(self, roll, chance):
        entries = {key(entry.word, LANGUAGE): entry for entry in load_deck(f"beginners-{LANGUAGE}").entries}
        self.keys = chance.sample(list(entries), WORDS)
        words = [entries[word] for word in self.keys]
        self.pupils = SimulatedClass(roll, words, chance)
        self.pupils.hard_to_draw = set(words[:HARD_TO_DRAW])
        for entry, share in zip(words, SHARE_WHO_KNOW, strict=True):
            while abs(off := log(self.pupils.share_who_know(entry) / share)) > 0.001:
                self.pupils.difficulty[entry] += off
        self.words = chance.sample(words, WORDS)

    def score(self, to_teach, listed, not_known):
        """Each argument has the words that Results says so of."""
        hard, unknown = set(self.keys[:HARD_TO_DRAW]), set(self.keys[HARD_TO_DRAW : HARD_TO_DRAW + UNKNOWN])
        return {
            "unknown, among the five": len(unknown.intersection(to_teach)) / UNKNOWN,
            "unknown, listed at all": len(unknown.intersection(listed)) / UNKNOWN,
            "hard to draw, among the five": len(hard.intersection(to_teach)) / HARD_TO_DRAW,
            "hard to draw, called not known": len(hard.intersection(not_known)) / HARD_TO_DRAW,
            "hard to draw, listed at all": len(hard.intersection(listed)) / HARD_TO_DRAW,
            "words listed": len(listed),
        }
