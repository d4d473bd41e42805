"""Chooses the next word."""

from collections import defaultdict
from random import Random
from typing import Any

from msgspec.structs import asdict

from drawgames.engine.drawing import dealt
from drawgames.engine.state import Turn
from drawgames.engine.values import Outcome, Refused, SideId
from drawgames.games.turns.events import CardDealt
from drawgames.games.turns.order import Up, guesses_in, words_left
from drawgames.games.turns.state import TurnGame
from drawgames.translation import translatable

NO_GUESSERS = translatable(
    "Everyone who could guess shares the drawer's device. Move one of them to another, or to none."
)


def deal(game: TurnGame, up: Up, colour: str, guessing: tuple[SideId, ...] | None, chance: Random) -> CardDealt:
    """Deal a word of this colour, for the `guessing` sides, or for all the other sides if that is None."""
    card, colour, word = _choose(game, up, colour)
    device = game.devices.get(up.drawer)
    present = [(pupil, side) for side in game.sides_present for pupil in game.present(side)]
    fields: dict[str, Any] = asdict(dealt(game, up.drawer, word, up.round, device, chance)) | {
        "seats": tuple(game.seat(*place) for place in present if guesses_in(game, place[0], up, device, guessing)),
        "guessing_sides": guessing,
        "for_opponents": game.settings.teams and up.side not in (guessing or ()),
        "mode": game.settings.mode,
    }
    event = CardDealt(card=card, colour=colour, **fields)
    if not game.scorers(Turn(event, event.seats)):
        raise Refused(NO_GUESSERS)
    return event


def has_spare_word(game: TurnGame) -> bool:
    """Whether one more word can be dealt in this round and still leave one for every side."""
    return words_left(game, game.round) > len(game.rules.still_to_draw(game, game.round))


def _choose(game: TurnGame, up: Up, wanted: str) -> tuple[int, str, int]:
    played: dict[int, list[Turn]] = defaultdict(list)
    for turn in game.turns:
        played[turn.deal.word].append(turn)

    def reluctance(choice: tuple[int, str, int]) -> tuple[int, ...]:
        _, colour, word = choice
        if word not in played:
            # A word that needs work is dealt whatever the colour, or a short game might never reach it.
            # A fresh word of another colour also beats a repeat, which the class would guess from memory.
            drew_it = up.drawer in game.start.drawn_before.get(word, ())
            return (0, game.start.place_in_queue(word), colour != wanted, drew_it)
        turns = played[word]
        return (
            1,
            turns[-1].deal.round == up.round,
            turns[-1].deal.drawer == up.drawer,
            turns[-1].id == len(game.turns),
            len(turns),
            turns[-1].outcome in (Outcome.GUESSED, Outcome.SKIPPED),
            any(turn.deal.drawer == up.drawer for turn in turns),
            colour != wanted,
            turns[-1].id,
        )

    # min() takes the first of equals, which is the card nearest the top.
    cards = game.start.cards
    return min(((card, *slot) for card in game.pile for slot in cards[card].items()), key=reluctance)
