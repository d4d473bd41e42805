"""Whose turn it is, who may guess, and where a latecomer sits."""

from dataclasses import dataclass

from msgspec.structs import replace

from drawgames.engine.state import Absence, Game, Turn
from drawgames.engine.values import DeviceId, Mode, Outcome, PupilId, Refused, Seat, SideId
from drawgames.translation import mark

TOO_FEW_TEAMS = mark("The game needs two teams who are here. The teacher can bring one back, or end the game.")
TOO_FEW_PLAYERS = mark("The game needs two players who are here. The teacher can bring one back, or end the game.")


@dataclass(frozen=True)
class Up:
    """Who draws next."""

    round: int
    side: SideId
    drawer: PupilId
    again: bool = False  # The side takes a new word with no roll, after a skip or for a drawer who left.


def next_up(game: Game) -> Up | None:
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


def words_left(game: Game, round_number: int) -> int:
    """No word comes twice in a round."""
    return len(game.start.words) - sum(turn.deal.round == round_number for turn in game.turns)


def guesses_in(
    game: Game, pupil: PupilId, up: Up, device: DeviceId | None, guessing: tuple[SideId, ...] | None
) -> bool:
    """Whether a pupil may guess what is drawn on `device` for the `guessing` sides."""
    own, side = game.devices.get(pupil), game.side_of(pupil)
    if pupil == up.drawer or (own is not None and own == device):
        return False
    scores = side != up.side if guessing is None else side in guessing
    return scores or (game.settings.mode is Mode.EVERYONE and own is not None)


def reseated(game: Game, turn: Turn, pupil: PupilId, at: float) -> Turn:
    """The turn, once a pupil has come, gone or changed device."""
    deal, side, seconds = turn.deal, game.side_of(pupil), turn.seconds(at)
    here = pupil not in game.absent and pupil not in game.offline
    gaps = list(turn.absences)
    if not turn.ending:
        # A seat keeps the means it had, unless its pupil now has a device and has not yet got the word on another.
        moved = [s for s in turn.seats if s.pupil in game.devices and not (s.device and turn.right_guess(s))]
        seats = tuple(game.seat(s.pupil, s.side) if s in moved else s for s in turn.seats)
        seats = tuple(
            Seat(s.pupil, side, s.means, s.device) if s.pupil == pupil and side is not None else s for s in seats
        )
        turn = replace(turn, seats=seats, onlookers=turn.onlookers | game.sharers(deal.drawer))
    if not turn.seat(pupil):
        up = Up(deal.round, deal.side, deal.drawer)
        knows = pupil in turn.onlookers
        if game.rules.flow:
            return turn  # It chooses who is shown each drawing.
        if side is None or knows or not here or not guesses_in(game, pupil, up, deal.device, deal.guessing_sides):
            return turn
        if any(guess.guesser in game.sharers(pupil) for guess in turn.guesses):
            return turn  # A device is one guesser, and its answers so far are not the newcomer's.
        seats = (*turn.seats, game.seat(pupil, side))
        return replace(turn, seats=seats, absences=(*gaps, Absence(pupil, 0, seconds)))
    running = next((n for n, gap in enumerate(gaps) if gap.pupil == pupil and gap.end is None), None)
    if here and running is not None:
        gaps[running] = replace(gaps[running], end=seconds)
    elif not here and running is None:
        gaps.append(Absence(pupil, seconds))
    return replace(turn, absences=tuple(gaps))


def side_after(game: Game, side: SideId) -> SideId:
    sides = game.sides_present
    return next((later for later in sides if game.place_in_round(later) > game.place_in_round(side)), sides[0])


def next_drawer(game: Game, side: SideId) -> PupilId:
    members = game.sides[side]
    if game.picked in game.present(side):
        return game.picked
    turns = [turn for turn in game.turns if turn.deal.side == side and turn.deal.drawer in members]
    first = members.index(turns[-1].deal.drawer) + (not turns[-1].given_up) if turns else 0
    return next(pupil for pupil in members[first:] + members[:first] if pupil not in game.away)


def could_draw(game: Game) -> list[PupilId]:
    """Those whom the teacher can pick to draw next: anyone at the start, and later a member of the side that is up."""
    if game.open_turns or game.end or not (up := next_up(game)):
        return []
    sides = [up.side] if game.turns else game.sides_present
    return [pupil for side in sides for pupil in game.present(side) if pupil != up.drawer]


def need_two_sides(game: Game) -> None:
    if len(game.sides_present) < 2:
        raise Refused(TOO_FEW_TEAMS if game.settings.teams else TOO_FEW_PLAYERS)


def side_for(game: Game, pupil: PupilId, beside: PupilId | None = None) -> SideId:
    """The side of the pupil `beside`, else the pupil's own, else a new one if there is room, else the smallest."""
    side, together = game.side_of(pupil), None if game.rules.flow else game.side_of(beside)
    if together is not None and (side is None or _may_change_sides(game, pupil, side)):
        return together
    if side is not None:
        return side
    mates = {game.side_of(other) for other in game.sharers(pupil)} - {None}
    if game.settings.teams and mates:
        return min(side for side in mates if side is not None)
    places = len(game.start.words)  # A round needs a different word for every side.
    places = min(places, game.rules.most_sides or places)
    if not game.settings.teams and (len(game.sides) < places or game.rules.flow):
        return len(game.sides)
    return min(range(len(game.sides)), key=lambda side: len(game.present(side)))


def _may_change_sides(game: Game, pupil: PupilId, side: SideId) -> bool:
    """Not out of a drawing, and not if that gives up a score or leaves the game with one side."""
    if any(turn.deal.drawer == pupil for turn in game.open_turns):
        return False
    if set(game.present(side)) - {pupil}:
        return True
    return not game.score.points(side) and len(set(game.sides_present) - {side}) > 1
