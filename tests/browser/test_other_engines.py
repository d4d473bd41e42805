"""A turn with one pupil in Firefox and one in WebKit, each drawing once."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

import drawgames
from tests.browser.classroom import need
from tests.browser.phones import invitation

INK_IN_THE_MIDDLE = (
    "return document.querySelector('.dg-dry canvas')?.getContext('2d').getImageData(600, 450, 1, 1).data[3]"
)


class Pupil:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 30, 0.1, [WebDriverException]).until

    def find(self, path):
        return self.until(lambda driver: driver.find_element("xpath", path))

    def press(self, name):
        button = "self::button[not(@hidden or @disabled or @aria-disabled)]"
        path = f"//*[{button} or self::label][normalize-space()={json.dumps(name)}]"
        self.until(lambda driver: driver.find_element("xpath", path).click() or True)

    def join(self, address, code, name):
        self.driver.get(address)
        self.driver.execute_script("document.documentElement.style.setProperty('--guard', 0)")
        self.find("//input[@name='code']").send_keys(code, Keys.ENTER)
        self.press(name)
        self.press("Join")
        self.find("//*[@id='waiting']")


@pytest.fixture
def pupils(monkeypatch, tmp_path):
    gecko = need(
        shutil.which("geckodriver") or shutil.which("geckodriver", path=Path(sys.prefix, "gecko/bin")), "geckodriver"
    )
    tools = [need(shutil.which(name), name) for name in ("firefox-esr", "WebKitWebDriver", "Xvfb")]
    firefox, webkit = webdriver.FirefoxOptions(), webdriver.WebKitGTKOptions()
    firefox.binary_location = os.path.realpath(tools[0])
    firefox.add_argument("--headless")
    webkit.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    webkit.add_argument("--automation")
    with ExitStack() as stack:
        screen = stack.enter_context(
            subprocess.Popen([tools[2], "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE)
        )
        stack.callback(screen.terminate)
        settings = {"DISPLAY": f":{int(screen.stdout.readline())}", "SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
        for name, value in (settings | {"HOME": str(tmp_path), "no_proxy": "localhost,127.0.0.1"}).items():
            monkeypatch.setenv(name, value)
        yield [
            Pupil(stack.enter_context(webdriver.Firefox(firefox, webdriver.FirefoxService(gecko)))),
            Pupil(stack.enter_context(webdriver.WebKitGTK(webkit, webdriver.WebKitGTKService(tools[1])))),
        ]


def test_firefox_and_webkit_each_draw_and_guess(teacher, pupils):
    teacher.set_up("Draw Out", "Ana\nBen", "walrus\ngiraffe\ntrumpet\nvolcano\nanchor\npenguin")
    teacher.press("Pupils' devices")
    for pupil, name in zip(pupils, ("Ana", "Ben"), strict=True):
        pupil.join(*invitation(teacher), name)
    teacher.press("Start")
    for drawer, guesser in (pupils, pupils[::-1]):
        drawer.press("Roll the die")
        drawer.press("Start drawing")
        page = drawer.find("//canvas[@data-pen]")
        word = drawer.find("//*[contains(@class, 'dg-secret')]").text
        pen = ActionChains(drawer.driver, duration=20).move_to_element_with_offset(page, -60, 0).click_and_hold()
        pen.move_by_offset(60, 0).move_by_offset(60, 0).release().perform()
        guesser.until(lambda driver: driver.execute_script(INK_IN_THE_MIDDLE))
        guesser.find("//input[@id='guess']").send_keys(word, Keys.ENTER)
        teacher.sees("got it")

    guesses = drawgames.guesses(teacher.home)
    assert guesses[guesses.correct].guesser.tolist() == ["Ben", "Ana"]
