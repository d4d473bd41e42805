"""One drawing on a timeline: when each stroke came and went, and when each guess was made."""

from dataclasses import dataclass

from drawgames.engine.ink import Stroke, Wipe, picture
from drawgames.engine.state import Guess
from drawgames.record.drawings import Drawing
from drawgames.record.store import Record


@dataclass(frozen=True)
class TimedStroke:
    stroke: Stroke
    times: list[float]  # Of each point.
    flips: list[float]  # When it left the page by an undo or a clear, came back, left again, and so on.


@dataclass(frozen=True)
class Replay:
    """Times are seconds since the pen first worked."""

    strokes: list[TimedStroke]
    guesses: list[tuple[float, Guess]]
    hint: float | None
    length: float


def replay(record: Record, drawing: Drawing) -> Replay:
    turn = drawing.turn
    changes = [(at - drawing.began, change) for at, change in record.ink(drawing.game.id, turn.id)]
    blanks = [place for place, (_, change) in enumerate(changes) if isinstance(change, Wipe) and change.how == "blank"]
    changes = changes[blanks[-1] + 1 :] if blanks else changes
    starts: dict[str, float] = {}
    flips: dict[str, list[float]] = {}
    for place, (at, change) in enumerate(changes):
        if isinstance(change, Wipe):
            left = {stroke.id for stroke in picture(change for _, change in changes[: place + 1])}
            for stroke, times in flips.items():
                if (stroke in left) == bool(len(times) % 2):
                    times.append(round(at, 2))
        elif change.id not in starts and change.points:
            # A piece is stored when it arrives, which is when its last point was drawn.
            starts[change.id], flips[change.id] = at - change.points[-1][2] / 1000, []
    strokes = [
        TimedStroke(whole, [round(max(0, starts[whole.id] + ms / 1000), 2) for *_, ms in whole.points], flips[whole.id])
        for whole in picture(change for _, change in changes if isinstance(change, Stroke))
        if whole.points
    ]
    drawn = max([at for at, _ in changes] + [timed.times[-1] for timed in strokes], default=0)
    # A finished page can wait minutes to be shown, and that wait is cut out.
    shown = 0 if drawing.game.rules.guessed_while_drawn else drawn
    guesses = [(shown + guess.seconds, guess) for guess in turn.guesses if not guess.withdrawn]
    length = max(shown + turn.seconds(turn.ending.at if turn.ending else 0), drawn, *(at for at, _ in guesses), 1)
    return Replay(strokes, guesses, turn.time_limit if turn.helped else None, length)
