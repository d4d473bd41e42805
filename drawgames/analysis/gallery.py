"""The table of drawings, with their pictures."""

from contextlib import closing
from functools import partial

import pandas as pd

from drawgames.engine.ink import Stroke, picture
from drawgames.record.drawings import Drawing
from drawgames.record.frames import Names, dated, drawing_table, read_table
from drawgames.record.home import Home, HomePath
from drawgames.record.store import Record
from drawgames.ui.picture import Picture


def drawings(home: HomePath = None) -> pd.DataFrame:
    """Every drawing, with its picture. The table joins `guesses` and `attempts` on `turn_id`.

    Args:
        home: The home folder. Left out, it is the one that the games use.

    Returns:
        One row for each drawing, with `word`, `drawer`, `guessers`, `got_it`, `time` (UTC), `picture` and more.
        A picture shows itself in a notebook, and has `svg` and `strokes`.

    Raises:
        ValueError: The `home` that was given holds no record.

    Example:
        >>> clearest = drawgames.drawings().nlargest(1, "got_it").picture.iloc[0]
    """
    place = Home.to_read(home)
    return read_table(place, partial(_with_pictures, place))


def _with_pictures(home: Home, dealt: list[Drawing], names: Names) -> pd.DataFrame:
    drawn = [one for one in dealt if one.turn.inked or one.turn.guesses or one.played]
    table = drawing_table(drawn, names).assign(
        guessers=pd.Series([one.count[1] for one in drawn], dtype="int64"),
        got_it=pd.Series([one.count[0] for one in drawn], dtype="int64"),
        picture=pd.Series([_picture(home, one) for one in drawn], dtype=object),
    )
    return dated(table, drawn)


def _picture(home: Home, drawing: Drawing) -> Picture:
    placement = drawing.turn.placement if drawing.has_card else None
    read = partial(_strokes, home, drawing.game.id, drawing.game.utc, drawing.turn.id)
    return Picture(f"drawing {drawing.id}", read, (drawing.entry.picture, placement) if placement else None, home.decks)


def _strokes(home: Home, game: int, began: float, turn: int) -> list[Stroke]:
    with closing(Record(home)) as record:
        # The game may have been deleted since, and its number given to another.
        same = record.read("SELECT 1 FROM games WHERE id = ? AND utc = ?", game, began)
        return picture(change for _, change in record.ink(game, turn)) if same else []
