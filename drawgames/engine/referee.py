"""The way into the rules: a state, a command, the time and a source of chance go in, and events come out."""

from math import isfinite
from random import Random

from msgspec.structs import replace

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine import guessing, presence, rulings, seating
from drawgames.engine.apply import after
from drawgames.engine.dealer import has_spare_word
from drawgames.engine.state import Game, Turn
from drawgames.engine.values import Finale, Outcome, Phase, Refused
from drawgames.translation import mark

NO_SPARE_WORD = mark("The list has no spare word for this round. Play this one, or call it not guessed.")


def decide(game: Game, command: c.Command, now: float, chance: Random) -> list[e.Event]:
    """A command that comes too late gives no events. One that is not allowed raises `Refused`."""
    events = due(game, now)
    events += _obey(after(game, events, now), command, now, chance)
    events += rulings.withdraw_answers(after(game, events, now))
    return events + due(after(game, events, now), now)


def due(game: Game, now: float) -> list[e.Event]:
    """What follows from the time and the state alone."""
    events: list[e.Event] = []
    while more := _next_due(game, now):
        events += more
        game = after(game, more, now)
    return events


def may_swap(game: Game, turn: Turn) -> bool:
    this_go = (turn.deal.round, turn.deal.side)
    swapped = any(t.outcome is Outcome.SWAPPED and (t.deal.round, t.deal.side) == this_go for t in game.turns)
    undrawn = turn.phase is Phase.READY or (turn.deal.device is not None and turn.before_ink)
    return not turn.ending and undrawn and not swapped and turn.deal.drawer not in game.away


def _next_due(game: Game, now: float) -> list[e.Event]:
    if game.end:
        return []
    if game.paused:
        return [e.Resumed()] if game.waiting and not presence.stranded(game) else []
    if flow := game.rules.flow:
        waits = game.needs_devices and presence.stranded(game)
        return [e.Paused(waiting=True)] if waits else presence.end_grace(game, now) or flow.due(game, now)
    if presence.stranded(game):
        # Those who have dropped may still come back for their turn in this round.
        return _finale(replace(game, offline=frozenset()), now) or [e.Paused(waiting=True)]
    for turn in game.open_turns:
        if turn.deadline is not None and now >= turn.deadline:
            return guessing.time_up(game, turn)
    if lapsed := presence.end_grace(game, now):
        return lapsed
    if game.open_turns:
        return game.rules.move_on(game)
    # The wrong name may have been tapped, so marking someone away never ends the game by itself.
    return [] if game.just_left else _finale(game, now)


def is_played_out(game: Game) -> bool:
    """Whether the game has no round left, and waits only to be ended."""
    return not game.end and bool(game.just_left) and bool(_finale(game, game.last_change))


def _finale(game: Game, now: float) -> list[e.Event]:
    """Between two rounds, the game ends if its rounds or its minutes are used up."""
    up = None if game.open_turns else seating.next_up(game)
    if up and game.turns and up.round > game.round:
        if game.rules.is_over(game):
            return [e.GameEnded(Finale.ROUNDS, game.leaders)]
        if game.time_limit is not None and now >= game.time_limit:
            return [e.GameEnded(Finale.TIME, game.leaders)]
    return []


def _obey(game: Game, command: c.Command, now: float, chance: Random) -> list[e.Event]:
    if game.rules.flow and not isinstance(command, presence.Move | c.Pause | c.Resume | c.EndIn):
        return game.rules.flow.obey(game, command, now)
    match command:
        case c.Undo():
            return rulings.undo(game, now) if command.turn == game.current else []
        case c.TurnCommand() if 1 <= command.turn <= len(game.turns):
            return _about_turn(game, game.turn(command.turn), command, now, chance)
        case c.Arrive() | c.Leave() | c.TakeDevice() | c.Drop() | c.Return() if not game.end or game.before_ruling:
            # An undo can take back the end of a game, which must then know who is here.
            return presence.move(game, command, now)
        case _ if game.end:
            return []
        case c.Next() if command.turn == game.current and not presence.stranded(game):
            events = _finale(game, now) or _next(game, chance)
            return [*guessing.unpause(game), *events] if events else []
        case c.PickDrawer() if command.pupil in seating.could_draw(game):
            return [e.DrawerPicked(command.pupil)]
        case c.Pause() if not game.paused or game.waiting:
            return [e.Paused()]
        case c.Resume() if not game.waiting:
            return guessing.unpause(game)
        case c.GoOnWithoutDevices() if not game.needs_devices:
            return presence.go_on_without_devices(game, now)
        case c.EndGame():
            return rulings.end_game(game, now)
        case c.EndIn():
            return _end_in(game, command.minutes, now)
    return []


def _next(game: Game, chance: Random) -> list[e.Event]:
    if game.open_turns:
        return game.rules.show_page(game)
    seating.need_two_sides(game)
    up = seating.next_up(game)
    assert up
    return game.rules.next_turn(game, up, chance)


def _end_in(game: Game, minutes: float, now: float) -> list[e.Event]:
    if not isfinite(minutes * 60) or minutes < 0:
        raise Refused("That is not a number of minutes. Type one such as 10.")
    # The last round to begin is one that should be over in time.
    spare = minutes * 60 - game.rules.plan.round_seconds(game.settings, len(game.sides_present), bool(game.devices))
    return [e.TimeLimitSet(now + max(spare, 0))]


def _about_turn(game: Game, turn: Turn, command: c.TurnCommand, now: float, chance: Random) -> list[e.Event]:
    match command:
        case c.Overrule():
            return rulings.overrule(game, turn, command, now)
        case c.AddAlternative():
            return rulings.add_alternative(game, turn, command.guess)
        case c.CallFoul():
            return rulings.foul(game, turn, now)
        case c.Blank():
            return [e.DrawingBlanked(turn.id)]
        case c.SayGuess() if turn.ending:
            return rulings.late_tap(game, turn, command, now)
        case c.AddTime() if turn.id == game.current and game.being_drawn:
            return [e.TimerChanged(page.id, game.settings.extra_seconds) for page in game.being_drawn]
        case _ if turn.ending:
            return []
        case c.TypeGuess():
            return guessing.type_guess(game, turn, command, now)
        case c.SayGuess():
            return guessing.say_guess(game, turn, command, now)
        case c.StartDrawing() if turn.phase is Phase.READY:
            return [*guessing.unpause(game), *game.rules.start_drawing(game, turn)]
        case c.PenDown() if turn.pen_works and not turn.inked:
            return [e.InkBegan(turn.id)]
        case c.SeeMeaning() if turn.deal.entry.meaning and not turn.meaning_seen:
            return [e.MeaningSeen(turn.id)]
        case c.NobodyGotIt() if guessing.takes_spoken_guesses(turn):
            return guessing.close(game, turn)
        case c.AddTime() if turn.phase is Phase.HINT_OFFER:
            return [e.PhaseBegan(turn.id, Phase.LIVE, game.settings.extra_seconds)]
        case c.AddTime() if turn.deadline is not None:
            return [e.TimerChanged(turn.id, game.settings.extra_seconds)]
        case c.Skip():
            if not has_spare_word(game):
                raise Refused(NO_SPARE_WORD)
            return [*guessing.end_turn(game, turn, Outcome.SKIPPED), *guessing.unpause(game)]
        case c.Swap() if may_swap(game, turn):
            return _swap(game, turn, now, chance)
    return game.rules.obey(game, turn, command)


def _swap(game: Game, turn: Turn, now: float, chance: Random) -> list[e.Event]:
    if not has_spare_word(game):
        raise Refused(NO_SPARE_WORD)
    events = guessing.end_turn(game, turn, Outcome.SWAPPED)
    return events + game.rules.new_word(after(game, events, now), turn, now, chance)
