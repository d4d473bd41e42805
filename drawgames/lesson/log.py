"""The log of unexpected errors, which holds no pupil's name."""

import traceback
from contextlib import suppress
from datetime import UTC, datetime

from drawgames.record.home import Home


class Log:
    def __init__(self, home: Home) -> None:
        self._file = home.log
        self._written: set[str] = set()

    def write(self, error: BaseException) -> None:
        """Once for each place that fails, since a timer can fail ten times a second."""
        # The error's own text is left out, because it can quote a name or a guess.
        failure = "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
        if failure not in self._written:
            with suppress(OSError), self._file.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC\nTraceback:\n{failure}\n\n")
                self._written.add(failure)
