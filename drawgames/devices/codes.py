"""Checking room codes."""

import secrets
from collections import deque
from collections.abc import Callable

from drawgames.devices import limits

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
