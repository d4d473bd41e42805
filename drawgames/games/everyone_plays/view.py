"""Decides what each viewer may see of Everyone Plays. Its screens get a `View`, never the state."""

from collections import Counter
from dataclasses import dataclass, replace

from drawgames.engine.guessing import needs_ruling, spelling
from drawgames.engine.state import Game, Turn
from drawgames.engine.values import Outcome, Placement, PupilId, Settings, TurnId
from drawgames.engine.view import TEACHER, Viewer, word_bank
from drawgames.games.everyone_plays import asking, on_boards, on_devices, rules, scoring
from drawgames.games.everyone_plays.asking import Try
from drawgames.games.everyone_plays.dealing import devices
from drawgames.games.everyone_plays.scoring import Reading
from drawgames.games.everyone_plays.steps import ASKING, TOLD, Step, drawings_of, has_drawing, place, runs_by_itself
from drawgames.words.deck import Entry
from drawgames.words.judge import Reason, Verdict, judge
from drawgames.words.notation import first_letter

MOST_NAMED, ON_THE_WALL = 5, 6


@dataclass(frozen=True)
class Easel:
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
class Drawing:
    id: TurnId
    shown: bool  # Or it is kept off this screen.
    drawer: PupilId | None = None
    entry: Entry | None = None
    placement: Placement | None = None
    read: Reading | None = None
    points: int = 0
    star: bool = False
    fouled: bool = False
    blanked: bool = False
    flagged: bool | None = None  # False once the teacher has allowed it.


@dataclass(frozen=True)
class Asked:
    """A pupil's own question."""

    turn: TurnId
    drawings: list[Drawing]
    tries: list[Try]
    left: int
    right: Try | None


@dataclass(frozen=True)
class Spelling:
    """One thing that was typed, for the teacher to rule on. It names nobody."""

    text: str
    times: int
    right: bool
    turn: TurnId
    guess: int


@dataclass(frozen=True, kw_only=True)
class View:
    settings: Settings
    on_devices: bool
    number: int
    step: Step
    again: bool
    round: int
    words_told: int
    clock: tuple[float, float] | None
    paused: bool
    waiting: bool
    ended: bool
    by_itself: bool
    adds_time: bool
    may_skip: bool
    bank: tuple[str, ...]
    total: int
    entry: Entry | None  # Once it is revealed. At the end, the last word.
    letter: str | None
    easel: Easel | None
    # For a pupil
    points: int = 0
    asked: Asked | None = None
    own: Drawing | None = None  # Their drawing of the word that the others are guessing.
    # For the class and the teacher
    drawers: tuple[int, int] = (0, 0)  # How many have finished, of how many.
    read: Reading | None = None
    drawings: tuple[Drawing, ...] = ()
    waiting_drawings: tuple[Drawing, ...] = ()
    wall: tuple[Drawing, ...] = ()
    confusions: tuple[tuple[Entry, int], ...] = ()
    spellings: tuple[Spelling, ...] = ()
    top: tuple[tuple[list[PupilId], int], ...] = ()
    mark: int = 0
    best_total: int = 0  # What the marked words could have given.
    missed: frozenset[PupilId] | None = None  # None where it may not be marked.
    could_draw: tuple[PupilId, ...] = ()
    sharing: tuple[list[PupilId], ...] = ()  # The pupils on each device that has more than one.

    @property
    def page(self) -> TurnId:
        return self.easel.id if self.easel else 0

    @property
    def sketches(self) -> frozenset[TurnId]:
        drawings = [*self.drawings, *self.waiting_drawings, *self.wall, self.own]
        drawings += self.asked.drawings if self.asked else []
        return frozenset(drawing.id for drawing in drawings if drawing and drawing.shown)


def view(game: Game, viewer: Viewer) -> View:
    now = place(game)
    told = now.step in (*TOLD, Step.HEAR) or (now.step is Step.BOARDS_UP and not game.turns)
    word = now.told[-1][0] if now.step is Step.OVER and now.told else now.word if told or viewer == TEACHER else None
    hinted = now.step is Step.LETTER and now.word is not None
    shared = View(
        settings=game.settings,
        on_devices=game.needs_devices,
        number=now.number,
        step=now.step,
        again=now.again,
        round=game.round,
        words_told=len(now.words(again=False)),
        clock=None if now.deadline is None or game.end else (now.since, now.deadline),
        paused=game.paused,
        waiting=game.waiting,
        ended=game.end is not None,
        by_itself=runs_by_itself(game),
        adds_time=now.step in rules.ADDS_TIME,
        may_skip=now.step in (*ASKING, *on_boards.BEFORE_ANSWER),
        bank=word_bank(game),
        total=game.score.total,
        entry=None if word is None else game.start.words[word],
        letter=first_letter(game.start.words[now.word or 0], game.start.language) if hinted else None,
        easel=None,
        top=_top(game) if now.step in (Step.REVEAL, Step.OVER) or viewer == TEACHER else (),
    )
    if isinstance(viewer, int):
        return _for_pupil(game, shared, viewer) if game.needs_devices else shared
    shared = replace(shared, wall=_wall(game)) if game.end else shared
    return (_for_class if game.needs_devices else _for_boards)(game, shared, viewer == TEACHER)


def peek(game: Game, turn: TurnId) -> Entry | None:
    return next((own.deal.entry for own in game.open_turns if own.id == turn and own.deal.device is None), None)


def _for_pupil(game: Game, shared: View, pupil: PupilId) -> View:
    now, eyes = place(game), game.sharers(pupil)
    shared = replace(shared, points=game.score.points(game.side_of(pupil) or 0))
    if now.step is Step.DRAW:
        own = next((turn for turn in game.open_turns if turn.deal.drawer in eyes), None)
        return replace(shared, easel=_easel(game, own, knows=own.pen_works) if own else None)
    if now.word is None:
        return shared
    told = now.step is Step.REVEAL
    if asked := asking.questions(game).get(pupil):
        # Whoever's drawing is blanked gets the best of the others.
        own = asked.turn if has_drawing(asked.turn) else scoring.best(drawings_of(game, now.word))
        helps = now.drawing and now.step is Step.LETTER and not asked.right and not game.turn(now.drawing).flagged
        turns = {turn.id: turn for turn in (own, game.turn(now.drawing) if helps else None) if turn}
        drawings = [_drawing(turn, told) for turn in turns.values() if has_drawing(turn)]
        return replace(shared, asked=Asked(asked.turn.id, drawings, asked.tries, asked.left, asked.right))
    for turn in drawings_of(game, now.word):
        if eyes & turn.onlookers and turn.inked:
            star = told and not now.again and turn is _starred(game, now.word)
            points = scoring.drawing_points(turn) if told and not now.again else 0
            has_count = not now.again and turn in scoring.counted(drawings_of(game, now.word))
            read = scoring.reading(turn) if has_count else None
            return replace(shared, own=replace(_drawing(turn, told), read=read, star=star, points=points))
    return shared


def _for_class(game: Game, shared: View, private: bool) -> View:
    now, pages = place(game), game.open_turns
    shared = replace(shared, drawers=(sum(not turn.pen_works for turn in pages), len(pages)))
    shared = replace(shared, sharing=tuple(pupils for pupils in devices(game).values() if len(pupils) > 1))
    if private:
        # Every page has its place from the deal on, so that no Blank button moves under the teacher's hand.
        to_come = (turn for turn in pages if turn.deal.word != now.word)
        shared = replace(shared, waiting_drawings=tuple(map(_for_teacher, to_come)))
    if now.word is None:
        return shared
    turns, told = drawings_of(game, now.word), now.step is Step.REVEAL
    if now.again:
        questions = asking.questions(game).items()
        asked = {game.devices.get(pupil): one for pupil, one in questions if one.tries or pupil not in game.offline}
        read, turns = Reading(len(asked), sum(bool(one.right) for one in asked.values())), [game.turn(now.drawing)]
    else:
        read = scoring.reading(*scoring.counted(turns))
    if not (told or private):
        return replace(shared, read=read)
    star, drawings = _starred(game, now.word) if told else None, []
    for turn in turns:
        if has_drawing(turn) and turn.outcome is not Outcome.SKIPPED:
            # On the projector, only the star has a name.
            drawing = _for_teacher(turn) if private else replace(_drawing(turn, True), shown=not turn.flagged)
            drawings.append(replace(drawing, star=True, drawer=turn.deal.drawer) if turn is star else drawing)
    asked_now = [] if now.again else turns
    return replace(
        shared,
        read=read,
        drawings=tuple(drawings),
        confusions=_confusions(game, asked_now),
        spellings=_spellings(asked_now, private),
    )


def _for_boards(game: Game, shared: View, private: bool) -> View:
    now, last = place(game), game.current_turn
    marked = [boards for boards in now.boards if boards.mark]
    shared = replace(shared, best_total=on_boards.ALL * len(marked), could_draw=tuple(on_boards.could_draw(game)))
    if now.step is Step.OVER:
        return shared
    if now.step is Step.ANSWER:
        missed = now.boards[-1].missed if private or game.settings.private_screen else None
        shared = replace(shared, mark=now.boards[-1].mark, missed=missed)
    return replace(shared, easel=_easel(game, last, knows=private) if last else None)


def _wall(game: Game) -> tuple[Drawing, ...]:
    """The stars, or on whiteboards the drawings of the words that most got."""
    now = place(game)
    if game.needs_devices:
        stars = filter(None, (_starred(game, word) for word in now.words(again=False)))
        best = sorted(stars, key=lambda turn: -scoring.reading(turn).share)
    else:
        well = {boards.word: boards.mark for boards in now.boards if boards.mark > on_boards.ABOUT_HALF}
        turns = (turn for word in sorted(well, key=lambda word: -well[word]) for turn in _of_those_here(game, word))
        best = list(filter(has_drawing, turns))
    return tuple(replace(_drawing(turn, True), drawer=turn.deal.drawer) for turn in best[:ON_THE_WALL])


def _of_those_here(game: Game, word: int) -> list[Turn]:
    """A pupil who was removed or deleted is not celebrated."""
    return [turn for turn in drawings_of(game, word) if turn.deal.drawer not in game.absent]


def _easel(game: Game, turn: Turn, knows: bool) -> Easel:
    return Easel(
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


def _drawing(turn: Turn, told: bool) -> Drawing:
    """Its card is no part of it until the word is told."""
    return Drawing(
        turn.id,
        shown=True,
        entry=turn.deal.entry if told else None,
        placement=turn.placement if told and turn.deal.around else None,
        fouled=turn.outcome is Outcome.FOUL,
        blanked=turn.blanked,
        flagged=turn.flagged,
    )


def _for_teacher(turn: Turn) -> Drawing:
    return replace(_drawing(turn, True), drawer=turn.deal.drawer, read=scoring.reading(turn))


def _starred(game: Game, word: int) -> Turn | None:
    best = scoring.best(_of_those_here(game, word))
    return best if best and scoring.reading(best).got else None


def _top(game: Game) -> tuple[tuple[list[PupilId], int], ...]:
    """The top five, but at most half the players."""
    places = game.places()
    return tuple(place for place in places[: min(MOST_NAMED, len(places) // 2)] if place[1])


def _confusions(game: Game, turns: list[Turn]) -> tuple[tuple[Entry, int], ...]:
    """Wrong guesses that are words which this game has revealed, in the list's own spelling."""
    revealed = [game.start.words[word] for word in place(game).words(again=False)]
    texts = Counter(g.text for turn in turns for g in turn.guesses if g.reason == Reason.OTHER_WORD and not g.right)
    counts: Counter[Entry] = Counter()
    for text, times in texts.items():
        words = (one for one in revealed if judge(text or "", one.word, game.start.language) is not Verdict.NO)
        if entry := next(words, None):
            counts[entry] += times
    return tuple(counts.most_common(3))


def _spellings(turns: list[Turn], private: bool) -> tuple[Spelling, ...]:
    """The projector gets only the near misses: any other text could be anything."""
    found: dict[str, Spelling] = {}
    for turn in turns:
        for guess in turn.guesses:
            if guess.text and needs_ruling(guess) and (private or guess.judged is Verdict.CLOSE):
                first = Spelling(guess.text, 0, guess.right, turn.id, guess.id)
                known = found.setdefault(spelling(guess.text), first)
                found[spelling(guess.text)] = replace(known, times=known.times + 1)
    return tuple(found.values())
