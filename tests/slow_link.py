"""A proxy on loopback: one link that all its connections share, both ways, with a delay."""

import asyncio
import threading
import time


class SlowLink:
    def __init__(self, port, bits_a_second=1_000_000, round_trip=0.2):
        self._far_port, self._rate, self._delay = port, bits_a_second / 8, round_trip / 2
        self._free_at, self._writers = 0.0, set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        listening = asyncio.start_server(self._connect, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result(30)
        self.port = self._server.sockets[0].getsockname()[1]

    def close(self):
        async def stop():
            self._server.close()
            for writer in self._writers:
                writer.transport.abort()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(stop(), self._loop).result(30)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _connect(self, near_reader, near_writer):
        await asyncio.sleep(2 * self._delay)  # TCP's own handshake.
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._far_port)
        self._writers |= {near_writer, far_writer}
        await asyncio.gather(self._carry(near_reader, far_writer), self._carry(far_reader, near_writer))

    async def _carry(self, reader, writer):
        try:
            while packet := await reader.read(1400):
                now = time.monotonic()
                self._free_at = max(self._free_at, now) + len(packet) / self._rate
                self._loop.call_at(self._free_at + self._delay, lambda p=packet: writer.is_closing() or writer.write(p))
                await asyncio.sleep(self._free_at - now)
        except OSError:
            pass
        await asyncio.sleep(self._delay + 0.01)
        writer.close()
