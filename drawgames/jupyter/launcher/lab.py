"""Runs JupyterLab in this process, on loopback, apart from the user's own Jupyter settings."""

import logging
import os
import secrets
import shutil
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from drawgames.devices.network import HUB_VARIABLE, SOCKET_VARIABLE
from drawgames.record.folder import NOTEBOOKS_VARIABLE, prepare
from drawgames.record.home import HOME_VARIABLE, Home, HomeError

HERE = Path(__file__).parent
LOOPBACK = "127.0.0.1"
LOCK, ADDRESS = ".launcher.lock", ".launcher/address"
STARTING_SECONDS = 90
PRIVATE_FOLDERS = {
    "JUPYTER_CONFIG_DIR": "config",
    "JUPYTER_DATA_DIR": "data",
    "JUPYTER_RUNTIME_DIR": "runtime",
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    "IPYTHONDIR": "ipython",
}


def serve(home: Home, port: int, open_browser: bool) -> None:
    """Returns once the server has been stopped and its kernels have ended, or at once if one is running already."""
    home.create()
    lock, note = FileLock(home.folder / LOCK), home.folder / ADDRESS
    for _ in range(10 * STARTING_SECONDS):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            if (address := _running(note)) is not None:
                print(f"drawgames is at {address} (it was running already)", flush=True)
                if open_browser:
                    webbrowser.open(address)
                return None
            time.sleep(0.1)
        except OSError as error:
            raise home.unwritable(error) from error
        else:
            try:
                return _serve(home, port, open_browser)
            finally:
                with suppress(OSError):
                    note.unlink()
                lock.release()
    raise HomeError(f"Another drawgames for {home.folder} does not answer. Restart the computer, and try again.")


def _running(note: Path) -> str | None:
    """The address of a launcher that is listening."""
    with suppress(OSError, ValueError):
        address = note.read_text(encoding="utf-8")
        socket.create_connection((LOOPBACK, urlsplit(address).port or 0), timeout=1).close()
        return address
    return None


def _serve(home: Home, port: int, open_browser: bool) -> None:
    prepare(home)
    for name in (HUB_VARIABLE, SOCKET_VARIABLE, NOTEBOOKS_VARIABLE):  # It may be started from a Hub's terminal.
        os.environ.pop(name, None)
    if sys.flags.isolated:
        _isolate_children()
    with TemporaryDirectory(prefix="drawgames-", ignore_cleanup_errors=True) as scratch:
        shutil.copytree(HERE / "jupyter", scratch, dirs_exist_ok=True, copy_function=shutil.copyfile)
        os.environ.update({name: str(Path(scratch, folder)) for name, folder in PRIVATE_FOLDERS.items()})
        os.environ[HOME_VARIABLE] = str(home.folder)
        token = secrets.token_hex(24)
        server = _server(home, _free_port(port), token)
        address = f"http://{LOOPBACK}:{server.port}/static/drawgames.html?token={token}"

        def announce() -> None:
            _stop_on_signals(server)
            with suppress(OSError):  # Only a second start needs it.
                (home.folder / ADDRESS).touch(0o600)
                (home.folder / ADDRESS).write_text(address, encoding="utf-8")
            print(f"drawgames is at {address} (Ctrl-C stops it)", flush=True)
            if open_browser:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        server.io_loop.add_callback(announce)
        with _no_standard_error():
            server.start()


def _isolate_children() -> None:
    """The kernel does not inherit Python's -I, and would load the packages of another Python on this computer."""
    for name in [name for name in os.environ if name.startswith("PYTHON")]:
        del os.environ[name]
    os.environ["PYTHONNOUSERSITE"] = "1"


@contextmanager
def _no_standard_error() -> Iterator[None]:
    """The kernel and the browser inherit it. A kernel that is stopped while it starts prints a traceback there."""
    try:
        kept = os.dup(2)
    except OSError:  # Started from an icon on Windows, it has none.
        yield
        return
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _server(home: Home, port: int, token: str) -> Any:
    # jsonschema would spend over a second building this optional grammar, for a format that Jupyter never checks.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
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
        jpserver_extensions={"jupyterlab": True, "jupyter_lsp": False, "drawgames.jupyter.launcher.extension": False},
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
