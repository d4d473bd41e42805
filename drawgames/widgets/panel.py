"""The widget that shows a screen's HTML and hands back what is pressed, typed and drawn."""

from collections.abc import Callable
from typing import Any

from anywidget import AnyWidget
from traitlets import Dict, Unicode

from drawgames.look.html import PAGE_SCRIPTS, source

Action = dict[str, Any]
"""`do` names it and `tab` says which browser tab it came from. The rest are its values and its form's fields."""


class Panel(AnyWidget):
    _esm = source(
        *PAGE_SCRIPTS,
        "look/static/sortable.js",
        "look/static/replay.js",
        "widgets/static/host.js",
        "widgets/static/panel.js",
    )
    _css = source(
        "look/static/theme.css",
        "look/static/easel.css",
        "look/static/score.css",
        "look/static/results.css",
        "widgets/static/host.css",
        "widgets/static/menus.css",
        "widgets/static/play.css",
        "widgets/static/room.css",
        "widgets/static/review.css",
    )

    html = Unicode().tag(sync=True)
    sand = Dict().tag(sync=True)

    def __init__(self, on_action: Callable[[Action], None]) -> None:
        super().__init__()
        self.add_class("dg-contents")
        self.on_msg(lambda _, action, buffers: on_action(action | {"bytes": b"".join(buffers)}))

    def tell(self, text: str, *, lasting: bool = False) -> None:
        """A `lasting` notice stays until it is tapped, or the next press."""
        self.send({"kind": "notice", "text": text, "lasting": lasting})

    def reply(self, action: Action, kind: str, **values: object) -> None:
        """A one-off message for the tab that acted. Unlike widget state, it is not kept or sent again."""
        self.send({"kind": kind, "tab": action["tab"], **values})

    def download(self, action: Action, name: str, content: bytes) -> None:
        self.send({"kind": "download", "tab": action["tab"], "name": name}, [content])
