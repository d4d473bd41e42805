"""The rules of Draw Out."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.dealer import deal
from drawgames.engine.guessing import unpause
from drawgames.engine.rulebook import Box
from drawgames.engine.seating import Up, side_after
from drawgames.engine.state import SCORED, Game, Guess, Turn
from drawgames.engine.values import Finale, Outcome, Phase, Settings, SideId
from drawgames.games.draw_out import cards
from drawgames.words.deck import Entry
from drawgames.words.notation import first_letter

STEPS_IN_TIME = 2
STEPS_AFTER_HINT = 1


def set_out(settings: Settings, words: Sequence[Entry], chance: Random) -> Box:
    """A card holds one word of each colour, and the colours are spread evenly along the board."""
    words = cards.sorted_into_categories(words)
    colours = cards.colours_for(words)
    categories = cards.categories(colours)
    return Box(cards.cards_for(words, colours), categories, tuple(islice(cycle(categories), settings.squares)))


def still_to_draw(game: Game, round_number: int) -> list[SideId]:
    """Turns go round in seating order."""
    turns = [turn for turn in game.turns if turn.deal.round == round_number]
    last = game.place_in_round(turns[-1].deal.side) if turns else None
    return [side for side in game.sides_present if not last or game.place_in_round(side) > last]


def next_turn(game: Game, up: Up, chance: Random) -> list[e.Event]:
    """Roll, move, and take the word in the colour of your square."""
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


def new_word(game: Game, turn: Turn, now: float, chance: Random) -> list[e.Event]:
    return _deal(game, Up(turn.deal.round, turn.deal.side, turn.deal.drawer), turn.deal.colour, chance)


def start_drawing(game: Game, turn: Turn) -> list[e.Event]:
    """The timer starts and you draw, while the others guess."""
    return [e.PhaseBegan(turn.id, Phase.LIVE, game.settings.draw_seconds)]


def time_up(game: Game, turn: Turn) -> list[e.Event]:
    """With no right word, the drawer may reveal the first letter."""
    if turn.phase is Phase.HINT_OFFER:
        return _give_hint(game, turn)
    if turn.phase is Phase.LIVE and not turn.first_right and first_letter(turn.deal.entry, game.start.language):
        seconds = None if turn.deal.device is None else game.settings.offer_seconds
        return [e.PhaseBegan(turn.id, Phase.HINT_OFFER, seconds)]
    return []


def obey(game: Game, turn: Turn, command: c.TurnCommand) -> list[e.Event]:
    if isinstance(command, c.GiveHint) and turn.phase is Phase.HINT_OFFER:
        return [*unpause(game), *_give_hint(game, turn)]
    return []


def score(game: Game, turn: Turn, outcome: Outcome, winner: Guess | None) -> list[e.Event]:
    """The first right guess moves its guesser. A miss or a foul costs a roll."""
    if outcome not in SCORED:
        return []
    if game.settings.teams and outcome is not Outcome.FOUL:
        return _score_for_team(game, turn, winner)
    if not winner:
        return [e.HeldBack(turn.deal.side, turn.deal.colour)]
    seat = turn.seat(winner.guesser)
    assert seat
    steps = STEPS_AFTER_HINT if winner.hinted else STEPS_IN_TIME
    return [e.Released(turn.deal.side), *_move(game, seat.side, steps)]


def _score_for_team(game: Game, turn: Turn, winner: Guess | None) -> list[e.Event]:
    """A team that guesses right rolls on its next turn, unless it has a foul to pay for."""
    assert turn.deal.guessing_sides
    team = turn.deal.guessing_sides[0]
    own = [earlier for earlier in game.turns if earlier.deal.side == team]
    if own and own[-1].outcome is Outcome.FOUL:
        return []
    return [e.Released(team) if winner else e.HeldBack(team, turn.deal.colour)]


def _deal(game: Game, up: Up, colour: str, chance: Random) -> list[e.Event]:
    dealt = deal(game, up, colour, _guessing_sides(game, up), chance)
    if dealt.device is None:
        return [dealt]
    # The teacher is not beside a drawer on a device, so the table must not depend on them pressing Start.
    return [dealt, e.PhaseBegan(dealt.turn, Phase.READY, game.settings.ready_seconds)]


def _give_hint(game: Game, turn: Turn) -> list[e.Event]:
    letter = first_letter(turn.deal.entry, game.start.language)
    assert letter
    return [e.HintGiven(turn.id, letter), e.PhaseBegan(turn.id, Phase.GUESSING, game.settings.hint_seconds)]


def _move(game: Game, side: SideId, steps: int) -> list[e.Event]:
    """The first to reach Finish wins."""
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
