"""What's Missing?: artists draw only what is around a secret picture."""

from math import isfinite
from random import Random

from drawgames.rules import events as e
from drawgames.rules.apply import after
from drawgames.rules.dealer import deal
from drawgames.rules.seating import Up, next_drawer, still_to_draw, words_left
from drawgames.rules.state import Game, Guess, Turn
from drawgames.rules.terms import DeviceId, Phase, Placement

LAST_ARTIST_SECONDS = 10
CARD_SIZES = (0.1, 0.7)
NO_COLOUR = ""


def next_turn(game: Game, up: Up, chance: Random) -> list[e.Event]:
    """A card for one artist on each device. Those without a device then take the shared screen in turn."""
    waiting = [] if up.again else still_to_draw(game, up.round)
    at_once: dict[DeviceId, Up] = {}
    for artist in (up, *(Up(up.round, side, next_drawer(game, side)) for side in waiting)):
        if artist.drawer in game.devices:
            at_once.setdefault(game.devices[artist.drawer], artist)
    events: list[e.Event] = []
    for artist in list(at_once.values())[: words_left(game, up.round)]:
        dealt = deal(after(game, events, at=0), artist, NO_COLOUR, None, chance)
        events += [dealt, e.PhaseBegan(dealt.turn, Phase.DRAWING, game.settings.at_once_seconds)]
    return events or [deal(game, up, NO_COLOUR, None, chance)]


def new_word(game: Game, turn: Turn, now: float, chance: Random) -> list[e.Event]:
    dealt = deal(game, Up(turn.deal.round, turn.deal.side, turn.deal.drawer), NO_COLOUR, None, chance)
    if turn.deadline is None:
        return [dealt]
    return [dealt, e.PhaseBegan(dealt.turn, Phase.DRAWING, turn.deadline - now)]


def start_drawing(game: Game, turn: Turn) -> list[e.Event]:
    return [e.PhaseBegan(turn.id, Phase.DRAWING, game.settings.in_turn_seconds)]


def card_moves(turn: Turn) -> bool:
    return not turn.ending and turn.phase in (Phase.READY, Phase.DRAWING) and not turn.inked


def place_card(turn: Turn, wish: Placement) -> list[e.Event]:
    if not card_moves(turn) or not all(map(isfinite, (wish.x, wish.y, wish.angle, wish.size))):
        return []
    size = min(max(wish.size, CARD_SIZES[0]), CARD_SIZES[1])
    on_page = Placement(min(max(wish.x, 0), 1), min(max(wish.y, 0), 1), wish.angle % 360, size)
    return [e.CardPlaced(turn.id, on_page)]


def being_drawn(game: Game) -> list[Turn]:
    return [turn for turn in game.open_turns if turn.phase is Phase.DRAWING]


def move_on(game: Game) -> list[e.Event]:
    """Hurry the last artist, and show the first page once all are finished."""
    drawing = being_drawn(game)
    if not drawing:
        shown = game.current_turn
        first_page = not shown or shown.phase is not Phase.GUESSING
        return show_page(game) if first_page else []
    if len(drawing) == 1 and len(game.open_turns) > 1 and not drawing[0].hurried:
        return [e.Hurried(drawing[0].id, LAST_ARTIST_SECONDS)]
    return []


def show_page(game: Game) -> list[e.Event]:
    pages = game.open_turns
    if not pages or any(page.phase is not Phase.WAITING for page in pages):
        return []
    return [e.PhaseBegan(pages[0].id, Phase.GUESSING, game.settings.guess_seconds)]


def score(game: Game, turn: Turn, winner: Guess | None) -> list[e.Event]:
    if winner:
        seat = turn.seat(winner.guesser)
        assert seat
        return [e.CardWon(seat.side, turn.id)]
    excused = turn.deal.drawer in game.away  # They could not answer Yes, No or Close.
    won_last = () if excused else game.score.won.get(turn.deal.side, ())[-1:]
    return [e.CardDiscarded(turn.deal.side, card) for card in (turn.id, *won_last)]
