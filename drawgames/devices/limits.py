"""What one device may send, and how fast. Each limit is well above real use; docs/devices.md lists them."""

import sys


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
