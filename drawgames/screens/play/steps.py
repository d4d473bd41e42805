"""The projector, in a game that the whole class plays step by step."""

from collections.abc import Sequence

from drawgames.engine.events import Event, is_private_miss
from drawgames.engine.view import PROJECTOR
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.lesson.step_scenes import step_scene
from drawgames.screens.play.projector import Peek, SharedScreen
from drawgames.screens.screen import App
from drawgames.ui.actions import handles


class StepScreen(SharedScreen):
    def __init__(self, app: App, room: Room, table: RunningGame) -> None:
        super().__init__(app, room, table)
        assert table.game.rules.flow
        self._flow = table.game.rules.flow
        self._view = self._flow.view(table.game, PROJECTOR)

    def html(self) -> str:
        scene = step_scene(self.room, self.table, PROJECTOR)
        template = "game_words.html" if self.shows_words else f"{scene.rules.kind}/projector.html"
        language = self.table.game.start.language
        return self.render(template, scene=scene, summary=self.summary, peeked=self.peeked, language=language)

    def timer(self) -> dict[str, float]:
        return self.countdown(self._view.clock)

    def changed(self, events: Sequence[Event]) -> None:
        if events and all(map(is_private_miss, events)):
            return
        self.outdate()
        game = self.table.game
        self._view = view = self._flow.view(game, PROJECTOR)
        self.show_page(view.page, bool(view.page) and game.turn(view.page).pen_works and not game.paused)

    @handles
    def peek(self, action: Peek) -> None:
        if entry := self._flow.peek(self.table.game, action.turn):
            timed = self._view.clock is not None
            self.show_secret(action, entry, timed=timed, warned=not timed and not self.table.game.settings.word_sheet)
