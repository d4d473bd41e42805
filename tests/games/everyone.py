"""The steps of Everyone Plays, for the driver in tests/play.py. Pupil n has device n."""

from random import Random

from drawgames.games.everyone_plays import asking
from drawgames.words.deck import Entry
from tests.play import Play, RecordedPlay, c


def made_up_words(count):
    """No two are close to each other."""
    luck = Random(0)
    return ["".join(luck.choice("bdfgklmnprstvz") + luck.choice("aeiou") for _ in range(4)) for _ in range(count)]


def everyone_plays(pupils=30, words=12, way="draw", seed=0, **options):
    return EveryonePlays().seat(pupils, words, way, seed=seed, dealt=False, **options)


class EveryonePlays(Play):
    def seat(self, pupils, words, way="draw", **options):
        if isinstance(entries := words, int):
            entries = [Entry(word, f"meaning {n}") for n, word in enumerate(made_up_words(words))]
        ids = range(1, pupils + 1)
        self.game(*(f"Pupil{pupil}" for pupil in ids), kind="everyone_plays", words=entries, way=way, **options)
        return self.do(*(c.TakeDevice(pupil, pupil) for pupil in ids if self.state.needs_devices))

    @property
    def step(self):
        return self.state.step

    @property
    def entry(self):
        return self.state.start.words[self.state.word]

    @property
    def word(self):
        return self.entry.word

    @property
    def asked(self):
        """The drawing that each viewer is shown."""
        return {pupil: question.turn for pupil, question in asking.viewers(self.state).items()}

    def go_on(self):
        """The teacher's one button, and then the wait for the devices."""
        self.do(c.GoOn(self.state.step_number))
        while self.step in ("collect", "send"):
            self.wait(0.5).do(c.Delivered(self.state.step_number))
        return self

    def draw(self, but=lambda turn: False):
        """From the start of a round to its first word's guessing."""
        self.go_on() if self.step != "draw" else None
        return self.do(*(c.PenDown(turn.id) for turn in self.state.open_turns if not but(turn))).go_on()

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

    def question(self, pupil):
        """The entry that the pupil is being asked for, or has to copy."""
        desk = self.view(pupil).desk
        return desk and desk.question and self.state.start.every_word[int(desk.question.id.split("-")[1])]

    def reply(self, pupil, text=None):
        """The right word, unless another text is given."""
        return self.do(c.Reply(pupil, self.view(pupil).desk.question.id, text or self.question(pupil).word))

    def give_up(self, pupil):
        return self.do(c.GiveUp(pupil, self.view(pupil).desk.question.id))

    def play(self, share=lambda: 1.0):
        while not self.state.end:
            self.draw() if self.step == "draw" else self.answer(share()) if self.step == "guess" else self.go_on()
        return self


class RecordedEveryonePlays(EveryonePlays, RecordedPlay):
    """The same steps, into a record."""
