"""The record as tidy pandas tables."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from typing import Any

import pandas as pd

from drawgames.record.home import Home, HomePath
from drawgames.record.store import GameRow, Record, Stored, rebuild
from drawgames.rules.events import Guessed
from drawgames.rules.state import Game, Turn
from drawgames.rules.terms import Outcome, PupilId

Row = dict[str, Any]
Names = dict[PupilId, str]

ABOUT_TURN = {
    "mode": "string",
    "class_name": "string",
    "lesson_id": "int64",
    "game": "string",
    "language": "string",
    "for_opponents": "bool",
}
WHO = {"game_id": "int64", "turn_id": "string", "word": "string", "drawer": "string", "guesser": "string"}
ATTEMPTS = WHO | {"seconds": "float64", "correct": "bool", "hinted": "bool", "time_limit": "float64"} | ABOUT_TURN
GUESSES = WHO | {
    "guess": "string",
    "verdict": "string",
    "reason": "string",
    "correct": "bool",
    "hinted": "bool",
    "seconds": "float64",
    "spoken": "bool",
    "overruled": "bool",
    "outcome": "string",
    "entry": "string",
    "meaning": "string",
    "category": "string",
    "word_bank": "bool",
    "time": "datetime64[ns, UTC]",
    **ABOUT_TURN,
}


def guesses(home: HomePath = None) -> pd.DataFrame:
    """One row for each guess, typed or spoken, in the order they were made."""
    return _table(home, GUESSES, _guesses)


def attempts(home: HomePath = None) -> pd.DataFrame:
    """One row for each guesser of each drawing that was played to its end without a foul."""
    return _table(home, ATTEMPTS, _attempts)


def _table(
    home: HomePath, columns: dict[str, str], rows: Callable[[GameRow, list[Stored], Names], Iterable[Row]]
) -> pd.DataFrame:
    with closing(Record(Home.find(home))) as record:
        # Games before names: a lesson may be running, and its pupils are stored before their events.
        histories = [(game, record.history(game.id)) for game in record.games()]
        names = record.names()
    found = [row for game, history in histories for row in rows(game, history, names)]
    return pd.DataFrame(found, columns=list(columns)).astype(columns)


def _about(row: GameRow, game: Game, turn: Turn, names: Names) -> Row:
    return {
        "game_id": row.id,
        "turn_id": f"{row.id}-{turn.id}",
        "word": turn.deal.key,
        "drawer": names[turn.deal.drawer],
        "mode": turn.deal.mode.value,
        "class_name": row.class_name,
        "lesson_id": row.lesson_id,
        "game": row.kind.value,
        "language": game.start.language,
        "for_opponents": turn.deal.for_opponents,
    }


def _guesses(row: GameRow, history: list[Stored], names: Names) -> Iterator[Row]:
    game = rebuild(history)
    made = {turn.id: iter(turn.guesses) for turn in game.turns}
    for stored in history:
        if not isinstance(stored.event, Guessed):
            continue
        turn = game.turn(stored.event.turn)
        guess = next(made[turn.id])
        if not guess.withdrawn:
            yield _about(row, game, turn, names) | {
                "guesser": None if guess.guesser is None else names[guess.guesser],
                "guess": guess.text,
                "verdict": guess.verdict.value,
                "reason": guess.reason,
                "correct": guess.right,
                "hinted": guess.hinted,
                "seconds": round(guess.seconds, 2),
                "spoken": guess.text is None,
                "overruled": guess.verdict is not guess.judged,
                "outcome": turn.outcome and turn.outcome.value,
                "entry": turn.deal.entry.word,
                "meaning": turn.deal.entry.meaning,
                "category": turn.deal.entry.category,
                "word_bank": game.settings.word_bank,
                "time": pd.Timestamp(stored.utc, unit="s", tz="UTC"),
            }


def _attempts(row: GameRow, history: list[Stored], names: Names) -> Iterator[Row]:
    game = rebuild(history)
    for turn in game.turns:
        if not turn.ending or turn.outcome not in (Outcome.GUESSED, Outcome.MISSED):
            continue
        about = _about(row, game, turn, names)
        # An overrule can make an early guess the winner, and nobody's chance outlasts the winner's.
        end = turn.winner.seconds if turn.winner else turn.seconds(turn.ending.at)
        for seat in turn.seats:
            right = turn.winner if turn.winner and turn.winner.guesser == seat.pupil else None
            seconds = turn.seconds_present(seat.pupil, end)
            if right or seconds > 0 or not any(gap.pupil == seat.pupil for gap in turn.absences):
                yield about | {
                    "guesser": names[seat.pupil],
                    "seconds": round(seconds, 2),
                    "correct": right is not None,
                    "hinted": right is not None and right.hinted,
                    "time_limit": turn.time_limit,
                }
