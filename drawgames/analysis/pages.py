"""Pages that stand alone: they need no network, no drawgames and no other file."""

import io
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pandas as pd

from drawgames.analysis.findings import Findings
from drawgames.analysis.pupil import Story
from drawgames.analysis.spreadsheets import csv_bytes
from drawgames.analysis.study import Study
from drawgames.words.files import file_stem
from drawgames.words.names import tell_apart
from drawgames.words.notation import headword
from drawgames.words.shipped import shipped

OWN_COLUMNS = ["date", "lesson", "game", "word", "meaning", "result", "seconds", "my_guesses"]
NOTEBOOK = "my_stats.ipynb"


def report_html(study: Study, *, nameless: bool = False) -> str:
    return study.render("report.html", nameless=nameless, classes=study.classes)


def dictionary_html(study: Study, findings: Findings, *, nameless: bool = False) -> str:
    return study.render("dictionary_page.html", nameless=nameless, findings=findings, locale=study.locale(findings))


def practice_html(study: Study, findings: Findings) -> str:
    """Names neither pupils nor the class. The words that gave trouble come first."""
    order = dict.fromkeys([*(facts.latest.word for facts in findings.troubled), *findings.dictionary])
    cards = [findings.dictionary[word] for word in order if word in findings.dictionary]
    return study.render("practice.html", nameless=True, cards=cards, locale=study.locale(findings))


def take_home_zip(study: Study, findings: Findings) -> bytes:
    """A folder for each pupil, with their page, their own rows, and the notebook that opens those."""
    pupils = [facts for facts in findings.pupils_by_name(study.names) if facts.pupil not in study.deleted]
    suffix = " (simulated)" if study.simulated else ""
    folders = tell_apart([file_stem(study.names[facts.pupil] or "Pupil") + suffix for facts in pupils])
    packed, locale = io.BytesIO(), study.locale(findings)
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for folder, facts in zip(folders, pupils, strict=True):
            page = study.render("take_home.html", story=facts.story, name=study.names[facts.pupil], locale=locale)
            archive.writestr(f"{folder}/my_words.html", page)
            archive.writestr(f"{folder}/my_words.csv", csv_bytes(own_rows(facts.story), study.simulated))
            archive.writestr(f"{folder}/{NOTEBOOK}", (shipped("notebooks") / NOTEBOOK).read_bytes())
    return packed.getvalue()


def own_rows(story: Story) -> pd.DataFrame:
    """One row for each drawing that the pupil guessed at, watched or drew."""
    parts = [
        (m.drawing, m.answer.value, m.attempt.right if m.attempt else None, m.attempt.guesses if m.attempt else [])
        for m in story.meetings
    ]
    parts += [(drawing, "drew", drawing.first_right, []) for drawing in story.drawn]
    lessons: dict[int, int] = {}
    rows = [
        (
            date.fromtimestamp(drawing.lesson.first_utc).isoformat(),
            lessons.setdefault(drawing.lesson.lesson_id, len(lessons) + 1),
            drawing.game.rules.title,
            headword(drawing.entry.word, drawing.language),
            drawing.entry.meaning,
            result,
            round(right.seconds, 1) if right else None,
            " | ".join(guess.text for guess in guesses if guess.text),
        )
        for drawing, result, right, guesses in sorted(parts, key=lambda part: part[0].utc)
    ]
    return pd.DataFrame(rows, columns=OWN_COLUMNS)
