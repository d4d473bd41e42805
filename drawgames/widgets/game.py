"""Chooses the screen for the games that a lesson is running."""

from drawgames.lesson.room import Room
from drawgames.widgets.overview import OverviewScreen
from drawgames.widgets.play import PlayScreen
from drawgames.widgets.screen import App, Screen
from drawgames.widgets.step_play import StepScreen


def game_screen(app: App, room: Room) -> Screen:
    first = app.lesson.tables[0]
    if first.game.rules.flow:
        return StepScreen(app, room, first)
    return OverviewScreen(app, room) if first.game.settings.at_tables else PlayScreen(app, room, first)
