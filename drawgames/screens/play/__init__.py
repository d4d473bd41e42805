"""The projector while a lesson's games are running."""

from drawgames.lesson.room import Room
from drawgames.screens.play.projector import ProjectorScreen
from drawgames.screens.play.tables import OverviewScreen
from drawgames.screens.screen import App, Screen


def game_screen(app: App, room: Room) -> Screen:
    first = app.lesson.tables[0]
    return OverviewScreen(app, room) if first.game.settings.at_tables else ProjectorScreen(app, room, first)
