"""Fits a game to the class, the words and the minutes, and makes the plan that starts it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import Any

from drawgames.engine.new_game import check_size, sample
from drawgames.engine.plan import split
from drawgames.engine.rules import Rules
from drawgames.engine.values import PupilId, Refused, Settings
from drawgames.lesson.decks import DeckLibrary, second_box
from drawgames.lesson.form import SetUpForm
from drawgames.lesson.lesson import GamePlan, TablePlan
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Group
from drawgames.words.deck import Deck

FEWEST_POOL_WORDS = 12


@dataclass(frozen=True)
class Proposal:
    """For one table."""

    rules: Rules[Any]
    settings: Settings
    players: int
    teams: int
    deck: Deck  # Only the chosen levels and topics.
    both_boxes: bool
    on_devices: bool

    @property
    def sides(self) -> int:
        return self.teams or self.players

    @property
    def length(self) -> int:
        return int(getattr(self.settings, self.rules.plan.length))

    @property
    def turns(self) -> int:
        return self.rules.plan.words_played(self.settings, self.sides)

    @property
    def minutes(self) -> int:
        return ceil(self.rules.plan.seconds(self.settings, self.sides, self.on_devices) / 60)

    @property
    def too_few_cards(self) -> bool:
        return self.rules.has_card and len(self.deck.entries) < self.turns


def propose(
    rules: Rules[Any],
    form: SetUpForm,
    decks: DeckLibrary,
    players: int,
    on_devices: bool = False,
    words: Deck | None = None,
) -> Proposal:
    """`words` take the place of the form's, for a list that is not among the `decks`."""
    deck, plan = form.ticked_part(words or form.whole_deck(decks)), rules.plan
    numbers: dict[str, Any] = form.typed_numbers(rules)
    if form.full_game and plan.full_length:
        numbers |= {"minutes": None, plan.length: plan.full_length}
    settings = plan.settings(rules.kind, **form.chosen_settings(rules), **numbers)
    _check_players(players)
    typed = form.teams and plan.most_teams
    teams = _typed_teams(form, players) if typed else plan.teams(settings, players, len(deck.entries), on_devices)
    sides = teams or players
    if second := second_box(rules, deck.name, sides):
        deck = replace(deck, entries=deck.entries + form.ticked_part(decks.deck(second)).entries)
    settings = plan.fit(replace(settings, teams=bool(teams)), sides, len(deck.entries), on_devices)
    check_size(len(deck.entries), plan.fewest_words(sides))
    return Proposal(rules, replace(settings, **numbers), players, teams, deck, bool(second), on_devices)


def propose_for_tables(
    rules: Rules[Any], form: SetUpForm, room: Room, tables: Sequence[list[Group]], words: Deck | None = None
) -> list[Proposal]:
    """With devices. Tables of one size get one proposal."""
    layout, devices = room.seating.layout, {device.owners[0] for device in room.seating.devices.values()}
    if not rules.plan.has_tables:
        return [_propose_for_class(rules, form, room, tables[0], devices, words)]
    if not devices:
        raise Refused("Nobody has joined yet. Pupils scan the QR code, or open the address.")
    by_size: dict[int, Proposal] = {}
    for number, table in enumerate(tables, 1):
        if layout.at_tables and sum(group[0] in devices for group in table) < 2:
            way_out = "Move a pupil who has one, or shuffle." if len(devices) > 1 else "Wait for another to join."
            raise Refused(f"Table {number} needs two devices. {way_out}")
        if len(table) not in by_size:
            found = propose(rules, form, room.lesson.decks, len(table), on_devices=True, words=words)
            word_sheet = found.settings.word_sheet and not layout.at_tables
            settings = replace(found.settings, mode=layout.mode, at_tables=layout.at_tables, word_sheet=word_sheet)
            by_size[len(table)] = replace(found, settings=settings)
    return [by_size[len(table)] for table in tables]


def _propose_for_class(
    rules: Rules[Any], form: SetUpForm, room: Room, groups: list[Group], devices: set[PupilId], words: Deck | None
) -> Proposal:
    if form.way not in rules.plan.device_ways:
        return propose(rules, form, room.lesson.decks, len(groups), words=words)
    if len(devices) < 2:
        raise Refused("This game needs two devices or more. Pupils scan the QR code, or open the address.")
    return propose(rules, form, room.lesson.decks, len(devices), on_devices=True, words=words)


def game_plan(room: Room, form: SetUpForm, tables: Sequence[list[Group]], proposals: Sequence[Proposal]) -> GamePlan:
    chance, planned = room.lesson.chance, []
    for groups, one in zip(tables, proposals, strict=True):
        if not one.rules.plan.most_teams:  # Each pupil keeps their own points, whichever device they are on.
            groups = [(pupil,) for group in groups for pupil in group]
        teams = split(groups, one.teams, chance if form.shuffle else None)
        planned.append(TablePlan(one.settings, [[pupil for group in team for pupil in group] for team in teams]))
    class_id, longest = room.seating.class_id, max(proposals, key=lambda one: one.turns)
    need_work = room.lesson.progress.of(class_id).need_work(longest.deck)
    return GamePlan(class_id, _words(longest, chance, need_work), planned)


def _words(longest: Proposal, chance: Random, need_work: Sequence[str]) -> Deck:
    settings, deck = longest.settings, longest.deck
    if settings.at_tables:
        fewest = FEWEST_POOL_WORDS  # A pool that every table nearly gets through gives each word several drawers.
    elif (settings.warm_up or settings.word_bank) and not longest.rules.plan.reviews:  # A review picks its own few.
        fewest = longest.rules.plan.fewest_shown  # The class can take in only so many.
    else:
        return deck
    return replace(deck, entries=sample(deck, max(fewest, ceil(longest.turns * 1.25)), chance, need_work))


def _check_players(players: int) -> None:
    if players < 2:
        raise Refused("A game needs at least two players. Add another name.")


def _typed_teams(form: SetUpForm, players: int) -> int:
    if not (form.teams.isdecimal() and len(form.teams) < 9) or int(form.teams) == 1:
        raise Refused("A game needs at least two teams. Choose more teams, or single players.")
    if int(form.teams) > players:
        raise Refused(f"{players} players cannot make {form.teams} teams. Choose fewer teams.")
    return int(form.teams)
