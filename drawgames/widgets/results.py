"""The winner and the words of a past game."""

from drawgames.analysis.summary import summarise
from drawgames.look.html import render
from drawgames.record.home import Home
from drawgames.record.store import Record
from drawgames.widgets.panel import Action
from drawgames.widgets.screen import Desk, Screen


def results_html(record: Record, home: Home, game: str | int | None, template: str) -> str:
    """This game, or else the newest."""
    games = record.games()[::-1]
    row = next((row for row in games if str(row.id) == str(game)), games[0] if games else None)
    summary = summarise(record, row) if row else None
    language = summary.language if summary else ""
    return render(template, games=games, summary=summary, language=language, pictures=home.decks)


class ResultsScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.game: str | None = None

    def html(self) -> str:
        return results_html(self.desk.lesson.record, self.desk.lesson.home, self.game, "results.html")

    def on_choose(self, action: Action) -> None:
        self.game = action["game"]
