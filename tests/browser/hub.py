"""A real JupyterHub on loopback, with the settings that docs/schools.md gives."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from shutil import which
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import psutil

from tests.browser.classroom import PROJECTOR, Teacher, need

MANUAL = Path(__file__).parents[2] / "docs" / "schools.md"
fetch = build_opener(ProxyHandler({})).open


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class JupyterHub:
    def __init__(self, folder):
        path = os.pathsep.join([f"{sys.prefix}/bin", f"{sys.prefix}/node/node_modules/.bin", os.environ["PATH"]])
        need(which("configurable-http-proxy", path=path), "configurable-http-proxy")
        self.folder, self.port = Path(folder), free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        settings = [
            re.search(r"```py\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1],
            f"c.JupyterHub.bind_url = {self.address!r}",
            f"c.JupyterHub.hub_bind_url = 'http://127.0.0.1:{free_port()}'",
            f"c.ConfigurableHTTPProxy.api_url = 'http://127.0.0.1:{free_port()}'",
            "c.JupyterHub.authenticator_class, c.JupyterHub.spawner_class = 'dummy', 'simple'",
            "c.Authenticator.allow_all, c.Spawner.args, c.Spawner.http_timeout = True, ['--allow-root'], 90",
            f"c.SimpleLocalProcessSpawner.home_dir_template = {str(self.folder / '{username}')!r}",
            "c.Spawner.env_keep = ['PATH', 'PYTHONPATH', 'LANG']",
        ]
        (self.folder / "jupyterhub_config.py").write_text("\n".join(settings))
        with (self.folder / "hub.log").open("w") as log:
            command = [sys.executable, "-m", "jupyterhub"]
            self.process = subprocess.Popen(
                command, cwd=folder, env=os.environ | {"PATH": path}, stdout=log, stderr=log
            )
        for _ in range(600):
            with suppress(OSError), fetch(f"{self.address}/hub/login"):
                return
            assert self.process.poll() is None, (self.folder / "hub.log").read_text()
            time.sleep(0.1)

    def log_in(self, browser, name):
        page = browser.new_context(viewport=PROJECTOR).new_page()
        page.goto(self.address)
        page.get_by_label("Username").fill(name)
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(f"**/user/{name}/drawgames*", timeout=120_000)
        return Teacher(page, SimpleNamespace(home=self.folder / name / "drawgames-classroom", address=page.url))

    def family(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def stop(self):
        family = self.family()
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(30)
        self.process.kill()
        for process in psutil.wait_procs(family, timeout=3)[1]:
            process.kill()
