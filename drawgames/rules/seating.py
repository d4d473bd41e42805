"""Whose turn it is, and where a latecomer sits."""

from dataclasses import dataclass

from drawgames.rules.state import Game
from drawgames.rules.terms import Kind, Outcome, PupilId, Refused, SideId

ARTISTS_A_BOX = 6
CARDS_A_BOX = 240


@dataclass(frozen=True)
class Up:
    """Who draws next."""

    round: int
    side: SideId
    drawer: PupilId
    again: bool = False  # The same drawer takes a new word after a skip.


def next_up(game: Game) -> Up | None:
    sides = game.sides_present
    if not sides:
        return None
    if not game.turns or game.settings.at_once:
        return Up(game.round + 1, sides[0], next_drawer(game, sides[0]))
    last = game.turns[-1]
    if last.outcome is Outcome.SKIPPED and last.deal.drawer not in game.absent:
        return Up(game.round, last.deal.side, last.deal.drawer, again=True)
    side = side_after(game, last.deal.side)
    return Up(game.round + (side <= last.deal.side), side, next_drawer(game, side))


def side_after(game: Game, side: SideId) -> SideId:
    sides = game.sides_present
    return next((later for later in sides if later > side), sides[0])


def next_drawer(game: Game, side: SideId) -> PupilId:
    members = game.sides[side]
    drawers = [turn.deal.drawer for turn in game.turns if turn.deal.side == side]
    first = members.index(drawers[-1]) + 1 if drawers else 0
    return next(pupil for pupil in members[first:] + members[:first] if pupil not in game.absent)


def need_two_sides(game: Game) -> None:
    if len(game.sides_present) < 2:
        who = "teams" if game.settings.teams else "players"
        raise Refused(f"The game needs two {who} who are here. Bring one back under Pupils, or end the game.")


def side_for(game: Game, pupil: PupilId) -> SideId:
    """A pupil's own side, else a new one if there is room, else the smallest."""
    side = game.side_of(pupil)
    if side is not None:
        return side
    places = len(game.start.words)  # A round needs a different word for every side.
    if game.settings.kind is Kind.WHATS_MISSING:
        places = min(places, 2 * ARTISTS_A_BOX)
    if not game.settings.teams and len(game.sides) < places:
        return len(game.sides)
    return min(range(len(game.sides)), key=lambda side: len(game.present(side)))
