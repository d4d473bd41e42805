"""How a drawing was read, and what that is worth."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil

from drawgames.engine.result import Count, Result, by_device, standings
from drawgames.engine.state import Guess, Turn
from drawgames.engine.values import Outcome, PupilId
from drawgames.games.everyone_plays.events import Scored
from drawgames.games.everyone_plays.state import Contest

RIGHT, FOR_SPEED, AFTER_HELP, FOR_DRAWING = 100, 50, 50, 100
MOST_NAMED = 5
FOR_QUESTION, GOAL_A_WORD = 20, 60
NO_COUNT = (Outcome.SKIPPED, Outcome.UNASKED, Outcome.SWAPPED)


def answer_points(seconds: float, limit: float, hinted: bool) -> int:
    return AFTER_HELP if hinted else RIGHT + round(FOR_SPEED * max(0, 1 - seconds / limit))


def first_right(guesses: Iterable[Guess]) -> Guess | None:
    return next((guess for guess in guesses if guess.right), None)


def counted(turns: Sequence[Turn]) -> list[Turn]:
    """Of one word's drawings, those whose answers are in its count. A blank or a foul costs only the drawer."""
    asked = [turn for turn in turns if turn.outcome not in NO_COUNT]
    return asked if was_put(asked) or not all(turn.ending for turn in asked) else []


def earns(turn: Turn) -> bool:
    """Whether the drawing can have points and the star."""
    return turn.outcome not in (*NO_COUNT, Outcome.FOUL) and turn.has_drawing


def drawing_points(turn: Turn) -> int:
    return round(FOR_DRAWING * Count.of(turn).share) if earns(turn) else 0


def scored(game: Contest) -> Scored:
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
    return Scored(sides, points.total() + game.practice_points + sum(boards.mark for boards in game.boards))


def total(game: Contest) -> int:
    """The class's."""
    return game.scored.total + FOR_QUESTION * game.right_answers + sum(desk.points for desk in game.desks.values())


def goal(game: Contest) -> int:
    """For the class's total. A class that knows about half its words, and keeps at its questions, gets there."""
    pupils = len(game.devices)
    points = GOAL_A_WORD * pupils * game.settings.words if game.needs_devices else ceil(2.5 * game.settings.words)
    return max(1, round(points, 2 - len(str(points))))


def was_put(drawings: Sequence[Turn]) -> bool:
    """Whether the class had a go at a word whose drawings were all shown at once. Going straight on asks nobody."""
    ended = [turn for turn in drawings if turn.ending]
    return any(turn.guesses for turn in drawings) or any(turn.length >= turn.fair_seconds > 0 for turn in ended)


def result(game: Contest) -> Result:
    """The top five are named, but at most half the players. On whiteboards only the class has a score."""
    places = standings(game, by_device(game)) if game.needs_devices else []
    last_word = game.start.words[game.told[-1][0]] if game.told else None
    return Result(places, last_word, min(MOST_NAMED, len(places) // 2))
