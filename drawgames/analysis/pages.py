"""Pages that stand alone: they need no network, no drawgames and no other file."""

import io
from itertools import islice
from zipfile import ZIP_DEFLATED, ZipFile

from drawgames.analysis.findings import Findings
from drawgames.analysis.own_pages import OwnPages
from drawgames.analysis.practice import MOST_WORDS, question, start_of, whole_deck
from drawgames.analysis.progress import DAYS_UNTIL_DUE
from drawgames.analysis.pupil import WordsByPupil
from drawgames.analysis.results import Analysis
from drawgames.words.files import file_stem, shipped
from drawgames.words.names import tell_apart
from drawgames.words.notation import key

NOTEBOOK = "my_stats.ipynb"


def report_html(analysis: Analysis, *, nameless: bool = False) -> str:
    return analysis.render("report.html", nameless=nameless, classes=analysis.classes)


def dictionary_html(analysis: Analysis, findings: Findings, *, nameless: bool = False) -> str:
    return analysis.render(
        "dictionary_page.html", nameless=nameless, findings=findings, locale=analysis.locale(findings)
    )


def practice_html(analysis: Analysis, findings: Findings) -> str:
    """Names neither pupils nor the class. The words that need work come first, then the rest of the last deck."""
    assert findings.last
    start = start_of(analysis.record, findings.last.game.id)
    entries = {one.word: one.entry for one in findings.progress.need_work}
    entries |= {word: drawing.entry for word, drawing in findings.dictionary.items()}
    for entry in islice(whole_deck(analysis.home, analysis.record, findings.last.game.id), MOST_WORDS):
        entries.setdefault((start.language, key(entry, start.language)), entry)
    strictness = start.settings.strictness
    questions = [question(entry, word[0], findings.dictionary.get(word), strictness) for word, entry in entries.items()]
    return analysis.render(
        "practice.html",
        nameless=True,
        questions=questions,
        days_until_due=DAYS_UNTIL_DUE,
        locale=analysis.locale(findings),
    )


def take_home_zip(analysis: Analysis, findings: Findings) -> bytes:
    """A folder for each pupil, with their page, their own rows, and the notebook that opens those."""
    chances = {pupil: one.chances for pupil, one in findings.progress.pupils.items()}
    words, names = WordsByPupil(findings.answers, findings.drawings, chances), analysis.names
    pupils = [facts.pupil for facts in findings.pupils_by_name(names) if facts.pupil not in analysis.deleted]
    suffix = " (simulated)" if analysis.simulated else ""
    folders = tell_apart([file_stem(names[pupil] or "Pupil") + suffix for pupil in pupils])
    packed, pages = io.BytesIO(), OwnPages(analysis.record, analysis.home, analysis.locale(findings))
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for folder, pupil in zip(folders, pupils, strict=True):
            archive.writestr(f"{folder}/my_words.html", pages.to_keep(words[pupil], names[pupil]))
            archive.writestr(f"{folder}/my_words.csv", pages.rows(words[pupil]))
            archive.writestr(f"{folder}/{NOTEBOOK}", (shipped("notebooks") / NOTEBOOK).read_bytes())
    return packed.getvalue()
