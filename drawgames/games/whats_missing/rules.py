"""The rules of What's Missing?."""

from collections.abc import Sequence
from random import Random

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.dealer import deal
from drawgames.engine.guessing import place_card, unpause
from drawgames.engine.rulebook import Box
from drawgames.engine.seating import Up, next_drawer, words_left
from drawgames.engine.state import SCORED, Game, Guess, Turn
from drawgames.engine.values import NO_COLOUR, DeviceId, Outcome, Phase, Settings, SideId
from drawgames.words.deck import Entry

LAST_ARTIST_SECONDS = 10


def set_out(settings: Settings, words: Sequence[Entry], chance: Random) -> Box:
    """The cards are shuffled into a pile."""
    return Box([{NO_COLOUR: word} for word in chance.sample(range(len(words)), len(words))])


def still_to_draw(game: Game, round_number: int) -> list[SideId]:
    """Artists with devices draw first and at once, so a round does not go in seating order."""
    turns = (turn for turn in game.turns if turn.deal.round == round_number and not turn.given_up)
    done = {turn.deal.side for turn in turns if turn.outcome not in (Outcome.SKIPPED, Outcome.SWAPPED)}
    return [side for side in game.sides_present if side not in done]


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


def obey(game: Game, turn: Turn, command: c.TurnCommand) -> list[e.Event]:
    match command:
        case c.PlaceCard() if turn.before_ink:
            return place_card(turn, command.placement)
        case c.FinishDrawing() if turn.phase is Phase.DRAWING:
            return [*unpause(game), e.PhaseBegan(turn.id, Phase.WAITING)]
    return []


def time_up(game: Game, turn: Turn) -> list[e.Event]:
    """A page that is not finished in time is shown as it is."""
    return [e.PhaseBegan(turn.id, Phase.WAITING)] if turn.phase is Phase.DRAWING else []


def move_on(game: Game) -> list[e.Event]:
    """Hurry the last artist, and show the first page once all are finished."""
    drawing = game.being_drawn
    if not drawing:
        shown = game.current_turn
        first_page = not shown or shown.phase is not Phase.GUESSING
        return show_page(game) if first_page else []
    if len(drawing) == 1 and len(game.open_turns) > 1 and not drawing[0].hurried:
        return [e.Hurried(drawing[0].id, LAST_ARTIST_SECONDS)]
    return []


def show_page(game: Game) -> list[e.Event]:
    """One artist at a time shows their page."""
    pages = game.open_turns
    if not pages or any(page.phase is not Phase.WAITING for page in pages):
        return []
    return [e.PhaseBegan(pages[0].id, Phase.GUESSING, game.settings.guess_seconds)]


def score(game: Game, turn: Turn, outcome: Outcome, winner: Guess | None) -> list[e.Event]:
    """The first right guesser wins the card. If nobody does, the artist discards it and one that they had won."""
    if winner:
        seat = turn.seat(winner.guesser)
        assert seat
        return [e.CardWon(seat.side, turn.id)]
    excused = outcome not in SCORED or turn.deal.drawer in game.away  # They could not answer Yes, No or Close.
    won_last = () if excused else game.score.won.get(turn.deal.side, ())[-1:]
    return [e.CardDiscarded(turn.deal.side, card) for card in (turn.id, *won_last)]


def is_over(game: Game) -> bool:
    return game.round >= game.settings.rounds
