"""The table of drawings, with their pictures."""

from contextlib import closing
from functools import partial

import pandas as pd

from drawgames.engine.ink import Stroke, picture
from drawgames.record.drawings import Drawing, read_drawings
from drawgames.record.frames import distinct_names, drawing_table
from drawgames.record.home import Home, HomePath
from drawgames.record.scope import Scope, is_simulated
from drawgames.record.store import Record
from drawgames.ui.picture import Picture


def drawings(home: HomePath = None) -> pd.DataFrame:
    """One row for each drawing. It joins `guesses` and `attempts` on `turn_id`."""
    place = Home.find(home)
    with closing(Record(place)) as record:
        found = [one for one in read_drawings(record, Scope()) if one.turn.inked or one.turn.guesses or one.played]
        table = drawing_table(found, distinct_names(record)).assign(
            guessers=pd.Series([one.count[1] for one in found], dtype="int64"),
            got_it=pd.Series([one.count[0] for one in found], dtype="int64"),
            picture=pd.Series([_picture(place, one) for one in found], dtype=object),
        )
        return table.assign(simulated=True) if is_simulated(record) else table


def _picture(home: Home, drawing: Drawing) -> Picture:
    placement = drawing.turn.placement if drawing.has_card else None
    read = partial(_strokes, home, drawing.game.id, drawing.game.utc, drawing.turn.id)
    return Picture(f"drawing {drawing.id}", read, (drawing.entry.picture, placement) if placement else None, home.decks)


def _strokes(home: Home, game: int, began: float, turn: int) -> list[Stroke]:
    with closing(Record(home)) as record:
        # The game may have been deleted since, and its number given to another.
        same = record.read("SELECT 1 FROM games WHERE id = ? AND utc = ?", game, began)
        return picture(mark for _, mark in record.marks(game, turn)) if same else []
