"""Tables as files that Excel opens with the right letters, and in which no guess can become a formula."""

import io
from collections.abc import Mapping
from dataclasses import asdict, fields
from datetime import datetime
from functools import cache

import pandas as pd
from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from drawgames.analysis.aliases import in_order
from drawgames.analysis.difficulty import TOO_LITTLE
from drawgames.analysis.own_pages import RESULTS
from drawgames.analysis.progress import WordProgress
from drawgames.analysis.pupil_facts import PupilFacts
from drawgames.analysis.results import Analysis
from drawgames.analysis.word_facts import Rating
from drawgames.record.automatic_backups import scratch_folder
from drawgames.record.frames import Names, answer_table, dated, dated_attempts, drawing_table, guess_table, mark_table
from drawgames.record.home import HomeError, Progress, unwatched
from drawgames.words.importing.cells import formula_safe
from drawgames.words.judge import Reason

MOST_ROWS = 1_048_575
ROWS_A_STEP = 1000
STANDING = ["knew", "asked", "tested", "needs_work", "hard_to_draw"]
OWN_RESULTS = ["got", "hinted", "nearly", "missed", "drew"]


def guesses_csv(analysis: Analysis, *, anonymous: bool = False) -> bytes:
    table = _in_local_time(guess_table(analysis.drawings, analysis.aliases if anonymous else analysis.names))
    return csv_bytes(_anonymous(analysis, table) if anonymous else table, analysis.simulated)


def workbook(analysis: Analysis, *, anonymous: bool = False, progress: Progress = unwatched) -> bytes:
    names = analysis.aliases if anonymous else analysis.names
    tables = {
        "Guesses": _in_local_time(guess_table(analysis.drawings, names)),
        "Answers": _in_local_time(answer_table(analysis.answers, names)),
        "Attempts": _in_local_time(dated_attempts(analysis.drawings, names)),
        "Drawings": _in_local_time(dated(drawing_table(analysis.drawings, names), analysis.drawings)),
        "Words": _words(analysis),
        "Pupils": _pupils(analysis, names),
    }
    if analysis.marks:
        tables["Board marks"] = mark_table(analysis.marks, names)
    if max(map(len, tables.values())) > MOST_ROWS:
        raise HomeError(
            "That is more rows than a workbook holds. Choose one class or fewer dates, or export a CSV file."
        )
    if anonymous:
        # Words that are equally hard come in the order they were played.
        tables["Words"] = tables["Words"].sort_values(["class_name", "language", "game", "word"], kind="stable")
        tables = {title: _anonymous(analysis, table) for title, table in tables.items()}
    return workbook_bytes({title: _marked(table, analysis.simulated) for title, table in tables.items()}, progress)


def workbook_bytes(tables: Mapping[str, pd.DataFrame], progress: Progress = unwatched) -> bytes:
    """A sheet for each table. Rows wait in temporary files, because a year of them would fill the memory."""
    out, written, total = io.BytesIO(), 0, sum(map(len, tables.values()))
    options = {"constant_memory": True, "default_date_format": "yyyy-mm-dd hh:mm:ss"}
    try:
        with scratch_folder() as folder, Workbook(out, options | {"tmpdir": folder}) as book:
            for title, table in tables.items():
                sheet = _add_sheet(book, title, table)
                cells = table.astype(object).where(table.notna(), None)
                for number, row in enumerate(cells.itertuples(index=False, name=None), 1):
                    sheet.write_row(number, 0, row)
                    if (written := written + 1) % ROWS_A_STEP == 0:
                        progress(written / total)
    except (OSError, FileCreateError) as error:
        raise HomeError("The workbook could not be written. Free some disk space, then try again.") from error
    return out.getvalue()


def _add_sheet(book: Workbook, title: str, table: pd.DataFrame) -> Worksheet:
    sheet = book.add_worksheet(title)
    sheet.write_row(0, 0, list(table.columns), book.add_format({"bold": True}))
    sheet.add_write_handler(str, _write_text)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table), len(table.columns) - 1)
    for place, (name, column) in enumerate(table.items()):
        sheet.set_column(place, place, max(len(str(name)) + 4, 19 if column.dtype.kind in "OM" else 0))
    return sheet


def _write_text(sheet: Worksheet, row: int, column: int, text: str, *_: object) -> object:
    """Left to itself, XlsxWriter makes formulas and links of text, and takes <r>…</r> for its own markup."""
    if text.startswith("<r>") and text.endswith("</r>"):
        return sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    return sheet.write_string(row, column, text.encode(errors="replace").decode())


def csv_bytes(table: pd.DataFrame, simulated: bool) -> bytes:
    table = _marked(table, simulated)
    texts = [column for column in table if table[column].dtype.kind == "O"]
    safe = table.assign(**{str(column): table[column].map(_safe, na_action="ignore") for column in texts})
    # Without the byte order mark, Excel reads UTF-8 as the computer's old code page.
    return safe.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig", errors="replace")


def _safe(cell: object) -> object:
    return formula_safe(cell) if isinstance(cell, str) else cell


def _marked(table: pd.DataFrame, simulated: bool) -> pd.DataFrame:
    return table.assign(simulated=True) if simulated else table


def _in_local_time(table: pd.DataFrame) -> pd.DataFrame:
    # Excel has no time zones, and the teacher's own clock is the one that means something.
    table["time"] = pd.to_datetime([datetime.fromtimestamp(ns // 10**9) for ns in table["time"].astype("int64")])
    return table


def _words(analysis: Analysis) -> pd.DataFrame:
    about = ["class_name", "language", "game", "for_opponents", "word", "meaning"]
    rows = [
        {
            "class_name": findings.class_name,
            "language": task.language,
            "game": task.kind,
            "for_opponents": task.for_opponents,
            "word": facts.latest.key,
            "meaning": facts.latest.entry.meaning,
            "task": "around" if facts.latest.has_card else "draw",
            **(asdict(facts.rating) if facts.rating else {"verdict": TOO_LITTLE}),
            **_standing(findings.progress.words.get(facts.latest.word)),
        }
        for findings in analysis.classes
        for task, words in findings.tasks.items()
        for facts in words
    ]
    return pd.DataFrame(rows, columns=[*about, *(field.name for field in fields(Rating)), "task", *STANDING]).round(3)


def _standing(word: WordProgress | None) -> dict[str, object]:
    if not word:
        return {}
    check = word.latest
    count = (check.knew, check.asked, check.tested) if check.answers else (None, None, None)
    return dict(zip(STANDING, (*count, word.needs_work, word.hard_to_draw), strict=True))


def _pupils(analysis: Analysis, names: Names) -> pd.DataFrame:
    rows = [
        (
            findings.class_name,
            names[own.pupil],
            *map(_results_by_word(facts).count, OWN_RESULTS),
            len(own.known),
            len(own.to_practise),
            own.needs_help,
            len(facts.drawn),
        )
        for findings in analysis.classes
        for facts in findings.pupils_by_name(names)
        for own in [facts.progress]
    ]
    counts = [*(f"words_{result}" for result in OWN_RESULTS), "words_known", "to_practise"]
    return pd.DataFrame(rows, columns=["class_name", "pupil", *counts, "needs_help", "drawings"])


def _results_by_word(facts: PupilFacts) -> list[str]:
    """A word stands by the pupil's latest evidence of it, or else they only drew it."""
    drew = {drawing.word: "drew" for drawing in facts.drawn}
    return list((drew | {one.word: RESULTS[one.grade] for one in facts.progress.weakest_first}).values())


def _anonymous(analysis: Analysis, table: pd.DataFrame) -> pd.DataFrame:
    """Takes out what would still tell who the numbered pupils are."""
    # A class is often named after its teacher or its school.
    numbers = {findings.class_name: f"Class {number}" for number, findings in enumerate(analysis.classes, 1)}
    table = table.assign(class_name=table["class_name"].map(numbers))
    if "guess" in table:
        table = table.assign(guess=_without_names(analysis, table))
    if "time" in table:
        table = table.assign(time=table["time"].dt.normalize())
    if "cue" in table:
        # Answers to no drawing keep this order.
        places = {name: place for place, name in enumerate(in_order(set(table["pupil"])))}
        table = table.sort_values("pupil", key=lambda column: column.map(places), kind="stable")
    if "guesser" in table:
        table = _by_guesser(table)
    if "turn_id" in table:
        places = {drawing.id: place for place, drawing in enumerate(analysis.out_of_turn(analysis.drawings), 1)}
        table = table.assign(turn_id=table["turn_id"].map(places)).sort_values("turn_id", kind="stable")
        table["turn_id"] = table["turn_id"].map("Drawing {:.0f}".format, na_action="ignore").astype("string")
    return table


def _without_names(analysis: Analysis, guesses: pd.DataFrame) -> "pd.Series[str]":
    """A right guess is the word itself, even where a pupil is called Rose."""
    loose = guesses["guess"].notna() & ~guesses["reason"].isin([Reason.EXACT, Reason.ALTERNATIVE])
    blank, texts = cache(analysis.finder.blank), guesses["guess"].copy()
    texts[loose] = list(map(blank, texts[loose], guesses["language"][loose]))
    return texts


def _by_guesser(table: pd.DataFrame) -> pd.DataFrame:
    """In the order of their numbers, also where several share a device."""
    guessers = {seats: " & ".join(in_order(seats.split(" & "))) for seats in table["guesser"].dropna().unique()}
    places = {guesser: place for place, guesser in enumerate(in_order(set(guessers.values())))}
    table = table.assign(guesser=table["guesser"].map(guessers).astype("string"))
    return table.sort_values("guesser", key=lambda column: column.map(places), kind="stable")
