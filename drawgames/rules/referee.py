"""The way into the rules: a state, a command, the time and a source of chance go in, and events come out."""

from random import Random

from drawgames.rules import commands as c
from drawgames.rules import draw_out, guessing, plan, seating, whats_missing
from drawgames.rules import events as e
from drawgames.rules.apply import after
from drawgames.rules.dealer import has_spare_word
from drawgames.rules.state import Game, Turn
from drawgames.rules.terms import Finale, Kind, Outcome, Phase, PupilId, Refused

NO_SPARE_WORD = "The list has no spare word for this round. Play this one, or call it not guessed."


def decide(game: Game, command: c.Command, now: float, chance: Random) -> list[e.Event]:
    """A command that comes too late gives no events. One that is not allowed raises `Refused`."""
    events = due(game, now)
    events += _obey(after(game, events, now), command, now, chance)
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
    undrawn = turn.phase is Phase.READY or (turn.deal.device is not None and whats_missing.card_moves(turn))
    return not turn.ending and undrawn and not swapped


def _next_due(game: Game, now: float) -> list[e.Event]:
    if game.end:
        return []
    if game.paused:
        return [e.Resumed()] if game.waiting and not seating.stranded(game) else []
    if seating.stranded(game):
        return [e.Paused(waiting=True)]
    for turn in game.open_turns:
        if turn.deadline is not None and now >= turn.deadline:
            return guessing.time_up(game, turn)
    missing = game.settings.kind is Kind.WHATS_MISSING
    if game.open_turns:
        return whats_missing.move_on(game, now) if missing else []
    up = seating.next_up(game)
    if up and game.turns and up.round > game.round:
        if missing and game.round >= game.settings.rounds:
            return [e.GameEnded(Finale.ROUNDS, game.leaders)]
        if game.time_limit is not None and now >= game.time_limit:
            return [e.GameEnded(Finale.TIME, game.leaders)]
    return []


def _obey(game: Game, command: c.Command, now: float, chance: Random) -> list[e.Event]:
    match command:
        case c.Undo():
            return guessing.undo(game, now) if command.turn == game.current else []
        case c.TurnCommand() if 1 <= command.turn <= len(game.turns):
            return _about_turn(game, game.turn(command.turn), command, now, chance)
        case _ if game.end:
            return []
        case c.Next() if command.turn == game.current and not game.waiting:
            events = _next(game, chance)
            return [*guessing.unpause(game), *events] if events else []
        case c.Pause() if not game.paused or game.waiting:
            return [e.Paused()]
        case c.Resume():
            return guessing.unpause(game)
        case c.EndGame():
            stops = [event for turn in game.open_turns for event in guessing.end_turn(game, turn, Outcome.STOPPED)]
            return [e.GameEnded(Finale.TEACHER, game.leaders), *stops]
        case c.EndIn():
            # The last round to begin is one that should be over in time.
            spare = command.minutes * 60 - plan.round_seconds(
                game.settings, len(game.sides_present), bool(game.devices)
            )
            return [e.TimeLimitSet(now + max(spare, 0))]
        case c.TakeDevice() if game.devices.get(command.pupil) != command.device:
            return [e.Seated(command.pupil, command.device)]
        case c.Drop():
            return [e.Dropped(p) for p, own in game.devices.items() if own == command.device and p not in game.offline]
        case c.Return():
            return [e.Returned(pupil) for pupil in sorted(game.offline) if game.devices[pupil] == command.device]
        case c.Arrive() if command.pupil in game.absent or game.side_of(command.pupil) is None:
            return [e.Arrived(command.pupil, seating.side_for(game, command.pupil))]
        case c.Leave() if command.pupil not in game.absent and game.side_of(command.pupil) is not None:
            return _leave(game, command.pupil, now)
    return []


def _next(game: Game, chance: Random) -> list[e.Event]:
    if game.open_turns:
        return whats_missing.show_page(game)
    seating.need_two_sides(game)
    up = seating.next_up(game)
    assert up
    if game.settings.kind is Kind.DRAW_OUT:
        return draw_out.next_turn(game, up, chance)
    return whats_missing.next_turn(game, up, chance)


def _leave(game: Game, pupil: PupilId, now: float) -> list[e.Event]:
    events: list[e.Event] = [e.Left(pupil)]
    game = after(game, events, now)
    for turn in game.open_turns:
        nobody_left = all(seat.pupil in game.absent for seat in turn.seats if turn.scores(seat.pupil))
        cut_short = turn.deal.drawer == pupil and turn.phase in (Phase.READY, Phase.DRAWING, Phase.LIVE)
        if turn.first_right and (nobody_left or guessing.decided(game, turn)):
            events += guessing.close(game, turn)
        elif not turn.first_right and (nobody_left or cut_short):
            events += guessing.end_turn(game, turn, Outcome.ABSENT)
    return events


def _about_turn(game: Game, turn: Turn, command: c.TurnCommand, now: float, chance: Random) -> list[e.Event]:
    missing = game.settings.kind is Kind.WHATS_MISSING
    match command:
        case c.Overrule():
            return guessing.overrule(game, turn, command, now)
        case c.AddAlternative():
            return guessing.add_alternative(game, turn, command.guess)
        case c.CallFoul():
            return guessing.foul(game, turn, now)
        case c.Blank():
            return [e.DrawingBlanked(turn.id)]
        case _ if turn.ending:
            return []
        case c.TypeGuess():
            return guessing.type_guess(game, turn, command, now)
        case c.SayGuess():
            return guessing.say_guess(game, turn, command, now)
        case c.StartDrawing() if turn.phase is Phase.READY:
            return [
                *guessing.unpause(game),
                *(whats_missing if missing else draw_out).start_drawing(game, turn),
            ]
        case c.PenDown() if turn.pen_works and not turn.inked:
            return [e.InkBegan(turn.id)]
        case c.FinishDrawing() if turn.phase is Phase.DRAWING:
            return [*guessing.unpause(game), e.PhaseBegan(turn.id, Phase.WAITING)]
        case c.PlaceCard() if missing:
            return whats_missing.place_card(turn, command.placement)
        case c.SeeMeaning() if turn.deal.entry.meaning and not turn.meaning_seen:
            return [e.MeaningSeen(turn.id)]
        case c.GiveHint() if turn.phase is Phase.HINT_OFFER:
            return [*guessing.unpause(game), *draw_out.give_hint(game, turn)]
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
    return []


def _swap(game: Game, turn: Turn, now: float, chance: Random) -> list[e.Event]:
    if not has_spare_word(game):
        raise Refused(NO_SPARE_WORD)
    events = guessing.end_turn(game, turn, Outcome.SWAPPED)
    game = after(game, events, now)
    if game.settings.kind is Kind.DRAW_OUT:
        return events + draw_out.new_word(game, turn, chance)
    return events + whats_missing.new_word(game, turn, now, chance)
