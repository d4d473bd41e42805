"""35 simulated pupils on one shared link of 1 Mbit/s with a 200 ms round trip, beside a bare relay.

python -m tests.benchmarks.link
"""

import asyncio
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec
from tornado.httpclient import AsyncHTTPClient

from tests import real_ink
from tests.classroom import Teacher
from tests.devices.crowd import Client
from tests.slow_link import SlowLink

NAMES = [f"Pupil{number}" for number in range(35)]
now = time.perf_counter


class LiveTeacher(Teacher):
    now = property(lambda _: time.time(), lambda *_: None)

    def _open(self):
        super()._open()
        del self.stage.thread.tick  # On the real clock, the thread ticks by itself.


class Browser(Client):
    """It also fetches each picture on its page once."""

    def __init__(self):
        super().__init__()
        self.cached = set()

    async def fetch_pictures(self, port):
        wanted = set(re.findall(r'"(picture/\w+)"', self.html)) - self.cached
        self.cached |= wanted
        fetcher = AsyncHTTPClient(max_clients=300)
        options = {"decompress_response": False, "headers": {"Accept-Encoding": "gzip"}}
        for got in await asyncio.gather(
            *(fetcher.fetch(f"http://127.0.0.1:{port}/{one}", **options) for one in wanted)
        ):
            self.received += len(got.body) + len(str(got.headers))


async def play(drawer, marks, turn=1):
    began, sent = now(), []
    for at, mark in marks:
        await asyncio.sleep(began + at - now())
        sent.append(now())
        drawer.send("ink", turn=turn, mark=msgspec.to_builtins(mark))
    return sent


async def minute_of_drawing(label, drawer, watchers, marks):
    before = [watcher.received for watcher in watchers]
    sent = await play(drawer, marks)
    await asyncio.sleep(3)
    lags = [at - sent[number] for watcher in watchers for number, (_, at) in enumerate(watcher.ink)]
    size = max(watcher.received - had for watcher, had in zip(watchers, before, strict=True))
    print(
        f"{label}: {size / 1000:.0f} KB a device, lag p95 {statistics.quantiles(lags, n=20)[18]:.2f} s, "
        f"{len(sent) * len(watchers) - len(lags)} pieces missing"
    )


async def seat_class(teacher, game, **settings):
    """Returns the link, the room code and the pupils' browsers."""
    teacher.set_up(game, " ".join(NAMES), **settings)
    teacher.press("Pupils' devices" if "Pupils' devices" in teacher.buttons() else "Start")
    port, code = re.search(r":(\d+) Room code (\w+)", teacher.text).groups()
    link = await asyncio.to_thread(SlowLink, int(port))
    clients = await asyncio.gather(*(Browser.connect(link.port) for _ in NAMES))
    await asyncio.gather(*(client.join(code, name) for client, name in zip(clients, NAMES, strict=True)))
    return link, clients


async def change(label, link, clients, act, done):
    """How long until every device has the new page and its pictures."""
    before, began = [client.received for client in clients], now()
    act()

    async def arrives(client):
        await client.until(lambda: client.shown_at > began and done(client))
        await client.fetch_pictures(link.port)

    await asyncio.gather(*map(arrives, clients))
    size = max(client.received - had for client, had in zip(clients, before, strict=True))
    print(f"{label}: {size / 1000:.1f} KB a device, on all in {now() - began:.2f} s")


async def draw_out(teacher, marks):
    link, clients = await seat_class(teacher, "Draw Out", Seconds_to_draw=120)
    await change("The first board", link, clients, lambda: teacher.press("Start"), lambda client: client.game)
    drawer = next(client for client in clients if client.offers("Next"))
    watchers = [client for client in clients if client is not drawer]
    await change("A roll", link, clients, lambda: drawer.press(drawer.offers("Next")), bool)
    await change("Start drawing", link, clients, lambda: drawer.press(drawer.offers("StartDrawing")), bool)
    await minute_of_drawing("A minute's drawing", drawer, watchers, marks)

    had, began = watchers[0].received, now()
    for _ in range(3):
        drawer.send("ink", turn=1, mark={"type": "wipe", "how": "undo"})
    await asyncio.gather(*(one.until(lambda one=one: len(one.ink) == len(marks) + 3) for one in watchers))
    print(f"Three undos: {watchers[0].received - had} bytes a device, on all in {now() - began:.2f} s")

    async def come_back(old):
        old.transport.abort()
        client = await Browser.connect(link.port)
        client.pupil = old.pupil
        client.send("hello", token=old.token)
        await client.until(lambda: client.pictures and client.pictures[-1][0])
        return client

    began = now()
    drawer, *watchers = await asyncio.gather(*map(come_back, [drawer, *watchers]))
    print(f"All 35 reconnect in mid-drawing: {now() - began:.2f} s")
    await asyncio.sleep(2)
    guesser, waits = next(client for client in watchers if client.offers("TypeGuess")), []
    shape = {"type": "stroke", "tool": "shape", "colour": "#000000", "width": 0.01}
    for number in range(800):
        x = number / 1000
        drawer.send(
            "ink", turn=1, mark=shape | {"id": str(number), "points": [[x, 0, 0], [x, 0.01, 1], [x + 0.01, 0, 2]]}
        )
        if number % 80 == 79:
            waits.append(asyncio.create_task(answered(guesser, f"wrong {number}")))
        await asyncio.sleep(1 / 80)
    print(f"A guess, behind 80 filled shapes a second: {max(await asyncio.gather(*waits)):.2f} s at worst")


async def everyone_plays(teacher):
    _, clients = await seat_class(teacher, "Everyone Plays", On_devices=30)
    teacher.press("Start", "Start")
    await asyncio.gather(*(client.until(lambda client=client: "data-pen" in client.html) for client in clients))
    table, chance = teacher.stage.app.lesson.tables[0], Random(2)
    turns = [int(re.search(r'data-pen="(\d+)', client.html)[1]) for client in clients]

    async def draw(client, turn):
        """Twice as fast as a real pen, and until the page says to stop."""
        began, points = now(), 0
        for at, mark in real_ink.drawing(chance, 4400, seconds=33):
            await asyncio.sleep(began + at - now())
            if "data-pen" not in client.html:
                break
            client.send("ink", turn=turn, mark=msgspec.to_builtins(mark))
            points += len(mark.points)
        return points

    async def bell():
        await clients[0].until(lambda: table.game.step != "draw")
        began = now()
        await asyncio.gather(*(client.until(lambda client=client: "<polyline" in client.html) for client in clients))
        arrived = now() - began
        await asyncio.gather(*(one.until(lambda one=one: 'id="soon"' not in one.html) for one in clients))
        return arrived, now() - began

    (arrived, shown), *sent = await asyncio.gather(bell(), *map(draw, clients, turns))
    stored = teacher._on_thread(lambda: [sum(len(line.points) for line in table.picture(turn)) for turn in turns])
    print(
        f"35 draw at once: {sum(sent) - sum(stored)} of {sum(sent):,} points lost. After the bell, every drawing has "
        f"arrived in {arrived:.1f} s, and guessing has begun on every device in {shown:.1f} s"
    )


async def answered(client, text):
    began, press = now(), client.press(client.offers("TypeGuess"), text=text, guesser=client.pupil)
    await client.until(lambda: press in client.acked)
    return now() - began


async def on_relay(port, marks):
    link = await asyncio.to_thread(SlowLink, port)
    drawer, *watchers = await asyncio.gather(*(Client.connect(link.port, "/0") for _ in NAMES))
    await minute_of_drawing("The same through a bare relay, compressed", drawer, watchers, marks)


def main():
    with tempfile.TemporaryDirectory() as folder, closing(LiveTeacher(Path(folder))) as teacher:
        asyncio.run(everyone_plays(teacher))
    marks = real_ink.drawing(Random(1), 4000)
    with tempfile.TemporaryDirectory() as folder, closing(LiveTeacher(Path(folder))) as teacher:
        asyncio.run(draw_out(teacher, marks))
    with subprocess.Popen(
        [sys.executable, "-m", "tests.benchmarks.devices", "--relay"], stdout=subprocess.PIPE
    ) as bare:
        try:
            asyncio.run(on_relay(int(bare.stdout.readline()), marks))
        finally:
            bare.terminate()


if __name__ == "__main__":
    main()
