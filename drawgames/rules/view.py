"""The one place that decides what each viewer may see. Screens get a `View`, never the state."""

from dataclasses import dataclass

from drawgames.rules import guessing, referee, seating, whats_missing
from drawgames.rules.events import GameEnded, Rolled
from drawgames.rules.state import Game, Guess, Turn
from drawgames.rules.terms import Kind, Outcome, Phase, Placement, PupilId, Settings, SideId, TurnId
from drawgames.words.deck import Entry
from drawgames.words.notation import headword, key

PROJECTOR = None
Viewer = PupilId | None


@dataclass(frozen=True)
class SideView:
    id: SideId
    members: tuple[PupilId, ...]
    points: int
    held: str | None
    cards: tuple[Entry, ...]


@dataclass(frozen=True)
class TurnView:
    id: TurnId
    side: SideId
    drawer: PupilId
    phase: Phase
    outcome: Outcome | None
    colour: str
    number: int | None
    entry: Entry | None  # For the drawer, and for everyone once the turn has ended.
    swapped: Entry | None
    has_meaning: bool
    hint: str | None
    since: float
    deadline: float | None
    guessers: tuple[PupilId, ...]
    guesses: tuple[Guess, ...]
    new_answers: tuple[Guess, ...]
    winner: Guess | None
    placement: Placement | None
    page_shown: bool
    pen_works: bool
    card_moves: bool
    takes_guesses: bool
    may_swap: bool
    may_overrule: bool


@dataclass(frozen=True)
class View:
    settings: Settings
    language: str
    board: tuple[str, ...]
    categories: dict[str, str]
    bank: tuple[str, ...]
    sides: tuple[SideView, ...]
    absent: frozenset[PupilId]
    round: int
    current: TurnId
    turn: TurnView | None
    up: seating.Up | None
    roll: Rolled | None
    paused: bool
    may_undo: bool
    end: GameEnded | None


def view(game: Game, viewer: Viewer) -> View:
    drawing = (turn for turn in game.open_turns if turn.deal.drawer == viewer and turn.phase is Phase.DRAWING)
    turn = next(drawing, game.current_turn)
    start = game.start
    bank = warm_up(game) if start.settings.word_bank else []
    return View(
        settings=start.settings,
        language=start.language,
        board=start.board,
        categories=start.categories,
        bank=tuple(headword(entry.word, start.language) for entry in bank),
        sides=tuple(_side(game, side) for side in range(len(game.sides))),
        absent=game.absent,
        round=game.round,
        current=game.current,
        turn=_turn(game, turn, viewer) if turn else None,
        up=None if game.open_turns or game.end else seating.next_up(game),
        roll=game.roll,
        paused=game.paused,
        may_undo=game.before_ruling is not None,
        end=game.end,
    )


def warm_up(game: Game) -> list[Entry]:
    """All the game's words, in an order that says nothing about the deal."""
    return sorted(game.start.words, key=lambda entry: key(entry.word, game.start.language).casefold())


def word_sheet(game: Game) -> list[tuple[int, Entry]]:
    """For the teacher's printer alone."""
    return [(number, game.start.words[word]) for number, word in enumerate(game.start.sheet, 1)]


def _side(game: Game, side: SideId) -> SideView:
    cards = tuple(game.turn(card).deal.entry for card in game.score.won.get(side, ()))
    return SideView(side, game.sides[side], game.score.points(side), game.score.held.get(side), cards)


def _turn(game: Game, turn: Turn, viewer: Viewer) -> TurnView:
    deal, settings = turn.deal, game.settings
    knows = viewer == deal.drawer or turn.ending is not None
    missing = settings.kind is Kind.WHATS_MISSING
    before = game.turn(turn.id - 1) if turn.id > 1 and not settings.at_once else None
    judged = turn.outcome in (Outcome.GUESSED, Outcome.MISSED) and guessing.can_reopen(game, turn)
    return TurnView(
        id=turn.id,
        side=deal.side,
        drawer=deal.drawer,
        phase=turn.phase,
        outcome=turn.outcome,
        colour=deal.colour,
        number=deal.number,
        entry=deal.entry if knows else None,
        swapped=before.deal.entry if before and before.outcome is Outcome.SWAPPED else None,
        has_meaning=bool(deal.entry.meaning),
        hint=turn.hint,
        since=turn.since,
        deadline=None if turn.ending else turn.deadline,
        guessers=tuple(seat.pupil for seat in turn.seats if seat.pupil not in game.absent),
        guesses=tuple(guess for guess in turn.guesses if not guess.withdrawn),
        new_answers=tuple(guessing.new_answers(game, turn)) if turn.ending else (),
        winner=turn.winner,
        # On one screen the artist draws round a blank frame, which the class cannot help seeing.
        placement=turn.placement if missing and (knows or not settings.at_once) else None,
        page_shown=knows or not settings.at_once or turn.phase is Phase.GUESSING,
        pen_works=turn.pen_works and not game.paused,
        card_moves=missing and whats_missing.card_moves(turn),
        takes_guesses=guessing.takes_spoken_guesses(turn),
        may_swap=referee.may_swap(game, turn),
        may_overrule=not turn.ending or judged,
    )
