"""The real launcher, a real browser, and a teacher's hands."""

import contextlib
import math
import re
import shutil
import signal
import subprocess
import sys
from os import environ
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
START_MS = 90_000
PROJECTOR = {"width": 1280, "height": 720}
# A test's hands are never late, so they need not wait for ui/static/guard.js. See `Hands.be_clumsy`.
NO_GUARD = "addEventListener('DOMContentLoaded', () => document.documentElement.style.setProperty('--guard', 0))"
CLOSE_LESSON = "from drawgames.jupyter import notebook\nwhile notebook._hosts: notebook._hosts.popitem()[1].close()"
# As tests.isolation.InListOrder, which a kernel cannot import.
IN_LIST_ORDER = """import random, drawgames.lesson.lesson as lesson
lesson.Random = type("InListOrder", (random.Random,), {"uniform": lambda self, least, most: least})"""
LESSON_IN_LIST_ORDER = f"""{IN_LIST_ORDER}
from drawgames.jupyter import notebook
[*notebook._hosts.values()][0].stage.app.lesson.chance = lesson.Random()"""
STOP_CLOCK = "now = [__import__('time').time()]; [*notebook._hosts.values()][0].stage.app.lesson.clock = lambda: now[0]"
IN_KERNEL = """async (_, code) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const { content } = await kernel.requestExecute({ code }).done;
    if (content.status !== "ok") throw new Error(content.evalue);
}"""

expect.set_options(timeout=15_000)


def need(found, what):
    """A test whose tool is missing is skipped, except in CI."""
    if not found:
        (pytest.fail if environ.get("CI") else pytest.skip)(f"This test needs {what}, which .ci/run installs.")
    return found


def find_chromium():
    """DRAWGAMES_CHROMIUM names a browser that is not on the PATH."""
    names = [environ.get("DRAWGAMES_CHROMIUM"), "chromium", "chromium-browser", "google-chrome", "chrome"]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


class Launcher:
    def __init__(self, home, *flags, command=(sys.executable, "-m", "drawgames"), **popen):
        self.home = Path(home)
        self.process = subprocess.Popen(
            [*command, "--home", str(home), "--no-browser", *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            **popen,
        )
        self.line = self.process.stdout.readline()
        found = re.search(r"http://\S+", self.line)
        assert found, self.line + self.stop()[0]
        self.address = found[0]

    def family(self):
        with contextlib.suppress(psutil.NoSuchProcess):
            return psutil.Process(self.process.pid).children(recursive=True)
        return []

    def stop(self):
        """Press Ctrl-C. Returns what else was printed, and the processes that were left."""
        family = self.family()
        if self.process.poll() is None:
            self.process.send_signal(signal.CTRL_BREAK_EVENT if sys.platform == "win32" else signal.SIGINT)
        try:
            printed = self.process.communicate(timeout=30)[0]
        finally:
            self.process.kill()
            _, left = psutil.wait_procs(family, timeout=3)
            for process in left:
                process.kill()
        return printed, left


class Traffic:
    """All the text that a page's websockets have received, without its pictures' bytes."""

    def __init__(self, page):
        self.frames = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))

    def holds(self, text):
        frames = (frame if isinstance(frame, str) else frame.decode(errors="ignore") for frame in self.frames)
        return any(text in re.sub(r"data:image[^\"]*", "", frame) for frame in frames)


class Hands:
    """Finds things by role and visible name, as a person would."""

    def __init__(self, page, screen):
        self.page, self.screen = page, screen
        self.errors, self.requests = [], []
        page.set_default_timeout(15_000)
        page.add_init_script(NO_GUARD)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))

    def saw_no_trouble(self):
        errors, self.errors[:] = list(self.errors), []
        assert errors == []

    def be_clumsy(self, guard=1):
        self.screen.locator("html").evaluate("(html, guard) => html.style.setProperty('--guard', guard)", guard)

    def button(self, name):
        return self.screen.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def field(self, label):
        return self.screen.get_by_label(label).locator("visible=true").first

    def sees(self, text):
        not_only_spoken = self.screen.locator(":not(.dg-announcer *)")
        expect(self.screen.get_by_text(text).and_(not_only_spoken).locator("visible=true").first).to_be_visible()

    def on_page(self, x, y):
        box = self.screen.get_by_role("img", name="Drawing page").bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def stroke(self, *points):
        expect(self.screen.get_by_role("img", name="Drawing page")).to_be_visible()
        first, *rest = [self.on_page(*point) for point in points]
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point, steps=3)
        self.page.mouse.up()

    def touch_stroke(self, *points):
        first, *rest = [dict(zip("xy", self.on_page(*point), strict=True)) for point in points]
        device = self.page.context.new_cdp_session(self.page)
        for kind, touches in [("touchStart", [first]), *(("touchMove", [point]) for point in rest), ("touchEnd", [])]:
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        device.detach()

    def stylus_stroke(self, *points):
        places = [self.on_page(*point) for point in points]
        steps = [("mousePressed", places[0]), *(("mouseMoved", at) for at in places[1:]), ("mouseReleased", places[-1])]
        device = self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in steps:
            tip = {"pointerType": "pen", "button": "left", "buttons": int(kind != "mouseReleased"), "force": 0.5}
            device.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "clickCount": 1, **tip})
        device.detach()

    def drag(self, thing, across, down):
        box = thing.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + across, y + down, steps=4)
        self.page.mouse.up()

    def choose(self, *tools):
        for tool in tools:
            self.screen.get_by_role("radio", name=tool, exact=True).check()

    def upload(self, label, name, content):
        self.field(label).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})

    def circle(self, x, y, radius):
        turns = [step * math.pi / 6 for step in range(13)]
        self.stroke(*[(x + radius * math.cos(turn), y + radius * math.sin(turn) * 4 / 3) for turn in turns])

    def seconds_left(self):
        timer = self.screen.get_by_role("timer")
        expect(timer).to_have_text(re.compile(r"[1-9]"))
        return int(timer.inner_text())

    def ink_at(self, x, y, colour):
        """Waits until the picture itself, not the pen's wet ink, has this colour there. None is no ink."""
        canvas = self.screen.locator(".dg-dry canvas")
        read = "(c, [x, y]) => [...c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data]"
        for _ in range(100):
            *rgb, alpha = canvas.evaluate(read, [x, y])
            found = "#{:02x}{:02x}{:02x}".format(*rgb) if alpha else None
            if found == colour:
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"wanted {colour} at {x}, {y} and found {found}")


class Teacher(Hands):
    def __init__(self, page, launcher):
        super().__init__(page, page.frame_locator("iframe"))
        self.home, self.address, self.traffic = launcher.home, launcher.address, Traffic(page)
        page.goto(launcher.address)
        self.wait_for_splash()

    def wait_for_splash(self):
        expect(self.page.locator("#splash")).to_be_hidden(timeout=START_MS)

    def reload(self):
        self.page.reload()
        self.wait_for_splash()

    def start_afresh(self, fill_home):
        """Whatever the last test did, passed or failed."""
        root = self.screen.locator("html")
        self.page.set_viewport_size(PROJECTOR)
        self.page.emulate_media(reduced_motion="no-preference")
        self.be_clumsy(0)
        root.evaluate("() => delete performance.now")
        root.evaluate(IN_KERNEL, f"{CLOSE_LESSON}\n{IN_LIST_ORDER}")
        expect(self.screen.locator(".dg-stage")).to_have_count(0)
        for name in ("backups", "decks", "simulated-class"):
            shutil.rmtree(self.home / name, ignore_errors=True)
        for file in self.home.glob("record.sqlite*"):
            file.unlink()
        fill_home(self.home)
        root.evaluate("() => jupyterapp.commands.execute('notebook:run-all-cells')")
        self.sees("Roll, draw your word")
        self.traffic.frames.clear()

    def draw_in_list_order(self):
        """For a test in which it matters who draws first. Call it before a game is set up."""
        self.screen.locator("html").evaluate(IN_KERNEL, LESSON_IN_LIST_ORDER)

    def stop_the_clock(self):
        """For the games that start from now on, so that a slow machine misses no bell."""
        self.screen.locator("html").evaluate(IN_KERNEL, STOP_CLOCK)

    def let_pass(self, seconds):
        """Five at most, or the game takes it for a sleeping laptop."""
        self.screen.locator("html").evaluate(IN_KERNEL, f"now[0] += {seconds}")

    def hold_the_page_clock(self, ms_later=0):
        hold = "(_, ms) => { const at = performance.now() + ms; performance.now = () => at; }"
        self.screen.locator("html").evaluate(hold, ms_later)

    def go_home(self):
        self.page.keyboard.press("Escape")
        while self.screen.locator("#dg-home").count() == 0:
            top = self.screen.locator(".dg-top").element_handle()
            way_out = self.screen.get_by_role("button", name=re.compile("^(Home|Cancel|Teacher|Back to set-up)$"))
            if way_out.first.inner_text() == "Teacher":
                self.teacher_menu("Save and go home")
            else:
                way_out.first.click()
            top.wait_for_element_state("hidden")

    def saw_no_trouble(self):
        super().saw_no_trouble()
        log = self.home / "drawgames.log"
        logged = log.read_text(encoding="utf-8") if log.exists() else ""
        if logged:
            log.write_text("")
        assert "Traceback" not in logged, logged
        assert [url for url in self.requests if not url.startswith(("http://127.0.0.1:", "blob:", "data:"))] == []

    def set_up(self, game, names="", words="", settings=None):
        self.press(game)
        self.field("Players").fill(names)
        if words:
            self.field("Paste your words").fill(words)
        if settings:
            self.screen.get_by_text("More settings").click()
        for label, value in (settings or {}).items():
            field = self.field(label)
            if isinstance(value, bool):
                field.set_checked(value)
            elif isinstance(value, str):
                field.select_option(label=value)
            else:
                field.fill(str(value))

    def peek(self):
        self.press("Peek at the word")
        word = self.screen.locator(".dg-peek b").inner_text()
        # The word comes in a message of its own, just before the page with the next red button.
        expect(self.screen.locator(".dg-go[data-focus]").filter(has_text="Peek at the word")).to_have_count(0)
        return word

    def type_guess(self, name, text):
        self.field("Who is guessing").select_option(label=name)
        self.field("Type a guess").fill(text)
        self.field("Type a guess").press("Enter")

    def teacher_menu(self, name):
        self.press("Teacher", name)

    def guessers(self):
        return self.screen.get_by_role("group", name="Who got it").get_by_role("button")

    def overhear(self):
        """Reloads, and returns a list that gathers all that the kernel sends to the page from then on."""
        heard = []
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(str(frame))))
        self.reload()
        return heard

    def html(self):
        return self.screen.locator("html").evaluate("html => html.outerHTML")
