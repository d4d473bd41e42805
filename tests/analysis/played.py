"""Plays games into a real record by commands, with the words dealt in the order they are listed."""

import html
import re
from contextlib import closing, contextmanager
from datetime import datetime

from msgspec import structs

from drawgames.analysis.results import Study
from drawgames.engine.ink import Stroke
from drawgames.engine.values import Mode
from drawgames.lesson.lesson import Lesson
from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.record.scope import Scope
from drawgames.record.store import Record
from drawgames.words.deck import Deck, Entry
from tests.commands import c, settings_of
from tests.games.driver import Dice
from tests.starting import new_game

FIRST_DAY = datetime(2026, 9, 1, 9)
ANIMALS = ["der Hund=dog", "die Katze=cat", "der Löwe=lion", "das Pferd=horse", "die Maus=mouse", "der Vogel=bird"]
LINE = Stroke("line", "pen", "#000000", 0.01, ((0.1, 0.1, 0), (0.5, 0.8, 400), (0.9, 0.1, 800)))


def words_on(page):
    """A page's text, as one line."""
    page = re.sub(r"<(style|script|svg)\b.*?</\1>", " ", page, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?(bdi|b)\b[^>]*>", "", page))).split())


class School:
    def __init__(self, folder):
        self.home, self.now = Home(folder), FIRST_DAY.timestamp()
        self.lesson = Lesson(self.home, lambda: self.now, Dice())
        self.record = self.lesson.record

    def game(self, *sides, words=ANIMALS, devices="", class_name="7B", language="de", kind="draw_out", **settings):
        """A side is a name, or a team's names with spaces between them. In `devices`, "Ana+Ben" share one."""
        self.class_id = classes.find_class(self.record, class_name)
        seating = [classes.enrol(self.record, self.class_id, side.split()) for side in sides]
        entries = tuple(Entry(*word.split("=")) for word in words)
        settings = {
            "mode": Mode.EVERYONE if devices else Mode.FIRST,
            "teams": " " in sides[0],
            **({"squares": 99} if kind == "draw_out" else {}),
        } | settings
        start = new_game(settings_of(kind, **settings), seating, Deck("test", language, list(entries)), Dice())
        (colour,) = start.cards[0]
        cards = tuple({colour: word} for word in range(len(entries)))
        (self.table,) = self.lesson.lay_out(self.class_id, structs.replace(start, words=entries, cards=cards))
        for device, names in enumerate(devices.split(), 1):
            for name in names.split("+"):
                self.table.obey(c.TakeDevice(self.id(name), device))
        return self

    def id(self, name):
        return classes.enrol(self.record, self.class_id, [name])[0]

    @property
    def turn(self):
        return self.table.game.current_turn

    def do(self, command, *values):
        self.table.obey(command(self.turn.id, *values))
        return self

    def deal(self):
        self.table.obey(c.Next(self.table.game.current))
        return self

    def draw(self):
        if not self.table.game.open_turns:
            self.deal()
        self.do(c.StartDrawing).table.draw(self.turn.id, LINE)
        return self.do(c.FinishDrawing)

    def at(self, seconds):
        """Wait until the class has been guessing for this long, giving the hint when it is offered."""
        while not self.turn.ending and self.turn.seconds(self.table.now) < seconds:
            self.now += 1
            self.do(c.GiveHint)
        return self

    def run_out(self):
        return self.at(999)

    def types(self, seconds, name, text):
        return self.at(seconds).do(c.TypeGuess, self.id(name), text, True)

    def says(self, seconds, name):
        return self.at(seconds).do(c.SayGuess, self.id(name))

    def next_week(self):
        self.lesson.put_away()
        self.now += 7 * 86400
        return self

    @contextmanager
    def study(self, **scope):
        with closing(Record(self.home)) as record:
            yield Study(record, self.home, Scope(**scope))

    def findings(self, **scope):
        with self.study(**scope) as study:
            return study.classes[0]


def small_game(school):
    """Four pupils with a device each, who all answer. The timer is 60 s, with 20 s more after the hint."""
    school.game("Ana", "Ben", "Cy", "Dee", devices="Ana Ben Cy Dee")
    # Ana draws der Hund, and all get it.
    school.draw().types(5, "Ben", "Hund").types(8, "Cy", "der Hund").types(11, "Dee", "Hund")
    # Ben draws die Katze. Ana gets it, Cy has the wrong article, and Dee takes it for the lion.
    school.draw().types(10, "Cy", "der Katze").types(12, "Dee", "Löwe").types(20, "Ana", "Katze").run_out()
    # Cy draws der Löwe. Ana misspells it, and only Ben gets it, after the hint.
    school.draw().types(30, "Ana", "Lowe").types(31, "Dee", "=1+1").types(65, "Ben", "Löwe").run_out()
    # Dee draws das Pferd, and nobody gets it.
    school.draw().types(15, "Ben", "Ana stinkt").run_out()
    school.table.obey(c.EndGame())
    return school
