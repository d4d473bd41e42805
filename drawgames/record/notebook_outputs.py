"""Clears saved results out of the home folder's notebooks. What the teacher wrote in the cells stays."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from drawgames.record.home import Home
from drawgames.words.files import write_whole

Notebook = dict[str, Any]


def may_show(home: Home, holds_name: Callable[[str], bool]) -> list[Path]:
    """From the home folder down, with checkpoints and the copies in backups."""
    files = sorted(home.folder.rglob("*.ipynb"))
    return [file.relative_to(home.folder) for file in files if _may_show(_read(file), holds_name)]


def clear(file: Path) -> None:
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
