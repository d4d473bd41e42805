"""One game, word by word."""

from dataclasses import dataclass

from drawgames.analysis.signs import Sign, signs
from drawgames.record.drawings import first_to_get
from drawgames.record.store import GameRow, Record, rebuild
from drawgames.rules.ink import Stroke, picture
from drawgames.rules.state import Game
from drawgames.rules.terms import Kind, Outcome, Placement, PupilId
from drawgames.rules.view import View
from drawgames.words.deck import Entry


@dataclass(frozen=True)
class WordResult:
    entry: Entry
    drawer: str
    outcome: Outcome
    guesser: str | None
    seconds: float
    hinted: bool
    trouble: Sign | None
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


def summarise(record: Record, row: GameRow, aliases: dict[PupilId, str] | None = None) -> Summary:
    game, ink, names = rebuild(record.history(row.id)), record.ink(row.id), aliases or record.names()
    words = [
        WordResult(
            entry=turn.deal.entry,
            drawer=names[turn.deal.drawer],
            outcome=turn.ending.outcome,
            guesser=names[first.guesser] if first and first.guesser else None,
            seconds=first.seconds if first else turn.seconds(turn.ending.at),
            hinted=bool(first.hinted if first else turn.hint),
            trouble=next(iter(signs(turn)), None),
            strokes=picture(mark for _, mark in ink.get(turn.id, ())),
            placement=turn.placement if row.kind is Kind.WHATS_MISSING else None,
        )
        for turn, first in ((turn, turn.winner or first_to_get(turn)) for turn in game.turns)
        if turn.ending
    ]
    words.sort(key=lambda word: (not word.trouble, word.outcome is not Outcome.MISSED, -word.seconds))
    return Summary(row, game.start.language, _standings(game, names), words)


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
