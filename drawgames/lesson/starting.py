"""Every way into a game: from set-up, through the lobby and the warm-up, by resuming, and by playing again."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import Any, Protocol

from drawgames.engine import new_game
from drawgames.engine.commands import EndGame, Pause, Resume
from drawgames.engine.rules import Rules
from drawgames.engine.values import Refused
from drawgames.games import GAMES, REVIEW_GAME
from drawgames.lesson import proposal, saved_lessons
from drawgames.lesson.jobs import Jobs
from drawgames.lesson.lesson import Lesson
from drawgames.lesson.memory import DUE, ClassMemory
from drawgames.lesson.room import Room
from drawgames.lesson.seating import Group, Seating
from drawgames.lesson.set_up import ONLY_SIMULATED, Drafts, SetUp
from drawgames.record import classes
from drawgames.record.scope import is_simulated
from drawgames.record.store import rebuild

SAME_LESSON_SECONDS = 2 * 3600


class OpensRooms(Protocol):
    """What lets devices into a room. devices/room_server.py has it."""

    @property
    def room(self) -> Room | None: ...
    @property
    def overdue(self) -> bool: ...
    def open(self, room: Room) -> None: ...
    def reopen(self) -> None: ...
    def close(self) -> None: ...


class Lobby:
    """Pupils are joining, and the teacher is making the tables."""

    def __init__(self, set_up: SetUp, room: Room) -> None:
        self.set_up, self.room, self.layout = set_up, room, room.seating.layout
        self.layout.at_tables &= set_up.rules.plan.has_tables
        self.layout.seed = room.lesson.chance.random()
        self.away = {pupil for pupil in room.roster() if room.names[pupil] in set_up.form.away}
        room.changed()
        room.lesson.progress.prepare(room.seating.class_id)

    @property
    def needs_devices(self) -> bool:
        return self.layout.at_tables or self.set_up.needs_devices

    def groups(self) -> list[list[Group]]:
        return self.room.groups(self.away, self.needs_devices)

    def proposals(self) -> list[proposal.Proposal]:
        set_up = self.set_up
        return proposal.propose_for_tables(set_up.rules, set_up.form, self.room, self.groups(), set_up.whole_deck())


@dataclass(frozen=True)
class WarmUp:
    """The games have started, and wait while the class looks at their words."""

    set_up: SetUp
    room: Room
    memory: ClassMemory  # As it was before these games.


@dataclass(frozen=True)
class Playing:
    room: Room


LessonPart = SetUp | Lobby | WarmUp | Playing


class Starter:
    """It knows no screens: it tells `show` which part of the lesson comes next."""

    def __init__(self, lesson: Lesson, server: OpensRooms, jobs: Jobs, show: Callable[[LessonPart], None]) -> None:
        self.lesson, self.show = lesson, show
        self.drafts = Drafts()
        self._server, self._jobs, self._record = server, jobs, lesson.record

    def set_up(self, rules: Rules[Any], class_name: str | None = None, deck: str = "") -> SetUp:
        """A form to `show` or to `open`. What is not given is as the class had it last."""
        set_up = SetUp(self.lesson, self.drafts, rules)
        set_up.show_class(class_name or self.drafts.chosen or "")
        if deck:
            set_up.take_deck(deck)
        return set_up

    def open(self, set_up: SetUp) -> None:
        """Starts a form that the teacher has not seen. If something is in the way, set-up stays on the screen."""
        self.show(set_up)
        self.start(set_up)

    def open_saved(self, class_name: str, saved: saved_lessons.SavedLesson) -> None:
        self.drafts.discard_renamed(class_name)
        self.show(set_up := self.set_up(GAMES[saved.kind], class_name))
        set_up.take_saved(saved)
        self.start(set_up)

    def start(self, set_up: SetUp) -> None:
        """On one screen, unless the game needs devices or the class is still connected from its last game."""
        room = self._server.room
        if set_up.needs_devices or (room and room.online and self._class_name(room) == set_up.class_name()):
            self.open_lobby(set_up)
            return
        set_up.propose()  # Nothing is stored if it cannot be played.
        class_id = set_up.store()
        self._server.close()
        players = classes.enrol(self._record, class_id, set_up.form.players(set_up.classes))
        proposed = set_up.propose()  # Again, since pasted words now have their deck's name.
        self._begin(set_up, Room.without_devices(self.lesson, class_id), [[(pupil,) for pupil in players]], [proposed])

    def open_lobby(self, set_up: SetUp) -> None:
        """A class whose room is open keeps its seats."""
        if is_simulated(self._record):
            raise Refused(ONLY_SIMULATED)
        new_game.check_size(len(set_up.whole_deck().entries), 2)
        set_up.check_playable()
        set_up.form.typed_numbers(set_up.rules)
        class_id, listed, room = set_up.store(), bool(set_up.form.class_list(set_up.classes)), self._server.room
        if room and room.seating.class_id == class_id:
            room.take_list(listed)
        else:
            self._server.open(room := Room(self.lesson, Seating(class_id, listed)))
        self.show(Lobby(set_up, room))

    def start_from_lobby(self, lobby: Lobby) -> None:
        self._begin(lobby.set_up, lobby.room, lobby.groups(), lobby.proposals())

    def end_warm_up(self, warm_up: WarmUp) -> None:
        for table in self.lesson.tables:
            table.obey(Resume())
        self.show(Playing(warm_up.room))

    def back_to_set_up(self, warm_up: WarmUp) -> None:
        self.lesson.take_back()
        self.show(warm_up.set_up)

    def resume(self, game: int) -> str:
        """Returns what to tell the teacher."""
        lesson, server = self.lesson, self._server
        was_closed = server.overdue
        tables = lesson.resume(game)
        if any(table.game.devices or table.game.needs_devices for table in tables):
            server.reopen()
        else:
            server.close()
        self.show(Playing(server.room or Room.without_devices(lesson, tables[0].class_id)))
        return "Pupils have to join again. Press Room for the new code." if server.room and was_closed else ""

    def resume_or_open(self, set_up: SetUp) -> None:
        """For a notebook cell, whose game is still in the record after a restart of the kernel."""
        lesson = self.lesson
        for row, *_ in lesson.unfinished()[:1]:
            same = (row.kind, row.class_name) == (set_up.rules.kind, set_up.class_name())
            # Playing any list can make words due, and so change what set-up offers.
            if not same or set_up.form.deck not in (DUE, rebuild(self._record.history(row.id)[:1]).start.deck):
                break
            if not any(table.game.begun for table in lesson.resume(row.id)):
                lesson.take_back()
            elif lesson.clock() - row.last_played < SAME_LESSON_SECONDS:
                self.resume(row.id)
                return
            lesson.put_away()
        self.open(set_up)

    def play_again(self, room: Room, rules: Rules[Any] | None = None) -> None:
        """The same game or another, for the class that has just finished. Its devices keep their seats."""
        if self.lesson.tables and all(table.game.end for table in self.lesson.tables):
            self.open(self._next_game(room, rules or self.lesson.rules))

    def go_on_to_review(self, room: Room, words: str) -> None:
        """After a game, on one of the class's own lists. A class that has played without devices uses whiteboards."""
        if not (self.lesson.tables and all(table.game.end for table in self.lesson.tables)):
            return
        set_up, plan = self._next_game(room, REVIEW_GAME), REVIEW_GAME.plan
        usual, on_devices = set_up.form, len(room.seating.devices) > 1
        set_up.take_deck(words)
        set_up.change(way=next(way for way in plan.ways if (way in plan.device_ways) == on_devices))
        self.open(set_up)
        if not on_devices:  # That was not the teacher's choice, so it is not remembered.
            saved_lessons.played(self.lesson, REVIEW_GAME, room.seating.class_id, usual)

    def carry_on_without_devices(self, room: Room) -> None:
        """Ends the games that need devices. One on the shared screen fills the minutes that they had left."""
        left = [end - table.now for table in self.lesson.tables if (end := table.game.planned_end)]
        for table in self.lesson.tables:
            table.obey(EndGame())
        away = [room.names[pupil] for pupil in room.roster() if not room.is_playing(pupil)]
        set_up = self._next_game(room, self.lesson.rules)
        self.show(set_up)
        self._server.close()
        usual, plan = set_up.form, set_up.rules.plan
        way = next((way for way in plan.ways if way not in plan.device_ways), usual.way)
        minutes = {"minutes": str(max(ceil(max(left) / 60), 1))} if left else {}
        set_up.change(way=way, away=away, teams="", warm_up=False, numbers=usual.numbers | minutes)
        self.start(set_up)
        saved_lessons.played(self.lesson, set_up.rules, room.seating.class_id, usual)  # Next time the Wi-Fi may work.

    def put_away(self) -> None:
        """Between games there is time for backups."""
        if self.lesson.tables:
            self.lesson.put_away()
            self._jobs.tidy_up()

    def _next_game(self, room: Room, rules: Rules[Any]) -> SetUp:
        self.put_away()
        set_up = self.set_up(rules, self._class_name(room))
        last = saved_lessons.of_class(self._record, room.seating.class_id).last.get(rules.kind)
        if last and rules.plan.reviews:  # Its set-up would turn to the due words.
            set_up.form = set_up.form.with_words(last.words_now(self.lesson.deck_index) or set_up.form.chosen_words())
        return set_up

    def _begin(self, set_up: SetUp, room: Room, groups: list[list[Group]], proposals: list[proposal.Proposal]) -> None:
        form, memory = set_up.form, self.lesson.progress.of(room.seating.class_id)
        room.start(proposal.game_plan(room, form, groups, proposals))
        saved_lessons.played(self.lesson, set_up.rules, room.seating.class_id, form)
        for table in self.lesson.tables if self.lesson.decks.has(form.deck) else ():
            self.lesson.deck_index.played(table.id, form.deck)
        self.drafts.played(set_up.rules.kind)
        if form.warm_up:
            for table in self.lesson.tables:
                table.obey(Pause())
        self.show(WarmUp(set_up, room, memory) if form.warm_up else Playing(room))

    def _class_name(self, room: Room) -> str:
        return classes.class_names(self._record)[room.seating.class_id]
