"""A simulated term: weekly lessons of several kinds, played into a home folder of their own."""

import shutil
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import cycle
from pathlib import Path
from random import Random

from drawgames.demo.playing import Players, SimulatedClock
from drawgames.demo.pupils import LANGUAGE, SimulatedClass
from drawgames.engine import commands as c
from drawgames.engine.plan import split
from drawgames.engine.values import Mode, PupilId, Settings
from drawgames.games.draw_out.state import DrawOutSettings
from drawgames.games.whats_missing.state import WhatsMissingSettings
from drawgames.lesson.lesson import GamePlan, Lesson, TablePlan
from drawgames.lesson.running_game import RunningGame
from drawgames.record import classes
from drawgames.record.home import Home, HomeError
from drawgames.record.scope import is_simulated, mark_simulated
from drawgames.record.store import Record
from drawgames.words.deck import Deck, Entry
from drawgames.words.deck_files import load_deck
from drawgames.words.notation import key

CLASS_NAME = "Simulated class"
NAMES = (
    "Ada Bilal Chloé Dmitri Elif Farid Grace Hiro Imani Jamal Kasia Liam Maya Noor Oscar "
    "Priya Quinn Rosa Sami Tariq Uma Viktor Wen Ximena Yusuf Zoë Amara Bruno Carmen Dev"
)
TERM_LESSONS = 12
PUPILS = 24
FIRST_WORDS = 16
NEW_WORDS = 3
LESSON_WORDS = 20
TABLE_SIZE = 4

EVERYONE = DrawOutSettings("draw_out", teams=True, own_team_guesses=True, minutes=18, mode=Mode.EVERYONE)
AT_TABLES = DrawOutSettings("draw_out", minutes=10, mode=Mode.EVERYONE, at_tables=True)
SPOKEN = DrawOutSettings("draw_out", teams=True, own_team_guesses=True, minutes=15)
MISSING = WhatsMissingSettings("whats_missing", teams=True, rounds=3, mode=Mode.EVERYONE)
TIMETABLE = (EVERYONE, SPOKEN, AT_TABLES, EVERYONE, MISSING, EVERYONE)


def play_term(
    home: Home,
    lessons: int = TERM_LESSONS,
    *,
    pupils: int = PUPILS,
    seed: int = 0,
    ends: float | None = None,
    on_lesson: Callable[[int], None] = lambda _: None,
) -> None:
    """The last lesson is on the day before `ends`, which is today unless given."""
    _check_empty(home)
    chance, clock = Random(seed), SimulatedClock()
    last_day = datetime.fromtimestamp(ends or time.time()) - timedelta(days=1)
    words = _syllabus(FIRST_WORDS + NEW_WORDS * lessons)
    with closing(Lesson(home, clock, chance)) as lesson:
        mark_simulated(lesson.record)
        class_id = classes.find_class(lesson.record, CLASS_NAME)
        roll = classes.enrol(lesson.record, class_id, NAMES.split()[:pupils])
        classes.set_list(lesson.record, class_id, roll)
        simulated = SimulatedClass(roll, words, chance)
        for week, settings in zip(range(lessons), cycle(TIMETABLE)):
            on_lesson(week + 1)
            day = last_day - timedelta(weeks=lessons - 1 - week)
            clock.utc = day.replace(hour=9, minute=0, second=0, microsecond=0).timestamp()
            known = words[: FIRST_WORDS + NEW_WORDS * week]
            # The words met least come first, so that new ones are played and old ones come round again.
            chosen = sorted(chance.sample(known, len(known)), key=simulated.met.__getitem__)[:LESSON_WORDS]
            present = [pupil for place, pupil in enumerate(roll) if place < TABLE_SIZE or chance.random() > 0.04]
            tables = _start(lesson, class_id, settings, present, chosen)
            began = clock.utc
            for table in tables:
                # Tables play side by side, so each starts from the same moment.
                clock.utc = began
                Players(table, clock, simulated).play()
            simulated.met.update({turn.deal.entry for table in tables for turn in table.game.turns})


def simulated_class() -> Path:
    """A term of made-up games, to try the tables on. It is played on first use, and kept apart from real classes.

    Returns:
        Its folder, to pass as `home`. Its tables have a `simulated` column.

    Example:
        >>> attempts = drawgames.attempts(home=drawgames.simulated_class())  # doctest: +SKIP
    """
    return simulated_home(Home.find(), lambda _: None).folder


def simulated_home(own: Home, progress: Callable[[str], None]) -> Home:
    """The demo that is kept inside a teacher's home folder. It is played on first use."""
    demo = Home(own.folder / "simulated-class")
    if not demo.record.exists():
        # Built aside, so that an interrupted term is never taken for a whole one.
        draft = Home(demo.folder.with_name(".simulated-class"))
        shutil.rmtree(draft.folder, ignore_errors=True)
        play_term(draft, TERM_LESSONS, on_lesson=lambda n: progress(f"Simulating lesson {n} of {TERM_LESSONS}…"))
        try:
            demo.create()
            draft.record.replace(demo.record)
        except OSError as error:
            raise demo.unwritable(error) from error
        shutil.rmtree(draft.folder, ignore_errors=True)
    return demo


def _check_empty(home: Home) -> None:
    with closing(Record(home)) as record:
        if not record.games() and not record.names():
            return
        if is_simulated(record):
            raise HomeError(
                f"{home.folder} already holds a simulated class. Open it, or give another folder with --home."
            )
    raise HomeError(
        f"{home.folder} holds real games or class lists, and simulated ones are never mixed with them. "
        "Give a new folder with --home. Nothing was changed."
    )


def _syllabus(count: int) -> list[Entry]:
    """Nouns that have a picture to trace, in the deck's own order of topics."""
    entries = load_deck(f"beginners-{LANGUAGE}").entries
    nouns = {entry.picture: entry for entry in entries if entry.picture and key(entry, LANGUAGE)[0].isupper()}
    return [replace(entry, category="") for entry in nouns.values()][:count]


def _start(
    lesson: Lesson, class_id: int, settings: Settings, pupils: list[PupilId], words: list[Entry]
) -> list[RunningGame]:
    chance = lesson.chance
    if settings.at_tables:
        rooms = [split(table, 0) for table in split(pupils, len(pupils) // TABLE_SIZE, chance)]
    else:
        rooms = [split(pupils, 2 if settings.kind == "draw_out" else 4, chance)]
    deck = Deck("Simulated words", LANGUAGE, words)
    tables = lesson.start(GamePlan(class_id, deck, [TablePlan(settings, sides) for sides in rooms]))
    for table in tables:
        for side in table.game.sides if settings.mode is Mode.EVERYONE else ():
            for pupil in side:
                table.obey(c.TakeDevice(pupil, device=pupil))
    return tables
