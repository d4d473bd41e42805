"""Plays a game by pupils' names, with loaded dice and a clock that moves only when it is told to."""

from itertools import product

from drawgames.engine.apply import after
from drawgames.engine.rules import decide, due
from drawgames.engine.values import PROJECTOR, TEACHER, Phase
from drawgames.games.turns.view import view
from drawgames.words.deck import CATEGORIES, Deck, Entry
from tests.commands import c, settings_of
from tests.isolation import InListOrder
from tests.starting import begun, new_game


class Dice(InListOrder):
    """Shows the given rolls, and then ones."""

    def __init__(self, rolls=(), seed=0):
        super().__init__(seed)
        self.rolls = list(rolls)

    def randint(self, least, most):
        assert (least, most) == (1, 6)
        return self.rolls.pop(0) if self.rolls else 1


def made_up(count, categories=CATEGORIES):
    """Words that are all unlike each other, and are found nowhere else in a view."""
    stems = ("".join(letter * 3 for letter in letters) for letters in product("bdfgk", "aeiou", "lmnpr"))
    return [
        Entry(f"z{stem}", meaning=f"q{stem[::-1]}", category=categories[n % len(categories)])
        for n, stem in zip(range(count), stems, strict=False)
    ]


def draw_out(*sides, **options):
    """A side is a name, or a team's names with spaces between them. The first word is dealt."""
    return Play("draw_out", sides, **options)


def whats_missing(*sides, **options):
    return Play("whats_missing", sides, **options)


class Play:
    def __init__(self, kind, sides, *, rolls=(), words=120, devices="", seed=0, dealt=True, language="en", **settings):
        """`devices` lists those who have one. "Ana+Ben" share theirs."""
        self.ids = {}
        self.now = 0
        self.dice = Dice(rolls, seed)
        deck = Deck("test", language, made_up(words) if isinstance(words, int) else words)
        teams = any(" " in side for side in sides)
        seating = [[self.id(name) for name in side.split()] for side in sides]
        self.state = begun(new_game(settings_of(kind, teams=teams, **settings), seating, deck, self.dice))
        for device, names in enumerate(devices.split()):
            for name in names.split("+"):
                self.do(c.TakeDevice(self.id(name), device))
        if dealt:
            self.next()

    def id(self, name):
        return self.ids.setdefault(name, len(self.ids) + 1)

    def name(self, pupil):
        return list(self.ids)[pupil - 1]

    def side(self, name):
        return self.state.side_of(self.id(name))

    # What is on the table

    @property
    def turn(self):
        return self.state.current_turn

    @property
    def drawer(self):
        return self.name(self.turn.deal.drawer)

    @property
    def word(self):
        return self.turn.deal.entry.word

    @property
    def category(self):
        return self.turn.deal.entry.category

    @property
    def guessers(self):
        return [self.name(pupil) for pupil in self.view().turn.guessers]

    @property
    def artists(self):
        return [self.name(turn.deal.drawer) for turn in self.state.open_turns]

    @property
    def seconds_left(self):
        return self.turn.deadline - self.now

    @property
    def winners(self):
        end = self.state.end
        return end and [self.name(pupil) for side in end.winners for pupil in self.state.sides[side]]

    def square(self, name):
        return self.state.squares.get(self.side(name), 0)

    def cards(self, name):
        return [card.word for card in self.view().score.cards.get(self.side(name), ())]

    def page(self, name):
        return next(turn for turn in reversed(self.state.turns) if turn.deal.drawer == self.id(name))

    def view(self, viewer=PROJECTOR):
        return view(self.state, viewer if viewer in (PROJECTOR, TEACHER) else self.id(viewer))

    def shows(self, text, to=PROJECTOR):
        return text in repr(self.view(to))

    # Single steps

    def do(self, command):
        events = decide(self.state, command, self.now, self.dice)
        self.state = after(self.state, events, self.now)
        return events

    def press(self, command, *fields):
        """A command about the current turn."""
        return self.do(command(self.state.current, *fields))

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += not (self.state.paused or self.state.end)
            self.state = after(self.state, due(self.state, self.now), self.now)

    def next(self):
        return self.press(c.Next)

    def says(self, name):
        return self.press(c.SayGuess, self.id(name))

    def types(self, name, text):
        """On their own device if they have one."""
        return self.press(c.TypeGuess, self.id(name), text, self.id(name) in self.state.devices)

    def finishes(self, *names):
        for name in names:
            self.do(c.FinishDrawing(self.page(name).id))

    def arrives(self, name):
        return self.do(c.Arrive(self.id(name)))

    def leaves(self, name):
        return self.do(c.Leave(self.id(name)))

    def drops(self, name):
        return self.do(c.Drop(self.state.devices[self.id(name)]))

    def returns(self, name):
        return self.do(c.Return(self.state.devices[self.id(name)]))

    # Several steps

    def draw(self):
        """Up to the moment when the class may guess."""
        self.press(c.StartDrawing)
        for page in self.state.open_turns:
            if page.phase is Phase.DRAWING:
                self.do(c.FinishDrawing(page.id))
        return self

    def guessed_by(self, name):
        """The whole turn, and the next deal."""
        self.draw().says(name)
        assert self.turn.winner, f"{name} cannot guess now"
        self.next()

    def nobody_guesses(self, turns=1):
        for _ in range(turns):
            self.draw().press(c.NobodyGotIt)
            self.next()
