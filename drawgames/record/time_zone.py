"""The teacher's time zone. A server has its own, so the process takes on the browser's, and all local times follow."""

import os
import sys
import time
from contextlib import suppress
from importlib.resources import files

from drawgames.record.home import Home

KEPT = ".time-zone"


def use(name: str) -> None:
    """Takes a name such as Europe/Berlin. One that is not known changes nothing."""
    # From the tzdata package, because a container often has no zones of its own.
    zones = files("tzdata")
    if sys.platform != "win32" and name in (zones / "zones").read_text("ascii").split():
        os.environ["TZ"] = f":{zones / 'zoneinfo' / name}"
        time.tzset()


def keep(home: Home, name: str) -> None:
    """For what is dated before a page has opened, such as the backup at the start."""
    with suppress(OSError):  # The next page says it again.
        (home.folder / KEPT).write_text(name, "utf-8")


def use_kept(home: Home) -> None:
    with suppress(OSError):
        use((home.folder / KEPT).read_text("utf-8", "replace"))
