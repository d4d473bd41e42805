"""The real lesson thread and server on loopback, with an injected clock, and phones that speak its protocol."""

import html
import json
import re
from concurrent.futures import Future
from contextlib import contextmanager
from itertools import count

from drawgames.devices.room_server import RoomServer
from drawgames.games import GAMES
from drawgames.lesson import proposal
from drawgames.lesson.form import SetUpForm
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.powers import Powers
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Seating, TableLayout
from drawgames.lesson.set_up import keep_class
from drawgames.lesson.thread import LessonThread
from drawgames.record.home import Home
from tests.devices.messages import connect, let_run, until_caught_up
from tests.play import Dice

WORDS = ["walrus", "giraffe", "trumpet", "volcano", "anchor", "penguin", "cactus", "tractor", "pumpkin", "spider"]
_ids = count()


def start_in(room, form, kind="draw_out", **layout):
    room.seating.layout = TableLayout(**{"seed": 0.5} | layout)
    groups = room.groups(set(), form.way in GAMES[kind].plan.device_ways)
    proposals = proposal.propose_for_tables(GAMES[kind], form, room, groups)
    room.start(proposal.game_plan(room, form, groups, proposals))


def use_power(room, do, **fields):
    """As a page would send it. A rule's `type` and other fields are its command's."""
    if do == "rule":
        fields = {"table": fields.pop("table", 0), "command": {"turn": 0} | fields}
    powers = Powers()
    powers.room = room
    return powers.handle(powers.read({"do": do, **fields}))


def filled(action, **fields):
    """As by the form around its button."""
    return action | {f"command.{name}" if "command" in action else name: value for name, value in fields.items()}


@contextmanager
def between_ticks(school):
    """Time can pass, and the next message is the first that the lesson hears of it."""
    ticks, school.thread.on_tick = school.thread.on_tick, []
    school.call(lambda: None)
    try:
        yield
    finally:
        school.thread.on_tick = ticks


class Phone:
    def __init__(self, school, token="", code="", **options):
        self.school, self.token = school, token
        self.heard, self.html, self.game, self.strokes = [], "", 0, []
        self.connect(code, **options)

    def connect(self, code="", **options):
        self.socket = connect(f"127.0.0.1:{self.school.port}", timeout=10, **options)
        self.school.awake.append(self)
        self.do("hello", token=self.token, code=code)

    def sleep(self):
        """Go silent without closing the socket, as a locked phone does."""
        self.school.awake.remove(self)

    def drop(self):
        self.sleep()
        self.socket.close()
        self.school.settle()

    def send(self, do, **fields):
        self.socket.send(json.dumps({"do": do, "game": self.game, **fields}))

    def do(self, do, **fields):
        self.send(do, **fields)
        self.catch_up()
        self.school.settle()

    def command(self, name, **fields):
        self.do("obey", id=fields.pop("id", f"c{next(_ids)}"), command={"type": name, **fields})

    def actions(self):
        return [json.loads(html.unescape(found)) for found in re.findall(r'data-do="([^"]*)"', self.html)]

    def offers(self, name):
        return next(
            (action for action in self.actions() if name in (action.get("command", {}).get("type"), action["do"])), None
        )

    def press(self, name, **fields):
        action = self.offers(name)
        assert action, f"{name} is not on the page: {self.text}"
        own = {"id": fields.pop("id", f"c{next(_ids)}"), "game": fields.pop("game", self.game)}
        self.do(**filled(action, **fields) | own)

    def guess(self, text, **fields):
        self.press("TypeGuess", guesser=self.pupil, text=text, **fields)

    def draw(self, turn, points=((0.1, 0.1, 0), (0.5, 0.5, 9)), done=True):
        mark = {"type": "stroke", "id": f"s{next(_ids)}", "tool": "pen", "colour": "#000000", "width": 0.01}
        self.do("ink", turn=turn, mark=mark | {"points": points, "done": done})

    def catch_up(self):
        """Read all that the server has sent so far."""
        for message in until_caught_up(self.socket):
            self.take(message)
        self.timer = message["timer"]

    def take(self, message):
        self.heard.append(message)
        if message["kind"] == "page":
            self.html, self.game = message["html"] or self.html, message["game"]
        elif message["kind"] == "seat":
            self.token = message["token"]
        elif message["kind"] == "picture":
            self.strokes = list(message["lines"])
        elif message["kind"] == "ink":
            for change in message["changes"]:
                if change[0] == "line":
                    self.strokes.append(change)
                else:
                    self.strokes = self.strokes[:-1] if change[1] == "undo" else []

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def notices(self):
        return [message["text"] for message in self.heard if message["kind"] == "notice"]

    def has_heard(self, text):
        return text in json.dumps(self.heard, ensure_ascii=False)


class School:
    def __init__(self, folder, names=("Ana", "Ben", "Cy"), resume=False):
        self.now, self.awake, self.trouble = 1_800_000_000.0, [], []
        self.lesson = Lesson(Home(folder), lambda: self.now, Dice(seed=1))
        self.thread = LessonThread(self.lesson)
        self.thread.on_trouble.append(self.trouble.append)
        self.server = RoomServer(self.thread)
        self.form = SetUpForm(names="\n".join(names), words="\n".join(WORDS), language="en")
        self.room = self.call(self._resume if resume else lambda: self._new_room(bool(names)))
        self.call(lambda: self.server.open(self.room))
        self.port = self.room.seating.port

    def _new_room(self, listed):
        return Room(self.lesson, Seating(keep_class(self.lesson, self.form), listed))

    def _resume(self):
        self.lesson.resume(self.lesson.unfinished()[0][0].id)
        return Room.reopen(self.lesson)

    def close(self):
        self.thread.submit(self.server.close)
        self.thread.stop()

    def call(self, job):
        done = Future()

        def run():
            try:
                done.set_result(job())
            except Exception as error:
                done.set_exception(error)

        self.thread.submit(run)
        return done.result(10)

    def settle(self):
        """Let the server finish showing pages."""
        let_run(self.thread, 6)
        self.call(lambda: [self.thread.run(tick) for tick in self.thread.on_tick])
        let_run(self.thread, len(self.awake) + 6)
        self.now += 0.05  # Keeps the many pings of a test within the rate limit.
        for phone in self.awake:
            phone.catch_up()

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + 2)
            self.settle()

    def id_of(self, name):
        return next(pupil for pupil, own in self.room.names.items() if own == name)

    def join(self, *names, **options):
        phone = Phone(self, code=self.room.seating.key, **options)
        phone.pupil = self.id_of(names[0])
        phone.do("join", pupils=[self.id_of(name) for name in names])
        return phone

    def start(self, kind="draw_out", numbers=(), **arranged):
        self.form.numbers = {name: str(value) for name, value in ({"squares": 30} | dict(numbers)).items()}
        self.call(lambda: start_in(self.room, self.form, kind, **arranged))
        self.settle()

    def order(self, order, **fields):
        told = self.call(lambda: use_power(self.room, order, **fields))
        self.settle()
        return told

    def pair(self):
        phone = Phone(self)
        phone.do("ask_to_pair")
        self.call(lambda: self.server.connections.pair(re.search(r"\d{4} \d{4}", phone.text)[0]))
        self.settle()
        return phone

    @property
    def game(self):
        return self.lesson.tables[0].game

    @property
    def turn(self):
        return self.game.current_turn

    @property
    def word(self):
        return self.turn.deal.entry.word
