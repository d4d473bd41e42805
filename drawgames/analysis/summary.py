"""One game, word by word."""

from dataclasses import dataclass

from drawgames.record.store import GameRow, Record, rebuild
from drawgames.rules.ink import Stroke, picture
from drawgames.rules.state import Game, Turn
from drawgames.rules.terms import Kind, Outcome, Placement, PupilId
from drawgames.rules.view import View
from drawgames.words.deck import Entry

SLOW_SHARE = 2 / 3
"""A word that took more than this share of the timer was slow."""


@dataclass(frozen=True)
class WordResult:
    entry: Entry
    drawer: str
    outcome: Outcome
    guesser: str | None
    seconds: float
    hinted: bool
    trouble: str | None
    strokes: list[Stroke]
    placement: Placement | None


@dataclass(frozen=True)
class Standing:
    side: int
    name: str
    members: list[str]
    points: int
    won: bool


@dataclass(frozen=True)
class Summary:
    game: GameRow
    language: str
    standings: list[Standing]
    words: list[WordResult]  # Those that gave trouble come first. A word that is still secret is left out.


def side_name(teams: bool, side: int, members: tuple[PupilId, ...], names: dict[PupilId, str]) -> str:
    return f"Team {side + 1}" if teams else " and ".join(names[pupil] for pupil in members)


def side_names(view: View, names: dict[PupilId, str]) -> list[str]:
    return [side_name(view.settings.teams, side.id, side.members, names) for side in view.sides]


def summarise(record: Record, row: GameRow) -> Summary:
    game, ink, names = rebuild(record.history(row.id)), record.ink(row.id), record.names()
    words = [
        WordResult(
            entry=turn.deal.entry,
            drawer=names[turn.deal.drawer],
            outcome=turn.ending.outcome,
            guesser=names[turn.winner.guesser] if turn.winner and turn.winner.guesser else None,
            seconds=turn.winner.seconds if turn.winner else turn.seconds(turn.ending.at),
            hinted=bool(turn.winner.hinted if turn.winner else turn.hint),
            trouble=trouble(turn),
            strokes=picture(mark for _, mark in ink.get(turn.id, ())),
            placement=turn.placement if row.kind is Kind.WHATS_MISSING else None,
        )
        for turn in game.turns
        if turn.ending
    ]
    words.sort(key=lambda word: (not word.trouble, word.outcome is not Outcome.MISSED, -word.seconds))
    return Summary(row, game.start.language, _standings(game, names), words)


def trouble(turn: Turn) -> str | None:
    """The plainest sign that this word was not known. A foul or a skip is no such sign."""
    if turn.outcome is Outcome.MISSED:
        return "nobody guessed it"
    if turn.outcome is Outcome.SWAPPED:
        return "the drawer swapped it"
    if turn.winner and turn.winner.hinted:
        return "it took the hint"
    if turn.meaning_seen:
        return "the drawer needed its meaning"
    if turn.winner and turn.winner.seconds > turn.time_limit * SLOW_SHARE:
        return "it was slow to come"
    return None


def _standings(game: Game, names: dict[PupilId, str]) -> list[Standing]:
    standings = [
        Standing(
            side=side,
            name=side_name(game.settings.teams, side, members, names),
            members=[names[pupil] for pupil in members],
            points=game.score.points(side),
            won=game.end is not None and side in game.end.winners,
        )
        for side, members in enumerate(game.sides)
    ]
    return sorted(standings, key=lambda standing: -standing.points)
