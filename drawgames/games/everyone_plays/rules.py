"""What Everyone Plays does in every way of playing it: the one button, the timer and the teacher's rulings."""

from collections.abc import Set
from random import Random

from msgspec.structs import asdict, replace

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.drawing import spelt_alike, unpause
from drawgames.engine.new_game import Past
from drawgames.engine.result import Result, Showing
from drawgames.engine.state import Turn
from drawgames.engine.values import PROJECTOR, Finale, Outcome, Phase, PupilId, Viewer
from drawgames.games.everyone_plays import asking, on_boards, on_devices, scoring
from drawgames.games.everyone_plays.events import COMMANDS, EVENTS, Allow, Delivered, Flag, Flagged, Fouled, Started
from drawgames.games.everyone_plays.plan import EveryonePlan
from drawgames.games.everyone_plays.state import Contest, apply, words_left
from drawgames.games.everyone_plays.view import EveryoneView, view
from drawgames.games.questions import older_words
from drawgames.games.steps import ASKING, BEFORE_ANSWER, Step, StepBegan, StepLengthened
from drawgames.games.steps.rules import StepRules
from drawgames.games.whiteboards import BoardsMarked
from drawgames.translation import translatable
from drawgames.words.notation import key


class EveryonePlays(StepRules[Contest]):
    kind, title = "everyone_plays", translatable("Everyone Plays")
    plan, state = EveryonePlan(), Contest
    events, commands = (*StepRules.events, *EVENTS), (*StepRules.commands, *COMMANDS)

    def set_out(self, start: e.GameStarted, chance: Random, past: Past) -> Started:
        """A due word that the game could never get to is not kept secret, so that it can be a question."""
        own = replace(Started(**asdict(start)), seed=chance.getrandbits(48))
        if not any(past.due_for.values()):
            return own
        due = {word for words in past.due_for.values() for word in words}
        expected = own.settings.words if own.settings.minutes else 0  # 0 when nobody has worked it out.
        out_of_reach = words_left(self.begin(own))[2 * expected :] if expected else []
        resting = tuple(word for word in out_of_reach if key(own.words[word], own.language) in due)
        secret = [entry for word, entry in enumerate(own.words) if word not in resting]
        older, older_for = older_words(own, past, past.due_for, secret)
        return replace(own, resting=resting, older=older, older_for=older_for)

    def decide(self, game: Contest, command: c.Command, now: float, chance: Random) -> list[e.Event]:
        if isinstance(command, c.TurnCommand):
            if not 1 <= command.turn <= len(game.turns):
                return []
            if events := _about_drawing(game, game.turn(command.turn), command, now):
                return events
        if isinstance(command, c.EndGame) and not game.end:
            return _end(game, now)
        obey = on_devices.obey if game.needs_devices else on_boards.obey
        if not game.end and (events := obey(game, command, now)):
            return events
        match events := super().decide(game, command, now, chance):
            case [BoardsMarked()]:
                return _rescored(game, events, now)
            case [StepLengthened(seconds)]:
                return [*events, *(e.TimerChanged(turn.id, seconds) for turn in asking.shown(game))]
        return events

    def go_on(self, game: Contest, now: float) -> list[e.Event]:
        return on_devices.go_on(game, now) if game.needs_devices else on_boards.go_on(game, now)

    def due(self, game: Contest, now: float) -> list[e.Event]:
        if game.step is Step.QUESTIONS and self.all_are_done(game):
            return self.go_on(game, now)
        stranded = game.needs_devices and self.stranded(game)
        early = [] if stranded else (on_devices.due if game.needs_devices else on_boards.due)(game, now)
        return early or super().due(game, now)

    def is_free(self, game: Contest, pupil: PupilId) -> bool:
        return on_devices.is_free(game, pupil)

    def word_to_ask(self, game: Contest, pupil: PupilId) -> int | None:
        return game.desk(pupil).next_word(on_devices.words_to_ask(game, pupil))

    def apply(self, game: Contest, event: e.Event, at: float) -> Contest:
        return apply(game, event, at)

    def allows(self, game: Contest, pupils: Set[PupilId], command: c.Command) -> bool:
        return game.needs_devices and (
            super().allows(game, pupils, command) or on_devices.allowed(game, pupils, command)
        )

    def by_itself(self, game: Contest, now: float, delivered: bool) -> c.Command | None:
        return Delivered(game.step_number) if delivered and game.step in (Step.COLLECT, Step.SEND) else None

    def view(self, game: Contest, viewer: Viewer, page: int = 0) -> EveryoneView:
        return view(game, viewer, self.in_every_step_view(game, viewer))

    def concerns(self, game: Contest, event: e.Event) -> set[Viewer] | None:
        if isinstance(event, e.PhaseBegan):
            return {game.turn(event.turn).deal.drawer, PROJECTOR}
        return super().concerns(game, event)

    def result(self, game: Contest) -> Result:
        return scoring.result(game)

    def showings(self, game: Contest) -> list[Showing]:
        """All of a word's drawings in one round are guessed at once."""
        at_once: dict[tuple[int, int, bool], list[Turn]] = {}
        for turn in game.turns:
            # Only its drawer has seen the word of a page that was swapped, or that was put to nobody.
            told = not game.needs_devices or turn.outcome not in (Outcome.UNASKED, Outcome.SWAPPED)
            at_once.setdefault((turn.deal.round, turn.deal.word, told), []).append(turn)
        return [
            Showing(turns, told and scoring.was_put(turns), told, together=True)
            for (*_, told), turns in at_once.items()
        ]


def _about_drawing(game: Contest, turn: Turn, command: c.TurnCommand, at: float) -> list[e.Event]:
    match command:
        case Flag() if turn.flagged is None:
            return [Flagged(turn.id, True)]
        case Allow() if turn.flagged:
            return [Flagged(turn.id, False)]
        case c.Blank() if not turn.blanked or turn.pen_works:
            pen_down = [e.PhaseBegan(turn.id, Phase.WAITING)] if turn.pen_works and game.needs_devices else []
            return _rescored(game, [e.DrawingBlanked(turn.id), *pen_down], at)
        case c.CallFoul() if turn.ending and turn.outcome is not Outcome.FOUL and not game.end:
            return _rescored(game, [Fouled(turn.id, True)], at)
        case c.Undo() if turn.outcome is Outcome.FOUL and turn.replaced and not game.end:
            return _rescored(game, [Fouled(turn.id, False)], at)
        case c.Overrule() if 0 <= command.guess < len(turn.guesses) and not game.end:
            # A ruling on a spelling holds for everyone who wrote it.
            alike = spelt_alike(game, turn.deal.word, turn.guesses[command.guess].text or "")
            rulings: list[e.Event] = [e.GuessOverruled(own.id, guess.id, command.verdict) for own, guess in alike]
            return _rescored(game, rulings, at) if rulings else []
    return []


def _rescored(game: Contest, events: list[e.Event], at: float) -> list[e.Event]:
    return [*events, scoring.scored(after(game, events, at))]


def _end(game: Contest, at: float) -> list[e.Event]:
    """A word that is being played is still shown."""
    step = game.step
    if step in ASKING or step in BEFORE_ANSWER:
        events = on_devices.reveal(game, at) if game.needs_devices else on_boards.reveal(game, at)
    else:
        events = [StepBegan(Step.OVER)]
    game = after(game, events, at)
    stopped = [e.TurnEnded(turn.id, Outcome.UNASKED) for turn in game.open_turns]
    return [*events, *stopped, *unpause(game), e.GameEnded(Finale.TEACHER, game.leaders)]
