"""The whole product without a browser: the real screens, record and pupils' server, on a clock that the test moves."""

import json
import os
import re
import time
from concurrent.futures import Future
from datetime import datetime

import websocket
from ipywidgets import Box

import drawgames
from drawgames.devices.network import HOST_VARIABLE
from drawgames.jupyter.stage import Stage
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.thread import LessonThread
from drawgames.record.home import Home
from tests.devices.messages import connect, let_run, until_caught_up
from tests.pages import Page, words_on
from tests.play import Dice

WORDS = {"walrus": "Walross", "giraffe": "Giraffe!", "trumpet": "Trompete", "volcano": "Vulkan", "anchor": "Anker"}
WORDS |= {"penguin": "Pinguin", "cactus": "Kaktus", "tractor": "Traktor", "pumpkin": "Kürbis", "spider": "Spinne"}


class Teacher(Page):
    """The die shows 1 unless `rolls` says otherwise."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.now = folder, datetime(2026, 9, 1, 9).timestamp()
        self.phones, self.told, self.messages, self.downloads = [], [], [], {}
        self._open()

    def _open(self):
        os.environ.setdefault(HOST_VARIABLE, "127.0.0.1")  # Also in a benchmark, which has no tests.isolation.
        dice = Dice()
        self.rolls = dice.rolls
        self.stage = Stage(Lesson(Home(self.folder), lambda: self.now, dice), Box())
        # The thread's own ticks would move a game on after the phones have read their pages.
        self.stage.thread.tick = lambda: None
        self.panel = self.stage.widget.children[-1].children[0]
        self.panel.send = self._receive
        self.stage.start()
        self.settle()

    def close(self):
        for phone in list(self.phones):
            phone.switch_off()
        self.stage.close()
        self.stage.widget.layout.close()
        self.stage.widget.close()

    def restart(self, days=0):
        self.close()
        self.now += days * 86400
        self._open()
        return self

    @property
    def html(self):
        return self.panel.html

    @property
    def notice(self):
        return " ".join(self.told).strip()

    def deliver(self, action):
        self.told.clear()
        content = action.pop("content", b"")
        self.panel._handle_custom_msg({**action, "tab": "a"}, [content])
        self.settle()

    def _receive(self, message, buffers=()):
        self.messages.append(message)
        if message["kind"] == "notice":
            self.told.append(message["text"])
        elif message["kind"] == "download":
            self.downloads[message["name"]] = bytes(buffers[0])

    def settle(self):
        """Until the lesson's thread, and all that it has put aside, has nothing left to do."""
        thread = self.stage.thread
        for _ in range(2):
            self.now += 0.01
            self.tick()
            done = Future()
            thread.in_background(lambda: None, done.set_result)
            done.result(60)
            let_run(thread, len(self.phones) + 4)
        while 'aria-busy="true"' in self.html:
            time.sleep(0.01)
            self.tick()
        for phone in self.phones:
            phone.catch_up()
        # The phones have just sent their receipts, which must be read before the clock jumps.
        let_run(thread, len(self.phones) + 4)

    def tick(self):
        self._on_thread(lambda: LessonThread.tick(self.stage.thread))

    def _on_thread(self, job):
        done = Future()
        self.stage.thread.submit(lambda: done.set_result(job()))
        return done.result(60)

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + 4)
            self.settle()
        return self

    # Several steps

    def set_up(self, game="Draw Out", names="Ana Ben Cy", words=WORDS, **settings):
        """In a setting's name, _ stands for a space."""
        self.press(game)
        if names is not None:
            self.fill("Players", "\n".join(names.split()))
        if words:
            self.fill("Paste your words", "\n".join(words)).fill("Language of the words", "English")
        for label, value in settings.items():
            self.fill(label.replace("_", " "), value)
        return self

    def peek(self, button="Peek at the word"):
        self.press(button)
        secret = next(message for message in self.messages[::-1] if message["kind"] == "secret")
        return words_on(secret["html"])

    def draw(self):
        """Deals and starts a turn of Draw Out on this screen. Returns its word."""
        word = self.go_on().peek()
        self.press("Start drawing").scribble()
        return word

    def go_on(self):
        return self.press("Roll the die" if "Roll the die" in self.buttons() else "Take a card")

    def types(self, name, guess):
        return self.fill("Who is guessing", name).fill("Type a guess", guess).press("Guess")

    def go_home(self):
        return self.press("Home" if "Home" in self.buttons() else "Save and go home")

    def phone(self, *names):
        """Joins with these names, by tapping or typing them."""
        address, code = re.search(r"open http://(\S+) Room code (\w+)", self.text).groups()
        phone = Phone(self, address).fill("Room code", code).press("Next")
        return phone.join(*names) if names else phone

    def remote(self):
        phone = self.phone().press("I am the teacher")
        self.fill("The number on your phone", re.search(r"\d{4} \d{4}", phone.text)[0]).press("Pair")
        return phone

    def guesses(self):
        return drawgames.guesses(self.folder)

    def attempts(self):
        return drawgames.attempts(self.folder)


class Phone(Page):
    def __init__(self, teacher, address):
        super().__init__()
        self.teacher, self.address = teacher, address
        self.html, self.token, self.game, self.told, self.heard = "", "", 0, [], []
        self.switch_on()

    def switch_on(self):
        self.socket = connect(self.address, timeout=30)
        self.teacher.phones.append(self)
        self.deliver({"do": "hello", "token": self.token, "code": ""})

    def switch_off(self):
        self.teacher.phones.remove(self)
        self.socket.close()
        self.teacher.settle()

    def join(self, *names):
        if len(names) > 1:
            self.fill("We share this device", True)
        if "Tap" in self.text:
            for name in names:
                self.fill(name, True)
        else:
            self.fill("Your name", ", ".join(names))
        return self.press("Join")

    def guess(self, text):
        return self.fill("Your guess", text).press("Guess")

    @property
    def secret(self):
        return re.search(r'class="dg-secret[^>]*>(?:<[^>]*>)*([^<]+)', self.html)[1]

    @property
    def notice(self):
        return " ".join(self.told)

    def deliver(self, action):
        self.told.clear()
        self.teacher.now += 0.2  # As fast as the server lets a pupil press.
        self.socket.send(json.dumps(action | {"game": self.game}))
        self.catch_up()
        self.teacher.settle()

    def catch_up(self):
        """Reads all that the server has sent so far."""
        try:
            for message in until_caught_up(self.socket):
                self.heard.append(message)
                if message["kind"] == "page":
                    self.html, self.game = message["html"] or self.html, message["game"]
                elif message["kind"] == "seat":
                    self.token = message["token"]
                elif message["kind"] == "notice":
                    self.told.append(message["text"])
        except (OSError, ValueError, websocket.WebSocketException):
            self.html = "The room is closed."
