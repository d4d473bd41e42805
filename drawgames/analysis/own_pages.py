"""What one pupil gets: their results on their device, and a page and rows to keep."""

import csv
import io
from base64 import b64encode
from datetime import date
from typing import Any

from drawgames.analysis.practice import own_questions
from drawgames.analysis.pupil import Story
from drawgames.analysis.sketches import Sketches
from drawgames.record.home import Home
from drawgames.record.scope import is_simulated
from drawgames.record.store import Record
from drawgames.ui.rendering import render
from drawgames.words.importing.cells import formula_safe
from drawgames.words.notation import shown

COLUMNS = ["date", "lesson", "game", "word", "meaning", "result", "seconds", "my_guesses"]


class OwnPages:
    def __init__(self, record: Record, home: Home, locale: str) -> None:
        self._record, self._simulated = record, is_simulated(record)
        self._shared: dict[str, Any] = {"sketch": Sketches(record), "pictures": home.decks, "locale": locale}

    def on_device(self, story: Story, pupil: int) -> str:
        """A fragment, styled by theme.css and results.css."""
        return self._render("pupil_results.html", story, on_device=True, pupil=pupil)

    def to_keep(self, story: Story, name: str) -> str:
        """One file, with the practice and the rows inside it."""
        rows = b64encode(self.rows(story)).decode()
        return self._render("take_home.html", story, on_device=False, name=name, rows=rows)

    def rows(self, story: Story) -> bytes:
        """As CSV. Written without pandas, which a lesson does not load."""
        text, mark = io.StringIO(), [True] * self._simulated
        safe = ([formula_safe(cell) if isinstance(cell, str) else cell for cell in row] + mark for row in _rows(story))
        csv.writer(text).writerows([COLUMNS + ["simulated"] * self._simulated, *safe])
        return text.getvalue().encode("utf-8-sig", errors="replace")

    def _render(self, template: str, story: Story, **values: Any) -> str:
        values |= {"story": story, "questions": own_questions(self._record, story), "simulated": self._simulated}
        return render(template, **values, **self._shared)


def _rows(story: Story) -> list[tuple[object, ...]]:
    """One row for each drawing that the pupil guessed at, watched or drew."""
    parts = [
        (m.drawing, m.answer.value, m.attempt.right if m.attempt else None, m.attempt.guesses if m.attempt else [])
        for m in story.meetings
    ]
    parts += [(drawing, "drew", drawing.first_right, []) for drawing in story.drawn]
    lessons: dict[int, int] = {}
    return [
        (
            date.fromtimestamp(drawing.lesson.first_utc).isoformat(),
            lessons.setdefault(drawing.lesson.lesson_id, len(lessons) + 1),
            drawing.game.rules.title,
            shown(drawing.entry, drawing.language),
            drawing.entry.meaning,
            result,
            round(right.seconds, 1) if right else None,
            " | ".join(guess.text for guess in guesses if guess.text),
        )
        for drawing, result, right, guesses in sorted(parts, key=lambda part: part[0].utc)
    ]
