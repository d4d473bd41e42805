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

from drawgames.demo.playing import EveryonePlayers, Players, SimulatedClock, StepPlayers
from drawgames.demo.pupils import LANGUAGE, SimulatedClass
from drawgames.engine import commands as c
from drawgames.engine.plan import split
from drawgames.engine.values import Mode, PupilId, Settings
from drawgames.games.draw_out.state import DrawOutSettings
from drawgames.games.everyone_plays.events import EveryoneSettings, Way
from drawgames.games.quick_recall import RecallSettings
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
PUPILS = 20
NEW_WORDS = 3
LESSON_WORDS = 8
HARD_TO_DRAW = ("orange", "potato", "soup", "rice", "salt", "water", "mirror", "school")
TABLE_SIZE = 4
# So that Results has something to show, some words take many lessons and some pupils are far behind. In log odds.
STUBBORN, STUBBORN_EVERY = 3, 8
WEAK_PUPILS, WEAK_VOCABULARY = slice(5, None, 10), -3.5

EVERYONE = EveryoneSettings("everyone_plays", minutes=20, words=LESSON_WORDS, way=Way.DRAW, mode=Mode.EVERYONE)
TYPED = DrawOutSettings("draw_out", teams=True, own_team_guesses=True, minutes=8, mode=Mode.EVERYONE)
AT_TABLES = DrawOutSettings("draw_out", minutes=5, mode=Mode.EVERYONE, at_tables=True)
SPOKEN = DrawOutSettings("draw_out", teams=True, own_team_guesses=True, minutes=8)
MISSING = WhatsMissingSettings("whats_missing", teams=True, rounds=2, mode=Mode.EVERYONE)
RECALL = RecallSettings("quick_recall", minutes=2, words=6, way="devices", mode=Mode.EVERYONE)
TIMETABLE = (EVERYONE, SPOKEN, EVERYONE, MISSING, EVERYONE, AT_TABLES, EVERYONE, TYPED, *[EVERYONE] * 4)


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
    words = _syllabus(LESSON_WORDS + NEW_WORDS * lessons)
    with closing(Lesson(home, clock, chance)) as lesson:
        mark_simulated(lesson.record)
        class_id = classes.find_class(lesson.record, CLASS_NAME)
        roll = classes.enrol(lesson.record, class_id, NAMES.split()[:pupils])
        classes.set_list(lesson.record, class_id, roll)
        simulated = SimulatedClass(roll, words, chance)
        for weak in roll[WEAK_PUPILS]:
            simulated.pupils[weak] = replace(simulated.pupils[weak], vocabulary=WEAK_VOCABULARY)
        for place, entry in enumerate(words):
            simulated.difficulty[entry] += STUBBORN if place % STUBBORN_EVERY == 0 else 0
            if entry.meaning in HARD_TO_DRAW:
                simulated.hard_to_draw.add(entry)
                simulated.difficulty[entry] = -1  # Everyday words, which most know.
        last_played: dict[Entry, int] = {}
        for week, settings in zip(range(lessons), cycle(TIMETABLE)):
            on_lesson(week + 1)
            day = last_day - timedelta(weeks=lessons - 1 - week)
            clock.utc = day.replace(hour=9, minute=0, second=0, microsecond=0).timestamp()
            chosen = _choose(words, last_played, simulated)
            present = [pupil for place, pupil in enumerate(roll) if place < TABLE_SIZE or chance.random() > 0.04]
            if last_played and settings.mode is Mode.EVERYONE:
                (table,) = _start(lesson, class_id, RECALL, present, list(last_played))
                StepPlayers(table, clock, simulated).play()
            tables = _start(lesson, class_id, settings, present, chosen)
            began = clock.utc
            for table in tables:
                # Tables play side by side, so each starts from the same moment.
                clock.utc = began
                (EveryonePlayers if settings is EVERYONE else Players)(table, clock, simulated).play()
            played = {turn.deal.entry for table in tables for turn in table.game.turns}
            for entry in filter(played.__contains__, chosen):
                simulated.learn(present, entry)
                last_played[entry] = week
            simulated.forget_for_a_week()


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


def _choose(words: list[Entry], last_played: dict[Entry, int], pupils: SimulatedClass) -> list[Entry]:
    """As a teacher would: a few new words, the least known ones again, and those that have waited longest."""
    new = [entry for entry in words if entry not in last_played]
    weakest = sorted(last_played, key=pupils.share_who_know)[: (LESSON_WORDS - NEW_WORDS) // 2]
    oldest = sorted(last_played, key=last_played.__getitem__)
    return list(dict.fromkeys([*new[:NEW_WORDS], *weakest, *oldest, *new]))[:LESSON_WORDS]


def _start(
    lesson: Lesson, class_id: int, settings: Settings, pupils: list[PupilId], words: list[Entry]
) -> list[RunningGame]:
    chance = lesson.chance
    if settings.at_tables:
        rooms = [split(table, 0) for table in split(pupils, len(pupils) // TABLE_SIZE, chance)]
    elif not settings.teams:
        rooms = [split(pupils, 0)]
    else:
        rooms = [split(pupils, 2 if settings.kind == "draw_out" else 4, chance)]
    deck = Deck("Simulated words", LANGUAGE, words)
    tables = lesson.start(GamePlan(class_id, deck, [TablePlan(settings, sides) for sides in rooms]))
    for table in tables:
        for side in table.game.sides if settings.mode is Mode.EVERYONE else ():
            for pupil in side:
                table.obey(c.TakeDevice(pupil, device=pupil))
    return tables
