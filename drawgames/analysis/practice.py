"""The questions of a practice page."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from drawgames.analysis.progress import PupilProgress
from drawgames.engine.events import GameStarted
from drawgames.record import game_decks
from drawgames.record.drawings import Drawing
from drawgames.record.home import Home
from drawgames.record.store import Record, rebuild
from drawgames.words import deck_files
from drawgames.words.accepted import Accepted, accepted
from drawgames.words.deck import DeckError, Entry

MOST_WORDS = 1000


@dataclass(frozen=True)
class Question:
    entry: Entry
    language: str
    drawing: Drawing | None
    accepted: Accepted
    missed_utc: float = 0  # When the page's own pupil missed it in class. Practice from before then no longer counts.

    @property
    def askable(self) -> bool:
        return bool(self.accepted.answers and (self.drawing or self.entry.picture or self.entry.meaning))


def question(entry: Entry, language: str, drawing: Drawing | None, strictness: str, missed_utc: float = 0) -> Question:
    """A drawing that nobody could read is used only if there is nothing else to ask from."""
    read = drawing and (_was_read(drawing) or (drawing.turn.share_by_eye or 0) > 0.5)
    readable = drawing and drawing.has_picture and (read or not (entry.picture or entry.meaning))
    return Question(entry, language, drawing if readable else None, accepted(entry, language, strictness), missed_utc)


def _was_read(drawing: Drawing) -> bool:
    """A word that was typed from its meaning says nothing for the drawing."""
    first = drawing.first_right
    return first is not None and not (first.hinted and drawing.turn.meaning_given)


def own_questions(record: Record, progress: PupilProgress) -> list[Question]:
    """The weakest word first."""
    answers = progress.to_practise
    strictness = {game: start_of(record, game).settings.strictness for game in {one.game.id for one in answers}}
    questions = (question(one.entry, one.word[0], one.drawing, strictness[one.game.id], one.utc) for one in answers)
    return [one for one in questions if one.askable]


def start_of(record: Record, game: int) -> GameStarted:
    return rebuild(record.history(game)[:1]).start


def whole_deck(home: Home, record: Record, game: int) -> Iterable[Entry]:
    """A game keeps only a sample of a long deck, so the rest of its units and levels come from the deck's file."""
    start = start_of(record, game)
    name = game_decks.name_now(record, game, start)
    yield from start.words
    levels = {entry.level for entry in start.words}
    topics = {entry.topic for entry in start.words if len(entry.topics) < 2}
    with suppress(DeckError):
        deck = deck_files.load_deck(deck_files.saved_decks(home.decks).get(name, name))
        if game_decks.fits(deck, start):
            yield from (one for one in deck.entries if one.level in levels and topics.intersection(one.topics or [""]))
