"""The teacher's second thoughts: overrules, fouls, undo and ending the game early."""

from dataclasses import replace

from drawgames.rules import commands as c
from drawgames.rules import events as e
from drawgames.rules.apply import after
from drawgames.rules.guessing import close, decided, end_turn, say_guess, settle, unpause
from drawgames.rules.state import Game, Guess, Turn
from drawgames.rules.terms import Finale, Mode, Outcome
from drawgames.words.judge import Verdict, judge
from drawgames.words.notation import with_alternative


def can_reopen(game: Game, turn: Turn) -> bool:
    """Whether the turn was guessed or missed, and that is the last ruling."""
    last = game.before_ruling is not None and turn.id == game.current and turn.id in game.before_ruling.open_turns
    return last and turn.outcome in (Outcome.GUESSED, Outcome.MISSED)


def late_tap(game: Game, turn: Turn, command: c.SayGuess, now: float) -> list[e.Event]:
    """A name that was tapped as the bell ended the turn."""
    if not turn.ending or turn.deadline is None or turn.winner or not can_reopen(game, turn):
        return []
    if command.verdict is not Verdict.YES or turn.ending.at < turn.deadline:
        return []
    if now > turn.deadline + game.settings.late_tap_seconds:
        return []
    reopened = after(game, [e.RulingUndone()], now)
    events = say_guess(reopened, reopened.turn(turn.id), command, now)
    return [e.RulingUndone(), *events] if events else []


def overrule(game: Game, turn: Turn, command: c.Overrule, now: float) -> list[e.Event]:
    if not 0 <= command.guess < len(turn.guesses):
        return []
    guess = turn.guesses[command.guess]
    if guess.text is None or guess.verdict is command.verdict:
        return []
    event = e.GuessOverruled(turn.id, guess.id, command.verdict)
    if not turn.ending:
        return settle(game, event, now)
    if not can_reopen(game, turn):
        return []
    if after(game, [event], now).turn(turn.id).first_right == turn.winner:
        return [event]
    events = [e.RulingUndone(), event]
    reopened = after(game, events, now)
    # Private guesses cannot go on once the word has been shown.
    if reopened.turn(turn.id).first_right or turn.deal.mode is Mode.EVERYONE:
        events += close(reopened, reopened.turn(turn.id))
    return events + _hold(after(game, events, now))


def new_answers(game: Game, turn: Turn) -> list[Guess]:
    """The guesses that the teacher accepted and the deck still would not."""
    entry, start = game.start.words[turn.deal.word], game.start
    return [
        guess
        for guess in turn.guesses
        if guess.right
        and guess.judged is not Verdict.YES
        and judge(guess.text or "", entry.word, start.language, start.settings.strictness) is not Verdict.YES
    ]


def add_alternative(game: Game, turn: Turn, guess: int) -> list[e.Event]:
    entry = game.start.words[turn.deal.word]
    return [
        e.WordAmended(turn.deal.word, replace(entry, word=with_alternative(entry.word, new.text, game.start.language)))
        for new in new_answers(game, turn)
        if new.id == guess and new.text
    ]


def foul(game: Game, turn: Turn, now: float) -> list[e.Event]:
    """Letters are often noticed only once the word has been guessed, so a foul can follow the ending."""
    if turn.ending and not can_reopen(game, turn):
        return []
    undone = [e.RulingUndone()] if turn.ending else []
    return [*undone, *end_turn(after(game, undone, now), turn, Outcome.FOUL), *unpause(game)]


def undo(game: Game, now: float) -> list[e.Event]:
    if not game.before_ruling:
        return []
    events: list[e.Event] = [e.RulingUndone()]
    reopened = after(game, events, now)
    for turn in reopened.open_turns:
        if game.turn(turn.id).outcome is Outcome.FOUL and decided(reopened, turn):
            return events + close(reopened, turn)  # The foul had taken a right guess away.
        for guess in turn.guesses:
            if guess.right and guess.text is None:
                events.append(e.GuessWithdrawn(turn.id, guess.id))
            elif guess.right and (guess.device is None or turn.deal.mode is Mode.FIRST):
                verdict = Verdict.CLOSE if guess.judged is Verdict.CLOSE else Verdict.NO
                events.append(e.GuessOverruled(turn.id, guess.id, verdict))
    return events + _hold(after(game, events, now))


def end_game(game: Game, now: float) -> list[e.Event]:
    """A right guess that is waiting for the others to answer still scores."""
    events = [event for turn in game.open_turns if turn.first_right for event in close(game, turn)]
    game = after(game, events, now)
    if game.end:
        return events
    stops = [event for turn in game.open_turns for event in end_turn(game, turn, Outcome.STOPPED)]
    return [*events, e.GameEnded(Finale.TEACHER, game.leaders), *stops]


def _hold(game: Game) -> list[e.Event]:
    """A reopened turn waits for the teacher, or a spent timer would end it again at once."""
    return [e.Paused()] if game.open_turns and (game.waiting or not game.paused) else []
