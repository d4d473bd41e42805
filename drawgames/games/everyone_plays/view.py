"""Decides what each viewer may see of Everyone Plays."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from drawgames.engine.drawing import needs_ruling, spelling
from drawgames.engine.result import Count, Standing, best_drawing, star
from drawgames.engine.state import Turn
from drawgames.engine.values import PROJECTOR, TEACHER, Outcome, Placement, PupilId, TurnId, Viewer
from drawgames.games.everyone_plays import asking, on_boards, on_devices, scoring
from drawgames.games.everyone_plays.asking import Try
from drawgames.games.everyone_plays.state import Contest, drawings_of, runs_by_itself
from drawgames.games.steps import TOLD, Step
from drawgames.games.steps.rules import StepView
from drawgames.words.deck import Entry
from drawgames.words.judge import Reason, Verdict, assess
from drawgames.words.notation import first_letter


@dataclass(frozen=True)
class OpenPage:
    """A page that is being drawn."""

    id: TurnId
    drawer: PupilId
    entry: Entry | None
    number: int | None
    placement: Placement | None
    pen_works: bool
    inked: bool
    finished: bool
    blanked: bool
    meaning_seen: bool
    may_swap: bool


@dataclass(frozen=True)
class DrawingView:
    id: TurnId
    shown: bool  # Or it is kept off this screen.
    drawer: PupilId | None = None
    entry: Entry | None = None
    placement: Placement | None = None
    read: Count | None = None
    points: int = 0
    star: bool = False
    fouled: bool = False
    blanked: bool = False
    flagged: bool | None = None  # False once the teacher has allowed it.


@dataclass(frozen=True)
class Asked:
    """A pupil's own question."""

    turn: TurnId
    drawings: list[DrawingView]
    tries: list[Try]
    left: int
    right: Try | None


@dataclass(frozen=True)
class TypedAnswer:
    """One thing that was typed, for the teacher to rule on. It names nobody."""

    text: str
    times: int
    right: bool
    turn: TurnId
    guess: int


@dataclass(frozen=True, kw_only=True)
class EveryoneView(StepView):
    round: int
    words_expected: int
    by_itself: bool
    total: int
    goal: int
    entry: Entry | None  # Once it is revealed.
    letter: str | None  # The help, for a word with no meaning.
    meaning: str | None
    easel: OpenPage | None
    # For a pupil
    points: int = 0
    asked: Asked | None = None
    own: DrawingView | None = None  # Their drawing of the word that the others are guessing.
    # For the class and the teacher
    drawers: tuple[int, int] = (0, 0)  # How many have finished, of how many.
    read: Count | None = None
    drawings: tuple[DrawingView, ...] = ()
    waiting_drawings: tuple[DrawingView, ...] = ()
    confusions: tuple[tuple[Entry, int], ...] = ()
    spellings: tuple[TypedAnswer, ...] = ()
    top: Sequence[Standing] = ()
    sharing: tuple[list[PupilId], ...] = ()  # The pupils on each device that has more than one.

    @property
    def sketches(self) -> frozenset[TurnId]:
        drawings = [*self.drawings, *self.waiting_drawings, self.own]
        drawings += self.asked.drawings if self.asked else []
        return frozenset(drawing.id for drawing in drawings if drawing and drawing.shown)


def view(game: Contest, viewer: Viewer, in_every_step: dict[str, Any]) -> EveryoneView:
    told = game.step in (*TOLD, Step.HEAR) or (game.step is Step.BOARDS_UP and not game.turns)
    word = game.word if told or viewer == TEACHER else None
    helped = game.start.words[game.word or 0] if game.step is Step.HELP else None
    # An older game that is resumed may have given the letter of a word that has a meaning.
    by_letter = helped and (not helped.meaning or any(turn.hint for turn in asking.shown(game)))
    shared = EveryoneView(
        **in_every_step,
        round=game.round,
        words_expected=game.settings.words,
        by_itself=runs_by_itself(game),
        total=scoring.total(game),
        goal=scoring.goal(game),
        entry=None if word is None else game.start.words[word],
        letter=first_letter(helped, game.start.language) if helped and by_letter else None,
        meaning=helped.meaning if helped and not by_letter and viewer is not PROJECTOR else None,
        easel=None,
        top=scoring.result(game).top if game.step is Step.REVEAL or viewer == TEACHER else (),
    )
    if isinstance(viewer, int):
        return _for_pupil(game, shared, viewer) if game.needs_devices else shared
    return (_for_class if game.needs_devices else _for_boards)(game, shared, viewer == TEACHER)


def _for_pupil(game: Contest, shared: EveryoneView, pupil: PupilId) -> EveryoneView:
    eyes = game.sharers(pupil)
    shared = replace(shared, points=game.points(game.side_of(pupil) or 0))
    if game.step is Step.DRAW:
        own = next((turn for turn in game.open_turns if turn.deal.drawer in eyes), None)
        return _at_easel(game, shared, own, knows=own.pen_works) if own else shared
    if game.word is None:
        return shared
    told = game.step is Step.REVEAL
    if asked := asking.viewer(game, pupil):
        # Whoever's drawing is blanked gets the best of the others.
        own = asked.turn if asked.turn.has_drawing else best_drawing(drawings_of(game, game.word))
        helps = game.drawing and game.step is Step.HELP and not asked.right and not game.turn(game.drawing).flagged
        turns = {turn.id: turn for turn in (own, game.turn(game.drawing) if helps else None) if turn}
        drawings = [_drawing(turn, told) for turn in turns.values() if turn.has_drawing]
        return replace(shared, asked=Asked(asked.turn.id, drawings, asked.tries, asked.left, asked.right))
    for turn in drawings_of(game, game.word):
        if eyes & turn.onlookers and turn.inked:
            starred = told and turn is star(game, drawings_of(game, game.word))
            points = scoring.drawing_points(turn) if told else 0
            has_count = turn in scoring.counted(drawings_of(game, game.word))
            read = Count.of(turn) if has_count else None
            return replace(shared, own=replace(_drawing(turn, told), read=read, star=starred, points=points))
    return shared


def _for_class(game: Contest, shared: EveryoneView, private: bool) -> EveryoneView:
    pages = game.open_turns
    shared = replace(shared, drawers=(sum(not turn.pen_works for turn in pages), len(pages)))
    shared = replace(shared, sharing=tuple(pupils for pupils in game.on_devices.values() if len(pupils) > 1))
    if private:
        # Every page has its place from the deal on, so that no Blank button moves under the teacher's hand.
        to_come = (turn for turn in pages if turn.deal.word != game.word)
        shared = replace(shared, waiting_drawings=tuple(map(_for_teacher, to_come)))
    if game.word is None:
        return shared
    turns, told = drawings_of(game, game.word), game.step is Step.REVEAL
    read = Count.of(*scoring.counted(turns))
    if not (told or private):
        return replace(shared, read=read)
    starred, drawings = star(game, drawings_of(game, game.word)) if told else None, []
    for turn in turns:
        if turn.has_drawing and turn.outcome is not Outcome.SKIPPED:
            # On the projector, only the star has a name.
            drawing = _for_teacher(turn) if private else replace(_drawing(turn, True), shown=not turn.flagged)
            drawings.append(replace(drawing, star=True, drawer=turn.deal.drawer) if turn is starred else drawing)
    return replace(
        shared,
        read=read,
        drawings=tuple(drawings),
        confusions=_confusions(game, turns),
        spellings=_spellings(turns, private),
    )


def _for_boards(game: Contest, shared: EveryoneView, private: bool) -> EveryoneView:
    last = game.current_turn
    shared = replace(shared, could_draw=tuple(on_boards.could_draw(game)))
    if game.step is Step.OVER:
        return shared
    return _at_easel(game, shared, last, knows=private) if last else shared


def _at_easel(game: Contest, shared: EveryoneView, turn: Turn, knows: bool) -> EveryoneView:
    easel = OpenPage(
        id=turn.id,
        drawer=turn.deal.drawer,
        entry=turn.deal.entry if knows else None,
        number=turn.deal.number,
        placement=turn.placement if turn.deal.around and knows else None,
        pen_works=turn.pen_works and not game.paused,
        inked=turn.inked,
        finished=not turn.pen_works,
        blanked=turn.blanked,
        meaning_seen=turn.meaning_seen,
        may_swap=on_devices.may_swap(game, turn),
    )
    return replace(shared, easel=easel, page=turn.id, pen_works=easel.pen_works)


def _drawing(turn: Turn, told: bool) -> DrawingView:
    """Its card is no part of it until the word is told."""
    return DrawingView(
        turn.id,
        shown=True,
        entry=turn.deal.entry if told else None,
        placement=turn.placement if told and turn.deal.around else None,
        fouled=turn.outcome is Outcome.FOUL,
        blanked=turn.blanked,
        flagged=turn.flagged,
    )


def _for_teacher(turn: Turn) -> DrawingView:
    return replace(_drawing(turn, True), drawer=turn.deal.drawer, read=Count.of(turn))


def _confusions(game: Contest, turns: list[Turn]) -> tuple[tuple[Entry, int], ...]:
    """Wrong guesses that are words which this game has revealed, in the list's own spelling."""
    revealed = [game.start.words[word] for word in game.told_words(again=False)]
    texts = Counter(g.text for turn in turns for g in turn.guesses if g.reason == Reason.OTHER_WORD and not g.right)
    counts: Counter[Entry] = Counter()
    for text, times in texts.items():
        language = game.start.language
        words = (one for one in revealed if assess(text or "", Entry(one.word), language).verdict is not Verdict.NO)
        if entry := next(words, None):
            counts[entry] += times
    return tuple(counts.most_common(3))


def _spellings(turns: list[Turn], private: bool) -> tuple[TypedAnswer, ...]:
    """The projector gets only the near misses: any other text could be anything."""
    found: dict[str, TypedAnswer] = {}
    for turn in turns:
        for guess in turn.guesses:
            if guess.text and needs_ruling(guess) and (private or guess.judged is Verdict.CLOSE):
                first = TypedAnswer(guess.text, 0, guess.right, turn.id, guess.id)
                known = found.setdefault(spelling(guess.text), first)
                found[spelling(guess.text)] = replace(known, times=known.times + 1)
    return tuple(found.values())
