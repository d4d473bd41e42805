"""A simulated class that does anything at any moment."""

from contextlib import suppress
from dataclasses import replace

from drawgames.engine import plan
from drawgames.engine.values import Mode, Phase, Placement, Refused
from drawgames.words.deck import CATEGORIES, Deck
from drawgames.words.judge import Verdict
from tests.play import c, made_up, new_game, settings_of

PUPILS = range(1, 10)
DEVICES = range(7)
BUTTONS = [c.PenDown, c.SeeMeaning, c.Swap, c.GiveHint, c.NobodyGotIt, c.AddTime, c.Skip, c.CallFoul, c.Blank]


def random_start(chance):
    """A game, and the commands that hand out its devices."""
    pupils = PUPILS[: chance.randint(2, 7)]
    teams = chance.choice([0, 0, 2, 3]) if len(pupils) > 2 else 0
    with_devices = chance.choice([0, 0.6, 1])
    kind = chance.choice(["draw_out", "whats_missing"])
    settings = settings_of(
        kind,
        teams=bool(teams),
        minutes=chance.choice([None, None, 4]),
        word_sheet=chance.random() < 0.3,
        mode=chance.choice(list(Mode)) if with_devices else Mode.FIRST,
    )
    draw_out = {"own_team_guesses": chance.random() < 0.5, "squares": chance.choice([6, 14])}
    settings = replace(settings, **draw_out if kind == "draw_out" else {"rounds": chance.randint(1, 3)})
    words = max(3, teams or len(pupils)) + chance.choice([0, 1, 4, 30])
    deck = Deck("test", "en", made_up(words, chance.choice([CATEGORIES, ("",)])))
    start = new_game(settings, plan.split(pupils, teams), deck, chance)
    seats = [
        c.TakeDevice(pupil, pupil - 1 if chance.random() < 0.8 else chance.choice(DEVICES))
        for pupil in pupils
        if chance.random() < with_devices
    ]
    return start, seats


def random_command(game, chance):
    if chance.random() < 0.3:
        return sensible_command(game, chance)
    pupil, device, verdict = chance.choice(PUPILS), chance.choice(DEVICES), chance.choice(list(Verdict))
    stale = chance.randint(-1, len(game.turns) + 1)
    turn = chance.choice([game.current] * 4 + [stale] + [page.id for page in game.open_turns])
    word = game.turn(turn).deal.entry.word if 1 <= turn <= len(game.turns) else "stale"
    # The wrong guess names its pupil and turn, so that a test can tell whose it is wherever it turns up.
    text = chance.choice([word, word, word[:-1], f"<wrong {pupil} in {turn}>"])
    private = pupil in game.devices and chance.random() < 0.9
    commands = [
        *(button(turn) for button in (*BUTTONS, c.Next, c.StartDrawing, c.FinishDrawing)),
        *[c.Undo(turn), c.Resume(), c.Overrule(turn, chance.randint(-1, 2), verdict), c.Arrive(pupil)] * 2,
        *[c.TypeGuess(turn, pupil, text, private)] * 10,
        c.SayGuess(turn, chance.choice([pupil, None]), verdict),
        c.AddAlternative(turn, chance.randint(0, 2)),
        c.PlaceCard(turn, Placement(*(chance.uniform(-1, 2) for _ in range(4)))),
        c.Pause(),
        c.Leave(pupil),
        chance.choice([c.EndGame(), c.EndIn(chance.randint(0, 9)), *[c.Resume()] * 6]),
    ]
    if game.devices:
        commands += [c.Drop(device), c.Drop(device), *[c.Return(device)] * 3]
        commands.append(c.TakeDevice(pupil, chance.choice([device, None])))
    return chance.choice(commands)


def sensible_command(game, chance):
    """What a teacher would press to keep the game going. A guess is right more often than not."""
    if game.end:
        return c.Undo(game.current)
    if game.paused and not game.waiting:
        return c.Resume()
    for turn in game.open_turns:
        if turn.phase is Phase.READY:
            return c.StartDrawing(turn.id)
        if turn.phase is Phase.DRAWING:
            return c.FinishDrawing(turn.id)
        if turn.phase is not Phase.WAITING:
            if (guessers := game.scorers(turn)) and chance.random() < 0.7:
                return c.SayGuess(turn.id, chance.choice(guessers))
            return c.NobodyGotIt(turn.id)
    return c.Next(game.current)


def random_steps(obey, wait, state, chance, steps):
    """Yields after each step. `state` returns the game as it is now."""
    for _ in range(steps):
        if chance.random() < 0.15:
            wait(chance.choice([1, 4, 11, 21, 46, 61]))
        else:
            with suppress(Refused):
                obey(random_command(state(), chance))
        yield
