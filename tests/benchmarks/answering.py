"""35 simulated pupils answer every 4 s in Quick Recall, with the class's drawings, the projector and the remote.

python -m tests.benchmarks.answering [loopback | link] [--profile]
"""

import asyncio
import os
import pstats
import re
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from drawgames.games.questions import QuestionEvent
from drawgames.games.steps import GoOn, Step
from tests import real_ink
from tests.benchmarks.link import NAMES, LiveTeacher
from tests.benchmarks.thread_time import go_on, profile, timed
from tests.classroom import WORDS
from tests.devices.crowd import Client
from tests.play import c
from tests.slow_link import SlowLink

SECONDS, SECONDS_AN_ANSWER, SHARE_RIGHT = 20, 4, 0.75
LIST = [f"{word}\t{meaning}" for word, meaning in (WORDS | {"ladder": "Leiter", "candle": "Kerze"}).items()]
now = time.perf_counter


class Pupil(Client):
    """As a browser does, it fetches each picture once, and keeps that connection open for the next."""

    def __init__(self):
        super().__init__()
        self.cached, self.line, self.redrawn = {}, None, asyncio.Event()

    def _take(self, message, at):
        super()._take(message, at)
        if message.get("html"):
            self.redrawn.set()

    async def fetch_pictures(self):
        port = self.transport.get_extra_info("peername")[1]
        for name in set(re.findall(r'"(picture/\w+)"', self.html)) - self.cached.keys():
            if not self.line or self.line[0].at_eof():
                self.line = await asyncio.open_connection("127.0.0.1", port)
            reader, writer = self.line
            writer.write(f"GET /{name} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200") and b"immutable" in head
            self.cached[name] = len(head + await reader.readexactly(int(re.search(rb"Length: (\d+)", head)[1])))

    async def play(self, words, chance):
        """Returns the seconds from each answer to the next question, and to that question's pictures."""
        first, delays = now() + chance.random() * SECONDS_AN_ANSWER, []
        for number in range(SECONDS // SECONDS_AN_ANSWER):
            await asyncio.sleep(first + number * SECONDS_AN_ANSWER - now())
            action = self.offers("Reply")
            word = words[int(action["command"]["question"].split("-")[1])].word
            knows = "dg-to-copy" in self.html or chance.random() < SHARE_RIGHT
            began = now()
            self.press(action, text=word if knows else "teapot")
            while self.offers("Reply") == action:
                self.redrawn.clear()
                await asyncio.wait_for(self.redrawn.wait(), 30)
            shown = self.shown_at - began
            await self.fetch_pictures()
            delays.append((shown, now() - began))
        return delays


def open_lobby(teacher, game, **set_up):
    teacher.set_up(game, **set_up).press("Start")
    return teacher.stage.app.server.room.seating


async def seat(port, code):
    pupils = await asyncio.gather(*(Pupil.connect(port) for _ in NAMES))
    await asyncio.gather(*(pupil.join(code, name) for pupil, name in zip(pupils, NAMES, strict=True)))
    return pupils


async def draw_the_words(teacher):
    """An earlier game of Everyone Plays, as fast as it will go, with drawings of 1,500 points."""
    seating = open_lobby(teacher, "Everyone Plays", names=" ".join(NAMES), words=LIST)
    await seat(seating.port, seating.key)
    teacher.press("Start")
    table, chance = teacher.stage.app.lesson.tables[0], Random(1)

    def step():
        game = table.game
        for turn in game.open_turns if game.step is Step.DRAW else ():
            for _, mark in real_ink.drawing(chance, 1500, seconds=2):
                table.draw(turn.id, mark)
        for turn in game.open_turns if game.step is Step.GUESS else ():
            for seat in turn.seats if turn.deal.word == game.word else ():
                table.obey(c.TypeGuess(turn=turn.id, guesser=seat.pupil, text=turn.deal.entry.word))
        table.obey(c.EndGame() if game.step is Step.QUESTIONS else GoOn(game.step_number))

    while not table.game.end:
        teacher._on_thread(step)
        await asyncio.sleep(0.05)


async def answer(teacher, slow):
    seating = open_lobby(teacher, "Quick Recall", names=None, words=LIST)
    link = await asyncio.to_thread(SlowLink, seating.port) if slow else None
    port = link.port if link else seating.port
    pupils, remote = await seat(port, seating.key), await Client.connect(port)
    remote.send("hello", code=seating.key)
    remote.send("ask_to_pair")
    pin = await remote.until(lambda: re.search(r"\d{4} \d{4}", remote.html))
    teacher.fill("The number on your phone", pin[0]).press("Pair", "Start")
    go_on(teacher)
    await asyncio.gather(*(pupil.until(lambda pupil=pupil: pupil.offers("Reply")) for pupil in pupils))
    await asyncio.gather(*(pupil.fetch_pictures() for pupil in pupils))
    assert all('alt="The drawing"' in pupil.html for pupil in pupils)

    lesson, work, began = teacher.stage.app.lesson, [], now()
    table = lesson.tables[0]
    with timed(teacher, work):
        played = await asyncio.gather(*(one.play(table.game.start.every_word, Random(one.pupil)) for one in pupils))
    share = work[0] / 1000 / (now() - began)
    history = teacher._on_thread(lambda: lesson.record.history(table.id))
    stored = sum(isinstance(one.event, QuestionEvent) for one in history)
    delays, sizes = [delay for own in played for delay in own], [size for one in pupils for size in one.cached.values()]

    print(f"{'On the slow link' if slow else 'On loopback'}, at a load of {os.getloadavg()[0]:.1f}")
    for label, own in zip(("Verdict and next question", "With its pictures"), zip(*delays, strict=True), strict=True):
        cuts = statistics.quantiles(own, n=100, method="inclusive")
        print(f"  {label}: " + ", ".join(f"p{cut} {1000 * cuts[cut - 1]:.0f} ms" for cut in (50, 95, 99)))
    print(f"  {share:.0%} of the lesson's thread. {stored} of {len(delays)} answers stored")
    print(f"  {len(sizes)} pictures fetched, of {statistics.mean(sizes) / 1000:.1f} KB each")
    teacher._on_thread(lambda: table.obey(c.EndGame()))
    if link:
        await asyncio.to_thread(link.close)


def main():
    with tempfile.TemporaryDirectory() as folder, closing(LiveTeacher(Path(folder))) as teacher:
        asyncio.run(draw_the_words(teacher))
        for way in [way for way in ("loopback", "link") if way in sys.argv] or ("loopback", "link"):
            asyncio.run(answer(teacher.restart(), slow=way == "link"))
    if "--profile" in sys.argv:
        pstats.Stats(profile).sort_stats("cumulative").print_stats(70)


if __name__ == "__main__":
    main()
