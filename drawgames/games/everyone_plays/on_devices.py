"""The rules on devices: all draw at once, and then guess word by word."""

from collections.abc import Set
from math import inf

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.drawing import place_card
from drawgames.engine.result import best_drawing
from drawgames.engine.state import Turn
from drawgames.engine.values import Finale, Outcome, Phase, PupilId, Refused
from drawgames.games.everyone_plays import asking, dealing, scoring
from drawgames.games.everyone_plays.events import Delivered, EveryoneSettings, Flag, PaceSet, SetPace
from drawgames.games.everyone_plays.state import (
    Contest,
    chance,
    drawings_of,
    runs_by_itself,
    seconds_a_word,
    seconds_left,
)
from drawgames.games.questions import can_ask
from drawgames.games.steps import ASKING, SkipWord, Step, StepBegan, StepLengthened
from drawgames.translation import translatable
from drawgames.words.notation import first_letter

DELIVERY_SECONDS = 5
LAST_STROKE_SECONDS = 0.4
REVEAL_SECONDS = 8
LAST_MINUTE = 60  # It is from half to twice as long, so that the game ends on time.
CHANGEOVER_SECONDS, TIMER_USED = 5, 0.95  # Estimates. In a whole class, somebody nearly always needs the help.
LATECOMERS_SECONDS = 15  # With less drawing time left, a latecomer joins at the guessing.
TOO_FEW = translatable("The game needs two devices that are here. The teacher can bring one back, or end the game.")


def due(game: Contest, at: float) -> list[e.Event]:
    """What follows before the timer ends."""
    if game.step is Step.DRAW:
        drawing = any(turn.pen_works and not game.away.issuperset(turn.onlookers) for turn in game.open_turns)
        return _deal_to_latecomer(game, at) or ([] if drawing else go_on(game, at))
    if game.step in (Step.SEND, *ASKING) and not _has_something_to_show(game):
        if any(scoring.first_right(turn.guesses) for turn in asking.shown(game)):
            return reveal(game, at)
        ended = _end_unasked([turn for turn in game.open_turns if turn.deal.word == game.word])
        return ended + _next_word(after(game, ended, at), at)
    return go_on(game, at) if game.step in ASKING and not asking.still_thinking(game, at, with_tries=True) else []


def go_on(game: Contest, at: float) -> list[e.Event]:
    settings = game.settings
    match game.step:
        case Step.DRAW:
            return [StepBegan(Step.COLLECT, DELIVERY_SECONDS)]
        case Step.COLLECT:
            ended = [e.PhaseBegan(turn.id, Phase.WAITING) for turn in game.open_turns if turn.pen_works]
            return [*ended, *_next_word(after(game, ended, at), at)]
        case Step.SEND:
            clocks = [e.PhaseBegan(turn.id, Phase.GUESSING, settings.answer_seconds) for turn in asking.shown(game)]
            return [game.next_step(Step.GUESS, settings.answer_seconds), *clocks]
        case Step.GUESS if asking.still_thinking(game, at, with_tries=False):
            return _give_help(game)
        case Step.GUESS | Step.HELP:
            return reveal(game, at)
        case Step.QUESTIONS:
            return _finish(game)
    return _next_word(game, at)


def obey(game: Contest, command: c.Command, at: float) -> list[e.Event]:
    match command:
        case c.TypeGuess():
            return asking.guess(game, command)
        case Delivered() if command.step == game.step_number and game.step in (Step.COLLECT, Step.SEND):
            return go_on(game, at) if game.step is Step.SEND or at >= game.since + LAST_STROKE_SECONDS else []
        case SetPace() if command.by_itself != runs_by_itself(game):
            timer = [StepLengthened(REVEAL_SECONDS)] if command.by_itself and game.step is Step.REVEAL else []
            return [PaceSet(command.by_itself), *timer]
        case SkipWord(step=game.step_number) if game.step in (Step.SEND, *ASKING):
            return reveal(game, at, Outcome.SKIPPED)
        case c.TurnCommand() if game.turn(command.turn).pen_works:
            return _while_drawing(game, game.turn(command.turn), command, at)
    return []


def reveal(game: Contest, at: float, outcome: Outcome | None = None) -> list[e.Event]:
    def ending(turn: Turn) -> e.Event:
        if outcome or not turn.seats:
            return e.TurnEnded(turn.id, outcome or Outcome.UNASKED)
        winner = scoring.first_right(turn.guesses)
        return e.TurnEnded(turn.id, Outcome.GUESSED, winner.id) if winner else e.TurnEnded(turn.id, Outcome.MISSED)

    ended = [ending(turn) for turn in game.open_turns if turn.deal.word == game.word]
    step = game.next_step(Step.REVEAL, REVEAL_SECONDS if runs_by_itself(game) else None)
    return [*ended, step, scoring.scored(after(game, ended, at))]


def allowed(game: Contest, pupils: Set[PupilId], command: c.Command) -> bool:
    if not isinstance(command, c.TurnCommand) or not 1 <= command.turn <= len(game.turns):
        return False
    if isinstance(command, Flag):
        asked = asking.viewer(game, min(pupils))
        return asked is not None and command.turn in (asked.turn.id, game.drawing) and game.step is not Step.OVER
    own = game.turn(command.turn).deal.drawer in pupils
    return own and isinstance(command, c.FinishDrawing | c.PlaceCard | c.SeeMeaning | c.Swap)


def may_swap(game: Contest, turn: Turn) -> bool:
    return game.step is Step.DRAW and not turn.inked and bool(dealing.spare_words(game, turn.deal.drawer))


def _while_drawing(game: Contest, turn: Turn, command: c.TurnCommand, at: float) -> list[e.Event]:
    match command:
        case c.FinishDrawing() if turn.inked:
            return [e.PhaseBegan(turn.id, Phase.WAITING)]
        case c.FinishDrawing():
            raise Refused(translatable("Draw something first."))
        case c.PlaceCard() if turn.deal.around and not turn.inked:
            return place_card(turn, command.placement)
        case c.Swap() if may_swap(game, turn):
            drawer = turn.deal.drawer
            return [
                e.TurnEnded(turn.id, Outcome.SWAPPED),
                *dealing.deal_to_one(game, [drawer], dealing.spare_words(game, drawer)),
            ]
    return []


def _deal_to_latecomer(game: Contest, at: float) -> list[e.Event]:
    words = {turn.deal.word for turn in game.open_turns}
    if len(words) < 2 or (game.deadline or 0) - at < LATECOMERS_SECONDS:
        return []
    dealt = {turn.deal.drawer for turn in game.open_turns}
    late = next((group for group in game.on_devices.values() if dealt.isdisjoint(group)), None)
    return dealing.deal_to_one(game, late, words) if late else []


def _has_something_to_show(game: Contest) -> bool:
    return any(turn.has_drawing for turn in drawings_of(game, game.word))


def _end_unasked(turns: list[Turn]) -> list[e.Event]:
    return [e.TurnEnded(turn.id, Outcome.UNASKED) for turn in turns]


def word_seconds(settings: EveryoneSettings) -> float:
    """An estimate, with its reveal."""
    return (settings.answer_seconds + settings.letter_seconds) * TIMER_USED + REVEAL_SECONDS + 1


def words_that_fit(settings: EveryoneSettings, seconds: float, a_word: float) -> float:
    """In a round that begins with so many seconds left. Two may cut the last minute short, and one is no round."""
    for_words = seconds - settings.draw_seconds - CHANGEOVER_SECONDS
    fitting = (for_words - LAST_MINUTE) / a_word + 0.5
    return max(fitting, 2) if for_words - LAST_MINUTE / 3 >= 2 * a_word else 0


def _next_word(game: Contest, at: float) -> list[e.Event]:
    """Of this round, or else the next round, or else the last minute. A word with no drawing is dealt again."""
    left, a_word = seconds_left(game, at), seconds_a_word(game, word_seconds(game.settings))
    drawn = sorted({turn.deal.word for turn in game.open_turns if turn.has_drawing})
    if drawn and (game.round == 1 or left >= a_word - LAST_MINUTE / 3):
        word = chance(game).choice(drawn)
        drawings = [turn for turn in game.open_turns if turn.deal.word == word and turn.has_drawing]
        return [StepBegan(Step.SEND, DELIVERY_SECONDS, word), *asking.show(game, word, drawings)]
    events, to_deal = _end_unasked(game.open_turns), dealing.to_deal(game)
    fitting = words_that_fit(game.settings, left, a_word) if game.turns else inf
    if to_deal and fitting:
        if len(game.on_devices) >= 2:
            return [*events, StepBegan(Step.DRAW, game.settings.draw_seconds), *dealing.deal_round(game, fitting)]
        if not events and game.deadline is None:
            raise Refused(TOO_FEW)
        return [*events, StepBegan(Step.START)]
    seconds = min(max(left, LAST_MINUTE / 2), 2 * LAST_MINUTE if to_deal else LAST_MINUTE)
    return [*events, StepBegan(Step.QUESTIONS, round(seconds))]


def _finish(game: Contest) -> list[e.Event]:
    return [StepBegan(Step.OVER), e.GameEnded(Finale.TIME if dealing.to_deal(game) else Finale.ROUNDS, game.leaders)]


def is_free(game: Contest, pupil: PupilId) -> bool:
    """They have finished drawing, have the word, drew it, or came too late for it."""
    if game.step is Step.DRAW:
        eyes = game.sharers(pupil)
        return not any(turn.pen_works and turn.deal.drawer in eyes for turn in game.open_turns)
    if game.step in ASKING:
        viewer = asking.viewer(game, pupil)
        return not viewer or viewer.right is not None
    return game.step is Step.QUESTIONS


def words_to_ask(game: Contest, pupil: PupilId) -> list[int]:
    """Their own due words, and those that this game has revealed. Never one that is still to come."""

    def is_fit(word: int) -> bool:
        return can_ask(game.start.words[word], False) or best_drawing(drawings_of(game, word)) is not None

    return [*game.start.older_for.get(pupil, ()), *filter(is_fit, game.told_words(again=False))]


def _give_help(game: Contest) -> list[e.Event]:
    """The meaning, so that whoever could not read the drawing is still asked the word."""
    assert game.word is not None
    entry, seconds = game.start.words[game.word], game.settings.letter_seconds
    clearest = best_drawing(asking.shown(game))
    events: list[e.Event] = [game.next_step(Step.HELP, seconds, clearest.id if clearest else 0)]
    letter = first_letter(entry, game.start.language) or ""
    for turn in asking.shown(game):
        given = e.MeaningGiven(turn.id) if entry.meaning else e.HintGiven(turn.id, letter)
        events += [given, e.PhaseBegan(turn.id, Phase.GUESSING, seconds)]
    return events
