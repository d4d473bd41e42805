"""Starting from an icon, failing to start, and a Hub on which pupils have not been let in."""

import configparser
import os
import shlex
import sys
import webbrowser
from pathlib import Path
from types import SimpleNamespace
from urllib.request import url2pathname

import pytest
from tornado.web import Application

from drawgames import DeckError
from drawgames.cli import main
from drawgames.devices import network
from drawgames.jupyter.launcher import extension, lab
from drawgames.jupyter.launcher.shortcut import make_shortcut
from drawgames.record.home import Home
from drawgames.words.importing.files import read_source
from tests.classroom import Teacher


def test_each_systems_icon_starts_this_home(tmp_path, monkeypatch):
    home = Home(tmp_path / "Mme Noël's 100%")
    monkeypatch.setenv("PATH", "")
    linux, mac, windows = (make_shortcut(home, [], tmp_path, system) for system in ("linux", "darwin", "win32"))
    entry = configparser.ConfigParser()
    entry.read(linux, "utf-8")

    assert shlex.split(entry["Desktop Entry"]["Exec"])[-4:] == ["-m", "drawgames", "--home", str(home.folder)]
    assert Path(entry.get("Desktop Entry", "Icon", raw=True)).is_file()
    assert str(home.folder) in shlex.split((mac / "Contents/MacOS/drawgames").read_text("utf-8"))
    assert 'pythonw.exe" "-P"' in windows.read_text("utf-8") and "100%%" in windows.read_text("utf-8")


def test_a_failed_start_says_why_in_the_browser(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setitem(sys.modules, "jupyterlab.labapp", None)

    assert main(["--home", str(tmp_path)]) == 1
    page = Path(url2pathname(opened[0].removeprefix("file://")))
    assert "could not be loaded" in page.read_text("utf-8") and "jupyterlab.labapp" in page.read_text("utf-8")
    assert not (tmp_path / lab.ADDRESS).exists()
    page.unlink()


def test_a_library_that_does_not_load_is_not_a_damaged_file(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)

    with pytest.raises(DeckError, match=r"may be fine.*python_calamine"):
        read_source((Path(__file__).parents[1] / "words/libreoffice/units.xlsx").read_bytes(), "units.xlsx")


def test_on_a_hub_pupils_are_off_until_the_administrator_lets_them_in(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {network.HUB_VARIABLE: "/user/a/"})
    app, routes = Application(), []
    app.add_handlers = lambda _, added: routes.extend(route[0] for route in added)
    extension._load_jupyter_server_extension(SimpleNamespace(root_dir=tmp_path, base_url="/user/a/", web_app=app))
    teacher = Teacher(tmp_path)
    del os.environ[network.HOST_VARIABLE]  # The test's teacher sets it, and on a Hub that lets pupils in.
    notice = teacher.set_up().press("Pupils' devices").notice
    teacher.close()

    assert routes == ["/user/a/drawgames/?"] and "switched off on this server" in notice
