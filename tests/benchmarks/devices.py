"""Stroke delay, losses and memory with a class on devices, beside a bare tornado relay. A class of 35 also plays
through a JupyterHub, where the memory is that of the teacher's server and kernel together.

python -m tests.benchmarks.devices [--only 35 | hub | 350]
"""

import argparse
import asyncio
import gc
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from random import Random
from string import ascii_lowercase
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

import drawgames
from tests.browser.classroom import CHROMIUM_FLAGS, PROJECTOR, Launcher, Teacher, find_chromium
from tests.browser.hub import JupyterHub
from tests.browser.phones import invitation
from tests.devices.crowd import Client

BATCHES_A_SECOND = 20
SECONDS_A_GUESS = 5
SCENARIOS = {"35": (35, 35, False), "hub": (35, 35, True), "350": (350, 5, False)}  # Pupils, and how many to a table.
NAMES = [f"Pupil{first}{second}" for first in ascii_lowercase for second in ascii_lowercase]


async def relay():
    """Passes ink on to the sender's table, and does nothing else."""
    from tornado import httpserver, netutil, web, websocket

    tables = defaultdict(list)

    class Relay(websocket.WebSocketHandler):
        def get_compression_options(self):
            return {}

        def open(self, table):
            self.table = tables[table]
            self.table.append(self)
            self.set_nodelay(True)

        def on_message(self, message):
            if message.startswith('{"do":"ink"'):
                for other in self.table:
                    if other is not self:
                        other.write_message(message)

        def on_close(self):
            self.table.remove(self)

    sockets = netutil.bind_sockets(0, "127.0.0.1")
    httpserver.HTTPServer(web.Application([("/(.*)", Relay)])).add_sockets(sockets)
    print(sockets[0].getsockname()[1], flush=True)
    await asyncio.Event().wait()


async def play(tables, seconds):
    """The first client of each table draws, and the others guess. Returns the delays in ms, and the guesses."""
    chance, sent, guesses = Random(1), defaultdict(list), defaultdict(list)
    clients = [client for table in tables for client in table]
    for client in clients:
        client.ink.clear()
        client.acked.clear()

    async def every(period, step):
        start = time.perf_counter() + chance.random() * period
        for number in range(int(seconds / period)):
            await asyncio.sleep(start + number * period - time.perf_counter())
            step(number)

    def draw(drawer):
        def step(number):
            points = [[round(chance.random(), 4), round(chance.random(), 4), number] for _ in range(4)]
            mark = {"type": "stroke", "id": f"s{number // 20}", "tool": "pen", "colour": "#1d1d22", "width": 0.009}
            sent[drawer].append(time.perf_counter())
            drawer.send("ink", turn=1, mark=mark | {"points": points, "done": number % 20 == 19})

        return every(1 / BATCHES_A_SECOND, step)

    def guess(client):
        action = client.offers("TypeGuess") or {"do": "obey"}
        fields = {"guesser": getattr(client, "pupil", 0)}
        return every(
            SECONDS_A_GUESS, lambda n: guesses[client].append(client.press(action, text=f"wrong {n}", **fields))
        )

    gc.disable()  # The clients' own pauses would be counted as the server's.
    await asyncio.gather(*(draw(table[0]) for table in tables), *(guess(c) for table in tables for c in table[1:]))
    await asyncio.sleep(2)
    gc.enable()
    delays, faults = [], 0
    for drawer, *watchers in tables:
        for watcher in watchers:
            faults += [_id(change) for change, _ in watcher.ink] != [f"s{n // 20}" for n in range(len(sent[drawer]))]
            delays += [1000 * (at - sent[drawer][number]) for number, (_, at) in enumerate(watcher.ink)]
    return delays, faults, guesses


def _id(change):
    return change["id"] if isinstance(change, dict) else change[1]


async def on_relay(port, pupils, size, seconds):
    tables = [[await Client.connect(port, f"/{table}") for _ in range(size)] for table in range(pupils // size)]
    delays, _, _ = await play(tables, seconds)
    for table in tables:
        for client in table:
            client.transport.close()
    return delays


async def join(address, code, names):
    room = urlsplit(address)

    async def one(name):
        client = await Client.connect(room.port, f"{room.path}/socket")
        await client.join(code, name)
        return client

    clients = []
    for first in range(0, len(names), 35):  # A class at a time.
        clients += await asyncio.gather(*map(one, names[first : first + 35]))
    return clients


async def start_drawing(clients, last_game):
    """Returns each table's clients, with its drawer first."""
    tables = defaultdict(list)
    for client in clients:
        await client.until(lambda client=client: client.game > last_game)
    for client in sorted(clients, key=lambda client: not client.offers("Next")):
        tables[client.game].append(client)
    for step in ("Next", "StartDrawing"):
        for drawer, *_ in tables.values():
            drawer.press(await drawer.until(lambda drawer=drawer, step=step: drawer.offers(step)))
    for _, *guessers in tables.values():
        for client in guessers:
            await client.until(lambda client=client: client.offers("TypeGuess"))
    await asyncio.sleep(1)
    return tables


async def on_product(clients, last_game, seconds):
    tables = await start_drawing(clients, last_game)
    delays, faults, guesses = await play(list(tables.values()), seconds)
    faults += sum(client.acked != ids for client, ids in guesses.items())
    return delays, faults, sum(map(len, guesses.values())), set(tables)


def spread(delays):
    return f"median {statistics.median(delays):5.1f} ms, p99 {statistics.quantiles(delays, n=100)[98]:6.1f} ms"


def scenario(browser, run, relay_port, pupils, size, on_hub, options):
    print(f"\n{pupils} pupils, {size} to a drawing{', through a JupyterHub' * on_hub}", flush=True)
    names = NAMES[:pupils]
    with tempfile.TemporaryDirectory() as home:
        launcher = JupyterHub(home) if on_hub else Launcher(home, "--port", "0", "--devices-host", "127.0.0.1")
        try:
            teacher = (
                launcher.log_in(browser, "one") if on_hub else Teacher(browser.new_page(viewport=PROJECTOR), launcher)
            )
            teacher.set_up("Draw Out", "\n".join(names), settings={"Seconds to draw": 120})
            teacher.press("Pupils' devices")
            address, code = invitation(teacher)
            clients, games = run(join(address, code, names)), {0}
            for game in range(1, options.games + 1):
                bare = run(on_relay(relay_port, pupils, size, options.seconds))
                if size < pupils:
                    teacher.press("Play at tables")
                    teacher.field("Table size").select_option(label=f"{size} to a table")
                teacher.press("Start")
                delays, faults, sent, games = run(on_product(clients, max(games), options.seconds))
                own = [one for one in launcher.family() if re.search("ipykernel|singleuser", " ".join(one.cmdline()))]
                memory = sum(process.memory_info().rss for process in own) / 2**20
                stored = drawgames.guesses(teacher.home).query("game_id in @games")
                faults += len(stored) != sent
                faults += any(
                    list(own) != [f"wrong {n}" for n in range(len(own))] for _, own in stored.groupby("guesser").guess
                )
                print(f"game {game}: drawgames {spread(delays)} | relay {spread(bare)}", end=" | ")
                print(
                    f"{len(delays)} batches, {sent} guesses, {faults} lost or out of order | {memory:.0f} MB",
                    flush=True,
                )
                teacher.teacher_menu("End the game")
                teacher.press(
                    "See the gallery" if size < pupils else "See the results", "Home", "Draw Out", "Pupils' devices"
                )
            teacher.saw_no_trouble()
            teacher.page.close()
        finally:
            launcher.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--only", choices=SCENARIOS)
    parser.add_argument("--relay", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.relay:
        return asyncio.run(relay())
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    with subprocess.Popen([sys.executable, "-m", __spec__.name, "--relay"], stdout=subprocess.PIPE) as bare:
        try:
            port = int(bare.stdout.readline())
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
                for name, (pupils, size, on_hub) in SCENARIOS.items():
                    if options.only in (None, name):
                        scenario(
                            browser,
                            lambda job: asyncio.run_coroutine_threadsafe(job, loop).result(),
                            port,
                            pupils,
                            size,
                            on_hub,
                            options,
                        )
        finally:
            bare.terminate()
    return None


if __name__ == "__main__":
    main()
