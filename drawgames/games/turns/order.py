"""Whose turn it is, who may guess, and where a latecomer sits."""

from dataclasses import dataclass

from drawgames.engine.state import Game
from drawgames.engine.values import DeviceId, Mode, Outcome, Phase, PupilId, Refused, SideId
from drawgames.games.turns.state import TurnGame
from drawgames.translation import translatable

TOO_FEW_TEAMS = translatable("The game needs two teams who are here. The teacher can bring one back, or end the game.")
TOO_FEW_PLAYERS = translatable(
    "The game needs two players who are here. The teacher can bring one back, or end the game."
)


@dataclass(frozen=True)
class Up:
    """Who draws next."""

    round: int
    side: SideId
    drawer: PupilId
    again: bool = False  # The side takes a new word with no roll, after a skip or for a drawer who left.


def next_up(game: TurnGame) -> Up | None:
    sides = game.sides_present
    if not sides:
        return None
    last = game.current_turn
    if not last:
        return Up(1, sides[0], next_drawer(game, sides[0]))
    if last.outcome is Outcome.SKIPPED and last.deal.drawer not in game.away and words_left(game, game.round):
        return Up(game.round, last.deal.side, last.deal.drawer, again=True)
    others = set(game.rules.still_to_draw(game, game.round)) - {last.deal.side}
    if last.given_up and last.deal.side in sides and words_left(game, game.round) > len(others):
        return Up(game.round, last.deal.side, next_drawer(game, last.deal.side), again=True)
    # A latecomer to a round that has used every word waits for the next.
    waiting = game.rules.still_to_draw(game, game.round) if words_left(game, game.round) else []
    side = (waiting or sides)[0]
    return Up(game.round + (not waiting), side, next_drawer(game, side))


def words_left(game: TurnGame, round_number: int) -> int:
    """No word comes twice in a round."""
    return len(game.start.words) - sum(turn.deal.round == round_number for turn in game.turns)


def guesses_in(
    game: TurnGame, pupil: PupilId, up: Up, device: DeviceId | None, guessing: tuple[SideId, ...] | None
) -> bool:
    """Whether a pupil may guess what is drawn on `device` for the `guessing` sides."""
    own, side = game.devices.get(pupil), game.side_of(pupil)
    if pupil == up.drawer or (own is not None and own == device):
        return False
    scores = side != up.side if guessing is None else side in guessing
    return scores or (game.settings.mode is Mode.EVERYONE and own is not None)


def side_after(game: TurnGame, side: SideId) -> SideId:
    sides = game.sides_present
    return next((later for later in sides if game.place_in_round(later) > game.place_in_round(side)), sides[0])


def next_drawer(game: TurnGame, side: SideId) -> PupilId:
    members = game.sides[side]
    if game.picked in game.present(side):
        return game.picked
    turns = [turn for turn in game.turns if turn.deal.side == side and turn.deal.drawer in members]
    first = members.index(turns[-1].deal.drawer) + (not turns[-1].given_up) if turns else 0
    return next(pupil for pupil in members[first:] + members[:first] if pupil not in game.away)


def could_draw(game: TurnGame) -> list[PupilId]:
    """Those whom the teacher can pick to draw next: anyone at the start, and later a member of the side that is up."""
    if game.open_turns or game.end or not (up := next_up(game)):
        return []
    sides = [up.side] if game.turns else game.sides_present
    return [pupil for side in sides for pupil in game.present(side) if pupil != up.drawer]


def need_two_sides(game: TurnGame) -> None:
    if len(game.sides_present) < 2:
        raise Refused(TOO_FEW_TEAMS if game.settings.teams else TOO_FEW_PLAYERS)


def side_for(game: TurnGame, pupil: PupilId, beside: PupilId | None = None) -> SideId:
    """The side of the pupil `beside`, else the pupil's own, else a new one if there is room, else the smallest."""
    side, together = game.side_of(pupil), game.side_of(beside)
    if together is not None and (side is None or _may_change_sides(game, pupil, side)):
        return together
    if side is not None:
        return side
    mates = {game.side_of(other) for other in game.sharers(pupil)} - {None}
    if game.settings.teams and mates:
        return min(side for side in mates if side is not None)
    places = len(game.start.words)  # A round needs a different word for every side.
    if not game.settings.teams and len(game.sides) < min(places, game.rules.plan.most_sides or places):
        return len(game.sides)
    return min(range(len(game.sides)), key=lambda side: len(game.present(side)))


def _may_change_sides(game: TurnGame, pupil: PupilId, side: SideId) -> bool:
    """Not out of a drawing, and not if that gives up a score or leaves the game with one side."""
    if any(turn.deal.drawer == pupil for turn in game.open_turns):
        return False
    if set(game.present(side)) - {pupil}:
        return True
    return not game.points(side) and len(set(game.sides_present) - {side}) > 1


def who_goes_on(game: TurnGame) -> PupilId | None:
    """Between turns: the pupil whose page or drawing is next."""
    if game.end or any(turn.phase is not Phase.WAITING for turn in game.open_turns):
        return None
    if game.open_turns:
        return game.open_turns[0].deal.drawer
    up = next_up(game)
    return up.drawer if up else None


def seconds_to_last_round(game: Game, now: float) -> float:
    """An estimate. A game ends when its minutes are up, or sooner if it is played out."""
    assert isinstance(game, TurnGame)
    if game.rules.is_over(game):
        return 0
    plan, sides = game.rules.plan, max(len(game.sides_present), 1)
    played = sum(turn.deal.round == game.round and turn.ending is not None for turn in game.turns) / sides
    rounds = plan.rounds(game.settings) - max(game.round, 1) - min(played, 1)
    # A race to Finish can outlast its expected rounds, so only the clock can call its last one.
    by_rounds = max(rounds * plan.round_seconds(game.settings, sides, True), 1)
    return by_rounds if game.time_limit is None else max(min(by_rounds, game.time_limit - now), 0)
