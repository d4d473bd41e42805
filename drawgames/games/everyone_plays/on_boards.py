"""The rules on mini whiteboards: one draws and all write, or all hear the word and draw it."""

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.values import Finale, Outcome, Phase, PupilId, Refused
from drawgames.games.everyone_plays import dealing, scoring
from drawgames.games.everyone_plays.events import SkipWord, Step, StepBegan, Way
from drawgames.games.everyone_plays.state import Contest, begin, out_of_time, words_left
from drawgames.games.whiteboards import (
    ABOUT_HALF,
    ALL,
    BoardMissed,
    BoardsMarked,
    BoardsShown,
    BoardTask,
    MarkBoards,
    MarkMissed,
)
from drawgames.words.notation import key

WRITE_SECONDS, BOARDS_UP_SECONDS = 10, 4
BEFORE_ANSWER = (Step.READY, Step.SKETCH, Step.WRITE, Step.HEAR, Step.BOARDS_UP)


def due(game: Contest, at: float) -> list[e.Event]:
    """If the drawer goes away before drawing, another draws in their place."""
    left = game.step is Step.READY and game.open_turns[0].deal.drawer in game.absent
    return _hand_to(game, dealing.next_drawer(game, _here(game))) if left and _here(game) else []


def go_on(game: Contest, at: float) -> list[e.Event]:
    match game.step:
        case Step.READY:
            return [begin(game, Step.SKETCH, game.settings.board_seconds), e.PhaseBegan(game.current, Phase.DRAWING)]
        case Step.SKETCH:
            return [begin(game, Step.WRITE, WRITE_SECONDS), e.PhaseBegan(game.current, Phase.WAITING)]
        case Step.WRITE | Step.HEAR:
            return [begin(game, Step.BOARDS_UP, BOARDS_UP_SECONDS)]
        case Step.BOARDS_UP:
            return reveal(game, at)
    return _next_word(game, at)


def obey(game: Contest, command: c.Command, at: float) -> list[e.Event]:
    match command:
        case MarkBoards(step=game.step_number) if game.step is Step.ANSWER and 0 <= command.mark <= ALL:
            marked = [BoardsMarked(command.mark)]
            return [*marked, scoring.scored(after(game, marked, at))]
        case MarkMissed(step=game.step_number) if game.step is Step.ANSWER and command.pupil in game.pupils:
            return [BoardMissed(command.pupil, command.on)]
        case SkipWord(step=game.step_number) if game.step in BEFORE_ANSWER:
            return reveal(game, at)
        case c.PickDrawer() if command.pupil in could_draw(game):
            return _hand_to(game, command.pupil)
    return []


def reveal(game: Contest, at: float) -> list[e.Event]:
    assert game.word is not None
    entry = game.start.words[game.word]
    shown = BoardsShown(game.word, entry, key(entry, game.start.language), BoardTask(game.settings.way), game.again)
    return [*(e.TurnEnded(turn.id, Outcome.UNASKED) for turn in game.open_turns), begin(game, Step.ANSWER), shown]


def could_draw(game: Contest) -> list[PupilId]:
    ready = game.step is Step.READY
    return [pupil for pupil in _here(game) if pupil != game.open_turns[0].deal.drawer] if ready else []


def second_chances(game: Contest) -> list[int]:
    low = [boards.word for boards in game.boards if not boards.again and 0 < boards.mark <= ABOUT_HALF]
    return [word for word in low if word not in game.told_words(again=True)]


def _here(game: Contest) -> list[PupilId]:
    return [pupil for pupil in game.pupils if pupil not in game.absent]


def _hand_to(game: Contest, drawer: PupilId) -> list[e.Event]:
    turn = game.open_turns[0]
    return [
        e.TurnEnded(turn.id, Outcome.UNASKED),
        begin(game, Step.READY),
        *dealing.deal(game, drawer, turn.deal.word, game.round + 1),
    ]


def _next_word(game: Contest, at: float) -> list[e.Event]:
    left = words_left(game)
    again = game.again or not left or (bool(game.told) and out_of_time(game, at))
    words = second_chances(game) if again else left
    if not words:
        return [StepBegan(Step.OVER), e.GameEnded(Finale.TIME if left else Finale.ROUNDS, ())]
    if game.settings.way == Way.HEAR:
        return [StepBegan(Step.HEAR, game.settings.board_seconds, words[0], again)]
    if not _here(game):
        raise Refused("Nobody is here to draw. Bring a pupil back under Teacher, or end the game.")
    drawer = dealing.next_drawer(game, _here(game))
    return [StepBegan(Step.READY, None, words[0], again), *dealing.deal(game, drawer, words[0], game.round + 1)]
