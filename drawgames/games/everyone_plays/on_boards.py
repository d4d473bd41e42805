"""The rules on mini whiteboards: one draws and all write, or all hear the word and draw it."""

from drawgames.engine import commands as c
from drawgames.engine import events as e
from drawgames.engine.apply import after
from drawgames.engine.state import Game
from drawgames.engine.values import Finale, Job, Outcome, Phase, PupilId, Refused
from drawgames.games.everyone_plays import dealing, scoring
from drawgames.games.everyone_plays.steps import Step, begin, out_of_time, place, words_left
from drawgames.words.notation import key

WRITE_SECONDS, BOARDS_UP_SECONDS = 10, 4
ABOUT_HALF, ALL = 2, 4
BEFORE_ANSWER = (Step.READY, Step.SKETCH, Step.WRITE, Step.HEAR, Step.BOARDS_UP)


def due(game: Game, at: float) -> list[e.Event]:
    """If the drawer goes away before drawing, another draws in their place."""
    left = place(game).step is Step.READY and game.open_turns[0].deal.drawer in game.absent
    return _hand_to(game, dealing.next_drawer(game, _here(game))) if left and _here(game) else []


def go_on(game: Game, at: float) -> list[e.Event]:
    match place(game).step:
        case Step.READY:
            return [begin(game, Step.SKETCH, game.settings.board_seconds), e.PhaseBegan(game.current, Phase.DRAWING)]
        case Step.SKETCH:
            return [begin(game, Step.WRITE, WRITE_SECONDS), e.PhaseBegan(game.current, Phase.WAITING)]
        case Step.WRITE | Step.HEAR:
            return [begin(game, Step.BOARDS_UP, BOARDS_UP_SECONDS)]
        case Step.BOARDS_UP:
            return reveal(game, at)
    return _next_word(game, at)


def obey(game: Game, command: c.Command, at: float) -> list[e.Event]:
    now = place(game)
    match command:
        case c.MarkBoards(step=now.number) if now.step is Step.ANSWER and 0 <= command.mark <= ALL:
            marked = [e.BoardsMarked(command.mark)]
            return [*marked, scoring.scored(after(game, marked, at))]
        case c.MarkMissed(step=now.number) if now.step is Step.ANSWER and command.pupil in game.pupils:
            return [e.BoardMissed(command.pupil, command.on)]
        case c.SkipWord(step=now.number) if now.step in BEFORE_ANSWER:
            return reveal(game, at)
        case c.PickDrawer() if command.pupil in could_draw(game):
            return _hand_to(game, command.pupil)
    return []


def reveal(game: Game, at: float) -> list[e.Event]:
    now = place(game)
    assert now.word is not None
    entry = game.start.words[now.word]
    shown = e.BoardsShown(now.word, entry, key(entry, game.start.language), Job(game.settings.way), now.again)
    return [*(e.TurnEnded(turn.id, Outcome.UNASKED) for turn in game.open_turns), begin(game, Step.ANSWER), shown]


def could_draw(game: Game) -> list[PupilId]:
    ready = place(game).step is Step.READY
    return [pupil for pupil in _here(game) if pupil != game.open_turns[0].deal.drawer] if ready else []


def second_chances(game: Game) -> list[int]:
    now = place(game)
    low = [boards.word for boards in now.boards if not boards.again and 0 < boards.mark <= ABOUT_HALF]
    return [word for word in low if word not in now.words(again=True)]


def _here(game: Game) -> list[PupilId]:
    return [pupil for pupil in game.pupils if pupil not in game.absent]


def _hand_to(game: Game, drawer: PupilId) -> list[e.Event]:
    turn = game.open_turns[0]
    return [
        e.TurnEnded(turn.id, Outcome.UNASKED),
        begin(game, Step.READY),
        *dealing.deal(game, drawer, turn.deal.word, game.round + 1),
    ]


def _next_word(game: Game, at: float) -> list[e.Event]:
    now, left = place(game), words_left(game)
    again = now.again or not left or (bool(now.told) and out_of_time(game, at))
    words = second_chances(game) if again else left
    if not words:
        return [e.StepBegan(Step.OVER), e.GameEnded(Finale.TIME if left else Finale.ROUNDS, ())]
    if game.settings.way == Job.HEAR:
        return [e.StepBegan(Step.HEAR, game.settings.board_seconds, words[0], again)]
    if not _here(game):
        raise Refused("Nobody is here to draw. Bring a pupil back under Teacher, or end the game.")
    drawer = dealing.next_drawer(game, _here(game))
    return [e.StepBegan(Step.READY, None, words[0], again), *dealing.deal(game, drawer, words[0], game.round + 1)]
