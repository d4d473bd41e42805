"""Passes a pupil's request from the Hub's address to the teacher's room."""

import asyncio
import socket
import sys
from contextlib import suppress

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.iostream import IOStream, StreamClosedError
from tornado.web import RequestHandler

from drawgames.devices import network

PASSED_ON = ("Host", "Origin", "User-Agent", "Accept-Encoding", "If-None-Match")
HANDSHAKE = ("Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version", "Sec-WebSocket-Extensions")
PIECE_BYTES = 2**16
NO_ROOM = "No room is open here. Ask your teacher, then reload this page."


class PupilProxy(RequestHandler):
    """It copies bytes and reads none, so the room's compression, pings and limits reach the device unchanged."""

    SUPPORTED_METHODS = ("GET",)

    @allow_unauthenticated
    async def get(self, name: str | None) -> None:
        room = await _connect()
        if not room:
            self.set_status(404)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            await self.finish(NO_ROOM)
        elif not name and not self.request.path.endswith("/"):
            room.close()
            self.redirect(f"{self.request.path}/?{self.request.query}".removesuffix("?"))
        else:
            await self._pass_on(room, name or "")

    async def _pass_on(self, room: IOStream, name: str) -> None:
        upgrade, headers = name == "socket", self.request.headers
        lines = [f"{header}: {headers[header]}" for header in PASSED_ON + HANDSHAKE * upgrade if header in headers]
        request = [f"GET /{name} HTTP/1.1", *lines, f"Connection: {'Upgrade' if upgrade else 'close'}", "", ""]
        device = self.detach()
        device.set_nodelay(True)
        try:
            with suppress(StreamClosedError):
                await room.write("\r\n".join(request).encode("latin-1"))
                head = await room.read_until(b"\r\n\r\n")
                if head.startswith(b"HTTP/1.1 101"):
                    await device.write(head)
                    await asyncio.gather(_copy(room, device), _copy(device, room))
                elif upgrade:
                    await device.write(b"HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")
                else:
                    await device.write(head + await room.read_until_close())
        finally:
            room.close()
            device.close()


async def _connect() -> IOStream | None:
    if sys.platform != "win32" and (file := network.hub_socket()):
        with suppress(OSError):
            return await IOStream(socket.socket(socket.AF_UNIX)).connect(str(file))
    return None


async def _copy(source: IOStream, target: IOStream) -> None:
    with suppress(StreamClosedError):
        while True:
            await target.write(await source.read_bytes(PIECE_BYTES, partial=True))
    source.close()
    target.close()
