"""What a pupil sees of their question."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from drawgames.engine.result import best_drawing
from drawgames.engine.state import Game
from drawgames.engine.values import PupilId
from drawgames.engine.view import PictureChoice, alphabetical
from drawgames.games.questions import AskingStarted, Desk
from drawgames.words.deck import Entry
from drawgames.words.judge import Verdict
from drawgames.words.notation import headword, key, shown


@dataclass(frozen=True)
class QuestionView:
    id: str
    meaning: str
    picture: PictureChoice
    to_copy: list[tuple[str, bool]]  # After a miss: the word in pieces, and whether each differs from what was typed.
    prize: int
    bank: list[str]  # If set-up asked for one: every word that this pupil could be asked.


@dataclass(frozen=True)
class DeskView:
    question: QuestionView | None  # None when there is nothing left to ask.
    verdict: Verdict | None  # On their last answer,
    reason: str
    just_got: Entry | None  # and its word, if they had it.


def question_id(desk: Desk, word: int) -> str:
    return f"{desk.presses}-{word}"


def desk_view(game: Game, start: AskingStarted, pupil: PupilId, desk: Desk, word: int | None) -> DeskView:
    question, last = None, desk.last
    if word is not None:
        entry = start.every_word[word]
        to_copy = [] if desk.copying is None else differences(desk.typed, headword(entry, start.language))
        picture = picture_of(game, start, word, pupil)
        bank = _bank(start, pupil) if start.settings.word_bank and not to_copy else []
        question = QuestionView(question_id(desk, word), entry.meaning, picture, to_copy, desk.prize, bank)
    just_got = start.every_word[last.word] if last and last.verdict is Verdict.YES else None
    verdict, reason = (last.verdict, last.reason) if last else (None, "")
    return DeskView(question, verdict, reason, just_got)


def _bank(start: AskingStarted, pupil: PupilId) -> list[str]:
    words = [*start.words, *map(start.every_word.__getitem__, start.older_for.get(pupil, ()))]
    return [shown(entry, start.language) for entry in alphabetical(words, start.language)]


def picture_of(game: Game, start: AskingStarted, word: int, pupil: PupilId | None = None) -> PictureChoice:
    entry, turns = start.every_word[word], [turn for turn in game.turns if turn.deal.word == word and turn.ending]
    own, best = best_drawing(turn for turn in turns if pupil in turn.artists), best_drawing(turns)
    return PictureChoice(key(entry, start.language), entry.picture, own.id if own else 0, best.id if best else 0)


def differences(typed: str, word: str) -> list[tuple[str, bool]]:
    """A guess that is far off marks nothing. Neither does leaving the article out, which is no mistake."""
    typed, article = typed.strip().lower(), ""
    if " " in word and " " not in typed and word.lower().split(" ", 1)[1][:1] == typed[:1]:
        article, word = word[: word.index(" ") + 1], word[word.index(" ") + 1 :]
    matcher = SequenceMatcher(None, typed, word.lower(), autojunk=False)
    if matcher.ratio() < 0.5 or len(word.lower()) != len(word):
        return [(article + word, False)]
    differs = set[int]()
    for change, _, _, begin, end in matcher.get_opcodes():
        if change != "equal":  # A letter too many marks the one before it.
            differs.update(range(begin, end) or [max(begin - 1, 0)])
    return [(article, False), *((letter, place in differs) for place, letter in enumerate(word))]
