"""Decides what each viewer may see of a game of turns."""

from dataclasses import dataclass
from itertools import chain
from math import ceil

from msgspec.structs import replace

from drawgames.engine.events import GameEnded
from drawgames.engine.state import Guess, Turn
from drawgames.engine.values import (
    PROJECTOR,
    TEACHER,
    DeviceId,
    Finale,
    Outcome,
    Phase,
    Placement,
    PupilId,
    SideId,
    TurnId,
    Viewer,
)
from drawgames.engine.view import View, in_every_view, word_bank
from drawgames.games.turns import guessing, order, referee, rulings
from drawgames.games.turns.referee import lacks_players
from drawgames.games.turns.state import TurnGame, colour_of
from drawgames.words.deck import Entry
from drawgames.words.judge import Verdict

MOST_IN_BANK = 60  # As many words as the projector can show beside a large page.


@dataclass(frozen=True)
class SideView:
    id: SideId
    members: tuple[PupilId, ...]
    points: int


@dataclass(frozen=True)
class PageView:
    """What anyone may know of an open turn."""

    id: TurnId
    drawer: PupilId
    phase: Phase
    since: float
    deadline: float | None


@dataclass(frozen=True)
class TurnView:
    id: TurnId
    side: SideId
    drawer: PupilId
    device: DeviceId | None
    phase: Phase
    outcome: Outcome | None
    colour: str
    number: int | None
    entry: Entry | None  # For the drawer, and for everyone once the turn has ended.
    swapped: Entry | None
    has_meaning: bool
    meaning_seen: bool
    hint: str | None
    since: float
    deadline: float | None
    guessers: tuple[PupilId, ...]  # Those who can score.
    may_guess: tuple[PupilId, ...]  # Those of the viewer's pupils who can still answer.
    was_shown: bool  # It has been reopened, so a typed guess would be a copy.
    got_it: tuple[PupilId, ...]  # Those who can score, and have it.
    also_right: tuple[PupilId, ...]  # Those who have it, but answer only for the record.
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


@dataclass(frozen=True, kw_only=True)
class TurnsView(View):
    score: object  # The game's own.
    sides: tuple[SideView, ...]
    absent: frozenset[PupilId]
    round: int
    current: TurnId
    turn: TurnView | None
    pages: tuple[PageView, ...]
    fouled: bool  # The viewer's own page of this round was fouled, and another page is showing.
    offline: frozenset[PupilId]
    played_out: bool  # Going on ends the game.
    up: order.Up | None
    goes_on: PupilId | None
    asking_who: bool
    lonely: bool
    may_undo: bool
    left_drawer: PupilId | None  # Has just been marked away, which Undo takes back.
    end: GameEnded | None

    @property
    def playing(self) -> list[SideView]:
        """A side whose members have all left is shown nowhere."""
        return [side for side in self.sides if not self.absent.issuperset(side.members)]


def view(game: TurnGame, viewer: Viewer, page: TurnId = 0) -> TurnsView:
    """An artist sees their own page while they draw. The teacher can ask for any open `page`."""
    eyes = game.sharers(viewer) if isinstance(viewer, int) else set()
    own = (turn for turn in game.open_turns if turn.deal.drawer in eyes and turn.phase is Phase.DRAWING)
    asked = (turn for turn in game.open_turns if viewer == TEACHER and turn.id == page)
    turn = next(chain(own, asked), game.current_turn)
    if turn and turn.ending and turn.phase is Phase.DRAWING and game.open_turns:
        turn = game.open_turns[0]  # A page that was dropped while the others are still being drawn.
    seen, played_out = _turn(game, turn, viewer, eyes) if turn else None, referee.is_played_out(game)
    # The projector's clock runs until the last artist's does.
    timed = (one for one in (game.open_turns if viewer is PROJECTOR else [turn]) if one and not one.ending)
    clocks = [(one.since, one.deadline) for one in timed if one.deadline is not None]
    last_ended = turn.ending.at if turn and turn.ending else None
    ended_between_words = game.end and game.end.finale is Finale.TEACHER and last_ended != game.ended_at
    fouls = (t for t in game.turns if t.outcome is Outcome.FOUL and t.deal.round == game.round and t is not turn)
    shared = in_every_view(game, last_word_shows=not ended_between_words)
    shared["bank"] = _part_of_bank(game, turn, shared["bank"])
    return TurnsView(
        **shared,
        page=seen.id if seen and seen.page_shown else 0,
        pen_works=bool(seen and seen.pen_works),
        clock=max(clocks, key=lambda clock: clock[1], default=None),
        could_draw=() if isinstance(viewer, int) else tuple(order.could_draw(game)),
        score=game.rules.score_view(game),
        sides=tuple(SideView(side, members, game.points(side)) for side, members in enumerate(game.sides)),
        absent=game.out,
        round=game.round,
        current=game.current,
        turn=seen,
        pages=tuple(PageView(t.id, t.deal.drawer, t.phase, t.since, t.deadline) for t in game.open_turns),
        fouled=game.rules.pages_are_private and any(t.deal.drawer in eyes for t in fouls),
        offline=game.offline,
        played_out=played_out,
        up=None if game.open_turns or game.end else order.next_up(game),
        goes_on=None if played_out else order.who_goes_on(game),
        asking_who=game.asking_who,
        lonely=lacks_players(game),
        may_undo=game.may_undo,
        left_drawer=rulings.left_before_drawing(game),
        end=game.end,
    )


def _part_of_bank(game: TurnGame, turn: Turn | None, bank: tuple[str, ...]) -> tuple[str, ...]:
    """A long bank is split into fixed parts, and a turn shows the part that has its word."""
    if len(bank) <= MOST_IN_BANK:
        return bank
    if not turn or turn.phase is Phase.READY:
        return ()
    parts = ceil(len(bank) / MOST_IN_BANK)
    place = word_bank(game).index(game.start.words[turn.deal.word])
    return bank[place % parts :: parts]


def _turn(game: TurnGame, turn: Turn, viewer: Viewer, eyes: set[PupilId]) -> TurnView:
    deal = turn.deal
    draws = deal.drawer in eyes
    knows = draws or viewer == TEACHER or turn.ending is not None
    rules = game.rules
    private_page = rules.pages_are_private and deal.device is not None
    before = game.turn(turn.id - 1) if turn.id > 1 and not private_page else None

    def seen(guess: Guess) -> Guess:
        if guess.device is None or guess.guesser in eyes or viewer == TEACHER:
            return guess
        # The artist answers wrong guesses, and after the turn the teacher can accept one on the shared screen.
        listed = viewer is PROJECTOR and turn.ending is not None and guess.verdict is Verdict.NO
        rules_on_it = (rules.artist_answers and draws) or listed
        wrong = guess.judged is Verdict.NO and not guess.right
        return guess if wrong and rules_on_it else replace(guess, text=None, reason="")

    right = dict.fromkeys(guess.guesser for guess in turn.guesses if guess.right and guess.guesser is not None)
    shows_answers = turn.ending and viewer in (PROJECTOR, TEACHER)
    return TurnView(
        id=turn.id,
        side=deal.side,
        drawer=deal.drawer,
        device=deal.device,
        phase=turn.phase,
        outcome=turn.outcome,
        colour=colour_of(turn),
        number=deal.number,
        entry=deal.entry if knows else None,
        swapped=before.deal.entry if before and before.outcome is Outcome.SWAPPED else None,
        has_meaning=bool(deal.entry.meaning),
        meaning_seen=turn.meaning_seen,
        hint=turn.hint,
        since=turn.since,
        deadline=None if turn.ending else turn.deadline,
        guessers=tuple(game.scorers(turn)),
        may_guess=tuple(pupil for pupil in sorted(eyes) if guessing.may_guess(game, turn, pupil)),
        was_shown=turn.shown_at is not None,
        got_it=tuple(pupil for pupil in right if turn.scores(pupil)),
        also_right=tuple(pupil for pupil in right if not turn.scores(pupil)),
        guesses=tuple(seen(guess) for guess in turn.guesses if not guess.withdrawn),
        new_answers=tuple(g for g in map(seen, rulings.new_answers(game, turn)) if g.text) if shows_answers else (),
        winner=turn.winner and seen(turn.winner),
        # On the shared screen the artist draws round a blank frame, which the class cannot help seeing.
        placement=turn.placement if rules.has_card and (knows or not private_page) else None,
        page_shown=knows or not private_page or turn.phase is Phase.GUESSING,
        pen_works=turn.pen_works and not game.paused,
        card_moves=rules.has_card and not turn.ending and turn.before_ink,
        takes_guesses=guessing.takes_spoken_guesses(turn),
        may_swap=referee.may_swap(game, turn),
        may_overrule=not turn.ending or rulings.can_reopen(game, turn),
    )
