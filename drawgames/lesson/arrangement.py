"""Splits a room into tables, and starts a game at each."""

from dataclasses import dataclass, field, replace
from random import Random

from drawgames.lesson import proposal
from drawgames.lesson.bookcase import Bookcase
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Layout
from drawgames.lesson.wishes import Wishes
from drawgames.record.drawers import drawers_by_word
from drawgames.rules import box, plan
from drawgames.rules.terms import Kind, Mode, PupilId, Refused

FEWEST_POOL_WORDS = 12

Group = tuple[PupilId, ...]
"""Pupils who stay together: those on one device, or one pupil without."""


@dataclass
class Arrangement:
    room: Room
    seed: float
    at_tables: bool = False
    size: int = 4
    mode: Mode = Mode.EVERYONE
    joined_only: bool = False
    away: set[PupilId] = field(default_factory=set)
    by_hand: dict[PupilId, int] = field(default_factory=dict)

    @classmethod
    def as_before(cls, room: Room, away: set[PupilId]) -> "Arrangement":
        last, seed = room.seating.layout, room.lesson.chance.random()
        return cls(room, seed, last.at_tables, last.size, last.mode, last.joined_only, away, dict(last.by_hand))

    def keep(self) -> None:
        self.room.seating.layout = Layout(self.at_tables, self.size, self.mode, self.joined_only, dict(self.by_hand))

    def tables(self) -> list[list[Group]]:
        """At random until the teacher moves someone. From then on, only newcomers are placed."""
        joined = [tuple(device.pupils) for device in self.room.seating.devices.values()]
        out = {pupil for group in joined for pupil in group} | self.away | self.room.seating.removed
        roster = self.room.roster()
        others: list[Group] = [] if self.joined_only else [(pupil,) for pupil in roster if pupil not in out]
        if not self.at_tables:
            place = {pupil: number for number, pupil in enumerate(roster)}
            return [sorted(joined + others, key=lambda group: place[group[0]])]
        pupils = sum(map(len, joined + others))
        count = max(1, min(int(pupils / self.size + 0.5), len(joined) // 2))
        placed = {group[0]: self.by_hand[group[0]] for group in joined + others if group[0] in self.by_hand}
        tables: dict[int, list[Group]] = {number: [] for number in sorted(set(placed.values())) or range(count)}
        # Devices are dealt before pupils without, so that every table gets its share of them.
        groups = sorted(joined, key=self._luck) + sorted(others, key=self._luck)
        for group in sorted(groups, key=lambda group: group[0] not in placed):
            smallest = min(tables, key=lambda n: (len(tables[n]), sum(map(len, tables[n]))))
            tables[placed.get(group[0], smallest)].append(group)
        return [table for table in tables.values() if table]

    def move(self, pupil: PupilId, table: int) -> None:
        """`table` may be one past the last, for a new table."""
        self.by_hand = {
            group[0]: table if pupil in group else number
            for number, groups in enumerate(self.tables())
            for group in groups
        }

    def shuffle(self) -> None:
        self.seed, self.by_hand = self.room.lesson.chance.random(), {}

    def propose(self, kind: Kind, wishes: Wishes, bookcase: Bookcase) -> list[proposal.Proposal]:
        tables, devices = self.tables(), {device.pupils[0] for device in self.room.seating.devices.values()}
        if not devices:
            raise Refused("Nobody has joined yet. Pupils scan the QR code, or open the address.")
        by_size: dict[int, proposal.Proposal] = {}
        for number, table in enumerate(tables, 1):
            if self.at_tables and sum(group[0] in devices for group in table) < 2:
                way_out = "Move a pupil who has one, or shuffle." if len(devices) > 1 else "Wait for another to join."
                raise Refused(f"Table {number} needs two devices. {way_out}")
            if len(table) not in by_size:
                players = [self.room.names[group[0]] for group in table]
                found = proposal.propose(kind, wishes, bookcase, on_devices=players)
                settings = replace(found.settings, mode=self.mode, at_tables=self.at_tables)
                by_size[len(table)] = replace(
                    found, settings=replace(settings, word_sheet=settings.word_sheet and not self.at_tables)
                )
        return [by_size[len(table)] for table in tables]

    def start(self, wishes: Wishes, proposals: list[proposal.Proposal]) -> None:
        lesson, class_id = self.room.lesson, self.room.seating.class_id
        longest = max(proposals, key=lambda one: one.turns)
        deck = proposal.words_to_play(longest, lesson.chance)
        if self.at_tables:
            # A pool that every table nearly gets through gives each word several drawers.
            deck = proposal.just_enough(deck, longest.turns, FEWEST_POOL_WORDS, lesson.chance)
        starts, drawers = [], drawers_by_word(lesson.record, class_id, deck.language)
        for groups, one in zip(self.tables(), proposals, strict=True):
            places = plan.split(range(len(groups)), one.teams, lesson.chance if wishes.shuffle else None)
            sides = [[pupil for place in side for pupil in groups[place]] for side in places]
            starts.append(box.new_game(one.settings, sides, deck, lesson.chance, drawers))
        self.keep()
        try:
            # All or nothing, so that a crash cannot leave games whose pupils have no seats.
            with lesson.record.writing():
                lesson.start(class_id, *starts)
                self.room.changed()
        except BaseException:
            lesson.tables = []
            raise

    def _luck(self, group: Group) -> float:
        return Random(f"{self.seed} {group[0]}").random()
