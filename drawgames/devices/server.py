"""The tornado server: three fixed files, the pages' pictures and one websocket. No request names a file."""

import hmac
import os
import re
import secrets
import socket
import sys
from base64 import b64decode
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, Protocol
from weakref import WeakSet

from tornado import netutil
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream, StreamBufferFullError, StreamClosedError
from tornado.web import Application, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from drawgames.devices import limits, network
from drawgames.engine.values import Refused
from drawgames.ui.rendering import GAME_STYLES, PAGE_SCRIPTS, render, source

STYLES = [f"ui/static/{name}.css" for name in ("theme", "easel", "score", "results", "practice", "own_page", "party")]
FILES = {
    "page.js": (
        "text/javascript",
        [
            *PAGE_SCRIPTS,
            "ui/static/practice.js",
            *(f"devices/static/{name}.js" for name in ("socket", "picture", "device")),
        ],
    ),
    "page.css": ("text/css", [*STYLES, "devices/static/device.css", *GAME_STYLES]),
}
CANNOT_UNPACK = re.compile(r"(?:Version/15\.| OS 15_)[0-3](?!\d)")  # Safari 15.0 to 15.3 drop a compressed socket.
PART_LETTERS = 16_000
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; frame-ancestors 'none'"
)
MOST_PICTURES = 1000
MOST_PACKED = 70  # Two classes' pages. With more, the processor is scarcer than the link.
_INLINE = re.compile(r'"data:(image/[a-z+]+);base64,([A-Za-z0-9+/=]+)"')


class Socket(Protocol):
    def send(self, text: str) -> None: ...
    def ask_for_receipt(self) -> None: ...
    def hang_up(self) -> None: ...


class Listener(Protocol):
    def heard(self, text: str | bytes) -> None: ...
    def received(self) -> None: ...
    def closed(self) -> None: ...


class Pictures:
    """Pictures leave a page before it is sent, so that a device fetches each once and keeps it.

    A picture can be a secret card. Its name cannot be worked out, so only a page that shows it can ask for it.
    """

    def __init__(self) -> None:
        self._key = secrets.token_bytes()
        self._kept: OrderedDict[str, tuple[str, str]] = OrderedDict()

    def take_out(self, html: str) -> str:
        return _INLINE.sub(self._keep, html)

    def get(self, name: str) -> tuple[str, bytes] | None:
        """Its media type and content."""
        kept = self._kept.get(name)
        return (kept[0], b64decode(kept[1])) if kept else None

    def _keep(self, inline: re.Match[str]) -> str:
        name = hmac.digest(self._key, inline[2].encode(), "sha256")[:10].hex()
        self._kept[name] = inline[1], inline[2]
        self._kept.move_to_end(name)
        if len(self._kept) > MOST_PICTURES:
            self._kept.popitem(last=False)
        return f'"picture/{name}"'


@cache
def _file(name: str) -> str:
    return source(*FILES[name][1])


class _File(RequestHandler):
    def initialize(self, locale: Callable[[], str]) -> None:
        self._class_locale = locale

    def get(self, name: str) -> None:
        self.set_header("Content-Type", f"{FILES[name][0] if name else 'text/html'}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        # Older Safari does not count ws: as 'self'.
        self.set_header("Content-Security-Policy", f"{POLICY}; connect-src 'self' ws: wss:")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.write(_file(name) if name else render("index.html", locale=self._class_locale()))


class _Picture(RequestHandler):
    def initialize(self, pictures: Pictures) -> None:
        self._pictures = pictures

    def get(self, name: str) -> None:
        if not (found := self._pictures.get(name)):
            return self.send_error(404)
        self.set_header("Content-Type", found[0])
        self.set_header("Cache-Control", "private, max-age=86400, immutable")
        self.set_header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
        self.set_header("X-Content-Type-Options", "nosniff")
        return self.write(found[1])


class _Socket(WebSocketHandler):
    """Tornado refuses a page whose Origin is not this server."""

    def initialize(self, answer: Callable[[Socket], Listener], pages: WeakSet[IOStream]) -> None:
        self._answer, self._pages = answer, pages
        self._listener: Listener | None = None

    def get_compression_options(self) -> dict[str, Any] | None:
        """Each page is packed against the ones before it, so a small change costs a few bytes."""
        if CANNOT_UNPACK.search(self.request.headers.get("User-Agent", "")) or len(self._pages) >= MOST_PACKED:
            return None
        return {"compression_level": 6, "mem_level": 7}

    def open(self, *_: str, **__: str) -> None:
        connection: Any = self.ws_connection
        self._stream = connection.stream
        self._stream.max_write_buffer_size = limits.QUEUE_BYTES
        self.set_nodelay(True)
        self._pages.add(self._stream)
        self._listener = self._answer(self)

    def on_message(self, message: str | bytes) -> None:
        if self._listener:
            self._listener.heard(message)

    def on_close(self) -> None:
        if self._listener:
            self._listener.closed()
            self._listener = None

    def on_pong(self, data: bytes) -> None:
        if self._listener:
            self._listener.received()

    def send(self, text: str) -> None:
        """A long message goes in parts, so that a page on a slow link hears something all the while."""
        cuts = range(0, len(text), PART_LETTERS)
        try:
            for cut in cuts:
                part = text[cut : cut + PART_LETTERS]
                sent = self.write_message(part if len(cuts) == 1 else f"{'=' if cut == cuts[-1] else '+'}{part}")
                sent.add_done_callback(lambda done: done.cancelled() or done.exception())  # `on_close` tells of it.
        except (WebSocketClosedError, StreamBufferFullError):
            self.hang_up()

    def ask_for_receipt(self) -> None:
        """A browser answers a ping by itself, once it has all that was sent before."""
        try:
            self.ping()
        except (WebSocketClosedError, StreamClosedError, StreamBufferFullError):
            self.hang_up()

    def hang_up(self) -> None:
        self._stream.close()


class _Http(HTTPServer):
    """Holds no more sockets than the system allows. The oldest that is not an open page gives way."""

    def initialize(self, app: Application, pages: WeakSet[IOStream]) -> None:  # type: ignore[override]
        super().initialize(app, max_body_size=1024, max_header_size=16 * 1024, idle_connection_timeout=10)
        self._pages = pages
        self._streams: list[IOStream] = []

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._streams = [*(other for other in self._streams if not other.closed()), stream]
        if len(self._streams) > limits.SOCKETS:
            next(other for other in self._streams if other not in self._pages).close()
        if not stream.closed():
            super().handle_stream(stream, address)

    def stop(self) -> None:
        super().stop()
        for stream in self._streams:
            if stream not in self._pages:
                stream.close()


class Server:
    """Start and stop it on the lesson's thread, whose loop then serves it."""

    def __init__(
        self, answer: Callable[[Socket], Listener], pictures: Pictures, locale: Callable[[], str], port: int | None
    ) -> None:
        pages: WeakSet[IOStream] = WeakSet()
        routes: Any = [
            (r"/(|page\.js|page\.css)", _File, {"locale": locale}),
            (r"/picture/(\w+)", _Picture, {"pictures": pictures}),
            ("/socket", _Socket, {"answer": answer, "pages": pages}),
        ]
        # A message a little over the limit is answered in words. Only a huge one closes the connection.
        app = Application(
            routes,
            compress_response=True,
            websocket_max_message_size=8 * limits.MESSAGE_BYTES,
            log_function=lambda _: None,
        )
        self._file = network.hub_socket()
        sockets = _listen(port)
        self.port: int = 0 if self._file else sockets[0].getsockname()[1]
        self._http = _Http(app, pages)
        self._http.add_sockets(sockets)

    def stop(self) -> None:
        self._http.stop()
        if self._file:
            self._file.unlink(missing_ok=True)


def _listen(port: int | None) -> list[socket.socket]:
    if sys.platform != "win32" and (file := network.hub_socket()):
        return [netutil.bind_unix_socket(str(file), backlog=limits.CONNECTIONS)]
    if network.on_hub() and network.HOST_VARIABLE not in os.environ:
        raise Refused(
            "Pupils' devices are switched off on this server. Ask its administrator to switch them on, "
            "or play on whiteboards or one screen."
        )
    try:
        with suppress(OSError):
            return netutil.bind_sockets(port or network.USUAL_PORT, network.host(), backlog=limits.CONNECTIONS)
        return netutil.bind_sockets(0, network.host(), backlog=limits.CONNECTIONS)
    except OSError as error:
        raise Refused(
            f"Pupils' devices cannot connect at {network.host()} ({error.strerror}). "
            "Check --devices-host, or play on one screen."
        ) from error
