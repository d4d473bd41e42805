"""The teacher's screens, and which of them shows each part of a lesson."""

from drawgames.lesson.set_up import SetUp
from drawgames.lesson.starting import LessonPart, Lobby, Playing, WarmUp
from drawgames.screens.lobby import LobbyScreen
from drawgames.screens.play import WarmUpScreen
from drawgames.screens.play.projector import ProjectorScreen
from drawgames.screens.play.tables import OverviewScreen
from drawgames.screens.screen import App, Screen
from drawgames.screens.set_up import SetUpScreen


def screen_for(app: App, part: LessonPart) -> Screen:
    match part:
        case SetUp():
            return SetUpScreen(app, part)
        case Lobby():
            return LobbyScreen(app, part)
        case WarmUp():
            return WarmUpScreen(app, part)
        case Playing(room):
            first = app.lesson.tables[0]
            return OverviewScreen(app, room) if first.game.settings.at_tables else ProjectorScreen(app, room, first)
