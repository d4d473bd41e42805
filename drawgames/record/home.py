"""The teacher's home folder, and where things are in it."""

import os
from dataclasses import dataclass
from pathlib import Path

HOME_VARIABLE = "DRAWGAMES_HOME"
RECORD = "record.sqlite"

HomePath = str | os.PathLike[str] | None


class HomeError(Exception):
    """The home folder or its record cannot be used. The message names the cause and the next step."""


@dataclass(frozen=True)
class Home:
    folder: Path

    @classmethod
    def find(cls, folder: HomePath = None) -> "Home":
        """The folder given, else the launcher's, else the working folder if it has a record, else the default."""
        here = Path.cwd() if Path(RECORD).exists() else None
        chosen = folder or os.environ.get(HOME_VARIABLE) or here or "~/drawgames-classroom"
        return cls(Path(chosen).expanduser().resolve())

    @property
    def record(self) -> Path:
        return self.folder / RECORD

    @property
    def decks(self) -> Path:
        return self.folder / "decks"

    @property
    def lock(self) -> Path:
        return self.folder / ".lesson.lock"

    @property
    def log(self) -> Path:
        return self.folder / "drawgames.log"

    def create(self) -> None:
        try:
            self.decks.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self.unwritable(error) from error

    def unwritable(self, error: OSError) -> HomeError:
        return HomeError(
            f"drawgames cannot write to {self.folder} ({error.strerror}). "
            "Free some space there, or choose another folder with --home."
        )
