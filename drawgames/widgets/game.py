"""Chooses the screen for the games that a lesson is running."""

from drawgames.widgets.play import PlayScreen
from drawgames.widgets.screen import Desk, Screen
from drawgames.widgets.tables import TablesScreen


def game_screen(desk: Desk) -> Screen:
    first = desk.lesson.tables[0]
    return TablesScreen(desk) if first.game.settings.at_tables else PlayScreen(desk, first)
