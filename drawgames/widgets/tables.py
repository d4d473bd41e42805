"""The projector while tables play. They share their words, so it shows none until every table has finished."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from functools import partial

from drawgames.analysis.summary import Summary, WordResult, summarise
from drawgames.lesson.room import lacks_players
from drawgames.lesson.table import Table
from drawgames.record.store import Record
from drawgames.rules.events import Dropped, Event, Returned, is_private_miss
from drawgames.rules.view import PROJECTOR
from drawgames.widgets.panel import Action
from drawgames.widgets.room import RoomScreen
from drawgames.widgets.screen import Desk
from drawgames.words.notation import key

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
        assert self.room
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
            seconds_left=max(limits, default=None),
        )

    def on_choose(self, action: Action) -> None:
        self.chosen = next((table for table in self.tables if table.id == action["table"]), None)

    def on_gallery(self, _: Action) -> None:
        if all(table.game.end for table in self.tables):
            self._gallery_room = self._room_in_gallery()
            self.desk.hub.thread.aside(self._make_gallery, self._show_gallery)

    def _make_gallery(self) -> str:
        with closing(Record(self.desk.lesson.home)) as record:
            summaries: list[Summary] = [summarise(record, record.game(table.id)) for table in self.tables]
        language = summaries[0].language
        words: dict[str, list[WordResult]] = defaultdict(list)
        for word in (word for summary in summaries for word in summary.words if word.strokes or word.trouble):
            words[key(word.entry.word, language)].append(word)
        by_trouble = sorted(
            words.values(), key=lambda drawings: -sum(bool(one.trouble) for one in drawings) / len(drawings)
        )
        return self.render("gallery.html", summaries=summaries, words=by_trouble, language=language)

    def _show_gallery(self, html: str) -> None:
        self.gallery, self.stale = html, True

    def _on_events(self, table: Table, events: Sequence[Event]) -> None:
        if not all(map(is_private_miss, events)):
            self._changed[table.id] = table
        # Phones are put away while the class looks at the gallery.
        if not all(isinstance(event, Dropped | Returned) for event in events):
            self.gallery = None

    def _room_in_gallery(self) -> object:
        return self.room and (self.room.names, self.room.seating.scores_hidden)

    def _catch_up(self) -> None:
        if self._changed:
            self._render_tile()
            self.desk.hub.thread.submit(self._catch_up)

    def _render_tile(self) -> None:
        assert self.room
        table = self._changed.pop(next(iter(self._changed)))
        view, names = table.view(PROJECTOR), self.room.names
        tile = self.render("tile.html", table=table, view=view, names=names, lonely=lacks_players(table.game))
        self.stale |= tile != self._tiles.get(table.id) or table is self.chosen
        self._tiles[table.id] = tile
