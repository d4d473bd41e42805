"""Pass the Pen, a game that the package knows nothing of. Each pupil draws once, and the first to type it scores."""

from dataclasses import dataclass
from typing import ClassVar

from msgspec import field
from msgspec.structs import asdict, replace

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.drawing import dealt, judged
from drawgames.engine.plan import Number, Plan
from drawgames.engine.rules import Rules
from drawgames.engine.state import Game
from drawgames.engine.values import TEACHER, Finale, Mode, Outcome, Phase, Settings
from drawgames.engine.view import View, in_every_view
from drawgames.ui.picture import Easel
from drawgames.words.judge import Verdict


@dataclass(frozen=True)
class PenSettings(Settings):
    seconds: float = 30
    prize: int = 1


class PenStarted(e.GameStarted, frozen=True, kw_only=True, tag="GameStarted"):
    settings: PenSettings


class PassPen(c.Command, frozen=True):
    after: int


class StarsWon(e.Event, frozen=True):
    side: int


class Stars(Game, frozen=True, kw_only=True):
    stars: dict[int, int] = field(default_factory=dict)

    def points(self, side):
        return self.stars.get(side, 0)


@dataclass(frozen=True, kw_only=True)
class PenView(View):
    easel: Easel
    word: str | None
    guessing: bool


class PenPlan(Plan):
    settings = PenSettings
    numbers: ClassVar = {"seconds": Number("Seconds with the pen", 5, 60), "prize": Number("Stars a word", 1, 9)}
    ways: ClassVar = {"phones": "On phones"}
    device_ways = ("phones",)


class PassThePen(Rules):
    kind, title = "pass_the_pen", "Pass the Pen"
    plan, state = PenPlan(), Stars
    events, commands = (*e.EVENTS, PenStarted, StarsWon), (*c.PRESSED, PassPen)

    def set_out(self, start, chance, past):
        return PenStarted(**asdict(start))

    def decide(self, game, command, now, chance):
        turn = next(iter(game.open_turns), None)
        match command:
            case PassPen(after=game.current) if not turn and not game.end:
                return _deal(game, chance)
            case c.TypeGuess() if turn and turn.id == command.turn and turn.seat(command.guesser):
                guessed = judged(game, turn, command, game.devices[command.guesser])
                if guessed.verdict is not Verdict.YES:
                    return [guessed]
                ended = e.TurnEnded(turn.id, Outcome.GUESSED, len(turn.guesses))
                return [guessed, ended, StarsWon(game.side_of(command.guesser))]
            case c.EndGame() if not game.end:
                stopped = [e.TurnEnded(turn.id, Outcome.STOPPED)] if turn else []
                return [*stopped, e.GameEnded(Finale.TEACHER, game.leaders)]
        return super().decide(game, command, now, chance)

    def due(self, game, now):
        rang = [e.TurnEnded(turn.id, Outcome.MISSED) for turn in game.open_turns if now >= turn.deadline]
        return super().due(game, now) or rang

    def apply(self, game, event, at):
        if isinstance(event, StarsWon):
            return replace(game, stars=game.stars | {event.side: game.points(event.side) + game.settings.prize})
        return super().apply(game, event, at)

    def view(self, game, viewer, page=0):
        turn = game.current_turn
        running = bool(turn and not turn.ending)
        draws = running and viewer == turn.deal.drawer
        knows = turn and (draws or viewer == TEACHER or not running)
        return PenView(
            **in_every_view(game),
            page=game.current,
            clock=(turn.since, turn.deadline) if running else None,
            easel=Easel(pen_works=draws, id=game.current),
            word=turn.deal.entry.word if knows else None,
            guessing=running and not draws,
        )


def _deal(game, chance):
    if len(game.turns) == len(game.pupils):
        return [e.GameEnded(Finale.ROUNDS, game.leaders)]
    drawer = game.pupils[len(game.turns)]
    seats = tuple(game.seat(pupil, game.side_of(pupil)) for pupil in game.pupils if pupil != drawer)
    deal = dealt(game, drawer, len(game.turns) % len(game.start.words), 1, game.devices[drawer], chance)
    return [replace(deal, seats=seats, mode=Mode.FIRST), e.PhaseBegan(deal.turn, Phase.LIVE, game.settings.seconds)]
