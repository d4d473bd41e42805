"""What a drawing takes in any game: its deal, its card, and guesses that are judged."""

from math import isfinite
from random import Random
from unicodedata import normalize

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.state import Game, Guess, Turn
from drawgames.engine.values import DeviceId, Mistyped, Placement, PupilId
from drawgames.translation import translatable
from drawgames.words.judge import Verdict, assess
from drawgames.words.notation import key

LONGEST_GUESS = 200
SPOKEN, ACCEPTED = "spoken", "accepted"
"""The reasons for a verdict that the judge did not give."""
CARD_SIZES = (0.1, 0.7)


def unpause(game: Game) -> list[e.Event]:
    """A pause is how the teacher stops the timer to make a ruling, so the ruling ends it."""
    return [e.Resumed()] if game.paused else []


def place_card(turn: Turn, wanted: Placement) -> list[e.Event]:
    """Wherever the artist likes and turned any way, but on the page."""
    if not all(map(isfinite, (wanted.x, wanted.y, wanted.angle, wanted.size))):
        return []
    size = min(max(wanted.size, CARD_SIZES[0]), CARD_SIZES[1])
    on_page = Placement(min(max(wanted.x, 0), 1), min(max(wanted.y, 0), 1), wanted.angle % 360, size)
    return [e.CardPlaced(turn.id, on_page)]


def typed_text(text: str) -> str:
    """As it can be stored, which half an emoji cannot."""
    if len(text) > LONGEST_GUESS:
        message = translatable("That guess is longer than %(most)d letters. Type just the word.")
        raise Mistyped(message, most=LONGEST_GUESS)
    return text.encode(errors="replace").decode()


def judged(game: Game, turn: Turn, command: c.TypeGuess, device: DeviceId | None) -> e.Guessed:
    start, text = game.start, typed_text(command.text)
    found = assess(text, turn.deal.entry, start.language, start.settings.strictness, start.words)
    if found.verdict is not Verdict.YES and any(guess.right for _, guess in spelt_alike(game, turn.deal.word, text)):
        return e.Guessed(turn.id, command.guesser, text, Verdict.YES, ACCEPTED, device)
    return e.Guessed(turn.id, command.guesser, text, found.verdict, found.reason, device)


def spelling(text: str) -> str:
    """What a ruling holds for. Phones add capitals and spaces by themselves."""
    return " ".join(normalize("NFKC", text).lower().split())


def spelt_alike(game: Game, word: int, text: str) -> list[tuple[Turn, Guess]]:
    """This game's guesses at the word that have this spelling, and that the judge did not call right."""
    return [
        (other, guess)
        for other in game.turns
        if other.deal.word == word
        for guess in other.guesses
        if guess.text and needs_ruling(guess) and spelling(guess.text) == spelling(text)
    ]


def needs_ruling(guess: Guess) -> bool:
    """Whether the guess is right only if the teacher says so."""
    return guess.judged is not Verdict.YES or guess.reason == ACCEPTED


def sheet_number(game: Game, word: int, chance: Random) -> int | None:
    used = {turn.deal.number for turn in game.turns}
    numbers = [n for n, listed in enumerate(game.start.sheet, 1) if listed == word and n not in used]
    return chance.choice(numbers) if numbers else None


def dealt(
    game: Game, drawer: PupilId, word: int, round_number: int, device: DeviceId | None, chance: Random
) -> e.Dealt:
    """The next turn, with nobody to guess at it yet. With no `device` it is drawn on the shared screen."""
    entry = game.start.words[word]
    return e.Dealt(
        turn=len(game.turns) + 1,
        round=round_number,
        side=game.side_of(drawer) or 0,
        drawer=drawer,
        word=word,
        entry=entry,
        key=key(entry, game.start.language),
        number=sheet_number(game, word, chance) if device is None else None,
        device=device,
    )
