"""Turns a teacher's wishes into a game that fits the class, the words and the minutes."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from math import ceil
from random import Random
from typing import Any

from drawgames.lesson.bookcase import Bookcase, other_box
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.wishes import PASTED, Wishes
from drawgames.record import classes
from drawgames.record.drawers import drawers_by_word
from drawgames.record.scope import is_simulated
from drawgames.record.store import Record
from drawgames.rules import box, plan
from drawgames.rules.seating import ARTISTS_A_BOX
from drawgames.rules.terms import Kind, Refused, Settings
from drawgames.words.class_list import read_names
from drawgames.words.deck import Deck, DeckError
from drawgames.words.importer import Choices, read_list

UNNAMED_CLASS = "My class"
STAND_INS = [f"Player {number}" for number in range(1, 5)]
FEWEST_SHOWN_WORDS = 24
ONLY_SIMULATED = (
    "This folder holds a demo, where only the simulated class plays. "
    "For real pupils, start drawgames with another --home."
)


@dataclass(frozen=True)
class Proposal:
    settings: Settings
    players: list[str]
    teams: int
    deck: Deck  # Only the chosen levels and topics.
    both_boxes: bool
    on_devices: bool

    @property
    def sides(self) -> int:
        return self.teams or len(self.players)

    @property
    def turns(self) -> int:
        return self.sides * plan.expected_rounds(self.settings)

    @property
    def minutes(self) -> int:
        return ceil(
            plan.expected_rounds(self.settings) * plan.round_seconds(self.settings, self.sides, self.on_devices) / 60
        )

    @property
    def too_few_cards(self) -> bool:
        return self.settings.kind is Kind.WHATS_MISSING and len(self.deck.entries) < self.turns


def class_list(wishes: Wishes) -> list[str]:
    names = classes.tell_apart(classes.tidy_names(read_names(wishes.names)))
    if len(names) > classes.MOST_PUPILS:
        raise Refused(
            f"That is {len(names)} names, and a class holds {classes.MOST_PUPILS}. Paste one class at a time."
        )
    return names


def whole_deck(wishes: Wishes, bookcase: Bookcase) -> Deck:
    if wishes.deck != PASTED:
        return bookcase.deck(wishes.deck)
    if not wishes.words.strip():
        raise DeckError("The list is empty. Paste this week's words, one on each line, or choose a deck.")
    return _pasted(wishes.words, wishes.language or None)


def chosen_words(wishes: Wishes, deck: Deck) -> Deck:
    """Ticking no level, or no topic, takes them all. A word without a level is in every level."""
    levels = set(wishes.levels) & {entry.level for entry in deck.entries}
    topics = set(wishes.topics) & {entry.topic for entry in deck.entries}
    entries = [
        entry
        for entry in deck.entries
        if (not levels or entry.level is None or entry.level in levels) and (not topics or entry.topic in topics)
    ]
    return replace(deck, entries=entries)


def propose(kind: Kind, wishes: Wishes, bookcase: Bookcase, on_devices: list[str] | None = None) -> Proposal:
    """For the class list on one screen, or for the players `on_devices`."""
    names = [] if on_devices else class_list(wishes)
    players = on_devices or ([name for name in names if name not in wishes.away] if names else STAND_INS)
    deck = chosen_words(wishes, whole_deck(wishes, bookcase))
    numbers: dict[str, Any] = wishes.typed_numbers()
    if wishes.full_game:
        numbers |= {"minutes": None, "squares": plan.SQUARES[1], "rounds": plan.FULL_ROUNDS}
    settings = Settings(
        kind,
        strictness=wishes.strictness,
        word_sheet=wishes.word_sheet,
        warm_up=wishes.warm_up,
        word_bank=wishes.word_bank,
        own_team_guesses=wishes.own_team_guesses,
        private_screen=wishes.private_screen,
        **numbers,
    )
    teams = (
        _typed_teams(wishes)
        if wishes.teams
        else plan.propose_teams(settings, len(players), len(deck.entries), bool(on_devices))
    )
    sides = teams or len(players)
    _check_sides(kind, len(players), teams)
    second = other_box(deck.name) if kind is Kind.WHATS_MISSING and sides > ARTISTS_A_BOX else None
    if second:
        deck = replace(deck, entries=deck.entries + chosen_words(wishes, bookcase.deck(second)).entries)
    box.check_size(len(deck.entries), sides)
    settings = replace(settings, teams=bool(teams))
    settings = replace(
        settings,
        squares=numbers.get("squares") or plan.propose_squares(settings, sides, len(deck.entries)),
        rounds=numbers.get("rounds") or plan.propose_rounds(settings, sides, len(deck.entries), bool(on_devices)),
    )
    return Proposal(settings, players, teams, deck, both_boxes=bool(second), on_devices=bool(on_devices))


def class_name(record: Record, wishes: Wishes, editing: str = "") -> str:
    """The class that the form is about. Only the one that was opened for `editing` can lose pupils by it."""
    stored, names = classes.class_lists(record), class_list(wishes)
    typed = set(map(classes.name_key, names))

    def loses_nobody(name: str) -> bool:
        return typed.issuperset(map(classes.name_key, stored.get(name, ())))

    numbered = (UNNAMED_CLASS if number == 1 else f"{UNNAMED_CLASS} {number}" for number in count(1))
    name = " ".join(wishes.class_name.split()) or next(filter(loses_nobody, numbered))
    if is_simulated(record) and not (names and set(names) <= set(stored.get(name, ()))):
        raise Refused(ONLY_SIMULATED)
    if names and name != editing and not loses_nobody(name):
        raise Refused(f"There is already a class {name}, with other pupils. Press its button, or type another name.")
    return name


def keep_class(lesson: Lesson, wishes: Wishes, editing: str = "") -> int:
    """Stores the class list for next time, and returns the class's id."""
    record = lesson.record
    name, names = class_name(record, wishes, editing), class_list(wishes)
    with record.writing():
        class_id = classes.find_class(record, name)
        if names:
            classes.set_list(record, class_id, classes.enrol(record, class_id, names))
    return class_id


def words_to_play(proposal: Proposal, chance: Random) -> Deck:
    deck, settings = proposal.deck, proposal.settings
    if not (settings.warm_up or settings.word_bank):
        return deck
    # The class can take in only so many words, so the game keeps to a few more than it will need.
    return just_enough(deck, proposal.turns, FEWEST_SHOWN_WORDS, chance)


def just_enough(deck: Deck, turns: int, fewest: int, chance: Random) -> Deck:
    """A few more of the deck's words than this many turns will need."""
    return replace(deck, entries=box.sample(deck.entries, max(fewest, ceil(turns * 1.25)), chance))


def start(lesson: Lesson, class_id: int, wishes: Wishes, proposal: Proposal) -> None:
    deck = words_to_play(proposal, lesson.chance)
    pupils = classes.enrol(lesson.record, class_id, proposal.players)
    sides = plan.split(pupils, proposal.teams, lesson.chance if wishes.shuffle else None)
    drawers = drawers_by_word(lesson.record, class_id, deck.language)
    lesson.start(class_id, box.new_game(proposal.settings, sides, deck, lesson.chance, drawers))


def _typed_teams(wishes: Wishes) -> int:
    if not (wishes.teams.isdecimal() and len(wishes.teams) < 9) or int(wishes.teams) == 1:
        raise Refused("A game needs at least two teams. Choose more teams, or single players.")
    return int(wishes.teams)


def _check_sides(kind: Kind, pupils: int, teams: int) -> None:
    if pupils < 2:
        raise Refused("A game needs at least two players. Add another name.")
    if teams > pupils:
        raise Refused(f"{pupils} players cannot make {teams} teams. Choose fewer teams.")
    if kind is Kind.WHATS_MISSING and (teams or pupils) > 2 * ARTISTS_A_BOX:
        raise Refused(f"What's Missing? has places for {2 * ARTISTS_A_BOX} artists. Play in teams.")


@lru_cache(maxsize=1)
def _pasted(text: str, language: str | None) -> Deck:
    return read_list(text, "The pasted list", Choices(language=language)).deck
