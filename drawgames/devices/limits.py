"""What one device may send, and how fast. Each limit is well above real use; docs/devices.md lists them."""

import secrets
import sys
from collections import deque
from collections.abc import Callable

from drawgames.devices import limits


def _most_sockets() -> int:
    """One too many would end the lesson's loop on Windows, and elsewhere keep the record from opening a file."""
    if sys.platform == "win32":
        return 500  # Its select() takes 512.
    import resource

    open_files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]  # On macOS 256, unless Jupyter has raised it.
    return 2000 if open_files == resource.RLIM_INFINITY else min(2000, open_files - 100)


MESSAGE_BYTES = 32 * 1024
MESSAGES_A_SECOND, MESSAGE_BURST = 100, 600
COMMANDS_A_SECOND, COMMAND_BURST = 5, 40
QUEUE_BYTES = 4 * 2**20  # Holds the largest picture, which a device gets whole when it comes back.
SOCKETS = _most_sockets()
CONNECTIONS = min(1000, SOCKETS * 9 // 10)  # Open pages. The other sockets are for pages that are loading.
TABS_A_DEVICE = 3
SILENT_SECONDS = 10  # A page pings every 3 s.
FREE_WRONG_CODES = 30  # In a minute, from everyone together. After that, typed codes are checked ten a second.


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, 0.0

    def spend(self, now: float) -> bool:
        self._left = min(self._burst, self._left + max(now - self._at, 0) * self._rate)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Allowances:
    def __init__(self) -> None:
        self.messages = Allowance(MESSAGES_A_SECOND, MESSAGE_BURST)
        self.commands = Allowance(COMMANDS_A_SECOND, COMMAND_BURST)


Check = Callable[[], bool]
"""Checks one page's code, and says whether it was right."""


def same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


class CodeQueue:
    """Slows guessing at the room code, with no regard to IP addresses, since a school shares one.

    After too many wrong codes, every typed code waits its turn, right or wrong, so that a quick answer gives
    nothing away. Nobody is refused, and the QR code's long key and seats' tokens never wait.
    """

    def __init__(self) -> None:
        self._mistakes = limits.Allowance(limits.FREE_WRONG_CODES / 60, limits.FREE_WRONG_CODES)
        self._slow_until = 0.0
        self._waiting: deque[Check] = deque()

    def submit(self, check: Check, now: float) -> None:
        if now >= self._slow_until:
            self._check(check, now)
        elif check not in self._waiting:
            self._waiting.append(check)

    def tick(self, now: float) -> None:
        """Called ten times a second."""
        if self._waiting:
            self._check(self._waiting.popleft(), now)

    def forget(self, check: Check) -> None:
        if check in self._waiting:
            self._waiting.remove(check)

    def _check(self, check: Check, now: float) -> None:
        if not check() and not self._mistakes.spend(now):
            self._slow_until = now + 60
