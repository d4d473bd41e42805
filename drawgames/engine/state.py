"""A game at one moment. Times are playing time: seconds since the start, with pauses left out.

These are Structs because a report replays a year of events, and a dataclass is many times slower to copy.
"""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from drawgames.engine.events import Dealt, GameEnded, GameStarted
from drawgames.engine.values import DeviceId, Means, Outcome, Phase, Placement, PupilId, Seat, Settings, SideId, TurnId
from drawgames.words.judge import Verdict

if TYPE_CHECKING:
    from drawgames.engine.rules import Rules
from drawgames.engine.values import PLAYED, SCORED, Mode

ENOUGH_PRESENCE = 0.75
FAIR_SHARE, FAIR_SECONDS = 0.5, 30


class Guess(Struct, frozen=True, gc=False):
    id: int
    guesser: PupilId | None
    text: str | None
    judged: Verdict
    verdict: Verdict  # After any overrule.
    reason: str
    at: float
    seconds: float
    hinted: bool
    device: DeviceId | None
    withdrawn: bool = False
    copied: bool = False  # Typed after the word had been shown, which only an older record holds.

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.YES and not self.withdrawn


class Absence(Struct, frozen=True, gc=False):
    """A stretch of a turn's guessing time that a pupil missed."""

    pupil: PupilId
    start: float
    end: float | None = None


class Ending(Struct, frozen=True, gc=False):
    outcome: Outcome
    winning_guess: int | None
    at: float


class Turn(Struct, frozen=True):
    """One word, one drawing and its guesses. An ended turn keeps its phase, so that an undo can reopen it."""

    deal: Dealt
    seats: tuple[Seat, ...]
    phase: Phase = Phase.READY
    since: float = 0
    deadline: float | None = None
    spent: float = 0  # Guessing time in earlier phases.
    time_limit: float = 0  # Guessing time allowed before the hint.
    onlookers: frozenset[PupilId] = frozenset()  # Who has been at the drawer's device, and so knows the word.
    artists: frozenset[PupilId] = frozenset()  # Those of them who were there when the word was dealt.
    hint: str | None = None  # The first letter.
    meaning_given: bool = False
    placement: Placement = field(default_factory=Placement)
    inked: bool = False
    blanked: bool = False
    meaning_seen: bool = False
    guesses: tuple[Guess, ...] = ()
    absences: tuple[Absence, ...] = ()
    ending: Ending | None = None
    replaced: Outcome | None = None  # The ending that a foul was called after.
    reopened: Outcome | None = None  # The ending that was just taken back, until play goes on.
    shown_at: float | None = None  # The guessing time at which its word was shown, if it was reopened after that.
    tries: int | None = None  # How many wrong guesses each guesser has before the hint.
    flagged: bool | None = None  # False once the teacher has allowed it.
    share_by_eye: float | None = None  # How much of the class had it on whiteboards. 0 if the teacher did not say.
    drawer_is_back: bool = False  # It ended when they were marked away, and they came back before the next one.

    @property
    def id(self) -> TurnId:
        return self.deal.turn

    @property
    def outcome(self) -> Outcome | None:
        return self.ending.outcome if self.ending else None

    @property
    def helped(self) -> bool:
        return self.hint is not None or self.meaning_given

    @property
    def before_ink(self) -> bool:
        return self.phase in (Phase.READY, Phase.DRAWING) and not self.inked

    @property
    def given_up(self) -> bool:
        """Someone left before the first stroke, or is back already, so the side still has its drawing to come."""
        return self.outcome is Outcome.ABSENT and (self.before_ink or self.drawer_is_back)

    @property
    def pen_works(self) -> bool:
        return not self.ending and self.phase in (Phase.DRAWING, Phase.LIVE)

    @property
    def guess_clock_runs(self) -> bool:
        return self.phase in (Phase.LIVE, Phase.GUESSING)

    @property
    def first_right(self) -> Guess | None:
        """The guess that scores."""
        return next((guess for guess in self.guesses if guess.right and self.scores(guess.guesser)), None)

    @property
    def winner(self) -> Guess | None:
        if self.ending and self.ending.winning_guess is not None:
            return self.guesses[self.ending.winning_guess]
        return None

    def seat(self, pupil: PupilId | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.pupil == pupil), None)

    def scores(self, pupil: PupilId | None) -> bool:
        """When everyone answers, the teams that are not guessing still answer for the record."""
        seat, sides = self.seat(pupil), self.deal.guessing_sides
        return seat is not None and (seat.side != self.deal.side if sides is None else seat.side in sides)

    def right_guess(self, seat: Seat) -> Guess | None:
        """This guesser's first right guess. A shared device is one guesser."""
        for guess in self.guesses:
            same_device = seat.device is not None and guess.device == seat.device
            if guess.right and (guess.guesser == seat.pupil or same_device):
                return guess
        return None

    def guessers(self) -> list[tuple[list[Seat], list[Guess]]]:
        """Each with their guesses. A shared device is one guesser."""
        guessers: dict[tuple[bool, int], tuple[list[Seat], list[Guess]]] = {}
        guesses_of: dict[PupilId | None, list[Guess]] = {}
        for seat in self.seats:
            place = (False, seat.pupil) if seat.device is None else (True, seat.device)
            seats, guesses_of[seat.pupil] = guessers.setdefault(place, ([], []))
            seats.append(seat)
        for guess in self.guesses:
            if not guess.withdrawn and not guess.copied and guess.guesser in guesses_of:
                guesses_of[guess.guesser].append(guess)
        return list(guessers.values())

    def asked(self) -> list[tuple[list[Seat], list[Guess]]]:
        """The guessers who count, on every screen and in every table: they tried, or were there for most of it."""
        return [(seats, own) for seats, own in self.guessers() if own or any(map(self._was_there, seats))]

    def _was_there(self, seat: Seat) -> bool:
        gaps = [gap for gap in self.absences if gap.pupil == seat.pupil]
        if not gaps or not self.ending or not self.length:
            return all(gap.end is not None for gap in gaps)
        return self.seconds_present(seat.pupil, self.length) >= self.length * ENOUGH_PRESENCE

    @property
    def has_drawing(self) -> bool:
        """An empty or blanked drawing is shown to nobody."""
        return self.inked and not self.blanked

    @property
    def is_race(self) -> bool:
        """With no device among the guessers, the first right guess ends a turn whatever the setting."""
        return self.deal.mode is Mode.FIRST or all(seat.device is None for seat in self.seats)

    @property
    def first_to_get(self) -> Guess | None:
        """Unlike the winner, this can be from a team that was not guessing for points."""
        right = (guess for guess in self.guesses if guess.right and not guess.copied)
        return next(right, None) if self.outcome in PLAYED else None

    @property
    def was_played(self) -> bool:
        """Without a foul, until someone got it or the class had had something to see and time to see it."""
        if self.outcome not in PLAYED:
            return False
        seen = self.has_drawing and self.length >= self.fair_seconds and (not self.seats or bool(self.asked()))
        return self.first_to_get is not None or seen

    @property
    def length(self) -> float:
        """How long the class could guess without having seen the word. Only for a turn that has ended."""
        assert self.ending
        return self.seconds(self.ending.at) if self.shown_at is None else self.shown_at

    @property
    def fair_seconds(self) -> float:
        """Silence says something about the word only after this long."""
        return min(self.time_limit * FAIR_SHARE, FAIR_SECONDS)

    def uses_up_tries(self, guesses: list[Guess]) -> bool:
        return self.tries is not None and sum(g.verdict is Verdict.NO and not g.hinted for g in guesses) >= self.tries

    def seconds(self, now: float) -> float:
        """How long the class has been guessing."""
        if not self.guess_clock_runs or self.deadline is None:
            return self.spent
        return self.spent + min(self.ending.at if self.ending else now, self.deadline) - self.since

    def seconds_present(self, pupil: PupilId, until: float) -> float:
        """How much of the first `until` seconds of guessing this pupil was there for."""
        return until - sum(
            min(until if gap.end is None else gap.end, until) - min(gap.start, until)
            for gap in self.absences
            if gap.pupil == pupil
        )


class Game(Struct, frozen=True, dict=True, kw_only=True):
    """What every game's state has. A game's own state is a subclass."""

    rules: "Rules[Any]"
    start: GameStarted
    sides: tuple[tuple[PupilId, ...], ...]
    absent: frozenset[PupilId] = frozenset()
    absent_at_end: frozenset[PupilId] = frozenset()  # Coming back afterwards changes no result.
    devices: dict[PupilId, DeviceId] = field(default_factory=dict)
    offline: frozenset[PupilId] = frozenset()
    grace: dict[PupilId, float] = field(default_factory=dict)  # Until when play waits for a pupil who is offline.
    time_limit: float | None = None
    turns: tuple[Turn, ...] = ()
    current: TurnId = 0  # The turn last dealt or shown.
    paused: bool = False
    waiting: bool = False  # Paused until devices come back.
    end: GameEnded | None = None
    ended_at: float = 0

    def points(self, side: SideId) -> int:
        """Squares moved, cards won or points scored."""
        return 0

    @property
    def begun(self) -> bool:
        return bool(self.turns)

    @property
    def settings(self) -> Settings:
        return self.start.settings

    @property
    def planned_end(self) -> float | None:
        """In playing time."""
        return self.time_limit

    @property
    def needs_devices(self) -> bool:
        """There is no shared screen to play on, so a pupil with no device is away."""
        return self.settings.at_tables or self.settings.way in self.rules.plan.device_ways

    @property
    def round(self) -> int:
        return self.turns[-1].deal.round if self.turns else 0

    @cached_property
    def open_turns(self) -> list[Turn]:
        return [turn for turn in self.turns if not turn.ending]

    @property
    def unsettled(self) -> list[Turn]:
        """The turns that have to follow who comes and goes."""
        return self.open_turns

    @property
    def current_turn(self) -> Turn | None:
        return self.turn(self.current) if self.current else None

    @cached_property
    def pupils(self) -> list[PupilId]:
        """With those who have left."""
        return [pupil for side in self.sides for pupil in side]

    @cached_property
    def away(self) -> frozenset[PupilId]:
        """Those whom play does not wait for: they left, or their device has been gone for too long."""
        return self.absent | self.offline.difference(self.grace)

    @property
    def out(self) -> frozenset[PupilId]:
        """Those who have no place in the standings."""
        return self.absent | self.absent_at_end

    @property
    def sides_playing(self) -> list[SideId]:
        """Those with a member who has not left. A device that is offline is no leaving."""
        return [side for side, members in enumerate(self.sides) if not self.out.issuperset(members)]

    @property
    def leaders(self) -> tuple[SideId, ...]:
        """Among those who are still playing. Nobody leads before the first turn has been played."""
        points = {side: self.points(side) for side in self.sides_playing}
        begun = any(points.values()) or any(turn.outcome in SCORED for turn in self.turns)
        return tuple(side for side, have in points.items() if begun and have == max(points.values()))

    @cached_property
    def on_devices(self) -> dict[DeviceId, list[PupilId]]:
        """The devices that play waits for, with their pupils."""
        found: dict[DeviceId, list[PupilId]] = {}
        for pupil in self.pupils:
            if pupil in self.devices and pupil not in self.away:
                found.setdefault(self.devices[pupil], []).append(pupil)
        return found

    def turn(self, turn: TurnId) -> Turn:
        return self.turns[turn - 1]

    def with_turn(self, turn: Turn) -> Self:
        return replace(self, turns=(*self.turns[: turn.id - 1], turn, *self.turns[turn.id :]))

    def sharers(self, pupil: PupilId) -> set[PupilId]:
        """This pupil, and all who look at the same device."""
        device = self.devices.get(pupil)
        return {pupil, *(other for other, own in self.devices.items() if own == device)}

    def seat(self, pupil: PupilId, side: SideId) -> Seat:
        if pupil not in self.devices:
            return Seat(pupil, side)
        means = Means.SHARED_DEVICE if len(self.sharers(pupil)) > 1 else Means.OWN_DEVICE
        return Seat(pupil, side, means, self.devices[pupil])

    def side_of(self, pupil: PupilId | None) -> SideId | None:
        return next((side for side, members in enumerate(self.sides) if pupil in members), None)


G = TypeVar("G", bound=Game)
