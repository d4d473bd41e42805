"""Word difficulty as a matplotlib chart."""

import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib import font_manager, rcParams
from matplotlib.axes import Axes
from matplotlib.ft2font import FT2Font
from matplotlib.ticker import PercentFormatter

from drawgames.analysis.difficulty import TOO_LITTLE

NEEDED = ("solve_share", "solve_share_lo", "solve_share_hi", "verdict")
LOOKS = {"hard": ("#c2410c", "v"), "typical": ("#55636e", "o"), "easy": ("#1a7340", "^"), TOO_LITTLE: ("#a9b2b9", ".")}
NOTO_NAMES = {"CJK": "CJK", "HIRAGANA": "CJK", "KATAKANA": "CJK", "HANGUL": "CJK"}


def plot_difficulty(table: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """Chart the share of the class who would get each word, with its interval and the lowest at the top.

    A warning names any font that the words need and the computer lacks.

    Args:
        table: The result of `word_difficulty`, or some of its rows.
        ax: The matplotlib axes to draw on. Left out, a new figure is made.

    Returns:
        The axes.

    Raises:
        ValueError: The table is not from `word_difficulty`.

    Example:
        >>> ax = drawgames.plot_difficulty(drawgames.word_difficulty(drawgames.attempts()))
    """
    if not isinstance(table, pd.DataFrame) or not set(NEEDED) <= set(table.columns):
        raise ValueError("plot_difficulty takes the result of word_difficulty, such as word_difficulty(attempts()).")
    rows = (table.set_index("word") if "word" in table.columns else table).sort_values("solve_share")
    words, rows = list(map(str, rows.index)), rows.reset_index(drop=True)
    ax = ax or plt.subplots(figsize=(7, 1.4 + 0.26 * len(rows)), layout="constrained")[1]
    for verdict, (colour, marker) in LOOKS.items():
        if not (some := rows[rows["verdict"] == verdict]).empty:
            ax.hlines(some.index, some["solve_share_lo"], some["solve_share_hi"], color=colour, alpha=0.6, linewidth=2)
            ax.plot(some["solve_share"], some.index, marker, color=colour, label=verdict, clip_on=False)
    ax.set_yticks(rows.index, words, fontfamily=_fonts_for("".join(words)), parse_math=False)
    ax.set(
        xlim=(0, 1), ylim=(max(len(rows), 1) - 0.4, -0.6), xlabel="Share of the class who would get it (95% interval)"
    )
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.grid(axis="x", alpha=0.25)
    ax.spines[["top", "right"]].set_visible(False)
    if words:
        ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=4, frameon=False, handletextpad=0)
    return ax


def _fonts_for(text: str) -> list[str]:
    """The usual font, and then others of this computer for the letters that it lacks."""
    usual = FT2Font(font_manager.findfont(font_manager.FontProperties()))
    missing = {letter for letter in text if letter.isprintable() and not usual.get_char_index(ord(letter))}
    families = list(rcParams["font.family"])
    for path in _installed() if missing else ():
        with suppress(OSError, RuntimeError, NotImplementedError):
            font = FT2Font(path)
            if found := {letter for letter in missing if font.get_char_index(ord(letter))}:
                font_manager.fontManager.addfont(path)
                families.append(font.family_name)
                missing -= found
        if not missing:
            break
    if missing:
        scripts = {unicodedata.name(letter, "Symbols").split()[0] for letter in missing}
        fonts = sorted({f"Noto Sans {NOTO_NAMES.get(script, script.title())}" for script in scripts})
        letters = " ".join(sorted(missing)[:8])
        warnings.warn(
            f"No font here has {letters}. Install {' and '.join(fonts)}, and run the cell again.", stacklevel=3
        )
    return families


def _installed() -> Iterator[str]:
    """Looked for afresh, since matplotlib keeps its own list for ever. Plain sans-serif faces come first."""
    paths = (path for path in font_manager.findSystemFonts() if "lastresort" not in path.lower())
    yield from sorted(paths, key=lambda path: ("regular" not in path.lower(), "sans" not in path.lower(), path))
