"""The Jupyter server extension for JupyterHub: the teacher's home screen, and a way in for pupils.

It does nothing outside a Hub. docs/schools.md has its settings.
"""

import atexit
import os
import re
import shutil
import tempfile
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from tornado import web
from tornado.httputil import HTTPHeaders, HTTPServerRequest

from drawgames.devices import network
from drawgames.jupyter.launcher.proxy import PupilProxy
from drawgames.record.folder import NOTEBOOKS_VARIABLE, prepare
from drawgames.record.home import DEFAULT_FOLDER, HOME_VARIABLE, Home, HomeError

PUPILS_VARIABLE = "DRAWGAMES_HUB_PUPILS"
STATIC = Path(__file__).with_name("static")
FRAMED = "doc/workspaces/drawgames/"


class _HomeScreen(JupyterHandler):
    """The launcher's page, in one piece, since a Hub refuses a page's requests for its scripts."""

    def initialize(self, home: Home, inside_root: str) -> None:
        self._home, self._inside_root = home, inside_root

    @web.authenticated
    def get(self) -> None:
        try:
            prepare(self._home)
        except HomeError as error:
            raise web.HTTPError(500, "%s", str(error)) from error
        self.contents_manager.allow_hidden = True  # The notebook that starts the games is in a hidden folder.
        self.settings.setdefault("page_config_data", {})["exposeAppInBrowser"] = True
        page, style, script = ((STATIC / f"drawgames.{kind}").read_text("utf-8") for kind in ("html", "css", "js"))
        about = {"base": self.base_url, "home": self._inside_root, "xsrf": self.xsrf_token.decode()}
        data = " ".join(f'data-{name}="{escape(value)}"' for name, value in about.items())
        page = page.replace('<link rel="stylesheet" href="drawgames.css">', f"<style>{style}</style>")
        self.set_header("Cache-Control", "no-store")
        self.finish(page.replace("<body>", f"<body {data}>").replace(' src="drawgames.js">', f">{script}"))


class _LetItBeFramed(web.OutputTransform):
    """A Hub lets no page be framed. The home screen frames this one."""

    def __init__(self, request: HTTPServerRequest) -> None:
        self._framed = re.match(rf"{re.escape(os.environ[network.HUB_VARIABLE])}{FRAMED}", request.path)

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        if self._framed and (policy := headers.get("Content-Security-Policy")):
            headers["Content-Security-Policy"] = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
        return status_code, headers, chunk


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    if not network.on_hub():
        return
    root, base = Path(server.root_dir).resolve(), server.base_url
    home = Home.find(os.environ.get(HOME_VARIABLE) or root / DEFAULT_FOLDER)
    if not home.folder.is_relative_to(root):
        server.log.error("drawgames is off: %s must be a folder inside %s.", HOME_VARIABLE, root)
        return
    inside_root = "".join(f"{part}/" for part in home.folder.relative_to(root).parts)
    # Kernels inherit these.
    os.environ.update({HOME_VARIABLE: str(home.folder), NOTEBOOKS_VARIABLE: f"{base}lab/tree/{quote(inside_root)}"})
    server.web_app.transforms.append(_LetItBeFramed)
    routes: list[Any] = [(f"{re.escape(base)}drawgames/?", _HomeScreen, {"home": home, "inside_root": inside_root})]
    if os.environ.get(PUPILS_VARIABLE) == "1":
        # A socket in a folder of this server's own cannot be reached by another user, or be another teacher's room.
        folder = tempfile.mkdtemp(prefix="drawgames-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        os.environ[network.SOCKET_VARIABLE] = str(Path(folder, "room"))
        routes.append(
            (re.escape(base + network.JOIN_PATH) + r"?(?:(?<=/)(page\.js|page\.css|socket|picture/\w+))?", PupilProxy)
        )
    server.web_app.add_handlers(".*$", routes)
