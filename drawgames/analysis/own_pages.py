"""What one pupil gets: their results on their device, and a page and rows to keep."""

import csv
import io
from base64 import b64encode
from collections.abc import Iterator
from datetime import date
from typing import Any

from drawgames.analysis.practice import own_questions
from drawgames.analysis.progress import DAYS_UNTIL_DUE
from drawgames.analysis.pupil import OwnWords
from drawgames.analysis.sketches import Sketches
from drawgames.record.answers import Answer, Grade
from drawgames.record.drawings import Drawing
from drawgames.record.home import Home
from drawgames.record.scope import is_simulated
from drawgames.record.store import Record
from drawgames.ui.rendering import render
from drawgames.words.importing.cells import formula_safe
from drawgames.words.notation import shown

COLUMNS = ["date", "lesson", "game", "word", "meaning", "result", "seconds", "my_guesses"]
RESULTS = {
    Grade.KNEW: "got",
    Grade.HELPED: "hinted",
    Grade.MISSPELT: "nearly",
    Grade.NOT_GOT: "missed",
    Grade.NOT_KNOWN: "missed",
}


class OwnPages:
    def __init__(self, record: Record, home: Home, locale: str) -> None:
        self._record, self._simulated = record, is_simulated(record)
        self._shared: dict[str, Any] = {
            "sketch": Sketches(record),
            "pictures": home.decks,
            "locale": locale,
            "days_until_due": DAYS_UNTIL_DUE,
        }

    def on_device(self, own: OwnWords) -> str:
        """A fragment, styled by theme.css, results.css, practice.css and own_page.css."""
        return self._render("pupil_results.html", own, on_device=True)

    def to_keep(self, own: OwnWords, name: str) -> str:
        """One file, with the practice and the rows inside it."""
        rows = b64encode(self.rows(own)).decode()
        return self._render("take_home.html", own, on_device=False, name=name, rows=rows)

    def rows(self, own: OwnWords) -> bytes:
        """As CSV. Written without pandas, which a lesson does not load."""
        text, mark = io.StringIO(), [True] * self._simulated
        safe = ([formula_safe(cell) if isinstance(cell, str) else cell for cell in row] + mark for row in _rows(own))
        csv.writer(text).writerows([COLUMNS + ["simulated"] * self._simulated, *safe])
        return text.getvalue().encode("utf-8-sig", errors="replace")

    def _render(self, template: str, own: OwnWords, **values: Any) -> str:
        questions = own_questions(self._record, own.progress)
        return render(template, own=own, questions=questions, simulated=self._simulated, **values, **self._shared)


def _rows(own: OwnWords) -> Iterator[tuple[object, ...]]:
    """One row for each time that the pupil was asked a word, or drew one."""
    parts: list[Answer | Drawing] = [*own.progress.answers, *(reading.drawing for reading in own.readings)]
    lessons: dict[int, int] = {}
    for one in sorted(parts, key=lambda one: one.utc):
        if isinstance(one, Answer):
            result, typed = RESULTS[one.grade], one.typed
            seconds = one.seconds if one.grade in (Grade.KNEW, Grade.HELPED) else None
        else:
            result, typed, seconds = "drew", (), one.first_right.seconds if one.first_right else None
        yield (
            date.fromtimestamp(one.lesson.first_utc).isoformat(),
            lessons.setdefault(one.lesson.lesson_id, len(lessons) + 1),
            one.game.rules.title,
            shown(one.entry, one.word[0]),
            one.entry.meaning,
            result,
            seconds and round(seconds, 1),
            " | ".join(guess.text for guess in typed if guess.text),
        )
