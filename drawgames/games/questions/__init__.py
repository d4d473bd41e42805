"""Questions, as games share them: each pupil is asked one word after another, on their device, at their own pace."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace

from drawgames.engine.apply import without
from drawgames.engine.commands import Command
from drawgames.engine.drawing import ACCEPTED, spelt_alike, typed_text
from drawgames.engine.events import Event, GameStarted
from drawgames.engine.new_game import Past
from drawgames.engine.state import Game
from drawgames.engine.values import DeviceId, PupilId, Refused
from drawgames.translation import translatable
from drawgames.words.deck import Entry
from drawgames.words.judge import Reason, Verdict, assess
from drawgames.words.languages import language
from drawgames.words.notation import forms
from drawgames.words.spelling import even

COMES_BACK_AFTER = 3  # Other questions.
ENOUGH_TIMES = 2
MOST_OLDER_WORDS = 30  # For one pupil. No lesson gets through more.
ANOTHER = "another"  # The reason for a Close that is another word of the list with the same meaning.


class AskingStarted(GameStarted, frozen=True, kw_only=True, dict=True):
    """The start of a game that has questions. A question's word is its place in `every_word`."""

    older: tuple[Entry, ...] = ()  # From earlier lessons.
    older_for: dict[PupilId, tuple[int, ...]] = field(default_factory=dict)  # Each pupil's, the weakest first.

    @cached_property
    def every_word(self) -> tuple[Entry, ...]:
        return self.words + self.older


class QuestionCommand(Command, frozen=True):
    """It names its question, so one that comes late changes nothing."""

    guesser: PupilId
    question: str


class Reply(QuestionCommand, frozen=True):
    text: str


class GiveUp(QuestionCommand, frozen=True):
    pass


class QuestionEvent(Event, frozen=True):
    guesser: PupilId
    beside: tuple[PupilId, ...]  # The others on that device.
    word: int


class Answered(QuestionEvent, frozen=True):
    device: DeviceId
    text: str | None  # None is "I don't know".
    verdict: Verdict
    reason: str
    seconds: float
    ends: bool  # Or there is another try.

    @property
    def is_play(self) -> bool:
        return self.ends

    @property
    def is_result(self) -> bool:
        return self.ends


class Practised(Answered, frozen=True):
    """A guess in a second chance, which stored games of format 2 have. It was at a drawing, and has no text."""

    hinted: bool  # The first letter was out.
    points: int  # For the class.


class Copied(QuestionEvent, frozen=True):
    """A word that was missed has been typed out."""

    points: int


class Desk(Struct, frozen=True):
    """Where one pupil is. It grows with the words, and not with the answers."""

    presses: int = 0
    asked: int = 0  # Questions that have ended.
    since: float = 0
    seconds: float = 0  # All that those questions took.
    right: dict[int, int] = field(default_factory=dict)  # How often each word was got.
    met: dict[int, int] = field(default_factory=dict)  # The number of the question at which each was last asked,
    missed: dict[int, int] = field(default_factory=dict)  # and at which a miss comes back.
    last: Answered | None = None  # Until the game moves on.
    had_close: bool = False
    copying: int | None = None
    typed: str = ""  # What they wrote for that word.
    prize: int = 0  # For copying it.
    points: int = 0  # All their prizes.
    streak: int = 0
    best_streak: int = 0

    def got(self, word: int) -> "Desk":
        right, streak = self.right | {word: self.right.get(word, 0) + 1}, self.streak + 1
        desk = replace(self, right=right, streak=streak, best_streak=max(streak, self.best_streak))
        return replace(desk, met=self.met | {word: self.asked}, missed=without(self.missed, word), copying=None)

    def miss(self, word: int, typed: str, back_after: int, prize: int = 0) -> "Desk":
        met, missed = self.met | {word: self.asked}, self.missed | {word: self.asked + back_after}
        return replace(self, met=met, missed=missed, copying=word, typed=typed, prize=prize, streak=0)

    def put_away(self, at: float) -> "Desk":
        """The game has moved on, and the open question counts as nothing."""
        return replace(self, presses=self.presses + 1, since=at, last=None, had_close=False, copying=None)

    def after(self, event: QuestionEvent, at: float) -> "Desk":
        desk = replace(self, presses=self.presses + 1)
        if isinstance(event, Copied):
            taken = self.seconds + at - self.since
            return replace(desk, copying=None, last=None, since=at, seconds=taken, points=self.points + event.points)
        assert isinstance(event, Answered)
        if not event.ends:
            return replace(desk, last=event, had_close=self.had_close or event.reason != ANOTHER)
        seconds = self.seconds + event.seconds
        desk = replace(desk, asked=self.asked + 1, since=at, seconds=seconds, last=event, had_close=False)
        if event.verdict is Verdict.YES:
            return desk.got(event.word)
        return desk.miss(event.word, event.text or "", COMES_BACK_AFTER)

    def next_word(self, words: Sequence[int], new_first: bool = False) -> int | None:
        """Of `words`: a miss whose turn has come, then one not asked yet, then the one that was got longest ago."""
        if self.copying is not None:
            return self.copying
        if self.last and not self.last.ends:
            return self.last.word
        missed = sorted((word for word in words if word in self.missed), key=self.missed.__getitem__)
        back = [word for word in missed if self.missed[word] <= self.asked]
        new = [word for word in words if word not in self.met]
        again = (word for word in words if 0 < self.right.get(word, 0) < ENOUGH_TIMES and word not in self.missed)
        rested = [word for word in sorted(again, key=self.met.__getitem__) if not self.last or word != self.last.word]
        return next(iter((new + back if new_first else back + new) + rested + missed), None)


def can_ask(entry: Entry, has_drawing: bool) -> bool:
    return bool(entry.meaning or entry.picture or has_drawing)


def older_words(
    start: GameStarted, past: Past, wanted: Mapping[PupilId, Sequence[str]], secret: Iterable[Entry]
) -> tuple[tuple[Entry, ...], dict[PupilId, tuple[int, ...]]]:
    """`AskingStarted`'s fields. A word that would also be a right answer to one of the `secret` is left out."""
    known = language(start.language)
    taken = (
        {form.body.casefold() for entry in secret for form in forms(entry, known)} if any(wanted.values()) else set()
    )

    def fits(word: str) -> bool:
        entry = past.entries[word]
        free = taken.isdisjoint(form.body.casefold() for form in forms(entry, known))
        return free and can_ask(entry, word in past.pictured)

    usable = set(filter(fits, {word for words in wanted.values() for word in words if word in past.entries}))
    own = {pupil: [word for word in words if word in usable][:MOST_OLDER_WORDS] for pupil, words in wanted.items()}
    keys = sorted({word for words in own.values() for word in words})
    places = {word: place for place, word in enumerate(keys, len(start.words))}
    older_for = {pupil: tuple(map(places.__getitem__, words)) for pupil, words in own.items() if words}
    return tuple(map(past.entries.__getitem__, keys)), older_for


def answer(
    game: Game, start: AskingStarted, pupil: PupilId, desk: Desk, word: int, typed: str | None, at: float
) -> QuestionEvent:
    """With nothing `typed`, the pupil has said that they do not know."""
    entry, text = start.every_word[word], None if typed is None else typed_text(typed)
    beside = tuple(sorted(game.sharers(pupil) - game.absent - {pupil}))
    verdict, reason = (Verdict.NO, "") if text is None else _judged(game, start, word, entry, text)
    if desk.copying is not None:
        if verdict is not Verdict.YES:
            raise Refused(translatable("Not quite. Type it as it is shown."))
        return Copied(pupil, beside, word, desk.prize)
    ends = verdict is not Verdict.CLOSE or (desk.had_close and reason != ANOTHER)
    seconds = round(at - desk.since, 2)
    return Answered(pupil, beside, word, game.devices[pupil], text, verdict, reason, seconds, ends)


def _judged(game: Game, start: AskingStarted, word: int, entry: Entry, text: str) -> tuple[Verdict, str]:
    strictness = start.settings.strictness
    found = assess(text, entry, start.language, strictness, start.every_word)
    if found.verdict is Verdict.YES:
        return found.verdict, found.reason
    if any(guess.right for _, guess in spelt_alike(game, word, text)):
        return Verdict.YES, ACCEPTED
    if found.reason is Reason.OTHER_WORD and (meanings := _meanings(entry)):
        alike = (other for other in start.every_word if other.meaning and meanings & _meanings(other))
        if any(assess(text, other, start.language, strictness).verdict is Verdict.YES for other in alike):
            return Verdict.CLOSE, ANOTHER
    return found.verdict, found.reason


def _meanings(entry: Entry) -> set[str]:
    """A meaning can list several, as in big, large."""
    parts = entry.meaning.replace(";", ",").replace("/", ",").split(",")
    return {even(part).casefold() for part in parts} - {""}
