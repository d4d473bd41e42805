"""What's Missing?: artists draw only what is around a secret picture."""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from msgspec.structs import asdict, replace

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.drawing import place_card, unpause
from drawgames.engine.new_game import Past
from drawgames.engine.state import Guess, Turn
from drawgames.engine.values import SCORED, DeviceId, Outcome, Phase, SideId, TurnId
from drawgames.games.turns.dealer import deal
from drawgames.games.turns.events import RulingUndone
from drawgames.games.turns.order import Up, next_drawer, words_left
from drawgames.games.turns.rules import TurnRules
from drawgames.games.whats_missing.state import (
    CardDiscarded,
    CardsWon,
    CardWon,
    Hands,
    Hurried,
    PileShuffled,
    WhatsMissingPlan,
)
from drawgames.translation import translatable
from drawgames.words.deck import Entry

LAST_ARTIST_SECONDS = 10
NO_COLOUR = ""


class WhatsMissing(TurnRules[Hands]):
    kind, title = "whats_missing", translatable("What's Missing?")
    plan, state = WhatsMissingPlan(), Hands
    events = (*TurnRules.events, PileShuffled, CardWon, CardDiscarded, Hurried)
    has_card = pages_are_private = artist_answers = True
    for_opponents = "What's Missing? in teams"

    def set_out(self, start: e.GameStarted, chance: Random, past: Past) -> PileShuffled:
        """The cards are shuffled into a pile."""
        pile = chance.sample(range(len(start.words)), len(start.words))
        return PileShuffled(**asdict(start), cards=tuple({NO_COLOUR: word} for word in pile))

    def apply(self, game: Hands, event: e.Event, at: float) -> Hands:
        match event:
            case CardWon():
                return replace(game, won=game.won | {event.side: (*game.won.get(event.side, ()), event.card)})
            case CardDiscarded():
                kept = tuple(card for card in game.won.get(event.side, ()) if card != event.card)
                return replace(game, won=game.won | {event.side: kept}, discards=(*game.discards, event.card))
            case Hurried():
                turn = game.turn(event.turn)
                assert turn.deadline is not None
                game = game.with_turn(replace(turn, deadline=min(turn.deadline, at + event.seconds)))
                return replace(game, hurried=game.hurried | {turn.id})
            case RulingUndone() if isinstance(before := game.before_ruling, Hands):
                game = super().apply(game, event, at)
                # An artist who has left since the ruling stays gone, and so does their card.
                gone = [turn.id for turn in before.open_turns if turn.id in game.discards and game.turn(turn.id).ending]
                return replace(game, won=before.won, discards=(*before.discards, *gone))
        return super().apply(game, event, at)

    def still_to_draw(self, game: Hands, round_number: int) -> list[SideId]:
        """Artists with devices draw first and at once, so a round does not go in seating order."""
        turns = (turn for turn in game.turns if turn.deal.round == round_number and not turn.given_up)
        done = {turn.deal.side for turn in turns if turn.outcome not in (Outcome.SKIPPED, Outcome.SWAPPED)}
        return [side for side in game.sides_present if side not in done]

    def next_turn(self, game: Hands, up: Up, chance: Random) -> list[e.Event]:
        """A card for one artist on each device. Those without a device then take the shared screen in turn."""
        waiting = [] if up.again else self.still_to_draw(game, up.round)
        at_once: dict[DeviceId, Up] = {}
        for artist in (up, *(Up(up.round, side, next_drawer(game, side)) for side in waiting)):
            if artist.drawer in game.devices:
                at_once.setdefault(game.devices[artist.drawer], artist)
        events: list[e.Event] = []
        for artist in list(at_once.values())[: words_left(game, up.round)]:
            dealt = deal(after(game, events, at=0), artist, NO_COLOUR, None, chance)
            events += [dealt, e.PhaseBegan(dealt.turn, Phase.DRAWING, game.settings.at_once_seconds)]
        return events or [deal(game, up, NO_COLOUR, None, chance)]

    def new_word(self, game: Hands, turn: Turn, now: float, chance: Random) -> list[e.Event]:
        dealt = deal(game, Up(turn.deal.round, turn.deal.side, turn.deal.drawer), NO_COLOUR, None, chance)
        if turn.deadline is None:
            return [dealt]
        return [dealt, e.PhaseBegan(dealt.turn, Phase.DRAWING, turn.deadline - now)]

    def start_drawing(self, game: Hands, turn: Turn) -> list[e.Event]:
        return [e.PhaseBegan(turn.id, Phase.DRAWING, game.settings.in_turn_seconds)]

    def obey(self, game: Hands, turn: Turn, command: c.TurnCommand) -> list[e.Event]:
        match command:
            case c.PlaceCard() if turn.before_ink:
                return place_card(turn, command.placement)
            case c.FinishDrawing() if turn.phase is Phase.DRAWING:
                return [*unpause(game), e.PhaseBegan(turn.id, Phase.WAITING)]
        return []

    def time_up(self, game: Hands, turn: Turn) -> list[e.Event]:
        """A page that is not finished in time is shown as it is."""
        return [e.PhaseBegan(turn.id, Phase.WAITING)] if turn.phase is Phase.DRAWING else []

    def move_on(self, game: Hands) -> list[e.Event]:
        """Hurry the last artist, and show the first page once all are finished."""
        drawing = game.being_drawn
        if not drawing:
            shown = game.current_turn
            first_page = not shown or shown.phase is not Phase.GUESSING
            return self.show_page(game) if first_page else []
        if len(drawing) == 1 and len(game.open_turns) > 1 and drawing[0].id not in game.hurried:
            return [Hurried(drawing[0].id, LAST_ARTIST_SECONDS)]
        return []

    def show_page(self, game: Hands) -> list[e.Event]:
        """One artist at a time shows their page."""
        pages = game.open_turns
        if not pages or any(page.phase is not Phase.WAITING for page in pages):
            return []
        return [e.PhaseBegan(pages[0].id, Phase.GUESSING, game.settings.guess_seconds)]

    def score(self, game: Hands, turn: Turn, outcome: Outcome, winner: Guess | None) -> list[e.Event]:
        """The first right guesser wins the card. If nobody does, the artist discards it and one that they had won."""
        if winner:
            seat = turn.seat(winner.guesser)
            assert seat
            return [CardWon(seat.side, turn.id)]
        excused = outcome not in SCORED or turn.deal.drawer in game.away  # They could not answer Yes, No or Close.
        won_last = () if excused else game.won.get(turn.deal.side, ())[-1:]
        return [CardDiscarded(turn.deal.side, card) for card in (turn.id, *won_last)]

    def is_over(self, game: Hands) -> bool:
        return game.round >= game.settings.rounds

    def score_view(self, game: Hands) -> CardsWon:
        def entries(cards: Iterable[TurnId]) -> list[Entry]:
            return [game.turn(card).deal.entry for card in cards]

        # A card that is given back is discarded straight after the one that cost it.
        costs = pairwise(game.discards)
        lost = {missed: game.turn(card).deal.entry for missed, card in costs if game.turn(card).winner}
        return CardsWon({side: entries(cards) for side, cards in game.won.items()}, lost)
