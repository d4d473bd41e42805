"""What one device may send, and how fast. Each limit is well above real use; docs/devices.md lists them."""

MESSAGE_BYTES = 32 * 1024
MESSAGES_A_SECOND, MESSAGE_BURST = 100, 600
COMMANDS_A_SECOND, COMMAND_BURST = 5, 40
QUEUE_BYTES = 4 * 2**20  # Holds the largest picture, which a device gets whole when it comes back.
CONNECTIONS = 1000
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
