"""The rules on mini whiteboards: one draws and all write, or all hear the word and draw it."""

from math import inf

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.values import Finale, Outcome, Phase, PupilId, Refused
from drawgames.games.everyone_plays import dealing
from drawgames.games.everyone_plays.events import EveryoneSettings, Way
from drawgames.games.everyone_plays.state import Contest, seconds_a_word, seconds_left, words_left
from drawgames.games.steps import BEFORE_ANSWER, BOARDS_UP_SECONDS, SkipWord, Step, StepBegan
from drawgames.games.steps.rules import show_answer
from drawgames.games.whiteboards import BoardTask

WRITE_SECONDS = 10
CHANGEOVER_SECONDS, PEEK_SECONDS = 10, 15  # Estimates, and no measurements.


def word_seconds(settings: EveryoneSettings) -> float:
    writing = PEEK_SECONDS + WRITE_SECONDS if settings.way == Way.WRITE else 0
    return settings.board_seconds + writing + BOARDS_UP_SECONDS + CHANGEOVER_SECONDS


def due(game: Contest, at: float) -> list[e.Event]:
    """If the drawer goes away before drawing, another draws in their place."""
    left = game.step is Step.READY and game.open_turns[0].deal.drawer in game.absent
    return _hand_to(game, dealing.next_drawer(game, _here(game))) if left and _here(game) else []


def go_on(game: Contest, at: float) -> list[e.Event]:
    match game.step:
        case Step.READY:
            return [game.next_step(Step.SKETCH, game.settings.board_seconds), e.PhaseBegan(game.current, Phase.DRAWING)]
        case Step.SKETCH:
            return [game.next_step(Step.WRITE, WRITE_SECONDS), e.PhaseBegan(game.current, Phase.WAITING)]
        case Step.WRITE | Step.HEAR:
            return [game.next_step(Step.BOARDS_UP, BOARDS_UP_SECONDS)]
        case Step.BOARDS_UP:
            return reveal(game, at)
    return _next_word(game, at)


def obey(game: Contest, command: c.Command, at: float) -> list[e.Event]:
    match command:
        case SkipWord(step=game.step_number) if game.step in BEFORE_ANSWER:
            return reveal(game, at)
        case c.PickDrawer() if command.pupil in could_draw(game):
            return _hand_to(game, command.pupil)
    return []


def reveal(game: Contest, at: float) -> list[e.Event]:
    ended = [e.TurnEnded(turn.id, Outcome.UNASKED) for turn in game.open_turns]
    return [*ended, *show_answer(game, BoardTask(game.settings.way))]


def could_draw(game: Contest) -> list[PupilId]:
    ready = game.step is Step.READY
    return [pupil for pupil in _here(game) if pupil != game.open_turns[0].deal.drawer] if ready else []


def _here(game: Contest) -> list[PupilId]:
    return [pupil for pupil in game.pupils if pupil not in game.absent]


def _hand_to(game: Contest, drawer: PupilId) -> list[e.Event]:
    turn = game.open_turns[0]
    return [
        e.TurnEnded(turn.id, Outcome.UNASKED),
        game.next_step(Step.READY),
        *dealing.deal(game, drawer, turn.deal.word, game.round + 1),
    ]


def _next_word(game: Contest, at: float) -> list[e.Event]:
    left, a_word = words_left(game), seconds_a_word(game, word_seconds(game.settings))
    fitting = seconds_left(game, at) / a_word + 0.5 if game.told else inf
    again = game.again or not left or fitting < len(game.second_chances) + 1  # They need their time too.
    words = [] if fitting < 1 else game.second_chances if again else left
    if not words:
        return [StepBegan(Step.OVER), e.GameEnded(Finale.TIME if left else Finale.ROUNDS, ())]
    if game.settings.way == Way.HEAR:
        return [StepBegan(Step.HEAR, game.settings.board_seconds, words[0], again)]
    if not _here(game):
        raise Refused("Nobody is here to draw. Bring a pupil back under Teacher, or end the game.")
    drawer = dealing.next_drawer(game, _here(game))
    return [StepBegan(Step.READY, None, words[0], again), *dealing.deal(game, drawer, words[0], game.round + 1)]
