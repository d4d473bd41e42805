"""What a game reports of itself: how its drawings were read, and who won."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from drawgames.engine.state import Game, Turn
from drawgames.engine.values import PLAYED, Outcome, PupilId, SideId
from drawgames.words.deck import Entry

ON_THE_WALL = 6


@dataclass(frozen=True)
class Showing:
    """One word put to the class, with the drawings of it that were guessed at the same time."""

    turns: Sequence[Turn]
    played: bool  # The class had a fair go at it.
    told: bool = True  # Everyone in the room was shown the word afterwards.
    together: bool = False  # The class was shared out among the drawings, so the word has one count.


@dataclass(frozen=True)
class Count:
    """A shared device is one guesser."""

    asked: int = 0
    got: int = 0
    unaided: int = 0
    seconds: float = 0  # All that those who got it took.

    @classmethod
    def of(cls, *turns: Turn) -> "Count":
        answers = [next((one for one in own if one.right), None) for turn in turns for _, own in turn.asked()]
        right = list(filter(None, answers))
        return cls(len(answers), len(right), sum(not one.hinted for one in right), sum(one.seconds for one in right))

    @property
    def share(self) -> float:
        return self.unaided / self.asked if self.asked else 0


@dataclass(frozen=True)
class Standing:
    side: SideId
    pupils: list[PupilId]
    points: int
    won: bool


@dataclass(frozen=True)
class Result:
    standings: list[Standing]  # The leader first.
    last_word: Entry | None = None
    places_named: int = 3  # The projector names nobody for coming last.

    @property
    def winners(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.won]

    @property
    def top(self) -> list[Standing]:
        return [standing for standing in self.standings[: self.places_named] if standing.points]


def standings(game: Game, places: Iterable[list[PupilId]]) -> list[Standing]:
    """Each of the `places` has the points of its best side. Only those who are still playing have one."""
    # An older record can name winners of a game in which nothing was played.
    winners = game.end.winners if game.end and game.leaders else ()
    found = []
    for place in places:
        if pupils := [pupil for pupil in place if pupil not in game.out]:
            side = max((game.side_of(pupil) or 0 for pupil in pupils), key=game.points)
            found.append(Standing(side, pupils, game.points(side), side in winners))
    return sorted(found, key=lambda standing: -standing.points)


def by_device(game: Game) -> list[list[PupilId]]:
    """Pupils who share a device take one place."""
    places: dict[tuple[bool, int], list[PupilId]] = {}
    for pupil in game.pupils:
        places.setdefault((pupil in game.devices, game.devices.get(pupil, pupil)), []).append(pupil)
    return list(places.values())


def clarity(turn: Turn) -> tuple[float, float, float]:
    """The one rule for the best drawing: the most who read it unaided, then the most with help, then the quickest."""
    if turn.share_by_eye is not None:
        return turn.share_by_eye, turn.share_by_eye, 0
    if turn.is_race:  # Only the first to get it could answer.
        first = turn.first_to_get
        return (not first.hinted, 1, -first.seconds) if first else (0, 0, 0)
    count = Count.of(turn)
    return count.share, count.got / max(count.asked, 1), -count.seconds / max(count.got, 1)


def best_drawing(turns: Iterable[Turn]) -> Turn | None:
    """Of those that are fit to show."""
    asked = (turn for turn in turns if turn.outcome in (None, *PLAYED) or turn.share_by_eye is not None)
    fit = (turn for turn in asked if turn.has_drawing and not turn.flagged and turn.outcome is not Outcome.FOUL)
    return max(fit, key=clarity, default=None)


def star(game: Game, turns: Iterable[Turn]) -> Turn | None:
    """The best drawing, if it was read. A pupil who was removed or deleted is not celebrated."""
    best = best_drawing(turn for turn in turns if turn.ending and turn.deal.drawer not in game.absent)
    least = 0 if not best or best.share_by_eye is None else 0.5
    return best if best and clarity(best)[1] > least else None


def wall(game: Game) -> list[Turn]:
    """For the finale: the stars of the words that were drawn best."""
    words = dict.fromkeys(turn.deal.word for turn in game.turns)
    stars = filter(None, (star(game, (turn for turn in game.turns if turn.deal.word == word)) for word in words))
    return sorted(stars, key=clarity, reverse=True)[:ON_THE_WALL]
