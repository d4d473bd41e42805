"""Kills a lesson of 35 simulated pupils again and again, and checks the record against what they were told."""

import asyncio
import multiprocessing
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from random import Random

from drawgames.engine.events import Guessed
from drawgames.games.questions import QuestionEvent
from drawgames.record.home import Home
from drawgames.record.store import Record, rebuild
from tests.devices.crowd import Client
from tests.lesson import victim
from tests.pages import words_on

SECONDS_A_GUESS = 0.4
LONGEST_LIFE = 0.7
LONGEST_START = 0.15
STROKE = {"type": "stroke", "tool": "pen", "colour": "#000000", "width": 0.01, "points": [[0, 0, 0], [1, 1, 9]]}
_numbers = count()


class Pupil:
    """Keeps each guess until it is acknowledged, and sends it again on a new connection, as the page does."""

    def __init__(self, name):
        self.name, self.client = name, None
        self.unanswered, self.counted, self.refused = {}, set(), set()
        self.replied_to = None

    async def connect(self, port, code):
        before, self.client = self.client, await Line.connect(port)
        self.client.owner = self
        if not before:
            return await self.client.join(code, self.name)
        self.client.pupil, self.client.token, self.client.game = before.pupil, before.token, before.game
        self.client.send("hello", token=before.token)
        for action in self.unanswered.values():
            self.client.send(**action)
        return None

    async def play(self, chance):
        await asyncio.sleep(chance.random() * SECONDS_A_GUESS)
        while True:
            text = f"wrong {next(_numbers)}"
            if action := self.client.offers("TypeGuess"):
                self.unanswered[text] = action | {
                    "id": text,
                    "command.text": text,
                    "command.guesser": self.client.pupil,
                }
                self.client.send(**self.unanswered[text])
            elif action := self.client.offers("Reply"):
                self._reply(action, text)
            elif self.client.turn:
                self.client.send("ink", turn=self.client.turn, mark=STROKE | {"id": text})
            await asyncio.sleep(SECONDS_A_GUESS)

    def _reply(self, action, text):
        """Once to each question. A word that was missed is copied."""
        if not self.unanswered and action != self.replied_to:
            to_copy = re.search(r'<p class="dg-to-copy.*?</p>', re.sub("</?mark>", "", self.client.html), re.DOTALL)
            self.unanswered[text] = action | {"id": text, "command.text": words_on(to_copy[0]) if to_copy else text}
            self.replied_to = action
            self.client.send(**self.unanswered[text])


class Line(Client):
    turn, refusing = 0, False

    @property
    def has_a_box(self):
        return self.offers("TypeGuess") or self.offers("Reply")

    def _take(self, message, now):
        super()._take(message, now)
        if message["kind"] == "picture":
            self.turn = message["turn"]
        elif message["kind"] == "ack" and self.owner.unanswered.pop(message["id"], None):
            (self.owner.refused if self.refusing else self.owner.counted).add(message["id"])
            if self.refusing:
                self.owner.replied_to = None
        # A refusal is a notice just before the acknowledgement.
        self.refusing = message["kind"] == "notice"


def crash(folder, kills, seed, at_tables=False, kind="draw_out"):
    """One lesson, killed so many times. Returns what was counted, and fails on the first fault."""
    # After a browser test, Playwright's event loop is running on this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, _crash(folder, kills, Random(seed), at_tables, kind)).result()


async def _crash(folder, kills, chance, at_tables, kind):
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    processes = multiprocessing.get_context("forkserver" if forks else "spawn")
    if forks:
        processes.set_forkserver_preload([victim.__name__])
    pupils, tally, ports = [Pupil(name) for name in victim.NAMES], Counter(), set()
    for life in range(kills):
        pipe, far_end = processes.Pipe()
        process = processes.Process(target=victim.teach, args=(str(folder), kind, at_tables, chance.random(), far_end))
        process.start()
        playing = []
        try:
            if 0 < life < kills - 1 and chance.random() < 0.15:
                tally["kills while starting"] += 1
                await asyncio.sleep(chance.random() * LONGEST_START)
            else:
                port, code = await _hear(pipe, "open")
                ports.add(port)
                await asyncio.gather(*(pupil.connect(port, code) for pupil in pupils))
                await _hear(pipe, "playing")  # Which needs all 35 in their seats.
                await pupils[0].client.until(lambda: any(pupil.client.has_a_box for pupil in pupils))
                playing = [asyncio.create_task(pupil.play(chance)) for pupil in pupils]
                await asyncio.sleep(0.1 + chance.random() * LONGEST_LIFE)
                if life % 2 == 0:  # Poor Wi-Fi loses the last acknowledgements.
                    for pupil in pupils:
                        pupil.client.transport.pause_reading()
                    await asyncio.sleep(0.1)
                assert not pipe.poll(), pipe.recv()
        finally:
            process.kill()
            process.join()
            for task in playing:
                task.cancel()
            await asyncio.sleep(0.02)  # Acknowledgements that were on their way still count.
            for pupil in filter(lambda pupil: pupil.client, pupils):
                pupil.client.transport.abort()
            pipe.close()
            far_end.close()
        assert process.exitcode != 0
        tally.update(_check(folder, pupils))
    assert len(ports) == 1
    tally["acknowledged"] = sum(len(pupil.counted) for pupil in pupils)
    tally["told it was not counted"] = sum(len(pupil.refused) for pupil in pupils)
    return tally


async def _hear(pipe, wanted):
    assert await asyncio.to_thread(pipe.poll, 60), f"the lesson never said {wanted}"
    kind, *values = pipe.recv()
    assert kind == wanted, values
    return values


def _check(folder, pupils):
    with closing(Record(Home(folder))) as record:
        assert record.read("PRAGMA integrity_check") == [("ok",)]
        histories = [record.history(row.id) for row in record.games()]
    assert all(game.turns or game.desks for game in map(rebuild, histories))
    stored = Counter(one.event.text for history in histories for one in history if isinstance(one.event, Guessed))
    del stored[None]
    replies = (one for history in histories for one in history if isinstance(one.event, QuestionEvent))
    stored.update(one.command_id.split(" ", 1)[1] for one in replies)  # After the device comes the id of the press.
    assert [text for text, times in stored.items() if times > 1] == []
    for pupil in pupils:
        assert pupil.counted <= stored.keys()
        assert pupil.refused.isdisjoint(stored)
    return {"kills": 1, "stored but unacknowledged": sum(text in stored for p in pupils for text in p.unanswered)}
