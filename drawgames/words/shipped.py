"""Finds the folders that ship with the package."""

from pathlib import Path
from typing import Literal


def shipped(folder: Literal["decks", "notebooks"]) -> Path:
    """A wheel holds the folder inside the package, and a checkout beside it."""
    package = Path(__file__).resolve().parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder
