"""Simulated ink of a real size and shape: what the pen sends for a hand that wanders over the page."""

from math import cos, sin, tau

from drawgames.engine.ink import Stroke

BATCH_MS = 50


def drawing(chance, points, seconds=60):
    """Pieces of strokes, each with its time."""
    marks, step_ms, at = [], 1000 * seconds * 0.85 / points, 0.0
    while points > 0:
        size = min(points, chance.randint(20, 130))
        points -= size
        head = f"{chance.getrandbits(56):014x}", "pen", chance.choice(["#20303c", "#d62828", "#2a9d4a"]), 0.009
        x, y, heading, bend = chance.uniform(0.2, 0.8), chance.uniform(0.2, 0.8), chance.uniform(0, tau), 0
        pieces, ms = {}, 0
        for _ in range(size):
            bend = 0.9 * bend + chance.gauss(0, 0.06)
            heading, speed, ms = heading + bend, chance.uniform(0.002, 0.007), ms + step_ms * chance.uniform(0.8, 1.2)
            x, y = min(max(x + speed * cos(heading), 0), 1), min(max(y + speed * sin(heading), 0), 1)
            pieces.setdefault(int(ms // BATCH_MS), []).append((round(x, 4), round(y, 4), round(ms)))
        for batch, piece in pieces.items():
            arrives = at + (batch + 1) * BATCH_MS / 1000 + chance.uniform(0, 0.004)
            marks.append((round(arrives, 3), Stroke(*head, tuple(piece), done=batch == max(pieces))))
        at = marks[-1][0] + 0.12 * ms / 1000
    return marks
