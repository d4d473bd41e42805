"""Decides the commands of a game of turns, and what follows when nobody presses anything."""

from collections.abc import Set
from random import Random

from msgspec.structs import replace

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.drawing import unpause
from drawgames.engine.state import Turn
from drawgames.engine.values import Finale, Outcome, Phase, PupilId, Refused
from drawgames.games.turns import guessing, order, rulings
from drawgames.games.turns.dealer import has_spare_word
from drawgames.games.turns.events import (
    AddAlternative,
    AddTime,
    DrawerPicked,
    GiveHint,
    Next,
    NobodyGotIt,
    SayYes,
    Skip,
    YesSaid,
)
from drawgames.games.turns.guessing import close, decided, end_turn
from drawgames.games.turns.order import who_goes_on
from drawgames.games.turns.state import TurnGame
from drawgames.translation import translatable
from drawgames.words.judge import Verdict

NO_SPARE_WORD = translatable("The list has no spare word for this round. Play this one, or call it not guessed.")


def may_swap(game: TurnGame, turn: Turn) -> bool:
    this_go = (turn.deal.round, turn.deal.side)
    swapped = any(t.outcome is Outcome.SWAPPED and (t.deal.round, t.deal.side) == this_go for t in game.turns)
    undrawn = turn.phase is Phase.READY or (turn.deal.device is not None and turn.before_ink)
    return not turn.ending and undrawn and not swapped and turn.deal.drawer not in game.away


def next_due(game: TurnGame, now: float) -> list[e.Event]:
    if game.rules.stranded(game):
        # Those who have dropped may still come back for their turn in this round.
        return _finale(replace(game, offline=frozenset()), now) or [e.Paused(waiting=True)]
    for turn in game.open_turns:
        if turn.deadline is not None and now >= turn.deadline:
            return guessing.time_up(game, turn)
    for lapsed in game.rules.end_grace(game, now):
        return go_on_after(game, lapsed, now)
    if game.open_turns:
        return game.rules.move_on(game)
    # The wrong name may have been tapped, so marking someone away never ends the game by itself.
    return [] if game.just_left else _finale(game, now)


def is_played_out(game: TurnGame) -> bool:
    """Whether the game has no round left, and waits only to be ended."""
    return not game.end and bool(game.just_left) and bool(_finale(game, game.last_move))


def _finale(game: TurnGame, now: float) -> list[e.Event]:
    """Between two rounds, the game ends if its rounds or its minutes are used up."""
    up = None if game.open_turns else order.next_up(game)
    if up and game.turns and up.round > game.round:
        if game.rules.is_over(game):
            return [e.GameEnded(Finale.ROUNDS, game.leaders)]
        if game.time_limit is not None and now >= game.time_limit:
            return [e.GameEnded(Finale.TIME, game.leaders)]
    return []


def decide(game: TurnGame, command: c.Command, now: float, chance: Random) -> list[e.Event] | None:
    """None for a command that turns leave to the engine."""
    match command:
        case c.Undo():
            return rulings.undo(game, now) if command.turn == game.current else []
        case c.PenDown() | c.SeeMeaning():
            return None
        case c.TurnCommand() if 1 <= command.turn <= len(game.turns):
            return _about_turn(game, game.turn(command.turn), command, now, chance)
        case c.Arrive() | c.Leave() | c.TakeDevice() | c.Drop() | c.Return() if not game.end or game.before_ruling:
            # An undo can take back the end of a game, which must then know who is here.
            events = game.rules.move(game, command)
            ends_turns = isinstance(command, c.Leave | c.TakeDevice) or (
                isinstance(command, c.Arrive) and command.beside
            )
            return go_on_after(game, events[0], now) if events and ends_turns else events
        case _ if game.end:
            return []
        case Next() if command.turn == game.current and not game.rules.stranded(game):
            events = _finale(game, now) or _next(game, chance)
            return [*unpause(game), *events] if events else []
        case c.PickDrawer() if command.pupil in order.could_draw(game):
            return [DrawerPicked(command.pupil)]
        case c.GoOnWithoutDevices() if not game.needs_devices:
            return go_on_without_devices(game, now)
        case c.EndGame():
            return rulings.end_game(game, now)
    return None


def by_itself(game: TurnGame, now: float) -> c.Command | None:
    """A table has no teacher beside it, so it goes on if its next drawer does not."""
    turn = game.current_turn
    if not game.settings.at_tables or (turn and not turn.ending):
        return None
    if lacks_players(game):
        # It cannot finish its round, and the gallery waits for every table.
        return c.EndGame() if game.time_limit is not None and now >= game.time_limit else None
    idle = now - (turn.ending.at if turn and turn.ending else 0)
    return Next(game.current) if idle >= game.settings.reveal_seconds and who_goes_on(game) else None


def _next(game: TurnGame, chance: Random) -> list[e.Event]:
    if game.open_turns:
        return game.rules.show_page(game)
    order.need_two_sides(game)
    up = order.next_up(game)
    assert up
    return game.rules.next_turn(game, up, chance)


def _about_turn(game: TurnGame, turn: Turn, command: c.TurnCommand, now: float, chance: Random) -> list[e.Event]:
    match command:
        case c.Overrule():
            return rulings.overrule(game, turn, command, now)
        case AddAlternative():
            return rulings.add_alternative(game, turn, command.guess)
        case c.CallFoul():
            return rulings.foul(game, turn, now)
        case c.Blank():
            return [e.DrawingBlanked(turn.id)]
        case c.SayGuess() if turn.ending:
            return rulings.late_tap(game, turn, command, now)
        case AddTime() if turn.id == game.current and game.being_drawn:
            return [e.TimerChanged(page.id, game.settings.extra_seconds) for page in game.being_drawn]
        case _ if turn.ending:
            return []
        case c.TypeGuess():
            return guessing.type_guess(game, turn, command, now)
        case c.SayGuess():
            return guessing.say_guess(game, turn, command, now)
        case c.StartDrawing() if turn.phase is Phase.READY:
            return [*unpause(game), *game.rules.start_drawing(game, turn)]
        case SayYes() if guessing.takes_spoken_guesses(turn):
            if len(guessers := game.scorers(turn)) == 1:
                return guessing.say_guess(game, turn, c.SayGuess(turn.id, guessers[0]), now)
            return [e.Paused(), YesSaid()]
        case NobodyGotIt() if guessing.takes_spoken_guesses(turn):
            return guessing.close(game, turn)
        case AddTime() if turn.phase is Phase.HINT_OFFER:
            return [e.PhaseBegan(turn.id, Phase.LIVE, game.settings.extra_seconds)]
        case AddTime() if turn.deadline is not None:
            return [e.TimerChanged(turn.id, game.settings.extra_seconds)]
        case Skip():
            if not has_spare_word(game):
                raise Refused(NO_SPARE_WORD)
            return [*guessing.end_turn(game, turn, Outcome.SKIPPED), *unpause(game)]
        case c.Swap() if may_swap(game, turn):
            return _swap(game, turn, now, chance)
    return game.rules.obey(game, turn, command)


def _swap(game: TurnGame, turn: Turn, now: float, chance: Random) -> list[e.Event]:
    if not has_spare_word(game):
        raise Refused(NO_SPARE_WORD)
    events = guessing.end_turn(game, turn, Outcome.SWAPPED)
    return events + game.rules.new_word(after(game, events, now), turn, now, chance)


def allowed(game: TurnGame, pupils: Set[PupilId], command: c.Command) -> bool:
    if isinstance(command, Next):
        return who_goes_on(game) in pupils
    if not isinstance(command, c.TurnCommand) or not 1 <= command.turn <= len(game.turns):
        return False
    turn = game.turn(command.turn)
    if turn.deal.drawer not in pupils:
        return False
    if isinstance(command, c.SayGuess) and command.verdict is Verdict.YES:
        return game.settings.at_tables  # The teacher cannot listen at every table. A tap may come just after the bell.
    if turn.ending:
        return False
    answers = game.rules.artist_answers
    match command:
        case c.StartDrawing() | c.FinishDrawing() | c.PlaceCard() | c.SeeMeaning() | c.Swap() | GiveHint():
            return True
        case NobodyGotIt():
            return turn.phase is Phase.HINT_OFFER
        case c.SayGuess():
            return answers and command.guesser is None
        case c.Overrule(verdict=Verdict.CLOSE):
            return answers and any(g.id == command.guess and g.verdict is Verdict.NO for g in turn.guesses)
    return False


def go_on_without_devices(game: TurnGame, now: float) -> list[e.Event]:
    """A private page cannot be drawn on the shared screen: it is shown as it is, or dealt again if it is empty."""
    events: list[e.Event] = []
    for page in game.open_turns:
        if page.phase is Phase.DRAWING and page.deal.drawer in game.offline:
            events += [e.PhaseBegan(page.id, Phase.WAITING)] if page.inked else end_turn(game, page, Outcome.ABSENT)
    for pupil in sorted(game.offline):
        events += go_on_after(after(game, events, now), e.Seated(pupil, None), now)
    return events + unpause(after(game, events, now)) if events else []


def go_on_after(game: TurnGame, event: e.Event, now: float) -> list[e.Event]:
    """The event, and the end of each turn that it leaves without a drawer or without guessers."""
    events = [event]
    game = after(game, events, now)
    for turn in game.open_turns:
        nobody_left = not game.scorers(turn)
        cut_short = turn.deal.drawer in game.away and turn.phase in (Phase.READY, Phase.DRAWING, Phase.LIVE)
        if turn.first_right and (nobody_left or decided(game, turn)):
            events += close(game, turn)
        elif not turn.first_right and (nobody_left or cut_short):
            events += end_turn(game, turn, Outcome.ABSENT)
    return events


def lacks_players(game: TurnGame) -> bool:
    """Whether a table has nobody on a second device to guess."""
    return len(game.sides_present) < 2 or len(game.on_devices) < 2
