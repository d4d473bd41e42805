"""Hundreds of websocket clients in one process. They are kept lean, so that a benchmark measures the server."""

import asyncio
import html
import json
import re
import struct
import time
import zlib
from itertools import count

import msgspec

_ids = count()
HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: http://127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Client(asyncio.Protocol):
    def __init__(self):
        self.html, self.game, self.token, self.closed = "", 0, "", False
        self.ink, self.acked, self.notices = [], [], []
        self.received, self.pictures, self.shown_at = 0, [], 0.0
        self._pack, self._unpack, self._parts = zlib.compressobj(wbits=-15), zlib.decompressobj(-15), b""
        self._buffer, self._open, self.packed = bytearray(), asyncio.Event(), True

    @classmethod
    async def connect(cls, port, path="/socket"):
        transport, client = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        client.transport = transport
        transport.write(HANDSHAKE.format(path=path, port=port).encode())
        await asyncio.wait_for(client._open.wait(), 30)
        client._pinging = asyncio.create_task(client._ping())
        return client

    async def _ping(self):
        await asyncio.sleep(next(_ids) % 300 / 100)
        while not self.closed:
            self.send("ping")
            await asyncio.sleep(3)

    def connection_lost(self, _):
        self.closed = True

    def send(self, do, **fields):
        body = msgspec.json.encode({"do": do, "game": self.game, **fields})
        if self.packed:
            self._write(b"\xc1", (self._pack.compress(body) + self._pack.flush(zlib.Z_SYNC_FLUSH))[:-4])
        else:
            self._write(b"\x81", body)

    def _write(self, kind, body):
        size = bytes([0x80 | len(body)]) if len(body) < 126 else struct.pack("!BH", 0xFE, len(body))
        if not self.closed:
            self.transport.write(kind + size + b"\0\0\0\0" + body)  # A mask of zeros leaves the body as it is.

    def data_received(self, data):
        now, buffer = time.perf_counter(), self._buffer
        buffer += data
        self.received += len(data)
        if not self._open.is_set():
            if b"\r\n\r\n" not in buffer:
                return
            self.packed = b"permessage-deflate" in buffer
            del buffer[: buffer.index(b"\r\n\r\n") + 4]
            self._open.set()
        while len(buffer) >= 2:
            head = {126: 4, 127: 10}.get(buffer[1], 2)
            size = int.from_bytes(buffer[2:head]) if head > 2 else buffer[1]
            if len(buffer) < head + size or len(buffer) < head:
                return
            if buffer[0] == 0x89:
                self._write(b"\x8a", b"")
            elif buffer[0] in (0xC1, 0x81):
                text = bytes(buffer[head : head + size])
                text = self._unpack.decompress(text + b"\0\0\xff\xff") if self.packed else text
                self._parts += text if text[:1] == b"{" else text[1:]
                if text[:1] != b"+":
                    whole, self._parts = self._parts, b""
                    self._take(msgspec.json.decode(whole), now)
            del buffer[: head + size]

    def _take(self, message, now):
        match message.get("kind", message.get("do")):
            case "ink":
                self.ink += [(change, now) for change in message.get("changes") or [message["mark"]]]
            case "picture":
                self.pictures.append((message["lines"], now))
            case "page":
                self.html, self.game = message["html"] or self.html, message["game"]
                self.shown_at = now
            case "ack":
                self.acked.append(message["id"])
            case "seat":
                self.token = message["token"]
            case "notice":
                self.notices.append(message["text"])

    def offers(self, name):
        """The action behind a button or form on the page."""
        found = re.search(rf'data-do="([^"]*&#34;{name}&#34;[^"]*)"', self.html)
        return found and json.loads(html.unescape(found[1]))

    def press(self, action, **fields):
        """Returns the id that the server will acknowledge."""
        action = action | {f"command.{name}": value for name, value in fields.items()} | {"id": f"c{next(_ids)}"}
        self.send(**action)
        return action["id"]

    async def until(self, true, seconds=60):
        async with asyncio.timeout(seconds):
            while not (found := true()):
                await asyncio.sleep(0.05)
        return found

    async def join(self, code, name):
        self.send("hello", code=code)
        choice = await self.until(lambda: re.search(rf'value="(\d+)"[^>]*><bdi>{name}<', self.html))
        self.pupil = int(choice[1])
        self.send("join", pupils=[self.pupil])
        await self.until(lambda: self.token)
