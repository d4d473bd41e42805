"""The widget that shows a screen's HTML and hands back what is pressed, typed and drawn."""

from collections.abc import Callable
from typing import Any

from anywidget import AnyWidget
from comm import create_comm, get_comm_manager
from ipywidgets import Box
from traitlets import Bool, Dict, Unicode

from drawgames.record import time_zone
from drawgames.ui.actions import Action
from drawgames.ui.rendering import GAME_STYLES, PAGE_SCRIPTS, source


class Panel(AnyWidget):
    _esm = source(
        *PAGE_SCRIPTS,
        "ui/static/sortable.js",
        "ui/static/replay.js",
        "jupyter/static/sound.js",
        "jupyter/static/host.js",
        "jupyter/static/panel.js",
    )
    _css = source(
        "ui/static/theme.css",
        "ui/static/easel.css",
        "ui/static/score.css",
        "ui/static/results.css",
        "ui/static/progress.css",
        "jupyter/static/host.css",
        "screens/static/menus.css",
        "screens/play/static/play.css",
        "screens/static/room.css",
        "screens/results/static/review.css",
        "jupyter/static/widgets.css",
        "ui/static/party.css",
        *GAME_STYLES,
    )

    html = Unicode().tag(sync=True)
    timer = Dict().tag(sync=True)
    room_open = Bool().tag(sync=True)
    direct_comm = Unicode().tag(sync=True)  # This and the next are for `sender` in host.js.
    subshell = Unicode().tag(sync=True)

    def __init__(
        self,
        on_message: Callable[[dict[str, Any]], None] = lambda _: None,
        on_view: Callable[[str, bool, bool], None] = lambda *_: None,
    ) -> None:
        super().__init__()
        self.add_class("dg-contents")
        self.last_tab = ""  # A page that is reloaded is a new tab.

        def hear(_: object, fields: dict[str, Any], buffers: list[bytes]) -> None:
            if fields["do"] == "in_view":
                on_view(fields["tab"], fields["seen"], fields["launched"])
                return
            if fields["do"] == "hello":
                time_zone.use(fields.get("zone", ""))
            self.last_tab = fields.get("tab", "")
            on_message(fields | {"content": b"".join(buffers)})

        self.on_msg(hear)

    def hear_during_cells(self) -> None:
        """The page's messages then come on a thread of their own, and do not wait behind a busy cell."""
        # Not the widget's own comm, whose messages ipykernel takes to the thread that last sent on it.
        comm: Any = create_comm(target_name="drawgames", primary=False)
        # A comm tells IPython after each message that a cell has ended, which would cut a running cell's chart short.
        comm.handle_msg = self._handle_msg
        self.direct_comm = get_comm_manager().register_comm(comm)

    def close(self) -> None:
        if comm := get_comm_manager().comms.get(self.direct_comm):
            comm.close()
        super().close()

    def frame(self, look: str) -> Box:
        """For a panel that is a notebook's output by itself."""
        return Box([self]).add_class("dg").add_class(look)

    def tell(self, text: str, *, lasting: bool = False) -> None:
        """A `lasting` notice stays until it is tapped, or the next press."""
        self.send({"kind": "notice", "text": text, "lasting": lasting})

    def reply(self, action: Action, kind: str, **values: object) -> None:
        """A one-off message for the tab that acted. Unlike widget state, it is not kept or sent again."""
        self.send({"kind": kind, "tab": action.tab, **values})

    def download(self, name: str, content: bytes) -> None:
        """For the tab that was used last, since a file can take longer to make than its page lasts."""
        self.send({"kind": "download", "tab": self.last_tab, "name": name}, [content])
