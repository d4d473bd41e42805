"""The ipycanvas that holds the picture. Each belongs to one thread."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import RLock
from time import perf_counter

import numpy as np
from ipycanvas import Canvas, hold_canvas
from ipycanvas.canvas import _CANVAS_MANAGER
from ipywidgets import Box

from drawgames.engine.ink import Point, Stroke, joined
from drawgames.ui.rendering import PAGE

REST = 8
_painting = RLock()  # All canvases share one manager, and a `Sketchpad` is on another thread than the lesson.


class Picture:
    def __init__(self, on_new_page: Callable[[], None]) -> None:
        self.canvas = Canvas(width=PAGE[0], height=PAGE[1])
        self.canvas.on_client_ready(on_new_page)
        self.widget = Box([self.canvas]).add_class("dg-layer").add_class("dg-dry")
        self._pieces: list[Stroke] = []  # Of the stroke on top.
        self._rests_until = 0.0

    @property
    def rested(self) -> bool:
        """Whether to redraw again yet. However full a page is, redrawing must leave the thread mostly free."""
        return perf_counter() >= self._rests_until

    def redraw(self, strokes: Sequence[Stroke]) -> None:
        """The whole picture, in one message."""
        began = perf_counter()
        with self._one_message():
            self.canvas.clear()
            for stroke in strokes:
                self._paint(stroke, stroke.points, fill=stroke.tool == "shape")
        self._pieces = list(strokes[-1:])
        self._rests_until = began + REST * (perf_counter() - began)

    def add(self, piece: Stroke) -> None:
        """The next piece of a line. A shape is filled when it is done."""
        if self._pieces and self._pieces[0].id != piece.id:
            self._pieces = []
        joint = self._pieces[-1].points[-1:] if self._pieces else ()
        if piece.points:
            self._pieces.append(piece)
        with self._one_message():
            if piece.tool == "shape" and piece.done and self._pieces:
                self._paint(piece, joined(self._pieces).points, fill=True)
                self._pieces = []
            else:
                self._paint(piece, joint + piece.points, fill=False)

    def close(self) -> None:
        for widget in (self.widget, self.canvas):
            widget.layout.close()
            widget.close()

    @contextmanager
    def _one_message(self) -> Iterator[None]:
        with _painting:
            # After a reload the browser no longer knows which canvas is current, and a batch that does not
            # name it breaks the canvas until the next reload.
            _CANVAS_MANAGER._current_canvas = None
            try:
                with hold_canvas():
                    self.canvas.line_cap = self.canvas.line_join = "round"
                    yield
            finally:
                # hold_canvas stays held after an exception.
                _CANVAS_MANAGER.flush()
                _CANVAS_MANAGER._caching = False

    def _paint(self, stroke: Stroke, points: Sequence[Point], fill: bool) -> None:
        if not points:
            return
        canvas = self.canvas
        line = np.array(points, dtype=np.float32)[:, :2] * PAGE
        # The page is transparent, so that a picture card shows through where ink was erased.
        canvas.global_composite_operation = "destination-out" if stroke.tool == "eraser" else "source-over"
        canvas.stroke_style = canvas.fill_style = stroke.colour
        canvas.line_width = stroke.width * PAGE[0]
        if len(line) == 1:
            canvas.fill_circle(*line[0].tolist(), canvas.line_width / 2)
        elif fill:
            canvas.fill_polygon(line)
            canvas.stroke_polygon(line)
        else:
            canvas.stroke_lines(line)
