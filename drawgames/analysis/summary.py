"""One game, word by word."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from drawgames.analysis.progress import Check, ClassProgress, WordProgress
from drawgames.analysis.sketches import FINEST_STEP
from drawgames.analysis.word_facts import clearest
from drawgames.engine.ink import Stroke
from drawgames.engine.result import Result, Standing
from drawgames.engine.values import SCORED, Outcome, Phase, Placement, PupilId, Settings
from drawgames.record.answers import read_answers
from drawgames.record.drawings import BoardMark, Drawing, WordId, latest_marks, read_marks, read_play
from drawgames.record.questions import Question
from drawgames.record.scope import Scope
from drawgames.record.store import GameRow, Record, rebuild
from drawgames.ui.scene import side_name
from drawgames.words.deck import Entry

Names = Mapping[PupilId, str]
POINTS_A_DRAWING = 800


@dataclass(frozen=True)
class WordResult:
    """One turn, or a word that was only asked, which has no `drawer`."""

    word: WordId
    entry: Entry
    drawer: str
    outcome: Outcome
    played: bool
    guesser: str | None
    seconds: float
    hinted: bool
    needs_work: bool  # Of its word, in all its turns together.
    check: Check | None  # The word's count, where pupils typed it.
    strokes: list[Stroke]
    placement: Placement | None
    got: int = 0  # Where one result stands for all the word's drawings.
    asked: int = 0
    cut_short: bool = False  # Most of those who were asked had no fair chance.


@dataclass(frozen=True)
class TableResult:
    game: GameRow
    settings: Settings
    ended: bool
    result: Result
    names: Names

    @property
    def winners(self) -> list[str]:
        return list(map(self.title_of, self.result.winners))

    def title_of(self, standing: Standing) -> str:
        return side_name(self.settings.teams, standing.side, standing.pupils, self.names)


@dataclass(frozen=True)
class Summary:
    language: str
    tables: list[TableResult]
    turns: list[WordResult]  # Those whose word needs work come first. A word that is still secret is left out.
    played: int  # How many different words were played,
    need_work: int  # and how many of them need work.
    marks: list[BoardMark]

    def by_word(self) -> list[list[WordResult]]:
        words: dict[WordId, list[WordResult]] = defaultdict(list)
        for turn in self.turns:
            if turn.strokes or turn.needs_work:
                words[turn.word].append(turn)
        return list(words.values())


def summarise(record: Record, games: Sequence[int], names: Names, drawings: list[Drawing] | None = None) -> Summary:
    """Of one game, or of all the tables that played it together."""
    rows = [record.game(game) for game in games]
    in_order_of_play, questions = read_play(record, Scope(rows[0].class_id, game_ids=tuple(games)))
    drawings = [drawing for drawing in (in_order_of_play if drawings is None else drawings) if drawing.turn.ending]
    marks = read_marks(record, Scope(game_ids=tuple(games)))
    states = [rebuild(record.history(row.id)) for row in rows]
    undrawn = {entry.word for entry in states[0].start.words} - {drawing.entry.word for drawing in drawings}
    questions = _first_tries([one for one in questions if one.entry.word in undrawn])
    progress = ClassProgress(read_answers(drawings, questions, marks), drawings, marks)
    worst = {one.word: place for place, one in enumerate(progress.need_work)}
    put: dict[WordId, list[Drawing]] = defaultdict(list)
    for drawing in (drawing for drawing in drawings if drawing.put and drawing.turn.outcome in SCORED):
        put[drawing.word].append(drawing)
    turns = [_word(record, own, names, progress.words.get(word)) for word, own in put.items()]
    alone = (drawing for drawing in drawings if not drawing.showing.together and _was_told(drawing))
    turns += [_turn(record, drawing, names, progress.words.get(drawing.word)) for drawing in alone]
    turns += [_asked(progress.words[word]) for word in dict.fromkeys(one.word for one in questions)]
    turns.sort(key=lambda turn: (worst.get(turn.word, len(worst)), not turn.played, -turn.seconds))
    tables = [
        TableResult(row, game.settings, bool(game.end), row.rules.result(game), names)
        for row, game in zip(rows, states, strict=True)
    ]
    played = len(progress.words.keys() | {drawing.word for drawing in drawings if drawing.played})
    return Summary(states[0].start.language, tables, turns, played, len(worst), latest_marks(marks))


def _first_tries(questions: list[Question]) -> list[Question]:
    """Each pupil's at each word. They say how this game went, even if an earlier one today had shown the words."""
    first = {(one.word, one.tries[0].guesser): one for one in reversed(questions)}
    return [replace(one, fresh=True) for one in reversed(first.values())]


def _asked(word: WordProgress) -> WordResult:
    return WordResult(
        word=word.word,
        entry=word.entry,
        drawer="",
        outcome=Outcome.UNASKED,
        played=True,
        guesser=None,
        seconds=0,
        hinted=False,
        needs_work=word.needs_work,
        check=word.latest,
        strokes=[],
        placement=None,
        got=word.latest.knew,
        asked=word.latest.asked,
    )


def _was_told(drawing: Drawing) -> bool:
    """A page that the game's end left unshown keeps its secret, since that end can be undone."""
    return drawing.turn.outcome is not Outcome.STOPPED or drawing.turn.phase not in (Phase.DRAWING, Phase.WAITING)


def _word(record: Record, drawings: list[Drawing], names: Names, word: WordProgress | None) -> WordResult:
    best, attempts = clearest(drawings), [attempt for drawing in drawings for attempt in drawing.attempts]
    result = _turn(record, best or drawings[0], names, word)
    got, asked = map(sum, zip(*(drawing.count for drawing in drawings), strict=True))
    cut_short = 2 * sum(attempt.whole or attempt.correct for attempt in attempts) <= len(attempts) > 0
    return replace(result, strokes=result.strokes if best else [], got=got, asked=asked, cut_short=cut_short)


def _turn(record: Record, drawing: Drawing, names: Names, word: WordProgress | None) -> WordResult:
    turn, first = drawing.turn, drawing.turn.winner or drawing.first_right
    assert turn.ending
    return WordResult(
        word=drawing.word,
        entry=drawing.entry,
        drawer=names[drawing.drawer],
        outcome=turn.ending.outcome,
        played=drawing.played,
        guesser=names[first.guesser] if first and first.guesser else None,
        seconds=first.seconds if first else turn.seconds(turn.ending.at),
        hinted=bool(first.hinted if first else turn.helped),
        needs_work=bool(word and word.needs_work),
        check=word.latest if word and word.latest.answers else None,
        strokes=record.outline(drawing.game.id, turn.id, FINEST_STEP / 2, POINTS_A_DRAWING),
        placement=turn.placement if drawing.has_card else None,
    )
