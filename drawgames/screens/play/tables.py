"""The projector while tables play. They share their words, so it shows none until every table has finished."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import Any

from markupsafe import Markup

from drawgames.analysis.summary import Summary, summarise
from drawgames.engine.commands import Pause
from drawgames.engine.events import Dropped, Event, GraceEnded, Returned
from drawgames.engine.rules import Rules
from drawgames.engine.values import PROJECTOR, PupilId, Settings
from drawgames.games.turns.order import seconds_to_last_round
from drawgames.games.turns.scene import powers
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.scenes import scene_of, template_values
from drawgames.record.store import Record
from drawgames.screens.room import RoomScreen
from drawgames.screens.screen import App
from drawgames.translation import in_locale
from drawgames.ui.actions import Button, handles
from drawgames.ui.rendering import render
from drawgames.ui.scene import Scene

SHOW_EVERY = 0.5


@dataclass(frozen=True)
class OverviewModel:
    rules: Rules[Any]
    settings: Settings
    tiles: list[Markup]
    finished: bool
    all_wait: bool
    paused: bool
    minutes_left: int | None  # Until the last round, unless a countdown is showing.
    powers: dict[type, Button]
    chosen: Scene[Any] | None

    @property
    def pause_button(self) -> Button:
        """Resume is the red button."""
        return replace(self.powers[Pause], look="dg-go" if self.paused else "", focus=self.paused)

    @property
    def across(self) -> int:
        return 2 + sum(len(self.tiles) >= least for least in (5, 7, 13))

    @property
    def scale(self) -> float:
        return next((scale for below, scale in ((5, 1.6), (7, 1.4), (9, 1.25)) if len(self.tiles) < below), 1)


class OverviewScreen(RoomScreen):
    def __init__(self, app: App, room: Room) -> None:
        super().__init__(app, room)
        self.tables = app.lesson.tables
        self._chosen: RunningGame | None = None
        self._gallery: Summary | None = None
        self._gallery_names: dict[PupilId, str] = {}
        self._tiles: dict[int, Markup] = {}  # Rendered one at a time, so that many tables never hold up the ink.
        self._changed = {table.id: table for table in self.tables}
        self._watch = {table.id: partial(self._on_events, table) for table in self.tables}
        self._shown_at, self._behind = 0.0, False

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
        self._behind = True
        self._changed |= {table.id: table for table in self.tables}
        if self._gallery_names != self.room.names:
            self._gallery = None

    def tick(self) -> None:
        now = self.app.lesson.clock()
        if abs(now - self._shown_at) >= SHOW_EVERY:
            super().tick()
            self._shown_at, self.stale, self._behind = now, self.stale or self._behind, False
            self._catch_up()

    def html(self) -> str:
        playing = [table for table in self.tables if not table.game.end]
        if self._gallery and not playing:
            summary, hidden = self._gallery, self.room.seating.scores_hidden
            return self.render("gallery.html", summary=summary, scores_hidden=hidden, language=summary.language)
        waits = [seconds_to_last_round(table.game, table.now) for table in playing]
        connected = [table.game for table in playing if not table.game.waiting]
        paused = bool(connected) and all(game.paused for game in connected)
        model = OverviewModel(
            rules=self.tables[0].game.rules,
            settings=self.tables[0].game.settings,
            tiles=list(self._tiles.values()),
            finished=not playing,
            all_wait=self.app.lesson.waits_for_devices,
            minutes_left=ceil(max(waits) / 60) if waits and not self.timer().get("ends") else None,
            paused=paused,
            powers=powers(paused=paused),
            chosen=self._scene(self._chosen) if self._chosen else None,
        )
        return self.render("overview.html", overview=model, rules=model.rules)

    @handles
    def choose_table(self, table: int) -> None:
        self._chosen = next((one for one in self.tables if one.id == table), None)

    @handles
    def see_gallery(self) -> None:
        if all(table.game.end for table in self.tables):
            self._gallery_names = self.room.names
            self.app.panel.tell("Hanging the drawings…", lasting=True)
            self.app.thread.in_background(self._summarise, self._show_gallery)

    def _summarise(self) -> Summary:
        with closing(Record(self.app.lesson.home)) as record, in_locale(self.room.locale):
            return summarise(record, [table.id for table in self.tables], self._gallery_names)

    def _show_gallery(self, summary: Summary) -> None:
        self._gallery, self.stale = summary, True
        self.app.panel.tell("")

    def _on_events(self, table: RunningGame, events: Sequence[Event]) -> None:
        if (concerned := table.concerned(events)) is None or PROJECTOR in concerned or table is self._chosen:
            self._changed[table.id] = table
        # Phones are put away while the class looks at the gallery.
        if not all(isinstance(event, GraceEnded | Dropped | Returned) for event in events):
            self._gallery = None

    def _catch_up(self) -> None:
        if self._changed:
            self._render_tile()
            self.app.thread.submit(self._catch_up)

    def _scene(self, table: RunningGame) -> Scene[Any]:
        return scene_of(self.room, table, PROJECTOR)

    def _render_tile(self) -> None:
        table = self._changed.pop(next(iter(self._changed)))
        tile = Markup(
            render("tile.html", actions=self.actions, locale=self.room.locale, **template_values(self._scene(table)))
        )
        self._behind |= tile != self._tiles.get(table.id) or table is self._chosen
        self._tiles[table.id] = tile
