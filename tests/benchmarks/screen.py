"""The shared screen beside plain JupyterLab and ipycanvas.

python -m tests.benchmarks.screen [--start-only]
"""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import sync_playwright

from drawgames.jupyter.launcher.lab import PRIVATE_FOLDERS
from tests.browser.classroom import CHROMIUM_FLAGS, PROJECTOR, START_MS, Hands, Launcher, find_chromium

RUNS = 3
STROKES = 10
MOVES = 10
ONE_BUTTON = "import ipywidgets\nipywidgets.Button(description='Play')"
PLAIN_PEN = """
from ipycanvas import Canvas
plain, last = Canvas(width=600, height=450).add_class("plain"), []
plain.line_width = 5
def move(x, y):
    if last:
        plain.stroke_line(*last, x, y)
        last[:] = x, y
plain.on_mouse_down(lambda x, y: last.extend((x, y)))
plain.on_mouse_up(lambda x, y: last.clear())
plain.on_mouse_move(move)
plain
"""
LARGE_PICTURE = """
from drawgames.engine.ink import Stroke
from drawgames.jupyter.canvas import Picture
lines = [tuple((0.1 + step / 25, 0.1 + row / 125, 0) for step in range(21)) for row in range(100)]
strokes = [Stroke(str(row), "pen", "#1d1d22", 0.004, line) for row, line in enumerate(lines)]
picture = Picture(lambda: None)
def one_by_one():
    for line in lines:
        for (x, y, _), (to_x, to_y, _) in zip(line, line[1:]):
            picture.canvas.stroke_line(x * 1200, y * 900, to_x * 1200, to_y * 900)
picture.canvas.add_class("large")
"""
LAST_SEGMENT = (0.88, 0.892)
BUSY = "while True: pass"


@contextmanager
def plain_notebook(browser, *cells, viewport=PROJECTOR):
    """Starts an ordinary JupyterLab, opens a notebook and runs it, with no wait for a human hand."""
    with TemporaryDirectory() as folder, browser.new_context(viewport=viewport) as context:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, Path(folder, "plain.ipynb"))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        token = os.urandom(16).hex()
        flags = [
            *("--no-browser", "--allow-root", "--expose-app-in-browser", "--ip=127.0.0.1", f"--port={port}"),
            *(f"--notebook-dir={folder}", f"--IdentityProvider.token={token}", "--LabApp.news_url=None"),
            *("--LabApp.extension_manager=readonly", "--ZMQChannelsWebsocketConnection.limit_rate=False"),
        ]
        private = {name: str(Path(folder, part)) for name, part in PRIVATE_FOLDERS.items()}
        lab = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *flags],
            env=os.environ | private | {"DRAWGAMES_HOME": folder},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            while lab.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.02)
            page = context.new_page()
            page.set_default_timeout(START_MS)
            page.add_init_script(path=Path(__file__).with_suffix(".js"))
            frames = []
            page.on("websocket", lambda wire: wire.on("framereceived", lambda frame: frames.append(frame)))
            page.goto(f"http://127.0.0.1:{port}/lab/tree/plain.ipynb?token={token}")
            page.wait_for_function("window.jupyterapp && kernel()?.connectionStatus === 'connected'")
            page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
            yield page, frames
        finally:
            lab.terminate()
            lab.wait()


def time_starts(browser):
    ours, plain = [], []
    for _ in range(RUNS):
        with TemporaryDirectory() as home, browser.new_context(viewport=PROJECTOR) as context:
            began = time.perf_counter()
            launcher = Launcher(home, "--port", "0")
            try:
                page = context.new_page()
                page.goto(launcher.address)
                page.wait_for_function("document.getElementById('splash').hidden", timeout=START_MS)
                ours.append(time.perf_counter() - began)
            finally:
                launcher.stop()
        began = time.perf_counter()
        with plain_notebook(browser, ONE_BUTTON) as (page, _):
            page.wait_for_function("document.querySelector('.jupyter-button')")
            plain.append(time.perf_counter() - began)
    report("Command to home screen", ours, plain, "s", "at most 0.9")


def delays(page, canvas, y):
    """Milliseconds from each move of a stroke to the first frame with ink on that step."""
    box = canvas.bounding_box()
    step, found = 0.8 / MOVES, []
    page.mouse.move(box["x"] + 0.1 * box["width"], box["y"] + y * box["height"])
    page.mouse.down()
    for move in range(1, MOVES + 1):
        x = 0.1 + move * step
        canvas.evaluate("(canvas, at) => watchNextMove(canvas, at)", [x - 0.75 * step, y])
        page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        found.append(page.evaluate("delay"))
    page.mouse.up()
    return found


def time_pens(page):
    Hands(page, page).press("Draw Out", "Start", "Roll the die", "Start drawing")
    pens = [page.get_by_role("img", name="Drawing page"), page.locator("canvas.plain")]
    idle, busy = ([], []), ([], [])
    for run in range(STROKES):
        for pen, found in zip(pens, idle, strict=True):
            found += delays(page, pen, 0.05 + run / 25)
    page.evaluate("code => { kernel().requestExecute({ code }).done.then(() => (window.ended = true)) }", BUSY)
    page.wait_for_timeout(500)
    for run in range(STROKES):
        busy[0].extend(delays(page, pens[0], 0.5 + run / 25))
    assert not page.evaluate("window.ended")
    page.evaluate("kernel().interrupt()")
    report("Pointer to pixel", *idle, "ms", "at most 0.25")
    report("Pointer to pixel, busy cell against our own idle", busy[0], idle[0], "ms", "about 1")


def time_redraws(page, frames):
    canvas, times, messages = page.locator("canvas.large"), ([], []), ([], [])
    for _ in range(RUNS):
        for way, code in enumerate(["picture.redraw(strokes)", "one_by_one()"]):
            page.evaluate("kernel().requestExecute({ code: 'picture.redraw([])' }).done.then(() => null)")
            page.wait_for_timeout(500)
            frames.clear()
            times[way].append(canvas.evaluate("(canvas, what) => timeDrawing(canvas, what)", [code, *LAST_SEGMENT]))
            page.wait_for_timeout(500)
            messages[way].append(sum('"method": "custom"' in str(frame) for frame in frames))
    report("2,000 segments, time", *times, "ms", "none")
    print(f"2,000 segments, messages: {median(messages[0])}, plain {median(messages[1])} (target 1)")


def report(what, ours, other, unit, target):
    ours, other = median(ours), median(other)
    print(f"{what}: {ours:.1f} {unit} against {other:.1f} {unit}, ratio {ours / other:.2f} (target {target})")


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        time_starts(browser)
        if "--start-only" in sys.argv:
            return
        tall = {"width": 1280, "height": 1800}
        with plain_notebook(browser, "import drawgames\ndrawgames.play()", PLAIN_PEN, viewport=tall) as (page, _):
            page.locator("canvas.plain").wait_for()
            time_pens(page)
        with plain_notebook(browser, LARGE_PICTURE) as (page, frames):
            time_redraws(page, frames)


if __name__ == "__main__":
    main()
