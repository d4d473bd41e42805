"""Gets the home folder ready."""

import hashlib
import json
from contextlib import suppress
from itertools import count
from pathlib import Path

from drawgames.record.home import Home
from drawgames.words.files import shipped

NOTEBOOKS_VARIABLE = "DRAWGAMES_NOTEBOOKS"
"""The home folder's address in JupyterLab, where it is not the root."""
THROWAWAY = ".launcher/play.ipynb"
LAUNCHERS_NOTEBOOK = Path(__file__).parents[1] / "jupyter" / "launcher" / "launcher.ipynb"
GIVEN = ".launcher/notebooks.txt"
"""The fingerprint of every notebook that drawgames has written in this folder."""


def prepare(home: Home) -> None:
    """Give the teacher today's notebooks, and the launcher a fresh one that no edit can have broken."""
    home.create()
    try:
        throwaway, log = home.folder / THROWAWAY, home.folder / GIVEN
        throwaway.parent.mkdir(exist_ok=True)
        throwaway.unlink(missing_ok=True)
        throwaway.write_bytes(LAUNCHERS_NOTEBOOK.read_bytes())
        given = set(log.read_text("ascii", "ignore").split() if log.exists() else ())
        notebooks = sorted(shipped("notebooks").glob("*.ipynb"))
        for notebook in notebooks:
            _give(notebook, home.folder, given)
        log.write_text("\n".join(sorted(given.union(map(fingerprint, notebooks)))), "ascii")
    except OSError as error:
        raise home.unwritable(error) from error


def _give(notebook: Path, folder: Path, given: set[str]) -> None:
    """A notebook that the teacher has changed stays. A new edition is put beside it, once."""
    new = fingerprint(notebook)
    for copy in count():
        place = folder / f"{notebook.stem}{['', ' (new)', f' (new {copy})'][min(copy, 2)]}.ipynb"
        there = fingerprint(place) if place.exists() else None
        if there is None or (there in given and there != new):
            place.unlink(missing_ok=True)
            place.write_bytes(notebook.read_bytes())
            return
        if new in given or there == new:
            return


def fingerprint(notebook: Path) -> str:
    """Of what its cells say. Running and saving a notebook does not change it."""
    with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
        cells = ["".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"]]
        return hashlib.sha256(json.dumps(list(filter(None, cells))).encode()).hexdigest()[:16]
    return ""
