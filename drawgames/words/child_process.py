"""Reads a file in a process of its own, with a cap on memory and time. A small file can unpack to gigabytes."""

import faulthandler
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from drawgames.words.deck import DeckError
from drawgames.words.importing.files import CONTAINERS
from drawgames.words.importing.grid import LARGEST_FILE, too_large

MOST_BYTES = 512 * 2**20
MOST_SECONDS = 60  # Four times what the slowest list within the limits takes.
LIGHT_BYTES = 64 * 1024  # Plain text of this size is read in a moment.
HARMLESS_BYTES = 512 * 1024  # Plain text of this size can pass neither cap, so it needs no process.
NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
T = TypeVar("T")


def is_light(source: bytes | str | Path, most: int = LIGHT_BYTES) -> bool:
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                source = file.read(most + 1)
        except OSError:
            return True  # The reader will say why.
    return len(source) <= most and not (isinstance(source, bytes) and source.startswith(CONTAINERS))


def capped(read: Callable[..., T], source: bytes | str | Path, name: str, *more: object) -> T:
    """`read` is a module's function, and gets the other arguments."""
    if is_light(source, HARMLESS_BYTES):
        return read(source, name, *more)
    import psutil

    called = name or "The list"
    if isinstance(source, str) and len(source) > LARGEST_FILE:
        raise too_large(called)
    job = pickle.dumps((read, (source, name, *more)))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-P", "-m", __name__, str(MOST_SECONDS)]
    pipe, end = subprocess.PIPE, time.monotonic() + MOST_SECONDS
    child = subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment, creationflags=NO_WINDOW
    )
    with child, ThreadPoolExecutor(1) as waiting:
        answer = waiting.submit(child.communicate, job)
        with suppress(psutil.Error):
            process = psutil.Process(child.pid)
            while not wait([answer], 0.02).done:
                # On Windows, a virtual environment's python only starts the real one.
                family = [process, *(process.children() if sys.platform == "win32" else ())]
                if time.monotonic() > end or sum(one.memory_info().rss for one in family) > MOST_BYTES:
                    for one in family:
                        one.kill()
    if child.returncode:
        raise DeckError(
            f"{called} takes too long or too much memory to read. Copy just the words into a new file, or paste them."
        )
    found: T | DeckError = pickle.loads(answer.result()[0])
    if isinstance(found, DeckError):
        raise found
    return found


def _serve(seconds: float) -> None:
    # The parent may be killed, and its watch with it. This timer works on every system, and unlike a thread of
    # Python's it also ends one long call into C, such as a regular expression.
    faulthandler.dump_traceback_later(seconds + 1, exit=True)
    if sys.platform == "linux":
        import resource

        # The parent's watch works everywhere. Here one huge request can be refused before it is touched.
        with suppress(ValueError):  # A lower limit is set already.
            resource.setrlimit(resource.RLIMIT_DATA, (2 * MOST_BYTES, 2 * MOST_BYTES))
    read, arguments = pickle.load(sys.stdin.buffer)
    try:
        found: Any = read(*arguments)
    except DeckError as error:
        found = error
    pickle.dump(found, sys.stdout.buffer)


if __name__ == "__main__":
    _serve(float(sys.argv[1]))
