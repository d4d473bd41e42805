"""Next lesson's deck: the words that need work, and a few that the class has not met for longest."""

from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from drawgames.record.drawers import longest_unmet
from drawgames.record.scope import is_simulated
from drawgames.record.store import Record, rebuild
from drawgames.words.deck import Deck, Entry
from drawgames.words.notation import key
from drawgames.words.pictures import is_picture

if TYPE_CHECKING:
    from drawgames.analysis.findings import Findings

REVIEW = "Review for "  # How the name of such a deck begins.
MOST_NEEDING_WORK = 20
FEWEST_OLD = 4
FEWEST_WORDS = 12


@dataclass(frozen=True)
class NextDeck:
    deck: Deck
    need_work: int  # How many of the entries, from the first, need work.


def next_deck(record: Record, findings: "Findings") -> NextDeck:
    """In the language that the class played last. Needs at least one drawing, mark or answer."""
    last = findings.last
    assert last
    need_work = [one for one in findings.progress.need_work if one.word[0] == last.language][:MOST_NEEDING_WORK]
    entries = {one.word[1]: one.entry for one in need_work}
    count = len(entries)
    met = longest_unmet(record, last.game.class_id, last.language)
    old = ((word, entry) for word, entry in met.items() if word not in entries)
    entries |= dict(islice(old, max(FEWEST_OLD, FEWEST_WORDS - len(entries))))
    if len(entries) < FEWEST_WORDS:
        # After one short game, the rest of its list makes the deck big enough to play.
        for entry in rebuild(record.history(last.game.id)[:1]).start.words:
            if len(entries) < FEWEST_WORDS:
                entries.setdefault(key(entry, last.language), entry)
    name = REVIEW + findings.class_name
    if is_simulated(record) and "simulated" not in name.casefold():
        name += " (simulated)"
    return NextDeck(Deck(name, last.language, list(entries.values())), count)


def flashcard_text(deck: Deck) -> str:
    """A card a line, with a tab between its sides. Quizlet knows neither headers nor quoting, so there is none."""
    return "".join(f"{_side(entry.word)}\t{_side(_back(entry))}\n" for entry in deck.entries)


def _back(entry: Entry) -> str:
    if entry.meaning:
        return entry.meaning
    if entry.picture and is_picture(entry.picture) and "." not in entry.picture:
        return "".join(chr(int(code, 16)) for code in entry.picture.split("-"))
    return entry.topic or entry.category or "?"


def _side(text: str) -> str:
    # Anki reads a leading # as a comment, and a straight quotation mark as quoting.
    text = " ".join(text.split()).replace('"', "”")
    return f" {text}" if text.startswith("#") else text
