"""Tries the Windows zip under Wine, from a folder with spaces and accents. It needs wine and MinGW's gcc.

python -m tests.benchmarks.windows dist/drawgames-windows.zip
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import sync_playwright

import drawgames
from drawgames.jupyter.launcher.lab import ADDRESS
from drawgames.record.home import HOME_VARIABLE
from tests.browser.classroom import CHROMIUM_FLAGS, PROJECTOR, Teacher, find_chromium
from tests.browser.phones import Phone, invitation

RIG = Path(__file__).with_name("wine")


class Windows:
    def __init__(self, packed, scratch):
        self.drive = scratch / "prefix/drive_c"
        settings = {"WINEPREFIX": str(scratch / "prefix"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "ucrtbase=n,b"}
        self.environment = os.environ | settings | {"LC_ALL": "C.UTF-8", HOME_VARIABLE: "C:\\Mme Noël\\Données"}
        self.run("wineboot", "--init")
        self.folder, self.home = self.drive / "Mme Noël/Mes jeux/drawgames", self.drive / "Mme Noël/Données"
        shutil.unpack_archive(packed, self.folder.parent)
        # What Wine 8 lacks, and Windows has.
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", "-o", library, RIG / "prng.c", "-ladvapi32"], check=True)
        shutil.copy(RIG / "sitecustomize.py", self.folder / "python/Lib/site-packages")

    def run(self, *command, **more):
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(command, env=self.environment, check=False, **quiet, **more)

    def double_click(self, name, *flags):
        self.run("wine", "cmd", "/c", name, *flags, cwd=self.folder)

    def start(self):
        note, began = self.home / ADDRESS, time.monotonic()
        note.unlink(missing_ok=True)
        self.double_click("Start drawgames.cmd", "--no-browser", "--port", "0", "--devices-host", "127.0.0.1")
        while not (note.exists() and note.read_text()):
            assert time.monotonic() - began < 180, "It did not start."
            time.sleep(0.2)
        return SimpleNamespace(home=self.home, address=note.read_text())

    def kill(self):
        """Every process of this rig's own Wine prefix."""
        self.run("wineserver", "-k")
        self.run("wineserver", "-w")


def by_role(phones):
    """The drawer's phone comes first. Who begins is left to chance."""
    for _ in range(150):
        for order in (phones, phones[::-1]):
            if order[0].button("Roll the die").is_visible():
                return order
        time.sleep(0.2)
    raise AssertionError("Nobody was asked to roll.")


def play(windows, browser):
    began = time.monotonic()
    teacher = Teacher(browser.new_page(viewport=PROJECTOR), windows.start())
    print(f"The home screen opened in {time.monotonic() - began:.0f} s")
    teacher.set_up("Draw Out", "Zoë\nBen")
    teacher.upload("Open a file…", "Unité 1.xlsx", (RIG.parents[1] / "words/libreoffice/units.xlsx").read_bytes())
    teacher.press("Use these words", "Pupils' devices")
    phones = [Phone(browser, invitation(teacher)[0]).join(invitation(teacher)[1], name) for name in ("Zoë", "Ben")]
    teacher.press("Start")
    drawer, guesser = by_role(phones)
    drawer.press("Roll the die", "Start drawing")
    drawer.stroke((0.2, 0.5), (0.5, 0.5), (0.8, 0.5))
    teacher.ink_at(0.5, 0.5, "#1d1d22")
    guesser.guess(word := drawer.secret())
    teacher.sees("got it")
    print("A workbook was read, and a turn was played on two phones")

    windows.kill()
    teacher = Teacher(browser.new_page(viewport=PROJECTOR), windows.start())
    teacher.press("Resume")
    teacher.sees("got it")
    print("After a kill, the game was resumed")
    teacher.teacher_menu("Save and go home")
    teacher.page.set_default_timeout(90_000)
    teacher.press("Results", "Every word")
    teacher.sees(word)
    teacher.saw_no_trouble()
    teacher.press("Home", "Quit")
    windows.run("wineserver", "-w", timeout=60)
    assert drawgames.guesses(windows.home).guesser.tolist() == [guesser.name]
    print("Results opened, and Quit ended every process")
    windows.double_click("Put an icon on the desktop.cmd")
    print("On the desktop:", *(file.name for file in windows.drive.glob("users/*/Desktop/drawgames.*")))


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        windows = Windows(Path(sys.argv[1]), Path(scratch))
        try:
            play(windows, playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS))
        finally:
            windows.kill()


if __name__ == "__main__":
    main()
