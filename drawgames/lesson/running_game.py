"""One running game. Every event is stored before anyone is told of it."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from drawgames import translation
from drawgames.analysis.sketches import KeptDrawing
from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.ink import InkChange, Sheet, Stroke, Wipe
from drawgames.engine.rules import decide, due
from drawgames.engine.values import PupilId, Refused, TurnId, Viewer
from drawgames.engine.view import View
from drawgames.record.packed_ink import TimedChange
from drawgames.record.store import Record, Stored, rebuild
from drawgames.ui.picture import Picture

Clock = Callable[[], float]
"""Seconds since 1970. The wall clock, because a monotonic one stands still while a laptop sleeps."""

LONGEST_GAP = 5.0
STORE_EVERY = 1.0
FINEST_STEP = 0.003
MOST_POINTS = 100_000  # In one drawing. Two minutes of scribbling make about a fifth of this.
STROKE_POINTS = 40  # What a new stroke or a wipe counts as, since each costs the screens more than a point.

FULL_PAGE = translation.translatable("This page holds no more ink. Let the others guess.")


class RunningGame:
    def __init__(self, record: Record, game_id: int, clock: Clock, chance: Random) -> None:
        row = record.game(game_id)
        history = record.history(game_id)
        self.id = game_id
        self.class_id, self.number = row.class_id, row.table_number
        self.game = rebuild(history)
        self.now = row.clock
        self.on_change: list[Callable[[Sequence[e.Event]], None]] = []
        self.on_ink: list[Callable[[TurnId, InkChange, str | None], None]] = []  # With the stroke that was on top.
        self.ends_at: float | None = None  # By the wall clock, since the school's bell does not wait for a pause.
        self._late_until: float | None = None
        self._record, self._clock, self._chance = record, clock, chance
        self._last_tick = clock()
        self._stored_at = self.now
        self._stalled = False  # The record could not be written. The clock stands still until a pause is stored.
        self._obeyed = {stored.command_id for stored in history if stored.command_id}
        self._sheets: dict[TurnId, Sheet] = {}
        self._sketches: dict[tuple[TurnId, int], list[Stroke]] = {}
        self._images: dict[KeptDrawing, str | None] = {}
        self._loose: list[TurnId] = []  # Drawings that are finished, and still stored stroke by stroke.
        self._points: Counter[TurnId] = Counter()
        self._unstored: dict[TurnId, list[TimedChange]] = {}

    @property
    def takes_late_taps(self) -> bool:
        """The bell has just ended the turn, and a name that was said before it can still be tapped."""
        return self._late_until is not None

    @property
    def seconds_to_end(self) -> float | None:
        return None if self.ends_at is None or self.game.end else max(self.ends_at - self._clock(), 0)

    def view(self, viewer: Viewer, page: TurnId = 0) -> View:
        return self.game.rules.view(self.game, viewer, page)

    def picture(self, turn: TurnId) -> list[Stroke]:
        return self.sheet(turn).strokes()

    def sketch(self, turn: TurnId, points: int) -> list[Stroke]:
        """A finished drawing, in about so many points."""
        if (turn, points) not in self._sketches:
            self._store_ink()
            self._sketches[turn, points] = self._record.outline(self.id, turn, FINEST_STEP, points)
        return self._sketches[turn, points]

    def image_of(self, drawing: KeptDrawing) -> str | None:
        """A finished drawing of any game as a data URL, which a device is sent only once. None if its ink is gone."""
        if drawing not in self._images:
            self._store_ink()
            sketch = drawing.sketch(self._record)
            card = (sketch.entry.picture, sketch.placement) if sketch.placement else None
            svg = Picture("", lambda: sketch.strokes, card, self._record.home.decks).svg if sketch.strokes else None
            self._images[drawing] = svg and f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        return self._images[drawing]

    def sheet(self, turn: TurnId) -> Sheet:
        if turn not in self._sheets:
            changes = [*self._record.ink(self.id, turn), *self._unstored.get(turn, ())]
            self._sheets[turn] = Sheet(change for _, change in changes)
        return self._sheets[turn]

    def has_obeyed(self, command_id: str | None) -> bool:
        return command_id in self._obeyed

    def obey(self, command: c.Command, command_id: str | None = None) -> bool:
        """Returns whether the command changed anything. One whose id was seen before does not."""
        self.tick()
        if self.has_obeyed(command_id):
            return False
        events = self._decide(command)
        for event in events:
            if isinstance(event, e.DrawingBlanked):
                self._add_ink(event.turn, Wipe("blank"))
        self._commit(events, command_id)
        if command_id:
            self._obeyed.add(command_id)
        if isinstance(command, c.EndIn):
            self.ends_at = self._last_tick + command.minutes * 60
        return bool(events)

    def allows(self, pupil: PupilId, command: c.Command) -> bool:
        """Whether this pupil's device may ask for it."""
        game = self.game
        pupils = game.sharers(pupil) - game.absent
        return bool(pupils) and not game.paused and game.rules.allows(game, pupils, command)

    def keep_going(self, delivered: bool = True) -> None:
        """Does what the game does without a press. `delivered` says that every device has its latest page."""
        game = self.game
        idle = game.paused or game.end or self.takes_late_taps
        if command := None if idle else game.rules.by_itself(game, self.now, delivered):
            with suppress(Refused):  # The game waits, as it would for someone who pressed the button.
                self.obey(command)

    def concerned(self, events: Sequence[e.Event]) -> set[Viewer] | None:
        """Whose views these events can have changed. None is everyone's."""
        concerned = [self.game.rules.concerns(self.game, event) for event in events]
        return None if not events or None in concerned else set[Viewer]().union(*filter(None, concerned))

    def draw(self, turn: TurnId, change: InkChange) -> bool:
        """Whether the pen was working."""
        self.tick()
        if self.game.paused or not any(page.id == turn and page.pen_works for page in self.game.open_turns):
            return False
        goes_on = isinstance(change, Stroke) and change.id == self.sheet(turn).last
        self._points[turn] += (len(change.points) if isinstance(change, Stroke) else 0) + (
            1 if goes_on else STROKE_POINTS
        )
        if self._points[turn] > MOST_POINTS:
            raise Refused(FULL_PAGE)
        if isinstance(change, Stroke) and not goes_on and not self.game.turn(turn).inked:
            self.obey(c.PenDown(turn))
        self._add_ink(turn, change)
        if isinstance(change, Wipe) or change.done:
            self._store_ink()
            if (inked := self.sheet(turn).has_ink) != self.game.turn(turn).inked:
                self.obey(c.PenDown(turn) if inked else c.PageEmptied(turn))
        return True

    def tick(self) -> None:
        wall = self._clock()
        gap, self._last_tick = wall - self._last_tick, wall
        if self._late_until is not None and not 0 < self._late_until - wall <= self.game.rules.late_seconds(self.game):
            self._late_until = None
            self._tell([])
        if self.game.waiting and self.seconds_to_end == 0:
            self._commit(self._decide(c.EndGame()))
        if self.game.paused or self.game.end:
            return
        if gap > LONGEST_GAP or self._stalled:
            self._commit([e.Paused()])
            return
        self.now += max(gap, 0)
        self._commit(due(self.game, self.now))
        if self.now - self._stored_at >= STORE_EVERY:
            self._store([], finished=self.game.end is not None)
            self._pack(2)

    def _decide(self, command: c.Command) -> list[e.Event]:
        return decide(self.game, command, self.now, self._chance)

    def _commit(self, events: list[e.Event], command_id: str | None = None) -> None:
        if not events:
            return
        game = after(self.game, events, self.now)
        self._store([Stored(self._last_tick, self.now, command_id, event) for event in events], bool(game.end))
        before, self.game = self.game, game
        if not (late := game.rules.late_seconds(game)):
            self._late_until = None
        elif not before.turn(game.current).ending:
            self._late_until = self._last_tick + late
        if any(isinstance(event, e.Dealt) for event in events):
            self._sketches = {}
            # Past drawings are in the record, and a long lesson would fill the memory with them.
            self._sheets = {turn.id: self._sheets[turn.id] for turn in game.open_turns if turn.id in self._sheets}
        self._tell(events)
        self._loose += [event.turn for event in events if isinstance(event, e.TurnEnded)]
        if game.end:
            self._pack(len(self._loose))
        if before.paused and not game.paused and (left := self.seconds_to_end) is not None:
            self._commit(self._decide(c.EndIn(left / 60)))

    def _tell(self, events: Sequence[e.Event]) -> None:
        """With no events, only the time for late taps has run out."""
        for tell in list(self.on_change):
            tell(events)

    def _store(self, history: list[Stored], finished: bool) -> None:
        self._stalled = True
        self._store_ink()
        self._record.append(self.id, history, self.now, finished)
        self._stored_at, self._stalled = self.now, False

    def _add_ink(self, turn: TurnId, change: InkChange) -> None:
        sheet = self.sheet(turn)
        top = sheet.last
        self._sketches = {key: sketch for key, sketch in self._sketches.items() if key[0] != turn}
        sheet.add(change)
        self._unstored.setdefault(turn, []).append((round(self.now, 3), change))
        for tell in self.on_ink:
            tell(turn, change, top)

    def _pack(self, most: int) -> None:
        turns, self._loose = self._loose[:most], self._loose[most:]
        for turn in turns:
            self._record.pack_ink(self.id, turn)

    def _store_ink(self) -> None:
        if self._unstored:
            self._record.append_ink(self.id, self._unstored)
            self._unstored = {}
