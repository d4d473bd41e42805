"""Chooses the next word."""

from collections import defaultdict
from random import Random

from drawgames.rules.events import Dealt
from drawgames.rules.seating import Up
from drawgames.rules.state import Game, Turn
from drawgames.rules.terms import Mode, Outcome, Seat, SideId
from drawgames.words.notation import key


def deal(game: Game, up: Up, colour: str, guessing: tuple[SideId, ...] | None, chance: Random) -> Dealt:
    """Deal a word of this colour, for the `guessing` sides, or for all the other sides if that is None."""
    card, colour, word = _choose(game, up, colour)
    entry = game.start.words[word]
    sides = guessing or [side for side in game.sides_present if side != up.side]
    used = {turn.deal.number for turn in game.turns}
    numbers = [n for n, listed in enumerate(game.start.sheet, 1) if listed == word and n not in used]
    return Dealt(
        turn=len(game.turns) + 1,
        round=up.round,
        side=up.side,
        drawer=up.drawer,
        card=card,
        word=word,
        colour=colour,
        entry=entry,
        key=key(entry.word, game.start.language),
        number=chance.choice(numbers) if numbers else None,
        seats=tuple(
            Seat(pupil, side) for side in sides for pupil in game.present(side) if pupil != up.drawer
        ),
        guessing_sides=guessing,
        for_opponents=game.settings.teams and up.side not in sides,
        mode=Mode.FIRST,
    )


def has_spare_word(game: Game) -> bool:
    """Whether one more word can be dealt in this round and still leave one for every side."""
    dealt = [turn.deal for turn in game.turns if turn.deal.round == game.round]
    waiting = set(game.sides_present) - {deal.side for deal in dealt}
    return len(game.start.words) > len(dealt) + len(waiting)


def _choose(game: Game, up: Up, wanted: str) -> tuple[int, str, int]:
    played: dict[int, list[Turn]] = defaultdict(list)
    for turn in game.turns:
        played[turn.deal.word].append(turn)

    def reluctance(choice: tuple[int, str, int]) -> tuple[int, ...]:
        _, colour, word = choice
        if word not in played:
            # A fresh word of another colour beats a repeat, which the class would guess from memory.
            return (0, colour != wanted)
        turns = played[word]
        return (
            1,
            turns[-1].deal.round == up.round,
            turns[-1].deal.drawer == up.drawer,
            turns[-1].id == len(game.turns),
            len(turns),
            turns[-1].outcome is Outcome.GUESSED,
            any(turn.deal.drawer == up.drawer for turn in turns),
            colour != wanted,
            turns[-1].id,
        )

    # min() takes the first of equals, which is the card nearest the top.
    cards = game.start.cards
    return min(((card, *slot) for card in game.pile for slot in cards[card].items()), key=reluctance)
