"""One word's guessing on devices: who is asked, with which drawing, and how many tries they have left."""

from dataclasses import dataclass

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.drawing import judged
from drawgames.engine.state import Turn
from drawgames.engine.values import PupilId, Refused
from drawgames.games.everyone_plays import scoring
from drawgames.games.everyone_plays.events import ShownTo
from drawgames.games.everyone_plays.state import Contest, chance, drawings_of, knowers
from drawgames.games.steps import ASKING, Step
from drawgames.translation import translatable
from drawgames.words.judge import Verdict

TRIES, TRIES_AFTER_HELP = 3, 2
RELOAD_SECONDS = 5  # A device that has only just dropped still counts as there.


@dataclass(frozen=True)
class Try:
    text: str
    verdict: Verdict
    reason: str
    hinted: bool
    points: int


@dataclass(frozen=True)
class Asking:
    """What one device is asked."""

    turn: Turn
    tries: list[Try]
    left: int  # In this step.

    @property
    def right(self) -> Try | None:
        return next((one for one in self.tries if one.verdict is Verdict.YES), None)


def show(game: Contest, word: int, drawings: list[Turn]) -> list[e.Event]:
    """Everyone who did not draw the word is shown one of its drawings, at random and evenly."""
    luck, know = chance(game), knowers(game, word)
    groups = [group for group in game.on_devices.values() if know.isdisjoint(group)]
    luck.shuffle(groups)
    groups.sort(key=game.offline.issuperset)  # So that no drawing goes only to devices that are off.
    return [
        ShownTo(turn.id, tuple(game.seat(pupil, game.side_of(pupil) or 0) for group in own for pupil in group), TRIES)
        for number, turn in enumerate(luck.sample(drawings, len(drawings)))
        if (own := groups[number :: len(drawings)])
    ]


def shown(game: Contest) -> list[Turn]:
    """The drawings that are being guessed at."""
    return [turn for turn in game.open_turns if turn.seats]


def viewer(game: Contest, pupil: PupilId) -> Asking | None:
    """Each phone asks this, so it looks only at that pupil's drawing."""
    return _viewers(game, [turn for turn in drawings_of(game, game.word) if turn.seat(pupil)]).get(pupil)


def viewers(game: Contest) -> dict[PupilId, Asking]:
    """For the word that is being asked, or has just been."""
    return _viewers(game, drawings_of(game, game.word))


def _viewers(game: Contest, drawings: list[Turn]) -> dict[PupilId, Asking]:
    found: dict[PupilId, Asking] = {}
    know, hinted = knowers(game, game.word), game.step is Step.HELP

    def asking(turn: Turn, tries: list[Try]) -> Asking:
        wrong = sum(one.verdict is Verdict.NO and one.hinted == hinted for one in tries)
        return Asking(turn, tries, (TRIES_AFTER_HELP if hinted else TRIES) - wrong)

    for turn in drawings:
        for seats, guesses in turn.guessers():
            own = [
                Try(
                    g.text or "",
                    g.verdict,
                    g.reason,
                    g.hinted,
                    scoring.answer_points(g.seconds, turn.time_limit, g.hinted),
                )
                for g in guesses
            ]
            found |= dict.fromkeys((seat.pupil for seat in seats), asking(turn, own))
    return {
        pupil: one
        for pupil, one in found.items()
        if pupil not in know and pupil not in game.absent and pupil in game.devices
    }


def still_thinking(game: Contest, at: float, *, with_tries: bool) -> bool:
    """Whether anyone who is there has yet to get the word."""
    dropped = {pupil: until - game.settings.grace_seconds for pupil, until in game.grace.items()}
    gone = {pupil for pupil in game.offline if pupil not in dropped or at - dropped[pupil] >= RELOAD_SECONDS}
    there = (one for pupil, one in viewers(game).items() if pupil not in gone)
    return any(not one.right and (one.left > 0 or not with_tries) for one in there)


def guess(game: Contest, command: c.TypeGuess) -> list[e.Event]:
    asked = viewer(game, command.guesser)
    if game.step not in ASKING or not asked or asked.turn.id != command.turn or asked.right or not command.text.strip():
        return []
    if asked.left <= 0:
        raise Refused(translatable("That guess was not counted: you have no tries left."))
    event = judged(game, asked.turn, command, game.devices[command.guesser])
    if any(one.text.strip() == command.text.strip() for one in asked.tries):
        raise Refused(translatable("You have tried that one. Try another word."))
    return [event]
