"""The driver for rules. It plays any game by pupils' names, with loaded dice and a clock that the test moves.

`Play` keeps its game in memory, and `RecordedPlay` plays into a real record. Every step returns the driver.
"""

from contextlib import closing, contextmanager
from datetime import datetime
from itertools import product
from math import ceil
from random import Random
from types import SimpleNamespace

from msgspec import structs

from drawgames.analysis.results import Analysis
from drawgames.engine import commands
from drawgames.engine.apply import after
from drawgames.engine.ink import Stroke
from drawgames.engine.new_game import Past
from drawgames.engine.new_game import new_game as shuffle
from drawgames.engine.rules import decide, due
from drawgames.engine.values import PROJECTOR, TEACHER, Mode, Phase
from drawgames.games import GAMES
from drawgames.games.everyone_plays.events import Delivered
from drawgames.games.turns.rules import TurnRules
from drawgames.lesson.jobs import Jobs
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.running_game import RunningGame
from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.record.scope import Scope
from drawgames.record.store import Record
from drawgames.words.deck import CATEGORIES, Deck, Entry

# The commands and the events of every game, under one name each.
c = SimpleNamespace(**vars(commands) | {kind.__name__: kind for rules in GAMES.values() for kind in rules.commands})
c.Delivered = Delivered
e = SimpleNamespace(**{kind.__name__: kind for rules in GAMES.values() for kind in rules.events})

FIRST_DAY = datetime(2026, 9, 1, 9)
ANIMALS = ["der Hund=dog", "die Katze=cat", "der Löwe=lion", "das Pferd=horse", "die Maus=mouse", "der Vogel=bird"]
LINE = Stroke("line", "pen", "#000000", 0.01, ((0.1, 0.1, 0), (0.5, 0.8, 400), (0.9, 0.1, 800)))


class InListOrder(Random):
    """Of pupils who have drawn equally often, the first named draws first."""

    def uniform(self, least, most):
        return least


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


def settings_of(kind, **settings):
    return GAMES[kind].plan.settings(kind, **settings)


def new_game(settings, *more):
    return shuffle(GAMES[settings.kind], settings, *more)


def allowed(game, pupil, command):
    return RunningGame.allows(SimpleNamespace(game=game), pupil, command)


def tidy_up(lesson):
    """As between games, but with no thread to do it aside."""
    at_once = SimpleNamespace(lesson=lesson, submit=lambda job: job(), in_background=lambda work, then: then(work()))
    Jobs(at_once).tidy_up()


def draw_out(*sides, **options):
    return Play().game(*sides, kind="draw_out", **options)


def whats_missing(*sides, **options):
    return Play().game(*sides, kind="whats_missing", **options)


class Play:
    def __init__(self):
        self.ids, self.now = {}, 0
        self.events = []  # What the last command caused.
        self.history = []  # What all commands caused.

    def game(
        self, *sides, kind, words=120, devices="", rolls=(), seed=0, dealt=True, language="en", past=None, **settings
    ):
        """A side is a name, or a team's names with spaces between them. In `devices`, "Ana+Ben" share one."""
        deck = Deck("test", language, made_up(words) if isinstance(words, int) else words)
        seating = [[self.id(name) for name in side.split()] for side in sides]
        settings = settings_of(kind, **{"teams": any(" " in side for side in sides)} | settings)
        dice = Dice(rolls, seed)
        self.begin(new_game(settings, seating, deck, dice, past or Past()), dice)
        for device, names in enumerate(devices.split()):
            self.do(*(c.TakeDevice(self.id(name), device) for name in names.split("+")))
        return self.next() if dealt else self

    def begin(self, start, chance):
        """A game that is already shuffled."""
        self.state, self.chance = GAMES[start.settings.kind].begin(start), chance
        return self

    def do(self, *commands):
        for command in commands:
            self.events = decide(self.state, command, self.now, self.chance)
            self.state = after(self.state, self.events, self.now)
            self.history += self.events
        return self

    def wait(self, seconds):
        """A second at a time, so that one timer can start the next."""
        for second in range(ceil(seconds)):
            self.jump(min(1, seconds - second))
        return self

    def jump(self, seconds):
        if not (self.state.paused or self.state.end):
            self.now += seconds
        self.state = after(self.state, due(self.state, self.now), self.now)
        return self

    # Who is who

    def id(self, name):
        """A pupil can also be given by their id."""
        return name if isinstance(name, int) else self.ids.setdefault(name, len(self.ids) + 1)

    def name(self, pupil):
        return next(name for name, own in self.ids.items() if own == pupil)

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
    def game_time(self):
        return self.now

    @property
    def seconds_left(self):
        return self.turn.deadline - self.game_time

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

    def points(self, name):
        return self.state.points(self.side(name))

    def view(self, viewer=PROJECTOR):
        return self.state.rules.view(self.state, viewer if viewer in (PROJECTOR, TEACHER) else self.id(viewer))

    def shows(self, text, to=PROJECTOR):
        return text in repr(self.view(to))

    # Single steps

    def press(self, command, *fields):
        """A command about the current turn."""
        return self.do(command(self.state.current, *fields))

    def next(self):
        return self.press(c.Next)

    def says(self, name):
        return self.press(c.SayGuess, self.id(name))

    def types(self, name, text):
        """On their own device if they have one."""
        return self.press(c.TypeGuess, self.id(name), text, self.id(name) in self.state.devices)

    def finishes(self, *names):
        return self.do(*(c.FinishDrawing(self.page(name).id) for name in names))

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

    def at(self, seconds):
        """Wait until the class has been guessing for this long, giving the hint when it is offered."""
        while not self.turn.ending and self.turn.seconds(self.game_time) < seconds:
            self.wait(1).press(c.GiveHint)
        return self

    def run_out(self):
        return self.at(999)

    def guessed_by(self, name):
        """The whole turn, and the next deal."""
        self.draw().says(name)
        assert self.turn.winner, f"{name} cannot guess now"
        return self.next()

    def nobody_guesses(self, turns=1):
        for _ in range(turns):
            self.draw().press(c.NobodyGotIt).next()
        return self


class RecordedPlay(Play):
    """Any number of games in a real lesson, with the words dealt in the order they are listed. `now` is the date."""

    def __init__(self, folder):
        super().__init__()
        self.home, self.now = Home(folder), FIRST_DAY.timestamp()
        self.lesson = Lesson(self.home, lambda: self.now, Dice())
        self.record = self.lesson.record

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.lesson.close()

    def game(self, *sides, kind="draw_out", words=ANIMALS, devices="", class_name="7B", language="de", **settings):
        """A word can be written "der Hund=dog". Nothing is dealt yet, and a game of Draw Out does not end by itself."""
        self.class_id = classes.find_class(self.record, class_name)
        self._words = [Entry(*word.split("=")) if isinstance(word, str) else word for word in words]
        usual = {"mode": Mode.EVERYONE if devices else Mode.FIRST} | ({"squares": 99} if kind == "draw_out" else {})
        options = usual | settings | {"words": self._words, "devices": devices, "language": language}
        return super().game(*sides, kind=kind, dealt=False, **options)

    def begin(self, start, chance):
        if isinstance(GAMES[start.settings.kind], TurnRules):
            (colour,) = start.cards[0]
            cards = tuple({colour: word} for word in range(len(self._words)))
            start = structs.replace(start, words=tuple(self._words), cards=cards)
        self.lesson.chance = chance
        (self.table,) = self.lesson.lay_out(self.class_id, start)
        self.table.on_change.append(lambda events: self.events.extend(events))
        return self

    def do(self, *commands):
        for command in commands:
            self.table.tick()
            self.events = []
            self.table.obey(command)
            self.history += self.events
        return self

    def jump(self, seconds):
        self.now += seconds
        self.lesson.tick()
        return self

    def id(self, name):
        if isinstance(name, str):
            self.ids[name] = classes.enrol(self.record, self.class_id, [name])[0]
        return super().id(name)

    @property
    def state(self):
        return self.table.game

    @property
    def game_time(self):
        return self.table.now

    def start_drawing(self):
        return (self if self.state.open_turns else self.next()).press(c.StartDrawing)

    def draw(self):
        """One line, up to the moment when the class may guess."""
        self.start_drawing().table.draw(self.turn.id, LINE)
        return self.press(c.FinishDrawing)

    def next_week(self):
        self.lesson.put_away()
        self.now += 7 * 86400
        return self

    @contextmanager
    def study(self, **scope):
        with closing(Record(self.home)) as record:
            yield Analysis(record, self.home, Scope(**scope))

    def findings(self, **scope):
        with self.study(**scope) as study:
            return study.classes[0]


def ana_draws(school):
    """A table at which Ana has just begun to draw for Ben."""
    return school.game("Ana", "Ben").start_drawing().table


def small_game(school):
    """Four pupils with a device each, who all answer. The timer is 60 s, with 20 s more after the hint."""
    school.game("Ana", "Ben", "Cy", "Dee", devices="Ana Ben Cy Dee")
    # Ana draws der Hund, and all get it.
    school.draw().at(5).types("Ben", "Hund").at(8).types("Cy", "der Hund").at(11).types("Dee", "Hund")
    # Ben draws die Katze. Ana gets it, Cy has the wrong article, and Dee takes it for the lion.
    school.draw().at(10).types("Cy", "der Katze").at(12).types("Dee", "Löwe").at(20).types("Ana", "Katze").run_out()
    # Cy draws der Löwe. Ana misspells it, and only Ben gets it, after the hint.
    school.draw().at(30).types("Ana", "Lowe").at(31).types("Dee", "=1+1").at(65).types("Ben", "Löwe").run_out()
    # Dee draws das Pferd, and nobody gets it.
    school.draw().at(15).types("Ben", "Ana stinkt").run_out()
    return school.do(c.EndGame())
