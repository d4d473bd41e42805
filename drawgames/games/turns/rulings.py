"""The teacher's second thoughts: overrules, fouls, undo and ending the game early."""

from dataclasses import replace

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.drawing import needs_ruling, spelt_alike, unpause
from drawgames.engine.state import Guess, Turn
from drawgames.engine.values import Finale, Mode, Outcome, PupilId
from drawgames.games.turns.events import GuessWithdrawn, RulingUndone
from drawgames.games.turns.guessing import close, end_turn, say_guess, settle
from drawgames.games.turns.state import TurnGame
from drawgames.words.deck import Entry
from drawgames.words.judge import Verdict, assess
from drawgames.words.notation import with_alternative


def can_reopen(game: TurnGame, turn: Turn) -> bool:
    """Whether the turn was guessed or missed, and that is the last ruling."""
    before = game.before_ruling if game.may_undo else None
    last = before is not None and turn.id == game.current and not before.turn(turn.id).ending
    return last and turn.outcome in (Outcome.GUESSED, Outcome.MISSED)


def missed_at_the_bell(game: TurnGame, turn: Turn) -> bool:
    at_the_bell = turn.ending is not None and turn.deadline is not None and turn.ending.at >= turn.deadline
    return at_the_bell and not turn.winner and can_reopen(game, turn)


def late_tap(game: TurnGame, turn: Turn, command: c.SayGuess, now: float) -> list[e.Event]:
    """A name that was tapped as the bell ended the turn."""
    if command.verdict is not Verdict.YES or turn.deadline is None or not missed_at_the_bell(game, turn):
        return []
    if now > turn.deadline + game.settings.late_tap_seconds:
        return []
    reopened = after(game, [RulingUndone()], now)
    events = say_guess(reopened, reopened.turn(turn.id), command, now)
    return [RulingUndone(), *events] if events else []


def overrule(game: TurnGame, turn: Turn, command: c.Overrule, now: float) -> list[e.Event]:
    if not 0 <= command.guess < len(turn.guesses):
        return []
    guess = turn.guesses[command.guess]
    if guess.text is None or guess.verdict is command.verdict:
        return []
    # A ruling on a spelling holds for everyone who wrote it. The artist's Close is an answer to one guesser.
    for_all = needs_ruling(guess) and command.verdict is not Verdict.CLOSE
    alike = [one for own, one in spelt_alike(game, turn.deal.word, guess.text) if own.id == turn.id] if for_all else []
    rulings = [e.GuessOverruled(turn.id, one.id, command.verdict) for one in alike or [guess]]
    if not turn.ending:
        return settle(game, rulings, now)
    if not can_reopen(game, turn):
        return []
    if after(game, rulings, now).turn(turn.id).first_right == turn.winner:
        return [*rulings]
    events: list[e.Event] = [RulingUndone(), *rulings]
    reopened = after(game, events, now)
    # Private guesses cannot go on once the word has been shown.
    if reopened.turn(turn.id).first_right or turn.deal.mode is Mode.EVERYONE:
        events += close(reopened, reopened.turn(turn.id))
    return events + _hold(after(game, events, now))


def new_answers(game: TurnGame, turn: Turn) -> list[Guess]:
    """The guesses that the teacher accepted and the deck still would not."""
    entry, start = game.start.words[turn.deal.word], game.start
    return [
        guess
        for guess in turn.guesses
        if guess.right and guess.judged is not Verdict.YES and not _spells(guess.text, entry.word, start)
    ]


def add_alternative(game: TurnGame, turn: Turn, guess: int) -> list[e.Event]:
    entry = game.start.words[turn.deal.word]
    return [
        e.WordAmended(turn.deal.word, replace(entry, word=with_alternative(entry.word, new.text, game.start.language)))
        for new in new_answers(game, turn)
        if new.id == guess and new.text
    ]


def withdraw_answers(game: TurnGame) -> list[e.Event]:
    """An answer that was added to the deck goes again once its guess is no longer right."""
    turn, start = game.current_turn, game.start
    if not turn or start.words[turn.deal.word] == turn.deal.entry:
        return []

    def accepts(word: str, guess: Guess) -> bool:
        return _spells(guess.text, word, start)

    entry, word = start.words[turn.deal.word], turn.deal.entry.word
    added = [guess for guess in turn.guesses if guess.judged is not Verdict.YES and accepts(entry.word, guess)]
    for guess in added:
        if guess.right and guess.text:
            word = with_alternative(word, guess.text, start.language)
    if all(accepts(word, guess) for guess in added):
        return []
    return [e.WordAmended(turn.deal.word, replace(entry, word=word))]


def foul(game: TurnGame, turn: Turn, now: float) -> list[e.Event]:
    """Letters are often noticed only once the word has been guessed, so a foul can follow the ending."""
    if turn.ending and not can_reopen(game, turn):
        return []
    undone = [RulingUndone()] if turn.ending else []
    return [*undone, *end_turn(after(game, undone, now), turn, Outcome.FOUL), *unpause(game)]


def left_before_drawing(game: TurnGame) -> PupilId | None:
    """The drawer who has just been marked absent. Undoing that brings them back to their drawing."""
    turn = game.current_turn
    return turn.deal.drawer if turn and turn.given_up and turn.deal.drawer in game.absent else None


def undo(game: TurnGame, now: float) -> list[e.Event]:
    if not game.may_undo:
        return []
    events: list[e.Event] = [RulingUndone()]
    reopened = after(game, events, now)
    for turn in reopened.open_turns:
        ended = game.turn(turn.id)
        if ended.outcome is Outcome.FOUL and (turn.first_right or ended.replaced is Outcome.MISSED):
            return events + close(reopened, turn)  # The word has been shown, so the turn ends as it had.
        for guess in turn.guesses:
            if guess.right and guess.text is None:
                events.append(GuessWithdrawn(turn.id, guess.id))
            elif guess.right and (guess.device is None or turn.deal.mode is Mode.FIRST):
                verdict = Verdict.CLOSE if guess.judged is Verdict.CLOSE else Verdict.NO
                events.append(e.GuessOverruled(turn.id, guess.id, verdict))
    return events + _hold(after(game, events, now))


def end_game(game: TurnGame, now: float) -> list[e.Event]:
    """A right guess that is waiting for the others to answer still scores."""
    events = [event for turn in game.open_turns if turn.first_right for event in close(game, turn)]
    game = after(game, events, now)
    if game.end:
        return events
    stops = [event for turn in game.open_turns for event in end_turn(game, turn, Outcome.STOPPED)]
    return [*events, e.GameEnded(Finale.TEACHER, game.leaders), *stops]


def _hold(game: TurnGame) -> list[e.Event]:
    """A reopened turn waits for the teacher, or a spent timer would end it again at once."""
    return [e.Paused()] if game.open_turns and (game.waiting or not game.paused) else []


def _spells(text: str | None, word: str, start: e.GameStarted) -> bool:
    return assess(text or "", Entry(word), start.language, start.settings.strictness).verdict is Verdict.YES
