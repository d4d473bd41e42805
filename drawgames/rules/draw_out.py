"""Draw Out: a race along a board of coloured squares."""

from random import Random

from drawgames.rules import events as e
from drawgames.rules.dealer import deal
from drawgames.rules.seating import Up, side_after
from drawgames.rules.state import Game, Guess, Turn
from drawgames.rules.terms import Finale, Outcome, Phase, SideId
from drawgames.words.notation import first_letter

STEPS_IN_TIME = 2
STEPS_AFTER_HINT = 1


def next_turn(game: Game, up: Up, chance: Random) -> list[e.Event]:
    if up.again:
        return _deal(game, up, game.turns[-1].deal.colour, chance)
    if colour := game.score.held.get(up.side):
        # A team stays put for one turn. A single player stays until a drawing of theirs is guessed.
        released = [e.Released(up.side)] if game.settings.teams else []
        return [*released, *_deal(game, up, colour, chance)]
    number = chance.randint(1, 6)
    events = [e.Rolled(up.side, number), *_move(game, up.side, number)]
    square = game.score.points(up.side) + number
    if square <= len(game.start.board):
        events += _deal(game, up, game.start.board[square - 1], chance)
    return events


def new_word(game: Game, turn: Turn, chance: Random) -> list[e.Event]:
    up = Up(turn.deal.round, turn.deal.side, turn.deal.drawer)
    return _deal(game, up, turn.deal.colour, chance)


def _deal(game: Game, up: Up, colour: str, chance: Random) -> list[e.Event]:
    dealt = deal(game, up, colour, _guessing_sides(game, up), chance)
    if dealt.device is None:
        return [dealt]
    # The teacher is not beside a drawer on a device, so the table must not depend on them pressing Start.
    return [dealt, e.PhaseBegan(dealt.turn, Phase.READY, game.settings.ready_seconds)]


def start_drawing(game: Game, turn: Turn) -> list[e.Event]:
    return [e.PhaseBegan(turn.id, Phase.LIVE, game.settings.draw_seconds)]


def has_hint(game: Game, turn: Turn) -> bool:
    return first_letter(turn.deal.entry.word, game.start.language) is not None


def offer_hint(game: Game, turn: Turn) -> list[e.Event]:
    seconds = None if turn.deal.device is None else game.settings.offer_seconds
    return [e.PhaseBegan(turn.id, Phase.HINT_OFFER, seconds)]


def give_hint(game: Game, turn: Turn) -> list[e.Event]:
    letter = first_letter(turn.deal.entry.word, game.start.language)
    assert letter
    return [e.HintGiven(turn.id, letter), e.PhaseBegan(turn.id, Phase.GUESSING, game.settings.hint_seconds)]


def score(game: Game, turn: Turn, winner: Guess | None) -> list[e.Event]:
    if game.settings.teams:
        assert turn.deal.guessing_sides
        team = turn.deal.guessing_sides[0]
        if _fouled(game, team):
            return []
        return [e.Released(team) if winner else e.HeldBack(team, turn.deal.colour)]
    if not winner:
        return [e.HeldBack(turn.deal.side, turn.deal.colour)]
    seat = turn.seat(winner.guesser)
    assert seat
    steps = STEPS_AFTER_HINT if winner.hinted else STEPS_IN_TIME
    return [e.Released(turn.deal.side), *_move(game, seat.side, steps)]


def foul(game: Game, turn: Turn) -> list[e.Event]:
    return [e.HeldBack(turn.deal.side, turn.deal.colour)]


def _fouled(game: Game, team: SideId) -> bool:
    """Whether the team has a roll to miss for a foul, which no right guess wins back."""
    own = [turn for turn in game.turns if turn.deal.side == team]
    return bool(own) and own[-1].outcome is Outcome.FOUL


def _move(game: Game, side: SideId, steps: int) -> list[e.Event]:
    finish = len(game.start.board) + 1
    # Someone who has left since their right guess cannot win by it.
    square = min(game.score.points(side) + steps, finish - (side not in game.sides_playing))
    win = [e.GameEnded(Finale.FINISH, (side,))] if square == finish else []
    return [e.PieceMoved(side, square), *win]


def _guessing_sides(game: Game, up: Up) -> tuple[SideId, ...] | None:
    if not game.settings.teams:
        return None
    if game.settings.own_team_guesses and set(game.present(up.side)) - game.sharers(up.drawer):
        return (up.side,)
    return (side_after(game, up.side),)
