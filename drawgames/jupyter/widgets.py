"""The games' pad and sand timer, for games of one's own."""

import time
from math import ceil
from threading import Event, RLock, Thread
from typing import Any

from ipywidgets import Box
from traitlets import Bool, Int, Tuple, observe

from drawgames.engine.ink import Sheet, Stroke
from drawgames.jupyter.canvas import Picture
from drawgames.jupyter.panel import Panel
from drawgames.ui import picture
from drawgames.ui.actions import Handler, Ink, handles
from drawgames.ui.rendering import render

TICK_SECONDS = 0.1
_clock = time.monotonic


class _Pen(Handler):
    def __init__(self, pad: "Sketchpad") -> None:
        self.pad, self.sheet = pad, Sheet()
        self.panel, self.picture = Panel(self.act), Picture(self.repaint)

    def act(self, fields: dict[str, Any]) -> None:
        if fields["do"] == "hello":
            self.repaint()
        elif action := self.read(fields):
            self.handle(action)

    def repaint(self) -> None:
        self.picture.redraw(self.sheet.strokes())

    @handles
    def draw(self, action: Ink) -> None:
        change = action.mark
        if not self.pad.disabled:
            self.sheet.add(change)
            self.picture.add(change) if isinstance(change, Stroke) else self.repaint()
        if isinstance(change, Stroke) and change.done:
            self.panel.reply(action, "dry", stroke=change.id)
        if not isinstance(change, Stroke) or change.done:
            self.pad.strokes = tuple(self.sheet.strokes())


class Sketchpad(Box):  # type: ignore[misc]
    """The games' page to draw on, as a widget.

    Args:
        **traits: `strokes`, `disabled`, or what any ipywidgets box takes, such as `layout`.

    Attributes:
        strokes: Changes when the pen lifts. Observe it, or set it to show a drawing.
        disabled: Whether the pen is locked.
        picture: The drawing as it is now.

    Example:
        >>> pad = drawgames.Sketchpad(layout={"width": "400px"})
        >>> pad.observe(lambda change: print(len(change.new), "strokes"), "strokes")
    """

    strokes = Tuple()
    disabled = Bool(False)

    def __init__(self, **traits: Any) -> None:
        self._pen = _Pen(self)
        super().__init__([self._pen.panel, self._pen.picture.widget], **traits)
        self.add_class("dg").add_class("dg-sketchpad")
        self._show()

    @property
    def picture(self) -> picture.Picture:
        """The drawing as it is now, which shows itself as SVG."""
        return picture.Picture("drawing", list(self.strokes).copy)

    def clear(self) -> None:
        """Wipe the page."""
        self._pen.sheet = Sheet()
        self._pen.repaint()
        self.strokes = ()

    @observe("strokes")
    def _take(self, _: object) -> None:
        if list(self.strokes) != self._pen.sheet.strokes():
            self._pen.sheet = Sheet(self.strokes)
            self._pen.repaint()

    @observe("disabled")
    def _show(self, _: object = None) -> None:
        self._pen.panel.html = render(
            "sketchpad.html", actions=self._pen.actions, page=picture.Easel(not self.disabled)
        )


class Timer(Box):  # type: ignore[misc]
    """The games' sand timer, as a widget, with `start()`, `pause()` and `reset()`.

    Args:
        seconds: How long it runs. Setting it later resets the timer.
        **traits: What any ipywidgets box takes, such as `layout`.

    Attributes:
        left: Whole seconds. Its observers, and those of `running` and `finished`, run on the timer's own thread.
        running: Whether the sand is falling.
        finished: Whether it has run out.

    Raises:
        ValueError: `seconds` is not a whole number of 1 or more.

    Example:
        >>> timer = drawgames.Timer(30)
        >>> timer.start()
        >>> timer.running
        True
        >>> timer.reset()
    """

    seconds = Int(min=1)
    left = Int(read_only=True)
    running = Bool(read_only=True)
    finished = Bool(read_only=True)

    def __init__(self, seconds: int, **traits: Any) -> None:
        if isinstance(seconds, bool) or not hasattr(seconds, "__index__") or seconds < 1:
            raise ValueError(f"A timer needs a whole number of seconds, 1 or more, not {seconds!r}.")
        self._panel, self._lock = Panel(), RLock()
        self._stopped, self._remaining, self._since = Event(), 0.0, 0.0
        self._panel.html = render("timer.html")
        super().__init__([self._panel], **traits)
        self.add_class("dg").add_class("dg-lone-timer")
        self.seconds = int(seconds)

    def start(self) -> None:
        """Go on after a pause. If the sand has run out, start again."""
        with self._lock:
            if self.finished:
                self.reset()
            if not self.running:
                self._stopped, self._since = Event(), _clock()
                Thread(target=self._run, args=(self._stopped,), name="drawgames-timer", daemon=True).start()
                self.set_trait("running", True)

    def pause(self) -> None:
        """Stop, and keep the time that is left."""
        with self._lock:
            if self.running:
                self._remaining -= _clock() - self._since
                self._stopped.set()
                self.set_trait("running", False)

    def reset(self) -> None:
        """Stop, with all the sand at the top."""
        with self._lock:
            self.pause()
            self._remaining = self.seconds
            self.set_trait("finished", False)
            self._show(self.seconds)

    def close(self) -> None:
        if hasattr(self, "_stopped"):  # It is also called when the arguments were refused.
            self._stopped.set()
            super().close()

    @observe("seconds")
    def _refill(self, _: object) -> None:
        self.reset()

    def _run(self, stopped: Event) -> None:
        while not stopped.wait(TICK_SECONDS):
            self._tick()

    def _tick(self) -> None:
        with self._lock:
            if self.running:
                self._show(max(0, ceil(self._remaining - (_clock() - self._since))))
            if self.running and not self.left:
                self.pause()
                self.set_trait("finished", True)

    def _show(self, left: int) -> None:
        self._panel.timer = {"left": left, "total": self.seconds}
        self.set_trait("left", left)
