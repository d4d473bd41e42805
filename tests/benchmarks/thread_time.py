"""The CPU time that a class costs the lesson's thread. Unlike a delay, it changes little on a busy computer.

python -m tests.benchmarks.thread_time [next | 35 | 350] [--profile]
"""

import asyncio
import cProfile
import html
import json
import pstats
import re
import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import msgspec

from tests import real_ink
from tests.benchmarks.devices import NAMES, join, play, start_drawing
from tests.benchmarks.link import LiveTeacher

SECONDS, WORDS = 5, 3
profile = cProfile.Profile()


@contextmanager
def timed(teacher, times):
    """Adds the milliseconds that the lesson's thread worked meanwhile to `times`."""
    if "--profile" in sys.argv:
        teacher._on_thread(profile.enable)
    began = teacher._on_thread(time.thread_time)
    yield
    times.append(1000 * (teacher._on_thread(time.thread_time) - began))
    teacher._on_thread(profile.disable)


async def seat(teacher, game, pupils, **settings):
    names = NAMES[:pupils]
    teacher.set_up(game, " ".join(names), **settings)
    teacher.press("Pupils' devices" if "Pupils' devices" in teacher.buttons() else "Start")
    seating = teacher.stage.app.server.room.seating
    return await join(f"http://127.0.0.1:{seating.port}", seating.key, names)


def go_on(teacher):
    """Presses the big button. The teacher's driver would tick the lesson too, which is no part of the press."""
    button = re.search(r'id="dg-go-on"[^>]*data-do="([^"]*)"', teacher.html)[1]
    action = json.loads(html.unescape(button)) | {"id": str(time.perf_counter())}
    teacher._on_thread(lambda: teacher.stage.act(action))


async def ink(teacher, pupils):
    clients, times = await seat(teacher, "Draw Out", pupils, Seconds_to_draw=120), []
    if pupils > 35:
        teacher.press("Play at tables").fill("Table size", "5 to a table")
        await asyncio.sleep(1)
    teacher.press("Start")
    tables = await start_drawing(clients, 0)
    with timed(teacher, times):
        delays, faults, _ = await play(list(tables.values()), SECONDS)
    print(f"Ink to {pupils}: {times[0] / SECONDS:.0f} ms of CPU a second, for {len(delays)} batches, {faults} lost")


async def next_word(teacher):
    """In Everyone Plays, where each phone gets a finished drawing of 2,000 points."""
    clients, chance = await seat(teacher, "Everyone Plays", 35, On_devices=10), Random(2)

    async def all_show(true):
        await asyncio.gather(*(one.until(lambda one=one: true(one.html)) for one in clients))

    def guessing(page):
        busy = "<polyline" in page or 'id="my-count"' in page  # A drawer may be answering a question.
        return busy and 'id="reveal"' not in page and 'id="soon"' not in page

    teacher.press("Start", "Start")
    await all_show(lambda page: "data-pen" in page)
    for client in clients:
        turn = int(re.search(r'data-pen="(\d+)', client.html)[1])
        for _, mark in real_ink.drawing(chance, 2000, seconds=15):
            client.send("ink", turn=turn, mark=msgspec.to_builtins(mark))
    times = {"Next": [], "One answer": []}
    await all_show(guessing)
    for _ in range(WORDS):
        guesser = next(client for client in clients if client.offers("TypeGuess"))
        with timed(teacher, times["One answer"]):
            guesser.press(guesser.offers("TypeGuess"), text="wrong", guesser=guesser.pupil)
            await guesser.until(lambda guesser=guesser: "wrong" in guesser.html)
        while "Next" not in teacher.buttons():
            go_on(teacher)
        await all_show(lambda page: 'id="reveal"' in page or "dg-to-copy" in page)
        with timed(teacher, times["Next"]):
            go_on(teacher)
            await all_show(guessing)
    for name, own in times.items():
        print(f"{name}, with 35 phones: {statistics.median(own):.0f} ms of CPU")


def main():
    scenes = {"next": next_word, "35": lambda one: ink(one, 35), "350": lambda one: ink(one, 350)}
    for name in [name for name in scenes if name in sys.argv] or scenes:
        with tempfile.TemporaryDirectory() as folder, closing(LiveTeacher(Path(folder))) as teacher:
            asyncio.run(scenes[name](teacher))
    if "--profile" in sys.argv:
        pstats.Stats(profile).sort_stats("cumulative").print_stats(70)


if __name__ == "__main__":
    main()
