"""Chooses the screen for the games that a lesson is running."""

from drawgames.lesson.room import Room
from drawgames.screens.play.steps import StepScreen
from drawgames.screens.play.tables import OverviewScreen
from drawgames.screens.play.turns import PlayScreen
from drawgames.screens.screen import App, Screen


def game_screen(app: App, room: Room) -> Screen:
    first = app.lesson.tables[0]
    if first.game.rules.flow:
        return StepScreen(app, room, first)
    return OverviewScreen(app, room) if first.game.settings.at_tables else PlayScreen(app, room, first)
