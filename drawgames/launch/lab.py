"""Runs JupyterLab in this process, on loopback, apart from the user's own Jupyter settings."""

import logging
import os
import secrets
import shutil
import signal
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from drawgames.record.folder import prepare
from drawgames.record.home import HOME_VARIABLE, Home

HERE = Path(__file__).parent
LOOPBACK = "127.0.0.1"
PRIVATE_FOLDERS = {
    "JUPYTER_CONFIG_DIR": "config",
    "JUPYTER_DATA_DIR": "data",
    "JUPYTER_RUNTIME_DIR": "runtime",
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    "IPYTHONDIR": "ipython",
}


def serve(home: Home, port: int, open_browser: bool) -> None:
    """Returns once the server has been stopped and its kernels have ended."""
    prepare(home)
    with TemporaryDirectory(prefix="drawgames-", ignore_cleanup_errors=True) as scratch:
        shutil.copytree(HERE / "jupyter", scratch, dirs_exist_ok=True, copy_function=shutil.copyfile)
        os.environ.update({name: str(Path(scratch, folder)) for name, folder in PRIVATE_FOLDERS.items()})
        os.environ[HOME_VARIABLE] = str(home.folder)
        token = secrets.token_hex(24)
        server = _server(home, _free_port(port), token)
        address = f"http://{LOOPBACK}:{server.port}/static/drawgames.html?token={token}"

        def announce() -> None:
            _stop_on_signals(server)
            print(f"drawgames is at {address} (Ctrl-C stops it)", flush=True)
            if open_browser:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        server.io_loop.add_callback(announce)
        with _no_standard_error():
            server.start()


@contextmanager
def _no_standard_error() -> Iterator[None]:
    """The kernel and the browser inherit it. A kernel that is stopped while it starts prints a traceback there."""
    kept = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _server(home: Home, port: int, token: str) -> Any:
    # Jupyter reads its folders from the environment as it is imported.
    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    config = Config()
    config.ServerApp.update(
        ip=LOOPBACK,
        port=port,
        root_dir=str(home.folder),
        open_browser=False,
        allow_root=True,
        log_level=logging.CRITICAL,
        extra_static_paths=[str(HERE / "static")],
        terminals_enabled=False,
        jpserver_extensions={"jupyterlab": True, "jupyter_lsp": False},
    )
    config.IdentityProvider.token = token
    config.MappingKernelManager.transport_encryption = "auto"
    config.ContentsManager.allow_hidden = True
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    config.LabApp.update(
        open_browser=False,
        log_level=logging.CRITICAL,
        expose_app_in_browser=True,
        # These three would ask hosts on the internet.
        news_url=None,
        check_for_updates_class="jupyterlab.NeverCheckForUpdate",
        extension_manager="readonly",
    )
    server = LabApp.make_serverapp(config=config)
    server.initialize(argv=[], starter_extension="lab")
    return server


def _free_port(wanted: int) -> int:
    with socket.socket() as probe:
        if os.name == "posix":
            # Without this, a port counts as busy for a minute after the last lesson. On Windows it would share it.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, wanted))
        except OSError:
            probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def _stop_on_signals(server: Any) -> None:
    """Jupyter's own Ctrl-C asks a question first. Closing the terminal must end the kernel too."""
    stopping = threading.Event()

    def stop(*_: object) -> None:
        if not stopping.is_set():
            stopping.set()
            server.io_loop.asyncio_loop.call_soon_threadsafe(server.stop)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
