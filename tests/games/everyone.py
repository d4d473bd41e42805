"""Everyone Plays through the real rules, on a clock that the test moves. Pupil n has device n."""

from contextlib import closing
from random import Random

from drawgames.engine.apply import after
from drawgames.engine.new_game import Past
from drawgames.engine.rules import decide, due
from drawgames.engine.values import PROJECTOR
from drawgames.games.everyone_plays import asking
from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.record.store import Record, Stored
from drawgames.words.deck import Deck, Entry
from tests.commands import c, settings_of
from tests.games.driver import Dice
from tests.starting import begun, new_game


def made_up_words(count):
    """No two are close to each other."""
    luck = Random(0)
    return ["".join(luck.choice("bdfgklmnprstvz") + luck.choice("aeiou") for _ in range(4)) for _ in range(count)]


class Class:
    def __init__(self, pupils=30, words=12, way="draw", seed=0, past=None, **settings):
        self.now, self.chance, self.events = 0.0, Dice(seed=seed), []
        self._history = []
        deck = Deck("Made up", "en", [Entry(word, f"meaning {n}") for n, word in enumerate(made_up_words(words))])
        sides = [[pupil] for pupil in range(1, pupils + 1)]
        self.game = begun(
            new_game(settings_of("everyone_plays", way=way, **settings), sides, deck, self.chance, past or Past())
        )
        for (pupil,) in sides if self.game.needs_devices else ():
            self.do(c.TakeDevice(pupil, pupil))

    def do(self, *commands):
        for command in commands:
            self._take(decide(self.game, command, self.now, self.chance))
        return self

    def wait(self, seconds):
        self.now += seconds
        self._take(due(self.game, self.now))
        return self

    def _take(self, events):
        self.game = after(self.game, events, self.now)
        self.events += events
        self._history += [Stored(self.now, self.now, None, event) for event in events]

    def store(self, folder):
        """The game so far, as a lesson would have recorded it."""
        Home(folder).create()
        with closing(Record(Home(folder), create=True)) as record:
            class_id = classes.find_class(record, "7B")
            classes.enrol(record, class_id, [f"Pupil {pupil}" for pupil in sorted(self.game.pupils)])
            record.append(record.add_game(class_id, 1, self.game.start, 0), self._history, self.now, True)

    @property
    def step(self):
        return self.game.step

    @property
    def word(self):
        return self.game.start.words[self.game.word].word

    @property
    def asked(self):
        """The drawing that each viewer is shown."""
        return {pupil: question.turn for pupil, question in asking.questions(self.game).items()}

    def view(self, viewer=PROJECTOR):
        return self.game.rules.view(self.game, viewer)

    def go_on(self):
        """The teacher's one button, and then the wait for the devices."""
        self.do(c.GoOn(self.game.step_number))
        while self.step in ("collect", "send"):
            self.wait(0.5).do(c.Delivered(self.game.step_number))
        return self

    def draw(self, but=lambda turn: False):
        """From the start of a round to its first word's guessing."""
        self.go_on() if self.step != "draw" else None
        return self.do(*(c.PenDown(turn.id) for turn in self.game.open_turns if not but(turn))).go_on()

    def guess(self, pupil, text=None):
        return self.do(c.TypeGuess(self.asked[pupil].id, pupil, text or self.word, private=True))

    def answer(self, share=1.0):
        """So many get it at once, and the word is played to its reveal."""
        viewers = list(self.asked)
        for pupil in viewers[: round(share * len(viewers))]:
            self.guess(pupil)
        while self.step != "reveal":
            self.wait(10)
        return self

    def play(self, share=lambda: 1.0):
        while not self.game.end:
            self.draw() if self.step == "draw" else self.answer(share()) if self.step == "guess" else self.go_on()
        return self

    def points(self, pupil):
        return self.game.points(self.game.side_of(pupil))
