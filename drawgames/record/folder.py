"""Gets the home folder ready, and looks after the notebooks in it."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from drawgames.record.home import Home
from drawgames.words.files import shipped, write_whole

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


Notebook = dict[str, Any]


def may_show(home: Home, holds_name: Callable[[str], bool]) -> list[Path]:
    """From the home folder down, with checkpoints and the copies in backups."""
    files = sorted(home.folder.rglob("*.ipynb"))
    return [file.relative_to(home.folder) for file in files if _may_show(_read(file), holds_name)]


def clear_outputs(file: Path) -> None:
    """What the teacher wrote in the cells stays."""
    if not (notebook := _read(file)):
        return
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if "outputs" in cell:
            cell.update(outputs=[], execution_count=None)
    text = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
    write_whole(file.resolve(), text.encode(errors="backslashreplace"))


def _may_show(notebook: Notebook | None, holds_name: Callable[[str], bool]) -> bool:
    if not notebook:
        return False
    cells = [cell for cell in notebook["cells"] if isinstance(cell.get("outputs"), list)]
    results = [output for cell in cells for output in cell["outputs"]] + [notebook["metadata"].get("widgets")]
    uses_drawgames = any("drawgames" in line for cell in cells for line in _texts(cell.get("source")))
    # A chart or a drawing cannot be searched, so any result of drawgames counts.
    return (uses_drawgames and any(map(_has_content, results))) or any(map(holds_name, _texts(results)))


def _has_content(result: object) -> bool:
    """A widget is saved as a bare reference. Rewriting the notebook that shows this lesson would make Jupyter ask."""
    match result:
        case {"data": {"application/vnd.jupyter.widget-view+json": _}}:
            return False
    return bool(result)


def _texts(part: object) -> Iterator[str]:
    """A picture's encoded bytes would spell a short name by chance, so they are left out."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for item in part:
            yield from _texts(item)
    elif isinstance(part, dict):
        yield from _texts([value for name, value in part.items() if name not in ("image/png", "image/jpeg")])


def _read(file: Path) -> Notebook | None:
    """None for what Jupyter could not open either."""
    try:
        notebook: Notebook = json.loads(file.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    match notebook:
        case {"cells": list(cells), "metadata": dict()} if all(isinstance(cell, dict) for cell in cells):
            return notebook
    return None
