"""The projector while tables play. They share their words, so it shows none until every table has finished."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial

from drawgames.analysis.summary import summarise
from drawgames.lesson.pacing import lacks_players
from drawgames.lesson.table import Table
from drawgames.record.store import Record
from drawgames.rules.events import Dropped, Event, GraceEnded, Returned, is_private_miss
from drawgames.rules.terms import PupilId
from drawgames.rules.view import PROJECTOR
from drawgames.widgets.panel import Action
from drawgames.widgets.room import RoomScreen
from drawgames.widgets.screen import Desk

SHOW_EVERY = 0.5


class TablesScreen(RoomScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tables = desk.lesson.tables
        self.chosen: Table | None = None
        self.gallery: str | None = None
        self._gallery_room: object = None
        self._tiles: dict[int, str] = {}  # Rendered one at a time, so that many tables never hold up the ink.
        self._changed = {table.id: table for table in self.tables}
        self._watch = {table.id: partial(self._on_events, table) for table in self.tables}
        self._shown_at = 0.0

    def enter(self) -> None:
        super().enter()
        for table in self.tables:
            table.on_change.append(self._watch[table.id])
            self._render_tile()

    def leave(self) -> None:
        super().leave()
        for table in self.tables:
            table.on_change.remove(self._watch[table.id])

    def outdate(self, *_: object) -> None:
        super().outdate()
        self._changed |= {table.id: table for table in self.tables}
        if self._gallery_room != self._room_in_gallery():
            self.gallery = None

    def tick(self) -> None:
        now = self.desk.lesson.clock()
        if abs(now - self._shown_at) >= SHOW_EVERY:
            self._shown_at = now
            super().tick()
            self._catch_up()

    def html(self) -> str:
        games = [table.game for table in self.tables]
        if self.gallery and all(game.end for game in games):
            return self.gallery
        limits = [
            table.game.time_limit - table.now for table in self.tables if table.game.time_limit and not table.game.end
        ]
        return self.render(
            "tables.html",
            games=games,
            tiles=self._tiles.values(),
            chosen=self.chosen,
            view=self.chosen.view(PROJECTOR) if self.chosen else None,
            counting_down=bool(self.sand().get("ends")),
            seconds_left=max(limits, default=None),
        )

    def on_choose(self, action: Action) -> None:
        self.chosen = next((table for table in self.tables if table.id == action["table"]), None)

    def on_gallery(self, _: Action) -> None:
        if all(table.game.end for table in self.tables):
            self._gallery_room = self._room_in_gallery()
            self.desk.panel.tell("Hanging the drawings…", lasting=True)
            self.desk.hub.thread.aside(partial(self._make_gallery, self.room.shown_names), self._show_gallery)

    def _make_gallery(self, names: dict[PupilId, str]) -> str:
        with closing(Record(self.desk.lesson.home)) as record:
            summary = summarise(record, [table.id for table in self.tables], names)
        return self.render("gallery.html", summary=summary, language=summary.language)

    def _show_gallery(self, html: str) -> None:
        self.gallery = self.desk.panel.html = html
        self.desk.panel.tell("")

    def _on_events(self, table: Table, events: Sequence[Event]) -> None:
        if not all(map(is_private_miss, events)):
            self._changed[table.id] = table
        # Phones are put away while the class looks at the gallery.
        if not all(isinstance(event, GraceEnded | Dropped | Returned) for event in events):
            self.gallery = None

    def _room_in_gallery(self) -> object:
        return self.room.shown_names, self.room.seating.scores_hidden

    def _catch_up(self) -> None:
        if self._changed:
            self._render_tile()
            self.desk.hub.thread.submit(self._catch_up)

    def _render_tile(self) -> None:
        table = self._changed.pop(next(iter(self._changed)))
        view, names = table.view(PROJECTOR), self.room.shown_names
        tile = self.render("tile.html", table=table, view=view, names=names, lonely=lacks_players(table.game))
        self.stale |= tile != self._tiles.get(table.id) or table is self.chosen
        self._tiles[table.id] = tile
