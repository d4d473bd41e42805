"""How a drawing was read, and what that is worth."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from drawgames.engine import events as e
from drawgames.engine.state import Game, Guess, Turn, was_put
from drawgames.engine.values import Outcome, PupilId
from drawgames.games.everyone_plays.steps import drawings_of, has_drawing, place

RIGHT, FOR_SPEED, AFTER_LETTER, FOR_DRAWING = 100, 50, 50, 100
ENOUGH = Fraction(2, 3)
MOST_SECOND_CHANCES = 5
NO_COUNT = (Outcome.SKIPPED, Outcome.UNASKED, Outcome.SWAPPED)


@dataclass(frozen=True)
class Reading:
    """A shared device is one guesser."""

    asked: int = 0
    got: int = 0
    before_letter: int = 0
    seconds: float = 0  # All that those took.

    @property
    def share(self) -> float:
        return self.before_letter / self.asked if self.asked else 0


def answer_points(seconds: float, limit: float, hinted: bool) -> int:
    return AFTER_LETTER if hinted else RIGHT + round(FOR_SPEED * max(0, 1 - seconds / limit))


def first_right(guesses: Iterable[Guess]) -> Guess | None:
    return next((guess for guess in guesses if guess.right), None)


def reading(*turns: Turn) -> Reading:
    asked = got = before_letter = 0
    seconds = 0.0
    for turn in turns:
        for _, guesses in turn.asked():
            asked += 1
            if right := first_right(guesses):
                got += 1
                before_letter += not right.hinted
                seconds += right.seconds
    return Reading(asked, got, before_letter, seconds)


def counted(turns: Sequence[Turn]) -> list[Turn]:
    """Of one word's drawings, those whose answers are in its count. A blank or a foul costs only the drawer."""
    asked = [turn for turn in turns if turn.outcome not in NO_COUNT]
    return asked if was_put(asked) or not all(turn.ending for turn in asked) else []


def earns(turn: Turn) -> bool:
    """Whether the drawing can have points and the star."""
    return turn.outcome not in (*NO_COUNT, Outcome.FOUL) and has_drawing(turn)


def best(turns: Iterable[Turn]) -> Turn | None:
    """The drawing that was read best, of those that are fit to show."""

    def merit(turn: Turn) -> tuple[float, ...]:
        read = reading(turn)
        return read.share, read.got / max(read.asked, 1), -read.seconds / max(read.got, 1)

    return max((turn for turn in turns if earns(turn) and not turn.flagged), key=merit, default=None)


def drawing_points(turn: Turn) -> int:
    return round(FOR_DRAWING * reading(turn).share) if earns(turn) else 0


def scored(game: Game) -> e.Scored:
    """A foul or a skip costs the drawers' points, and not those of the viewers who got the word."""
    points: Counter[PupilId] = Counter()
    for turn in game.turns:
        if turn.outcome in (Outcome.GUESSED, Outcome.MISSED, Outcome.FOUL, Outcome.SKIPPED):
            points.update(dict.fromkeys(turn.artists, drawing_points(turn)))
            for seats, guesses in turn.guessers():
                if right := first_right(guesses):
                    worth = answer_points(right.seconds, turn.time_limit, right.hinted)
                    points.update({seat.pupil: worth for seat in seats})
    sides = {
        side: most
        for side, pupils in enumerate(game.sides)
        if (most := max(map(points.__getitem__, pupils), default=0))
    }
    now = place(game)
    return e.Scored(sides, points.total() + now.practice_points + sum(boards.mark for boards in now.boards))


def second_chances(game: Game) -> list[tuple[int, Turn]]:
    """The words that are still to come back, the least known first, each with its best drawing."""
    now, found = place(game), []
    for word in now.words(again=False):
        turns = drawings_of(game, word)
        read = reading(*counted(turns))
        if read.got < ENOUGH * read.asked and (drawing := best(turns)) and word not in now.words(again=True):
            found.append((read.got / read.asked, word, drawing))
    found.sort(key=lambda one: one[:2])
    return [(word, drawing) for _, word, drawing in found][: MOST_SECOND_CHANCES - len(now.words(again=True))]
