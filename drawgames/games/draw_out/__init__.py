"""Draw Out: a race along a board of coloured squares."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from msgspec.structs import asdict, replace

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import without
from drawgames.engine.drawing import unpause
from drawgames.engine.new_game import Past
from drawgames.engine.state import Guess, Turn
from drawgames.engine.values import SCORED, Finale, Outcome, Phase, SideId
from drawgames.games.draw_out import cards
from drawgames.games.draw_out.board import Board
from drawgames.games.draw_out.cards import Printed
from drawgames.games.draw_out.state import (
    BoardLaid,
    DrawOutPlan,
    DrawOutSettings,
    HeldBack,
    PieceMoved,
    Race,
    Released,
    Rolled,
)
from drawgames.games.turns.dealer import deal
from drawgames.games.turns.events import GiveHint, RulingUndone
from drawgames.games.turns.order import Up, side_after
from drawgames.games.turns.rules import TurnRules
from drawgames.games.turns.state import colour_of
from drawgames.translation import translatable
from drawgames.words.deck import Entry
from drawgames.words.notation import first_letter

STEPS_IN_TIME = 2
STEPS_AFTER_HINT = 1


class DrawOut(TurnRules[Race]):
    kind, title = "draw_out", translatable("Draw Out")
    plan, state = DrawOutPlan(), Race
    events = (*TurnRules.events, BoardLaid, Rolled, PieceMoved, HeldBack, Released)
    has_board = guessed_while_drawn = True
    for_opponents = "Draw Out, drawn for opponents"

    def set_out(self, start: e.GameStarted, chance: Random, past: Past) -> BoardLaid:
        """A card holds one word of each colour, and the colours are spread evenly along the board."""
        assert isinstance(start.settings, DrawOutSettings)
        words = cards.sorted_into_categories(start.words)
        colours = cards.colours_for(words)
        categories = cards.categories(colours)
        board = tuple(islice(cycle(categories), start.settings.squares))
        return BoardLaid(
            **asdict(start), cards=tuple(cards.cards_for(words, colours)), categories=categories, board=board
        )

    def apply(self, game: Race, event: e.Event, at: float) -> Race:
        match event:
            case Rolled():
                return replace(game, roll=event)
            case PieceMoved():
                return replace(game, squares=game.squares | {event.side: event.square})
            case HeldBack():
                return replace(game, held=game.held | {event.side: event.colour})
            case Released():
                return replace(game, held=without(game.held, event.side))
            case RulingUndone() if isinstance(before := game.before_ruling, Race):
                game = replace(game, squares=before.squares, held=before.held, roll=None)
            case e.TurnEnded() if event.outcome is not Outcome.SWAPPED:
                game = replace(game, roll=None)
        return super().apply(game, event, at)

    def still_to_draw(self, game: Race, round_number: int) -> list[SideId]:
        """Turns go round in seating order."""
        turns = [turn for turn in game.turns if turn.deal.round == round_number]
        last = game.place_in_round(turns[-1].deal.side) if turns else None
        return [side for side in game.sides_present if not last or game.place_in_round(side) > last]

    def next_turn(self, game: Race, up: Up, chance: Random) -> list[e.Event]:
        """Roll, move, and take the word in the colour of your square."""
        if up.again:
            return _deal(game, up, colour_of(game.turns[-1]), chance)
        if colour := game.held.get(up.side):
            # A team stays put for one turn. A single player stays until a drawing of theirs is guessed.
            released = [Released(up.side)] if game.settings.teams else []
            return [*released, *_deal(game, up, colour, chance)]
        number = chance.randint(1, 6)
        events = [Rolled(up.side, number), *_move(game, up.side, number)]
        square = game.points(up.side) + number
        if square <= len(game.start.board):
            events += _deal(game, up, game.start.board[square - 1], chance)
        return events

    def new_word(self, game: Race, turn: Turn, now: float, chance: Random) -> list[e.Event]:
        return _deal(game, Up(turn.deal.round, turn.deal.side, turn.deal.drawer), colour_of(turn), chance)

    def start_drawing(self, game: Race, turn: Turn) -> list[e.Event]:
        """The timer starts and you draw, while the others guess."""
        return [e.PhaseBegan(turn.id, Phase.LIVE, game.settings.draw_seconds)]

    def time_up(self, game: Race, turn: Turn) -> list[e.Event]:
        """With no right word, the drawer may reveal the first letter."""
        if turn.phase is Phase.HINT_OFFER:
            return _give_hint(game, turn)
        if turn.phase is Phase.LIVE and not turn.first_right and first_letter(turn.deal.entry, game.start.language):
            seconds = None if turn.deal.device is None else game.settings.offer_seconds
            return [e.PhaseBegan(turn.id, Phase.HINT_OFFER, seconds)]
        return []

    def obey(self, game: Race, turn: Turn, command: c.TurnCommand) -> list[e.Event]:
        if isinstance(command, GiveHint) and turn.phase is Phase.HINT_OFFER:
            return [*unpause(game), *_give_hint(game, turn)]
        return []

    def score(self, game: Race, turn: Turn, outcome: Outcome, winner: Guess | None) -> list[e.Event]:
        """The first right guess moves its guesser. A miss or a foul costs a roll."""
        if outcome not in SCORED:
            return []
        if game.settings.teams and outcome is not Outcome.FOUL:
            return _score_for_team(game, turn, winner)
        if not winner:
            return [HeldBack(turn.deal.side, colour_of(turn))]
        seat = turn.seat(winner.guesser)
        assert seat
        steps = STEPS_AFTER_HINT if winner.hinted else STEPS_IN_TIME
        return [Released(turn.deal.side), *_move(game, seat.side, steps)]

    def score_view(self, game: Race) -> Board:
        return Board.of(game)

    def cards(self, words: Sequence[Entry]) -> Printed:
        return cards.for_printing(words)


def _score_for_team(game: Race, turn: Turn, winner: Guess | None) -> list[e.Event]:
    """A team that guesses right rolls on its next turn, unless it has a foul to pay for."""
    assert turn.deal.guessing_sides
    team = turn.deal.guessing_sides[0]
    own = [earlier for earlier in game.turns if earlier.deal.side == team]
    if own and own[-1].outcome is Outcome.FOUL:
        return []
    return [Released(team) if winner else HeldBack(team, colour_of(turn))]


def _deal(game: Race, up: Up, colour: str, chance: Random) -> list[e.Event]:
    dealt = deal(game, up, colour, _guessing_sides(game, up), chance)
    if dealt.device is None:
        return [dealt]
    # The teacher is not beside a drawer on a device, so the table must not depend on them pressing Start.
    return [dealt, e.PhaseBegan(dealt.turn, Phase.READY, game.settings.ready_seconds)]


def _give_hint(game: Race, turn: Turn) -> list[e.Event]:
    letter = first_letter(turn.deal.entry, game.start.language)
    assert letter
    return [e.HintGiven(turn.id, letter), e.PhaseBegan(turn.id, Phase.GUESSING, game.settings.hint_seconds)]


def _move(game: Race, side: SideId, steps: int) -> list[e.Event]:
    """The first to reach Finish wins."""
    finish = len(game.start.board) + 1
    # Someone who has left since their right guess cannot win by it.
    square = min(game.points(side) + steps, finish - (side not in game.sides_playing))
    win = [e.GameEnded(Finale.FINISH, (side,))] if square == finish else []
    return [PieceMoved(side, square), *win]


def _guessing_sides(game: Race, up: Up) -> tuple[SideId, ...] | None:
    if not game.settings.teams:
        return None
    if game.settings.own_team_guesses and set(game.present(up.side)) - game.sharers(up.drawer):
        return (up.side,)
    return (side_after(game, up.side),)
