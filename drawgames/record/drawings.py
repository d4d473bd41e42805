"""The record read drawing by drawing, with each guesser's chance at it. Every table and report starts here."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter

from drawgames.engine import events as e
from drawgames.engine.result import Showing
from drawgames.engine.state import Guess, Turn
from drawgames.engine.values import PLAYED, DeviceId, Mode, Outcome, Phase, PupilId
from drawgames.games.questions import Copied, QuestionEvent
from drawgames.games.whiteboards import ABOUT_HALF, ALL, BoardMissed, BoardsMarked, BoardsShown
from drawgames.record.classes import deleted
from drawgames.record.questions import Question, questions_in
from drawgames.record.scope import Scope
from drawgames.record.store import GameRow, Record, Stored, Stretch
from drawgames.words.deck import Entry
from drawgames.words.notation import key

WordId = tuple[str, str]
"""A word's language and key."""

ROUNDING = 0.01
_HAS_BOARDS = """SELECT 1 FROM events WHERE game_id = ? AND body GLOB '{"type":"BoardsShown"*' LIMIT 1"""


class Ended(StrEnum):
    """Why a guesser's chance ended."""

    RIGHT = "right"
    BELL = "bell"
    TRIES = "tries"  # They had none left.
    BEATEN = "beaten"  # Another's right answer ended the turn.
    AWAY = "away"  # They had left, or their device had.
    STOPPED = "stopped"  # The teacher went on before the bell.


@dataclass(slots=True)
class Attempt:
    """One guesser's chance at one drawing. A shared device is one guesser."""

    pupils: tuple[PupilId, ...]
    on_device: bool
    guesses: list[Guess]
    right: Guess | None
    correct: bool  # Right, and not after the first right guess had ended the turn.
    seconds: float  # To the right guess or the end of the attempt, without time offline.
    ended: Ended
    whole: bool  # They had a fair chance, so a miss says something about them.
    fresh: bool  # The word had not been shown to them earlier in the lesson.


@dataclass(slots=True)
class Drawing:
    game: GameRow
    turn: Turn
    language: str
    word_bank: bool
    utc: float  # When the turn ended, or was dealt if it has not.
    began: float  # The playing time at which the pen first worked.
    room: frozenset[PupilId]  # Those in the game when the turn ended, who were all shown the word.
    guess_times: list[float]  # UTC, by the guess's id.
    erased: bool  # Its drawer has been deleted, and its ink with them.
    devices: dict[
        PupilId, DeviceId
    ]  # Leaves out a pupil who began their part in it on one device and ended it on another.
    showing: Showing
    copied_by: set[PupilId]  # Those who typed its word out after a miss, at any time in the game.
    all_attempts: list[Attempt] = field(default_factory=list)
    fouled_attempts: list[Attempt] = field(default_factory=list)  # They were made, and are no evidence.
    lesson: Stretch = field(init=False)
    word: WordId = field(init=False)

    def __post_init__(self) -> None:
        self.lesson = self.game.stretch_at(self.utc)
        # From the entry and not as it was stored, so that a better reading does not split a word's history.
        self.word = self.language, key(self.entry, self.language)

    @property
    def has_picture(self) -> bool:
        return self.turn.has_drawing and not self.turn.flagged and not self.erased

    @property
    def mark(self) -> int | None:
        """Where the class wrote its word on whiteboards. 0 if the teacher just went on."""
        return None if self.turn.share_by_eye is None else round(self.turn.share_by_eye * ALL)

    @property
    def has_card(self) -> bool:
        """Whether it was drawn around its card."""
        return self.game.rules.has_card or self.turn.deal.around

    @property
    def id(self) -> str:
        return f"{self.game.id}-{self.turn.id}"

    @property
    def key(self) -> str:
        return self.word[1]

    @property
    def entry(self) -> Entry:
        return self.turn.deal.entry

    @property
    def drawer(self) -> PupilId:
        return self.turn.deal.drawer

    @property
    def played(self) -> bool:
        unseen = self.showing.together and bool(self.turn.seats) and not self.turn.asked()
        return self.turn.outcome in PLAYED and self.showing.played and not unseen

    @property
    def put(self) -> bool:
        """It was shown at once with its word's other drawings, and the class had a go at them."""
        return self.showing.together and self.showing.played

    @property
    def count(self) -> tuple[int, int]:
        """How many got it, of how many. Where all guess at once, a foul leaves the count that the class saw."""
        if self.put and self.turn.outcome is Outcome.FOUL:
            right = [any(guess.right for guess in guesses) for _, guesses in self.turn.asked()]
        else:
            right = [attempt.correct for attempt in self.attempts]
        return sum(right), len(right)

    @property
    def mode(self) -> Mode:
        return Mode.FIRST if self.turn.is_race else Mode.EVERYONE

    @property
    def attempts(self) -> list[Attempt]:
        """When everyone answers, a pupil with no device has no way to."""
        return (
            self.all_attempts
            if self.mode is Mode.FIRST
            else [attempt for attempt in self.all_attempts if attempt.on_device]
        )

    @property
    def first_right(self) -> Guess | None:
        return self.turn.first_to_get


def read_drawings(record: Record, scope: Scope) -> list[Drawing]:
    return read_play(record, scope)[0]


def read_play(record: Record, scope: Scope) -> tuple[list[Drawing], list[Question]]:
    """Every turn but those that were put to nobody, and every question, in the order they ended."""
    games, gone = record.games(), deleted(record)
    # A whole lesson is read even for one of its games, to know who had already seen a word.
    lessons = {stretch.lesson_id for game in games for stretch in scope.stretches(game)}
    games = [game for game in games if scope.class_id in (None, game.class_id)]
    games = [game for game in games if any(stretch.lesson_id in lessons for stretch in game.stretches)]
    played: list[Drawing | Question] = []
    for game in games:
        history = record.history(game.id)
        played += sorted(_drawings(game, history, gone), key=attrgetter("turn.id"))
        played += questions_in(game, history)
    found: list[Drawing] = []
    asked: list[Question] = []
    in_scope = {game.id: scope.stretches(game) for game in games}
    seen: dict[tuple[int, WordId], dict[PupilId, object]] = defaultdict(dict)  # And at which showing, first.
    for one in sorted(played, key=attrgetter("utc")):
        shown_to = seen[one.lesson.lesson_id, one.word]
        if isinstance(one, Question):
            one.fresh = shown_to.keys().isdisjoint(one.pupils)
            shown_to.update(dict.fromkeys(one.pupils))
            asked += [one] * (one.lesson in in_scope[one.game.id])
            continue
        drawing = one
        showing, turn = drawing.showing, drawing.turn
        unasked = turn.outcome is Outcome.UNASKED and not turn.guesses and turn.share_by_eye is None
        if drawing.lesson in in_scope[drawing.game.id] and not unasked:
            knew = {pupil for pupil, first in shown_to.items() if first is not showing}
            drawing.all_attempts = list(_attempts(drawing, knew)) if drawing.played else []
            if turn.outcome is Outcome.FOUL:
                drawing.fouled_attempts = list(_attempts(drawing, knew))
            found.append(drawing)
        for pupil in drawing.room:
            shown_to.setdefault(pupil, showing)
    return found, asked


def _drawings(row: GameRow, events: list[Stored], gone: set[PupilId]) -> list[Drawing]:
    # Questions are most of a game's events, and change no drawing.
    first, *history = (stored for stored in events if not isinstance(stored.event, QuestionEvent))
    assert isinstance(first.event, e.GameStarted)
    game = row.rules.begin(first.event)
    utc: dict[int, float] = {}
    began: dict[int, float] = {}
    rooms: dict[int, frozenset[PupilId]] = {}
    guess_times: dict[int, list[float]] = defaultdict(list)
    devices: dict[int, dict[PupilId, DeviceId]] = {}
    seated = dict(game.devices)
    copied_by: dict[int, set[PupilId]] = defaultdict(set)
    for copy in (stored.event for stored in events if isinstance(stored.event, Copied)):
        copied_by[copy.word].update((copy.guesser, *copy.beside))
    for stored in history:
        event = stored.event
        game = row.rules.apply(game, event, stored.at)
        if isinstance(event, e.Guessed):
            guess_times[event.turn].append(stored.utc)
        elif isinstance(event, e.PhaseBegan) and event.phase in (Phase.DRAWING, Phase.LIVE):
            began.setdefault(event.turn, stored.at)
        elif isinstance(event, e.Dealt):
            utc[event.turn], devices[event.turn] = stored.utc, seated
        elif isinstance(event, e.Seated):
            seated = dict(game.devices)
            for turn in game.open_turns if event.device else ():
                begun = turn.deal.drawer == event.pupil or any(guess.guesser == event.pupil for guess in turn.guesses)
                if not begun:
                    devices[turn.id] = devices[turn.id] | {event.pupil: seated[event.pupil]}
                elif devices[turn.id].get(event.pupil) != event.device:
                    devices[turn.id] = {pupil: own for pupil, own in devices[turn.id].items() if pupil != event.pupil}
        elif isinstance(event, e.TurnEnded):
            utc[event.turn] = stored.utc
            rooms[event.turn] = frozenset(game.pupils) - game.absent
    return [
        Drawing(
            game=row,
            turn=turn,
            language=game.start.language,
            word_bank=game.settings.word_bank,
            utc=utc[turn.id],
            began=began.get(turn.id, turn.since),
            room=rooms.get(turn.id, frozenset()) if showing.told else turn.onlookers,
            guess_times=guess_times[turn.id],
            erased=turn.deal.drawer in gone,
            devices=devices[turn.id],
            showing=showing,
            copied_by=copied_by[turn.deal.word],
        )
        for showing in row.rules.showings(game)
        for turn in showing.turns
    ]


def _attempts(drawing: Drawing, seen: set[PupilId]) -> Iterator[Attempt]:
    turn, race = drawing.turn, drawing.mode is Mode.FIRST
    winner = turn.winner if turn.winner and not turn.winner.copied else None
    # An overrule can make an early guess the winner, and in a race nobody's chance outlasts the winner's.
    end = winner.seconds if race and winner else turn.length
    for_all = _why_it_ended(turn, beaten=winner is not None and (race or _was_given_away(turn)))
    had_gaps, gone = {gap.pupil for gap in turn.absences}, {gap.pupil for gap in turn.absences if gap.end is None}
    for seats, guesses in turn.asked():
        pupils = tuple(seat.pupil for seat in seats)
        right = next((guess for guess in guesses if guess.right), None)
        correct = right is not None and (not race or right is winner)
        seconds = right.seconds if right and correct else end
        if had_gaps.issuperset(pupils):
            seconds = max(turn.seconds_present(pupil, seconds) for pupil in pupils)
        if correct:
            ended = Ended.RIGHT
        elif turn.uses_up_tries(guesses):
            # The word did not wait for them, and more time would not have helped.
            ended, seconds = Ended.TRIES, max(seconds, turn.time_limit)
        else:
            ended = Ended.AWAY if gone.issuperset(pupils) and for_all is not Ended.BEATEN else for_all
        # The teacher goes on when the class has had its go, which can be well before the bell.
        had_a_go = drawing.put or ended is Ended.STOPPED
        enough = seconds >= (turn.fair_seconds if had_a_go else min(turn.time_limit, end) - ROUNDING)
        if ended is Ended.BEATEN:
            enough = seconds >= turn.time_limit - ROUNDING
        whole = turn.has_drawing and (enough or (drawing.put and bool(guesses and turn.helped)))
        fresh = seen.isdisjoint(pupils) and end <= turn.length + ROUNDING
        yield Attempt(pupils, seats[0].device is not None, guesses, right, correct, seconds, ended, whole, fresh)


def _was_given_away(turn: Turn) -> bool:
    """A right answer was said aloud, or typed on the shared screen, before the word was shown."""
    return any(guess.right and guess.device is None and guess.seconds <= turn.length for guess in turn.guesses)


def _why_it_ended(turn: Turn, beaten: bool) -> Ended:
    if beaten:
        return Ended.BEATEN
    assert turn.ending
    rang = not turn.guess_clock_runs or (turn.deadline is not None and turn.ending.at >= turn.deadline - ROUNDING)
    return Ended.BELL if rang and turn.length >= turn.time_limit - ROUNDING else Ended.STOPPED


@dataclass
class BoardMark:
    game: GameRow
    utc: float
    language: str
    shown: BoardsShown
    mark: int = 0
    missed: set[PupilId] = field(default_factory=set)
    first: bool = True  # It is evidence: the class had not been shown this answer earlier in the lesson.

    @property
    def key(self) -> str:
        return key(self.shown.entry, self.language)

    @property
    def low(self) -> bool:
        return 0 < self.mark <= ABOUT_HALF


def read_marks(record: Record, scope: Scope) -> list[BoardMark]:
    """Oldest first. A word that the teacher just went on from leaves none."""
    found: list[BoardMark] = []
    for game in record.games():
        if BoardsShown not in game.rules.events or not scope.holds(game):
            continue
        if not record.read(_HAS_BOARDS, game.id):  # Far quicker than reading a whole game on devices.
            continue
        first, *history = record.history(game.id)
        assert isinstance(first.event, e.GameStarted)
        for stored in history:
            match stored.event:
                case BoardsShown() as shown:
                    found.append(BoardMark(game, stored.utc, first.event.language, shown))
                case BoardsMarked(mark):
                    # A game can stop between an answer and its mark, and go on in another lesson.
                    found[-1].mark, found[-1].utc = mark, stored.utc
                case BoardMissed(pupil, on):
                    found[-1].missed = found[-1].missed | {pupil} if on else found[-1].missed - {pupil}
    shown_in = set()
    for one in found:
        showing = one.game.stretch_at(one.utc).lesson_id, one.language, one.key, one.shown.job
        one.first = not one.shown.again and showing not in shown_in
        shown_in.add(showing)
    marks = (
        one for one in found if (one.mark or one.missed) and one.game.stretch_at(one.utc) in scope.stretches(one.game)
    )
    return sorted(marks, key=lambda one: one.utc)


def latest_marks(marks: list[BoardMark]) -> list[BoardMark]:
    """Each word's last mark in each task, the lowest first. A second chance is practice, and no evidence."""
    latest = {(one.language, one.key, one.shown.job): one for one in marks if one.mark and not one.shown.again}
    return sorted(latest.values(), key=lambda one: one.mark)
