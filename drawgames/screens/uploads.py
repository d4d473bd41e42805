"""Puts a file together again. The browser sends it in pieces, because Jupyter limits a message's size."""

from typing import Any

from drawgames.words.deck import DeckError

LARGEST_UPLOAD = 300 * 2**20
"""Far above a word list's own limit, because an Anki package also holds media, which is not read."""
RESTORE_BY_COMMAND = "Stop drawgames, and restore it with the command: drawgames restore FILE"


class Uploads:
    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def completes(self, action: dict[str, Any]) -> bool:
        """Whether this is the last piece. If so, the action's `content` becomes the whole file."""
        file = action["file"]
        if file["size"] > LARGEST_UPLOAD:
            step = (
                RESTORE_BY_COMMAND if action["do"] == "restore_file" else "Export it without its sounds and pictures."
            )
            raise DeckError(f"{file['name']} is too large to open. {step}")
        if file["offset"] == 0:
            self._pieces.clear()
        self._pieces.append(action["content"])
        if file["offset"] + len(action["content"]) < file["size"]:
            return False
        action["content"] = b"".join(self._pieces)
        action["name"] = file["name"]
        self._pieces.clear()
        return True
