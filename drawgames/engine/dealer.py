"""Chooses the next word."""

from collections import defaultdict
from random import Random

from drawgames.engine.events import Dealt
from drawgames.engine.seating import Up, guesses_in, words_left
from drawgames.engine.state import Game, Turn
from drawgames.engine.values import Outcome, Refused, SideId
from drawgames.translation import mark
from drawgames.words.notation import key

NO_GUESSERS = mark("Everyone who could guess shares the drawer's device. Move one of them to another, or to none.")


def deal(game: Game, up: Up, colour: str, guessing: tuple[SideId, ...] | None, chance: Random) -> Dealt:
    """Deal a word of this colour, for the `guessing` sides, or for all the other sides if that is None."""
    card, colour, word = _choose(game, up, colour)
    entry = game.start.words[word]
    device = game.devices.get(up.drawer)
    present = [(pupil, side) for side in game.sides_present for pupil in game.present(side)]
    dealt = Dealt(
        turn=len(game.turns) + 1,
        round=up.round,
        side=up.side,
        drawer=up.drawer,
        card=card,
        word=word,
        colour=colour,
        entry=entry,
        key=key(entry, game.start.language),
        number=sheet_number(game, word, chance) if device is None else None,
        device=device,
        seats=tuple(game.seat(*place) for place in present if guesses_in(game, place[0], up, device, guessing)),
        guessing_sides=guessing,
        for_opponents=game.settings.teams and up.side not in (guessing or ()),
        mode=game.settings.mode,
    )
    if not game.scorers(Turn(dealt, dealt.seats)):
        raise Refused(NO_GUESSERS)
    return dealt


def sheet_number(game: Game, word: int, chance: Random) -> int | None:
    used = {turn.deal.number for turn in game.turns}
    numbers = [n for n, listed in enumerate(game.start.sheet, 1) if listed == word and n not in used]
    return chance.choice(numbers) if numbers else None


def has_spare_word(game: Game) -> bool:
    """Whether one more word can be dealt in this round and still leave one for every side."""
    return words_left(game, game.round) > len(game.rules.still_to_draw(game, game.round))


def _choose(game: Game, up: Up, wanted: str) -> tuple[int, str, int]:
    played: dict[int, list[Turn]] = defaultdict(list)
    for turn in game.turns:
        played[turn.deal.word].append(turn)

    def reluctance(choice: tuple[int, str, int]) -> tuple[int, ...]:
        _, colour, word = choice
        if word not in played:
            # A fresh word of another colour beats a repeat, which the class would guess from memory.
            return (0, colour != wanted, up.drawer in game.start.drawn_before.get(word, ()))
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
