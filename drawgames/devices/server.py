"""The tornado server: three fixed files and one websocket. No request names a file or reaches anything else."""

import gzip
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, Protocol
from weakref import WeakSet

import msgspec
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream, StreamBufferFullError, StreamClosedError
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler
from tornado.websocket import WebSocketHandler

from drawgames.devices import limits, network
from drawgames.rules.terms import Refused
from drawgames.ui.rendering import PAGE_SCRIPTS, source

STYLES = [f"ui/static/{name}.css" for name in ("theme", "easel", "score", "results")]
FILES = {
    "": ("text/html", ["devices/static/index.html"]),
    "page.js": ("text/javascript", [*PAGE_SCRIPTS, "devices/static/socket.js", "devices/static/device.js"]),
    "page.css": ("text/css", [*STYLES, "devices/static/device.css"]),
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
)


def frame(message: object) -> bytes:
    """A message as a websocket text frame (RFC 6455, 5.2), so that it is encoded once for all who get it."""
    body = msgspec.json.encode(message)
    if len(body) < 126:
        return struct.pack("!BB", 0x81, len(body)) + body
    if len(body) < 2**16:
        return struct.pack("!BBH", 0x81, 126, len(body)) + body
    return struct.pack("!BBQ", 0x81, 127, len(body)) + body


class Socket(Protocol):
    def send(self, framed: bytes) -> None: ...
    def hang_up(self) -> None: ...


class Listener(Protocol):
    def heard(self, text: str | bytes) -> None: ...
    def closed(self) -> None: ...


@cache
def _file(name: str) -> tuple[bytes, bytes]:
    plain = source(*FILES[name][1]).encode()
    return plain, gzip.compress(plain)


class _File(RequestHandler):
    def get(self, name: str) -> None:
        plain, packed = _file(name)
        self.set_header("Content-Type", f"{FILES[name][0]}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        # Older Safari does not count ws: as 'self'.
        self.set_header("Content-Security-Policy", f"{POLICY}; connect-src 'self' ws:")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(packed)
        else:
            self.write(plain)


class _Socket(WebSocketHandler):
    """Tornado refuses a page whose Origin is not this server."""

    def initialize(self, answer: Callable[[Socket], Listener], pages: WeakSet[IOStream]) -> None:
        self._answer, self._pages = answer, pages
        self._listener: Listener | None = None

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

    def send(self, framed: bytes) -> None:
        stream = self._stream
        try:
            # Straight to the socket when nothing is queued: tornado's own write costs more than the system call.
            if not stream.closed() and not stream.writing():
                with suppress(BlockingIOError):
                    framed = framed[stream.socket.send(framed) :]
            if framed:
                stream.write(framed)
        except (OSError, StreamBufferFullError, StreamClosedError):
            self.hang_up()  # A device that has fallen this far behind gets the whole picture when it reconnects.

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

    def __init__(self, answer: Callable[[Socket], Listener], port: int | None) -> None:
        pages: WeakSet[IOStream] = WeakSet()
        routes: Any = [(r"/(|page\.js|page\.css)", _File), ("/socket", _Socket, {"answer": answer, "pages": pages})]
        # A message a little over the limit is answered in words. Only a huge one closes the connection.
        app = Application(routes, websocket_max_message_size=8 * limits.MESSAGE_BYTES, log_function=lambda _: None)
        try:
            try:
                sockets = bind_sockets(port or network.USUAL_PORT, network.host(), backlog=limits.CONNECTIONS)
            except OSError:
                sockets = bind_sockets(0, network.host(), backlog=limits.CONNECTIONS)
        except OSError as error:
            raise Refused(
                f"Pupils' devices cannot connect at {network.host()} ({error.strerror}). "
                "Check --devices-host, or play on one screen."
            ) from error
        self.port: int = sockets[0].getsockname()[1]
        self._http = _Http(app, pages)
        self._http.add_sockets(sockets)

    def stop(self) -> None:
        self._http.stop()
